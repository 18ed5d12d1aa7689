"""The `midp saves` command lists, backs up, exports and restores a game's saves."""

import re
import shutil
from pathlib import Path

import pytest

from emulator import Handset
from tests.emulator.jvm.jars import midp
from tests.emulator.saves.programs import (
    COUNTER,
    diary,
    jar_diary,
    record_counts,
    records_in,
    write,
)
from tests.paths import TESTS

RELEASED = TESTS / "released" / "stored" / "data"
DATE = r"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d"


@pytest.fixture
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("MIDP_HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    return tmp_path / "data"


@pytest.fixture
def game(tmp_path, data):
    """It has 2 records. Slot 1 has 2 and had 1, and a backup has 3."""
    game = write(tmp_path / "counter.py", COUNTER)
    with Handset(data_dir=data) as phone:
        phone.launch(game)
        for _ in range(2):
            phone.press("5", 1000)
            phone.save_state()
        phone.press("5")
        phone.load_state()
    return game


def in_slot(data, game, slot):
    with Handset(data_dir=shutil.copytree(data, data.parent / "copy", dirs_exist_ok=True)) as phone:
        phone.launch(game)
        phone.load_state(slot)
        return phone.text()[0]


def test_everything_is_listed_by_name_and_date(game):
    status, out, _ = midp("saves")
    assert (status, re.sub(DATE, "DATE", out).splitlines()) == (
        0,
        [
            f"counter  ({game})",
            "  records   DATE  the game's own saves: 2 records",
            "  slot-1    DATE  a save state: 0:02 of play",
            "  backup-1  DATE  from before a load: 3 records",
            "  undo-2    DATE  slot 1 from before a save: 0:01 of play",
        ],
    )
    assert midp("saves", game)[1] == midp("saves", "Counter")[1] == out


def test_listing_creates_nothing(data):
    assert midp("saves") == (0, f"No game has saved anything in {data}\n", "")
    assert "has not saved" in midp("saves", "snake")[1]
    assert not data.exists()


def test_saves_made_by_the_first_release_are_listed_and_restored(data):
    shutil.copytree(RELEASED, data)
    (old,) = data.glob("*.sqlite")
    (data / "backups" / f"{old.stem}-1").mkdir(parents=True)
    old.rename(data / "backups" / f"{old.stem}-1" / old.name)
    listing = midp("saves")[1]
    assert re.findall(r"^\w[\w ]*\w", listing, re.M) == [
        "bench bench",
        "quest pymidp",
        "tour porter",
    ]
    assert midp("saves", "tour porter", "--restore", "backup-1")[0] == 0
    assert record_counts(data)[-1] > 0


def test_restoring_keeps_what_it_replaces(game, data):
    assert "replaced are backup-2" in midp("saves", game, "--restore", "backup-1")[1]
    assert records_in(data, game) == 3
    assert midp("saves", game, "--restore", "backup-2")[0] == 0
    assert records_in(data, game) == 2
    assert midp("saves", game, "--restore", "undo-2")[0] == 0
    assert midp("saves", game, "--restore", "undo-3", "--slot", 4)[0] == 0
    assert [in_slot(data, game, slot) for slot in (1, 4)] == ["1 saved", "2 saved"]


def test_a_backup_on_request_is_made_once(game):
    assert {midp("saves", game, "--back-up")[1] for _ in range(2)} == {
        "The saved games of counter are kept as backup-2.\n"
    }


def test_an_export_carries_saves_and_slots_to_another_computer(game, tmp_path):
    assert midp("saves", game, "--export", "all.midpsaves")[0] == 0
    assert midp("saves", game, "--export", "one.midpsaves", "--item", "backup-1")[0] == 0
    assert str(tmp_path) not in Path("all.midpsaves").read_text()
    there, moved = tmp_path / "there", game.rename(tmp_path / "moved.py")
    assert midp("saves", moved, "--restore", "all.midpsaves", "--data", there)[0] == 0
    assert (records_in(there, moved), in_slot(there, moved, 1)) == (2, "2 saved")
    assert midp("saves", moved, "--restore", "one.midpsaves", "--data", there)[0] == 0
    assert records_in(there, moved) == 3


def test_another_games_file_needs_force(game, data, tmp_path):
    other = diary(tmp_path / "other.py")
    midp("saves", game, "--export", "a", "--item", "records")
    status, _, err = midp("saves", other, "--restore", "a")
    assert (status, "another game, counter" in err) == (2, True)
    assert midp("saves", other, "--restore", "a", "--force")[0] == 0
    assert record_counts(data) == [2, 2]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--back-up"], "name one game"),
        (["nope"], "no file or saved game is called 'nope'"),
        (["counter", "--restore", "backup-9"], "it has records, slot-1, backup-1"),
        (["counter", "--restore", "counter.py"], "not made by `midp saves --export`"),
        (["counter", "--restore", "cut"], "damaged"),
        (["counter", "--restore", "bad-state"], "cut off"),
        (["counter", "--restore", "backup-1", "--slot", "2"], "--slot is for"),
        (["counter", "--export", "counter.py"], "already exists"),
        (["counter", "--export", "no/folder"], "does not exist"),
        (["counter", "--item", "records"], "--item goes with --export"),
    ],
)
def test_a_mistake_is_one_line_and_changes_nothing(game, data, arguments, words):
    midp("saves", game, "--export", "good")
    text = Path("good").read_text()
    Path("cut").write_text(text[:-30])
    Path("bad-state").write_text(text[: text.rindex("\\n[")] + '"}]}')
    before = {path: path.read_bytes() for path in data.parent.rglob("*") if path.is_file()}
    status, out, err = midp("saves", *arguments)
    assert (status, out, words in err, err.count("\n")) == (2, "", True, 1), err
    assert {path: path.read_bytes() for path in before} == before


def test_a_jars_name_reaches_the_terminal_as_text(data, tmp_path):
    with Handset(data_dir=data) as phone:
        phone.launch(jar_diary(tmp_path / "a.jar", Name="A\x1b[2J/../b"))
    assert midp("saves")[1].startswith("A\\x1b[2J/../b  (")
    assert "A\\x1b[2J/../b has no" in midp("saves", tmp_path / "a.jar", "--restore", "x")[2]
