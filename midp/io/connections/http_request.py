"""The sending half of an HTTP exchange."""

import re

from midp.base.errors import IllegalArgumentException, IOException, not_null
from midp.io.connections.host_socket import HostSocket, checked
from midp.io.connections.streams import LineOutput, Outbox
from midp.io.connections.url import Url
from midp.runtime.network import Reply, Request

MAX_UNSENT = 4 * 1024 * 1024

FLUSH_DELAY_US = 50_000
"""Many servers refuse a chunked body. A flush just before the end of one need not cause it."""

_NAME = re.compile(r"[A-Za-z0-9!#$%&'*+.^_`|~-]+")
_NOT_IN_VALUE = re.compile("[^\t -~\x80-\xff]")


class HttpRequest:
    def __init__(self, line: HostSocket, url: Url) -> None:
        self.url = url
        self.port = (443 if url.scheme == "https" else 80) if url.port is None else url.port
        self.method = "GET"
        self.headers: dict[str, tuple[str, str]] = {}
        """By name in lower case."""
        self.outbox = Outbox(line, self._submit)
        self.started = self.finished = False
        self._line = line
        self._first: Request | None = None
        self._head_sent = False

    def set_header(self, name: str, value: str | None) -> None:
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
        """Reach the server, sending nothing that the MIDlet has not flushed."""
        if self._first is None:
            held = bytearray()
            if not self.started:
                held, self.outbox.data = self.outbox.data, held
            self.outbox.send()
            self.outbox.data = held
        assert self._first is not None
        return checked(self._line.wait(self._first))

    def finish(self) -> None:
        """Send the rest of the request, and wait until it has gone."""
        self._line.check_thread()
        if not self.finished:
            self.started = self.finished = True
            self.outbox.send()
        self.outbox.wait()

    def _submit(self, data: bytes) -> Request:
        """Until the request has started, this only connects."""
        url, head = self.url, None
        if self.started and not self._head_sent:
            self._head_sent = True
            target = (url.path or "/") + ("" if url.query is None else f"?{url.query}")
            head = self.method, target, list(self.headers.values())
        address = url.host, self.port, url.scheme == "https"
        request = self._line.submit(
            "request", address=address, head=head, data=data, last=self.finished
        )
        self._first = self._first or request
        return request


class BodyOutput(LineOutput):
    def __init__(self, line: HostSocket, request: HttpRequest) -> None:
        super().__init__(line, request.outbox)
        self._request = request

    def flush(self) -> None:
        self._check_open()
        if not self._request.finished:
            self._request.started = True
            self._outbox.send_in(FLUSH_DELAY_US)

    def _add(self, data: bytes) -> None:
        if self._request.finished:
            raise IOException("the request has been sent: write the body before the response")
        self._outbox.data += data
        if len(self._outbox.data) >= MAX_UNSENT:
            self._request.started = True
            self._outbox.send()
            self._block_in(self._outbox.wait)

    def _finish(self) -> None:
        if not self._request.finished:
            self._block_in(self._request.finish)
