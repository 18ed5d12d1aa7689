"""How the phone is drawn: its scale, its skin, vibration and the backlight."""

import pygame
import pytest

from emulator.devices import load_device
from emulator.errors import BadInput
from emulator.window.input.keymap import HOTKEYS
from emulator.window.skin.skin import load_skin
from tests.emulator.device_folders import copy_device
from tests.emulator.window.driver import open_driver


@pytest.mark.parametrize(
    ("device", "desktop", "scale"),
    [
        *((device, (1920, 1080), 2) for device in ("k700", "k800", "p910", "nokia6280", "e61")),
        ("k700", (1366, 768), (768 - 96) / 490),
        ("k700", (2560, 1600), 3),
        ("k700", (320, 240), 1),
    ],
)
def test_the_default_fills_the_desktop_at_a_whole_scale_if_one_is_near(
    monkeypatch, device, desktop, scale
):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
    with open_driver(device, scale=None) as driver:
        assert driver.window.view.scale == scale


def test_an_absurd_scale_is_refused():
    with pytest.raises(BadInput, match="from 1 to 16, not 500"), open_driver(scale=500):
        pass


def test_each_lcd_pixel_is_a_sharp_square():
    with open_driver(scale=3) as driver:
        driver.midlet.canvas.setFullScreenMode(False)
        driver.settle()
        rgb = driver.phone.lcd.rgb_bytes()
        pixels = [rgb[at : at + 3] * 3 for at in range(0, len(rgb), 3)]
        rows = [b"".join(pixels[at : at + 176]) * 3 for at in range(0, len(pixels), 176)]
        assert len(set(pixels)) > 2
        assert driver.picture(driver.window.view.lcd) == b"".join(rows)


def test_a_resized_window_centres_the_phone_and_its_keys_follow(driver):
    driver.window.native_window.sdl_window.size = 900, 1100
    driver.step()
    view = driver.window.view
    assert (view.scale, view.body.center) == (1100 / 490, (450, 550))
    driver.click(view.key_area("9").center)
    assert driver.log == [("pressed", 57), ("released", 57)]


def test_f4_gives_the_bodys_room_to_the_lcd_and_takes_it_back():
    with open_driver(scale=2) as driver:
        whole = driver.picture()
        driver.tap(pygame.K_F4)
        assert driver.window.view.size == (704, 880)
        assert driver.picture((0, 0, 704, 880)) == b"\xff\0\0" * 704 * 880
        driver.tap(pygame.K_F4)
        assert driver.picture() == whole


def test_f1_shows_the_bindings_and_escape_only_closes_them(driver):
    plain = driver.picture()
    driver.tap(pygame.K_F1)
    assert driver.picture() != plain
    listed = {line.value: line.name for line in driver.window.sidebar.rows()}
    assert {action.meaning for action in HOTKEYS.values()} <= set(listed)
    assert (listed["Back"], listed["Move"], listed["Hide the body"]) == ("Esc", "Arrows", "F4")
    driver.tap(pygame.K_ESCAPE)
    assert (driver.picture(), driver.log) == (plain, [])


def test_an_idle_phone_is_not_redrawn(driver):
    driver.window.native_window.surface.fill("blue")
    driver.settle()
    assert driver.lcd_colour() == (0, 0, 255)
    driver.send(pygame.WINDOWEXPOSED)
    driver.step()
    assert driver.lcd_colour() == (255, 0, 0)


def test_vibration_shakes_the_phone_and_leaves_it_where_it_was(driver):
    still = driver.picture()
    driver.midlet.screens.vibrate(200)
    pictures = {driver.step(25) and driver.picture() for _ in range(4)}
    assert len(pictures - {still}) > 1
    driver.step(100)
    driver.settle()
    assert driver.picture() == still


def test_a_flashing_backlight_dims_the_lcd(driver):
    driver.midlet.screens.flashBacklight(1000)
    reds = {driver.step(50) and driver.lcd_colour()[0] for _ in range(22)}
    assert 0 < min(reds) < 128
    assert driver.lcd_colour() == (255, 0, 0)


def test_a_folder_without_artwork_gets_a_bare_lcd(tmp_path):
    folder = copy_device(tmp_path)
    (folder / "skin.svg").unlink()
    with open_driver(folder) as driver:
        driver.tap(pygame.K_F4)
        assert driver.window.view.size == (176, 220)
        assert driver.picture((0, 0, 176, 220)) == b"\xff\0\0" * 176 * 220


def test_the_artwork_grows_to_hold_an_edited_screen(tmp_path):
    with open_driver(copy_device(tmp_path, "width = 176", "width = 264")) as driver:
        view = driver.window.view
        assert (view.size, view.lcd.size) == ((378, 735), (264, 220))
        driver.click(view.key_area("1").center)
        assert driver.log[0] == ("pressed", 49)


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("skin.toml", "lcd =", "lcds =", "lcds: unknown field; did you mean lcd?"),
        ("skin.toml", "lcd = [38", "lcd = [380", "lcd: [380, 52, 176, 220] reaches outside"),
        ("skin.toml", "176, 220]", "2, 2]", "the limit is 2048"),
        ("skin.toml", '"stick"', '"stik"', "keys.FIRE.part: skin.svg has no top-level element"),
        ("skin.svg", "</svg>", "", "no element found: line"),
        ("skin.svg", "</svg>", "<text>Hi</text></svg>", "<text> cannot be drawn"),
    ],
)
def test_a_mistake_in_a_skin_names_its_file(tmp_path, file, old, new, message):
    folder = copy_device(tmp_path, old, new, file)
    with pytest.raises(BadInput) as caught:
        load_skin(load_device(folder))
    assert str(caught.value).startswith(f"{folder / file}: ")
    assert message in str(caught.value)
