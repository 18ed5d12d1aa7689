import socket
from contextlib import ExitStack, closing

import pytest

from emulator.backends.network import endpoint
from tests.midp.io.connections.loopback import LOOPBACK, NetworkPhone, Server


@pytest.fixture(autouse=True)
def _listen_on_loopback(monkeypatch):
    monkeypatch.setattr(endpoint, "LISTEN_ON", LOOPBACK)


@pytest.fixture
def serve():
    with ExitStack() as stack:
        yield lambda *args: stack.enter_context(closing(Server(*args)))


@pytest.fixture
def online(serve):
    with closing(NetworkPhone()) as online:
        yield online


@pytest.fixture
def refusing():
    """An address that is ours, and at which nothing listens."""
    with socket.socket() as holder:
        holder.bind((LOOPBACK, 0))
        yield f"{LOOPBACK}:{holder.getsockname()[1]}"
