"""How the phone asks the host for network I/O. With no backend fitted, it is refused."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from midp.base.errors import ConnectionNotFoundException, SecurityException
from midp.runtime.phone import Phone
from midp.runtime.rules import Rule
from midp.runtime.scheduler import Task

Reply = dict[str, Any]
"""A JSON object. One that has "error" is a failure; docs/network.md lists the fields."""

_REFUSAL = "the network is off: run with --allow-network, or Handset(allow_network=True)"


class NetworkOff(ConnectionNotFoundException, SecurityException):
    """The refusal to connect, which a handler for either no signal or no permission catches."""

    _midp_name = "java.lang.SecurityException"


@dataclass(eq=False)
class Request:
    """One operation on one line, as the phone calls a socket. Both are numbered in order."""

    number: int
    line: int
    operation: str
    arguments: dict[str, Any]
    reply: Reply | None = None
    cancelled: bool = False
    """Whether the MIDlet has closed what the request was for."""
    waiting: list[Task] = field(default_factory=list)
    then: Callable[[], None] | None = None
    """Called when the reply comes. Like an alarm, it must not block."""


class Network:
    def __init__(self, phone: Phone) -> None:
        self._phone = phone
        self._awaited: dict[int, Request] = {}
        self._requests = self._lines = 0

    def check_allowed(self) -> None:
        self._phone.warn_once(_REFUSAL)
        raise (NetworkOff if self._phone.follows(Rule.NO_SIGNAL) else SecurityException)(_REFUSAL)

    @property
    def busy(self) -> bool:
        """Whether the phone expects a reply, which for a listener may be never."""
        return bool(self._awaited)

    def new_line(self) -> int:
        self.check_allowed()
        self._lines += 1
        return self._lines

    def submit(self, line: int, operation: str, arguments: dict[str, Any]) -> Request:
        self._requests += 1
        request = self._awaited[self._requests] = Request(
            self._requests, line, operation, arguments
        )
        return request

    def deliver(self, number: int, reply: Reply) -> None:
        """Answer a request and wake its threads. A reply that is no longer wanted is dropped."""
        if request := self._awaited.pop(number, None):
            request.reply = reply
            for task in request.waiting:
                self._phone.scheduler.wake(task)
            if request.then:
                request.then()

    def cancel(self, request: Request) -> None:
        request.cancelled = True
        self.deliver(request.number, {"error": "io", "message": "the connection was closed"})

    def hang_up(self, line: int) -> None:
        """Close a line at once, and fail whatever waits on it."""
        for request in [request for request in self._awaited.values() if request.line == line]:
            self.cancel(request)
