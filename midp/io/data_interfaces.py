"""`DataInput` and `DataOutput`, the interfaces of data streams and datagrams."""

from midp.base.arrays import ByteBuffer, Bytes
from midp.base.objects import interface


@interface
class DataInput:
    """A source of Java's primitive values and strings, as a `DataOutput` wrote them.

    Numbers are read high byte first. A read blocks until it has all its bytes. It raises
    `EOFException` if they end first, and `IOException` if the source fails.
    """

    def readBoolean(self) -> bool:
        """Read one byte, and return whether it is not 0."""
        raise NotImplementedError

    def readByte(self) -> int:
        """Read one byte, as a number from -128 to 127."""
        raise NotImplementedError

    def readUnsignedByte(self) -> int:
        """Read one byte, as a number from 0 to 255."""
        raise NotImplementedError

    def readShort(self) -> int:
        """Read two bytes, as a number from -32768 to 32767."""
        raise NotImplementedError

    def readUnsignedShort(self) -> int:
        """Read two bytes, as a number from 0 to 65535."""
        raise NotImplementedError

    def readChar(self) -> str:
        """Read two bytes, as a string of one UTF-16 unit."""
        raise NotImplementedError

    def readInt(self) -> int:
        """Read four bytes, as a signed 32-bit number."""
        raise NotImplementedError

    def readLong(self) -> int:
        """Read eight bytes, as a signed 64-bit number."""
        raise NotImplementedError

    def readFloat(self) -> float:
        """Read four bytes, as an IEEE 754 `float`."""
        raise NotImplementedError

    def readDouble(self) -> float:
        """Read eight bytes, as an IEEE 754 `double`."""
        raise NotImplementedError

    def readUTF(self) -> str:
        """Read a string that `writeUTF` wrote: a two-byte count, then that many bytes of text.

        Raises:
            UTFDataFormatException: If the text is not in Java's modified UTF-8.
        """
        raise NotImplementedError

    def readFully(self, b: ByteBuffer, off: int = 0, length: int | None = None, /) -> None:
        """Read exactly `length` bytes into `b` from index `off`. By default, fill all of `b`.

        `b` is a `bytearray`, or a list, which gets -128 to 127.

        Raises:
            EOFException: If the source ends first.
            IndexOutOfBoundsException: If the range lies outside `b`.
            NullPointerException: If `b` is None.
        """
        raise NotImplementedError

    def skipBytes(self, n: int, /) -> int:
        """Skip up to `n` bytes, and return how many were skipped, which is fewer at the end."""
        raise NotImplementedError


@interface
class DataOutput:
    """A sink for Java's primitive values and strings, in the form that a `DataInput` reads.

    Numbers are written high byte first. An integer that is too big loses its high bits, and a float
    given for one is cut towards zero. A write raises `IOException` if the sink fails.
    """

    def write(self, b: float | Bytes, off: int = 0, length: int | None = None, /) -> None:
        """Write the low eight bits of the number `b`, or the bytes of the array `b`.

        From an array it writes `length` bytes from index `off`, or without `length`, the rest.

        Raises:
            IndexOutOfBoundsException: If the range lies outside `b`.
            NullPointerException: If `b` is None.
        """
        raise NotImplementedError

    def writeBoolean(self, v: bool, /) -> None:
        """Write one byte: 1 if `v` is true, and 0 if not."""
        raise NotImplementedError

    def writeByte(self, v: float, /) -> None:
        """Write the integer `v` in one byte."""
        raise NotImplementedError

    def writeShort(self, v: float, /) -> None:
        """Write the integer `v` in two bytes."""
        raise NotImplementedError

    def writeChar(self, v: str | int, /) -> None:
        """Write the character `v`, a string of length one or its code, in two bytes."""
        raise NotImplementedError

    def writeInt(self, v: float, /) -> None:
        """Write the integer `v` in four bytes."""
        raise NotImplementedError

    def writeLong(self, v: float, /) -> None:
        """Write the integer `v` in eight bytes."""
        raise NotImplementedError

    def writeFloat(self, v: float, /) -> None:
        """Write `v` in four bytes, rounded to an IEEE 754 `float`."""
        raise NotImplementedError

    def writeDouble(self, v: float, /) -> None:
        """Write `v` in eight bytes, as an IEEE 754 `double`."""
        raise NotImplementedError

    def writeChars(self, v: str, /) -> None:
        """Write each UTF-16 unit of the string `v` in two bytes, with no length before them.

        Raises:
            NullPointerException: If `v` is None.
        """
        raise NotImplementedError

    def writeUTF(self, v: str, /) -> None:
        """Write the string `v` for `readUTF`: a two-byte count, then Java's modified UTF-8.

        Raises:
            NullPointerException: If `v` is None.
            UTFDataFormatException: If the text takes more than 65,535 bytes. Nothing is written.
        """
        raise NotImplementedError
