"""Implements TCP connections: `socket://`, as a client or a server, and `ssl://`."""

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments
from midp.base.errors import IllegalArgumentException
from midp.io.connections.base import BaseConnection, BaseStreamConnection, BoundConnection
from midp.io.connections.host_socket import READ, WRITE, HostSocket, checked
from midp.io.connections.interfaces import SecurityInfo
from midp.io.connections.security import TlsInfo
from midp.io.connections.socket_interfaces import (
    SecureConnection,
    ServerSocketConnection,
    SocketConnection,
)
from midp.io.connections.streams import ConnectionInput, ConnectionOutput, SendBuffer
from midp.io.connections.url import Url
from midp.io.input_streams import InputStream
from midp.io.output_streams import OutputStream
from midp.runtime.network import Reply, Request

MAX_UNSENT = 64 * 1024
"""How many bytes may be buffered before `write` blocks."""

_OPTION_FIX = "Use a constant, such as SocketConnection.KEEPALIVE"
_OPTIONS = dict(enumerate(["DELAY", "LINGER", "KEEPALIVE", "RCVBUF", "SNDBUF"]))


def open_socket(host_socket: HostSocket, url: Url) -> BaseConnection:
    """Connect to the URL's host, or listen on its port if it has no host."""
    if not url.host:
        return ServerSocket(host_socket, host_socket.open("listen", port=url.port or 0))
    secure = url.scheme == "ssl"
    addresses = host_socket.open("connect", host=url.host, port=url.port, secure=secure)
    return (SecureSocket if secure else Socket)(host_socket, addresses)


class SocketOutput(ConnectionOutput):
    """The output stream of a TCP socket."""

    def __init__(self, host_socket: HostSocket) -> None:
        super().__init__(
            host_socket,
            SendBuffer(host_socket, lambda data: host_socket.submit("write", data=data)),
        )

    def flush(self) -> None:
        self._check_open()
        if self._blocked and self._socket.close_interrupts:
            # Another thread is blocked in a write. `DataOutputStream.close` flushes first, and must
            # not block here, or it would never get to interrupt that write.
            self._send_buffer.send()
        else:
            self._drain()

    def _add(self, data: bytes) -> None:
        self._send_buffer.data += data
        if len(self._send_buffer.data) >= MAX_UNSENT:
            self._drain()
        else:
            # Many MIDlets never flush, so what a thread wrote leaves when it gives up the CPU.
            self._send_buffer.send_in(0)

    def _drain(self) -> None:
        """Send what is buffered, and block until the host has taken it."""
        if self._send_buffer.data:
            self._send_buffer.send()
        self._block_in(self._send_buffer.wait)

    def _finish(self) -> None:
        self._drain()
        if self._socket.references > 1:  # The socket stays open, so tell the peer of the end.
            self._socket.call("end_output")

    def _finish_later(self) -> None:
        """Keep the socket open in the background until what was written has gone."""
        host_socket = self._socket

        def end_output() -> None:
            host_socket.submit("end_output").on_reply = host_socket.release

        host_socket.references += 1
        self._send_buffer.send(end_output)


class Socket(BaseStreamConnection, SocketConnection):
    """A connected TCP socket. `addresses` is the reply to its `connect` or `accept`."""

    def __init__(self, host_socket: HostSocket, addresses: Reply) -> None:
        super().__init__(host_socket)
        self._addresses = addresses

    def openInputStream(self) -> InputStream:
        self._claim(READ)
        return ConnectionInput(self._socket)

    def openOutputStream(self) -> OutputStream:
        self._claim(WRITE)
        return SocketOutput(self._socket)

    def getAddress(self) -> str:
        self._check_open()
        return str(self._addresses["address"])

    def getPort(self) -> int:
        self._check_open()
        return int(self._addresses["port"])

    def getLocalAddress(self) -> str:
        self._check_open()
        return str(self._addresses["local_address"])

    def getLocalPort(self) -> int:
        self._check_open()
        return int(self._addresses["local_port"])

    def getSocketOption(self, option: int) -> int:
        try:
            return self._option(option, None)
        except ARGUMENT_ERRORS:
            raise_for_arguments(SocketConnection.getSocketOption, option, option=_OPTION_FIX)

    def setSocketOption(self, option: int, value: int) -> None:
        try:
            if value < 0:
                raise IllegalArgumentException(f"a socket option cannot be negative, as {value} is")
            self._option(option, int(value))
        except ARGUMENT_ERRORS:
            raise_for_arguments(SocketConnection.setSocketOption, option, value, option=_OPTION_FIX)

    def _option(self, option: int, value: int | None) -> int:
        """Set an option unless `value` is None, and return its value."""
        self._check_open()
        if option not in _OPTIONS:
            if not isinstance(option, int | float):
                raise TypeError("the option is not a number")  # The caller rewords this.
            raise IllegalArgumentException(
                f"socket option {option} must be one of {', '.join(_OPTIONS.values())}"
            )
        return int(self._socket.call("option", name=_OPTIONS[option], value=value)["value"])


class SecureSocket(Socket, SecureConnection):
    """A connected TCP socket that uses TLS."""

    def getSecurityInfo(self) -> SecurityInfo:
        self._check_open()
        return TlsInfo(self._addresses["security"])


class ServerSocket(BoundConnection, ServerSocketConnection):
    """A listening TCP socket."""

    def __init__(self, host_socket: HostSocket, bound: Reply) -> None:
        super().__init__(host_socket, bound)
        self._pending: tuple[HostSocket, Request] | None = None
        """The next client's socket and its `accept` request, which outlast a timeout."""

    def acceptAndOpen(self) -> Socket:
        host_socket = self._socket
        while True:
            self._check_open()
            if self._pending is None:
                client = HostSocket(host_socket.phone, host_socket.mode, host_socket.timeouts)
                self._pending = client, client.submit("accept", server=host_socket.number)
            client, request = self._pending
            if request.reply is not None:
                self._pending = None
                if "error" in request.reply:
                    client.release()
                return Socket(client, checked(request.reply))
            host_socket.wait(request)

    def close(self) -> None:
        if self._pending is not None:
            client, request = self._pending
            self._socket.network.cancel(request)
            client.release()
            self._pending = None
        super().close()
