"""Holding the rewind key, and the film of pictures that it shows."""

import itertools
import random
from types import SimpleNamespace

import pygame
import pytest

from emulator.window import film
from tests.emulator.window.driver import open_program
from tests.emulator.window.programs import write_app

COUNTER = """
import midp.util

class Tick(midp.util.TimerTask):
    def run(self):
        Screen.ticks += 1
        Screen.shown.repaint()

def paint(self, g):
    if not Screen.shown:
        Screen.shown = self
        midp.util.Timer().schedule(Tick(), 100, 100)
    g.setColor(Screen.ticks % 32 * 8, Screen.ticks // 32 * 8, 0)
    g.fillRect(0, 0, 999, 999)

Screen.ticks, Screen.shown, Screen.paint = 0, None, paint
"""


@pytest.fixture
def counting(tmp_path):
    """A window whose LCD has shown a new colour every 100 ms for three seconds."""
    with open_program(write_app(tmp_path / "count.py", extra=COUNTER)) as driver:
        driver.wait(3000)
        yield driver


def ticks_shown(driver):
    red, green, _ = driver.lcd_colour()
    return red // 8 + green // 8 * 32


def hold(driver, ms):
    """Hold the key, and return the counts that were shown meanwhile."""
    driver.down(pygame.K_F8)
    return [driver.step(50) and ticks_shown(driver) for _ in range(ms // 50)]


def test_a_hold_runs_backwards_goes_on_from_the_picture_shown_and_is_one_undo(counting):
    counting.ctrl(pygame.K_p)
    end, before = counting.phone.now, ticks_shown(counting)
    shown = hold(counting, 1000)
    assert {a - b for a, b in itertools.pairwise(shown)} == {0, 1}
    assert (counting.phone.now, shown[0] - shown[-1]) == (end, pytest.approx(12, abs=2))
    counting.up(pygame.K_F8)
    counting.step()
    assert ticks_shown(counting) == shown[-1]
    assert counting.phone.now == pytest.approx(shown[-1] * 100 + 50, abs=80)
    counting.ctrl(pygame.K_z)
    assert (counting.phone.now, ticks_shown(counting)) == (end, before)


def test_a_second_hold_goes_further_and_stops_at_the_first_picture(counting):
    first = hold(counting, 1000)
    counting.up(pygame.K_F8)
    counting.step()
    second = hold(counting, 2500)
    assert (max(second), second[-1]) == (first[-1], 0)


def test_after_a_load_a_hold_runs_on_past_the_films_start_and_is_still_one_undo(counting):
    for key in (pygame.K_F5, pygame.K_F7):
        counting.tap(key)
    counting.wait(300)
    counting.ctrl(pygame.K_p)
    end, before = counting.phone.now, ticks_shown(counting)
    shown = hold(counting, 1000)
    assert {a - b for a, b in itertools.pairwise(shown)} == {0, 1}
    assert shown[0] - shown[-1] == pytest.approx(12, abs=2)
    counting.up(pygame.K_F8)
    counting.step()
    assert ticks_shown(counting) == shown[-1]
    assert counting.messages == "Rewound 1.1 s    Ctrl+Z: undo"
    counting.ctrl(pygame.K_z)
    assert (counting.phone.now, ticks_shown(counting)) == (end, before)


def test_a_hold_ends_at_the_first_rewind_that_is_refused(counting, tmp_path, capsys):
    for key in (pygame.K_F5, pygame.K_F7):
        counting.tap(key)
    write_app(tmp_path / "count.py", extra=COUNTER.replace("% 32", "% 2"))
    shown = hold(counting, 1000)
    assert shown[-1] > shown[0]
    assert capsys.readouterr().err.count("count.py has changed, and") == 1


def test_a_restart_during_a_hold_ends_it_and_starts_a_new_film(counting):
    hold(counting, 800)
    counting.ctrl(pygame.K_r)
    counting.wait(500)
    counting.up(pygame.K_F8)
    counting.step()
    assert ticks_shown(counting) == pytest.approx(6, abs=1)
    assert len(counting.window.rewinder.film.frames) < 9


@pytest.mark.parametrize("picture_bytes", [10, 1000])
def test_a_full_film_keeps_its_limits_reaches_minutes_back_and_is_dense_of_late(
    monkeypatch, picture_bytes
):
    monkeypatch.setattr(film, "MAX_BYTES", 500_000)
    noise = random.Random(1)
    lcd, reel = SimpleNamespace(raw=lambda: noise.randbytes(picture_bytes)), film.Film()
    for count, now in enumerate(range(0, 300_000, 50)):
        reel.add(now, lcd, count)
        assert reel.size <= 500_000
        assert len(reel.frames) <= film.MAX_FRAMES
    assert reel.size == sum(len(frame.packed) for frame in reel.frames)
    assert reel.frames[0].time == 0
    for earlier, later in itertools.pairwise(reel.frames):
        assert later.time - earlier.time <= max(50, (now - earlier.time) / 20)
