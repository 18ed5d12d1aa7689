"""Checks arguments, and raises the exceptions that the specification gives.

A `TypeError` from here is reworded by `names_wrong_arguments`, which knows the call.
"""

import math
from array import array
from collections.abc import Iterable, MutableSequence, Sequence, Sized
from typing import Any, TypeVar

from midp.base.arguments import of_kind
from midp.base.errors import IllegalArgumentException, IndexOutOfBoundsException, not_null

T = TypeVar("T")

MAX_INT = 0x7FFFFFFF


def required(value: T | None, kind: type, name: str) -> T:
    """An argument that must be an instance of `kind`."""
    return of_kind(not_null(value, name), kind)


def one_of(value: int, owner: type, constants: str, name: str) -> int:
    """An argument that must be one of some `constants` of a class, named with spaces between."""
    *others, last = names = constants.split()
    value = int(value)
    for each in names:
        if value == getattr(owner, each):
            return value
    choices = f"{', '.join(others)} or {last}"
    raise IllegalArgumentException(f"{name} must be {owner.__name__}.{choices}, not {value}")


def within(value: float, low: float, high: float | None, name: str) -> float:
    """A number that must lie between two bounds, inclusive. NaN passes, as it does in Java."""
    value = float(value)
    if value < low or (high is not None and value > high):
        wanted = f"at least {low}" if high is None else f"from {low} to {high}"
        raise IllegalArgumentException(f"{name} must be {wanted}, not {value:g}")
    return value


def index_within(index: int, count: int, what: str) -> int:
    """An index among `count` items."""
    index = int(index)
    if not 0 <= index < count:
        raise IndexOutOfBoundsException(f"there is no {what} {index}: the count is {count}")
    return index


def check_room(items: Sized | None, count: int, name: str) -> None:
    """Check that an array has at least `count` elements."""
    if (length := len(not_null(items, name))) < count:
        raise IllegalArgumentException(f"{name} must have {count} elements, but has {length}")


def floats(source: Sequence[float] | None, count: int, name: str) -> tuple[float, ...]:
    """The first elements of a `float[]`."""
    check_room(source, count, name)
    assert source is not None
    return tuple(map(float, source[:count]))


def fill(target: MutableSequence[Any] | None, values: Sequence[Any], name: str) -> None:
    """Put values at the start of an array."""
    check_room(target, len(values), name)
    assert target is not None
    for at, value in enumerate(values):
        target[at] = value


def singles(values: Iterable[float]) -> list[float]:
    """The values rounded to Java's `float`, which is all that a JAR's variables may hold."""
    return array("f", values).tolist()


def clamped(value: float, low: float, high: float) -> float:
    """The nearest number between two bounds. NaN becomes `low`."""
    return min(value, high) if value > low else low


def animated_crop(
    crop: tuple[int, ...], value: list[float], least_size: int, most_size: int
) -> tuple[int, ...]:
    """A rectangle with its corner, and perhaps its size, replaced by the nearest whole numbers."""
    bounds = 2 * [(-MAX_INT - 1, MAX_INT)] + 2 * [(least_size, most_size)]
    new = [math.floor(clamped(v, *each) + 0.5) for v, each in zip(value, bounds, strict=False)]
    return *new, *crop[len(new) :]
