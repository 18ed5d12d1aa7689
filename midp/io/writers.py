"""`Writer` and `OutputStreamWriter`."""

from typing import Any, Self, TypeAlias, overload

from midp.base.arrays import check_range
from midp.base.construction import require_init
from midp.base.errors import IOException, StringIndexOutOfBoundsException, not_null
from midp.base.objects import Object
from midp.io.encodings import Encoder
from midp.io.output_streams import OutputStream
from midp.io.subclassing import inherit_overloads
from midp.io.utf16 import char, join_chars, units

Text: TypeAlias = float | str | list[str]


class Writer(Object):
    """A sink for characters. A subclass needs `write(self, cbuf, off, n)`, `flush` and `close`."""

    lock: object

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        inherit_overloads(cls, "write", only={3: list})

    def __new__(cls, *args: Any, **named: Any) -> Self:
        self = super().__new__(cls)
        self.lock = self
        return self

    def __init__(self, *lock: object) -> None:
        if lock:
            self.lock = not_null(lock[0], "lock")

    def write(self, text: Text, off: int = 0, length: int | None = None, /) -> None:
        """Write a character's code, a string or a `char[]`, or a range of either."""
        if isinstance(text, int | float):
            self.write([char(text)], 0, 1)
        elif isinstance(text, str):
            text = units(text)
            off, length = check_range(text, off, length, StringIndexOutOfBoundsException)
            self.write(list(text[off : off + length]), 0, length)
        elif length is None:
            self.write(text, *check_range(text, off))
        else:
            not_null(text, "the text")
            raise NotImplementedError(
                f"{type(self).__name__} must define write(self, cbuf, off, n)"
            )

    def flush(self) -> None:
        raise NotImplementedError(f"{type(self).__name__} must define flush(self)")

    def close(self) -> None:
        raise NotImplementedError(f"{type(self).__name__} must define close(self)")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()


class OutputStreamWriter(Writer):
    """Encodes characters to a stream as they come."""

    __stream: OutputStream | None = require_init()

    @overload
    def __init__(self, stream: OutputStream, /) -> None: ...
    @overload
    def __init__(self, stream: OutputStream, enc: str, /) -> None: ...
    def __init__(self, stream: OutputStream, /, *enc: str) -> None:
        self.__stream = not_null(stream, "the stream")
        self.__encoder = Encoder(not_null(enc[0], "the encoding") if enc else None)

    def __open(self) -> OutputStream:
        if self.__stream is None:
            raise IOException("the writer is closed")
        return self.__stream

    def __send(self, text: str, final: bool = False) -> None:
        stream = self.__open()
        if data := bytearray(self.__encoder.encode(text, final)):
            stream.write(data, 0, len(data))

    def write(self, text: Text, off: int = 0, length: int | None = None, /) -> None:
        if length is not None and not isinstance(text, str | int | float):
            self.__send(join_chars(text, off, length))
        else:
            super().write(text, off, length)

    def flush(self) -> None:
        self.__open().flush()

    def close(self) -> None:
        if (stream := self.__stream) is not None:
            self.__send("", final=True)
            self.__stream = None
            stream.close()
