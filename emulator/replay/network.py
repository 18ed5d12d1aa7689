"""The network of a run that begins as a replay, and may go on live."""

from collections.abc import Callable
from typing import Any

from emulator.backends.network.network import HostNetwork
from midp.runtime.network import Network, Reply, Request
from midp.runtime.phone import Phone


class ResumingNetwork(HostNetwork):
    """Lines that were opened while it was not `live` have no socket, and fail once it is polled."""

    def __init__(self, phone: Phone, live: Callable[[], bool]) -> None:
        super().__init__(phone)
        self._is_live = live
        self._lost: set[int] = set()

    def submit(self, line: int, operation: str, arguments: dict[str, Any]) -> Request:
        if self._is_live() and not self._lost & {line, arguments.get("server")}:
            return super().submit(line, operation, arguments)
        self._lost.add(line)
        return Network.submit(self, line, operation, arguments)

    def poll(self, wait: float = 0) -> list[tuple[int, Reply]]:
        failed: list[tuple[int, Reply]] = [
            (request.number, {"error": "io", "message": "the connection ended with the recording"})
            for request in self._awaited.values()
            if request.line in self._lost
        ]
        return failed or super().poll(wait)
