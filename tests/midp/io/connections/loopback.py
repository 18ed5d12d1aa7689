"""A handset whose MIDlet runs a test's functions, and loopback servers for it to talk to."""

import json
import socket
import threading
import time
from collections import defaultdict
from contextlib import suppress

from emulator import Handset
from emulator.replay.network import ResumingNetwork
from midp.lang import Thread
from midp.midlet import MIDlet

LOOPBACK = "127.0.0.1"
PATIENCE = 20


class Idle(MIDlet):
    def startApp(self):
        pass

    def pauseApp(self):
        pass

    def destroyApp(self, unconditional):
        pass


class NetworkPhone:
    """A handset for which the test delivers network replies, so it can log or withhold them."""

    def __init__(self, replaying=False, script=(), launch=Handset.launch):
        self.handset = Handset()
        self.midlet = launch(self.handset, Idle)
        self.replaying = replaying
        self.network = ResumingNetwork(self.handset._session.phone, lambda: not self.replaying)
        self.log = []
        self.script = defaultdict(list)
        for at, number, reply in script:
            self.script[at].append((number, reply))

    def start(self, body):
        """Run `body` on a thread of the phone. Its result is put in the list returned."""
        result = []
        Thread(lambda: result.append(body())).start()
        return result

    def until(self, done):
        for _ in range(PATIENCE * 200):
            if done():
                return
            replies = [] if self.replaying else self.network.poll(0.005)
            for number, reply in replies + self.script[self.handset.now]:
                self.log.append((self.handset.now, number, json.loads(json.dumps(reply))))
                self.network.deliver(*self.log[-1][1:])
            self.handset.advance(1)
            if not self.network.busy:
                # Give a server's thread its turn.
                time.sleep(0.001)
        raise AssertionError(self.handset._session.phone.scheduler.describe())

    def run(self, body):
        result = self.start(body)
        self.until(lambda: result)
        return result[0]

    def close(self):
        self.handset.close()


class Server:
    """Calls `handler` with each socket that connects, one after another."""

    def __init__(self, handler, tls=None):
        self.listener = socket.create_server((LOOPBACK, 0))
        self.port = self.listener.getsockname()[1]
        self.address = f"{LOOPBACK}:{self.port}"
        self.results = []
        self.stopping = False
        self.thread = threading.Thread(target=self.serve, args=(handler, tls))
        self.thread.start()

    def serve(self, handler, tls):
        while True:
            with self.listener.accept()[0] as plain, suppress(OSError):
                if self.stopping:
                    return
                plain.settimeout(PATIENCE)
                with tls.wrap_socket(plain, server_side=True) if tls else plain as peer:
                    self.results.append(handler(peer))

    def close(self):
        self.stopping = True
        socket.create_connection((LOOPBACK, self.port)).close()
        self.thread.join()
        self.listener.close()


def echo(peer):
    """Send back what arrives, and return all of it once the other side has finished."""
    heard = b""
    while data := peer.recv(65536):
        heard += data
        peer.sendall(data)
    return heard


def answering(response):
    """An HTTP server that returns the raw request."""

    def handle(peer):
        with peer.makefile("rb") as source:
            request, length = b"", 0
            while line := source.readline():
                request += line
                if line.lower().startswith(b"content-length:"):
                    length = int(line[15:])
                if line == b"\r\n":
                    break
            request += source.read(length)
            while b"chunked" in request and not request.endswith(b"\r\n0\r\n\r\n"):
                if not (line := source.readline()):
                    break
                request += line
        peer.sendall(response)
        return request

    return handle


def read_all(stream):
    data, buffer = b"", bytearray(50_000)
    while (count := stream.read(buffer)) >= 0:
        data += buffer[:count]
    return data
