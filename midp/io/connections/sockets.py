"""TCP: `socket://` and `ssl://`."""

from midp.base.errors import IllegalArgumentException
from midp.io.connections.host_socket import READ, WRITE, HostSocket, LineConnection, checked
from midp.io.connections.interfaces import (
    SecureConnection,
    SecurityInfo,
    ServerSocketConnection,
    SocketConnection,
)
from midp.io.connections.security import TlsInfo
from midp.io.connections.streams import Duplex, LineInput, LineOutput, Outbox
from midp.io.connections.url import Url
from midp.io.input_streams import InputStream
from midp.io.output_streams import OutputStream
from midp.runtime.network import Reply, Request

MAX_UNSENT = 64 * 1024

_OPTIONS = dict(enumerate(["DELAY", "LINGER", "KEEPALIVE", "RCVBUF", "SNDBUF"]))


def open_socket(line: HostSocket, url: Url) -> LineConnection:
    if not url.host:
        return ServerSocket(line, line.open("listen", port=url.port or 0))
    secure = url.scheme == "ssl"
    ends = line.open("connect", host=url.host, port=url.port, secure=secure)
    return (SecureSocket if secure else Socket)(line, ends)


class SocketOutput(LineOutput):
    def __init__(self, line: HostSocket) -> None:
        super().__init__(line, Outbox(line, lambda data: line.submit("write", data=data)))

    def flush(self) -> None:
        self._check_open()
        if self._blocked and self._line.close_interrupts:
            # DataOutputStream flushes before it closes, and must get past the write that it ends.
            self._outbox.send()
        else:
            self._drain()

    def _add(self, data: bytes) -> None:
        self._outbox.data += data
        if len(self._outbox.data) >= MAX_UNSENT:
            self._drain()
        else:
            # Many MIDlets never flush, so what a thread wrote leaves when it gives up the CPU.
            self._outbox.send_in(0)

    def _drain(self) -> None:
        if self._outbox.data:
            self._outbox.send()
        self._block_in(self._outbox.wait)

    def _finish(self) -> None:
        self._drain()
        if self._line.holders > 1:
            self._line.call("end_output")

    def _finish_later(self) -> None:
        """Keep the line up until what was written has gone, as the computer would a socket."""
        line = self._line

        def end_output() -> None:
            line.submit("end_output").then = line.release

        line.holders += 1
        self._outbox.send(end_output)


class Socket(Duplex, SocketConnection):
    def __init__(self, line: HostSocket, ends: Reply) -> None:
        super().__init__(line)
        self._ends = ends

    def openInputStream(self) -> InputStream:
        self._claim(READ)
        return LineInput(self._line)

    def openOutputStream(self) -> OutputStream:
        self._claim(WRITE)
        return SocketOutput(self._line)

    def getAddress(self) -> str:
        self._check_open()
        return str(self._ends["address"])

    def getPort(self) -> int:
        self._check_open()
        return int(self._ends["port"])

    def getLocalAddress(self) -> str:
        self._check_open()
        return str(self._ends["local_address"])

    def getLocalPort(self) -> int:
        self._check_open()
        return int(self._ends["local_port"])

    def getSocketOption(self, option: int) -> int:
        return self._option(option, None)

    def setSocketOption(self, option: int, value: int) -> None:
        if value < 0:
            raise IllegalArgumentException(f"a socket option cannot be negative, as {value} is")
        self._option(option, int(value))

    def _option(self, option: int, value: int | None) -> int:
        self._check_open()
        if option not in _OPTIONS:
            raise IllegalArgumentException(
                f"socket option {option} must be one of {', '.join(_OPTIONS.values())}"
            )
        return int(self._line.call("option", name=_OPTIONS[option], value=value)["value"])


class SecureSocket(Socket, SecureConnection):
    def getSecurityInfo(self) -> SecurityInfo:
        self._check_open()
        return TlsInfo(self._ends["security"])


class Bound(LineConnection):
    """A connection that has a port of its own and no one peer."""

    def __init__(self, line: HostSocket, bound: Reply) -> None:
        super().__init__(line)
        self._port = int(bound["local_port"])

    def getLocalAddress(self) -> str:
        self._check_open()
        return str(self._line.call("address")["local_address"])

    def getLocalPort(self) -> int:
        self._check_open()
        return self._port


class ServerSocket(Bound, ServerSocketConnection):
    def __init__(self, line: HostSocket, bound: Reply) -> None:
        super().__init__(line, bound)
        self._pending: tuple[HostSocket, Request] | None = None

    def acceptAndOpen(self) -> Socket:
        line = self._line
        while True:
            self._check_open()
            if self._pending is None:
                guest = HostSocket(line.phone, line.mode, line.timeouts)
                self._pending = guest, guest.submit("accept", server=line.number)
            guest, request = self._pending
            if request.reply is not None:
                self._pending = None
                if "error" in request.reply:
                    guest.release()
                return Socket(guest, checked(request.reply))
            line.wait(request)

    def close(self) -> None:
        if self._pending is not None:
            guest, request = self._pending
            self._line.network.cancel(request)
            guest.release()
            self._pending = None
        super().close()
