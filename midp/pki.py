"""`javax.microedition.pki`: the certificates of secure connections."""

from typing import Any, overload

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments
from midp.base.errors import IOException
from midp.base.objects import interface

__all__ = ["Certificate", "CertificateException"]


@interface
class Certificate:
    """A server's X.509 certificate, from `SecurityInfo` or a `CertificateException`."""

    def getSubject(self) -> str:
        """The name of the certificate's owner, in the form `C=SE;O=Maker;CN=host`."""
        raise NotImplementedError

    def getIssuer(self) -> str:
        """The name of the authority that signed it, in the same form as `getSubject`."""
        raise NotImplementedError

    def getType(self) -> str:
        """The kind of certificate, which is always `"X.509"`."""
        raise NotImplementedError

    def getVersion(self) -> str:
        """The format's version as it is stored, counted from 0: `"2"` for X.509 version 3."""
        raise NotImplementedError

    def getSigAlgName(self) -> str:
        """The signature's algorithm, such as `"sha256WithRSAEncryption"`.

        One that is neither RSA nor ECDSA with a usual hash is given as its identifier's bytes in
        hex.
        """
        raise NotImplementedError

    def getNotBefore(self) -> int:
        """When the certificate becomes valid, in milliseconds since 1970."""
        raise NotImplementedError

    def getNotAfter(self) -> int:
        """When the certificate expires, in milliseconds since 1970."""
        raise NotImplementedError

    def getSerialNumber(self) -> str | None:
        """The serial number as bytes in hex, such as `"0C:56:FA"`."""
        raise NotImplementedError


class CertificateException(IOException):
    """Raised when a secure connection refuses the server's certificate.

    - `CertificateException(certificate, status)` makes its message from `status`, which is one of
      the constants.
    - `CertificateException(message, certificate, status)` has the given message.
    """

    BAD_EXTENSIONS = 1
    """The certificate depends on an extension that is not understood."""
    CERTIFICATE_CHAIN_TOO_LONG = 2
    """There are more authorities between the server and the root than are allowed."""
    EXPIRED = 3
    """The computer's date is after `getNotAfter()`."""
    NOT_YET_VALID = 6
    """The computer's date is before `getNotBefore()`."""
    SITENAME_MISMATCH = 7
    """The certificate is for another host than the URL's."""
    UNRECOGNIZED_ISSUER = 8
    """The computer does not trust the signer, as with a self-signed certificate."""
    INAPPROPRIATE_KEY_USAGE = 10
    """The certificate's key was issued for another purpose."""
    VERIFICATION_FAILED = 14
    """The signature is wrong, or there is a fault that has no reason above."""

    UNAUTHORIZED_INTERMEDIATE_CA = 4
    MISSING_SIGNATURE = 5
    UNSUPPORTED_SIGALG = 9
    BROKEN_CHAIN = 11
    ROOT_CA_EXPIRED = 12
    UNSUPPORTED_PUBLIC_KEY_TYPE = 13
    """Finer reasons that a real phone may give. The emulator never does."""

    @overload
    def __init__(self, certificate: Certificate | None, status: int, /) -> None: ...
    @overload
    def __init__(
        self, message: str | None, certificate: Certificate | None, status: int, /
    ) -> None: ...
    def __init__(self, *args: Any) -> None:
        try:
            *message, certificate, status = args
            self.__certificate: Certificate | None = certificate
            self.__reason = int(status)
        except ARGUMENT_ERRORS:
            raise_for_arguments(CertificateException.__init__, *args)
        reason = _REASONS.get(self.__reason, f"reason {self.__reason}")
        super().__init__(message[0] if message else f"the certificate was refused: {reason}")

    def getCertificate(self) -> Certificate | None:
        """The certificate that was refused, or `None` if it could not be fetched."""
        return self.__certificate

    def getReason(self) -> int:
        """Why the certificate was refused, as one of this class's constants."""
        return self.__reason


_REASONS = {
    code: name.lower().replace("_", " ")
    for name, code in vars(CertificateException).items()
    if name.isupper()
}
