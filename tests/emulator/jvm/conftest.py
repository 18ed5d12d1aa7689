import pytest

from emulator.jvm.emit.writer import SourceWriter


@pytest.fixture(params=["structured", "dispatch"])
def form(request, monkeypatch):
    """Runs a test as usual, and again with every method written as a dispatch loop."""
    if request.param == "dispatch":
        monkeypatch.setattr(SourceWriter, "nested", SourceWriter.dispatched)
    return request.param
