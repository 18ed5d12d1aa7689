"""Parses and checks the URLs that `Connector` opens."""

import re
from dataclasses import dataclass

from midp.base.errors import IllegalArgumentException, quoted

URL_FIX = 'Give a whole URL, such as "http://host/path" or "socket://host:port"'
"""The advice for a URL that is not a string."""

_SCHEME = re.compile("([A-Za-z][A-Za-z0-9+.-]*):")
# `urlsplit` is not used, because it drops line breaks and cannot tell an empty query from none.
_REST = re.compile(
    r"//(?P<host>\[[0-9A-Fa-f:.]+\]|[\w.-]*)(?::(?P<port>[0-9]{0,5}))?"
    r"(?P<path>/[^?#]*)?(?:\?(?P<query>[^#]*))?(?:#(?P<ref>.*))?",
    re.DOTALL,
)


@dataclass(frozen=True)
class Url:
    """The parts of `scheme://host:port/path?query#ref`. `text` is the whole URL, as given."""

    text: str
    scheme: str
    host: str
    port: int | None
    path: str | None
    query: str | None
    ref: str | None


def scheme_of(text: str | None) -> str:
    """A URL's scheme, in lower case."""
    match = _SCHEME.match(text) if isinstance(text, str) else None
    if not match:
        raise IllegalArgumentException(f"{quoted(text)} must begin with a scheme, such as http:")
    return match[1].lower()


def parse(text: str) -> Url:
    """Split a URL into its parts. The host may be empty."""
    scheme = scheme_of(text)
    match = _REST.fullmatch(text, len(scheme) + 1)
    if not match or int(match["port"] or 0) > 0xFFFF:
        raise IllegalArgumentException(
            f"{text!r:.80} must have the form {scheme}://host:port, with a port up to 65535"
        )
    port = int(match["port"]) if match["port"] else None
    return Url(text, scheme, match["host"], port, *match.group("path", "query", "ref"))


def parse_endpoint(text: str) -> Url:
    """Parse a socket's or datagram's URL: a host and a port, or no host in order to listen."""
    url = parse(text)
    if (url.host and url.port is None) or url.path not in (None, "/") or url.query or url.ref:
        raise IllegalArgumentException(f"{text!r:.80} must have the form {url.scheme}://host:port")
    return url
