import pytest

from emulator.compare import compare
from tests.emulator.compare.programs import python


@pytest.fixture(autouse=True)
def _in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def pair(tmp_path):
    """Compares two variants of the Python program, by default with two key presses."""

    def pair(a, b, **options):
        files = python(tmp_path / "a.py", **a), python(tmp_path / "b.py", **b)
        return compare(*files, **(options or {"keys": "100:1 300:2", "seconds": 0.5}))

    return pair
