import pytest

from tests.emulator.window.driver import open_desk


@pytest.fixture
def desk():
    with open_desk() as desk:
        yield desk


@pytest.fixture(autouse=True)
def _short_patience(monkeypatch):
    """Each stall is a quarter of a second of the wall's time."""
    monkeypatch.setattr("emulator.window.waiting.STALLS_ALLOWED", 2)
