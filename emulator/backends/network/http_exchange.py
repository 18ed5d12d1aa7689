"""Writes one HTTP request to a connected channel, and reads its response."""

import http.client
import string
from urllib.parse import quote

from emulator.backends.network.channel import Channel, SocketAdapter
from emulator.backends.network.http_response import HttpResponse
from midp.io.utf16 import join_surrogates
from midp.runtime.network import Reply

Head = tuple[str, str, list[tuple[str, str]]]
"""A request's method, its path with the query, and its headers."""


class HttpExchange:
    """One request and its response. Call `begin`, `send`, `respond` and `read`, in that order."""

    def __init__(self, channel: Channel, host: str, port: int, secure: bool) -> None:
        self._client = http.client.HTTPConnection(host, port)
        self._client.default_port = 443 if secure else 80
        # The client must not open a socket of its own, which could not be cancelled.
        self._client.sock = SocketAdapter(channel)
        self._client.auto_open = 0
        self._unsent: int | None = None
        """How many bytes of the body are still to be sent, or None if it is chunked."""
        self._method = "GET"
        self._response: HttpResponse | None = None

    def begin(self, head: Head, length: int | None) -> None:
        """Send the request line and headers. `length` is the body's, or None if not yet known."""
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
        # `%` counts as safe, so that the MIDlet's own percent-escapes are not encoded twice.
        target = quote(join_surrogates(target), safe=string.punctuation, errors="replace")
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
        """Send part of the body. `last` says that it is the final part."""
        if self._unsent is None:
            chunk = b"%x\r\n%b\r\n" % (len(data), data) if data else b""
            data = chunk + (b"0\r\n\r\n" if last else b"")
        else:
            self._unsent -= len(data)
            if self._unsent < 0 or (last and self._unsent):
                raise OSError("the body's length differs from its Content-Length header")
        self._client.send(data)

    def respond(self) -> Reply:
        """Wait for the response, and return its status and headers."""
        self._response = HttpResponse(self._client.sock)
        return self._response.read_head(self._method)

    def read(self, most: int) -> tuple[bytes, bool]:
        """Read up to `most` bytes of the body. Return them, and whether the body has ended."""
        response = self._response
        assert response is not None
        data = response.read1(most)
        if not data and response.length:
            raise OSError(f"the response ended {response.length} bytes early")
        return data, not data or response.length == 0
