"""Pacing, and the ways in which a window ends."""

import subprocess
import sys

import pygame
import pytest

from emulator import Handset
from emulator.window import show
from emulator.window.pacer import MAX_BACKLOG_MS
from emulator.window.waiting import STUCK
from tests.emulator.window.driver import Probe, open_desk


def test_phone_time_keeps_up_with_fractions_of_a_millisecond(desk):
    start = desk.phone.now
    for _ in range(600):
        desk.step(1000 / 60)
    assert desk.phone.now - start == pytest.approx(10_000, abs=1)


def test_a_backlog_is_dropped(desk):
    start = desk.phone.now
    desk.step(5000)
    desk.step(10)
    assert desk.phone.now - start == pytest.approx(MAX_BACKLOG_MS + 10, abs=1)


def test_show_returns_after_its_seconds_of_phone_time():
    with Handset("k700") as phone:
        phone.launch(Probe)
        show(phone, seconds=0.12)
        assert (phone.now, phone.state) == (120, "active")


def test_closing_calls_destroy_app_once(desk):
    desk.send(pygame.WINDOWCLOSE)
    desk.send(pygame.QUIT)
    assert not desk.step()
    assert (desk.midlet.destroyed, desk.phone.state) == (1, "destroyed")


def test_the_window_ends_with_its_midlet(desk):
    desk.midlet.canvas.on_key = desk.midlet.notifyDestroyed
    assert desk.step()
    desk.down(pygame.K_UP)
    assert not desk.step()


def test_a_crash_is_printed_once_and_stays_on_show_until_closed(desk, capsys):
    stick = desk.window.view.key_area("FIRE")
    at_rest = desk.picture(stick)
    desk.midlet.canvas.on_key = lambda: 1 / 0
    desk.tap(pygame.K_UP)
    desk.tap(pygame.K_UP)
    assert capsys.readouterr().err.count("ZeroDivisionError") == 1
    assert desk.picture(desk.window.view.lcd) == desk.phone.lcd.rgb_bytes()
    assert desk.picture(stick) == at_rest
    assert desk.step()
    desk.send(pygame.QUIT)
    assert not desk.step()
    assert isinstance(desk.phone.error, ZeroDivisionError)


def test_a_stuck_midlet_is_reported_and_can_be_closed():
    with open_desk() as desk:

        def hog():
            while STUCK not in desk.window.overlay.messages:
                pass
            desk.log.append("reported")
            desk.send(pygame.QUIT)
            while True:
                pass

        desk.midlet.canvas.on_key = hog
        desk.down(pygame.K_UP)
        assert not desk.step()
        assert (desk.log[-1], desk.phone.state) == ("reported", "destroyed")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("session", [[], ["XDG_RUNTIME_DIR"]])
def test_no_display_is_one_line_that_points_to_headless(session, tmp_path):
    env = dict.fromkeys(["MIDP_HOME", *session], str(tmp_path))
    command = [sys.executable, "-m", "emulator"]
    result = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
    [line] = result.stderr.splitlines()
    assert result.returncode == 2
    assert line.startswith("midp: no display")
    assert "--headless" in line
