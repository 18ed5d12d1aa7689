"""`Writer`, the base of all sinks for characters, and the one that encodes them as bytes."""

from typing import Any, Self, TypeAlias, overload

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments
from midp.base.arrays import check_range
from midp.base.construction import require_init
from midp.base.errors import IOException, StringIndexOutOfBoundsException, not_null
from midp.base.objects import Object
from midp.io.encodings import Encoder
from midp.io.output_streams import OutputStream
from midp.io.stream_arguments import check_stream
from midp.io.subclassing import inherit_overloads
from midp.io.utf16 import char, join_chars, units

Text: TypeAlias = float | str | list[str]
"""What a writer takes: a character's code, a string, or a `char[]`."""


class Writer(Object):
    """A sink for characters. A `with` block closes it.

    A subclass must define `write(self, cbuf, off, length)` for a list of characters, `flush` and
    `close`, and inherits the other forms of `write`. Any method may raise `IOException` if the sink
    fails.

    - `Writer()` makes the writer its own `lock`.
    - `Writer(lock)` sets `lock` to another object, which must not be None.
    """

    lock: object
    """Java's protected field: an object for a subclass to synchronize on. The API does not."""

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        inherit_overloads(cls, "write", only={3: list})

    def __new__(cls, *args: Any, **named: Any) -> Self:
        self = super().__new__(cls)
        self.lock = self
        return self

    @overload
    def __init__(self, /) -> None: ...
    @overload
    def __init__(self, lock: object, /) -> None: ...
    def __init__(self, *lock: object) -> None:
        if lock:
            self.lock = not_null(lock[0], "lock")

    def write(self, text: Text, off: int = 0, length: int | None = None, /) -> None:
        """Write `text`, which is a string, a list of characters, or the code of one character.

        From a string or list it writes `length` characters from index `off`, or without `length`,
        the rest.

        Raises:
            IndexOutOfBoundsException: If the range lies outside `text`.
            NullPointerException: If `text` is None.
        """
        try:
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
        except ARGUMENT_ERRORS:
            raise_for_arguments(Writer.write, text, off, length)

    def flush(self) -> None:
        """Send on any characters that are held in a buffer."""
        raise NotImplementedError(f"{type(self).__name__} must define flush(self)")

    def close(self) -> None:
        """Write what is left, and release whatever the writer writes to."""
        raise NotImplementedError(f"{type(self).__name__} must define close(self)")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()


class OutputStreamWriter(Writer):
    """Encodes characters, and writes the bytes to a stream at once.

    A character that the encoding lacks becomes `?`.

    - `OutputStreamWriter(stream)` uses the phone's default encoding, normally ISO-8859-1.
    - `OutputStreamWriter(stream, enc)` uses the encoding called `enc`, such as `"UTF-8"`.

    Raises:
        NullPointerException: If `stream` or `enc` is None.
        UnsupportedEncodingException: If `enc` is not the name of an encoding.
    """

    __stream: OutputStream | None = require_init()

    @overload
    def __init__(self, stream: OutputStream, /) -> None: ...
    @overload
    def __init__(self, stream: OutputStream, enc: str, /) -> None: ...
    def __init__(self, stream: OutputStream, /, *enc: str) -> None:
        if not isinstance(stream, OutputStream):
            check_stream("OutputStreamWriter(stream)", "stream", stream, OutputStream, "write")
        self.__stream = not_null(stream, "the stream")
        try:
            self.__encoder = Encoder(not_null(enc[0], "the encoding") if enc else None)
        except ARGUMENT_ERRORS:
            raise_for_arguments(OutputStreamWriter.__init__, stream, *enc)

    def __open_stream(self) -> OutputStream:
        if self.__stream is None:
            raise IOException("the writer is closed")
        return self.__stream

    def __send(self, text: str, final: bool = False) -> None:
        stream = self.__open_stream()
        if data := bytearray(self.__encoder.encode(text, final)):
            stream.write(data, 0, len(data))

    def write(self, text: Text, off: int = 0, length: int | None = None, /) -> None:
        try:
            if length is not None and not isinstance(text, str | int | float):
                self.__send(join_chars(text, off, length))
            else:
                super().write(text, off, length)
        except ARGUMENT_ERRORS:
            raise_for_arguments(OutputStreamWriter.write, text, off, length)

    def flush(self) -> None:
        """Flush the stream.

        Raises:
            IOException: If the writer is closed.
        """
        self.__open_stream().flush()

    def close(self) -> None:
        """Close the stream. Writing then raises `IOException`, but closing again does nothing."""
        if (stream := self.__stream) is not None:
            self.__send("", final=True)
            self.__stream = None
            stream.close()
