"""TLS against certificates that the `openssl` program makes for each run."""

import shutil
import socket
import ssl
import subprocess
import sys

import pytest

from emulator.backends.network import certificates
from midp.io import Connector, HttpsConnection, SecureConnection
from midp.pki import CertificateException
from tests.midp.io.connections.loopback import LOOPBACK, answering, echo, read_all

NAME = "C=SE;O=Spår, AB;CN=test;55:04:0C=boss"


@pytest.fixture(scope="module")
def pem(tmp_path_factory):
    if not shutil.which("openssl"):
        pytest.skip("needs the openssl program")
    folder = tmp_path_factory.mktemp("tls")
    options = (
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -sha256 -days 36500 -utf8"
        " -set_serial 0x8C56FA -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem"
    )
    subject = "/C=SE/O=Spår, AB/CN=test/title=boss"
    command = ["openssl", *options.split(), "-subj", subject]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return folder / "cert.pem"


@pytest.fixture
def tls(pem, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(pem))
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(pem, pem.with_name("key.pem"))
    return context


def test_https_shows_its_certificate_before_it_sends_the_request(online, serve, tls, pem):
    server = serve(answering(b"HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\nhi"), tls)

    def body():
        https = Connector.open(f"https://{server.address}/")
        assert isinstance(https, HttpsConnection)
        out = https.openOutputStream()
        out.write(b"sec")
        info = https.getSecurityInfo()
        out.write(b"ret")
        return info, read_all(https.openInputStream()), https.getSecurityInfo()

    info, text, later = online.run(body)
    online.until(lambda: server.results)
    assert (text, server.results[0][-13:]) == (b"hi", b": 6\r\n\r\nsecret")
    assert (info.getProtocolName(), later.getProtocolVersion()) == ("TLS", "3.4")
    certificate = info.getServerCertificate()
    assert (certificate.getSubject(), certificate.getIssuer()) == (NAME, NAME)
    assert (certificate.getType(), certificate.getVersion()) == ("X.509", "2")
    assert certificate.getSerialNumber() == "8C:56:FA"
    assert certificate.getSigAlgName() == "ecdsa-with-SHA256"
    command = ["openssl", "x509", "-noout", "-dates", "-in", pem]
    dates = subprocess.check_output(command, text=True).splitlines()
    assert [certificate.getNotBefore(), certificate.getNotAfter()] == [
        ssl.cert_time_to_seconds(line.partition("=")[2]) * 1000 for line in dates
    ]


def test_a_secure_socket_is_read_and_written_at_once(online, serve, tls):
    tls.maximum_version = ssl.TLSVersion.TLSv1_2
    server = serve(lambda peer: (peer.cipher()[0], echo(peer)), tls)
    link = online.run(lambda: Connector.open(f"ssl://{server.address}"))
    assert isinstance(link, SecureConnection)
    data, heard = bytes(range(256)) * 1000, bytearray(256_000)
    info, out, stream = link.getSecurityInfo(), link.openOutputStream(), link.openDataInputStream()
    online.start(lambda: out.write(data) or out.close())
    online.run(lambda: stream.readFully(heard) or stream.close() or link.close())
    online.until(lambda: server.results)
    assert (heard, info.getProtocolVersion()) == (data, "3.3")
    assert server.results == [(info.getCipherSuite(), data)]


@pytest.mark.parametrize("reason", ["UNRECOGNIZED_ISSUER", "SITENAME_MISMATCH"])
def test_a_bad_certificate_is_refused_and_nothing_is_sent(online, serve, tls, monkeypatch, reason):
    server = serve(echo, tls)
    host = LOOPBACK if reason == "UNRECOGNIZED_ISSUER" else "other.invalid"
    addresses = socket.getaddrinfo(LOOPBACK, server.port, type=socket.SOCK_STREAM)
    monkeypatch.setattr(socket, "getaddrinfo", lambda *args, **options: addresses)
    if reason == "UNRECOGNIZED_ISSUER":
        monkeypatch.delenv("SSL_CERT_FILE")

    def body():
        with pytest.raises(CertificateException) as caught:
            Connector.openInputStream(f"https://{host}:{server.port}/secret")
        return caught.value

    error = online.run(body)
    assert error.getReason() == getattr(CertificateException, reason)
    assert error.getCertificate().getSubject() == NAME
    assert not any(server.results)


def test_a_certificate_exception_makes_its_message_from_its_reason():
    assert "expired" in CertificateException(None, CertificateException.EXPIRED).getMessage()
    error = CertificateException("mine", None, 4)
    assert (error.getMessage(), error.getCertificate(), error.getReason()) == ("mine", None, 4)


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        (b"\x16\x04t@st", "t@st"),  # IA5String, which the standard does not allow for CN
        (b"\x14\x04t\xe9st", "tést"),  # TeletexString
        (b"\x1e\x04\x00t\x04\x2f", "tЯ"),  # BMPString
        (b"\x0c\x04t\xffst", "t\ufffdst"),  # damaged UTF-8
        (b"\x04\x04test", "74:65:73:74"),  # OCTET STRING
    ],
)
def test_a_name_may_hold_a_value_of_any_type(pem, value, shown):
    der = ssl.PEM_cert_to_DER_cert(pem.read_text()).replace(b"\x0c\x04test", value)
    assert certificates.describe(der)["subject"] == NAME.replace("test", shown)


@pytest.mark.parametrize("allowed", [False, True])
def test_the_certificate_parser_is_loaded_only_with_the_network(allowed):
    code = (
        "import sys, emulator, midp.io, midp.pki\n"
        f"with emulator.Handset(allow_network={allowed}) as phone: phone.launch('snake')\n"
        "print('asn1crypto' in sys.modules)\n"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == f"{allowed}\n"
