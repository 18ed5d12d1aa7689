"""The sidebar, and captures by key."""

import errno

import pygame
import pytest
from PIL import Image

from emulator.capture.gif import GifWriter
from emulator.window.input.bindings import Bindings
from emulator.window.input.keymap import HOTKEYS
from emulator.window.panels import sidebar, style
from midp.lang import Thread
from midp.lcdui import Image as PhoneImage
from tests.emulator.device_folders import OWN_SKINS
from tests.emulator.window.driver import open_driver
from tests.emulator.window.programs import GREEN, RED
from tests.paths import ROOT


def listed(driver):
    return {line.name: line.value for line in driver.window.sidebar.rows()}


@pytest.mark.parametrize("device", [*OWN_SKINS, "s55", "v3", "e61"])
def test_the_help_fits_even_beside_a_bare_lcd(device, monkeypatch):
    written, write = [], sidebar._write

    def spy(target, font, text, area, colour):
        written.append(font.width(text) <= area.w and target.get_rect().contains(area))
        return write(target, font, text, area, colour)

    monkeypatch.setattr(sidebar, "_write", spy)
    with open_driver(device) as driver:
        driver.tap(pygame.K_F4)
        driver.tap(pygame.K_F1)
        lcd = driver.window.view.lcd
        assert driver.picture(lcd) == bytes(RED) * lcd.w * lcd.h
    assert len(written) > 50
    assert all(written)


def test_every_hotkey_has_an_action_and_a_row_in_the_manual(driver):
    assert set(HOTKEYS) == {*driver.window._hotkey_handlers, "fast_forward"}
    rows = (ROOT / "docs" / "window.md").read_text("utf-8").splitlines()
    for name, action in HOTKEYS.items():
        assert any(f"`{name}`" in row and action.keyboard[0] in row for row in rows), name


def test_rebound_keys_work_and_are_listed():
    chosen = {"UP": ["w", "Ctrl+F12"], "pause": ["p"], "body": []}
    with open_driver(bindings=Bindings(chosen)) as driver:
        for key in (pygame.K_w, pygame.K_UP, pygame.K_F4, pygame.K_p, pygame.K_F1):
            driver.tap(key)
        assert driver.log == [("pressed", -1), ("released", -1)]
        assert (driver.window.speed_control.paused, bool(driver.window.view.skin)) == (True, True)
        expected = {"w, Ctrl+F12": "Up", "F3": "Right soft key", "p": "Pause"}
        assert expected.items() <= listed(driver).items()


def test_the_monitor_shows_rates_threads_and_an_overdrawn_memory(driver):
    def animate():
        driver.midlet.hoard = PhoneImage.createImage(600, 600)
        while True:
            driver.midlet.canvas.repaint()
            Thread.sleep(100)

    narrow = driver.window.native_window.surface.width
    driver.midlet.canvas.on_key = lambda: Thread(animate, "painter").start()
    driver.tap(pygame.K_UP)
    driver.tap(pygame.K_F9)
    before = driver.phone.vitals()
    driver.wait(2000)
    after = driver.phone.vitals()
    each = (after.draws - before.draws) // (after.frames - before.frames)
    lines = listed(driver)
    assert float(lines["Frames"].split()[0]) == pytest.approx(10, abs=1)
    assert (lines["Draw calls"], lines["painter"]) == (f"{each} a frame", "sleeping")
    assert lines["Images"] == "704 of 500 KB"
    assert bytes(style.ALARM) in driver.picture()
    assert "would not fit" in driver.messages
    driver.tap(pygame.K_F9)
    assert driver.window.native_window.surface.width == narrow


def test_keys_capture_to_new_files_without_the_overlay(tmp_path):
    (tmp_path / "probe-002.png").write_text("mine")
    with open_driver(scale=2, captures=tmp_path) as driver:
        plain = driver.picture()
        driver.tap(pygame.K_F12)
        driver.tap(pygame.K_F12, mod=pygame.KMOD_RSHIFT)
        assert "probe-003.png" in driver.messages
    assert (tmp_path / "probe-002.png").read_text() == "mine"
    with Image.open(tmp_path / "probe-001.png") as lcd:
        assert lcd.tobytes() == bytes(RED) * 176 * 220
    with Image.open(tmp_path / "probe-003.png") as whole:
        assert whole.tobytes() == plain


def test_a_gif_counts_phone_time_across_a_rewind_and_is_finished_on_closing(tmp_path):
    with open_driver(captures=tmp_path, speed=2) as driver:
        driver.down(pygame.K_g, mod=pygame.KMOD_LCTRL)
        driver.wait(500)
        assert "GIF" in driver.window.overlay.badges
        driver.down(pygame.K_UP)
        driver.wait(250)
        driver.down(pygame.K_F8)
        driver.up(pygame.K_F8)
        driver.wait(150)
    with Image.open(tmp_path / "probe-001.gif") as gif:
        frames = []
        for index in range(gif.n_frames):
            gif.seek(index)
            frames.append((gif.convert("RGB").getpixel((88, 88)), gif.info["duration"]))
    assert (frames[0][0], frames[1][0], frames[-1][0]) == (RED, GREEN, RED)
    assert frames[1][1] == pytest.approx(500, abs=10)
    # 900 ms at twice the speed, less the step that the rewind took.
    assert sum(delay for _, delay in frames) == pytest.approx(1700, abs=10)


def test_a_capture_that_cannot_be_saved_says_so(tmp_path):
    (tmp_path / "file").touch()
    with open_driver(captures=tmp_path / "file") as driver:
        driver.tap(pygame.K_F12)
        assert "cannot save" in driver.messages
        assert driver.step()


def test_a_full_disk_stops_the_gif_and_not_the_game(tmp_path, monkeypatch):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with open_driver(captures=tmp_path) as driver:
        driver.ctrl(pygame.K_g)
        monkeypatch.setattr(GifWriter, "add", fail)
        driver.tap(pygame.K_UP)
        assert "No space left on device" in driver.messages
        assert (driver.window.overlay.badges, driver.phone.state) == ((), "active")
        assert driver.log == [("pressed", -1), ("released", -1)]
