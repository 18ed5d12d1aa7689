"""A MIDlet with natural annotations passes strict mypy, and runs."""

import subprocess
import sys
from pathlib import Path

import pytest

TYPED = Path(__file__).with_name("typed_midlet.py")


def test_the_typed_midlet_runs(phone):
    phone.launch(TYPED)
    assert {"50", "25"} <= set(phone.text())
    phone.select("Play")
    phone.advance(100)
    assert "Typed" in phone.text()
    assert phone.vibrating


def test_strict_mypy_accepts_the_typed_midlet(soak, tmp_path):
    if not soak:
        pytest.skip("mypy is slow with no cache")
    command = [sys.executable, "-m", "mypy", "--strict", f"--cache-dir={tmp_path}", str(TYPED)]
    result = subprocess.run(command, cwd=TYPED.parents[2], capture_output=True, text=True)
    assert result.returncode == 0, result.stdout
