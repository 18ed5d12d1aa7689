"""`Reader` and `InputStreamReader`."""

from copy import copy
from typing import Any, Self, overload

from midp.base.arrays import check_range
from midp.base.construction import require_init
from midp.base.errors import IllegalArgumentException, IOException, not_null
from midp.base.objects import Object
from midp.io.encodings import Decoder
from midp.io.input_streams import ByteArrayInputStream, InputStream
from midp.io.subclassing import inherit_overloads
from midp.io.utf16 import char, units


class Reader(Object):
    """A source of characters. A subclass needs `read(self, cbuf, off, length)` and `close`."""

    lock: object

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        inherit_overloads(cls, "read")

    def __new__(cls, *args: Any, **named: Any) -> Self:
        self = super().__new__(cls)
        self.lock = self
        return self

    def __init__(self, *lock: object) -> None:
        if lock:
            self.lock = not_null(lock[0], "lock")

    @overload
    def read(self, /) -> int: ...
    @overload
    def read(self, cbuf: list[str], /) -> int: ...
    @overload
    def read(self, cbuf: list[str], off: int, length: int, /) -> int: ...
    def read(self, *args: Any) -> int:
        """Return the next character's code, or fill `cbuf` and return the count. The end is -1."""
        if not args:
            one = ["\0"]
            return -1 if self.read(one, 0, 1) == -1 else ord(char(one[0]))
        if len(args) < 3:
            return self.read(args[0], *check_range(*args))
        raise NotImplementedError(f"{type(self).__name__} must define read(self, cbuf, off, n)")

    def skip(self, n: int) -> int:
        if n < 0:
            raise IllegalArgumentException(f"cannot skip {n} characters: the count is negative")
        done, n = 0, int(n)
        scratch = ["\0"] * min(n, 8192)
        while done < n and (count := self.read(scratch, 0, min(n - done, len(scratch)))) != -1:
            done += count
        return done

    def ready(self) -> bool:
        return False

    def markSupported(self) -> bool:
        return False

    def mark(self, readAheadLimit: int) -> None:
        raise IOException(f"{type(self).__name__} does not support mark")

    def reset(self) -> None:
        raise IOException(f"{type(self).__name__} has no mark to return to")

    def close(self) -> None:
        raise NotImplementedError(f"{type(self).__name__} must define close(self)")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()


class InputStreamReader(Reader):
    """Decodes a stream, and takes no more bytes from it than it needs."""

    __stream: InputStream | None = require_init()
    __decoded = ""
    __marked: tuple[Decoder, str] | None = None

    @overload
    def __init__(self, stream: InputStream, /) -> None: ...
    @overload
    def __init__(self, stream: InputStream, enc: str, /) -> None: ...
    def __init__(self, stream: InputStream, /, *enc: str) -> None:
        self.__stream = not_null(stream, "the stream")
        self.__decoder = Decoder(not_null(enc[0], "the encoding") if enc else None)

    def __open(self) -> InputStream:
        if self.__stream is None:
            raise IOException("the reader is closed")
        return self.__stream

    @overload
    def read(self, /) -> int: ...
    @overload
    def read(self, cbuf: list[str], /) -> int: ...
    @overload
    def read(self, cbuf: list[str], off: int, length: int, /) -> int: ...
    def read(self, *args: Any) -> int:
        stream = self.__stream
        # Games read whole maps a character at a time, and nothing here can be overridden.
        if not args and type(stream) is ByteArrayInputStream and type(self) is InputStreamReader:
            plain = not self.__decoded and self.__decoder.passes_ascii
            if plain and 0 <= stream.pos < stream.count and 0 <= stream.buf[stream.pos] < 128:
                return stream.read()
        if len(args) < 3:
            return super().read(*args)
        stream = self.__open()
        off, length = check_range(*args)
        # Fill the array if the bytes are there, but wait only for the first character.
        while (missing := length - len(self.__decoded)) > 0:
            if self.__decoded and stream.available() <= 0:
                break
            data = bytearray(missing)
            count = stream.read(data, 0, missing)
            self.__decoded += units(self.__decoder.decode(bytes(data[: max(count, 0)]), count < 0))
            if count < 0:
                break
        text, self.__decoded = self.__decoded[:length], self.__decoded[length:]
        args[0][off : off + len(text)] = text
        return len(text) if text or not length else -1

    def ready(self) -> bool:
        return self.__open().available() > 0 or bool(self.__decoded)

    def markSupported(self) -> bool:
        return self.__stream is not None and self.__stream.markSupported()

    def mark(self, readAheadLimit: int) -> None:
        if not self.__open().markSupported():
            raise IOException("the stream under this reader does not support mark")
        self.__open().mark(min(4 * int(readAheadLimit), 2**31 - 1))
        self.__marked = copy(self.__decoder), self.__decoded

    def reset(self) -> None:
        stream = self.__open()
        if self.__marked is None:
            raise IOException("the reader has no mark to return to")
        stream.reset()
        self.__decoder, self.__decoded = copy(self.__marked[0]), self.__marked[1]

    def close(self) -> None:
        stream, self.__stream = self.__stream, None
        if stream is not None:
            stream.close()
