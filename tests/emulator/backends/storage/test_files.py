"""The files of record stores: their names, their format, damage to them, and snapshots."""

import copy
import json
import random
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from emulator.backends.storage.shelf import Shelf, default_folder
from emulator.errors import BadInput
from midp.rms import RecordStore, RecordStoreException, RecordStoreNotFoundException
from tests.midp.rms.phones import SUITE, contents, emulator, filled, path_in, running

SNAPSHOT = {
    "format": 1,
    "stores": {
        "scores": {
            "modified": 1234,
            "version": 7,
            "next_id": 5,
            "shared": True,
            "writable": False,
            "records": {"1": "AP8=", "4": ""},
        }
    },
}


def test_the_default_folder_is_the_users_own():
    assert default_folder().is_absolute()
    assert default_folder().name == "pymidp"


def test_nothing_is_made_until_the_first_write(tmp_path):
    folder = tmp_path / "deep" / "saves"
    with emulator(folder):
        assert RecordStore.listRecordStores() is None
        with pytest.raises(RecordStoreNotFoundException):
            RecordStore.openRecordStore("db", False)
        with pytest.raises(RecordStoreNotFoundException):
            RecordStore.deleteRecordStore("db")
        assert list(tmp_path.iterdir()) == []
        filled()
    assert list(folder.iterdir()) == [path_in(folder)]


def test_any_vendor_and_name_get_a_file_of_their_own_in_the_folder(tmp_path):
    suites = [
        ("../..", "/etc/x"), ("a", "b c"), ("a b", "c"), ("A", "B C"), ("", ""), ("CON", "nul"),
        ("游戏", "\0\ud800"), ("游戏", "蛇"), ("v" * 999, "n" * 999), ("file:", "?mode=memory"),
    ]  # fmt: skip
    folder = tmp_path / "it's a?b#c"
    for number, suite in enumerate(suites):
        with emulator(folder, suite=suite):
            assert filled().addRecord([number]) == 1
    assert len(list(folder.iterdir())) == len(list(tmp_path.rglob("*.sqlite"))) == len(suites)


def test_a_file_of_format_1_keeps_opening(tmp_path):
    with closing(sqlite3.connect(tmp_path / "bricks-acme-dc0f5b448e39507c.sqlite")) as db:
        db.executescript(Path(__file__).with_name("format-1.sql").read_text())
    with emulator(tmp_path):
        store = RecordStore.openRecordStore("scores", False)
        assert (contents(store), store.getVersion()) == ({1: b"\0\xff", 4: b""}, 7)


def sql(statement):
    def damage(path):
        with closing(sqlite3.connect(path)) as db:
            db.executescript(statement)

    return damage


def edit(change):
    return lambda path: path.write_bytes(change(path.read_bytes()))


DAMAGE = {
    "text": (edit(lambda data: b"my shopping list\n" * 99), "damaged"),
    "one byte": (edit(lambda data: b"x"), "damaged"),
    "zeros": (edit(lambda data: bytes(len(data))), "damaged"),
    "cut in half": (edit(lambda data: data[: len(data) // 2]), "damaged"),
    "a changed record": (edit(lambda data: data.replace(b"precious", b"Precious")), "checksum"),
    "another program's": (sql("PRAGMA application_id = 0"), "not a file of record stores"),
    "a lost table": (sql("DROP TABLE records"), "damaged"),
    "a lost store": (sql("DELETE FROM stores"), "belongs to no store"),
    "newer": (sql("PRAGMA user_version = 2"), "format 2.*upgrade"),
}


@pytest.mark.parametrize(("damage", "message"), DAMAGE.values(), ids=DAMAGE)
def test_a_bad_file_is_named_once_and_never_overwritten(tmp_path, damage, message):
    with emulator(tmp_path):
        filled(b"precious", bytes(9000))
    path = path_in(tmp_path)
    damage(path)
    before = path.read_bytes()
    with closing(Shelf(tmp_path)) as shelf, running(shelf) as phone:
        for call in (
            filled,
            lambda: filled(name="new"),
            lambda: RecordStore.deleteRecordStore("db"),
        ):
            with pytest.raises(RecordStoreException, match=message):
                call()
        assert RecordStore.listRecordStores() is None
        for call in (lambda: shelf.export(*SUITE), lambda: shelf.restore(*SUITE, SNAPSHOT)):
            with pytest.raises(BadInput, match=message):
                call()
        assert [str(path) in notice for notice in phone.notices] == [True]
        assert path.read_bytes() == before
        path.unlink()
        assert contents(filled(b"fresh")) == {1: b"fresh"}


def test_a_changed_byte_is_reported_or_harmless(tmp_path, soak):
    records = {number: bytes([number]) * 900 for number in range(1, 13)}
    with emulator(tmp_path):
        filled(*records.values())
    path, chance = path_in(tmp_path), random.Random(1)
    good, reported = path.read_bytes(), 0
    used = [at for at, value in enumerate(good) if value and (at < 8192 or value != good[at - 1])]
    for _ in range(5000 if soak else 150):
        bad = bytearray(good)
        bad[chance.choice(used)] ^= 1 << chance.randrange(8)
        path.write_bytes(bad)
        with emulator(tmp_path):
            try:
                found = contents(filled())
            except RecordStoreException:
                reported += 1
                found = records
        assert found == records
        assert path.read_bytes() == bad
    assert reported


def test_a_snapshot_replaces_every_store_and_exports_as_it_came(shelf):
    with running(shelf):
        filled(b"old")
    shelf.restore(*SUITE, SNAPSHOT)
    assert json.loads(json.dumps(shelf.export(*SUITE))) == SNAPSHOT
    with running(shelf):
        store = filled(name="scores")
        assert RecordStore.listRecordStores() == ["scores"]
        assert contents(store) == {1: b"\0\xff", 4: b""}
        assert (store.getLastModified(), store.getVersion(), store.addRecord(b"")) == (1234, 7, 5)


def changed(**fields):
    snapshot = copy.deepcopy(SNAPSHOT)
    snapshot["stores"]["scores"].update(fields)
    return snapshot


@pytest.mark.parametrize(
    ("snapshot", "message"),
    [
        (None, "'format'"),
        ({"format": 2}, "upgrade"),
        ({"format": 1, "stores": []}, "'stores'"),
        ({"format": 1, "stores": {"": {}}}, "name of a store"),
        (changed(version=2**31), "'version'"),
        (changed(modified=True), "'modified'"),
        (changed(records={"5": ""}), "record id"),
        (changed(records={"01": ""}), "record id"),
        (changed(records={"1": "A?"}), "damaged"),
        (changed(records={"1": 3}), "'1'"),
    ],
)
def test_a_bad_snapshot_changes_nothing(shelf, snapshot, message):
    shelf.restore(*SUITE, SNAPSHOT)
    with pytest.raises(BadInput, match=message):
        shelf.restore(*SUITE, snapshot)
    assert shelf.export(*SUITE) == SNAPSHOT


def test_a_restore_that_runs_out_of_disk_changes_nothing(tmp_path):
    with closing(Shelf(tmp_path)) as shelf:
        shelf.restore(*SUITE, SNAPSHOT)
        shelf.suite_stores(shelf.games.find_by_name(SUITE))._execute("PRAGMA max_page_count = 1")
        with pytest.raises(BadInput, match="disk is full"):
            shelf.restore(*SUITE, changed(records={"1": "A" * 80_000}))
        assert shelf.export(*SUITE) == SNAPSHOT
