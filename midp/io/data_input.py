"""`DataInputStream`."""

from typing import Any, overload

from midp.base.arrays import ByteBuffer, check_range, to_bytes
from midp.base.construction import require_init
from midp.base.errors import EOFException, NullPointerException, not_null, null_word
from midp.io import modified_utf8
from midp.io.data_interfaces import DataInput
from midp.io.floats import double_of_bits, float_of_bits
from midp.io.input_streams import ByteArrayInputStream, InputStream
from midp.io.utf16 import whole


class DataInputStream(InputStream, DataInput):
    """Reads Java's primitive types from another stream."""

    in_: InputStream | None = require_init()

    def __init__(self, in_: InputStream | None) -> None:
        # As in Java, a missing resource fails at the first read and not here.
        self.in_ = in_

    def __source(self) -> InputStream:
        if self.in_ is None:
            raise NullPointerException(
                f"this DataInputStream wraps {null_word()}: is a resource missing?"
            )
        return self.in_

    def __take(self, size: int) -> bytes:
        source = self.in_
        if type(source) is ByteArrayInputStream and type(self) is DataInputStream:
            # Nothing can be overridden here, so take the bytes in one step.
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
        return self.__source().read(args[0], *check_range(*args))

    def readFully(self, b: ByteBuffer, off: int = 0, length: int | None = None, /) -> None:
        off, length = check_range(b, off, length)
        done = 0
        while done < length:
            count = self.__source().read(b, off + done, length - done)
            if count < 0:
                raise EOFException(f"the stream ended after {done} of {length} bytes")
            done += count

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
        """Read a string. `DataInputStream.readUTF(source)` reads one from any `DataInput`."""
        source = not_null(self if source is None else source, "the DataInput")
        data = bytearray(source.readUnsignedShort())
        source.readFully(data, 0, len(data))
        return whole(modified_utf8.decode(bytes(data)))

    def skip(self, n: int) -> int:
        return self.__source().skip(int(n))

    def skipBytes(self, n: int, /) -> int:
        done, n = 0, int(n)
        while done < n and (count := self.__source().skip(n - done)) > 0:
            done += count
        return done

    def available(self) -> int:
        return self.__source().available()

    def close(self) -> None:
        self.__source().close()

    def mark(self, readlimit: int) -> None:
        self.__source().mark(readlimit)

    def markSupported(self) -> bool:
        return self.__source().markSupported()

    def reset(self) -> None:
        self.__source().reset()
