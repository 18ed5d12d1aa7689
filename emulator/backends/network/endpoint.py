"""The host's end of one line. Each public method is an operation, run on a worker thread."""

from __future__ import annotations

import selectors
import socket
import ssl
from base64 import b64encode
from contextlib import suppress
from typing import Any

from emulator.backends.network import certificates
from emulator.backends.network.channel import Channel
from emulator.backends.network.http_exchange import Head, HttpExchange
from midp.runtime.network import Reply

ANY_INTERFACE = "0.0.0.0"
LISTEN_ON = ANY_INTERFACE
CHUNK = 65536

_OPTIONS = {
    "DELAY": (socket.IPPROTO_TCP, socket.TCP_NODELAY),
    "KEEPALIVE": (socket.SOL_SOCKET, socket.SO_KEEPALIVE),
    "RCVBUF": (socket.SOL_SOCKET, socket.SO_RCVBUF),
    "SNDBUF": (socket.SOL_SOCKET, socket.SO_SNDBUF),
}


class Failure(Exception):
    """An error that a MIDlet can tell from others. It carries its reply."""

    def __init__(self, kind: str, message: str, **details: Any) -> None:
        self.reply: Reply = {"error": kind, "message": message, **details}


class Endpoint:
    def __init__(self) -> None:
        self.channel = Channel()
        self._secure = False
        self._linger = 0
        self._http: HttpExchange | None = None

    # TCP

    def connect(self, host: str, port: int, secure: bool) -> Reply:
        host, self._secure = host.strip("[]"), secure
        try:
            self.channel.connect(host, port)
        except (OSError, UnicodeError) as error:
            raise Failure("not found", f"cannot reach {host}:{port}: {error}") from error
        return {**self._ends(), "security": self._handshake(host, port) if secure else None}

    def listen(self, port: int) -> Reply:
        self.channel.adopt(socket.create_server((LISTEN_ON, port)))
        return {"local_port": self._local()[1]}

    def accept(self, server: Endpoint) -> Reply:
        self.channel.adopt(server.channel.attempt(lambda sock: sock.accept()[0]))
        return self._ends()

    def address(self) -> Reply:
        """Where others can reach a listener."""
        address = self._local()[0]
        if address == ANY_INTERFACE:
            address = "127.0.0.1"
            with suppress(OSError):
                address = socket.gethostbyname(socket.gethostname())
        return {"local_address": address}

    def read(self) -> Reply:
        if self._http is None:
            data = self.channel.attempt(lambda sock: sock.recv(CHUNK))
            return {"data": b64encode(data).decode(), "end": not data}
        data, end = self._http.read(CHUNK)
        if end:
            # Many MIDlets never close a connection that they have read.
            self.channel.close()
        return {"data": b64encode(data).decode(), "end": end}

    def write(self, data: bytes) -> Reply:
        self.channel.sendall(data)
        return {}

    def end_output(self) -> Reply:
        # TLS before 1.3 has no half close. A peer that has gone already needs none.
        if not self._secure:
            with suppress(OSError):
                self.channel.attempt(lambda sock: sock.shutdown(socket.SHUT_WR))
        return {}

    def option(self, name: str, value: int | None) -> Reply:
        """Set an option unless `value` is None, and read it."""
        if name == "LINGER":
            # Only remembered: it would stall the emulator, and the host sends the rest anyway.
            self._linger = self._linger if value is None else value
            return {"value": self._linger}
        key = _OPTIONS[name]
        if value is not None:
            wanted = int(not value) if name == "DELAY" else min(value, 2**31 - 1)
            self.channel.attempt(lambda sock: sock.setsockopt(*key, wanted))
        actual = self.channel.attempt(lambda sock: sock.getsockopt(*key))
        flags = {"DELAY": not actual, "KEEPALIVE": bool(actual)}
        return {"value": int(flags.get(name, actual))}

    # HTTP

    def request(
        self, address: tuple[str, int, bool], head: Head | None, data: bytes, last: bool
    ) -> Reply:
        """Connect unless that is done, then send the head if given, and more of the body."""
        reply = {}
        if self._http is None:
            host, port, secure = address
            reply["security"] = self.connect(host, port, secure)["security"]
            self._http = HttpExchange(self.channel, host.strip("[]"), port, secure)
        if head is not None:
            self._http.begin(head, len(data) if last else None)
        self._http.send(data, last)
        return reply

    def response(self) -> Reply:
        assert self._http is not None
        reply = self._http.respond()
        if reply["end"]:
            self.channel.close()
        return reply

    # UDP

    def bind(self, port: int) -> Reply:
        self.channel.adopt(socket.socket(socket.AF_INET, socket.SOCK_DGRAM))
        self.channel.attempt(lambda sock: sock.bind((LISTEN_ON, port)))
        return {"local_port": self._local()[1]}

    def send(self, host: str, port: int, data: bytes) -> Reply:
        try:
            address = socket.gethostbyname(host), port
        except (OSError, UnicodeError) as error:
            raise Failure("not found", f"cannot reach {host}:{port}: {error}") from error
        self.channel.attempt(lambda sock: sock.sendto(data, address), selectors.EVENT_WRITE)
        return {}

    def receive(self) -> Reply:
        data, (address, port) = self.channel.attempt(lambda sock: sock.recvfrom(CHUNK))
        return {"data": b64encode(data).decode(), "address": address, "port": port}

    def _local(self) -> Any:
        return self.channel.attempt(lambda sock: sock.getsockname())

    def _ends(self) -> Reply:
        ends = *self.channel.attempt(lambda sock: sock.getpeername())[:2], *self._local()[:2]
        return dict(zip(("address", "port", "local_address", "local_port"), ends, strict=True))

    def _handshake(self, host: str, port: int) -> Reply:
        try:
            self.channel.start_tls(ssl.create_default_context(), host)
        except ssl.SSLCertVerificationError as error:
            raise Failure(
                "certificate",
                f"the certificate of {host} was refused: {error.verify_message}",
                reason=certificates.reason(error),
                certificate=self._refused_certificate(host, port),
            ) from error
        version, cipher = self.channel.attempt(lambda sock: (sock.version(), sock.cipher()[0]))
        # MIDP numbers versions as the wire does, where TLS 1.0 is 3.1.
        wire = ssl.TLSVersion[version.replace(".", "_")].value
        return {
            "version": f"{wire >> 8}.{wire & 0xFF}",
            "cipher": cipher,
            "certificate": self._certificate(),
        }

    def _certificate(self) -> Reply:
        return certificates.describe(self.channel.attempt(lambda sock: sock.getpeercert(True)))

    def _refused_certificate(self, host: str, port: int) -> Reply | None:
        """`ssl` keeps no certificate that it refuses, so shake hands again and send nothing."""
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
        try:
            self.channel.connect(host, port)
            self.channel.start_tls(context, host)
            return self._certificate()
        except (OSError, ValueError):
            return None
        finally:
            self.channel.close()
