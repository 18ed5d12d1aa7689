"""How a wrong argument is worded. Each API package tests that its own methods use this."""

from __future__ import annotations

from collections.abc import MutableSequence, Sequence
from typing import TYPE_CHECKING, overload

import pytest

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments, without_omitted, wrong_type
from midp.lang import IllegalArgumentException

if TYPE_CHECKING:
    from decimal import Decimal


class Ink:
    _midp_how_to_get = "Mix one first"


class Pen:
    def write(self, text: str, x: float, ink: Ink | None = None, price: Decimal = 0): ...

    def trace(self, points: Sequence[int], into: MutableSequence[int]): ...

    @overload
    @staticmethod
    def make(size: int, /): ...
    @overload
    @staticmethod
    def make(name: str, ink: Ink, /): ...
    @staticmethod
    def make(*args): ...


def fail(function, values, error, **fixes):
    try:
        raise error
    except ARGUMENT_ERRORS:
        raise_for_arguments(function, *values, **fixes)


WRITE = "Pen.write(text, x, ink, price): "
TRACE = "Pen.trace(points, into): "


@pytest.mark.parametrize(
    ("function", "values", "message"),
    [
        (Pen.write, (4, 0), WRITE + "text must be a str, not the int 4. Convert it with str()"),
        (Pen.write, ("", None), WRITE + "x must be a number, not None"),
        (Pen.write, ("", Ink()), WRITE + "x must be a number, not an Ink"),
        (
            Pen.write,
            ("", "#ff8000"),
            WRITE + "x must be a number, not the str '#ff8000'. Write the colour as 0xFF8000",
        ),
        (
            Pen.write,
            ("", 0, Ink, 1),
            WRITE + "ink must be an Ink or None, not the class Ink. Mix one first",
        ),
        (Pen.trace, ([1, None], []), TRACE + "points[1] must be an int, not None"),
        (Pen.trace, ("ab", []), TRACE + "points must be a list of int, not the str 'ab'"),
        (Pen.trace, (b"", (1,)), TRACE + "into must be a list of int, not the tuple (1,)"),
        (
            Pen.make,
            ("a", 1),
            "Pen.make(name, ink): ink must be an Ink, not the int 1. Mix one first",
        ),
        (Pen.make, (1, 2, "c"), "Pen.make takes (size) or (name, ink), not (int, int, str)"),
    ],
)
def test_the_message_names_the_call_the_parameter_and_the_fix(function, values, message):
    with pytest.raises(TypeError) as caught:
        fail(function, values, ValueError())
    assert str(caught.value) == message
    assert caught.value.__suppress_context__


@pytest.mark.parametrize(
    ("values", "error"),
    [
        (("", 1.5, Ink(), "unchecked"), TypeError("a bug")),
        ((None, 0), AttributeError("null")),
        ((4, 0), IllegalArgumentException("Java's")),
    ],
)
def test_an_error_that_no_type_explains_or_that_is_javas_is_left_alone(values, error):
    with pytest.raises(type(error)) as caught:
        fail(Pen.write, values, error)
    assert caught.value is error


def test_a_huge_value_is_cut_short():
    assert len(str(wrong_type("f(x)", "x", ["a" * 10_000] * 10_000, float))) < 400


def test_a_caller_may_give_its_own_fix_for_a_parameter():
    with pytest.raises(TypeError, match=r"not the int 4\. Spell it out$"):
        fail(Pen.write, (4, 0), TypeError(), text="Spell it out", x="Measure it")


def test_only_trailing_nones_count_as_left_out():
    assert without_omitted(1, None, 2, None, None) == (1, None, 2)
    assert without_omitted(None, None) == (None,)
