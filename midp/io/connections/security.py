"""Implements `Certificate` and `SecurityInfo` from the host's report of a TLS handshake."""

from midp.base.objects import Object
from midp.io.connections.interfaces import SecurityInfo
from midp.pki import Certificate
from midp.runtime.network import Reply


class X509Certificate(Object, Certificate):
    """A certificate, from the `certificate` fields of a network reply."""

    def __init__(self, fields: Reply) -> None:
        self._fields = fields

    def getSubject(self) -> str:
        return str(self._fields["subject"])

    def getIssuer(self) -> str:
        return str(self._fields["issuer"])

    def getType(self) -> str:
        return "X.509"

    def getVersion(self) -> str:
        return str(self._fields["version"])

    def getSigAlgName(self) -> str:
        return str(self._fields["algorithm"])

    def getNotBefore(self) -> int:
        return int(self._fields["not_before"])

    def getNotAfter(self) -> int:
        return int(self._fields["not_after"])

    def getSerialNumber(self) -> str:
        return str(self._fields["serial"])


class TlsInfo(Object, SecurityInfo):
    """The result of a handshake, from the `security` fields of a network reply."""

    def __init__(self, fields: Reply) -> None:
        self._fields = fields
        self._certificate = X509Certificate(fields["certificate"])

    def getServerCertificate(self) -> Certificate:
        return self._certificate

    def getProtocolName(self) -> str:
        return "TLS"

    def getProtocolVersion(self) -> str:
        return str(self._fields["version"])

    def getCipherSuite(self) -> str:
        return str(self._fields["cipher"])
