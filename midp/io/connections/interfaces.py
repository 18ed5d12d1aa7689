"""The interfaces of the generic connection framework, apart from HTTP's."""

from __future__ import annotations

from typing import Any, Self, overload

from midp.base.arrays import ByteBuffer
from midp.base.objects import interface
from midp.io.data_input import DataInputStream
from midp.io.data_interfaces import DataInput, DataOutput
from midp.io.data_output import DataOutputStream
from midp.io.input_streams import InputStream
from midp.io.output_streams import OutputStream
from midp.pki import Certificate


@interface
class Connection:
    """What `Connector.open` gives. `with` closes it; its open streams go on working."""

    def close(self) -> None:
        raise NotImplementedError

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()


@interface
class InputConnection(Connection):
    """Has one input stream, which can be opened once."""

    def openInputStream(self) -> InputStream:
        raise NotImplementedError

    def openDataInputStream(self) -> DataInputStream:
        raise NotImplementedError


@interface
class OutputConnection(Connection):
    """Has one output stream, which can be opened once."""

    def openOutputStream(self) -> OutputStream:
        raise NotImplementedError

    def openDataOutputStream(self) -> DataOutputStream:
        raise NotImplementedError


@interface
class StreamConnection(InputConnection, OutputConnection):
    """Has a stream each way."""


@interface
class ContentConnection(StreamConnection):
    """Knows something of what it reads. An unknown length is -1."""

    def getType(self) -> str | None:
        raise NotImplementedError

    def getEncoding(self) -> str | None:
        raise NotImplementedError

    def getLength(self) -> int:
        raise NotImplementedError


@interface
class CommConnection(StreamConnection):
    """A serial port. No emulated phone has one."""

    def getBaudRate(self) -> int:
        raise NotImplementedError

    def setBaudRate(self, baudrate: int) -> int:
        raise NotImplementedError


@interface
class SocketConnection(StreamConnection):
    """From `socket://host:port`."""

    DELAY = 0
    LINGER = 1
    KEEPALIVE = 2
    RCVBUF = 3
    SNDBUF = 4

    def getAddress(self) -> str:
        raise NotImplementedError

    def getPort(self) -> int:
        raise NotImplementedError

    def getLocalAddress(self) -> str:
        raise NotImplementedError

    def getLocalPort(self) -> int:
        raise NotImplementedError

    def getSocketOption(self, option: int) -> int:
        raise NotImplementedError

    def setSocketOption(self, option: int, value: int) -> None:
        raise NotImplementedError


@interface
class SecurityInfo:
    """What a TLS handshake settled."""

    def getServerCertificate(self) -> Certificate:
        raise NotImplementedError

    def getProtocolName(self) -> str:
        raise NotImplementedError

    def getProtocolVersion(self) -> str:
        raise NotImplementedError

    def getCipherSuite(self) -> str:
        raise NotImplementedError


@interface
class SecureConnection(SocketConnection):
    """From `ssl://host:port`."""

    def getSecurityInfo(self) -> SecurityInfo:
        raise NotImplementedError


@interface
class StreamConnectionNotifier(Connection):
    """Waits for others to connect."""

    def acceptAndOpen(self) -> StreamConnection:
        raise NotImplementedError


@interface
class ServerSocketConnection(StreamConnectionNotifier):
    """From `socket://:port`, or `socket://` for any free port."""

    def getLocalAddress(self) -> str:
        raise NotImplementedError

    def getLocalPort(self) -> int:
        raise NotImplementedError


@interface
class Datagram(DataInput, DataOutput):
    """A packet: a range of a buffer, an address, and one position for reading and writing."""

    def getAddress(self) -> str | None:
        raise NotImplementedError

    def setAddress(self, addr: str | Datagram, /) -> None:
        raise NotImplementedError

    def getData(self) -> ByteBuffer:
        raise NotImplementedError

    def setData(self, buffer: ByteBuffer, offset: int, length: int, /) -> None:
        raise NotImplementedError

    def getOffset(self) -> int:
        raise NotImplementedError

    def getLength(self) -> int:
        raise NotImplementedError

    def setLength(self, length: int, /) -> None:
        raise NotImplementedError

    def reset(self) -> None:
        raise NotImplementedError


@interface
class DatagramConnection(Connection):
    """Sends and receives packets."""

    def getMaximumLength(self) -> int:
        raise NotImplementedError

    def getNominalLength(self) -> int:
        raise NotImplementedError

    def send(self, dgram: Datagram) -> None:
        raise NotImplementedError

    def receive(self, dgram: Datagram) -> None:
        raise NotImplementedError

    @overload
    def newDatagram(self, size: int, addr: str = ..., /) -> Datagram: ...
    @overload
    def newDatagram(self, buf: ByteBuffer, size: int, addr: str = ..., /) -> Datagram: ...
    def newDatagram(self, *args: Any) -> Datagram:
        raise NotImplementedError


@interface
class UDPDatagramConnection(DatagramConnection):
    """From `datagram://host:port`, or with no host to receive at that port."""

    def getLocalAddress(self) -> str:
        raise NotImplementedError

    def getLocalPort(self) -> int:
        raise NotImplementedError
