"""The notice that the real pace is holding a game back, and the key that lifts the limit."""

import contextlib

import pygame
import pytest

from emulator import Handset
from emulator.window.input.bindings import Bindings
from tests.emulator.handset.programs import program
from tests.emulator.window.driver import WindowDriver

WORK = "for _ in range(25): math.sin(1); System.arraycopy(data, 0, data, 0, 9000)"
HEAVY = f"data = [0] * 9000\nwhile True:\n {WORK}\n Thread.sleep(1)"


@contextlib.contextmanager
def playing(tmp_path, start, pace="real", **options):
    with Handset(pace=pace) as phone:
        phone.paced = True
        driver = WindowDriver(phone, phone.launch(program(tmp_path, start)), scale=1, **options)
        with driver.window:
            yield driver


@pytest.mark.parametrize(
    ("keys", "way"), [({}, "Ctrl+L"), ({"pace": ["F11"]}, "F11"), ({"pace": []}, "--pace instant")]
)
def test_a_game_that_is_held_back_gets_one_notice_with_the_key(tmp_path, capsys, keys, way):
    with playing(tmp_path, HEAVY, bindings=Bindings(keys)) as driver:
        driver.wait(2500)
        assert driver.messages == ""
        driver.wait(1500)
        assert f"speed is holding this program back. {way} lifts the limit" in driver.messages
        driver.ctrl(pygame.K_r)
        driver.wait(4000)
        assert capsys.readouterr().err.count("lifts the limit") == 1


@pytest.mark.parametrize(
    "start",
    [
        HEAVY.replace("sleep(1)", "sleep(40)"),
        "while True: System.currentTimeMillis(); Thread.yield_()",
    ],
    ids=["half idle", "busy wait"],
)
def test_a_game_that_keeps_up_gets_none(tmp_path, start):
    with playing(tmp_path, start) as driver:
        driver.wait(4000)
        assert driver.messages == ""


def test_the_key_lifts_the_limit_and_the_monitor_shows_it(tmp_path):
    def state():
        driver.wait(1600)
        rows = {row.name: row.value for row in driver.window.sidebar.rows()}
        return driver.window.overlay.badges, rows["CPU"].partition(", ")[2], rows["Heap"]

    with playing(tmp_path, HEAVY.replace("sleep(1)", "sleep(40)"), monitor=True) as driver:
        assert state() == ((), "real pace", "36 of 1,776 KB")
        driver.ctrl(pygame.K_l)
        assert state() == (("No limit",), "instant pace", "36 of 1,776 KB")
        driver.ctrl(pygame.K_l)
        assert state()[:2] == ((), "real pace")


def test_the_instant_pace_has_no_limit_to_lift(tmp_path):
    with playing(tmp_path, "pass", pace="instant") as driver:
        driver.ctrl(pygame.K_l)
        assert "the instant pace has no limit" in driver.messages
