"""An argument of the wrong type names the call and the fix, and changes no record."""

import pytest

from midp.base.errors import ArrayStoreException, IllegalArgumentException
from midp.base.tracebacks import format_exception
from midp.rms import RecordFilter, RecordListener, RecordStore
from tests.midp.rms.phones import contents, filled


class Everything(RecordFilter, RecordListener):
    def matches(self, candidate):
        return True


# The method, its arguments, the exception, and what the traceback must say.
MISTAKES = [
    ("addRecord", ("text", 0, 4), ArrayStoreException, "Encode it with String.getBytes(text)"),
    ("addRecord", (5,), TypeError, "data must be"),
    ("addRecord", ([1, "a"],), TypeError, "data[1] must be an int"),
    ("addRecord", (b"ab", None, 1), TypeError, "offset must be an int, not None"),
    ("addRecord", (b"ab", 0, "all"), TypeError, "numBytes must be an int"),
    ("setRecord", (1, "text"), ArrayStoreException, "newData must be"),
    ("setRecord", (b"ab", 1), TypeError, "recordId must be an int, not the bytes"),
    ("deleteRecord", (None,), TypeError, "recordId must be an int, not None"),
    ("getRecordSize", ("one",), TypeError, "recordId must be an int, not the str 'one'"),
    ("getRecord", ("one",), TypeError, "recordId must be an int, not the str 'one'"),
    ("getRecord", (1, 5, 0), TypeError, "buffer must be"),
    ("getRecord", (1, b"1234", 0), ArrayStoreException, "Make one with bytearray("),
    ("getRecord", (1, bytearray(4), "x"), TypeError, "offset must be an int"),
    ("openRecordStore", (5, True), TypeError, "not the int 5. Convert it with str()"),
    ("openRecordStore", (b"new", True), TypeError, "recordStoreName must be a str"),
    ("openRecordStore", ("db", 5, "Bricks"), TypeError, "vendorName must be a str"),
    ("openRecordStore", ("new", True, "any", True), TypeError, "Use RecordStore.AUTHMODE_"),
    ("deleteRecordStore", (5,), TypeError, "recordStoreName must be a str"),
    ("setMode", ("any", True), IllegalArgumentException, "Use RecordStore.AUTHMODE_"),
    ("enumerateRecords", ("x", None, False), IllegalArgumentException, "filter must be"),
    ("enumerateRecords", (None, 5, False), IllegalArgumentException, "a method compare"),
    ("enumerateRecords", (Everything, None, False), TypeError, "Pass an instance: Everything()"),
    ("addRecordListener", ("x",), TypeError, "listener must be a RecordListener"),
    ("addRecordListener", (Everything,), TypeError, "Pass an instance: Everything()"),
]


@pytest.mark.parametrize(("method", "arguments", "kind", "advice"), MISTAKES)
def test_a_mistake_names_the_call_and_changes_nothing(phone, method, arguments, kind, advice):
    store = filled(b"a")
    with pytest.raises(kind) as caught:
        getattr(store, method)(*arguments)
    report = format_exception(caught.value)
    (line,) = [each for each in report.splitlines() if f"TypeError: RecordStore.{method}(" in each]
    assert advice in line
    assert (contents(store), store.getVersion()) == ({1: b"a"}, 1)
    assert RecordStore.listRecordStores() == ["db"]
    assert store.addRecord(b"b") == 2


def test_the_constructor_names_the_method_to_call(phone):
    with pytest.raises(TypeError, match=r"call RecordStore\.openRecordStore\(name, True\)"):
        RecordStore("scores", True)


def test_values_that_python_can_convert_are_accepted(phone):
    store = filled()
    assert store.addRecord((1, 2.0, 255), 1.0, 2.0) == 1
    assert store.getRecord("1") == store.getRecord(1.5) == b"\x02\xff"


def test_a_class_of_static_methods_is_a_listener(phone):
    class Log:
        @staticmethod
        def recordAdded(store, record_id):
            heard.append(record_id)

    heard, store = [], filled()
    store.addRecordListener(Log)
    store.addRecord(b"a")
    assert heard == [1]


def test_a_fault_inside_a_filter_is_not_blamed_on_the_call(phone):
    with pytest.raises(TypeError, match="can't concat") as caught:
        filled(b"a").enumerateRecords(lambda record: record + 1, None, False)
    assert caught.value.__cause__ is None
