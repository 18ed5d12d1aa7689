"""`InputStream` and `ByteArrayInputStream`."""

from typing import Any, Self, overload

from midp.base.arrays import ByteBuffer, Bytes, check_range, fill_bytes, to_bytes
from midp.base.construction import require_init
from midp.base.errors import IndexOutOfBoundsException, IOException, not_null
from midp.base.objects import Object
from midp.io.subclassing import inherit_overloads


class InputStream(Object):
    """A source of bytes. A subclass needs only `def read(self)`. `with` closes it."""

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
        """Return the next byte as 0..255, or fill `b` and return the count. The end is -1."""
        if not args:
            raise NotImplementedError(f"{type(self).__name__} must define read(self)")
        b = args[0]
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
        return len(data) if data or not length else -1

    def skip(self, n: int) -> int:
        skipped, n = 0, int(n)
        while skipped < n and self.read() >= 0:
            skipped += 1
        return skipped

    def available(self) -> int:
        return 0

    def close(self) -> None:
        pass

    def mark(self, readlimit: int) -> None:
        pass

    def markSupported(self) -> bool:
        return False

    def reset(self) -> None:
        raise IOException(f"{type(self).__name__} does not support mark and reset")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()


class ByteArrayInputStream(InputStream):
    """Reads from an array, which it shares with the caller as in Java."""

    buf: Bytes = require_init()
    pos: int = require_init()
    count: int = require_init()
    _midp_mark = 0

    def __init__(self, buf: Bytes, offset: int = 0, length: int | None = None) -> None:
        self.buf = not_null(buf, "buf")
        self.pos = self._midp_mark = int(offset)
        self.count = len(buf) if length is None else min(self.pos + int(length), len(buf))

    @overload
    def read(self, /) -> int: ...
    @overload
    def read(self, b: ByteBuffer, /) -> int: ...
    @overload
    def read(self, b: ByteBuffer, off: int, length: int, /) -> int: ...
    def read(self, *args: Any) -> int:
        pos = self.pos
        if not args:
            if pos >= self.count:
                return -1
            if not 0 <= pos < len(self.buf):
                raise IndexOutOfBoundsException(f"position {pos} is outside the array")
            self.pos = pos + 1
            return self.buf[pos] & 0xFF
        if len(args) < 3:
            return super().read(*args)
        off, length = check_range(*args)
        if pos >= self.count:
            return -1
        length = min(length, self.count - pos)
        fill_bytes(args[0], off, to_bytes(self.buf, pos, length))
        self.pos = pos + length
        return length

    def skip(self, n: int) -> int:
        n = max(0, min(int(n), self.count - self.pos))
        self.pos += n
        return n

    def available(self) -> int:
        return self.count - self.pos

    def mark(self, readlimit: int) -> None:
        self._midp_mark = self.pos

    def markSupported(self) -> bool:
        return True

    def reset(self) -> None:
        self.pos = self._midp_mark
