"""Parses an HTTP response, keeping its headers as the server sent them."""

import http.client
import re
from contextlib import suppress
from datetime import UTC
from email.utils import parsedate_to_datetime

from midp.runtime.network import Reply

MAX_HEAD_BYTES = 256 * 1024

_PADDING = " \t"
_STATUS_LINE = re.compile(r"HTTP/[0-9.]+[ \t]+([1-9][0-9][0-9])(?:[ \t](.*))?", re.DOTALL)
_SWITCHING_PROTOCOLS = 101


class HttpResponse(http.client.HTTPResponse):
    """A response that parses its own status line and headers, and leaves the body to `http.client`.

    `http.client` would parse the headers as e-mail. That trims bytes which are spaces only in
    Unicode, and drops every header after a malformed line.
    """

    _head_bytes = 0

    def read_head(self, method: str) -> Reply:
        """Read the status and headers, skipping interim responses, and return them as a reply."""
        while True:
            # Some servers put an empty line after an interim response, or before any.
            while not (line := self._line()):
                if line is None:
                    raise OSError("the server closed the connection without an answer")
            if not (match := _STATUS_LINE.fullmatch(line.lstrip(_PADDING))):
                return {"status": -1, "reason": "", "headers": [], "dates": {}, "end": True}
            status, headers = int(match[1]), self._headers()
            if status >= 200 or status == _SWITCHING_PROTOCOLS:
                break
        self._set_framing(headers, method == "HEAD" or status in (_SWITCHING_PROTOCOLS, 204, 304))
        return {
            "status": status,
            "reason": (match[2] or "").strip(_PADDING),
            "headers": headers,
            "dates": {value: date for _, value in headers if (date := _millis(value)) is not None},
            "end": self.length == 0,
        }

    def _line(self) -> str | None:
        """Read one line of the head, without its ending. None means that the server has closed."""
        line = self.fp.readline(MAX_HEAD_BYTES + 1)
        self._head_bytes += len(line)
        if self._head_bytes > MAX_HEAD_BYTES:
            raise OSError(f"a response's headers may be {MAX_HEAD_BYTES // 1024} KB at most")
        return line.decode("latin-1").rstrip("\r\n") if line else None

    def _headers(self) -> list[list[str]]:
        headers: list[list[str]] = []
        while line := self._line():
            name, colon, value = line.partition(":")
            if headers and line[0] in _PADDING:  # An indented line continues the last value.
                headers[-1][1] = f"{headers[-1][1]} {line.strip(_PADDING)}".strip(_PADDING)
            elif colon:
                headers.append([name.strip(_PADDING), value.strip(_PADDING)])
        return headers

    def _set_framing(self, headers: list[list[str]], bodiless: bool) -> None:
        """Tell `http.client` how to find the end of the body, by RFC 2616, section 4.4."""

        def listed(wanted: str) -> list[str]:
            values = ",".join(value for name, value in headers if name.lower() == wanted)
            return [each.strip(_PADDING) for each in values.lower().split(",")]

        self.chunked = not bodiless and listed("transfer-encoding")[-1] == "chunked"
        self.chunk_left = None
        length = listed("content-length")[0]
        known = not self.chunked and re.fullmatch("[0-9]{1,19}", length)
        self.length = 0 if bodiless else int(length) if known else None


def _millis(text: str) -> int | None:
    """A header's value in milliseconds since 1970, or None if it is not a date."""
    with suppress(ValueError, OverflowError):
        date = parsedate_to_datetime(text)
        return int(date.replace(tzinfo=date.tzinfo or UTC).timestamp()) * 1000
    return None
