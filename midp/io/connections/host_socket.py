"""The phone's handle on one socket of the host, and how a thread waits for its replies."""

from typing import Any

from midp.base.errors import (
    ConnectionNotFoundException,
    IllegalStateException,
    InterruptedIOException,
    IOException,
)
from midp.io.connections.security import X509Certificate
from midp.pki import CertificateException
from midp.runtime.network import Network, Reply, Request
from midp.runtime.phone import Phone
from midp.runtime.rules import Rule
from midp.runtime.scheduler import Task

READ, WRITE = 1, 2
"""The bits of a connection's mode, as in `Connector`."""

TIMEOUT_MS = 60_000
"""How long a wait may last, in phone time, if the MIDlet asked `Connector.open` for timeouts."""


def checked(reply: Reply) -> Reply:
    """Return a successful reply, or raise the Java exception for a failed one."""
    match reply.get("error"):
        case None:
            return reply
        case "not found":
            raise ConnectionNotFoundException(reply["message"])
        case "certificate":
            fields = reply["certificate"]
            certificate = X509Certificate(fields) if fields else None
            raise CertificateException(reply["message"], certificate, reply["reason"])
    raise IOException(reply["message"])


class HostSocket:
    """Submits one socket's requests to the `Network`, and blocks threads until they are answered.

    It is reference counted. The connection and each of its open streams hold one reference, since a
    stream goes on working after its connection is closed.
    """

    def __init__(self, phone: Phone, mode: int, timeouts: bool) -> None:
        self.phone = phone
        self.scheduler = phone.scheduler
        self.network = phone.service(Network)
        self.number = self.network.new_socket()
        self.mode = mode
        self.timeouts = timeouts
        self.references = 1
        self.close_interrupts = phone.follows(Rule.CONNECTIONS)
        """Whether closing ends a wait with `InterruptedIOException`. Older recordings lack this."""
        self._interrupted: set[Task] = set()

    @property
    def can_wait(self) -> bool:
        """Whether the caller may block: only a MIDlet's thread can, and not while it is ended."""
        return self.scheduler.in_thread and not self.scheduler.stopped

    def release(self) -> None:
        """Drop one reference, and close the socket with the last."""
        self.references -= 1
        if not self.references:
            self.network.close_socket(self.number)

    def check_mode(self, wanted: int) -> None:
        if not self.mode & wanted:
            raise IOException(
                f"the connection was not opened for {'reading' if wanted == READ else 'writing'}"
            )

    def check_thread(self) -> None:
        if not self.scheduler.in_thread:
            raise IllegalStateException(
                "only a MIDlet's threads can wait for the network: run this code in a MIDlet"
            )

    def submit(self, operation: str, **arguments: Any) -> Request:
        """Start an operation without waiting for it. docs/network.md lists the operations."""
        return self.network.submit(self.number, operation, arguments)

    def call(self, operation: str, **arguments: Any) -> Reply:
        """Perform an operation: wait for its reply, and raise if it failed."""
        self.check_thread()
        return checked(self.wait(self.submit(operation, **arguments)))

    def open(self, operation: str, **arguments: Any) -> Reply:
        """Like `call`, for the operation that opens the socket.

        If it fails, the MIDlet gets no connection that it could close, so the socket is released
        here.
        """
        try:
            return self.call(operation, **arguments)
        except IOException:
            self.release()
            raise

    def interrupt(self, task: Task) -> None:
        """Make a thread's `wait` raise `InterruptedIOException`. Its request stays pending."""
        self._interrupted.add(task)
        self.scheduler.wake(task)

    def wait(self, request: Request) -> Reply:
        """Block the calling thread until `request` has a reply. Other threads go on running.

        After a timeout the request stays pending, so waiting for it again loses no data.
        """
        scheduler = self.scheduler
        until = scheduler.time() + TIMEOUT_MS * 1000 if self.timeouts else None
        while request.reply is None:
            self.check_thread()
            if until is not None and scheduler.time() >= until:
                raise InterruptedIOException(f"no reply came within {TIMEOUT_MS // 1000} seconds")
            task = scheduler.current
            request.waiting.append(task)
            # Marked as resting, or the scheduler would count the pending timeout as work to do.
            task.resting = True
            scheduler.block(f"waiting for the network ({request.operation})", until)
            task.resting = False
            request.waiting.remove(task)
            if task in self._interrupted or (request.cancelled and self.close_interrupts):
                self._interrupted.discard(task)
                raise InterruptedIOException("another thread closed the stream or its connection")
        return request.reply


class ReceiveBuffer:
    """Repeats one operation, `read` or `receive`, and holds each reply until a thread takes it.

    Only one request is pending at a time, so data arrives in order and is given out once.
    """

    def __init__(self, host_socket: HostSocket, operation: str) -> None:
        self._socket = host_socket
        self._operation = operation
        self._request: Request | None = None
        self._closed = False

    def request(self) -> Request:
        """The current request, which is submitted now if there is none."""
        if self._closed:
            raise IOException("the connection was closed")
        if self._request is None:
            self._request = self._socket.submit(self._operation)
        return self._request

    def wait(self) -> None:
        """Block until a reply has come. Another thread may take it first, so callers loop."""
        self._socket.wait(self.request())

    def take(self) -> Reply | None:
        """Remove and return the reply, or return None if it has not come yet."""
        reply = self.request().reply
        if reply is None:
            return None
        self._request = None
        return checked(reply)

    def close(self) -> None:
        self._closed = True
        if self._request is not None:
            self._socket.network.cancel(self._request)
