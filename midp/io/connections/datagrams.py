"""UDP: `datagram://`."""

from binascii import a2b_base64
from typing import Any

from midp.base.arrays import ByteBuffer, Bytes, fill_bytes, to_bytes
from midp.base.errors import IllegalArgumentException, IOException, not_null, quoted
from midp.io.connections.host_socket import READ, WRITE, HostSocket, ReceiveBuffer
from midp.io.connections.interfaces import Datagram, UDPDatagramConnection
from midp.io.connections.sockets import Bound
from midp.io.connections.url import Url, parse_endpoint
from midp.io.data_input import DataInputStream
from midp.io.data_output import DataOutputStream
from midp.io.input_streams import InputStream
from midp.io.output_streams import OutputStream

MAX_LENGTH = 65_507
"""The most that UDP over IPv4 carries."""
NOMINAL_LENGTH = 1_472
"""The most that fits one Ethernet frame."""


def _destination(address: str) -> Url:
    url = parse_endpoint(address)
    if url.scheme != "datagram" or not url.host:
        raise IllegalArgumentException(f"{address!r} must have the form datagram://host:port")
    return url


class _Contents(InputStream, OutputStream):
    """A range of a buffer, with one position for both reading and writing."""

    buffer: ByteBuffer
    offset = length = position = 0

    def read(self, *args: Any) -> int:
        if args:
            return super().read(*args)
        if self.position >= self.length:
            return -1
        self.position += 1
        return self.buffer[self.offset + self.position - 1] & 0xFF

    def write(self, b: float | Bytes, off: int = 0, length: int | None = None, /) -> None:
        data = bytes([int(b) & 0xFF]) if isinstance(b, int | float) else to_bytes(b, off, length)
        start = self.offset + self.position
        if start + len(data) > len(self.buffer):
            raise IOException(f"the datagram's buffer holds only {len(self.buffer)} bytes")
        fill_bytes(self.buffer, start, data)
        self.length = self.position = self.position + len(data)


class Packet(DataInputStream, DataOutputStream, Datagram):
    def __init__(self, buffer: ByteBuffer, length: int, address: str | None) -> None:
        self.in_ = self.out = self._contents = _Contents()
        self._address = address
        self.setData(buffer, 0, length)

    def getAddress(self) -> str | None:
        return self._address

    def setAddress(self, addr: str | Datagram, /) -> None:
        address = addr if addr is None or isinstance(addr, str) else addr.getAddress()
        if address is None:
            raise IllegalArgumentException("there is no address to give the datagram")
        self._address = _destination(address).text

    def getData(self) -> ByteBuffer:
        return self._contents.buffer

    def getOffset(self) -> int:
        return self._contents.offset

    def getLength(self) -> int:
        return self._contents.length

    def setData(self, buffer: ByteBuffer, offset: int, length: int, /) -> None:
        if buffer is None or isinstance(buffer, str):
            raise IllegalArgumentException(f"a datagram's buffer is bytes, not {quoted(buffer)}")
        offset, length = int(offset), int(length)
        if offset < 0 or length < 0 or offset + length > len(buffer):
            raise IllegalArgumentException(
                f"offset {offset} and length {length} must lie within {len(buffer)} bytes"
            )
        contents = self._contents
        contents.buffer = bytearray(buffer) if isinstance(buffer, bytes) else buffer
        contents.offset, contents.length = offset, length

    def setLength(self, length: int, /) -> None:
        self.setData(self._contents.buffer, self._contents.offset, length)

    def reset(self) -> None:
        contents = self._contents
        contents.offset = contents.length = contents.position = 0


class DatagramSocket(Bound, UDPDatagramConnection):
    def __init__(self, line: HostSocket, url: Url) -> None:
        super().__init__(line, line.open("bind", port=0 if url.host else url.port or 0))
        self._peer = url.text if url.host else None
        self._inbox = ReceiveBuffer(line, "receive")

    def getMaximumLength(self) -> int:
        self._check_open()
        return MAX_LENGTH

    def getNominalLength(self) -> int:
        self._check_open()
        return NOMINAL_LENGTH

    def newDatagram(self, *args: Any) -> Datagram:
        self._check_open()
        sized = isinstance(args[0], int | float)
        size, *address = args if sized else args[1:]
        if not 0 <= size <= MAX_LENGTH:
            raise IllegalArgumentException(f"size {size} must be from 0 to {MAX_LENGTH}")
        packet = Packet(bytearray(int(size)) if sized else args[0], size, self._peer)
        if address:
            packet.setAddress(address[0])
        return packet

    def send(self, dgram: Datagram) -> None:
        self._check_open()
        self._line.check_mode(WRITE)
        address = not_null(dgram, "the datagram").getAddress() or self._peer
        if address is None:
            raise IOException("neither the datagram nor its connection has an address")
        url = _destination(address)
        data = to_bytes(dgram.getData(), dgram.getOffset(), dgram.getLength())
        self._line.call("send", host=url.host, port=url.port, data=data)

    def receive(self, dgram: Datagram) -> None:
        self._check_open()
        self._line.check_mode(READ)
        not_null(dgram, "the datagram")
        while not (reply := self._inbox.take()):
            self._inbox.arrive()
        data = a2b_base64(reply["data"])[: dgram.getLength()]
        fill_bytes(dgram.getData(), dgram.getOffset(), data)
        dgram.setLength(len(data))
        dgram.setAddress(f"datagram://{reply['address']}:{reply['port']}")

    def close(self) -> None:
        self._inbox.close()
        super().close()
