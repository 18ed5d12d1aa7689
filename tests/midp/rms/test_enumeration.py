import pytest
from hypothesis import given
from hypothesis import strategies as st

from emulator import Handset
from emulator.backends.storage.shelf import Shelf
from midp.base.errors import IllegalArgumentException, IllegalStateException
from midp.midlet import MIDlet
from midp.rms import (
    InvalidRecordIDException,
    RecordComparator,
    RecordFilter,
    RecordStore,
    RecordStoreNotOpenException,
)
from tests.emulator.replay.earlier import launch_as_in_0_1_0
from tests.midp.rms.phones import contents, filled, running


class ByFirstByte(RecordFilter, RecordComparator):
    def matches(self, candidate):
        return candidate is not None and candidate[0] != ord("x")

    def compare(self, a, b):
        if a[0] == b[0]:
            return self.EQUIVALENT
        return self.PRECEDES if a[0] < b[0] else self.FOLLOWS


RULE = ByFirstByte()


def rest(records):
    found = []
    while records.hasNextElement():
        found.append(records.nextRecordId())
    return found


def test_records_are_filtered_then_sorted_with_ties_by_id(phone):
    store = filled(b"b2", b"x", b"a", b"", b"b1")
    assert rest(store.enumerateRecords(RULE, RULE, False)) == [3, 1, 5]
    assert rest(store.enumerateRecords(lambda data: data is None, None, False)) == [4]


def test_the_cursor_steps_both_ways_from_the_last_record_given(phone):
    records = filled(b"a", b"b", b"c").enumerateRecords(None, None, False)
    assert [records.previousRecord(), records.previousRecord()] == [b"c", b"b"]
    assert [records.nextRecord(), records.previousRecordId(), records.previousRecordId()] == [
        b"c",
        2,
        1,
    ]
    assert not records.hasPreviousElement()


def test_a_stale_enumeration_names_a_deleted_record_and_reads_a_changed_one(phone):
    store = filled(b"a", b"b")
    records = store.enumerateRecords(None, None, False)
    store.deleteRecord(1)
    store.setRecord(2, b"new")
    with pytest.raises(InvalidRecordIDException):
        records.nextRecord()
    assert records.nextRecord() == b"new"


def test_a_kept_enumeration_visits_each_record_once_while_they_are_deleted(phone):
    store = filled(b"a", b"b", b"c")
    records = store.enumerateRecords(None, None, True)
    for _ in range(3):
        store.deleteRecord(records.nextRecordId())
    assert (records.hasNextElement(), store.getNumRecords()) == (False, 0)


def test_a_kept_enumeration_visits_each_record_once_while_they_are_rewritten(phone):
    store = filled(b"a", b"b", b"c")
    records = store.enumerateRecords(None, None, True)
    for _ in range(3):
        store.setRecord(records.nextRecordId(), b"z")
    assert not records.hasNextElement()
    assert contents(store) == {1: b"z", 2: b"z", 3: b"z"}


def test_a_record_added_behind_the_cursor_is_met_going_back(phone):
    store = filled(b"a", b"c", b"e")
    records = store.enumerateRecords(None, RULE, True)
    assert [records.nextRecord(), records.nextRecord()] == [b"a", b"c"]
    filled(b"b", b"d")
    assert [records.previousRecord(), records.previousRecord()] == [b"b", b"a"]
    assert rest(records) == [4, 2, 5, 3]


def test_keeping_up_can_be_switched_on_and_off(phone):
    store = filled()
    records = store.enumerateRecords(None, None, False)
    store.addRecord(b"a")
    records.keepUpdated(True)
    store.addRecord(b"b")
    assert records.isKeptUpdated()
    records.keepUpdated(False)
    store.addRecord(b"c")
    assert records.numRecords() == 2
    records.destroy()
    with pytest.raises(IllegalStateException):
        records.rebuild()


