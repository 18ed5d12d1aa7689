"""`OutputStream` and `ByteArrayOutputStream`."""

from typing import Any, Self

from midp.base.arrays import ByteBuffer, Bytes, check_range, fill_bytes, signed_bytes, to_bytes
from midp.base.errors import IllegalArgumentException
from midp.base.limits import check_length
from midp.base.objects import Object
from midp.io.encodings import Decoder
from midp.io.subclassing import inherit_overloads


class OutputStream(Object):
    """A sink for bytes. A subclass needs only `def write(self, b)`. `with` closes it."""

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        inherit_overloads(cls, "write", only={1: int | float})

    def write(self, b: float | Bytes, off: int = 0, length: int | None = None, /) -> None:
        """Write the low eight bits of a number, or an array, or a range of one."""
        if isinstance(b, int | float):
            raise NotImplementedError(f"{type(self).__name__} must define write(self, b)")
        if length is None:
            self.write(b, *check_range(b, off))
            return
        for value in signed_bytes(to_bytes(b, off, length)):
            self.write(value)

    def flush(self) -> None:
        pass

    def close(self) -> None:
        pass

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()


class ByteArrayOutputStream(OutputStream):
    """Collects bytes in an array that grows."""

    buf: ByteBuffer
    count: int

    def __new__(cls, *args: Any, **named: Any) -> Self:
        self = super().__new__(cls)
        self.buf, self.count = bytearray(32), 0
        return self

    def __init__(self, size: int = 32) -> None:
        if size < 0:
            raise IllegalArgumentException(f"size {size} must not be negative")
        self.buf = bytearray(check_length(int(size)))

    def write(self, b: float | Bytes, off: int = 0, length: int | None = None, /) -> None:
        if isinstance(b, int | float):
            self._midp_append(bytes((int(b) & 0xFF,)))
        elif length is None:
            super().write(b, off)
        else:
            self._midp_append(to_bytes(b, off, length))

    def _midp_append(self, data: bytes) -> None:
        end = self.count + len(data)
        if end > len(self.buf):
            check_length(end)
            self.buf = bytearray(to_bytes(self.buf).ljust(max(end, 2 * len(self.buf)), b"\0"))
        fill_bytes(self.buf, self.count, data)
        self.count = end

    def reset(self) -> None:
        self.count = 0

    def size(self) -> int:
        return self.count

    def toByteArray(self) -> bytearray:
        return bytearray(to_bytes(self.buf, 0, self.count))

    def toString(self) -> str:
        return Decoder().decode(to_bytes(self.buf, 0, self.count), final=True)
