"""`midp new`."""

import errno
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from emulator.cli.main import execute
from emulator.suite.finder import open_suite, samples
from midp.rms import RecordStore

ODD_NAMES = [
    *("my game", "-dash", "贪吃蛇", 'it\'s "mine"', "class", "2048", "random", "midp", "main"),
    *("a, b: c", "{name} $HOME %s", '"""; import os #', "v1.2", "Größe [old]", "snake", "x" * 255),
]


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def tree(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.*")}


def run_pytest(*options):
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:hypothesispytest", *options]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120)


@pytest.mark.parametrize("name", ODD_NAMES, ids=lambda name: name[:20])
def test_any_name_stays_text_and_the_printed_commands_work(name, phone, capsys, monkeypatch):
    assert execute(["new", "--", name]) == 0
    go, run, test = map(shlex.split, capsys.readouterr().out.splitlines()[2:])
    assert (go[0], run[0], test, len(go)) == ("cd", "midp", ["pytest"], 2)
    assert not go[1].startswith("-")
    monkeypatch.chdir(go[1])
    assert execute([*run[1:], "--headless"]) == 0
    assert phone.launch(".").meadow.name == phone.title == open_suite(".").entry.name == name
    assert capsys.readouterr().err == ""


def test_the_tests_of_every_kind_of_project_pass():
    names = ["random", "my game", "贪吃蛇", "Größe [old]", "2048", "midp2"]
    for name in names:
        assert execute(["new", name]) == 0
    for sample in samples():
        assert execute(["new", f"my-{sample}", "--from", sample]) == 0
    result = run_pytest()
    assert f"\n{5 * len(names) + len(samples())} passed" in result.stdout, result.stdout
    assert result.returncode == 0


@pytest.mark.devices
def test_the_starter_can_be_played_on_every_handset(phone):
    execute(["new", "pong"])
    meadow = phone.launch("pong").meadow
    for _ in range(5):
        dx, dy = (goal - at for goal, at in zip(meadow.seed, meadow.chick, strict=True))
        for key in ["RIGHT"] * dx + ["LEFT"] * -dx + ["DOWN"] * dy + ["UP"] * -dy:
            phone.press(key)
    assert {"pong", "Seeds: 5"} <= set(phone.text())


@pytest.mark.parametrize("sample", samples())
def test_a_copy_runs_its_own_files_under_its_own_name(sample, phone, tmp_path):
    original = open_suite(sample)
    assert execute(["new", original.name, "--from", sample]) == 0
    folder = tmp_path / original.name
    package = type(phone.launch(folder)).__module__.partition(".")[0]
    modules = [module for name, module in sys.modules.items() if name.startswith(f"{package}.")]
    assert all(Path(module.__file__).is_relative_to(folder) for module in modules)
    assert modules
    assert not [path for path in folder.rglob("*.py") if b"sample_midlets" in path.read_bytes()]
    assert not list(folder.rglob("__pycache__"))
    assert (folder / "main.py").is_file()
    assert phone.title == original.name


def test_a_copy_with_the_samples_name_has_its_own_record_stores(phone, tmp_path):
    execute(["new", "Snake", "--from", "snake"])
    execute(["new", "other", "--from", "snake"])
    for target in (samples()["snake"], tmp_path / "Snake", tmp_path / "other"):
        phone.launch(target)
        assert "mine" not in (RecordStore.listRecordStores() or [])
        RecordStore.openRecordStore("mine", True).closeRecordStore()
    phone.launch(tmp_path / "Snake")
    assert "mine" in RecordStore.listRecordStores()


def test_a_path_names_the_midlet_after_its_last_part(tmp_path):
    (tmp_path / "games").mkdir()
    assert execute(["new", "games/pong/"]) == 0
    assert open_suite("games/pong").name == "pong"


@pytest.mark.parametrize("name", ["project", "notes.txt", "dangling"])
def test_it_never_overwrites(name, tmp_path, capsys):
    (tmp_path / "project").mkdir()
    (tmp_path / "project" / "main.py").write_text("mine")
    (tmp_path / "notes.txt").write_text("mine")
    (tmp_path / "dangling").symlink_to("gone.d")
    before = tree(tmp_path)
    assert execute(["new", name]) == 2
    assert capsys.readouterr().err == f"midp: {name} already exists: choose another name\n"
    assert tree(tmp_path) == before


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([""], "is not a name"),
        (["."], "is not a name"),
        ([".."], "is not a name"),
        (["pong "], "start or end with a space"),
        (["a\nMIDlet-Vendor: pymidp"], "control character"),
        (["caf\udce9"], "bytes that are not text"),
        (["x" * 300], "cannot make"),
        (["nowhere/pong"], "cannot make"),
        (["pong", "--from", "snak"], "did you mean snake?"),
        (["pong", "--from", ""], "choose from bricks"),
    ],
)
def test_bad_input_gets_one_line_and_leaves_nothing(arguments, message, capsys):
    assert execute(["new", *arguments]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line
    assert os.listdir() == []


def test_a_full_disk_leaves_nothing(monkeypatch, capsys):
    def refuse(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    real = Path.open
    monkeypatch.setattr(
        Path,
        "open",
        lambda path, mode="r", **rest: refuse() if "x" in mode else real(path, mode, **rest),
    )
    assert execute(["new", "pong"]) == 2
    assert "No space left" in capsys.readouterr().err
    assert os.listdir() == []
