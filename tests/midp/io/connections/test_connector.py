"""Permission, what the phone lacks, replay, and what a closed handset leaves behind."""

import socket
import threading
from contextlib import closing

import pytest

from emulator import Handset
from emulator.backends.network import endpoint
from emulator.backends.network.network import MAX_SOCKETS
from midp.base.errors import (
    ClassNotFoundException,
    IllegalArgumentException,
    IllegalStateException,
    SecurityException,
)
from midp.io import ConnectionNotFoundException, Connector, IOException, PushRegistry
from midp.lang import System
from tests.emulator.jvm.jars import main_files, write_jar
from tests.emulator.replay.earlier import launch_as_in_0_1_0
from tests.midp.io.connections.loopback import Idle, NetworkPhone, answering, echo, read_all

HTTP = "javax.microedition.io.Connector.http"


def test_the_network_is_off_and_one_line_names_the_flag(refusing, capsys):
    with Handset() as phone:
        assert phone.launch(Idle).checkPermission(HTTP) == 0
        for scheme in ("http", "https", "socket", "ssl", "datagram"):
            for caught in (SecurityException, IOException):
                with pytest.raises(caught):
                    Connector.open(f"{scheme}://{refusing}")
        with pytest.raises(SecurityException):
            Connector.open("socket://")
    [line] = capsys.readouterr().err.splitlines()
    assert "--allow-network" in line


CATCHING = """
.catch from to handler {0}
from: | ldc S socket://
  invokestatic javax/microedition/io/Connector open (Ljava/lang/String;)Ljavax/microedition/io/Connection;
to: | return
handler: | checkcast java/io/IOException | checkcast java/lang/SecurityException | astore_1
  getstatic java/lang/System out Ljava/io/PrintStream; | aload_1
  invokevirtual java/lang/Object getClass ()Ljava/lang/Class;
  invokevirtual java/io/PrintStream println (Ljava/lang/Object;)V
  return
"""  # noqa: E501


@pytest.mark.parametrize("caught", ["java/io/IOException", "java/lang/SecurityException"])
def test_a_jar_may_take_the_refusal_for_no_signal_or_no_permission(phone, tmp_path, capsys, caught):
    phone.launch(write_jar(tmp_path, main_files(CATCHING.format(caught))))
    assert capsys.readouterr().out == "class java.lang.SecurityException\n"
    [notice] = phone.notices
    assert "--allow-network" in notice


def test_in_a_recording_of_0_1_0_the_refusal_is_no_io_exception(phone, tmp_path):
    launch_as_in_0_1_0(phone, Idle, tmp_path)
    with pytest.raises(SecurityException) as caught:
        Connector.open("socket://")
    assert not isinstance(caught.value, IOException)


def test_in_a_recording_of_0_1_0_closing_gives_a_plain_io_exception(tmp_path):
    def receive():
        with pytest.raises(IOException) as caught:
            link.receive(link.newDatagram(1))
        return caught.type

    with closing(
        NetworkPhone(launch=lambda phone, app: launch_as_in_0_1_0(phone, app, tmp_path))
    ) as online:
        link = online.run(lambda: Connector.open("datagram://"))
        waiter = online.start(receive)
        online.until(lambda: online.network.busy)
        link.close()
        online.until(lambda: waiter)
    assert waiter == [IOException]


def test_an_allowed_network_grants_its_permissions(online):
    assert online.midlet.checkPermission(HTTP) == 1
    assert online.midlet.checkPermission("javax.microedition.io.Connector.comm") == 0


@pytest.mark.parametrize(
    "name",
    [
        None, "", "localhost", "http:localhost", "http://", "http://local host/", "ssl://:1",
        "http://localhost\r\nX: 1/", "http://localhost:65536", "http://me@localhost",
        "socket://localhost", "socket://localhost:x", "datagram://localhost:1/path",
    ],
)  # fmt: skip
def test_a_malformed_name_is_an_illegal_argument(name):
    with pytest.raises(IllegalArgumentException):
        Connector.open(name)


def test_a_bad_mode_and_a_stream_of_datagrams_are_illegal_arguments(online):
    def body():
        with pytest.raises(IllegalArgumentException, match="mode 4"):
            Connector.open("socket://", 4)
        with pytest.raises(IllegalArgumentException, match="no streams"):
            Connector.openInputStream("datagram://")

    online.run(body)


@pytest.mark.parametrize("name", ["comm:com0;baudrate=9600", "sms://+123", "file:///a"])
def test_a_protocol_that_the_phone_lacks_is_not_found(name):
    with pytest.raises(ConnectionNotFoundException, match=name[:4]):
        Connector.open(name)


