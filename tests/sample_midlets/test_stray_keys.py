"""No sample loses a game in progress to one key, however often that is pressed."""

import pytest


@pytest.mark.devices("k700", "v3")
@pytest.mark.parametrize("sample", ["bricks", "snake", "maze3d"])
def test_exit_in_play_pauses_and_asks_and_fire_means_no(phone, sample):
    canvas = phone.launch(sample).canvas
    phone.press("FIRE")
    for key in sorted({"SOFT_LEFT", "SOFT_RIGHT", "BACK"} & {*phone.device.profile.keypad.keys}):
        for _ in range(4):
            phone.press(key)
            assert phone.state == "active"
    phone.select("Exit")
    phone.advance(100)
    assert {"Leave the game?", "Yes", "No"} <= set(phone.text())
    phone.press("FIRE")
    phone.advance(100)
    assert (canvas.mode.name, "Exit" in phone.text()) == ("PAUSED", True)


@pytest.mark.parametrize("sample", ["bricks", "snake", "maze3d"])
def test_exit_from_the_title_needs_no_question(phone, sample):
    phone.launch(sample)
    phone.select("Exit")
    assert phone.state == "destroyed"
