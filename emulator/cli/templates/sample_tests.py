"""Run these with `pytest`. The `phone` fixture comes with pymidp."""

from pathlib import Path

from emulator import Handset

APP = Path(__file__).parents[1]


def test_fire_leaves_the_first_screen(phone: Handset) -> None:
    phone.launch(APP)
    phone.advance(1000)
    first = phone.text()
    phone.press("FIRE")
    phone.advance(1000)
    assert phone.state == "active"
    assert phone.text() != first
