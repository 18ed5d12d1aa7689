import pytest

from tests.window.desk import open_desk


@pytest.fixture
def desk():
    with open_desk() as desk:
        yield desk
