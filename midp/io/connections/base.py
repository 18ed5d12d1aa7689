"""The base classes that the HTTP, socket and datagram connections share."""

from midp.base.errors import IOException
from midp.base.objects import Object
from midp.io.connections.host_socket import READ, WRITE, HostSocket
from midp.io.data_input import DataInputStream
from midp.io.data_output import DataOutputStream
from midp.io.input_streams import InputStream
from midp.io.output_streams import OutputStream
from midp.runtime.network import Reply


class BaseConnection(Object):
    """A connection that holds a reference to its `HostSocket` until it is closed."""

    def __init__(self, host_socket: HostSocket) -> None:
        self._socket = host_socket
        self._closed = False

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            self._socket.release()

    def _check_open(self) -> None:
        if self._closed:
            raise IOException("the connection is closed")


class BaseStreamConnection(BaseConnection):
    """A connection with an input and an output stream, each of which can be opened once."""

    def __init__(self, host_socket: HostSocket) -> None:
        super().__init__(host_socket)
        self._opened = 0
        """The `READ` and `WRITE` bits of the streams that have been opened."""

    def openInputStream(self) -> InputStream:
        raise NotImplementedError

    def openOutputStream(self) -> OutputStream:
        raise NotImplementedError

    def openDataInputStream(self) -> DataInputStream:
        return DataInputStream(self.openInputStream())

    def openDataOutputStream(self) -> DataOutputStream:
        return DataOutputStream(self.openOutputStream())

    def _claim(self, direction: int) -> None:
        """Check that the `READ` or `WRITE` stream may be opened, and note that it has been."""
        self._check_open()
        self._socket.check_mode(direction)
        if self._opened & direction:
            name = {READ: "input", WRITE: "output"}[direction]
            raise IOException(f"the {name} stream of a connection can be opened only once")
        self._opened |= direction


class BoundConnection(BaseConnection):
    """A connection that is bound to a local port and has no single peer: a server, or UDP."""

    def __init__(self, host_socket: HostSocket, bound: Reply) -> None:
        super().__init__(host_socket)
        self._port = int(bound["local_port"])

    def getLocalAddress(self) -> str:
        self._check_open()
        return str(self._socket.call("address")["local_address"])

    def getLocalPort(self) -> int:
        self._check_open()
        return self._port
