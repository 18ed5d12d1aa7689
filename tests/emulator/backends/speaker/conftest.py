import pytest

from emulator.backends.speaker import sdl_mixer


@pytest.fixture(scope="module")
def mixer():
    """SDL decodes only while its mixer is open."""
    with sdl_mixer.opened():
        yield
