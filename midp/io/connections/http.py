"""Implements `http://` and `https://` connections. `http_request` does the sending."""

import re

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments, wrong_type
from midp.base.errors import IOException, quoted
from midp.io.connections.base import BaseStreamConnection
from midp.io.connections.host_socket import READ, WRITE, HostSocket, checked
from midp.io.connections.http_interfaces import HttpConnection, HttpsConnection
from midp.io.connections.http_request import BodyOutput, HttpRequest
from midp.io.connections.interfaces import SecurityInfo
from midp.io.connections.security import TlsInfo
from midp.io.connections.streams import ConnectionInput
from midp.io.connections.url import Url
from midp.io.input_streams import InputStream
from midp.io.output_streams import OutputStream
from midp.runtime.network import Reply, Request

_INTEGER = re.compile("-?[0-9]{1,19}")


class Http(BaseStreamConnection, HttpConnection):
    """One HTTP request and its response."""

    def __init__(self, host_socket: HostSocket, url: Url) -> None:
        super().__init__(host_socket)
        self._url = url
        self._request = HttpRequest(host_socket, url)
        self._response_request: Request | None = None

    def getURL(self) -> str:
        return self._url.text

    def getProtocol(self) -> str:
        return self._url.scheme

    def getHost(self) -> str:
        return self._url.host

    def getPort(self) -> int:
        return self._request.port

    def getFile(self) -> str | None:
        return self._url.path

    def getQuery(self) -> str | None:
        return self._url.query or None

    def getRef(self) -> str | None:
        return self._url.ref or None

    def getRequestMethod(self) -> str:
        return self._request.method

    def setRequestMethod(self, method: str) -> None:
        if self._in_setup():
            if method not in (self.GET, self.POST, self.HEAD):
                if method is not None and not isinstance(method, str):
                    call = "HttpConnection.setRequestMethod(method)"
                    fix = "Use HttpConnection.GET, POST or HEAD"
                    raise wrong_type(call, "method", method, str, fix)
                raise IOException(f"the method must be GET, POST or HEAD, not {quoted(method)}")
            self._request.method = method

    def getRequestProperty(self, key: str) -> str | None:
        try:
            header = self._request.headers.get((key or "").lower())
            return header[1] if header else None
        except ARGUMENT_ERRORS:
            raise_for_arguments(HttpConnection.getRequestProperty, key)

    def setRequestProperty(self, key: str, value: str | None) -> None:
        try:
            if self._in_setup():
                self._request.set_header(key, value)
        except ARGUMENT_ERRORS:
            raise_for_arguments(HttpConnection.setRequestProperty, key, value)

    def openOutputStream(self) -> OutputStream:
        self._in_setup()
        self._claim(WRITE)
        return BodyOutput(self._socket, self._request)

    def openInputStream(self) -> InputStream:
        self._socket.check_mode(READ)
        response = self._response()
        self._claim(READ)
        return ConnectionInput(self._socket, response["end"])

    def getResponseCode(self) -> int:
        return int(self._response()["status"])

    def getResponseMessage(self) -> str | None:
        return self._response()["reason"] or None

    def getHeaderField(self, name: str | int, /) -> str | None:
        try:
            if isinstance(name, int | float):
                return self._header_at(name, 1)
            wanted = (name or "").lower()
            return next((value for key, value in self._headers() if key.lower() == wanted), None)
        except ARGUMENT_ERRORS:
            raise_for_arguments(HttpConnection.getHeaderField, name)

    def getHeaderFieldKey(self, n: int) -> str | None:
        try:
            return self._header_at(n, 0)
        except ARGUMENT_ERRORS:
            raise_for_arguments(
                HttpConnection.getHeaderFieldKey,
                n,
                n="To find a header by its name, call getHeaderField",
            )

    def getHeaderFieldInt(self, name: str, default: int, /) -> int:
        try:
            number = self._number(name, default)
            return number if -(2**31) <= number < 2**31 else default
        except ARGUMENT_ERRORS:
            raise_for_arguments(HttpConnection.getHeaderFieldInt, name, default)

    def getHeaderFieldDate(self, name: str, default: int, /) -> int:
        try:
            return int(self._response()["dates"].get(self.getHeaderField(name), default))
        except ARGUMENT_ERRORS:
            raise_for_arguments(HttpConnection.getHeaderFieldDate, name, default)

    def getDate(self) -> int:
        return self.getHeaderFieldDate("Date", 0)

    def getExpiration(self) -> int:
        return self.getHeaderFieldDate("Expires", 0)

    def getLastModified(self) -> int:
        return self.getHeaderFieldDate("Last-Modified", 0)

    def getType(self) -> str | None:
        return self._header_or_none("Content-Type")

    def getEncoding(self) -> str | None:
        return self._header_or_none("Content-Encoding")

    def getLength(self) -> int:
        if self._header_or_none("Content-Length") is None:
            return -1
        length = self._number("Content-Length", -1)
        return length if 0 <= length < 2**63 else -1

    def _in_setup(self) -> bool:
        """Whether to apply a change to the request. Raises once sending has begun.

        While the output stream is open but nothing is sent, MIDP ignores a change silently.
        """
        self._check_open()
        if self._request.started:
            raise IOException("the request has been sent, and can no longer change")
        return not self._opened & WRITE

    def _response(self) -> Reply:
        """The response's status and headers. The first call finishes the request and waits."""
        self._check_open()
        self._request.finish()
        self._check_open()
        self._response_request = self._response_request or self._socket.submit("response")
        return checked(self._socket.wait(self._response_request))

    def _headers(self) -> list[tuple[str, str]]:
        headers: list[tuple[str, str]] = self._response()["headers"]
        return headers

    def _header_at(self, index: float, part: int) -> str | None:
        """The name (`part` 0) or value (`part` 1) of the header at `index`."""
        headers = self._headers()
        return headers[int(index)][part] if 0 <= int(index) < len(headers) else None

    def _number(self, name: str, default: int) -> int:
        value = self.getHeaderField(name) or ""
        return int(value) if _INTEGER.fullmatch(value) else int(default)

    def _header_or_none(self, name: str) -> str | None:
        # ContentConnection's methods declare no exception, so a failure shows at the next read.
        try:
            return self.getHeaderField(name)
        except IOException:
            return None


class Https(Http, HttpsConnection):
    """An HTTP connection that uses TLS."""

    def getSecurityInfo(self) -> SecurityInfo:
        self._check_open()
        self._socket.check_thread()
        return TlsInfo(self._request.connect()["security"])
