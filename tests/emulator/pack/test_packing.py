"""What `midp pack` puts in a pack, leaves out and refuses."""

import os
import shutil
import sys
from pathlib import Path

import pytest

from emulator.cli.main import execute
from tests.emulator.jvm.jars import MIDLETS
from tests.emulator.pack.projects import LONE, MAIN, PROJECT, names_in, pack, write

needs_links = pytest.mark.skipif(sys.platform == "win32", reason="links need special rights")

CLUTTER = {
    **dict.fromkeys([".env", ".git/config", "art/.DS_Store", "env/pyvenv.cfg", "env/a.py"], ""),
    **dict.fromkeys(["tests/original.jar", "tests/a.png", "test_a.py", "conftest.py"], ""),
    **dict.fromkeys(["original.JAR", "Main.java", "old.midp", "run.midprec", "a.zip"], ""),
    **dict.fromkeys(["parts/__pycache__/a.pyc", "main.py~", "dist/a", "run.log"], ""),
    **dict.fromkeys(["data/games.db", "data/undo/1.step", "sign.pem", "secrets.toml"], ""),
    "run": '{"format":"pymidp recording"',
    "exported": '{"format":"pymidp saves"',
    "deploy": "-----BEGIN OPENSSH",
    "program": b"\x7fELF",
}


def refusal(capsys, *arguments):
    capsys.readouterr()
    assert execute(["pack", *arguments]) == 2
    return capsys.readouterr().err


def test_clutter_and_private_files_stay_out_and_both_lists_are_printed(capsys):
    wanted = PROJECT | {"art/build/later.png": "", "tool.py": "open('tests/original.jar')"}
    write(wanted | CLUTTER)
    assert names_in(pack()) == set(wanted)
    packed, left_out = capsys.readouterr().out.split("Left out:")
    assert all(f"  {name}\n" in packed for name in wanted)
    assert all(f"  {name.partition('/')[0]}" in left_out for name in CLUTTER)
    assert "tests/  (tests)" in left_out


def test_the_same_files_give_the_same_bytes_wherever_and_whenever_they_are():
    write(PROJECT)
    write(dict(reversed(PROJECT.items())), "other")
    os.utime("other/main.py", (1e9, 1e9))
    os.chmod("other/main.py", 0o700)
    first = pack(out="game/a.midp").read_bytes()
    assert pack(out="game/a.midp").read_bytes() == first == pack("other/game.jad").read_bytes()


def test_a_lone_file_brings_only_what_it_uses(capsys):
    later = """
def later(n, name):
    import absent_library
    from more import deep
    return f"/level{n}.txt", "/pics/" + name + ".png", "TUNE%d.mid" % n, "Hero.png"
def vague(name):
    return f"/{name}.txt", "d" + name, "Music", "../outside.txt"
getResourceAsStream("/" + "etats"[::-1])
"""
    used = ["more/__init__.py", "more/other.py", "level1.txt", "pics/a.png", "tune2.mid"]
    wanted = LONE | dict.fromkeys([*used, "hero.png", "state"], "")
    wanted |= {"main.py": MAIN + later, "more/deep.py": "from . import other"}
    unused = ["diary.txt", "Music", "pics/tax.pdf", "more/unused.py", "../outside.txt"]
    write(wanted | dict.fromkeys(unused, "private"))
    assert names_in(pack("game/main.py")) == set(wanted)
    assert "must install: absent_library\n" in capsys.readouterr().out


def test_a_file_that_only_looks_like_clutter_is_packed_if_the_midlet_uses_it():
    later = "def later():\n    import test_level\n    return '/captain.log'"
    wanted = PROJECT | {"main.py": MAIN + later, "test_level.py": "", "captain.log": ""}
    write(wanted)
    assert names_in(pack()) == set(wanted)


@pytest.mark.parametrize("name", [".env", "door.key", "tests/original.jar"])
def test_the_user_decides_on_a_private_file_that_the_midlet_names(name, capsys):
    write(PROJECT | {"main.py": f"{MAIN}LATER = '/{name}'", name: ""})
    assert f"refers to {name}" in refusal(capsys, "game", "--out", "game.midp")
    assert names_in(pack("game", "--include", name)) == {*PROJECT, name}
    assert names_in(pack("game", "--exclude", name)) == set(PROJECT)


