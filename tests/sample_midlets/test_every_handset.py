"""The samples that fit themselves to the screen, on handsets of other makers."""

import pytest


@pytest.mark.devices("cx75", "d500", "e61", "t720", "v3", "240x400")
@pytest.mark.parametrize("sample", ["bricks", "snake"])
def test_a_game_is_laid_out_for_the_canvas_that_it_gets(phone, sample):
    canvas = phone.launch(sample).canvas
    title = phone.text()
    phone.press("FIRE")
    phone.advance(300)
    area = canvas.layout if sample == "bricks" else canvas.overlay
    assert (area.width, area.height) == (canvas.getWidth(), canvas.getHeight())
    assert phone.text() != title


@pytest.mark.devices("nokia3410", "s55", "65x400")
def test_snake_says_that_a_screen_is_too_small(phone):
    phone.launch("snake")
    assert "Sorry, this screen is too small." in " ".join(phone.text())
    phone.select("Exit")
    assert phone.state == "destroyed"


@pytest.mark.devices("nokia3410")
@pytest.mark.parametrize("sample", ["bricks", "maze3d", "meteors", "notes", "quest"])
def test_the_other_samples_start_on_the_smallest_screen(phone, sample):
    phone.launch(sample)
    title = phone.lcd.rgb_bytes()
    phone.press("FIRE")
    assert (phone.state, phone.lcd.rgb_bytes() != title) == ("active", True)
