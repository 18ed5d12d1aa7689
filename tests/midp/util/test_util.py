"""What the JDK recording leaves out: Python's protocols, subclasses, the clock and zones."""

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from midp.lang import Double, IllegalArgumentException, Integer, Long, Math, Object
from midp.util import Calendar, Date, Hashtable, NoSuchElementException, Random, TimeZone, Vector
from midp.util.days import civil_date, day_number


def test_collections_answer_to_python_and_are_never_falsy():
    vector, table = Vector(), Hashtable()
    assert all([vector, table])
    vector.addElement("a")
    table.put("a", 1)
    for items in (vector, table):
        assert (len(items), "a" in items, 1 in items, list(items)) == (1, True, False, ["a"])


def test_a_spent_enumeration_throws():
    for empty in (Vector().elements(), Hashtable().keys()):
        with pytest.raises(NoSuchElementException):
            empty.nextElement()


def test_keys_are_matched_by_equals_and_arrays_by_identity():
    table, array = Hashtable(), [1]
    for value, key in enumerate([Integer(5), Double(Double.NaN), (1, "a"), array]):
        table.put(key, value)
    keys = [Integer(5), Double(Double.NaN), (1, "a"), array, [1], Long(5), Object()]
    assert [table.get(key) for key in keys] == [0, 1, 2, 3, None, None, None]


def test_keys_can_be_removed_while_enumerating():
    table = Hashtable()
    for key in range(0, 110, 23):
        table.put(key * 11, key)
    for key in table:
        table.remove(key)
    assert (table.size(), str(table)) == (0, "{}")


def test_a_vector_subclass_reaches_the_protected_fields_without_super_init():
    class Queue(Vector):
        def __init__(self):
            self.size_limit = 3

    queue, copy = Queue(), [0, 0, 0]
    queue.addElement("a")
    queue.elementData[1], queue.elementCount = "b", 2
    queue.copyInto(copy)
    assert copy == ["a", "b", 0]


def test_random_draws_through_an_overridden_next():
    class Half(Random):
        def __init__(self): ...

        def next(self, bits):
            return 1 << bits - 1

    assert (Half().nextInt(8), Half().nextFloat()) == (4, 0.5)


def test_unseeded_values_come_from_the_phone(idle_phone):
    idle_phone.millis, idle_phone.next_seed = lambda: 1234, lambda: 9
    assert Date() == Calendar.getInstance().getTime() == Date(1234)
    assert Random().nextLong() == Random(9).nextLong()


def test_abs_does_not_wrap_a_python_int():
    assert Math.abs(-(2**31)) == 2**31


@given(st.dates(min_value=date(1582, 10, 15)))
def test_days_agree_with_datetime(day):
    number, fields = (day - date(1970, 1, 1)).days, (day.year, day.month - 1, day.day)
    assert (day_number(*fields), civil_date(number)) == (number, fields)


def test_a_zone_moves_the_fields_and_not_the_instant():
    here, east = Calendar.getInstance(), Calendar.getInstance(TimeZone.getTimeZone("GMT+530"))
    for calendar in (here, east):
        calendar.setTime(Date(0))
    assert (east.get(Calendar.HOUR), east.get(Calendar.MINUTE)) == (5, 30)
    assert (east.getTimeZone().getID(), east == here) == ("GMT+05:30", False)
    east.set(Calendar.MINUTE, 0)
    assert (east.getTime(), east.before(here), east.after(here)) == (Date(-1_800_000), True, False)
    east.setTimeZone(TimeZone.getDefault())
    here.setTime(east.getTime())
    assert (east.get(Calendar.YEAR), len({east, here})) == (1969, 1)


def test_the_default_and_unknown_zones_are_gmt():
    zone = TimeZone.getDefault()
    assert (zone.getID(), zone.getRawOffset(), zone.useDaylightTime()) == ("GMT", 0, False)
    assert {TimeZone.getTimeZone("Atlantis")} == {zone}
    assert TimeZone().getID() is None
    assert [TimeZone.getTimeZone(n).getID() for n in TimeZone.getAvailableIDs()] == ["GMT", "UTC"]
    with pytest.raises(IllegalArgumentException, match="month 12"):
        zone.getOffset(1, 2004, 12, 1, 1, 0)
