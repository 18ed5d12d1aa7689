"""Java's arrays as Python holds them.

A `byte[]` is any bytes-like object or a list of ints. A `bytearray` is filled with 0..255, and a
list with -128..127.
"""

from array import array
from collections.abc import Sized
from typing import Any, TypeAlias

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
    """Copy a checked range of a `byte[]`."""
    offset, length = check_range(data, offset, length, error)
    assert data is not None
    if isinstance(data, str):
        raise ArrayStoreException("expected bytes, not a str: use String.getBytes(text)")
    part = data[offset : offset + length]
    if not isinstance(part, list | tuple):
        return bytes(part)
    try:
        return array("b", part).tobytes()
    except (OverflowError, TypeError):
        return bytes([int(value) & 0xFF for value in part])


def signed_bytes(data: bytes | bytearray) -> list[int]:
    """The values that Java sees in these bytes."""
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
        raise ArrayStoreException(f"cannot fill {type(target).__name__}: use a bytearray or a list")
    return memoryview(target).cast("B")