def test_push_fails_as_on_a_phone_without_it():
    name = "socket://:79"
    for error, call in [
        (ConnectionNotFoundException, lambda: PushRegistry.registerConnection(name, "Idle", "*")),
        (ConnectionNotFoundException, lambda: PushRegistry.registerAlarm("Idle", 1)),
        (IllegalArgumentException, lambda: PushRegistry.registerConnection(None, "Idle", "*")),
        (IllegalArgumentException, lambda: PushRegistry.registerConnection(name, "Idle", None)),
        (ClassNotFoundException, lambda: PushRegistry.registerConnection(name, None, "*")),
        (ClassNotFoundException, lambda: PushRegistry.registerAlarm(None, 1)),
    ]:
        with pytest.raises(error):
            call()
    assert PushRegistry.listConnections(False) == []
    assert PushRegistry.unregisterConnection(name) is False
    assert (PushRegistry.getMIDlet(name), PushRegistry.getFilter(name)) == (None, None)


def test_code_outside_a_midlet_is_told_that_it_cannot_wait(online, refusing):
    with pytest.raises(IllegalStateException, match="MIDlet's threads"):
        Connector.open(f"socket://{refusing}")
    assert not online.network.busy


def test_an_unknown_host_is_not_found(online, monkeypatch):
    def unknown(*args, **options):
        raise socket.gaierror(socket.EAI_NONAME, "no such name")

    monkeypatch.setattr(socket, "getaddrinfo", unknown)
    monkeypatch.setattr(socket, "gethostbyname", unknown)

    def body():
        with pytest.raises(ConnectionNotFoundException, match="no such name"):
            Connector.open("socket://nowhere.invalid:1")
        link = Connector.open("datagram://nowhere.invalid:1")
        with pytest.raises(ConnectionNotFoundException, match="no such name"):
            link.send(link.newDatagram(1))

    online.run(body)


def test_a_listener_on_every_interface_gives_the_hosts_address(online, monkeypatch):
    server = online.run(lambda: Connector.open("socket://"))
    monkeypatch.setattr(endpoint, "ANY_INTERFACE", endpoint.LISTEN_ON)
    monkeypatch.setattr(socket, "gethostbyname", lambda name: "192.0.2.7")
    assert online.run(server.getLocalAddress) == "192.0.2.7"


def test_too_many_connections_are_refused_until_one_is_closed(online):
    def body():
        links = [Connector.open("datagram://") for _ in range(MAX_SOCKETS)]
        with pytest.raises(IOException, match="close some"):
            Connector.open("datagram://")
        links.pop().close()
        return Connector.open("datagram://").getLocalPort()

    assert online.run(body) > 0


def test_recorded_replies_give_the_same_results_at_the_same_times(serve, refusing, monkeypatch):
    web, mirror = serve(answering(b"HTTP/1.0 200 OK\r\n\r\n" + bytes(200_000))), serve(echo)

    def play(online):
        def fetch():
            page = read_all(Connector.openInputStream(f"http://{web.address}"))
            with pytest.raises(ConnectionNotFoundException):
                Connector.open(f"socket://{refusing}")
            return len(page), System.currentTimeMillis()

        def chat():
            link = Connector.open(f"socket://{mirror.address}")
            link.openDataOutputStream().writeInt(42)
            return link.openDataInputStream().readInt(), System.currentTimeMillis()

        results = [online.start(fetch), online.start(chat)]
        online.until(lambda: all(results))
        return results

    with closing(NetworkPhone()) as live:
        results = play(live)
    assert [result[0][0] for result in results] == [200_000, 42]
    with monkeypatch.context() as patch, closing(NetworkPhone(True, live.log)) as replay:
        patch.delattr(socket, "socket")
        assert play(replay) == results


def test_going_live_after_a_replay_drops_old_connections_and_allows_new_ones(serve):
    mirror = serve(echo)
    with closing(NetworkPhone(replaying=True)) as online:
        opened = online.start(lambda: Connector.open("socket://"))
        online.handset.advance(1)
        online.network.deliver(1, {"local_port": 79})
        online.until(lambda: opened)

        def body():
            for _ in range(2):
                with pytest.raises(IOException, match="ended with the recording"):
                    opened[0].acceptAndOpen()
            return Connector.open(f"socket://{mirror.address}").getPort()

        result = online.start(body)
        online.handset.advance(1)
        assert (online.network.busy, online.network._endpoints, result) == (True, {}, [])
        online.replaying = False
        online.until(lambda: result)
        assert result == [mirror.port]


def test_a_closed_handset_leaves_no_thread_or_socket(serve):
    server = serve(echo)
    before, sockets = set(threading.enumerate()), []

    def wait_for(name, call):
        with Connector.open(name) as link:
            call(link)

    with closing(NetworkPhone()) as online:
        for name, call in [
            ("socket://", lambda link: link.acceptAndOpen()),
            ("datagram://", lambda link: link.receive(link.newDatagram(1))),
            (f"socket://{server.address}", lambda link: link.openInputStream().read()),
            (f"http://{server.address}", lambda link: link.getResponseCode()),
        ]:
            online.start(lambda name=name, call=call: wait_for(name, call))
        online.until(lambda: len(online.log) == 4)
        online.handset.advance(1)
        sockets = [end.channel._socket for end in online.network._endpoints.values()]
    assert set(threading.enumerate()) <= before
    assert [sock.fileno() for sock in sockets if sock] == [-1] * 4
