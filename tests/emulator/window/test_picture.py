import pygame
import pytest

from emulator.devices import device_ids, load_device
from emulator.errors import BadInput
from emulator.window.input.keymap import HOTKEYS
from emulator.window.skin.skin import load_skin
from tests.emulator.device_folders import copy_device
from tests.emulator.window.driver import open_desk


@pytest.mark.parametrize(
    ("device", "desktop", "scale"),
    [
        *((device, (1920, 1080), 2) for device in device_ids()),
        ("k700", (1366, 768), 1),
        ("k700", (2560, 1600), 3),
        ("k700", (320, 240), 1),
    ],
)
def test_the_default_is_the_largest_whole_scale_that_fits(monkeypatch, device, desktop, scale):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
    with open_desk(device, scale=None) as desk:
        assert desk.window.view.scale == scale


def test_an_absurd_scale_is_refused():
    with pytest.raises(BadInput, match="from 1 to 16, not 500"), open_desk(scale=500):
        pass


def test_each_lcd_pixel_is_a_sharp_square():
    with open_desk(scale=3) as desk:
        desk.midlet.canvas.setFullScreenMode(False)
        desk.settle()
        rgb = desk.phone.lcd.rgb_bytes()
        pixels = [rgb[at : at + 3] * 3 for at in range(0, len(rgb), 3)]
        rows = [b"".join(pixels[at : at + 176]) * 3 for at in range(0, len(pixels), 176)]
        assert len(set(pixels)) > 2
        assert desk.picture(desk.window.view.lcd) == b"".join(rows)


def test_a_resized_window_centres_the_phone_and_its_keys_follow(desk):
    desk.window.pane.native.size = 900, 1100
    desk.step()
    view = desk.window.view
    assert (view.scale, view.body.center) == (2, (450, 550))
    desk.click(view.key_area("9").center)
    assert desk.log == [("pressed", 57), ("released", 57)]


def test_f4_hides_the_body_and_brings_it_back():
    with open_desk(scale=2) as desk:
        whole = desk.picture()
        desk.tap(pygame.K_F4)
        assert desk.window.view.size == (352, 440)
        assert desk.picture((0, 0, 352, 440)) == b"\xff\0\0" * 352 * 440
        desk.tap(pygame.K_F4)
        assert desk.picture() == whole


def test_f1_shows_the_bindings_and_escape_only_closes_them(desk):
    plain = desk.picture()
    desk.tap(pygame.K_F1)
    assert desk.picture() != plain
    listed = {line.value: line.name for line in desk.window.panels.lines()}
    assert {use.meaning for use in HOTKEYS.values()} <= set(listed)
    assert (listed["Back"], listed["Move"], listed["Hide the body"]) == ("Esc", "Arrows", "F4")
    desk.tap(pygame.K_ESCAPE)
    assert (desk.picture(), desk.log) == (plain, [])


def test_an_idle_phone_is_not_redrawn(desk):
    desk.window.pane.surface.fill("blue")
    desk.settle()
    assert desk.lcd_colour() == (0, 0, 255)
    desk.send(pygame.WINDOWEXPOSED)
    desk.step()
    assert desk.lcd_colour() == (255, 0, 0)


def test_vibration_shakes_the_phone_and_leaves_it_where_it_was(desk):
    still = desk.picture()
    desk.midlet.screens.vibrate(200)
    pictures = {desk.step(25) and desk.picture() for _ in range(4)}
    assert len(pictures - {still}) > 1
    desk.step(100)
    desk.settle()
    assert desk.picture() == still


def test_a_flashing_backlight_dims_the_lcd(desk):
    desk.midlet.screens.flashBacklight(1000)
    reds = {desk.step(50) and desk.lcd_colour()[0] for _ in range(22)}
    assert 0 < min(reds) < 128
    assert desk.lcd_colour() == (255, 0, 0)


def test_a_folder_without_artwork_gets_a_bare_lcd(tmp_path):
    folder = copy_device(tmp_path)
    (folder / "skin.svg").unlink()
    with open_desk(folder) as desk:
        desk.tap(pygame.K_F4)
        assert desk.window.view.size == (176, 220)
        assert desk.picture((0, 0, 176, 220)) == b"\xff\0\0" * 176 * 220


def test_the_artwork_grows_to_hold_an_edited_screen(tmp_path):
    with open_desk(copy_device(tmp_path, "width = 176", "width = 264")) as desk:
        view = desk.window.view
        assert (view.size, view.lcd.size) == ((378, 735), (264, 220))
        desk.click(view.key_area("1").center)
        assert desk.log[0] == ("pressed", 49)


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
