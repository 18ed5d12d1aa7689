"""Full screen, fitting, turning and the toolbar, and how the user's choices are remembered."""

import json

import pygame
import pytest

from emulator.cli.main import execute
from emulator.window import Window
from emulator.window.panels.toolbar import SHOWN_SECONDS
from emulator.window.skin.sharp_scale import scale_sharply
from emulator.window.view_choices import FILE_NAME, ViewChoices, ViewMemory
from tests.emulator.window.driver import open_driver

UP, DOWN, LEFT, RIGHT = -1, -2, -3, -4


def resize(driver, *size):
    driver.window.native_window.sdl_window.size = size
    driver.step()


def window_size(driver):
    return driver.window.native_window.sdl_window.size


@pytest.mark.parametrize("side", [17, 23, 48, 79])
def test_at_any_scale_each_pixel_covers_the_same_area_and_keeps_its_colour(side):
    for place in range(16):
        picture = pygame.Surface((16, 16), depth=32)
        picture.set_at((place, 15 - place), (255, 128, 0))
        rgb = pygame.image.tobytes(scale_sharply(picture, (side, side)), "RGB")
        reds, scale = rgb[::3], side / 16
        assert sum(reds) / 255 == pytest.approx(scale**2, rel=0.02)
        assert sum(map(bool, reds)) <= (int(scale) + 2) ** 2
        assert rgb.count(b"\xff\x80\0") >= (int(scale) - 1) ** 2


def test_the_bare_lcd_fills_a_wide_window_or_takes_a_whole_scale(driver):
    driver.tap(pygame.K_F4)
    resize(driver, 1000, 600)
    assert driver.window.view.lcd == (260, 0, 480, 600)
    driver.window.overlay.toast("A message " * 30)
    driver.step()
    assert driver.picture(driver.window.view.lcd) == b"\xff\0\0" * 480 * 600
    assert any(driver.picture((0, 0, 260, 600)))
    driver.ctrl(pygame.K_f)
    assert driver.window.view.lcd == (324, 80, 352, 440)


@pytest.mark.parametrize(("key", "mod"), [(pygame.K_F11, 0), (pygame.K_RETURN, pygame.KMOD_LALT)])
def test_full_screen_shows_the_bare_lcd_and_gives_back_the_same_window(driver, key, mod):
    before = driver.picture()
    driver.tap(key, mod=mod)
    assert window_size(driver) == pygame.display.get_desktop_sizes()[0]
    assert (driver.window.view.lcd.h, driver.window.view.skin) == (window_size(driver)[1], None)
    driver.tap(key, mod=mod)
    driver.step(SHOWN_SECONDS * 1000)  # SDL moves the mouse, which shows the toolbar.
    assert (driver.picture(), driver.log) == (before, [])


def test_the_picture_arrows_stylus_and_keypad_turn_together():
    with open_driver("p910") as driver:
        driver.midlet.canvas.setFullScreenMode(False)
        width, height = driver.phone.lcd.width, driver.phone.lcd.height
        for turns, corner in enumerate(("topright", "bottomright", "bottomleft", "topleft"), 1):
            driver.ctrl(pygame.K_t)
            view = driver.window.view
            upright = pygame.image.frombuffer(driver.phone.lcd.rgb_bytes(), (width, height), "RGB")
            turned = pygame.transform.rotate(upright, -90 * turns)
            assert driver.picture(view.lcd) == pygame.image.tobytes(turned, "RGB")
            inside = view.lcd.inflate(-100, -100)
            inside.size = inside.w - 1, inside.h - 1
            assert view.lcd_point(getattr(inside, corner)) == (50, 50)
            driver.log.clear()
            driver.tap(pygame.K_UP)
            driver.click(view.key_area("5").center)
            pressed = [code for kind, code in driver.log if kind == "pressed"]
            assert pressed == [(LEFT, DOWN, RIGHT, UP)[turns - 1], ord("5")]


def test_the_toolbar_comes_with_the_mouse_works_and_goes(driver):
    plain, button = driver.picture(), driver.window.toolbar.buttons["body"]
    driver.click(button.center)
    assert driver.picture() == plain
    driver.send(pygame.MOUSEMOTION, pos=(0, 0))
    driver.step()
    assert driver.picture() != plain
    driver.step(SHOWN_SECONDS * 1000)
    assert driver.picture() == plain
    driver.send(pygame.MOUSEMOTION, pos=button.center)
    driver.click(button.center)
    assert (driver.messages, driver.window.view.skin) == ("F4: Hide the body", None)


def test_size_and_choices_last_and_a_given_scale_wins_for_one_run(tmp_path):
    with open_driver(scale=None, view_folder=tmp_path) as driver:
        driver.tap(pygame.K_F4)
        driver.ctrl(pygame.K_t)
        driver.ctrl(pygame.K_f)
        resize(driver, 500, 640)
        lcd = driver.window.view.lcd
    assert lcd.size == (440, 352)
    with open_driver(scale=1, view_folder=tmp_path) as driver:
        assert driver.window.view.lcd.size == (220, 176)
    with open_driver(scale=None, view_folder=tmp_path) as driver:
        assert (window_size(driver), driver.window.view.lcd) == ((500, 640), lcd)
        driver.tap(pygame.K_F10)
        assert driver.window.view.turns == 0


def test_full_screen_is_remembered_from_a_key_but_not_from_an_option(tmp_path, monkeypatch):
    seen = []
    monkeypatch.setattr(Window, "run", lambda window: seen.append(window.view_control.fullscreen))
    run = ["run", "snake", "--data", str(tmp_path)]
    execute([*run, "--fullscreen"])
    assert not ViewMemory(tmp_path).now.fullscreen
    with open_driver(view_folder=tmp_path) as driver:
        driver.tap(pygame.K_F11)
    for options in (["--no-fullscreen"], ["--scale", "1"], []):
        execute([*run, *options])
    assert seen == [True, False, False, True]
    assert execute([*run, "--fullscreen", "--headless"]) == 2


def stored(**fields):
    return json.dumps({"format": "pymidp window", "version": 1, **fields}).encode()


def test_version_1_opens(tmp_path):
    size = {"window": [450, 700], "shown": [252, 490]}
    (tmp_path / FILE_NAME).write_bytes(stored(body=False, size=size, turns={"a": 3}))
    choices = ViewMemory(tmp_path).now
    assert (choices.body, choices.size.window, choices.turns) == (False, (450, 700), {"a": 3})


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"\xff\0",
        b"[]",
        stored(body=False)[:-4],
        stored(body="no"),
        stored(turns={"a": 9}),
        stored(size={"window": [0, 1e99], "shown": None}),
    ],
)
def test_a_damaged_file_counts_as_none_and_is_replaced(tmp_path, data):
    (tmp_path / FILE_NAME).write_bytes(data)
    memory = ViewMemory(tmp_path)
    assert memory.now == ViewChoices()
    memory.change(body=False)
    assert ViewMemory(tmp_path).now == ViewChoices(body=False)


def test_a_later_file_is_left_alone_and_an_unwritable_one_stops_nothing(tmp_path):
    (tmp_path / FILE_NAME).write_bytes(stored(version=2))
    for folder in (tmp_path, tmp_path / FILE_NAME):
        memory = ViewMemory(folder)
        memory.change(body=False)
        assert not memory.now.body
    assert (tmp_path / FILE_NAME).read_bytes() == stored(version=2)
