"""A host socket that any thread can close while others wait on it."""

import errno
import io
import os
import selectors
import socket
import ssl
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

T = TypeVar("T")

_RECHECK_SECONDS = 0.05


class Channel:
    """Gives blocking calls on top of a non-blocking socket.

    A blocking socket would not do. On some systems, closing one does not end a call that is blocked
    on it. And a TLS socket must not be read and written at the same moment, so each call holds a
    lock, which it cannot keep while it waits.
    """

    def __init__(self) -> None:
        self.closed = False
        self._socket: socket.socket | None = None
        self._lock = threading.RLock()

    @property
    def _open_socket(self) -> socket.socket:
        if self.closed or self._socket is None:
            raise OSError("the connection was closed")
        return self._socket

    def attach(self, new: socket.socket) -> None:
        """Use the socket `new` from now on, and close the previous one."""
        new.setblocking(False)
        with self._lock:
            old, self._socket = self._socket, new
            if old is not None:
                old.close()
            if self.closed:
                new.close()

    def close(self) -> None:
        with self._lock:
            self.closed = True
            if self._socket is not None:
                with suppress(OSError):
                    self._socket.shutdown(socket.SHUT_RDWR)
                self._socket.close()

    def attempt(self, action: Callable[[Any], T], event: int = selectors.EVENT_READ) -> T:
        """Call `action` with the socket until it no longer would block, and return its result.

        Between tries, wait for the selector `event`. Raises `OSError` once the channel is closed.
        """
        while True:
            with self._lock:
                try:
                    return action(self._open_socket)
                except BlockingIOError:
                    wanted = event
                except ssl.SSLWantReadError:
                    wanted = selectors.EVENT_READ
                except ssl.SSLWantWriteError:
                    wanted = selectors.EVENT_WRITE
            self._ready(wanted)

    def connect(self, host: str, port: int) -> None:
        """Connect to the first of the host's addresses that accepts."""
        failure = OSError(f"{host} has no address")
        for family, kind, _, _, address in socket.getaddrinfo(host, port, type=socket.SOCK_STREAM):
            try:
                self.attach(socket.socket(family, kind))
                self._connect(address)
                return
            except OSError as error:
                failure = error
        raise failure

    def start_tls(self, context: ssl.SSLContext, host: str) -> None:
        """Wrap the connected socket in TLS, and complete the handshake."""
        self.attempt(
            lambda plain: self.attach(
                context.wrap_socket(plain, server_hostname=host, do_handshake_on_connect=False)
            )
        )
        self.attempt(lambda secure: secure.do_handshake())

    def sendall(self, data: bytes) -> None:
        rest = memoryview(data)

        def send(sock: socket.socket) -> int:
            return sock.send(rest[:65536])

        while rest:
            rest = rest[self.attempt(send, selectors.EVENT_WRITE) :]

    def _connect(self, address: Any) -> None:
        code = self.attempt(lambda sock: sock.connect_ex(address))
        if code in (errno.EINPROGRESS, errno.EWOULDBLOCK):
            while not self._ready(selectors.EVENT_WRITE):
                pass
            code = self.attempt(lambda sock: sock.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR))
        if code:
            raise OSError(code, os.strerror(code))

    def _ready(self, event: int) -> bool:
        """Wait for the socket to be ready, but only briefly, so that a close is soon noticed."""
        with selectors.DefaultSelector() as selector:
            with self._lock:
                selector.register(self._open_socket.fileno(), event)
            return bool(selector.select(_RECHECK_SECONDS))


class SocketAdapter(io.RawIOBase):
    """Presents a channel as the socket that `http.client` expects.

    `http.client` closes its socket when it sees fit. Closing the adapter leaves the channel open.
    """

    def __init__(self, channel: Channel) -> None:
        self._channel = channel
        self.sendall = channel.sendall

    def makefile(self, mode: str) -> io.BufferedReader:
        return io.BufferedReader(SocketAdapter(self._channel))

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        return self._channel.attempt(lambda sock: int(sock.recv_into(buffer)))
