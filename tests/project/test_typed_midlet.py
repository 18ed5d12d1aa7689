"""A MIDlet with natural annotations passes strict mypy, and runs."""

import subprocess
import sys
from pathlib import Path

from tests.paths import ROOT

TYPED = Path(__file__).with_name("typed_midlet.py")


def test_the_typed_midlet_runs(phone):
    phone.launch(TYPED)
    assert {"50", "25"} <= set(phone.text())
    phone.select("Play")
    phone.advance(100)
    assert "Typed" in phone.text()
    assert phone.vibrating


def test_strict_mypy_accepts_the_typed_midlet_and_rejects_its_marked_mistakes():
    # From the root, so that it shares the cache of `make lint`.
    command = [sys.executable, "-m", "mypy", "--strict", str(TYPED)]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
