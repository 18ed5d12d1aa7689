import pytest

from emulator.jvm.emit.writer import Writer


@pytest.fixture(params=["structured", "dispatch"])
def form(request, monkeypatch):
    """Runs a test as usual, and again with every method written as a dispatch loop."""
    if request.param == "dispatch":
        monkeypatch.setattr(Writer, "nested", Writer.dispatched)
    return request.param
