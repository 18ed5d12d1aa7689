"""Describes a server's X.509 certificate, and why it was refused, in MIDP's terms.

The certificate is parsed here because the `ssl` module gives no signature algorithm, and nothing at
all for a certificate that it refused. MIDP writes a binary value, such as an object identifier that
it has no label for, as its bytes in hex: `55:04:0C`. The tables below use that form too.
"""

import ssl
from typing import Any

from asn1crypto import core, parser, x509

from midp.pki import CertificateException

_LABELS = {
    "55:04:03": "CN",
    "55:04:04": "SN",
    "55:04:06": "C",
    "55:04:07": "L",
    "55:04:08": "ST",
    "55:04:09": "STREET",
    "55:04:0A": "O",
    "55:04:0B": "OU",
    "2A:86:48:86:F7:0D:01:09:01": "EmailAddress",
}
_ALGORITHMS = {
    "2A:86:48:86:F7:0D:01:01:02": "md2WithRSAEncryption",
    "2A:86:48:86:F7:0D:01:01:04": "md5WithRSAEncryption",
    "2A:86:48:86:F7:0D:01:01:05": "sha1WithRSAEncryption",
    "2A:86:48:86:F7:0D:01:01:0B": "sha256WithRSAEncryption",
    "2A:86:48:86:F7:0D:01:01:0C": "sha384WithRSAEncryption",
    "2A:86:48:86:F7:0D:01:01:0D": "sha512WithRSAEncryption",
    "2A:86:48:CE:3D:04:03:02": "ecdsa-with-SHA256",
    "2A:86:48:CE:3D:04:03:03": "ecdsa-with-SHA384",
    "2A:86:48:CE:3D:04:03:04": "ecdsa-with-SHA512",
}
_ENCODINGS = {
    core.UTF8String.tag: "utf-8",
    core.PrintableString.tag: "ascii",
    core.TeletexString.tag: "latin-1",
    core.IA5String.tag: "ascii",
    core.BMPString.tag: "utf-16-be",
}

# The keys are OpenSSL's X509_V_ERR codes.
_REASONS = {
    **dict.fromkeys([2, 18, 19, 20, 21], CertificateException.UNRECOGNIZED_ISSUER),
    9: CertificateException.NOT_YET_VALID,
    10: CertificateException.EXPIRED,
    **dict.fromkeys([22, 25], CertificateException.CERTIFICATE_CHAIN_TOO_LONG),
    **dict.fromkeys([26, 32], CertificateException.INAPPROPRIATE_KEY_USAGE),
    34: CertificateException.BAD_EXTENSIONS,
    **dict.fromkeys([62, 64], CertificateException.SITENAME_MISMATCH),
}


def reason(error: ssl.SSLCertVerificationError) -> int:
    """The `CertificateException` constant for a failed verification."""
    return _REASONS.get(error.verify_code, CertificateException.VERIFICATION_FAILED)


def describe(der: bytes) -> dict[str, Any]:
    """The fields of a DER-encoded certificate, as a network reply holds them."""
    signed = x509.Certificate.load(der)["tbs_certificate"]
    algorithm = _hex(signed["signature"]["algorithm"].contents)
    return {
        "subject": _name(signed["subject"]),
        "issuer": _name(signed["issuer"]),
        "version": int(signed["version"]),
        "serial": _hex(signed["serial_number"].contents.lstrip(b"\0") or b"\0"),
        "algorithm": _ALGORITHMS.get(algorithm, algorithm),
        "not_before": _millis(signed["validity"]["not_before"]),
        "not_after": _millis(signed["validity"]["not_after"]),
    }


def _hex(data: bytes) -> str:
    return data.hex(":").upper()


def _name(name: x509.Name) -> str:
    """A distinguished name as MIDP prints it, such as `C=SE;O=Maker;CN=host`."""
    return ";".join(_attribute(each) for group in name.chosen for each in group)


def _attribute(attribute: x509.NameTypeAndValue) -> str:
    """One part of a distinguished name, such as `CN=host`."""
    identifier = _hex(attribute["type"].contents)
    # `attribute["value"]` would refuse a type of string that the standard does not allow here.
    # OpenSSL accepts such certificates, so the value is read by its tag alone.
    _, _, tag, _, value, _ = parser.parse(attribute.contents[parser.peek(attribute.contents) :])
    text = value.decode(_ENCODINGS[tag], "replace") if tag in _ENCODINGS else _hex(value)
    return f"{_LABELS.get(identifier, identifier)}={text}"


def _millis(time: x509.Time) -> int:
    """Milliseconds since 1970. MIDP has no negative times, so an earlier one gives 0."""
    return max(0, int(time.native.timestamp()) * 1000)
