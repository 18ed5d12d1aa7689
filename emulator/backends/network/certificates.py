"""The fields of an X.509 certificate that MIDP shows.

The `ssl` module gives no signature algorithm, and nothing at all for a certificate it refused.
OpenSSL has parsed every certificate that gets here.
"""

import ssl
from datetime import UTC, datetime
from typing import Any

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
_STRING_TAGS = {12: "utf-8", 19: "ascii", 20: "latin-1", 22: "ascii", 30: "utf-16-be"}
_VERSION_TAG, _UTC_TIME_TAG = 0xA0, 23

# OpenSSL's X509_V_ERR codes.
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
    return _REASONS.get(error.verify_code, CertificateException.VERIFICATION_FAILED)


def describe(der: bytes) -> dict[str, Any]:
    signed = _elements(_elements(_elements(der)[0][1])[0][1])
    version = signed.pop(0)[1][-1] if signed[0][0] == _VERSION_TAG else 0
    serial, algorithm, issuer, validity, subject = (value for _, value in signed[:5])
    identifier = _hex(_elements(algorithm)[0][1])
    start, end = _elements(validity)
    return {
        "subject": _name(subject),
        "issuer": _name(issuer),
        "version": version,
        "serial": _hex(serial.lstrip(b"\0") or b"\0"),
        "algorithm": _ALGORITHMS.get(identifier, identifier),
        "not_before": _millis(*start),
        "not_after": _millis(*end),
    }


def _elements(der: bytes) -> list[tuple[int, bytes]]:
    """The tag and contents of each DER value in a row."""
    found, at = [], 0
    while at < len(der):
        tag, length = der[at : at + 2]
        at += 2
        if length & 0x80:
            size = length & 0x7F
            length, at = int.from_bytes(der[at : at + size]), at + size
        found.append((tag, der[at : at + length]))
        at += length
    return found


def _hex(data: bytes) -> str:
    return data.hex(":").upper()


def _name(der: bytes) -> str:
    parts = []
    for _, group in _elements(der):
        for _, attribute in _elements(group):
            (_, identifier), (tag, value) = _elements(attribute)
            text = value.decode(_STRING_TAGS[tag], "replace") if tag in _STRING_TAGS else None
            label = _LABELS.get(_hex(identifier), _hex(identifier))
            parts.append(f"{label}={_hex(value) if text is None else text}")
    return ";".join(parts)


def _millis(tag: int, value: bytes) -> int:
    if tag == _UTC_TIME_TAG:
        value = (b"19" if value >= b"50" else b"20") + value
    moment = datetime.strptime(value.decode(), "%Y%m%d%H%M%SZ").replace(tzinfo=UTC)
    return max(0, int(moment.timestamp()) * 1000)
