"""The interface through which the phone asks the host for network I/O.

A MIDlet's thread submits a numbered `Request` and blocks. The reply comes back through `deliver` as
a recorded input, so a replay needs no network. The emulator installs a subclass of `Network` that
performs the requests; this one refuses to open a socket.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from midp.base.errors import ConnectionNotFoundException, SecurityException
from midp.runtime.phone import Phone
from midp.runtime.rules import Rule
from midp.runtime.scheduler import Task

Reply = dict[str, Any]
"""A request's result as a JSON object, with "error" if it failed. See docs/network.md."""

_REFUSAL = "the network is off: run with --allow-network, or Handset(allow_network=True)"


class NetworkOff(ConnectionNotFoundException, SecurityException):
    """Raised on opening a connection while the network is off.

    It is of both classes, so a MIDlet catches it whether it expects no signal or no permission.
    """

    _midp_name = "java.lang.SecurityException"


@dataclass(eq=False)
class Request:
    """One operation on one socket, such as `connect` or `read`.

    Requests and sockets are numbered in the order that they are made. A replay makes the same ones,
    so the number is enough to match a recorded reply to its request.
    """

    number: int
    socket_id: int
    operation: str
    arguments: dict[str, Any]
    reply: Reply | None = None
    cancelled: bool = False
    """Whether the MIDlet has closed what the request was for."""
    waiting: list[Task] = field(default_factory=list)
    """The threads to wake when the reply comes."""
    on_reply: Callable[[], None] | None = None
    """Called when the reply comes. It may run outside any thread, so it must not block."""


class Network:
    """The phone's service that numbers requests and matches replies to them."""

    def __init__(self, phone: Phone) -> None:
        self._phone = phone
        self._awaited: dict[int, Request] = {}
        """The requests that have no reply yet, by number."""
        self._requests = self._sockets = 0

    def check_allowed(self) -> None:
        """Raise because the network is off. A backend that has a network overrides this."""
        self._phone.warn_once(_REFUSAL)
        raise (NetworkOff if self._phone.follows(Rule.NO_SIGNAL) else SecurityException)(_REFUSAL)

    @property
    def busy(self) -> bool:
        """Whether a request is waiting for its reply. A server's may never come."""
        return bool(self._awaited)

    def new_socket(self) -> int:
        """Give out the id for a new socket."""
        self.check_allowed()
        self._sockets += 1
        return self._sockets

    def submit(self, socket_id: int, operation: str, arguments: dict[str, Any]) -> Request:
        """Make a request, without waiting. A backend extends this to start performing it."""
        self._requests += 1
        request = self._awaited[self._requests] = Request(
            self._requests, socket_id, operation, arguments
        )
        return request

    def deliver(self, number: int, reply: Reply) -> None:
        """Answer a request and wake its threads. A reply that is no longer wanted is dropped."""
        if request := self._awaited.pop(number, None):
            request.reply = reply
            for task in request.waiting:
                self._phone.scheduler.wake(task)
            if request.on_reply:
                request.on_reply()

    def cancel(self, request: Request) -> None:
        """Fail a request because the MIDlet has closed its stream or connection."""
        request.cancelled = True
        self.deliver(request.number, {"error": "io", "message": "the connection was closed"})

    def close_socket(self, socket_id: int) -> None:
        """Close a socket at once, and cancel its pending requests."""
        for request in [
            request for request in self._awaited.values() if request.socket_id == socket_id
        ]:
            self.cancel(request)
