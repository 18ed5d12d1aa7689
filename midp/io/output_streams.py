"""`OutputStream`, the base of all sinks for bytes, and the one that collects them in an array."""

from typing import Any, Self

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments, wrong_type
from midp.base.arrays import (
    ByteBuffer,
    Bytes,
    check_range,
    fill_bytes,
    raise_for_byte_arguments,
    signed_bytes,
    to_bytes,
)
from midp.base.errors import IllegalArgumentException
from midp.base.limits import check_length
from midp.base.objects import Object
from midp.io.encodings import Decoder
from midp.io.subclassing import inherit_overloads


class OutputStream(Object):
    """A sink for bytes, such as a connection. A `with` block closes it.

    A subclass need only define `write(self, b)` for one byte, and inherits the forms of `write`
    that take an array. Any method may raise `IOException` if the sink fails.
    """

    _midp_how_to_get = "To collect the bytes, use a ByteArrayOutputStream"

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        inherit_overloads(cls, "write", only={1: int | float})

    def write(self, b: float | Bytes, off: int = 0, length: int | None = None, /) -> None:
        """Write the low eight bits of the number `b`, or the bytes of the array `b`.

        An array is bytes, a `bytearray` or a list of ints. From one it writes `length` bytes from
        index `off`, or without `length`, the rest.

        Raises:
            ArrayStoreException: If `b` is a string. Encode it with `String.getBytes`.
            IndexOutOfBoundsException: If the range lies outside `b`.
            NullPointerException: If `b` is None.
        """
        if isinstance(b, int | float):
            if length is not None:
                raise wrong_type("OutputStream.write(b, off, length)", "b", b, Bytes)
            raise NotImplementedError(f"{type(self).__name__} must define write(self, b)")
        try:
            if length is None:
                self.write(b, *check_range(b, off))
                return
            for value in signed_bytes(to_bytes(b, off, length)):
                self.write(value)
        except ARGUMENT_ERRORS:
            raise_for_byte_arguments(OutputStream.write, b, off, length)

    def flush(self) -> None:
        """Send on any bytes that are held in a buffer. Unless overridden, it does nothing."""

    def close(self) -> None:
        """Release whatever the stream writes to. Unless overridden, it does nothing."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()


class ByteArrayOutputStream(OutputStream):
    """A stream that collects its bytes in memory, as when building a record.

    It has room for `size` bytes at first, and grows as needed. Closing it has no effect.

    Raises:
        IllegalArgumentException: If `size` is negative.
    """

    buf: ByteBuffer
    """The bytes, and then spare room. In Java this field is protected."""

    count: int
    """How many bytes of `buf` have been written. In Java this field is protected."""

    def __new__(cls, *args: Any, **named: Any) -> Self:
        self = super().__new__(cls)
        self.buf, self.count = bytearray(32), 0
        return self

    def __init__(self, size: int = 32) -> None:
        try:
            if size < 0:
                raise IllegalArgumentException(f"size {size} must not be negative")
            self.buf = bytearray(check_length(int(size)))
        except ARGUMENT_ERRORS:
            raise_for_arguments(ByteArrayOutputStream.__init__, size)

    def write(self, b: float | Bytes, off: int = 0, length: int | None = None, /) -> None:
        try:
            if isinstance(b, int | float):
                self._midp_append(bytes((int(b) & 0xFF,)))
            elif length is None:
                super().write(b, off)
            else:
                self._midp_append(to_bytes(b, off, length))
        except ARGUMENT_ERRORS:
            raise_for_byte_arguments(ByteArrayOutputStream.write, b, off, length)

    def _midp_append(self, data: bytes) -> None:
        end = self.count + len(data)
        if end > len(self.buf):
            check_length(end)
            self.buf = bytearray(to_bytes(self.buf).ljust(max(end, 2 * len(self.buf)), b"\0"))
        fill_bytes(self.buf, self.count, data)
        self.count = end

    def reset(self) -> None:
        """Discard what has been written, so that the stream can be used again."""
        self.count = 0

    def size(self) -> int:
        """The number of bytes that have been written."""
        return self.count

    def toByteArray(self) -> bytearray:
        """A copy of the bytes that have been written."""
        return bytearray(to_bytes(self.buf, 0, self.count))

    def toString(self) -> str:
        """The bytes as text, in the phone's default encoding."""
        return Decoder().decode(to_bytes(self.buf, 0, self.count), final=True)
