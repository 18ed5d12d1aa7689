"""`Reader`, the base of all sources of characters, and the one that decodes a stream of bytes."""

from copy import copy
from typing import Any, Self, overload

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments
from midp.base.arrays import check_range
from midp.base.construction import require_init
from midp.base.errors import IllegalArgumentException, IOException, not_null
from midp.base.objects import Object
from midp.io.encodings import Decoder
from midp.io.input_streams import ByteArrayInputStream, InputStream
from midp.io.stream_arguments import check_stream
from midp.io.subclassing import inherit_overloads
from midp.io.utf16 import char, units

_BUFFER_FIX = 'Make a list to fill with [""] * size'


class Reader(Object):
    """A source of characters. A `with` block closes it.

    A subclass must define `read(self, cbuf, off, length)` and `close`, and inherits the other forms
    of `read`. Any method may raise `IOException` if the source fails.

    - `Reader()` makes the reader its own `lock`.
    - `Reader(lock)` sets `lock` to another object, which must not be None.
    """

    lock: object
    """Java's protected field: an object for a subclass to synchronize on. The API does not."""

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        inherit_overloads(cls, "read")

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

    @overload
    def read(self, /) -> int: ...
    @overload
    def read(self, cbuf: list[str], /) -> int: ...
    @overload
    def read(self, cbuf: list[str], off: int, length: int, /) -> int: ...
    def read(self, *args: Any) -> int:
        """Read one character or several, blocking until there is one. At the end, return -1.

        - `read()` returns the code of the next UTF-16 unit, from 0 to 65535.
        - `read(cbuf)` reads up to `len(cbuf)` characters into that list, as strings of length one,
          and returns how many it read.
        - `read(cbuf, off, length)` does the same for up to `length` characters, from index `off`.

        Raises:
            IndexOutOfBoundsException: If the range lies outside `cbuf`.
            NullPointerException: If `cbuf` is None.
        """
        if not args:
            one = ["\0"]
            return -1 if self.read(one, 0, 1) == -1 else ord(char(one[0]))
        try:
            if len(args) < 3:
                return self.read(args[0], *check_range(*args))
        except ARGUMENT_ERRORS:
            raise_for_arguments(Reader.read, *args, cbuf=_BUFFER_FIX)
        raise NotImplementedError(f"{type(self).__name__} must define read(self, cbuf, off, n)")

    def skip(self, n: int) -> int:
        """Skip up to `n` characters, and return how many were skipped, which is fewer at the end.

        Raises:
            IllegalArgumentException: If `n` is negative.
        """
        try:
            if n < 0:
                raise IllegalArgumentException(f"cannot skip {n} characters: the count is negative")
            done, n = 0, int(n)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Reader.skip, n)
        scratch = ["\0"] * min(n, 8192)
        while done < n and (count := self.read(scratch, 0, min(n - done, len(scratch)))) != -1:
            done += count
        return done

    def ready(self) -> bool:
        """Whether there is input waiting to be read. Unless overridden, it is False."""
        return False

    def markSupported(self) -> bool:
        """Whether `mark` and `reset` work on this reader."""
        return False

    def mark(self, readAheadLimit: int) -> None:
        """Remember this position for `reset`, for at least `readAheadLimit` more characters.

        Raises:
            IOException: If the reader does not support marks.
        """
        raise IOException(f"{type(self).__name__} does not support mark")

    def reset(self) -> None:
        """Go back to the position of the last `mark`.

        Raises:
            IOException: If there is no mark, or the reader does not support marks.
        """
        raise IOException(f"{type(self).__name__} has no mark to return to")

    def close(self) -> None:
        """Release whatever the reader reads from."""
        raise NotImplementedError(f"{type(self).__name__} must define close(self)")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()


class InputStreamReader(Reader):
    """Decodes a stream of bytes into characters. It takes no more bytes than it needs.

    Malformed bytes become U+FFFD. It supports marks if its stream does.

    - `InputStreamReader(stream)` uses the phone's default encoding, normally ISO-8859-1.
    - `InputStreamReader(stream, enc)` uses the encoding called `enc`, such as `"UTF-8"`.

    Raises:
        NullPointerException: If `stream` or `enc` is None.
        UnsupportedEncodingException: If `enc` is not the name of an encoding.
    """

    __stream: InputStream | None = require_init()
    __decoded = ""
    __marked: tuple[Decoder, str] | None = None

    @overload
    def __init__(self, stream: InputStream, /) -> None: ...
    @overload
    def __init__(self, stream: InputStream, enc: str, /) -> None: ...
    def __init__(self, stream: InputStream, /, *enc: str) -> None:
        if not isinstance(stream, InputStream):
            check_stream("InputStreamReader(stream)", "stream", stream, InputStream, "read")
        self.__stream = not_null(stream, "the stream")
        try:
            self.__decoder = Decoder(not_null(enc[0], "the encoding") if enc else None)
        except ARGUMENT_ERRORS:
            raise_for_arguments(InputStreamReader.__init__, stream, *enc)

    def __open_stream(self) -> InputStream:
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
        # A shortcut for ASCII, since games read whole maps a character at a time. It is safe only
        # for these exact classes, where no subclass can have overridden `read`.
        if not args and type(stream) is ByteArrayInputStream and type(self) is InputStreamReader:
            plain = not self.__decoded and self.__decoder.passes_ascii
            if plain and 0 <= stream.pos < stream.count and 0 <= stream.buf[stream.pos] < 128:
                return stream.read()
        if len(args) < 3:
            return super().read(*args)
        stream = self.__open_stream()
        try:
            off, length = check_range(*args)
        except ARGUMENT_ERRORS:
            raise_for_arguments(InputStreamReader.read, *args, cbuf=_BUFFER_FIX)
        # Fill the array if the bytes are there, but wait only for the first character.
        while (missing := length - len(self.__decoded)) > 0:
            if self.__decoded and stream.available() <= 0:
                break
            data = bytearray(missing)
            count = stream.read(data, 0, missing)
            self.__decoded += units(self.__decoder.decode(bytes(data[: max(count, 0)]), count < 0))
            if count < 0:
                break
        text = self.__decoded[:length]
        try:
            args[0][off : off + len(text)] = text
        except ARGUMENT_ERRORS:
            raise_for_arguments(InputStreamReader.read, *args, cbuf=_BUFFER_FIX)
        self.__decoded = self.__decoded[length:]
        return len(text) if text or not length else -1

    def ready(self) -> bool:
        """Whether the stream has bytes waiting, or characters are already decoded.

        Raises:
            IOException: If the reader is closed.
        """
        return self.__open_stream().available() > 0 or bool(self.__decoded)

    def markSupported(self) -> bool:
        return self.__stream is not None and self.__stream.markSupported()

    def mark(self, readAheadLimit: int) -> None:
        if not self.__open_stream().markSupported():
            raise IOException("the stream under this reader does not support mark")
        try:
            self.__open_stream().mark(min(4 * int(readAheadLimit), 2**31 - 1))
        except ARGUMENT_ERRORS:
            raise_for_arguments(InputStreamReader.mark, readAheadLimit)
        self.__marked = copy(self.__decoder), self.__decoded

    def reset(self) -> None:
        stream = self.__open_stream()
        if self.__marked is None:
            raise IOException("the reader has no mark to return to")
        stream.reset()
        self.__decoder, self.__decoded = copy(self.__marked[0]), self.__marked[1]

    def close(self) -> None:
        """Close the stream. Reading then raises `IOException`, but closing again does nothing."""
        stream, self.__stream = self.__stream, None
        if stream is not None:
            stream.close()
