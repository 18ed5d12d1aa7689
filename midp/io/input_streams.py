"""`InputStream`, the base of all sources of bytes, and the one that reads from an array."""

from typing import Any, Self, overload

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments, wrong_type
from midp.base.arrays import (
    ByteBuffer,
    Bytes,
    check_range,
    fill_bytes,
    raise_for_byte_arguments,
    to_bytes,
)
from midp.base.construction import require_init
from midp.base.errors import IndexOutOfBoundsException, IOException, not_null
from midp.base.objects import Object
from midp.io.subclassing import inherit_overloads
from midp.runtime.phone import current

# Advice for the errors about a wrong argument.from midp.runtime.phone import current

BUFFER_FIX = "Make an array to fill with bytearray(size)"
_ENCODE_FIX = "Encode it with String.getBytes(text)"


class InputStream(Object):
    """A source of bytes, such as a resource or a connection. A `with` block closes it.

    A subclass need only define `read(self)`, and inherits the forms of `read` that fill an array.
    Any method may raise `IOException` if the source fails.
    """

    _midp_how_to_get = (
        "Wrap bytes in a ByteArrayInputStream, or open a file with getResourceAsStream"
    )

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        inherit_overloads(cls, "read")

    @overload
    def read(self, /) -> int: ...
    @overload
    def read(self, b: ByteBuffer, /) -> int: ...
    @overload
    def read(self, b: ByteBuffer, off: int, length: int, /) -> int: ...
    def read(self, *args: Any) -> int:
        """Read one byte or several, blocking until there is one. At the end, return -1.

        - `read()` returns the next byte, from 0 to 255.
        - `read(b)` reads up to `len(b)` bytes into `b`, and returns how many it read.
        - `read(b, off, length)` reads up to `length` bytes into `b` from index `off`, and returns
          how many it read.

        `b` is a `bytearray`, or a list, which gets -128 to 127.

        Raises:
            ArrayStoreException: If `b` cannot be changed, as `bytes` cannot.
            IndexOutOfBoundsException: If the range lies outside `b`.
            NullPointerException: If `b` is None.
        """
        if not args:
            raise NotImplementedError(f"{type(self).__name__} must define read(self)")
        b = args[0]
        try:
            off, length = check_range(*args)
            if len(args) < 3:
                return self.read(b, off, length)
            data = bytearray()
            try:
                while len(data) < length and (value := self.read()) != -1:
                    data.append(value & 0xFF)
            except IOException:
                # After the first byte, the specification treats a failure as the end.
                if not data:
                    raise
            fill_bytes(b, off, data)
        except ARGUMENT_ERRORS:
            raise_for_byte_arguments(InputStream.read, *args, b=BUFFER_FIX)
        return len(data) if data or not length else -1

    def skip(self, n: int) -> int:
        """Skip up to `n` bytes, and return how many were skipped, which is fewer at the end."""
        try:
            skipped, n = 0, int(n)
        except ARGUMENT_ERRORS:
            raise_for_arguments(InputStream.skip, n)
        while skipped < n and self.read() >= 0:
            skipped += 1
        return skipped

    def available(self) -> int:
        """How many bytes can be read without blocking. Unless overridden, it is 0."""
        return 0

    def close(self) -> None:
        """Release whatever the stream reads from. Unless overridden, it does nothing."""

    def mark(self, readlimit: int) -> None:
        """Remember this position for `reset`, until at least `readlimit` more bytes are read.

        It does nothing unless `markSupported()` is true.
        """

    def markSupported(self) -> bool:
        """Whether `mark` and `reset` work on this stream."""
        return False

    def reset(self) -> None:
        """Go back to the position of the last `mark`.

        Raises:
            IOException: If the stream does not support marks.
        """
        raise IOException(f"{type(self).__name__} does not support mark and reset")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()


class ByteArrayInputStream(InputStream):
    """A stream that reads from `buf`, which is bytes, a `bytearray` or a list of ints.

    It reads at most `length` bytes from index `offset`, or without `length`, the rest. As in Java,
    the array is not copied, so the stream sees changes to it. Closing it has no effect.

    Raises:
        NullPointerException: If `buf` is None.
    """

    buf: Bytes = require_init()
    """The array that is read. In Java this field is protected."""

    pos: int = require_init()
    """The index of the next byte. In Java this field is protected."""

    count: int = require_init()
    """The index at which the stream ends. In Java this field is protected."""

    _midp_mark = 0

    def __init__(self, buf: Bytes, offset: int = 0, length: int | None = None) -> None:
        if isinstance(buf, str) and buf:  # It would fail only at the first read.
            raise wrong_type("ByteArrayInputStream(buf)", "buf", buf, Bytes, _ENCODE_FIX)
        try:
            self.buf = not_null(buf, "buf")
            self.pos = self._midp_mark = int(offset)
            self.count = len(buf) if length is None else min(self.pos + int(length), len(buf))
        except ARGUMENT_ERRORS:
            raise_for_arguments(ByteArrayInputStream.__init__, buf, offset, length)

    @overload
    def read(self, /) -> int: ...
    @overload
    def read(self, b: ByteBuffer, /) -> int: ...
    @overload
    def read(self, b: ByteBuffer, off: int, length: int, /) -> int: ...
    def read(self, *args: Any) -> int:
        """Read one byte or several. At the end, return -1.

        - `read()` returns the next byte, from 0 to 255.
        - `read(b)` fills `b` as far as the bytes last, and returns how many it read.
        - `read(b, off, length)` does the same for `length` places of `b`, from index `off`.

        `b` is a `bytearray`, or a list, which gets -128 to 127.

        Raises:
            ArrayStoreException: If `b` cannot be changed, as `bytes` cannot.
            IndexOutOfBoundsException: If the range lies outside `b`, or the stream was made with a
                negative offset.
            NullPointerException: If `b` is None.
        """
        pos = self.pos
        if not args:
            if pos >= self.count:
                return -1
            if not 0 <= pos < len(self.buf):
                raise IndexOutOfBoundsException(f"position {pos} is outside the array")
            self.pos = pos + 1
            return self.buf[pos] & 0xFF
        try:
            if len(args) < 3:
                return super().read(*args)
            off, length = check_range(*args)
            if pos >= self.count:
                return -1
            length = min(length, self.count - pos)
            fill_bytes(args[0], off, to_bytes(self.buf, pos, length))
            self.pos = pos + length
            if costs := current().costs:
                costs.spend_on_copy(length)
        except ARGUMENT_ERRORS:
            raise_for_byte_arguments(ByteArrayInputStream.read, *args, b=BUFFER_FIX)
        return length

    def skip(self, n: int) -> int:
        try:
            n = max(0, min(int(n), self.count - self.pos))
        except ARGUMENT_ERRORS:
            raise_for_arguments(ByteArrayInputStream.skip, n)
        self.pos += n
        return n

    def available(self) -> int:
        """The number of bytes that are left."""
        return self.count - self.pos

    def mark(self, readlimit: int) -> None:
        """Remember this position for `reset`. The mark never expires, so `readlimit` is ignored."""
        self._midp_mark = self.pos

    def markSupported(self) -> bool:
        """Always True."""
        return True

    def reset(self) -> None:
        """Go back to the last `mark`, or to where the stream started if there is none."""
        self.pos = self._midp_mark
