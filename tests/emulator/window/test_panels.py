"""The sidebar, and captures by key."""

import pygame
import pytest
from PIL import Image

from emulator.devices import device_ids
from emulator.window import hotkeys
from emulator.window.input.bindings import Bindings
from emulator.window.input.keymap import HOTKEYS
from emulator.window.panels import sidebar, style
from midp.lang import Thread
from midp.lcdui import Image as PhoneImage
from tests.emulator.window.driver import open_desk
from tests.emulator.window.programs import GREEN, RED
from tests.paths import ROOT


def listed(desk):
    return {line.name: line.value for line in desk.window.panels.lines()}


@pytest.mark.parametrize("device", device_ids())
def test_the_help_fits_even_beside_a_bare_lcd(device, monkeypatch):
    written, write = [], sidebar._write

    def spy(target, font, text, area, colour):
        written.append(font.width(text) <= area.w and target.get_rect().contains(area))
        return write(target, font, text, area, colour)

    monkeypatch.setattr(sidebar, "_write", spy)
    with open_desk(device) as desk:
        desk.tap(pygame.K_F4)
        desk.tap(pygame.K_F1)
        assert desk.picture(desk.window.view.lcd) == desk.phone.lcd.rgb_bytes()
    assert len(written) > 50
    assert all(written)


def test_every_hotkey_has_an_action_and_a_row_in_the_manual(desk):
    assert set(HOTKEYS) == {*hotkeys.actions(desk.window), "fast_forward"}
    rows = (ROOT / "docs" / "window.md").read_text("utf-8").splitlines()
    for name, use in HOTKEYS.items():
        assert any(f"`{name}`" in row and use.keyboard[0] in row for row in rows), name


def test_rebound_keys_work_and_are_listed():
    chosen = {"UP": ["w", "Ctrl+F12"], "pause": ["p"], "body": []}
    with open_desk(bindings=Bindings(chosen)) as desk:
        for key in (pygame.K_w, pygame.K_UP, pygame.K_F4, pygame.K_p, pygame.K_F1):
            desk.tap(key)
        assert desk.log == [("pressed", -1), ("released", -1)]
        assert (desk.window.tempo.paused, bool(desk.window.view.skin)) == (True, True)
        expected = {"w, Ctrl+F12": "Up", "F3": "Right soft key", "p": "Pause"}
        assert expected.items() <= listed(desk).items()


def test_the_monitor_shows_rates_threads_and_an_overdrawn_memory(desk):
    def animate():
        desk.midlet.hoard = PhoneImage.createImage(600, 600)
        while True:
            desk.midlet.canvas.repaint()
            Thread.sleep(100)

    narrow = desk.window.pane.surface.width
    desk.midlet.canvas.on_key = lambda: Thread(animate, "painter").start()
    desk.tap(pygame.K_UP)
    desk.tap(pygame.K_F9)
    before = desk.phone.vitals()
    desk.wait(2000)
    after = desk.phone.vitals()
    each = (after.draws - before.draws) // (after.frames - before.frames)
    lines = listed(desk)
    assert float(lines["Frames"].split()[0]) == pytest.approx(10, abs=1)
    assert (lines["Draw calls"], lines["painter"]) == (f"{each} a frame", "sleeping")
    assert lines["Images"] == "704 of 500 KB"
    assert bytes(style.ALARM) in desk.picture()
    assert "would not fit" in desk.said
    desk.tap(pygame.K_F9)
    assert desk.window.pane.surface.width == narrow


def test_keys_capture_to_new_files_without_the_overlay(tmp_path):
    (tmp_path / "probe-002.png").write_text("mine")
    with open_desk(scale=2, captures=tmp_path) as desk:
        plain = desk.picture()
        desk.tap(pygame.K_F12)
        desk.tap(pygame.K_F12, mod=pygame.KMOD_RSHIFT)
        assert "probe-003.png" in desk.said
    assert (tmp_path / "probe-002.png").read_text() == "mine"
    with Image.open(tmp_path / "probe-001.png") as lcd:
        assert lcd.tobytes() == bytes(RED) * 176 * 220
    with Image.open(tmp_path / "probe-003.png") as whole:
        assert whole.tobytes() == plain


def test_a_gif_counts_phone_time_across_a_rewind_and_is_finished_on_closing(tmp_path):
    with open_desk(captures=tmp_path, speed=2) as desk:
        desk.down(pygame.K_g, mod=pygame.KMOD_LCTRL)
        desk.wait(500)
        assert "GIF" in desk.window.overlay.badges
        desk.down(pygame.K_UP)
        desk.wait(250)
        desk.down(pygame.K_F8)
        desk.wait(150)
    with Image.open(tmp_path / "probe-001.gif") as film:
        frames = []
        for index in range(film.n_frames):
            film.seek(index)
            frames.append((film.convert("RGB").getpixel((88, 88)), film.info["duration"]))
    assert (frames[0][0], frames[1][0], frames[-1][0]) == (RED, GREEN, RED)
    assert frames[1][1] == pytest.approx(500, abs=10)
    # 900 ms at twice the speed, less the step that the rewind took.
    assert sum(delay for _, delay in frames) == pytest.approx(1700, abs=10)


def test_a_capture_that_cannot_be_saved_says_so(tmp_path):
    (tmp_path / "file").touch()
    with open_desk(captures=tmp_path / "file") as desk:
        desk.tap(pygame.K_F12)
        assert "cannot save" in desk.said
        assert desk.step()
