"""`DataInputStream`, which decodes Java's primitive values from a stream of bytes."""

from typing import Any, overload

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments
from midp.base.arrays import ByteBuffer, check_range, raise_for_byte_arguments, to_bytes
from midp.base.construction import require_init
from midp.base.errors import EOFException, NullPointerException, not_null, null_word
from midp.io import modified_utf8
from midp.io.data_interfaces import DataInput
from midp.io.floats import double_of_bits, float_of_bits
from midp.io.input_streams import BUFFER_FIX, ByteArrayInputStream, InputStream
from midp.io.stream_arguments import check_stream
from midp.io.utf16 import join_surrogates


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

    def __take(self, size: int) -> bytes:
        """Read exactly `size` bytes, or raise `EOFException`."""
        source = self.in_
        if type(source) is ByteArrayInputStream and type(self) is DataInputStream:
            # No subclass can have overridden `read`, so take the bytes in one step.
            start = source.pos
            if start + size <= source.count:
                source.pos = start + size
                return to_bytes(source.buf, start, size)
        data = bytearray()
        while len(data) < size:
            if (value := self.read()) < 0:
                raise EOFException(f"the stream ended after {len(data)} of {size} bytes")
            data.append(value & 0xFF)
        return bytes(data)

    @overload
    def read(self, /) -> int: ...
    @overload
    def read(self, b: ByteBuffer, /) -> int: ...
    @overload
    def read(self, b: ByteBuffer, off: int, length: int, /) -> int: ...
    def read(self, *args: Any) -> int:
        if not args:
            return self.__source().read()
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
        return self.__take(1) != b"\0"

    def readByte(self) -> int:
        return int.from_bytes(self.__take(1), signed=True)

    def readUnsignedByte(self) -> int:
        return self.__take(1)[0]

    def readShort(self) -> int:
        return int.from_bytes(self.__take(2), signed=True)

    def readUnsignedShort(self) -> int:
        return int.from_bytes(self.__take(2))

    def readChar(self) -> str:
        return chr(int.from_bytes(self.__take(2)))

    def readInt(self) -> int:
        return int.from_bytes(self.__take(4), signed=True)

    def readLong(self) -> int:
        return int.from_bytes(self.__take(8), signed=True)

    def readFloat(self) -> float:
        return float_of_bits(int.from_bytes(self.__take(4)))

    def readDouble(self) -> float:
        return double_of_bits(int.from_bytes(self.__take(8)))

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
