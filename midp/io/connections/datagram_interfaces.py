"""The interfaces of UDP connections and packets, which `datagrams` implements."""

from __future__ import annotations

from typing import Any, overload

from midp.base.arrays import ByteBuffer, Bytes
from midp.base.objects import interface
from midp.io.connections.interfaces import Connection
from midp.io.data_interfaces import DataInput, DataOutput


@interface
class Datagram(DataInput, DataOutput):
    """One packet: an address, and a range of bytes in a buffer. `newDatagram` makes one.

    The methods of `DataInput` and `DataOutput` share one position in that range. To build a packet,
    call `reset` and then write, which sets its length. To receive into it again, call `reset` and
    then `setLength`, since `receive` keeps only as many bytes as the length allows.
    """

    _midp_how_to_get = "Make one with connection.newDatagram(data, len(data))"

    def getAddress(self) -> str | None:
        """The destination, or after `receive` the sender, as `datagram://host:port`, or `None`."""
        raise NotImplementedError

    def setAddress(self, addr: str | Datagram, /) -> None:
        """Set the destination to `addr`.

        That is a URL of the form `datagram://host:port`, or another `Datagram` whose address is
        copied, which is the way to reply to it.

        Raises:
            IllegalArgumentException: If `addr` is malformed or `None`, or has no address.
        """
        raise NotImplementedError

    def getData(self) -> ByteBuffer:
        """The whole buffer, not a copy. `getOffset` and `getLength` give the packet's range."""
        raise NotImplementedError

    def setData(self, buffer: Bytes, offset: int, length: int, /) -> None:
        """Make the packet the `length` bytes of `buffer` that start at `offset`.

        A `bytearray` or a list is shared with the caller. A `bytes` is copied, as it cannot be
        filled.

        Raises:
            IllegalArgumentException: If `buffer` is `None` or a `str`, or the range is not inside
                it.
        """
        raise NotImplementedError

    def getOffset(self) -> int:
        """The index in the buffer at which the packet starts."""
        raise NotImplementedError

    def getLength(self) -> int:
        """The packet's length in bytes."""
        raise NotImplementedError

    def setLength(self, length: int, /) -> None:
        """Set how many bytes `send` sends, and the most that `receive` keeps, to `length`.

        Raises:
            IllegalArgumentException: If it is negative, or reaches past the buffer's end.
        """
        raise NotImplementedError

    def reset(self) -> None:
        """Set the offset, the length and the position to 0, ready to write a new packet."""
        raise NotImplementedError


@interface
class DatagramConnection(Connection):
    """A connection that sends and receives separate packets, which may be lost or reordered.

    Once it is closed, every method but `close` raises `IOException`.
    """

    def getMaximumLength(self) -> int:
        """The most bytes that a packet can hold: 65,507."""
        raise NotImplementedError

    def getNominalLength(self) -> int:
        """The most bytes that a packet can hold without being split on an Ethernet: 1,472."""
        raise NotImplementedError

    def send(self, dgram: Datagram) -> None:
        """Send the packet `dgram` to its address, or to the connection's if it has none.

        Raises:
            IOException: If neither has an address, the host is unknown, or the connection was not
                opened for writing.
            NullPointerException: If `dgram` is `None`.
        """
        raise NotImplementedError

    def receive(self, dgram: Datagram) -> None:
        """Wait for a packet, and store its bytes, length and sender in `dgram`.

        Bytes beyond the length that `dgram` had before the call are dropped.

        Raises:
            InterruptedIOException: If another thread closes the connection, or the wait times out.
            IOException: If the connection was not opened for reading.
            NullPointerException: If `dgram` is `None`.
        """
        raise NotImplementedError

    @overload
    def newDatagram(self, size: int, addr: str = ..., /) -> Datagram: ...
    @overload
    def newDatagram(self, buf: Bytes, size: int, addr: str = ..., /) -> Datagram: ...
    def newDatagram(self, *args: Any) -> Datagram:
        """Make a packet to send, or to receive into.

        - `newDatagram(size, addr)` gives it a new buffer of `size` bytes.
        - `newDatagram(buf, size, addr)` uses the first `size` bytes of `buf`.

        `addr` is the destination, as `datagram://host:port`. If it is left out, the packet has the
        address that the connection was opened with, if any.

        Raises:
            IllegalArgumentException: If `size` is negative, above `getMaximumLength()` or larger
                than `buf`, or `addr` is malformed.
        """
        raise NotImplementedError


@interface
class UDPDatagramConnection(DatagramConnection):
    """A UDP socket, for IPv4.

    `Connector.open("datagram://host:port")` gives one that sends to that address by default.
    `"datagram://:port"` gives one that receives at that port, and `"datagram://"` at any free one.
    """

    def getLocalAddress(self) -> str:
        """The computer's IP address, to give to senders."""
        raise NotImplementedError

    def getLocalPort(self) -> int:
        """The port number at which packets are received."""
        raise NotImplementedError
