"""Run these with `pytest`. The `phone` fixture comes with pymidp."""

from pathlib import Path

import pytest
from main import Meadow

from emulator import Handset

APP = Path(__file__).parents[1]


@pytest.mark.devices("k700", "nokia6230")
def test_reaching_the_seed_scores(phone: Handset) -> None:
    phone.launch(APP)
    assert "Seeds: 0" in phone.text()
    phone.press("RIGHT")
    phone.press("RIGHT")
    assert "Seeds: 1" in phone.text()


def test_the_chick_stops_at_the_edge(phone: Handset) -> None:
    game = phone.launch(APP)
    phone.press("LEFT", hold=2000)
    assert game.meadow.chick == (0, 1)


def test_a_class_can_be_tested_without_launching(phone: Handset) -> None:
    meadow = Meadow("Test")
    meadow.keyPressed(meadow.getKeyCode(Meadow.DOWN))
    assert meadow.chick == (1, 2)


def test_exit_ends_the_midlet(phone: Handset) -> None:
    phone.launch(APP)
    phone.select("Exit")
    assert phone.state == "destroyed"
