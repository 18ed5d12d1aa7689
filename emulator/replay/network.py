"""The network backend for a run that may begin as a replay, and then go on live."""

from collections.abc import Callable
from typing import Any

from emulator.backends.network.network import HostNetwork
from midp.runtime.network import Network, Reply, Request
from midp.runtime.phone import Phone


class ResumingNetwork(HostNetwork):
    """Uses the computer's network only while `live()` is true.

    Until then a request is just left pending, for the recording to answer. A connection that was
    opened in that time has no socket, so `poll` fails its requests once the recording has ended.
    """

    CHECKPOINTED = ("_awaited", "_requests", "_sockets")

    def __init__(self, phone: Phone, live: Callable[[], bool]) -> None:
        super().__init__(phone)
        self._is_live = live
        self._replayed: set[int] = set()
        """The numbers of the connections that have no socket."""

    def disconnect_all(self) -> None:
        """Note that no connection so far has a socket, as they have come from a checkpoint."""
        self._replayed = set(range(1, self._sockets + 1))

    def submit(self, socket_id: int, operation: str, arguments: dict[str, Any]) -> Request:
        if self._is_live() and not self._replayed & {socket_id, arguments.get("server")}:
            return super().submit(socket_id, operation, arguments)
        self._replayed.add(socket_id)
        return Network.submit(self, socket_id, operation, arguments)

    def poll(self, wait: float = 0) -> list[tuple[int, Reply]]:
        failed: list[tuple[int, Reply]] = [
            (request.number, {"error": "io", "message": "the connection ended with the recording"})
            for request in self._awaited.values()
            if request.socket_id in self._replayed
        ]
        return failed or super().poll(wait)
