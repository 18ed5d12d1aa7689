"""The phone's end of one host socket, and the waiting that goes with it."""

from typing import Any

from midp.base.errors import (
    ConnectionNotFoundException,
    IllegalStateException,
    InterruptedIOException,
    IOException,
)
from midp.base.objects import Object
from midp.io.connections.security import X509Certificate
from midp.pki import CertificateException
from midp.runtime.network import Network, Reply, Request
from midp.runtime.phone import Phone
from midp.runtime.rules import Rule
from midp.runtime.scheduler import Task

READ, WRITE = 1, 2

TIMEOUT_MS = 60_000
"""Phone time, for a MIDlet that asked `Connector.open` for timeouts."""


def checked(reply: Reply) -> Reply:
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
    """Stays up until its connection and each of its streams have let go."""

    def __init__(self, phone: Phone, mode: int, timeouts: bool) -> None:
        self.phone = phone
        self.scheduler = phone.scheduler
        self.network = phone.service(Network)
        self.number = self.network.new_line()
        self.mode = mode
        self.timeouts = timeouts
        self.holders = 1
        self.close_interrupts = phone.follows(Rule.CONNECTIONS)
        self._interrupted: set[Task] = set()

    @property
    def can_wait(self) -> bool:
        """False outside a MIDlet's threads, and while they are being ended."""
        return self.scheduler.in_thread and not self.scheduler.stopped

    def release(self) -> None:
        self.holders -= 1
        if not self.holders:
            self.network.hang_up(self.number)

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
        return self.network.submit(self.number, operation, arguments)

    def call(self, operation: str, **arguments: Any) -> Reply:
        self.check_thread()
        return checked(self.wait(self.submit(operation, **arguments)))

    def open(self, operation: str, **arguments: Any) -> Reply:
        """The first call, after whose failure there is no connection to close."""
        try:
            return self.call(operation, **arguments)
        except IOException:
            self.release()
            raise

    def interrupt(self, task: Task) -> None:
        """End a thread's `wait`, and leave its request standing."""
        self._interrupted.add(task)
        self.scheduler.wake(task)

    def wait(self, request: Request) -> Reply:
        """Block this thread alone. After a timeout the request stands, so no data is lost."""
        scheduler = self.scheduler
        until = scheduler.time() + TIMEOUT_MS * 1000 if self.timeouts else None
        while request.reply is None:
            self.check_thread()
            if until is not None and scheduler.time() >= until:
                raise InterruptedIOException(f"no reply came within {TIMEOUT_MS // 1000} seconds")
            task = scheduler.current
            request.waiting.append(task)
            # The flag keeps a pending timeout from counting as work that is due.
            task.resting = True
            scheduler.block(f"waiting for the network ({request.operation})", until)
            task.resting = False
            request.waiting.remove(task)
            if task in self._interrupted or (request.cancelled and self.close_interrupts):
                self._interrupted.discard(task)
                raise InterruptedIOException("another thread closed the stream or its connection")
        return request.reply


class ReceiveBuffer:
    """Replies to one operation, asked for one at a time and each given to one thread."""

    def __init__(self, line: HostSocket, operation: str) -> None:
        self._line = line
        self._operation = operation
        self._request: Request | None = None
        self._closed = False

    def ask(self) -> Request:
        if self._closed:
            raise IOException("the connection was closed")
        if self._request is None:
            self._request = self._line.submit(self._operation)
        return self._request

    def arrive(self) -> None:
        """Wait for a reply, which another thread may then be first to take."""
        self._line.wait(self.ask())

    def take(self) -> Reply | None:
        """The reply if it has come."""
        reply = self.ask().reply
        if reply is None:
            return None
        self._request = None
        return checked(reply)

    def close(self) -> None:
        self._closed = True
        if self._request is not None:
            self._line.network.cancel(self._request)


class LineConnection(Object):
    """What all connections share."""

    def __init__(self, line: HostSocket) -> None:
        self._line = line
        self._closed = False

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            self._line.release()

    def _check_open(self) -> None:
        if self._closed:
            raise IOException("the connection is closed")
