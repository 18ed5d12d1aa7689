"""One HTTP request and its response, over a connected channel."""

import http.client
import string
from urllib.parse import quote

from emulator.backends.network.channel import Borrowed, Channel
from emulator.backends.network.http_response import HttpResponse
from midp.io.utf16 import whole
from midp.runtime.network import Reply

Head = tuple[str, str, list[tuple[str, str]]]
"""The method, the path with its query, and the headers."""


class HttpExchange:
    def __init__(self, channel: Channel, host: str, port: int, secure: bool) -> None:
        self._client = http.client.HTTPConnection(host, port)
        self._client.default_port = 443 if secure else 80
        # The client must not open a socket of its own, which could not be cancelled.
        self._client.sock = Borrowed(channel)
        self._client.auto_open = 0
        self._unsent: int | None = None
        """What is left of a body of known length. None is a chunked body."""
        self._method = "GET"
        self._response: HttpResponse | None = None

    def begin(self, head: Head, length: int | None) -> None:
        """Send the head. `length` is the body's, if all of it has been written."""
        method, target, headers = head
        given = {name.lower(): value.strip() for name, value in headers}
        if (
            given.get("transfer-encoding", "").lower() == "chunked"
            and "content-length" not in given
        ):
            length = None
        elif length is None and given.get("content-length", "").isdecimal():
            length = int(given["content-length"])
        self._method, self._unsent = method, length
        client = self._client
        # Escapes that the MIDlet made stay as they are.
        target = quote(whole(target), safe=string.punctuation, errors="replace")
        client.putrequest(method, target, skip_host="host" in given, skip_accept_encoding=True)
        for name, value in headers:
            if name.lower() not in ("content-length", "transfer-encoding"):
                client.putheader(name, value)
        if length is None:
            client.putheader("Transfer-Encoding", "chunked")
        elif length or method == "POST" or "content-length" in given:
            client.putheader("Content-Length", str(length))
        client.endheaders()

    def send(self, data: bytes, last: bool) -> None:
        if self._unsent is None:
            chunk = b"%x\r\n%b\r\n" % (len(data), data) if data else b""
            data = chunk + (b"0\r\n\r\n" if last else b"")
        else:
            self._unsent -= len(data)
            if self._unsent < 0 or (last and self._unsent):
                raise OSError("the body's length differs from its Content-Length header")
        self._client.send(data)

    def respond(self) -> Reply:
        self._response = HttpResponse(self._client.sock)
        return self._response.read_head(self._method)

    def read(self, most: int) -> tuple[bytes, bool]:
        """Some of the body, and whether that was the last of it."""
        response = self._response
        assert response is not None
        data = response.read1(most)
        if not data and response.length:
            raise OSError(f"the response ended {response.length} bytes early")
        return data, not data or response.length == 0