def test_closing_the_store_ends_its_enumerations_for_good(phone):
    store = filled(b"a")
    records = store.enumerateRecords(None, None, True)
    store.closeRecordStore()
    filled()
    records.rebuild()
    assert (records.hasNextElement(), records.hasPreviousElement()) == (False, False)
    with pytest.raises(RecordStoreNotOpenException):
        records.nextRecord()


@given(st.lists(st.tuples(st.integers(1, 6), st.sampled_from([b"a", b"b", b"x", b"", None]))))
def test_a_kept_enumeration_agrees_with_a_new_one(changes):
    with running(Shelf(None)):
        store = filled()
        kept = store.enumerateRecords(RULE, RULE, True)
        for number, data in changes:
            if number not in contents(store):
                store.addRecord(data)
            elif data is None:
                store.deleteRecord(number)
            else:
                store.setRecord(number, data)
            if number % 2 and kept.hasNextElement():
                kept.nextRecordId()
        kept.reset()
        assert rest(kept) == rest(store.enumerateRecords(RULE, RULE, False))


@pytest.mark.parametrize("names", [("Next", "Previous"), ("Previous", "Next")])
def test_a_step_past_the_end_fails_until_reset(phone, names):
    store = filled(b"a", b"b")
    records = store.enumerateRecords(None, None, True)
    onward, back = (getattr(records, f"{name.lower()}RecordId") for name in names)
    first, _ = onward(), onward()
    for change in (lambda: None, back, lambda: store.addRecord(b"c")):
        change()
        assert not getattr(records, f"has{names[0]}Element")()
        with pytest.raises(InvalidRecordIDException):
            onward()
    store.deleteRecord(3)
    records.reset()
    assert onward() == first


def test_a_filter_that_throws_for_one_record_loses_no_other_change(phone):
    store = filled(b"a", b"b")
    records = store.enumerateRecords(lambda data: data[0], None, True)
    filled(b"", b"d")
    with pytest.raises(TypeError):
        records.numRecords()
    assert rest(records) == [1, 2, 4]


def test_a_rebuild_that_throws_leaves_a_kept_enumeration_able_to_catch_up(phone):
    store = filled(b"a")
    records = store.enumerateRecords(lambda data: data[0], None, True)
    filled(b"b", b"")
    with pytest.raises(TypeError):
        records.rebuild()
    store.deleteRecord(3)
    assert rest(records) == [1, 2]


def test_a_filter_may_use_its_own_enumeration(phone):
    records = filled().enumerateRecords(lambda data: records.numRecords() < 9, None, True)
    filled(b"a", b"b", b"c")
    assert rest(records) == [1, 2, 3]


@pytest.mark.parametrize("act", ["remove", "close"])
def test_a_listener_that_an_earlier_one_removed_hears_nothing(phone, act):
    store, heard = filled(), []

    def first(store, number):
        heard.append("first")
        store.removeRecordListener(second) if act == "remove" else store.closeRecordStore()

    def second(store, number):
        heard.append("second")

    store.addRecordListener(first)
    store.addRecordListener(second)
    store.addRecord(b"a")
    assert heard == ["first"]


def test_a_bad_mode_matters_only_for_a_store_that_does_not_exist(phone):
    with pytest.raises(IllegalArgumentException):
        RecordStore.openRecordStore("db", True, 7, False)
    filled(b"a").closeRecordStore()
    assert RecordStore.openRecordStore("db", True, 7, False).getRecord(1) == b"a"


def test_a_recording_of_0_1_0_keeps_its_edge_cases(tmp_path):
    with Handset() as phone:
        launch_as_in_0_1_0(phone, type("App", (MIDlet,), {"startApp": lambda _: None}), tmp_path)
        store = filled()
        with pytest.raises(IllegalArgumentException):
            RecordStore.openRecordStore("db", True, 7, False)
        records = store.enumerateRecords(None, None, True)
        with pytest.raises(InvalidRecordIDException):
            records.nextRecordId()
        assert store.addRecord(b"a") == records.nextRecordId()
