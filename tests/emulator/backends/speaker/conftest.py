import pytest

from emulator.backends.speaker import device


@pytest.fixture(scope="module")
def mixer():
    """SDL decodes only while its mixer is open."""
    with device.opened():
        yield
