import pytest

from tests.emulator.window.driver import open_driver


@pytest.fixture
def driver():
    with open_driver() as driver:
        yield driver


@pytest.fixture(autouse=True)
def _short_patience(monkeypatch):
    """Stop a stuck MIDlet sooner, since each stall takes a quarter of a second of real time."""
    monkeypatch.setattr("emulator.window.stall_handler.STALLS_ALLOWED", 2)
