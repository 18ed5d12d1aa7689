"""`HostNetwork`, the phone's network service when the user has allowed the network."""

import queue
import threading
from contextlib import suppress
from typing import Any

from emulator.backends.network.endpoint import Endpoint, OperationFailed
from midp.runtime.network import Network, Reply, Request
from midp.runtime.phone import Phone

MAX_SOCKETS = 64

_JOIN_SECONDS = 2

PERMISSIONS = frozenset(
    f"javax.microedition.io.Connector.{protocol}"
    for protocol in (
        "http", "https", "socket", "serversocket", "ssl", "datagram", "datagramreceiver"
    )
)  # fmt: skip
"""What `MIDlet.checkPermission` reports as granted once the phone has a network."""


class HostNetwork(Network):
    """Performs each request on a worker thread. Creating one installs it in `phone`.

    Workers never touch the phone. The handset takes their replies from `poll`, records them, and
    gives them to `deliver`, which keeps a run repeatable.
    """

    def __init__(self, phone: Phone) -> None:
        super().__init__(phone)
        self._endpoints: dict[int, Endpoint] = {}
        self._closed = False
        self._workers: list[threading.Thread] = []
        self._finished: queue.SimpleQueue[tuple[int, Reply]] = queue.SimpleQueue()
        phone.permissions |= PERMISSIONS
        service: Network = self
        phone.install(Network, service)

    def check_allowed(self) -> None:
        pass

    def submit(self, socket_id: int, operation: str, arguments: dict[str, Any]) -> Request:
        request = super().submit(socket_id, operation, arguments)
        if self._closed:
            return request
        if socket_id not in self._endpoints and self._open_sockets() >= MAX_SOCKETS:
            self._fail(request.number, f"at most {MAX_SOCKETS} connections can be open: close some")
        else:
            self._start(request)
        return request

    def close_socket(self, socket_id: int) -> None:
        super().close_socket(socket_id)
        if endpoint := self._endpoints.pop(socket_id, None):
            endpoint.channel.close()

    def poll(self, wait: float = 0) -> list[tuple[int, Reply]]:
        """Take the number and reply of each request that has finished.

        If there is none yet but some are pending, wait up to `wait` seconds for the first.
        """
        finished: list[tuple[int, Reply]] = []
        may_wait = not self._closed and self.busy and wait > 0
        with suppress(queue.Empty):
            while True:
                number, reply = self._finished.get(may_wait and not finished, wait)
                if number in self._awaited:
                    finished.append((number, reply))
        return finished

    def close(self) -> None:
        """Close every socket and end every worker."""
        self._closed = True
        self._awaited.clear()
        while self._endpoints:
            self._endpoints.popitem()[1].channel.close()
        # Nothing can cancel a name lookup, so its worker may be left to end by itself.
        while self._workers:
            self._workers.pop().join(_JOIN_SECONDS)

    def _open_sockets(self) -> int:
        return sum(not endpoint.channel.closed for endpoint in self._endpoints.values())

    def _fail(self, number: int, message: str) -> None:
        self._finished.put((number, {"error": "io", "message": message}))

    def _start(self, request: Request) -> None:
        endpoint = self._endpoints.setdefault(request.socket_id, Endpoint())
        arguments = request.arguments
        if "server" in arguments:
            arguments = {"server": self._endpoints[arguments["server"]]}
        worker = threading.Thread(
            target=self._work,
            args=(request.number, endpoint, request.operation, arguments),
            name=f"midp network {request.number}",
            daemon=True,
        )
        self._workers = [*filter(threading.Thread.is_alive, self._workers), worker]
        worker.start()

    def _work(
        self, number: int, endpoint: Endpoint, operation: str, arguments: dict[str, Any]
    ) -> None:
        """Perform one request, on its worker thread, and queue the reply."""
        try:
            reply = getattr(endpoint, operation)(**arguments)
        except OperationFailed as failure:
            reply = failure.reply
        except Exception as error:
            # Any error must become a reply, or the MIDlet's thread would wait for ever.
            reply = {"error": "io", "message": str(error) or type(error).__name__}
        if "error" in reply and operation in ("request", "response"):
            endpoint.channel.close()
        self._finished.put((number, reply))
