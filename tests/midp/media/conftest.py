from tests.emulator.backends.speaker.conftest import mixer

__all__ = ["mixer"]
