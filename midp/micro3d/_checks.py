"""Checks of arguments that several classes share."""

from collections.abc import Sequence
from typing import TypeVar

from midp.base.arguments import of_kind
from midp.base.errors import IllegalArgumentException, not_null

T = TypeVar("T")


def required(value: T | None, kind: type[T], name: str) -> T:
    """Return an argument that must be an instance of `kind`, and not None."""
    return of_kind(not_null(value, name), kind)


def in_range(value: float, low: int, high: int, name: str) -> int:
    """Return `value` as an int from `low` to `high`, or raise `IllegalArgumentException`."""
    if not low <= (value := int(value)) <= high:
        raise IllegalArgumentException(f"{name} must be from {low} to {high}, not {value}")
    return value


def item_at(items: Sequence[T], index: float, name: str) -> T:
    """The item that a program chose by its index, where `name` says what kind of thing it is."""
    if not 0 <= (index := int(index)) < len(items):
        raise IllegalArgumentException(f"there is no {name} {index}: there are {len(items)}")
    return items[index]
