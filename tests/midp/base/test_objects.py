"""Object, Class, Throwable, the integer helpers and abstract methods."""

import pytest

from midp.io import Reader, Writer
from midp.lang import (
    ArithmeticException,
    Class,
    ClassNotFoundException,
    IllegalStateException,
    Object,
    Runnable,
    Thread,
    getResourceAsStream,
    idiv,
    irem,
    ushr,
)
from midp.lcdui import Canvas, CommandListener
from midp.lcdui.game import Layer
from midp.midlet import MIDlet
from midp.util import Stack, TimeZone, Vector


@pytest.mark.parametrize(
    ("a", "b", "quotient", "remainder"),
    [(5, 3, 1, 2), (5, -3, -1, 2), (-5, 3, -1, -2), (-5, -3, 1, -2), (0, -3, 0, 0), (-6, 3, -2, 0)],
)
def test_division_rounds_towards_zero_and_the_remainder_follows_the_dividend(
    a, b, quotient, remainder
):
    assert (idiv(a, b), irem(a, b)) == (quotient, remainder)


@pytest.mark.parametrize("divide", [idiv, irem])
def test_dividing_by_zero_throws(divide):
    with pytest.raises(ArithmeticException):
        divide(1, 0)


def test_an_unsigned_shift_fills_with_zeros_and_uses_five_bits_of_its_distance():
    assert [ushr(-1, bits) for bits in (0, 1, 28, 32, 33, -1)] == [
        *(-1, 2**31 - 1, 15),
        *(-1, 2**31 - 1, 1),
    ]


def test_an_objects_string_is_its_class_and_hash_in_hex(idle_phone):
    things = [Object() for _ in range(12)]
    assert [str(each) for each in things] == [
        f"java.lang.Object@{each.hashCode():x}" for each in things
    ]
    assert len(set(things)) == 12


def test_a_class_knows_its_kind_and_its_relatives():
    stack, vector, runnable = map(Class.of, (Stack, Vector, Runnable))
    assert (str(stack), str(runnable)) == ("class java.util.Stack", "interface java.lang.Runnable")
    assert (vector.isAssignableFrom(stack), stack.isAssignableFrom(vector)) == (True, False)
    assert [runnable.isInstance(each) for each in (Thread(), Stack(), None)] == [True, False, False]
    assert (Class.of(bytearray).isArray(), vector.isArray()) == (True, False)
    assert {stack: 1}[stack.newInstance().getClass()] == 1


def test_a_phone_with_no_suite_has_no_classes_or_resources(idle_phone):
    assert getResourceAsStream("/icon.png") is None
    with pytest.raises(ClassNotFoundException, match="Game"):
        Class.forName("Game")


def test_a_stack_trace_goes_to_standard_error_and_shows_the_throw(capsys):
    try:
        raise IllegalStateException("out of turn")
    except IllegalStateException as error:
        error.printStackTrace()
    out, err = capsys.readouterr()
    assert (out, err.splitlines()[-1]) == ("", "java.lang.IllegalStateException: out of turn")
    assert "test_objects.py" in err


@pytest.mark.parametrize(
    ("base", "method", "count"),
    [
        (Reader, "close", 0),
        (Writer, "flush", 0),
        (Writer, "close", 0),
        (Runnable, "run", 0),
        (TimeZone, "getOffset", 6),
        (TimeZone, "getRawOffset", 0),
        (TimeZone, "useDaylightTime", 0),
        (Canvas, "paint", 1),
        (Layer, "paint", 1),
        (CommandListener, "commandAction", 2),
        (MIDlet, "startApp", 0),
    ],
)
def test_an_abstract_method_that_was_left_out_is_named_with_its_class(base, method, count):
    mine = object.__new__(type("Mine", (base,), {}))
    with pytest.raises(NotImplementedError, match=f"Mine must define {method}"):
        getattr(mine, method)(*[None] * count)