def test_patterns_take_wildcards_and_folders_and_exclude_wins():
    write(PROJECT | dict.fromkeys(["art/a.XCF", "notes/a", "a.log", "b.log", ".c.log"], ""))
    options = ["--include=*.log", "--exclude=b.log", "--exclude=*.xcf", "--exclude=./notes/"]
    assert names_in(pack("game", *options)) == {*PROJECT, "a.log"}


@needs_links
def test_a_link_is_followed_only_to_a_file_that_could_be_packed_itself():
    write(PROJECT | {".env": "", "../outside/a.txt": ""})
    links = {"copy": "art", "a.txt": "../outside/a.txt", "far": "../outside", "env.txt": ".env"}
    for name, target in (links | {"art/up": "..", "gone": "nothing", "self": "self"}).items():
        Path("game", name).symlink_to(target)
    assert names_in(pack()) == {*PROJECT, "copy/red.bin"}


@pytest.mark.parametrize(
    ("files", "options", "message"),
    [
        ({"game.jad": "MIDlet-1: A, , main.Gone"}, [], "names main.Gone"),
        ({"game.jad": "MIDlet-1: A, , main.App\nMIDlet-2: B, , b.B"}, [], "names b.B"),
        ({"main.py": "def ("}, [], "SyntaxError"),
        ({"later.py": "\nreturn"}, [], "later.py, line 2 has a syntax error"),
        ({"parts/colours.py": "1 / 0"}, [], "by zero (colours.py, line 1)"),
        ({"parts/colours.py": "raise SystemExit"}, [], "does not start: it exits as it loads"),
        ({}, ["--exclude", "art"], "without the files that are left out"),
        ({}, ["--exclude", "diary.txt"], "matches nothing"),
        ({}, ["--include", "../*"], "matches nothing"),
        ({"big.wav": bytes((8 << 20) + 1)}, [], "big.wav is over the limit of 8 MB"),
        ({"a" * 201: ""}, [], "limit of 200 characters"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_project_that_would_not_work_is_refused_and_the_last_pack_kept(
    files, options, message, capsys
):
    write(PROJECT)
    before = pack().read_bytes()
    write(files)
    assert message in refusal(capsys, "game", "--out", "game.midp", *options)
    assert (Path("game.midp").read_bytes(), sorted(os.listdir())) == (before, ["game", "game.midp"])


def test_a_midlet_that_needs_the_network_to_start_is_packed():
    connect = "from midp.io import Connector\nConnector.open('socket://localhost:1')\n"
    write(PROJECT | {"main.py": MAIN + connect})
    assert names_in(pack()) == set(PROJECT)


def test_a_jar_and_a_pack_are_not_projects(capsys):
    write(PROJECT)
    assert "is a JAR" in refusal(capsys, str(MIDLETS), "--out", "a.midp")
    assert "is a pack already" in refusal(capsys, str(pack()), "--out", "a.midp")


def test_only_an_earlier_pack_is_overwritten(capsys):
    write(PROJECT | {"../notes.midp": "mine", "../folder.midp/a": ""})
    shutil.make_archive("zipped", "zip", "game")
    os.rename("zipped.zip", "zipped.midp")
    for out in ("notes.midp", "folder.midp", "zipped.midp"):
        assert "is not a pack" in refusal(capsys, "game", "--out", out)
    assert "must end in .midp" in refusal(capsys, "game", "--out", "game/main.py")
    assert "folder does not exist" in refusal(capsys, "game", "--out", "no/a.midp")
    assert (Path("notes.midp").read_text(), Path("game/main.py").read_text()) == ("mine", MAIN)
    whole = pack().read_bytes()
    Path("game.midp").write_bytes(whole[:200])
    assert pack().read_bytes() == whole
    assert os.stat("game.midp").st_mode == os.stat("notes.midp").st_mode
