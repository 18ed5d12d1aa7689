"""`Connector`."""

from typing import Any

from midp.base.errors import ConnectionNotFoundException, IllegalArgumentException
from midp.base.objects import Object
from midp.io.connections.datagrams import DatagramSocket
from midp.io.connections.host_socket import HostSocket
from midp.io.connections.http import Http, Https
from midp.io.connections.interfaces import StreamConnection
from midp.io.connections.sockets import open_socket
from midp.io.connections.url import parse, parse_endpoint, scheme_of
from midp.io.data_input import DataInputStream
from midp.io.data_output import DataOutputStream
from midp.io.input_streams import InputStream
from midp.io.output_streams import OutputStream
from midp.runtime.phone import current

# How each scheme's names are read, whether they need a host, and what opens them.
_PROTOCOLS = {
    "http": (parse, True, Http),
    "https": (parse, True, Https),
    "socket": (parse_endpoint, False, open_socket),
    "ssl": (parse_endpoint, True, open_socket),
    "datagram": (parse_endpoint, False, DatagramSocket),
}


class Connector(Object):
    """Opens connections by URL. The network is off unless the user allows it."""

    READ = 1
    WRITE = 2
    READ_WRITE = 3

    @staticmethod
    def open(name: str, mode: int = READ_WRITE, timeouts: bool = False) -> Any:
        """The kind of `Connection` depends on the scheme, so the result needs no cast."""
        scheme = scheme_of(name)
        if mode not in (Connector.READ, Connector.WRITE, Connector.READ_WRITE):
            raise IllegalArgumentException(f"mode {mode} must be READ, WRITE or READ_WRITE")
        if scheme not in _PROTOCOLS:
            raise ConnectionNotFoundException(
                f"this phone has no {scheme}: connections, only {', '.join(_PROTOCOLS)}"
            )
        read_name, needs_host, connect = _PROTOCOLS[scheme]
        url = read_name(name)
        if needs_host and not url.host:
            raise IllegalArgumentException(f"{name!r:.80} must name a host")
        return connect(HostSocket(current(), int(mode), bool(timeouts)), url)

    @staticmethod
    def openInputStream(name: str) -> InputStream:
        with Connector.open(name, Connector.READ) as connection:
            return _with_streams(connection, name).openInputStream()

    @staticmethod
    def openOutputStream(name: str) -> OutputStream:
        with Connector.open(name, Connector.WRITE) as connection:
            return _with_streams(connection, name).openOutputStream()

    @staticmethod
    def openDataInputStream(name: str) -> DataInputStream:
        return DataInputStream(Connector.openInputStream(name))

    @staticmethod
    def openDataOutputStream(name: str) -> DataOutputStream:
        return DataOutputStream(Connector.openOutputStream(name))


def _with_streams(connection: object, name: str) -> StreamConnection:
    if not isinstance(connection, StreamConnection):
        raise IllegalArgumentException(f"{name!r} has no streams: use Connector.open")
    return connection
