"""Handsets that are running an empty MIDlet: one K700, or each of the devices in turn."""

import pytest

from emulator import Handset
from tests.midp.lcdui.screens.driving import DEVICES, start


@pytest.fixture
def phone(request):
    with Handset(getattr(request, "param", "k700")) as handset:
        yield start(handset)


@pytest.fixture(params=DEVICES)
def each_phone(request):
    with Handset(request.param) as handset:
        yield start(handset)
