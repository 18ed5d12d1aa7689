"""The interfaces of TCP connections, which `sockets` implements."""

from midp.base.objects import interface
from midp.io.connections.interfaces import SecurityInfo, StreamConnection, StreamConnectionNotifier


@interface
class SocketConnection(StreamConnection):
    """A TCP connection, from `Connector.open("socket://host:port")` or `acceptAndOpen`.

    Written bytes are sent when the thread next sleeps, waits or is pre-empted, even with no
    `flush`. Once the connection is closed, every method but `close` raises `IOException`.
    """

    DELAY = 0
    """The option that lets small writes be gathered (Nagle's algorithm). 0 turns it off."""
    LINGER = 1
    """The option for how many seconds `close` waits for unsent data. It is stored but not used."""
    KEEPALIVE = 2
    """The option that probes an idle connection to see that it is still up. 0 turns it off."""
    RCVBUF = 3
    SNDBUF = 4
    """The options for the sizes of the computer's receive and send buffers, in bytes."""

    def getAddress(self) -> str:
        """The IP address of the other end."""
        raise NotImplementedError

    def getPort(self) -> int:
        """The port number of the other end."""
        raise NotImplementedError

    def getLocalAddress(self) -> str:
        """The IP address of this end."""
        raise NotImplementedError

    def getLocalPort(self) -> int:
        """The port number of this end."""
        raise NotImplementedError

    def getSocketOption(self, option: int) -> int:
        """The value of `option`, which is one of this interface's constants.

        Raises:
            IllegalArgumentException: If there is no such option.
        """
        raise NotImplementedError

    def setSocketOption(self, option: int, value: int) -> None:
        """Set `option`, one of this interface's constants, to `value`.

        The computer may adjust a buffer's size, so read it back to learn the real one.

        Raises:
            IllegalArgumentException: If there is no such option, or `value` is negative.
        """
        raise NotImplementedError


@interface
class SecureConnection(SocketConnection):
    """A TCP connection that uses TLS, from `Connector.open("ssl://host:port")`."""

    def getSecurityInfo(self) -> SecurityInfo:
        """The server's certificate, and the protocol and cipher in use.

        Raises:
            IOException: If the connection is closed.
        """
        raise NotImplementedError


@interface
class ServerSocketConnection(StreamConnectionNotifier):
    """A TCP server, from `Connector.open("socket://:port")`, or `"socket://"` for any free port.

    It listens on every IPv4 interface of the computer. Once it is closed, every method but `close`
    raises `IOException`.
    """

    def getLocalAddress(self) -> str:
        """The computer's IP address, to give to clients."""
        raise NotImplementedError

    def getLocalPort(self) -> int:
        """The port number on which the server listens."""
        raise NotImplementedError
