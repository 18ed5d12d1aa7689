"""`DataOutputStream`, which encodes Java's primitive values to a stream of bytes."""

import struct

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments
from midp.base.arrays import Bytes, check_range, raise_for_byte_arguments
from midp.base.construction import require_init
from midp.base.errors import UTFDataFormatException, not_null
from midp.io import modified_utf8
from midp.io.data_interfaces import DataOutput
from midp.io.floats import double_bits, float_bits
from midp.io.output_streams import ByteArrayOutputStream, OutputStream
from midp.io.stream_arguments import check_stream
from midp.io.utf16 import char


class DataOutputStream(OutputStream, DataOutput):
    """Writes numbers and strings to the stream `out`, for a `DataInputStream` to read back.

    Numbers are written high byte first. An integer that is too big loses its high bits, and a float
    given for one is cut towards zero. If `out` is None, the first write raises
    `NullPointerException`.

    Examples:
        >>> from midp.io import ByteArrayOutputStream, DataOutputStream
        >>> record = ByteArrayOutputStream()
        >>> with DataOutputStream(record) as data:
        ...     data.writeUTF("Ada")
        ...     data.writeInt(1200)
        >>> record.toByteArray().hex(" ")
        '00 03 41 64 61 00 00 04 b0'
    """

    out: OutputStream | None = require_init()
    """Java's protected field: the stream that is written to."""

    def __init__(self, out: OutputStream | None) -> None:
        if not isinstance(out, OutputStream):
            check_stream("DataOutputStream(out)", "out", out, OutputStream, "write")
        self.out = out

    def __sink(self) -> OutputStream:
        return not_null(self.out, "the stream under this DataOutputStream")

    def __put(self, data: bytes) -> None:
        if type(self.out) is ByteArrayOutputStream and type(self) is DataOutputStream:
            # No subclass can have overridden `write`, so add the bytes in one step.
            self.out._midp_append(data)
        else:
            for value in data:
                self.write(value)

    def __put_int(self, value: float, size: int) -> None:
        self.__put((int(value) & (1 << 8 * size) - 1).to_bytes(size))

    def write(self, b: float | Bytes, off: int = 0, length: int | None = None, /) -> None:
        try:
            if isinstance(b, int | float):
                self.__sink().write(int(b))
            elif length is None:
                super().write(b, off)
            else:
                self.__sink().write(b, *check_range(b, off, length))
        except ARGUMENT_ERRORS:
            raise_for_byte_arguments(DataOutputStream.write, b, off, length)

    def writeBoolean(self, v: bool, /) -> None:
        self.__put_int(bool(v), 1)

    def writeByte(self, v: float, /) -> None:
        try:
            self.__put_int(v, 1)
        except ARGUMENT_ERRORS:
            raise_for_arguments(DataOutputStream.writeByte, v)

    def writeShort(self, v: float, /) -> None:
        try:
            self.__put_int(v, 2)
        except ARGUMENT_ERRORS:
            raise_for_arguments(DataOutputStream.writeShort, v)

    def writeChar(self, v: str | int, /) -> None:
        try:
            self.__put(char(v).encode("utf-16-be", "surrogatepass"))
        except ARGUMENT_ERRORS:
            raise_for_arguments(DataOutputStream.writeChar, v)

    def writeInt(self, v: float, /) -> None:
        try:
            self.__put_int(v, 4)
        except ARGUMENT_ERRORS:
            raise_for_arguments(DataOutputStream.writeInt, v)

    def writeLong(self, v: float, /) -> None:
        try:
            self.__put_int(v, 8)
        except ARGUMENT_ERRORS:
            raise_for_arguments(DataOutputStream.writeLong, v)

    def writeFloat(self, v: float, /) -> None:
        try:
            self.__put_int(float_bits(v), 4)
        except ARGUMENT_ERRORS:
            raise_for_arguments(DataOutputStream.writeFloat, v)

    def writeDouble(self, v: float, /) -> None:
        try:
            self.__put_int(double_bits(v), 8)
        except struct.error:
            raise_for_arguments(DataOutputStream.writeDouble, v)

    def writeChars(self, v: str, /) -> None:
        try:
            self.__put(not_null(v, "the string").encode("utf-16-be", "surrogatepass"))
        except ARGUMENT_ERRORS:
            raise_for_arguments(DataOutputStream.writeChars, v)

    def writeUTF(self, v: str, /) -> None:
        try:
            data = modified_utf8.encode(not_null(v, "the string"))
        except ARGUMENT_ERRORS:
            raise_for_arguments(DataOutputStream.writeUTF, v)
        if len(data) > 0xFFFF:
            raise UTFDataFormatException(f"the string takes {len(data)} bytes; 65535 is the most")
        self.write(bytearray(len(data).to_bytes(2) + data), 0, len(data) + 2)

    def flush(self) -> None:
        """Flush the stream under this one."""
        self.__sink().flush()

    def close(self) -> None:
        """Flush the stream under this one, and close it even if that fails."""
        try:
            self.flush()
        finally:
            self.__sink().close()
