"""Pacing, and the ways in which a window ends."""

import subprocess
import sys

import pygame
import pytest

from emulator import Handset
from emulator.window import show
from emulator.window.pacer import MAX_BACKLOG_MS
from emulator.window.stall_handler import STUCK
from tests.emulator.window.driver import Probe, open_driver


def test_phone_time_keeps_up_with_fractions_of_a_millisecond(driver):
    start = driver.phone.now
    for _ in range(600):
        driver.step(1000 / 60)
    assert driver.phone.now - start == pytest.approx(10_000, abs=1)


def test_a_backlog_is_dropped(driver):
    start = driver.phone.now
    driver.step(5000)
    driver.step(10)
    assert driver.phone.now - start == pytest.approx(MAX_BACKLOG_MS + 10, abs=1)


def test_show_returns_after_its_seconds_of_phone_time():
    with Handset("k700") as phone:
        phone.launch(Probe)
        show(phone, seconds=0.12)
        assert (phone.now, phone.state) == (120, "active")


def test_closing_calls_destroy_app_once(driver):
    driver.send(pygame.WINDOWCLOSE)
    driver.send(pygame.QUIT)
    assert not driver.step()
    assert (driver.midlet.destroyed, driver.phone.state) == (1, "destroyed")


def test_the_window_ends_with_its_midlet(driver):
    driver.midlet.canvas.on_key = driver.midlet.notifyDestroyed
    assert driver.step()
    driver.down(pygame.K_UP)
    assert not driver.step()


def test_a_crash_is_printed_once_and_stays_on_show_until_closed(driver, capsys):
    stick = driver.window.view.key_area("FIRE")
    at_rest = driver.picture(stick)
    driver.midlet.canvas.on_key = lambda: 1 / 0
    driver.tap(pygame.K_UP)
    driver.tap(pygame.K_UP)
    assert capsys.readouterr().err.count("ZeroDivisionError") == 1
    assert driver.picture(driver.window.view.lcd) == driver.phone.lcd.rgb_bytes()
    assert driver.picture(stick) == at_rest
    assert driver.step()
    driver.send(pygame.QUIT)
    assert not driver.step()
    assert isinstance(driver.phone.error, ZeroDivisionError)


def test_a_stuck_midlet_is_reported_and_can_be_closed():
    with open_driver() as driver:

        def hog():
            while STUCK not in driver.window.overlay.messages:
                pass
            driver.log.append("reported")
            driver.send(pygame.QUIT)
            while True:
                pass

        driver.midlet.canvas.on_key = hog
        driver.down(pygame.K_UP)
        assert not driver.step()
        assert (driver.log[-1], driver.phone.state) == ("reported", "destroyed")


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
