"""Checks, copies and fills the Python values that stand for Java's arrays.

A `byte[]` is any bytes-like object or a list of ints. A `bytearray` is filled with 0..255, and a
list with -128..127.
"""

import sys
from array import array
from collections.abc import Callable, Sized
from typing import Any, NoReturn, TypeAlias

from midp.base.arguments import raise_for_arguments
from midp.base.errors import (
    ArrayStoreException,
    IndexOutOfBoundsException,
    NullPointerException,
    null_word,
)

Bytes: TypeAlias = bytes | bytearray | memoryview | list[int]
"""A `byte[]` that is only read."""

ByteBuffer: TypeAlias = bytearray | memoryview | list[int]
"""A `byte[]` that is filled."""


def check_range(
    items: Sized | None,
    offset: float = 0,
    length: float | None = None,
    error: type[IndexOutOfBoundsException] = IndexOutOfBoundsException,
) -> tuple[int, int]:
    """Return `offset` and `length` as ints that lie within `items`. No length means the rest."""
    if items is None:
        raise NullPointerException(f"the array is {null_word()}")
    size, offset = len(items), int(offset)
    length = size - offset if length is None else int(length)
    if offset < 0 or length < 0 or offset + length > size:
        raise error(f"offset {offset} and length {length} must lie within {size} elements")
    return offset, length


def to_bytes(
    data: Bytes | None,
    offset: float = 0,
    length: float | None = None,
    error: type[IndexOutOfBoundsException] = IndexOutOfBoundsException,
) -> bytes:
    """Copy a range of a `byte[]`, or raise `error` if the range lies outside it."""
    offset, length = check_range(data, offset, length, error)
    assert data is not None
    if isinstance(data, str):
        raise _unusable(data, "expected bytes, not a str: use String.getBytes(text)")
    part = data[offset : offset + length]
    if not isinstance(part, list | tuple):
        return bytes(part)
    try:
        return array("b", part).tobytes()
    except (OverflowError, TypeError):
        return bytes([int(value) & 0xFF for value in part])


def signed_bytes(data: bytes | bytearray) -> list[int]:
    """The bytes as Java sees them, from -128 to 127."""
    return array("b", data).tolist()


def fill_bytes(target: ByteBuffer, offset: int, data: bytes | bytearray) -> None:
    """Store `data` in a `byte[]`, in a range that the caller has checked."""
    end = offset + len(data)
    if isinstance(target, list):
        target[offset:end] = signed_bytes(data)
    elif isinstance(target, bytearray):
        target[offset:end] = data
    else:
        _writable_view(target)[offset:end] = data


def _writable_view(target: Any) -> memoryview:
    if isinstance(target, str | tuple) or memoryview(target).readonly:
        raise _unusable(target, f"cannot fill {type(target).__name__}: use a bytearray or a list")
    return memoryview(target).cast("B")


def _unusable(value: object, advice: str) -> ArrayStoreException:
    """The error for a value that cannot be this `byte[]`, marked for `raise_for_byte_arguments`."""
    error = ArrayStoreException(advice)
    vars(error)["_midp_unusable"] = value, advice
    return error


def raise_for_byte_arguments(
    function: Callable[..., Any], *values: object, **fixes: str
) -> NoReturn:
    """Like `raise_for_arguments`, for a method that takes a `byte[]`.

    A `str` in place of one, or `bytes` in place of one to fill, raises `ArrayStoreException`. It
    stays of that class, since programs may catch it, and its message gains the name of the call.
    """
    error = sys.exception()
    if error is not None and "_midp_unusable" in vars(error):
        unusable, advice = vars(error)["_midp_unusable"]
        if any(value is unusable for value in values):
            error.args = (f"{function.__qualname__}: {advice}",)
    raise_for_arguments(function, *values, **fixes)
