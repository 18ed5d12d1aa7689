"""Builds and sends an HTTP request: its method, headers and body."""

import re

from midp.base.errors import IllegalArgumentException, IOException, not_null
from midp.io.connections.host_socket import HostSocket, checked
from midp.io.connections.streams import ConnectionOutput, SendBuffer
from midp.io.connections.url import Url
from midp.runtime.network import Reply, Request

MAX_UNSENT = 4 * 1024 * 1024
"""How many bytes of a body are buffered before it is sent in pieces."""

FLUSH_DELAY_US = 50_000
"""How long a `flush` waits before it sends a body that is not finished.

Such a body has to be chunked, which many servers refuse. Many MIDlets flush just before they close
the stream, and the delay lets their body go whole, with a `Content-Length`.
"""

_NAME = re.compile(r"[A-Za-z0-9!#$%&'*+.^_`|~-]+")
_NOT_IN_VALUE = re.compile("[^\t -~\x80-\xff]")


class HttpRequest:
    """A request, which is buffered for as long as possible so that its length can be declared.

    It is `started` once the method and headers are fixed, and `finished` once the body is complete.
    """

    def __init__(self, host_socket: HostSocket, url: Url) -> None:
        self.url = url
        self.port = (443 if url.scheme == "https" else 80) if url.port is None else url.port
        self.method = "GET"
        self.headers: dict[str, tuple[str, str]] = {}
        """Each header's name as given and its value, by its name in lower case."""
        self.send_buffer = SendBuffer(host_socket, self._submit)
        self.started = self.finished = False
        self._socket = host_socket
        self._first_request: Request | None = None
        self._head_sent = False

    def set_header(self, name: str, value: str | None) -> None:
        """Set a header, or remove it if `value` is None. Text that could add another is refused."""
        if not _NAME.fullmatch(not_null(name, "the header's name")):
            raise IllegalArgumentException(f"{name!r:.60} is not the name of an HTTP header")
        if value is None:
            self.headers.pop(name.lower(), None)
        elif bad := _NOT_IN_VALUE.search(str(value)):
            raise IllegalArgumentException(
                f"header {name} must be one line of Latin-1 text, without {bad[0]!r}"
            )
        else:
            self.headers[name.lower()] = name, str(value)

    def connect(self) -> Reply:
        """Connect to the server and return the reply. Nothing is sent that was not flushed."""
        if self._first_request is None:
            held = bytearray()
            if not self.started:
                held, self.send_buffer.data = self.send_buffer.data, held
            self.send_buffer.send()
            self.send_buffer.data = held
        assert self._first_request is not None
        return checked(self._socket.wait(self._first_request))

    def finish(self) -> None:
        """Send the rest of the request, and wait until it has gone."""
        self._socket.check_thread()
        if not self.finished:
            self.started = self.finished = True
            self.send_buffer.send()
        self.send_buffer.wait()

    def _submit(self, data: bytes) -> Request:
        """Submit part of the body, after the headers if they are due.

        Before the request has started, this only makes the host connect.
        """
        url, head = self.url, None
        if self.started and not self._head_sent:
            self._head_sent = True
            target = (url.path or "/") + ("" if url.query is None else f"?{url.query}")
            head = self.method, target, list(self.headers.values())
        address = url.host, self.port, url.scheme == "https"
        request = self._socket.submit(
            "request", address=address, head=head, data=data, last=self.finished
        )
        self._first_request = self._first_request or request
        return request


class BodyOutput(ConnectionOutput):
    """The output stream to which a MIDlet writes a request's body."""

    def __init__(self, host_socket: HostSocket, request: HttpRequest) -> None:
        super().__init__(host_socket, request.send_buffer)
        self._request = request

    def flush(self) -> None:
        self._check_open()
        if not self._request.finished:
            self._request.started = True
            self._send_buffer.send_in(FLUSH_DELAY_US)

    def _add(self, data: bytes) -> None:
        if self._request.finished:
            raise IOException("the request has been sent: write the body before the response")
        self._send_buffer.data += data
        if len(self._send_buffer.data) >= MAX_UNSENT:
            self._request.started = True
            self._send_buffer.send()
            self._block_in(self._send_buffer.wait)

    def _finish(self) -> None:
        if not self._request.finished:
            self._block_in(self._request.finish)
