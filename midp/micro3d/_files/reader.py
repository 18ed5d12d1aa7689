"""Reads little-endian numbers and bit fields from a file, and words what is wrong with it."""

import struct
from typing import Any

from midp.base.arrays import Bytes, to_bytes
from midp.base.errors import IOException, RuntimeException, not_null, quoted
from midp.runtime.phone import current

MAX_FILE_BYTES = 1 << 20
MAX_FIELD_BITS = 32

_TRAILER_BYTES = 20


class BitReader:
    """A place in a file. Bit fields start from each byte's lowest bit."""

    def __init__(self, data: bytes, title: str) -> None:
        self.data, self._title = data, title
        self._bit = 0

    def error(self, reason: str) -> RuntimeException:
        return RuntimeException(f"cannot load {self._title}: {reason}")

    def limit(self, count: int, most: int, things: str) -> None:
        """Refuse a file that has too many of something."""
        if count > most:
            raise self.error(f"it has {count} {things}, and the limit is {most}")

    def expect(self, signature: bytes) -> None:
        if self.take(len(signature)) != signature:
            raise self.error(f"it does not start with {signature.decode()}")

    def skip_trailer(self) -> None:
        """Pass the converter's closing signature, whose absence shows that a file was cut short."""
        self.take(_TRAILER_BYTES)

    def seek(self, offset: int) -> None:
        self._bit = offset * 8

    def align(self) -> None:
        """Skip what is left of a byte."""
        self._bit = self._bit + 7 & ~7

    def take(self, count: int) -> bytes:
        """The next whole bytes."""
        self.align()
        start = self._advance(count * 8) >> 3
        return self.data[start : start + count]

    def unpack(self, layout: str) -> tuple[Any, ...]:
        """The next numbers, by a format of `struct`."""
        return struct.unpack(f"<{layout}", self.take(struct.calcsize(f"<{layout}")))

    def records(self, layout: str, count: int) -> list[tuple[Any, ...]]:
        """The same, `count` times over."""
        data = self.take(struct.calcsize(f"<{layout}") * count)
        return list(struct.iter_unpack(f"<{layout}", data))

    def unsigned(self, bits: int) -> int:
        start = self._advance(bits)
        window = int.from_bytes(self.data[start >> 3 : self._bit + 7 >> 3], "little")
        return window >> (start & 7) & (1 << bits) - 1

    def signed(self, bits: int) -> int:
        sign = 1 << bits - 1
        return (self.unsigned(bits) ^ sign) - sign

    def field_width(self) -> int:
        """A byte that says how many bits some later fields have."""
        bits = self.unsigned(8)
        self.limit(bits, MAX_FIELD_BITS, "bits in one number")
        return bits

    def _advance(self, bits: int) -> int:
        start = self._bit
        self._bit += bits
        if self._bit > len(self.data) * 8:
            raise self.error(f"it ends too soon, after {len(self.data)} bytes")
        return start


def open_file(source: str | Bytes | None, kind: str) -> BitReader:
    """A reader for a constructor's argument, which is a resource's name or a file's bytes."""
    data, title = not_null(source, f"the {kind}'s name or data"), f"the {kind}"
    if isinstance(data, str):
        found = current().find_resource(data, None)
        if found is None:
            raise IOException(f"there is no resource named {quoted(data)}")
        data, title = found, f"{title} {quoted(data)}"
    BitReader(b"", title).limit(len(data), MAX_FILE_BYTES, "bytes")
    return BitReader(to_bytes(data), title)
