"""The interfaces that are not tied to one network protocol, from `Connection` down."""

from __future__ import annotations

from typing import Self

from midp.base.objects import interface
from midp.io.data_input import DataInputStream
from midp.io.data_output import DataOutputStream
from midp.io.input_streams import InputStream
from midp.io.output_streams import OutputStream
from midp.pki import Certificate


@interface
class Connection:
    """The base of everything that `Connector.open` returns.

    In Python, a `with` block closes it.
    """

    def close(self) -> None:
        """Close the connection. Closing it again does nothing.

        Streams that are already open go on working, and the socket closes with the last of them. A
        thread that is still waiting on it then gets `InterruptedIOException`.
        """
        raise NotImplementedError

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()


@interface
class InputConnection(Connection):
    """A connection that has an input stream."""

    def openInputStream(self) -> InputStream:
        """Open the stream of incoming bytes. On an `HttpConnection` this sends the request.

        Raises:
            IOException: If the stream has been opened before, the connection is closed or was not
                opened for reading, or the request fails.
        """
        raise NotImplementedError

    def openDataInputStream(self) -> DataInputStream:
        """Open the stream as `openInputStream` does, to read numbers and strings."""
        raise NotImplementedError


@interface
class OutputConnection(Connection):
    """A connection that has an output stream."""

    def openOutputStream(self) -> OutputStream:
        """Open the stream of outgoing bytes. On an `HttpConnection` it takes the request's body.

        Raises:
            IOException: If the stream has been opened before, the connection is closed or was not
                opened for writing, or the request has been sent.
        """
        raise NotImplementedError

    def openDataOutputStream(self) -> DataOutputStream:
        """Open the stream as `openOutputStream` does, to write numbers and strings."""
        raise NotImplementedError


@interface
class StreamConnection(InputConnection, OutputConnection):
    """A connection that has both an input and an output stream."""


@interface
class ContentConnection(StreamConnection):
    """A stream connection that knows the type and length of what it receives.

    On an `HttpConnection` these methods send the request and wait for the response. If that fails,
    they give `None` or -1, and the exception comes from the next attempt to read.
    """

    def getType(self) -> str | None:
        """The `Content-Type`, such as `"image/png"`, or `None` if it is unknown."""
        raise NotImplementedError

    def getEncoding(self) -> str | None:
        """The `Content-Encoding`, such as `"gzip"`, or `None`. Decoding is left to the MIDlet."""
        raise NotImplementedError

    def getLength(self) -> int:
        """The content's length in bytes, or -1 if it is unknown."""
        raise NotImplementedError


@interface
class CommConnection(StreamConnection):
    """A connection to a serial port.

    No emulated phone has one, so opening a `comm:` URL raises `ConnectionNotFoundException`.
    """

    def getBaudRate(self) -> int:
        """The port's speed, in bits per second."""
        raise NotImplementedError

    def setBaudRate(self, baudrate: int) -> int:
        """Ask for a speed of `baudrate` bits per second, and return the previous speed."""
        raise NotImplementedError


@interface
class SecurityInfo:
    """What was agreed in the TLS handshake of an `HttpsConnection` or a `SecureConnection`."""

    def getServerCertificate(self) -> Certificate:
        """The certificate with which the server proved who it is."""
        raise NotImplementedError

    def getProtocolName(self) -> str:
        """The protocol's name, which is always `"TLS"`."""
        raise NotImplementedError

    def getProtocolVersion(self) -> str:
        """The version as the protocol encodes it: `"3.3"` for TLS 1.2, and `"3.4"` for TLS 1.3."""
        raise NotImplementedError

    def getCipherSuite(self) -> str:
        """OpenSSL's name for the cipher suite, such as `"TLS_AES_256_GCM_SHA384"`."""
        raise NotImplementedError


@interface
class StreamConnectionNotifier(Connection):
    """A server, which waits for clients to connect."""

    def acceptAndOpen(self) -> StreamConnection:
        """Wait for the next client, and return a `SocketConnection` to it.

        Raises:
            InterruptedIOException: If another thread closes the server, or the wait times out.
            IOException: If the server is closed, or accepting fails.
        """
        raise NotImplementedError
