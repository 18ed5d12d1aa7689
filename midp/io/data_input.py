"""`DataInputStream`, which decodes Java's primitive values from a stream of bytes."""

# `__take` gives whichever type of number its layout describes, which mypy cannot tell.
# mypy: disable-error-code="no-any-return"

from struct import Struct
from typing import Any, overload

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments
from midp.base.arrays import ByteBuffer, check_range, raise_for_byte_arguments, to_bytes
from midp.base.construction import require_init
from midp.base.errors import EOFException, NullPointerException, not_null, null_word
from midp.io import modified_utf8
from midp.io.data_interfaces import DataInput
from midp.io.input_streams import BUFFER_FIX, ByteArrayInputStream, InputStream
from midp.io.stream_arguments import check_stream
from midp.io.utf16 import join_surrogates

_BYTE, _UNSIGNED_BYTE, _SHORT, _UNSIGNED_SHORT, _INT, _LONG, _FLOAT, _DOUBLE = (
    Struct(f">{code}") for code in "bBhHiqfd"
)


class DataInputStream(InputStream, DataInput):
    """Reads numbers and strings from the stream `in_`, as a `DataOutputStream` wrote them.

    Numbers are read high byte first. A read raises `EOFException` if the stream ends before the
    value does. As in Java, `in_` may be None, as it is for a missing resource, and then the first
    read raises `NullPointerException`.

    Examples:
        >>> from midp.io import ByteArrayInputStream, DataInputStream
        >>> record = bytes.fromhex("0003 416461 000004b0")
        >>> with DataInputStream(ByteArrayInputStream(record)) as data:
        ...     data.readUTF(), data.readInt()
        ('Ada', 1200)
    """

    in_: InputStream | None = require_init()
    """The stream that is read from. It is Java's protected field `in`."""

    def __init__(self, in_: InputStream | None) -> None:
        if not isinstance(in_, InputStream):
            check_stream("DataInputStream(in_)", "in_", in_, InputStream, "read")
        # As in Java, a missing resource fails at the first read and not here.
        self.in_ = in_

    def __source(self) -> InputStream:
        if self.in_ is None:
            raise NullPointerException(
                f"this DataInputStream wraps {null_word()}: is a resource missing?"
            )
        return self.in_

    def __take(self, layout: Struct) -> Any:
        """Read one number, or raise `EOFException`."""
        source, size = self.in_, layout.size
        if type(source) is ByteArrayInputStream and type(self) is DataInputStream:
            # No subclass can have overridden `read`, so take the bytes in one step.
            start, array = source.pos, source.buf
            if start + size <= source.count:
                source.pos = start + size
                if type(array) is bytes and start >= 0 and start + size <= len(array):
                    return layout.unpack_from(array, start)[0]  # As for a JAR's resource.
                return layout.unpack(to_bytes(array, start, size))[0]
        data = bytearray()
        while len(data) < size:
            if (value := self.read()) < 0:
                raise EOFException(f"the stream ended after {len(data)} of {size} bytes")
            data.append(value & 0xFF)
        return layout.unpack(data)[0]

    @overload
    def read(self, /) -> int: ...
    @overload
    def read(self, b: ByteBuffer, /) -> int: ...
    @overload
    def read(self, b: ByteBuffer, off: int, length: int, /) -> int: ...
    def read(self, *args: Any) -> int:
        if not args:
            source = self.in_
            return (self.__source() if source is None else source).read()
        try:
            return self.__source().read(args[0], *check_range(*args))
        except ARGUMENT_ERRORS:
            raise_for_byte_arguments(DataInputStream.read, *args, b=BUFFER_FIX)

    def readFully(self, b: ByteBuffer, off: int = 0, length: int | None = None, /) -> None:
        """Read exactly `length` bytes into `b` from index `off`. By default, fill all of `b`.

        `b` is a `bytearray`, or a list, which gets -128 to 127.

        Raises:
            EOFException: If the stream ends first.
            IndexOutOfBoundsException: If the range lies outside `b`.
            NullPointerException: If `b` is None.
        """
        try:
            off, length = check_range(b, off, length)
            done = 0
            while done < length:
                count = self.__source().read(b, off + done, length - done)
                if count < 0:
                    raise EOFException(f"the stream ended after {done} of {length} bytes")
                done += count
        except ARGUMENT_ERRORS:
            raise_for_byte_arguments(DataInputStream.readFully, b, off, length, b=BUFFER_FIX)

    def readBoolean(self) -> bool:
        return self.__take(_BYTE) != 0

    def readByte(self) -> int:
        return self.__take(_BYTE)

    def readUnsignedByte(self) -> int:
        return self.__take(_UNSIGNED_BYTE)

    def readShort(self) -> int:
        return self.__take(_SHORT)

    def readUnsignedShort(self) -> int:
        return self.__take(_UNSIGNED_SHORT)

    def readChar(self) -> str:
        return chr(self.__take(_UNSIGNED_SHORT))

    def readInt(self) -> int:
        return self.__take(_INT)

    def readLong(self) -> int:
        return self.__take(_LONG)

    def readFloat(self) -> float:
        return self.__take(_FLOAT)

    def readDouble(self) -> float:
        return self.__take(_DOUBLE)

    def readUTF(self: DataInput, source: DataInput | None = None, /) -> str:
        """Read a string that `writeUTF` wrote: a two-byte count, then that many bytes of text.

        It is also static: `DataInputStream.readUTF(source)` reads from any `DataInput`.

        Raises:
            EOFException: If the stream ends first.
            UTFDataFormatException: If the text is not in Java's modified UTF-8.
        """
        source = not_null(self if source is None else source, "the DataInput")
        try:
            data = bytearray(source.readUnsignedShort())
        except ARGUMENT_ERRORS:
            raise_for_arguments(DataInputStream.readUTF, source)
        source.readFully(data, 0, len(data))
        return join_surrogates(modified_utf8.decode(bytes(data)))

    def skip(self, n: int) -> int:
        try:
            return self.__source().skip(int(n))
        except ARGUMENT_ERRORS:
            raise_for_arguments(DataInputStream.skip, n)

    def skipBytes(self, n: int, /) -> int:
        try:
            done, n = 0, int(n)
        except ARGUMENT_ERRORS:
            raise_for_arguments(DataInputStream.skipBytes, n)
        while done < n and (count := self.__source().skip(n - done)) > 0:
            done += count
        return done

    def available(self) -> int:
        """How many bytes the stream under this one can give without blocking."""
        return self.__source().available()

    def close(self) -> None:
        """Close the stream under this one."""
        self.__source().close()

    def mark(self, readlimit: int) -> None:
        try:
            self.__source().mark(readlimit)
        except ARGUMENT_ERRORS:
            raise_for_arguments(DataInputStream.mark, readlimit)

    def markSupported(self) -> bool:
        return self.__source().markSupported()

    def reset(self) -> None:
        self.__source().reset()
