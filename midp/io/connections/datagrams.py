"""Implements UDP: the `datagram://` connection and its packets."""

from binascii import a2b_base64
from typing import Any

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments, without_omitted, wrong_type
from midp.base.arrays import ByteBuffer, Bytes, fill_bytes, to_bytes
from midp.base.errors import IllegalArgumentException, IOException, not_null, quoted
from midp.io.connections.base import BoundConnection
from midp.io.connections.datagram_interfaces import (
    Datagram,
    DatagramConnection,
    UDPDatagramConnection,
)
from midp.io.connections.host_socket import READ, WRITE, HostSocket, ReceiveBuffer
from midp.io.connections.url import Url, parse_endpoint
from midp.io.data_input import DataInputStream
from midp.io.data_output import DataOutputStream
from midp.io.input_streams import InputStream
from midp.io.output_streams import OutputStream

MAX_LENGTH = 65_507
"""The most bytes that one UDP packet carries over IPv4."""
NOMINAL_LENGTH = 1_472
"""The most bytes of a packet that fit in one Ethernet frame."""

_ADDRESS_FIX = 'Write the address as "datagram://host:port"'
_SIZE_FIX = "Give a size, or a buffer and then a size, as in newDatagram(data, len(data))"


def _destination(address: str) -> Url:
    """Parse an address that a packet can be sent to."""
    url = parse_endpoint(address)
    if url.scheme != "datagram" or not url.host:
        raise IllegalArgumentException(f"{address!r} must have the form datagram://host:port")
    return url


class _Contents(InputStream, OutputStream):
    """A stream over a packet's range of its buffer, with one position for reading and writing."""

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
        try:
            data = (
                bytes([int(b) & 0xFF]) if isinstance(b, int | float) else to_bytes(b, off, length)
            )
        except ARGUMENT_ERRORS:
            raise_for_arguments(OutputStream.write, *without_omitted(b, off, length))
        start = self.offset + self.position
        if start + len(data) > len(self.buffer):
            raise IOException(f"the datagram's buffer holds only {len(self.buffer)} bytes")
        fill_bytes(self.buffer, start, data)
        self.length = self.position = self.position + len(data)


class Packet(DataInputStream, DataOutputStream, Datagram):
    """The `Datagram`. It inherits `readInt`, `writeUTF` and the rest from the data streams."""

    def __init__(self, buffer: Bytes, length: int, address: str | None) -> None:
        self.in_ = self.out = self._contents = _Contents()
        self._address = address
        self._set_data(buffer, 0, length)

    def getAddress(self) -> str | None:
        return self._address

    def setAddress(self, addr: str | Datagram, /) -> None:
        try:
            address = addr if addr is None or isinstance(addr, str) else addr.getAddress()
            if address is None:
                raise IllegalArgumentException("there is no address to give the datagram")
            self._address = _destination(address).text
        except ARGUMENT_ERRORS:
            raise_for_arguments(Datagram.setAddress, addr, addr=_ADDRESS_FIX)

    def getData(self) -> ByteBuffer:
        return self._contents.buffer

    def getOffset(self) -> int:
        return self._contents.offset

    def getLength(self) -> int:
        return self._contents.length

    def setData(self, buffer: Bytes, offset: int, length: int, /) -> None:
        try:
            self._set_data(buffer, offset, length)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Datagram.setData, buffer, offset, length)

    def setLength(self, length: int, /) -> None:
        try:
            self._set_data(self._contents.buffer, self._contents.offset, length)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Datagram.setLength, length)

    def reset(self) -> None:
        contents = self._contents
        contents.offset = contents.length = contents.position = 0

    def _set_data(self, buffer: Bytes, offset: int, length: int) -> None:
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


class DatagramSocket(BoundConnection, UDPDatagramConnection):
    """A UDP socket. If its URL has a host, that is the default address of its packets."""

    def __init__(self, host_socket: HostSocket, url: Url) -> None:
        super().__init__(
            host_socket, host_socket.open("bind", port=0 if url.host else url.port or 0)
        )
        self._peer = url.text if url.host else None
        self._receive_buffer = ReceiveBuffer(host_socket, "receive")

    def getMaximumLength(self) -> int:
        self._check_open()
        return MAX_LENGTH

    def getNominalLength(self) -> int:
        self._check_open()
        return NOMINAL_LENGTH

    def newDatagram(self, *args: Any) -> Datagram:
        self._check_open()
        try:
            sized = bool(args) and isinstance(args[0], int | float)
            size, *address = args if sized else args[1:]
            if not 0 <= size <= MAX_LENGTH:
                raise IllegalArgumentException(f"size {size} must be from 0 to {MAX_LENGTH}")
            packet = Packet(bytearray(int(size)) if sized else args[0], size, self._peer)
            if address:
                packet.setAddress(address[0])
            return packet
        except ARGUMENT_ERRORS:
            raise_for_arguments(
                DatagramConnection.newDatagram, *args, size=_SIZE_FIX, addr=_ADDRESS_FIX
            )

    def send(self, dgram: Datagram) -> None:
        self._check_open()
        self._socket.check_mode(WRITE)
        try:
            address = not_null(dgram, "the datagram").getAddress() or self._peer
        except ARGUMENT_ERRORS:
            raise_for_arguments(DatagramConnection.send, dgram)
        if address is None:
            raise IOException("neither the datagram nor its connection has an address")
        url = _destination(address)
        data = to_bytes(dgram.getData(), dgram.getOffset(), dgram.getLength())
        self._socket.call("send", host=url.host, port=url.port, data=data)

    def receive(self, dgram: Datagram) -> None:
        self._check_open()
        self._socket.check_mode(READ)
        if not hasattr(not_null(dgram, "the datagram"), "getLength"):
            # Checked before the wait, or the packet that ends it would be lost.
            raise wrong_type("DatagramConnection.receive(dgram)", "dgram", dgram, Datagram)
        while not (reply := self._receive_buffer.take()):
            self._receive_buffer.wait()
        data = a2b_base64(reply["data"])[: dgram.getLength()]
        fill_bytes(dgram.getData(), dgram.getOffset(), data)
        dgram.setLength(len(data))
        dgram.setAddress(f"datagram://{reply['address']}:{reply['port']}")

    def close(self) -> None:
        self._receive_buffer.close()
        super().close()
