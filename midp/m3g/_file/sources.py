"""Finds and fetches the files that `Loader` is given by name: resources and URLs."""

import posixpath
import re
from urllib.parse import urljoin

from midp.base.errors import IllegalArgumentException, IOException, quoted
from midp.io.connections.connector import Connector
from midp.io.connections.http_interfaces import HttpConnection
from midp.io.connections.interfaces import InputConnection
from midp.m3g._file.limits import MAX_BYTES
from midp.runtime import phone

_URL = re.compile("[A-Za-z][A-Za-z0-9+.-]*:")


def resolve(reference: str, base: str | None) -> str:
    """The full name of what the file named `base` refers to. A byte array has no name."""
    if _URL.match(reference):
        return reference
    if base is None:
        raise IOException(f"a byte array can refer only to whole URLs, not to {quoted(reference)}")
    if not _URL.match(base):
        return posixpath.normpath(posixpath.join(posixpath.dirname(base), reference))
    try:
        return urljoin(base, reference)
    except ValueError:
        raise IOException(f"{quoted(reference)} is not a valid URL") from None


def fetch(name: str) -> bytes:
    """The bytes of a resource, or of a URL through the phone's own connections."""
    if _URL.match(name):
        try:
            return _download(name)
        except IllegalArgumentException as error:
            raise IOException(error.getMessage()) from None
    data = phone.current().find_resource(name, None)
    if data is None:
        raise IOException(f"there is no resource named {quoted(name)}")
    return data


def _download(url: str) -> bytes:
    with Connector.open(url, Connector.READ) as connection:
        if not isinstance(connection, InputConnection):
            raise IOException(f"{quoted(url)} is not something that can be read")
        if isinstance(connection, HttpConnection):
            status = connection.getResponseCode()
            if status != HttpConnection.HTTP_OK:
                raise IOException(f"the server of {quoted(url)} answered with status {status}")
        data, buffer = bytearray(), bytearray(1 << 16)
        with connection.openInputStream() as stream:
            while (count := stream.read(buffer)) > 0:
                data += buffer[:count]
                if len(data) > MAX_BYTES:
                    raise IOException(f"{quoted(url)} is over the limit of {MAX_BYTES:,} bytes")
        return bytes(data)
