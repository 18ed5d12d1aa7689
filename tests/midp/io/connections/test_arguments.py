"""An argument of the wrong type gives a TypeError that names the call, and the fix if known."""

from types import SimpleNamespace

import pytest

from midp.io import Connector, PushRegistry
from midp.lang import IllegalArgumentException
from midp.pki import CertificateException
from tests.midp.io.connections.loopback import LOOPBACK, answering, echo


@pytest.mark.parametrize(
    "method",
    ["open", "openInputStream", "openOutputStream", "openDataInputStream", "openDataOutputStream"],
)
def test_a_url_must_be_a_string(method):
    with pytest.raises(TypeError, match=rf"Connector\.{method}\(name\): name .* 42.*http://host"):
        getattr(Connector, method)(42)
    with pytest.raises(IllegalArgumentException):
        getattr(Connector, method)(None)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda c: Connector.open("http://a", "r"), r"Connector\.open.*: mode .*Connector\.READ"),
        (lambda c: PushRegistry.registerConnection(1, "A", "*"), r"Connection.*: connection "),
        (lambda c: CertificateException(None, "old"), r"CertificateException.*: status "),
        (lambda c: c.http.setRequestMethod(b"GET"), r"setRequestMethod.*HttpConnection\.GET"),
        (lambda c: c.http.setRequestProperty(1, "a"), r"setRequestProperty.*: key "),
        (lambda c: c.http.getRequestProperty(1), r"getRequestProperty.*: key "),
        (lambda c: c.http.getHeaderField(b"a".split()), r"getHeaderField\(.*: name "),
        (lambda c: c.http.getHeaderFieldKey("Date"), r"getHeaderFieldKey.*call getHeaderField"),
        (lambda c: c.http.getHeaderFieldInt("A", None), r"getHeaderFieldInt.*: default "),
        (lambda c: c.http.getHeaderFieldDate("A", None), r"getHeaderFieldDate.*: default "),
        (lambda c: c.tcp.getSocketOption("DELAY"), r"getSocketOption.*: option .*a constant"),
        (lambda c: c.tcp.setSocketOption(0, "on"), r"setSocketOption.*: value "),
        (lambda c: c.tcp.openInputStream().read(5), r"InputStream\.read.*bytearray"),
        (lambda c: c.tcp.openOutputStream().write(["a"]), r"OutputStream\.write.*: b\[0\] "),
        (lambda c: c.udp.newDatagram(), r"newDatagram takes \(size, addr\) or"),
        (lambda c: c.udp.newDatagram(b"abc"), r"newDatagram\(data, len\(data\)\)"),
        (lambda c: c.udp.newDatagram(b"abc", 3, ("a", 1)), r": addr .*datagram://host:port"),
        (lambda c: c.udp.send(b"abc"), r"send\(dgram\).*newDatagram"),
        (lambda c: c.udp.receive(bytearray(3)), r"receive\(dgram\).*newDatagram"),
        (lambda c: c.packet.setAddress(("a", 1)), r"setAddress.*datagram://host:port"),
        (lambda c: c.packet.setData(b"abc", 0, "all"), r"setData.*: length "),
        (lambda c: c.packet.setLength("all"), r"setLength.*: length "),
        (lambda c: c.packet.write({1}), r"\.write.*: b "),
    ],
)
def test_a_wrong_type_names_the_call(online, serve, call, message):
    web, echoing = serve(answering(b"HTTP/1.1 200 OK\r\n\r\n")), serve(echo)

    def body():
        udp = Connector.open(f"datagram://{LOOPBACK}:{echoing.port}")
        opened = SimpleNamespace(
            http=Connector.open(f"http://{web.address}/"),
            tcp=Connector.open(f"socket://{echoing.address}"),
            udp=udp,
            packet=udp.newDatagram(4),
        )
        with pytest.raises(TypeError) as caught:
            call(opened)
        return caught

    online.run(body).match(message)
