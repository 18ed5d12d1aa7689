"""Reads the format's data types (section 3) from a run of bytes."""

import math
import struct

from midp.base.errors import IOException
from midp.io.floats import f32

_SMALLEST_NORMAL = 2.0**-126


class FieldReader:
    """Reads values in order, and raises `IOException` for one that is invalid or missing."""

    def __init__(self, data: bytes | memoryview) -> None:
        self._data = memoryview(data)
        self.position = 0

    @property
    def left(self) -> int:
        return len(self._data) - self.position

    def take(self, size: int) -> memoryview:
        """The next `size` bytes, not copied."""
        if size > self.left:
            raise IOException(f"it is cut short: {size:,} bytes are needed, and {self.left:,} left")
        self.position += size
        return self._data[self.position - size : self.position]

    def finish(self) -> None:
        """Check that everything has been read."""
        if self.left:
            raise IOException(f"it has {self.left:,} bytes too many")

    def numbers(self, code: str, count: int) -> list[int]:
        """`count` integers of the type that has this code in `struct`."""
        data = self.take(count * struct.calcsize(f"<{code}"))
        return list(struct.unpack(f"<{count}{code}", data))

    def byte(self) -> int:
        return self.take(1)[0]

    def uint16(self) -> int:
        return int.from_bytes(self.take(2), "little")

    def uint32(self) -> int:
        return int.from_bytes(self.take(4), "little")

    def int32(self) -> int:
        """An Int32, or a UInt32 that the API takes as a Java `int`."""
        return int.from_bytes(self.take(4), "little", signed=True)

    def boolean(self) -> bool:
        if (value := self.byte()) > 1:
            raise IOException(f"a boolean must be 0 or 1, not {value}")
        return value == 1

    def fraction(self) -> float:
        """A byte that stands for 0.0 to 1.0."""
        return f32(self.byte() / 255)

    def floats(self, count: int) -> list[float]:
        """`count` floats. The format has no denormals, infinities, NaN or negative zero."""
        data = self.take(4 * count)
        values = list(struct.unpack(f"<{count}f", data))
        for value in values:
            normal = _SMALLEST_NORMAL <= abs(value) < math.inf
            if not normal and (value or math.copysign(1, value) < 0):
                raise IOException(f"a float must be 0.0 or a normal number, not {value}")
        return values

    def float32(self) -> float:
        return self.floats(1)[0]

    def rgb(self) -> int:
        """A colour, as 0xRRGGBB."""
        return int.from_bytes(self.take(3))

    def rgba(self) -> int:
        """A colour, as 0xAARRGGBB."""
        return self.rgb() | self.byte() << 24

    def byte_array(self) -> bytes:
        return bytes(self.take(self.uint32()))

    def string(self) -> str:
        text, terminator, _ = bytes(self._data[self.position :]).partition(b"\0")
        if not terminator:
            raise IOException("a string has no zero byte at its end")
        self.take(len(text) + 1)
        try:
            return text.decode()
        except UnicodeDecodeError:
            raise IOException("a string is not in UTF-8") from None
