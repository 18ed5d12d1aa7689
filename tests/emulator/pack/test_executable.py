"""`midp pack --exe`. The real build needs `--soak` and the extra `exe`."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from emulator.cli.main import execute
from emulator.pack.executable import PROGRAM_SUFFIX
from tests.emulator.pack.projects import MAIN, PROJECT, pack, write


def test_without_pyinstaller_the_message_says_how_to_get_it(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "PyInstaller", None)
    write(PROJECT)
    assert execute(["pack", "game", "--exe", "--out", "keys.midp"]) == 2
    assert 'pip install "pymidp[exe]"' in capsys.readouterr().err
    assert os.listdir() == ["game"]


def test_a_failed_build_shows_the_cause_and_writes_no_program(monkeypatch, capsys):
    write(PROJECT | {"../broken/PyInstaller.py": "raise SystemExit('no objdump')"})
    monkeypatch.syspath_prepend("broken")
    monkeypatch.delitem(sys.modules, "PyInstaller", raising=False)
    monkeypatch.setenv("PYTHONPATH", os.path.abspath("broken"))
    assert execute(["pack", "game", "--exe", "--out", "keys"]) == 2
    assert "PyInstaller failed, with status 1:\nno objdump" in capsys.readouterr().err
    assert sorted(os.listdir()) == ["broken", "game"]


@pytest.mark.parametrize("content", [b"\x7fELF another program", b"about pymidp-program.midp"])
def test_another_file_is_not_replaced_by_a_program(content, capsys):
    write(PROJECT | {f"../keys{PROGRAM_SUFFIX}": content})
    for out in ("keys", "keys.midp"):
        assert execute(["pack", "game", "--exe", "--out", out]) == 2
        assert "is not a program that midp made" in capsys.readouterr().err


def test_a_built_program_runs_saves_and_records_with_no_python(soak, capsys):
    if not soak:
        pytest.skip("a build takes a minute")
    pytest.importorskip("PyInstaller")
    write(PROJECT | {"main.py": f"{MAIN}from xml.dom import minidom\nprint(hash('a'))"})
    write({f"keys{PROGRAM_SUFFIX}": b"\x7fELF pymidp-program.midp"}, ".")  # An earlier one.
    packed = pack("game", "--exe", "--device", "k800", out="keys.midp")
    program = Path(f"keys{PROGRAM_SUFFIX}").absolute()
    options = ["--headless", "--keys=100:1", "--data=data", "--record=run.midprec"]
    bare = {"PATH": "", "SYSTEMROOT": "C:\\Windows"}
    hashes = {subprocess.check_output([program, *options], env=bare) for _ in range(2)}
    assert len(hashes) == 1
    assert b'"device":"k800"' in Path("run.midprec").read_bytes()
    assert execute(["run", str(packed), "--headless", "--replay=run.midprec"]) == 0
    assert execute(["saves", "--data=data"]) == 0
    listing = capsys.readouterr().out
    assert f"Keys  ({program})" in listing
    assert "2 records" in listing
