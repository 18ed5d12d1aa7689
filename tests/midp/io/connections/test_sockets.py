import random
import socket
import threading

import pytest

from midp.base.errors import IllegalArgumentException
from midp.io import (
    ConnectionNotFoundException,
    Connector,
    EOFException,
    InterruptedIOException,
    IOException,
    ServerSocketConnection,
    SocketConnection,
    UDPDatagramConnection,
)
from midp.lang import Thread
from tests.midp.io.connections.loopback import LOOPBACK, PATIENCE, echo, read_all


def connect(online, server, *options):
    return online.run(lambda: Connector.open(f"socket://{server.address}", *options))


def failure(call):
    """A thread's body that returns the IOException which `call` must raise."""

    def body():
        with pytest.raises(IOException) as caught:
            call()
        return caught.value

    return body


def test_what_is_written_leaves_without_a_flush(online, serve):
    link = connect(online, serve(echo))

    def body():
        link.openDataOutputStream().writeUTF("héj")
        return link.openDataInputStream().readUTF()

    assert online.run(body) == "héj"


def test_one_thread_writes_while_another_reads_and_order_is_kept(online, serve):
    link, data = connect(online, serve(echo)), random.Random(1).randbytes(600_000)

    def write():
        with link.openOutputStream() as out:
            for at in range(0, len(data), 5000):
                out.write(data, at, 5000)
                if at < 200_000:
                    Thread.yield_()
            out.flush()

    online.start(write)
    assert online.run(lambda: read_all(link.openInputStream())) == data


def test_polling_available_sees_data_arrive(online, serve):
    link = connect(online, serve(lambda peer: peer.sendall(b"abc")))

    def body():
        stream = link.openInputStream()
        assert stream.read(bytearray(0)) == 0
        while not stream.available():
            pass
        return stream.available(), stream.skip(1), stream.read(), stream.available()

    assert online.run(body) == (3, 1, ord("b"), 1)


def test_a_blocked_read_holds_up_no_other_thread_and_ends_when_closed(online, serve):
    stream = connect(online, serve(echo)).openInputStream()
    reader = online.start(failure(stream.read))
    assert online.run(lambda: Thread.sleep(5) or "woke") == "woke"
    assert (reader, online.network.busy) == ([], True)
    online.run(stream.close)
    online.until(lambda: reader)
    assert (type(reader[0]), online.network.busy) == (InterruptedIOException, False)
    assert type(online.run(failure(stream.read))) is IOException


def test_a_timeout_comes_only_when_asked_for_and_loses_nothing(online, serve):
    hasty = connect(online, serve(echo), Connector.READ_WRITE, True)
    stream = hasty.openInputStream()
    first = online.start(failure(stream.read))
    second = online.start(connect(online, serve(echo)).openInputStream().read)
    online.handset.advance(59_000)
    assert first == []
    online.handset.advance(600_000)
    assert ([type(error) for error in first], second) == ([InterruptedIOException], [])
    assert online.run(lambda: hasty.openOutputStream().write(7) or stream.read()) == 7


def test_a_write_to_a_peer_that_has_gone_fails(online, serve):
    out = connect(online, serve(lambda peer: None)).openOutputStream()

    def write_on():
        while True:
            out.write(bytes(1000))
            Thread.sleep(1)

    assert "rrno" in str(online.run(failure(write_on)))


def test_streams_open_once_and_only_as_the_mode_allows(online, serve):
    link = connect(online, serve(echo), Connector.READ)
    link.openInputStream().close()
    with pytest.raises(IOException, match="only once"):
        link.openInputStream()
    with pytest.raises(IOException, match="not opened for writing"):
        link.openOutputStream()
    link.close()
    link.close()
    with pytest.raises(IOException, match="closed"):
        link.getPort()


def test_options_read_back_and_bad_ones_are_refused(online, serve):
    link = connect(online, serve(echo))

    def body():
        for option in (link.DELAY, link.LINGER, link.KEEPALIVE):
            for value in (1, 0):
                link.setSocketOption(option, value)
                assert link.getSocketOption(option) == value
        for option in (link.RCVBUF, link.SNDBUF):
            link.setSocketOption(option, 10_000)
            assert 10_000 <= link.getSocketOption(option) <= 20_000
        for option, value in [(5, 0), (-1, 0), (link.DELAY, -1)]:
            with pytest.raises(IllegalArgumentException):
                link.setSocketOption(option, value)

    online.run(body)


def test_a_refused_connection_is_not_found(online, refusing):
    error = online.run(failure(lambda: Connector.open(f"socket://{refusing}")))
    assert isinstance(error, ConnectionNotFoundException)


