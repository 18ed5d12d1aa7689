import pytest

from tests.emulator.window.driver import open_driver


@pytest.fixture
def driver():
    with open_driver() as driver:
        yield driver


@pytest.fixture(autouse=True)
def _short_patience(monkeypatch):
    """Each stall is a quarter of a second of the wall's time."""
    monkeypatch.setattr("emulator.window.stall_handler.STALLS_ALLOWED", 2)
