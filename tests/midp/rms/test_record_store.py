import pytest

from emulator.backends.storage.shelf import Shelf
from midp.base.errors import (
    ArrayIndexOutOfBoundsException,
    IllegalArgumentException,
    NullPointerException,
    SecurityException,
)
from midp.rms import (
    RecordListener,
    RecordStore,
    RecordStoreFullException,
    RecordStoreNotFoundException,
    RecordStoreNotOpenException,
)
from tests.conformance import runner
from tests.midp.rms.phones import SUITE, contents, emulator, filled, running

OTHER = ("Rival", "Snake")


def test_the_recorded_cases_hold_on_disk(tmp_path):
    cases = runner.load("rms")
    assert len(cases) == 58
    for case in cases:
        with emulator(tmp_path / case["id"]):
            runner.run(case)


def test_a_store_opened_twice_and_closed_once_is_still_open(phone):
    store = filled(b"a")
    assert RecordStore.openRecordStore("db", False) is store
    store.closeRecordStore()
    assert store.getRecord(1) == b"a"
    store.closeRecordStore()
    with pytest.raises(RecordStoreNotOpenException):
        store.getName()


def test_a_closed_store_stays_closed_when_its_name_is_opened_again(phone):
    old = filled()
    old.closeRecordStore()
    assert filled().getName() == "db"
    with pytest.raises(RecordStoreNotOpenException):
        old.getNumRecords()


def test_a_list_is_filled_with_signed_bytes(phone):
    store, buffer = filled([-1, 200, 5]), [0] * 4
    assert store.getRecord(1.9, buffer, 1) == 3
    assert buffer == [0, -1, -56, 5]


def test_bad_arguments_raise_javas_exceptions_and_change_nothing(phone):
    store = filled(b"a")
    for error, call in [
        (NullPointerException, lambda: store.addRecord(None, 0, 1)),
        (NullPointerException, lambda: store.getRecord(1, None, 0)),
        (NullPointerException, lambda: RecordStore.openRecordStore(None, True)),
        (NullPointerException, lambda: RecordStore.openRecordStore("db", "Acme", None)),
        (NullPointerException, lambda: RecordStore.deleteRecordStore(None)),
        (ArrayIndexOutOfBoundsException, lambda: store.addRecord(b"ab", 1, 2)),
        (ArrayIndexOutOfBoundsException, lambda: store.setRecord(1, b"ab", -1, 1)),
        (IllegalArgumentException, lambda: RecordStore.openRecordStore("new", True, 2, False)),
        (IllegalArgumentException, lambda: RecordStore.openRecordStore("😀" * 17, True)),
    ]:
        with pytest.raises(error):
            call()
    assert (contents(store), RecordStore.listRecordStores()) == ({1: b"a"}, ["db"])


def test_a_name_is_the_same_whole_or_as_surrogates(phone):
    assert filled(name="😀") is filled(name="\ud83d\ude00")


def test_a_full_suite_refuses_growth_and_allows_shrinking(shelf):
    with running(shelf, storage_kb=2):
        filled(bytes(1500))
    with running(shelf, storage_kb=1):
        store = filled()
        assert store.getSizeAvailable() == 0
        for grow in (lambda: store.addRecord(None, 0, 0), lambda: filled(name="more")):
            with pytest.raises(RecordStoreFullException):
                grow()
        store.setRecord(1, bytes(1400), 0, 1400)
        assert (store.getRecordSize(1), store.getNextRecordID()) == (1400, 2)


def test_listeners_hear_of_each_change_once_until_removed(phone):
    class Log(RecordListener):
        def recordAdded(self, store, number):
            heard.append(("added", store.getRecord(number)))

        def recordChanged(self, store, number):
            heard.append(("changed", store.getRecord(number)))

        def recordDeleted(self, store, number):
            heard.append(("deleted", store.getNumRecords()))

    heard, log, store = [], Log(), filled()
    for listener in (log, log, None, RecordListener()):
        store.addRecordListener(listener)
    store.addRecord(b"a", 0, 1)
    store.setRecord(1, b"b", 0, 1)
    store.deleteRecord(1)
    store.removeRecordListener(log)
    store.addRecord(b"c", 0, 1)
    store.addRecordListener(log)
    store.closeRecordStore()
    filled(b"d")
    assert heard == [("added", b"a"), ("changed", b"b"), ("deleted", 0)]


def test_another_suite_gets_what_the_mode_allows(shelf):
    with running(shelf):
        filled(b"secret", name="private")
        RecordStore.openRecordStore("readable", True, RecordStore.AUTHMODE_ANY, False).addRecord(
            b"r"
        )
        filled(name="writable").setMode(RecordStore.AUTHMODE_ANY, True)
        assert RecordStore.openRecordStore("private", *SUITE) is filled(name="private")
    with running(shelf, OTHER):
        assert RecordStore.listRecordStores() is None
        readable = RecordStore.openRecordStore("readable", *SUITE)
        writable = RecordStore.openRecordStore("writable", *SUITE)
        assert readable.getRecord(1) == b"r"
        writable.addRecord(b"gift")
        for refused in [
            lambda: RecordStore.openRecordStore("private", *SUITE),
            lambda: readable.addRecord(b"x"),
            lambda: readable.setRecord(1, b"x"),
            lambda: readable.deleteRecord(1),
            lambda: writable.setMode(RecordStore.AUTHMODE_PRIVATE, False),
        ]:
            with pytest.raises(SecurityException):
                refused()
        with pytest.raises(RecordStoreNotFoundException):
            RecordStore.openRecordStore("readable", "Acme", "Nothing")
        with pytest.raises(RecordStoreNotFoundException):
            RecordStore.deleteRecordStore("writable")
    with running(shelf):
        assert contents(filled(name="writable")) == {1: b"gift"}


def test_a_shared_store_is_found_by_a_later_emulator(tmp_path):
    with emulator(tmp_path):
        RecordStore.openRecordStore("top", True, RecordStore.AUTHMODE_ANY, False).addRecord(b"9")
    with emulator(tmp_path, suite=OTHER):
        assert RecordStore.openRecordStore("top", *SUITE).getRecord(1) == b"9"
    assert len(list(tmp_path.iterdir())) == 1


def test_shelves_in_memory_share_nothing():
    with running(Shelf(None)):
        filled(b"a")
    with running(Shelf(None)):
        assert RecordStore.listRecordStores() is None