def test_a_server_socket_accepts_and_knows_both_ends(online):
    server = online.run(lambda: Connector.open("socket://"))
    assert isinstance(server, ServerSocketConnection)
    address = online.run(server.getLocalAddress), server.getLocalPort()
    with socket.create_connection(address, PATIENCE) as client:
        link = online.run(server.acceptAndOpen)
        assert isinstance(link, SocketConnection)
        assert (link.getAddress(), link.getPort()) == client.getsockname()
        assert (link.getLocalAddress(), link.getLocalPort()) == address
        server.close()
        client.sendall(b"\0\0\1\0")
        assert online.run(link.openDataInputStream().readInt) == 256


def test_closing_a_server_socket_ends_its_accepts_and_frees_its_port(online):
    server = online.run(lambda: Connector.open("socket://"))
    name = f"socket://:{server.getLocalPort()}"
    waiters = [online.start(failure(server.acceptAndOpen)) for _ in range(2)]
    assert "in use" in str(online.run(failure(lambda: Connector.open(name))))
    server.close()
    online.until(lambda: all(waiters))
    assert [type(error) for [error] in waiters] == [InterruptedIOException] * 2
    assert name.endswith(f":{online.run(lambda: Connector.open(name)).getLocalPort()}")


def test_a_datagram_goes_to_a_server_and_a_reply_comes_back(online):
    def body():
        server = Connector.open("datagram://")
        assert isinstance(server, UDPDatagramConnection)
        name = f"datagram://{server.getLocalAddress()}:{server.getLocalPort()}"
        client = Connector.open(name)
        question = client.newDatagram(client.getNominalLength())
        question.reset()
        question.writeUTF("ping")
        question.writeInt(-2)
        assert (question.getAddress(), question.getLength()) == (name, 10)
        client.send(question)

        heard = server.newDatagram(server.getMaximumLength())
        assert heard.getAddress() is None
        server.receive(heard)
        assert heard.getAddress() == f"datagram://{LOOPBACK}:{client.getLocalPort()}"
        word = bytearray(6)
        heard.readFully(word)
        assert (word, heard.readInt()) == (b"\0\4ping", -2)
        with pytest.raises(EOFException):
            heard.readByte()

        answer = server.newDatagram(b"\xffong!", 5)
        answer.setAddress(heard)
        server.send(answer)
        buffer = [0] * 6
        question.setData(buffer, 1, 4)
        client.receive(question)
        return buffer, question.getOffset(), question.getLength(), question.getData() is buffer

    assert online.run(body) == ([0, -1, *b"ong", 0], 1, 4, True)


def test_a_datagram_refuses_bad_sizes_and_addresses(online, refusing):
    link = online.run(lambda: Connector.open("datagram://"))
    name = f"datagram://{refusing}"
    assert link.newDatagram(2, name).getAddress() == name
    assert link.newDatagram([1, 2], 1, name).getAddress() == name
    packet = link.newDatagram(2)
    for bad in [
        lambda: link.newDatagram(-1),
        lambda: link.newDatagram(link.getMaximumLength() + 1),
        lambda: link.newDatagram(None, 0),
        lambda: link.newDatagram([0], 2),
        lambda: link.newDatagram(1, None),
        lambda: packet.setAddress(f"socket://{refusing}"),
        lambda: packet.setAddress("datagram://:7"),
        lambda: packet.setAddress(packet),
        lambda: packet.setLength(3),
        lambda: packet.setData([0], -1, 1),
    ]:
        with pytest.raises(IllegalArgumentException):
            bad()
    with pytest.raises(IOException, match="only 2 bytes"):
        packet.writeInt(1)
    with pytest.raises(IOException, match="has an address"):
        link.send(packet)


def test_closing_ends_a_wait_for_a_datagram(online):
    link = online.run(lambda: Connector.open("datagram://"))
    waiter = online.start(failure(lambda: link.receive(link.newDatagram(1))))
    online.until(lambda: online.network.busy)
    link.close()
    online.until(lambda: waiter)
    assert type(waiter[0]) is InterruptedIOException


@pytest.mark.parametrize("opener", ["openOutputStream", "openDataOutputStream"])
def test_closing_a_stream_ends_a_blocked_write_and_the_rest_still_arrives(online, serve, opener):
    may_read, size = threading.Event(), 8 * 2**20

    def read_late(peer):
        may_read.wait(PATIENCE)
        with peer.makefile("rb") as source:
            return len(source.read())

    server = serve(read_late)
    link = connect(online, server)
    out = getattr(link, opener)()
    writer = online.start(failure(lambda: out.write(bytes(size))))
    online.until(lambda: online.network.busy)
    online.run(lambda: out.close() or link.close())
    online.until(lambda: writer)
    may_read.set()
    online.until(lambda: server.results and not online.network._endpoints)
    assert (type(writer[0]), server.results) == (InterruptedIOException, [size])


def test_closing_only_the_connection_leaves_a_read_pending(online, serve):
    link = connect(online, serve(echo))
    out, reader = link.openOutputStream(), online.start(link.openInputStream().read)
    online.run(lambda: link.close() or out.write(7))
    online.until(lambda: reader)
    assert reader == [7]
