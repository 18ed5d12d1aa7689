"""The operations that a phone can request on a socket. docs/network.md lists their replies."""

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
READ_BYTES = 65536

_OPTIONS = {
    "DELAY": (socket.IPPROTO_TCP, socket.TCP_NODELAY),
    "KEEPALIVE": (socket.SOL_SOCKET, socket.SO_KEEPALIVE),
    "RCVBUF": (socket.SOL_SOCKET, socket.SO_RCVBUF),
    "SNDBUF": (socket.SOL_SOCKET, socket.SO_SNDBUF),
}


class OperationFailed(Exception):
    """A failure that has a Java exception of its own. Any other error becomes `IOException`."""

    def __init__(self, kind: str, message: str, **details: Any) -> None:
        self.reply: Reply = {"error": kind, "message": message, **details}


class Endpoint:
    """The real socket behind one of the phone's connections.

    Each public method is the operation of that name. It runs on a worker thread, may block, and
    returns the reply.
    """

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
            raise OperationFailed("not found", f"cannot reach {host}:{port}: {error}") from error
        return {**self._addresses(), "security": self._handshake(host, port) if secure else None}

    def listen(self, port: int) -> Reply:
        self.channel.attach(socket.create_server((LISTEN_ON, port)))
        return {"local_port": self._local()[1]}

    def accept(self, server: Endpoint) -> Reply:
        self.channel.attach(server.channel.attempt(lambda sock: sock.accept()[0]))
        return self._addresses()

    def address(self) -> Reply:
        """Find the IP address at which others can reach this listening socket."""
        address = self._local()[0]
        if address == ANY_INTERFACE:
            address = "127.0.0.1"
            with suppress(OSError):
                address = socket.gethostbyname(socket.gethostname())
        return {"local_address": address}

    def read(self) -> Reply:
        """Read some bytes from a socket, or from the body of an HTTP response."""
        if self._http is None:
            data = self.channel.attempt(lambda sock: sock.recv(READ_BYTES))
            return {"data": b64encode(data).decode(), "end": not data}
        data, end = self._http.read(READ_BYTES)
        if end:
            # Free the socket now, since many MIDlets never close a connection that they have read.
            self.channel.close()
        return {"data": b64encode(data).decode(), "end": end}

    def write(self, data: bytes) -> Reply:
        self.channel.sendall(data)
        return {}

    def end_output(self) -> Reply:
        """Tell the peer that no more will be written, and stay open for reading."""
        # TLS before 1.3 has no half close. A peer that has gone already needs none.
        if not self._secure:
            with suppress(OSError):
                self.channel.attempt(lambda sock: sock.shutdown(socket.SHUT_WR))
        return {}

    def option(self, name: str, value: int | None) -> Reply:
        """Set a socket option unless `value` is None, and reply with its value."""
        if name == "LINGER":
            # Stored but not applied: a lingering close would stall the emulator, and the operating
            # system sends what is left anyway.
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
        """Send part of an HTTP request: `head` if given, then `data`, which `last` ends.

        The first call connects to `address`, which is the host, the port and whether to use TLS.
        """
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
        """Read the status and headers of the HTTP response."""
        assert self._http is not None
        reply = self._http.respond()
        if reply["end"]:
            self.channel.close()
        return reply

    # UDP

    def bind(self, port: int) -> Reply:
        self.channel.attach(socket.socket(socket.AF_INET, socket.SOCK_DGRAM))
        self.channel.attempt(lambda sock: sock.bind((LISTEN_ON, port)))
        return {"local_port": self._local()[1]}

    def send(self, host: str, port: int, data: bytes) -> Reply:
        try:
            address = socket.gethostbyname(host), port
        except (OSError, UnicodeError) as error:
            raise OperationFailed("not found", f"cannot reach {host}:{port}: {error}") from error
        self.channel.attempt(lambda sock: sock.sendto(data, address), selectors.EVENT_WRITE)
        return {}

    def receive(self) -> Reply:
        data, (address, port) = self.channel.attempt(lambda sock: sock.recvfrom(READ_BYTES))
        return {"data": b64encode(data).decode(), "address": address, "port": port}

    def _local(self) -> Any:
        return self.channel.attempt(lambda sock: sock.getsockname())

    def _addresses(self) -> Reply:
        ends = *self.channel.attempt(lambda sock: sock.getpeername())[:2], *self._local()[:2]
        return dict(zip(("address", "port", "local_address", "local_port"), ends, strict=True))

    def _handshake(self, host: str, port: int) -> Reply:
        """Start TLS, and return the `security` fields of the reply."""
        try:
            self.channel.start_tls(ssl.create_default_context(), host)
        except ssl.SSLCertVerificationError as error:
            raise OperationFailed(
                "certificate",
                f"the certificate of {host} was refused: {error.verify_message}",
                reason=certificates.reason(error),
                certificate=self._refused_certificate(host, port),
            ) from error
        version, cipher = self.channel.attempt(lambda sock: (sock.version(), sock.cipher()[0]))
        # MIDP gives the version as the protocol encodes it, so TLS 1.0 is 3.1.
        wire = ssl.TLSVersion[version.replace(".", "_")].value
        return {
            "version": f"{wire >> 8}.{wire & 0xFF}",
            "cipher": cipher,
            "certificate": self._certificate(),
        }

    def _certificate(self) -> Reply:
        return certificates.describe(self.channel.attempt(lambda sock: sock.getpeercert(True)))

    def _refused_certificate(self, host: str, port: int) -> Reply | None:
        """Fetch a certificate that has just been refused, for the MIDlet's exception.

        `ssl` does not keep it, so this makes a second handshake with no checks, and sends no data.
        """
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
