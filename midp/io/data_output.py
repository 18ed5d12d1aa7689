"""`DataOutputStream`."""

from midp.base.arrays import Bytes, check_range
from midp.base.construction import require_init
from midp.base.errors import UTFDataFormatException, not_null
from midp.io import modified_utf8
from midp.io.data_interfaces import DataOutput
from midp.io.floats import double_bits, float_bits
from midp.io.output_streams import ByteArrayOutputStream, OutputStream
from midp.io.utf16 import char


class DataOutputStream(OutputStream, DataOutput):
    """Writes Java's primitive types to another stream."""

    out: OutputStream | None = require_init()

    def __init__(self, out: OutputStream | None) -> None:
        self.out = out

    def __sink(self) -> OutputStream:
        return not_null(self.out, "the stream under this DataOutputStream")

    def __put(self, data: bytes) -> None:
        if type(self.out) is ByteArrayOutputStream and type(self) is DataOutputStream:
            # Nothing can be overridden here, so give the bytes in one step.
            self.out._midp_append(data)
        else:
            for value in data:
                self.write(value)

    def __put_int(self, value: float, size: int) -> None:
        self.__put((int(value) & (1 << 8 * size) - 1).to_bytes(size))

    def write(self, b: float | Bytes, off: int = 0, length: int | None = None, /) -> None:
        if isinstance(b, int | float):
            self.__sink().write(int(b))
        elif length is None:
            super().write(b, off)
        else:
            self.__sink().write(b, *check_range(b, off, length))

    def writeBoolean(self, v: bool, /) -> None:
        self.__put_int(bool(v), 1)

    def writeByte(self, v: float, /) -> None:
        self.__put_int(v, 1)

    def writeShort(self, v: float, /) -> None:
        self.__put_int(v, 2)

    def writeChar(self, v: str | int, /) -> None:
        self.__put(char(v).encode("utf-16-be", "surrogatepass"))

    def writeInt(self, v: float, /) -> None:
        self.__put_int(v, 4)

    def writeLong(self, v: float, /) -> None:
        self.__put_int(v, 8)

    def writeFloat(self, v: float, /) -> None:
        self.__put_int(float_bits(v), 4)

    def writeDouble(self, v: float, /) -> None:
        self.__put_int(double_bits(v), 8)

    def writeChars(self, v: str, /) -> None:
        self.__put(not_null(v, "the string").encode("utf-16-be", "surrogatepass"))

    def writeUTF(self, v: str, /) -> None:
        data = modified_utf8.encode(not_null(v, "the string"))
        if len(data) > 0xFFFF:
            raise UTFDataFormatException(f"the string takes {len(data)} bytes; 65535 is the most")
        self.write(bytearray(len(data).to_bytes(2) + data), 0, len(data) + 2)

    def flush(self) -> None:
        self.__sink().flush()

    def close(self) -> None:
        try:
            self.flush()
        finally:
            self.__sink().close()
