import pytest

from midp.runtime import phone as phones
from midp.runtime.profile import Profile


@pytest.fixture
def idle_phone():
    """A fresh phone that is current but never runs."""
    fresh = phones.Phone(Profile(properties={"microedition.platform": "Test"}))
    phones.activate(fresh)
    yield fresh
    phones.deactivate(fresh)
