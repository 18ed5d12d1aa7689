"""The interfaces of HTTP connections, which `http` implements."""

from midp.base.objects import interface
from midp.io.connections.interfaces import ContentConnection, SecurityInfo


@interface
class HttpConnection(ContentConnection):
    """One HTTP request and its response, from `Connector.open("http://host/path")`.

    Set the method and the headers first, and then write any body to the output stream. Closing that
    stream sends the request, and so does asking for any part of the response, which waits for it.

    The methods that read the response raise `IOException` if the request fails or the connection is
    closed, and `ConnectionNotFoundException` if the server cannot be reached. Redirects, cookies
    and compression are left to the MIDlet.
    """

    HEAD = "HEAD"
    GET = "GET"
    POST = "POST"
    """The methods that `setRequestMethod` takes."""
    HTTP_OK = 200
    HTTP_CREATED = 201
    HTTP_ACCEPTED = 202
    HTTP_NOT_AUTHORITATIVE = 203
    HTTP_NO_CONTENT = 204
    HTTP_RESET = 205
    HTTP_PARTIAL = 206
    """The response codes for success."""
    HTTP_MULT_CHOICE = 300
    HTTP_MOVED_PERM = 301
    HTTP_MOVED_TEMP = 302
    HTTP_SEE_OTHER = 303
    HTTP_NOT_MODIFIED = 304
    HTTP_USE_PROXY = 305
    HTTP_TEMP_REDIRECT = 307
    """The response codes for a redirect, or for a cached copy that is still good."""
    HTTP_BAD_REQUEST = 400
    HTTP_UNAUTHORIZED = 401
    HTTP_PAYMENT_REQUIRED = 402
    HTTP_FORBIDDEN = 403
    HTTP_NOT_FOUND = 404
    HTTP_BAD_METHOD = 405
    HTTP_NOT_ACCEPTABLE = 406
    HTTP_PROXY_AUTH = 407
    HTTP_CLIENT_TIMEOUT = 408
    HTTP_CONFLICT = 409
    HTTP_GONE = 410
    HTTP_LENGTH_REQUIRED = 411
    HTTP_PRECON_FAILED = 412
    HTTP_ENTITY_TOO_LARGE = 413
    HTTP_REQ_TOO_LONG = 414
    HTTP_UNSUPPORTED_TYPE = 415
    HTTP_UNSUPPORTED_RANGE = 416
    HTTP_EXPECT_FAILED = 417
    """The response codes for a request that the server will not accept."""
    HTTP_INTERNAL_ERROR = 500
    HTTP_NOT_IMPLEMENTED = 501
    HTTP_BAD_GATEWAY = 502
    HTTP_UNAVAILABLE = 503
    HTTP_GATEWAY_TIMEOUT = 504
    HTTP_VERSION = 505
    """The response codes for a failure in the server or a gateway."""

    def getURL(self) -> str:
        """The URL, as it was given to `Connector.open`."""
        raise NotImplementedError

    def getProtocol(self) -> str:
        """The URL's scheme: `"http"` or `"https"`."""
        raise NotImplementedError

    def getHost(self) -> str:
        """The URL's host name or IP address."""
        raise NotImplementedError

    def getPort(self) -> int:
        """The URL's port, or if it has none, 80 for HTTP and 443 for HTTPS."""
        raise NotImplementedError

    def getFile(self) -> str | None:
        """The URL's path, from its first `/` and without the query, or `None` if it has none."""
        raise NotImplementedError

    def getQuery(self) -> str | None:
        """The URL's query, which follows the `?`, or `None` if it has none."""
        raise NotImplementedError

    def getRef(self) -> str | None:
        """The URL's fragment, which follows the `#`, or `None` if it has none."""
        raise NotImplementedError

    def getRequestMethod(self) -> str:
        """The request's method, which is `GET` unless it has been set."""
        raise NotImplementedError

    def setRequestMethod(self, method: str) -> None:
        """Set the request's `method` to `GET`, `POST` or `HEAD`.

        This is ignored once the output stream has been opened.

        Raises:
            IOException: If it is another method, the request has been sent, or the connection is
                closed.
        """
        raise NotImplementedError

    def getRequestProperty(self, key: str) -> str | None:
        """The value of the request's header named `key`, in any case, or `None` if it is unset."""
        raise NotImplementedError

    def setRequestProperty(self, key: str, value: str | None) -> None:
        """Set the request's header named `key` to `value`, or remove it if that is `None`.

        It replaces an earlier value. This is ignored once the output stream has been opened.

        Raises:
            IllegalArgumentException: If `key` is not a valid name, or `value` is not one line of
                Latin-1 text.
            IOException: If the request has been sent, or the connection is closed.
            NullPointerException: If `key` is `None`.
        """
        raise NotImplementedError

    def getResponseCode(self) -> int:
        """The response's status code, such as `HTTP_OK`, or -1 if the answer is not HTTP."""
        raise NotImplementedError

    def getResponseMessage(self) -> str | None:
        """The text after the status code, such as `"Not Found"`, or `None` if there is none."""
        raise NotImplementedError

    def getHeaderField(self, name: str | int, /) -> str | None:
        """The value of one of the response's headers, or `None` if there is no such header.

        `name` is the header's name, in any case, or its index, counted from 0. A name that occurs
        more than once gives its first value; use indexes for the others.
        """
        raise NotImplementedError

    def getHeaderFieldKey(self, n: int) -> str | None:
        """The name of the response's header at index `n`, from 0, or `None` past the end."""
        raise NotImplementedError

    def getHeaderFieldInt(self, name: str, default: int, /) -> int:
        """The response's header `name` as a 32-bit int, or `default` if it is absent or not one."""
        raise NotImplementedError

    def getHeaderFieldDate(self, name: str, default: int, /) -> int:
        """The date in the response's header `name`, in milliseconds since 1970.

        It gives `default` if the header is absent or is not a date.
        """
        raise NotImplementedError

    def getDate(self) -> int:
        """The response's `Date`, in milliseconds since 1970, or 0 if it is unknown."""
        raise NotImplementedError

    def getExpiration(self) -> int:
        """The response's `Expires` date, in milliseconds since 1970, or 0 if it is unknown."""
        raise NotImplementedError

    def getLastModified(self) -> int:
        """The response's `Last-Modified`, in milliseconds since 1970, or 0 if it is unknown."""
        raise NotImplementedError


@interface
class HttpsConnection(HttpConnection):
    """An HTTP connection that uses TLS, from `Connector.open("https://host/path")`.

    The server's certificate is checked against the computer's authorities. If it is refused, the
    call that connects raises `CertificateException`.
    """

    def getSecurityInfo(self) -> SecurityInfo:
        """The server's certificate, and the protocol and cipher in use.

        This connects if need be, but does not send the request. A MIDlet can therefore inspect the
        certificate before anything secret has gone.

        Raises:
            CertificateException: If the server's certificate is not trusted.
            IOException: If the server cannot be reached, or the connection is closed.
        """
        raise NotImplementedError
