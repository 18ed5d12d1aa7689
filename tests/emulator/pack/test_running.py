"""A pack runs, saves and replays as its project does, and a bad one is refused."""

import gc
import json
import random
import shutil
import tempfile
import zipfile
from contextlib import closing
from pathlib import Path

import pygame
import pytest

from emulator import BadInput, Handset
from emulator.cli.main import execute
from emulator.launcher.file_watcher import FileWatcher
from emulator.suite.finder import open_suite
from tests.emulator.pack.projects import LONE, MAIN, PROJECT, pack, write
from tests.emulator.window.driver import open_program

both_kinds = pytest.mark.parametrize(
    ("files", "target"), [(PROJECT, "game"), (LONE, "game/main.py")], ids=["folder", "file"]
)


@pytest.fixture
def temporary(tmp_path, monkeypatch):
    """The folder in which packs are unpacked."""
    (folder := tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return folder


def forge(files=LONE, /, **fields):
    """Write a pack as docs/storage.md describes one, with some fields of its index changed."""
    index = {"format": "pymidp pack", "version": 1, "main": "main.py", "files": list(files)}
    with zipfile.ZipFile("forged.midp", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("pack.json", json.dumps(index | fields))
        for name, content in files.items():
            archive.writestr(f"files/{name}", content)
    return "forged.midp"


def saves_after_a_key(target):
    with Handset(data_dir="data") as phone:
        midlet = phone.launch(target)
        phone.press("1")
        return midlet.screen.count


@both_kinds
def test_saves_follow_the_game_through_packing_moving_and_editing(files, target, capsys):
    write(files)
    assert saves_after_a_key(target) == 1
    assert saves_after_a_key(pack(target)) == 2
    write({"parts/colours.py": "STEP = 30\n", "main.py": f"{MAIN}EXTRA = 1\n"})
    assert saves_after_a_key(pack(target)) == 3
    shutil.rmtree("game")
    Path("away").mkdir()
    Path("game.midp").rename("away/Other (1).MIDP")
    assert saves_after_a_key("away") == 4
    assert execute(["saves", "away", "--data", "data"]) == 0
    assert "the game's own saves: 4 records" in capsys.readouterr().out


def test_two_new_projects_packed_to_one_name_do_not_share_saves():
    for name in ("a", "b"):
        Path(name).mkdir()
        assert execute(["new", f"{name}/game"]) == 0
        write(LONE | {"main.py": f"{MAIN}Game = App"}, f"{name}/game")
        assert saves_after_a_key(pack(f"{name}/game")) == 1


@both_kinds
def test_recordings_and_states_pass_between_a_project_and_its_pack(files, target):
    write(files)
    packed = pack(target).rename("renamed.midp.zip")
    for made_on, used_on in ((target, packed), (packed, target)):
        with Handset() as phone:
            phone.launch(made_on, record="run.midprec")
            phone.press("1")
            phone.save_state()
            frame = phone.frame_hash()
            phone.launch(used_on)
            phone.press("1")
            assert phone.frame_hash() != frame
            phone.load_state()
            assert (phone.frame_hash(), phone.notices) == (frame, [])
            phone.replay(used_on, "run.midprec")
            phone.advance(500)
            assert (phone.frame_hash(), phone.divergence, phone.notices) == (frame, None, [])


def test_a_traceback_shows_the_packs_name_and_the_source_line(capsys):
    assert execute(["run", forge(), "--headless", "--keys", "100:0"]) == 1
    error = capsys.readouterr().err.replace("\\", "/")
    assert 'forged.midp/main.py", line 17, in keyPressed\n    return 1 / (code - 48)' in error


def test_files_beside_the_code_can_be_read_and_are_removed_afterwards(temporary):
    beside = "import pathlib\nApp.text = pathlib.Path(__file__).with_name('é.txt').read_text()"
    with Handset() as phone:
        assert phone.launch(forge(LONE | {"main.py": MAIN + beside, "é.txt": "a"})).text == "a"
        phone.advance(100)
        phone.rewind(50)
        assert len(list(temporary.iterdir())) == 1
    del phone
    gc.collect()
    assert not list(temporary.iterdir())


def test_describing_a_pack_runs_none_of_it(capsys):
    packed = forge({"main.py": "open('ran', 'w').close()"})
    assert execute(["info", packed]) == execute(["saves", packed, "--data", "data"]) == 0
    assert "Files:\n  main.py\n\nA pack holds Python" in capsys.readouterr().out
    assert not Path("ran").exists()
    assert execute(["run", packed, "--headless"]) == 2
    assert Path("ran").exists()


def test_a_dropped_pack_opens_and_is_watched():
    write(PROJECT)
    packed = pack().absolute()
    with closing(FileWatcher()) as watcher, open_program(watcher=watcher) as driver:
        driver.drop(packed)
        assert (driver.title, driver.lcd_colour()) == ("Keys", (255, 0, 0))
        driver.drop(Path(forge(version=2)).absolute())
        assert ("newer pymidp" in driver.messages, driver.title) == (True, "Keys")
        Path(forge(LONE | {"art/red.bin": b"\0"})).replace(packed)
        driver.wait_until(lambda: driver.lcd_colour() == (0, 0, 0))


def test_a_program_with_no_samples_keeps_its_game_when_the_menu_is_asked_for(monkeypatch):
    monkeypatch.setattr("emulator.launcher.launcher.samples", dict)
    with open_program(forge()) as driver:
        driver.tap(pygame.K_F10)
        assert (driver.messages, driver.phone.state) == ("this program has no menu", "active")


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"version": 2, "files": None}, "from a newer pymidp"),
        ({"version": "1"}, "its version is '1'"),
        ({"format": "other"}, "not made by `midp pack`"),
        ({"files": [1]}, "is damaged: files"),
        ({"files": ["main.py", "gone"]}, "'gone' is missing"),
        ({"main": "../main.py"}, "is not a .jad or .py file in it"),
        ({"main": "art/red.bin"}, "is not a .jad or .py file in it"),
        ({"files": [f"{n}/{'a/' * 90}b" for n in range(300)]}, "over 20000 files and folders"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_index_is_refused(fields, message):
    with pytest.raises(BadInput, match=message):
        open_suite(forge(**fields))


@pytest.mark.parametrize(
    "name", ["../../../a", "/a", "a/../../b", "..\\a", "C:a", "a\0", "nul.txt", "a.", "main.py/a"]
)
def test_a_path_that_could_be_written_elsewhere_is_refused(name, temporary):
    with pytest.raises(BadInput, match=r"not a name that every system allows|cannot unpack"):
        open_suite(forge(LONE | {name: ""}))
    assert not list(temporary.iterdir())


def test_a_pack_that_unpacks_to_too_much_is_refused():
    with pytest.raises(BadInput, match="over the limit of 8 MB"):
        open_suite(forge(LONE | {"zeros": bytes(9 << 20)}))


def test_a_cut_or_damaged_pack_is_refused_or_gives_the_right_files(soak):
    write(PROJECT)
    whole, chance, refused = pack().read_bytes(), random.Random(1), 0
    places = range(len(whole)) if soak else chance.sample(range(len(whole)), 60)
    for at in places:
        Path("bad.midp").write_bytes(whole[:at])
        with pytest.raises(BadInput, match="is damaged, or is not a pack"):
            open_suite("bad.midp")
        Path("bad.midp").write_bytes(whole[:at] + bytes([whole[at] ^ 4]) + whole[at + 1 :])
        try:
            suite = open_suite("bad.midp")
        except BadInput:
            refused += 1
        else:
            assert all(
                suite.read(name, False) == Path("game", name).read_bytes() for name in PROJECT
            )
    assert refused > len(places) / 2
