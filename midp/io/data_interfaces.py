"""`DataInput` and `DataOutput`."""

from midp.base.arrays import ByteBuffer, Bytes
from midp.base.objects import interface


@interface
class DataInput:
    """Reads Java's primitive types, high byte first."""

    def readBoolean(self) -> bool:
        raise NotImplementedError

    def readByte(self) -> int:
        raise NotImplementedError

    def readUnsignedByte(self) -> int:
        raise NotImplementedError

    def readShort(self) -> int:
        raise NotImplementedError

    def readUnsignedShort(self) -> int:
        raise NotImplementedError

    def readChar(self) -> str:
        raise NotImplementedError

    def readInt(self) -> int:
        raise NotImplementedError

    def readLong(self) -> int:
        raise NotImplementedError

    def readFloat(self) -> float:
        raise NotImplementedError

    def readDouble(self) -> float:
        raise NotImplementedError

    def readUTF(self) -> str:
        raise NotImplementedError

    def readFully(self, b: ByteBuffer, off: int = 0, length: int | None = None, /) -> None:
        raise NotImplementedError

    def skipBytes(self, n: int, /) -> int:
        raise NotImplementedError


@interface
class DataOutput:
    """Writes Java's primitive types, high byte first."""

    def write(self, b: float | Bytes, off: int = 0, length: int | None = None, /) -> None:
        raise NotImplementedError

    def writeBoolean(self, v: bool, /) -> None:
        raise NotImplementedError

    def writeByte(self, v: float, /) -> None:
        raise NotImplementedError

    def writeShort(self, v: float, /) -> None:
        raise NotImplementedError

    def writeChar(self, v: str | int, /) -> None:
        raise NotImplementedError

    def writeInt(self, v: float, /) -> None:
        raise NotImplementedError

    def writeLong(self, v: float, /) -> None:
        raise NotImplementedError

    def writeFloat(self, v: float, /) -> None:
        raise NotImplementedError

    def writeDouble(self, v: float, /) -> None:
        raise NotImplementedError

    def writeChars(self, v: str, /) -> None:
        raise NotImplementedError

    def writeUTF(self, v: str, /) -> None:
        raise NotImplementedError
