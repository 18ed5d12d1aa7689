import pytest

from emulator.backends.storage.shelf import Shelf
from tests.midp.rms.phones import running


@pytest.fixture(params=["memory", "disk"])
def shelf(request, tmp_path):
    shelf = Shelf(tmp_path if request.param == "disk" else None)
    yield shelf
    shelf.close()


@pytest.fixture
def phone():
    with running(Shelf(None), storage_kb=1) as phone:
        yield phone
