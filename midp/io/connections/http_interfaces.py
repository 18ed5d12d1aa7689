"""`HttpConnection` and `HttpsConnection`."""

from midp.base.objects import interface
from midp.io.connections.interfaces import ContentConnection, SecurityInfo


@interface
class HttpConnection(ContentConnection):
    """One request and its response. Asking for any part of the response sends the request."""

    HEAD = "HEAD"
    GET = "GET"
    POST = "POST"
    HTTP_OK = 200
    HTTP_CREATED = 201
    HTTP_ACCEPTED = 202
    HTTP_NOT_AUTHORITATIVE = 203
    HTTP_NO_CONTENT = 204
    HTTP_RESET = 205
    HTTP_PARTIAL = 206
    HTTP_MULT_CHOICE = 300
    HTTP_MOVED_PERM = 301
    HTTP_MOVED_TEMP = 302
    HTTP_SEE_OTHER = 303
    HTTP_NOT_MODIFIED = 304
    HTTP_USE_PROXY = 305
    HTTP_TEMP_REDIRECT = 307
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
    HTTP_INTERNAL_ERROR = 500
    HTTP_NOT_IMPLEMENTED = 501
    HTTP_BAD_GATEWAY = 502
    HTTP_UNAVAILABLE = 503
    HTTP_GATEWAY_TIMEOUT = 504
    HTTP_VERSION = 505

    def getURL(self) -> str:
        raise NotImplementedError

    def getProtocol(self) -> str:
        raise NotImplementedError

    def getHost(self) -> str:
        raise NotImplementedError

    def getPort(self) -> int:
        raise NotImplementedError

    def getFile(self) -> str | None:
        raise NotImplementedError

    def getQuery(self) -> str | None:
        raise NotImplementedError

    def getRef(self) -> str | None:
        raise NotImplementedError

    def getRequestMethod(self) -> str:
        raise NotImplementedError

    def setRequestMethod(self, method: str) -> None:
        raise NotImplementedError

    def getRequestProperty(self, key: str) -> str | None:
        raise NotImplementedError

    def setRequestProperty(self, key: str, value: str | None) -> None:
        raise NotImplementedError

    def getResponseCode(self) -> int:
        raise NotImplementedError

    def getResponseMessage(self) -> str | None:
        raise NotImplementedError

    def getHeaderField(self, name: str | int, /) -> str | None:
        raise NotImplementedError

    def getHeaderFieldKey(self, n: int) -> str | None:
        raise NotImplementedError

    def getHeaderFieldInt(self, name: str, default: int, /) -> int:
        raise NotImplementedError

    def getHeaderFieldDate(self, name: str, default: int, /) -> int:
        raise NotImplementedError

    def getDate(self) -> int:
        raise NotImplementedError

    def getExpiration(self) -> int:
        raise NotImplementedError

    def getLastModified(self) -> int:
        raise NotImplementedError


@interface
class HttpsConnection(HttpConnection):
    """HTTP over TLS."""

    def getSecurityInfo(self) -> SecurityInfo:
        raise NotImplementedError
