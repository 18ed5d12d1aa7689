"""The helpers of `midp.lang` as a hand port uses them. Ported programs test them against Java."""

from typing import ClassVar

import pytest

from midp import lang
from midp.lang import (
    ArrayStoreException,
    ClassCastException,
    Error,
    LazyStatics,
    NoClassDefFoundError,
    Object,
    String,
    array_of,
    cast,
    constructor,
    ignoring,
    interface,
    new_array,
    signed_view,
)


def test_a_star_import_does_not_hide_the_cast_of_typing():
    assert "cast" not in lang.__all__


def test_a_cast_lets_none_through_and_names_javas_classes():
    assert cast(str, None) is None
    with pytest.raises(ClassCastException, match=r"\[I cannot be cast to java.lang.String"):
        cast(str, [1])


def test_the_rows_of_a_new_array_are_separate():
    grid = new_array(0, 2, 3)
    grid[0][1] = 5
    assert grid == [[0, 5, 0], [0, 0, 0]]


def test_a_typed_array_checks_what_is_stored():
    names = array_of(String).new(2)
    names[0] = "a"
    with pytest.raises(ArrayStoreException):
        names[1] = Object()
    assert (names, isinstance(names, array_of(Object))) == (["a", None], True)


def test_a_signed_view_writes_through():
    data = bytearray([200, 0])
    signed_view(data)[1] = signed_view(data)[0] + 55
    assert data == bytearray([200, 255])


def test_ignoring_lets_other_exceptions_out():
    with pytest.raises(NameError), ignoring(lang.Exception):
        misspelt  # noqa: B018, F821
    with pytest.raises(Error), ignoring(lang.Exception):
        raise Error()


def test_a_second_constructor_makes_the_subclass_that_it_is_called_on():
    class Ship(Object):
        @constructor
        def withSpeed(self, speed):
            self.speed = speed

    class Tug(Ship):
        def __init__(self):
            super().withSpeed(1)

    assert (Tug().speed, Tug.withSpeed(4).speed, type(Tug.withSpeed(4))) == (1, 4, Tug)


def test_interfaces_may_be_listed_in_orders_that_conflict():
    A, B = (interface(type(name, (), {"name": lambda self: "interface"})) for name in "AB")

    class Base(Object, A, B):
        def name(self):
            return "base"

    class Both(Base, interface(type(A)("Turned", (B, A), {}))): ...

    assert (Both().name(), isinstance(Both(), B)) == ("base", True)


def test_a_static_initialiser_runs_once_before_a_field_is_set():
    class Scores(LazyStatics):
        best: ClassVar[int] = 0
        runs: ClassVar[int] = 0

        @staticmethod
        def init_statics():
            Scores.best = 10
            Scores.runs += 1

    Scores.best = 99
    assert (Scores.best, Scores().runs) == (99, 1)


def test_a_class_whose_initialiser_failed_is_unusable():
    class Broken(LazyStatics):
        @staticmethod
        def init_statics():
            raise ValueError

    with pytest.raises(Error, match="static initialiser of Broken failed"):
        Broken()
    with pytest.raises(NoClassDefFoundError):
        Broken()
