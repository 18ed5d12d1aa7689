from tests.midp.rms.conftest import phone, shelf

__all__ = ["phone", "shelf"]
