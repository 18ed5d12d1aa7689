"""`javax.microedition.pki`: the certificates of secure connections."""

from typing import Any, overload

from midp.base.errors import IOException
from midp.base.objects import interface

__all__ = ["Certificate", "CertificateException"]


@interface
class Certificate:
    """Names look like `C=SE;O=Maker;CN=host`, and serial numbers like `0C:56:FA`."""

    def getSubject(self) -> str:
        raise NotImplementedError

    def getIssuer(self) -> str:
        raise NotImplementedError

    def getType(self) -> str:
        raise NotImplementedError

    def getVersion(self) -> str:
        raise NotImplementedError

    def getSigAlgName(self) -> str:
        raise NotImplementedError

    def getNotBefore(self) -> int:
        raise NotImplementedError

    def getNotAfter(self) -> int:
        raise NotImplementedError

    def getSerialNumber(self) -> str | None:
        raise NotImplementedError


class CertificateException(IOException):
    BAD_EXTENSIONS = 1
    CERTIFICATE_CHAIN_TOO_LONG = 2
    EXPIRED = 3
    UNAUTHORIZED_INTERMEDIATE_CA = 4
    MISSING_SIGNATURE = 5
    NOT_YET_VALID = 6
    SITENAME_MISMATCH = 7
    UNRECOGNIZED_ISSUER = 8
    UNSUPPORTED_SIGALG = 9
    INAPPROPRIATE_KEY_USAGE = 10
    BROKEN_CHAIN = 11
    ROOT_CA_EXPIRED = 12
    UNSUPPORTED_PUBLIC_KEY_TYPE = 13
    VERIFICATION_FAILED = 14

    @overload
    def __init__(self, certificate: Certificate | None, status: int, /) -> None: ...
    @overload
    def __init__(
        self, message: str | None, certificate: Certificate | None, status: int, /
    ) -> None: ...
    def __init__(self, *args: Any) -> None:
        *message, certificate, status = args
        self.__certificate: Certificate | None = certificate
        self.__reason = int(status)
        reason = _REASONS.get(self.__reason, f"reason {self.__reason}")
        super().__init__(message[0] if message else f"the certificate was refused: {reason}")

    def getCertificate(self) -> Certificate | None:
        return self.__certificate

    def getReason(self) -> int:
        return self.__reason


_REASONS = {
    code: name.lower().replace("_", " ")
    for name, code in vars(CertificateException).items()
    if name.isupper()
}
