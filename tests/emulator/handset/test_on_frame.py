"""`Handset.on_frame` sees every frame, and cannot change what the MIDlet does by accident."""

import random

import pytest

DICE = """
import random
from midp.lang import Thread
from midp.lcdui import Display
from midp.lcdui.game import GameCanvas
from midp.midlet import MIDlet

class Dice(MIDlet):
    def startApp(self):
        canvas = GameCanvas(True)
        Display.getDisplay(self).setCurrent(canvas)
        g = canvas.getGraphics()
        while True:
            try:
                g.drawString(f"{random.random()} {canvas.getKeyStates()}", 0, 0, 0)
                canvas.flushGraphics()
            except BaseException as error:
                if type(error).__name__ == "Killed":
                    raise
            g.setColor(random.randrange(1 << 24))
            g.fillRect(0, 0, 200, 200)
            g.setColor(0)
            Thread.sleep(30)
"""


@pytest.fixture
def dice(tmp_path):
    (tmp_path / "dice.py").write_text(DICE)
    return tmp_path / "dice.py"


def test_it_is_called_once_for_each_frame_with_that_frame_and_its_time(phone, dice):
    seen, before = [], phone.frames
    phone.on_frame = lambda: seen.append((phone.frames, phone.now, phone.frame_hash()))
    phone.launch(dice)
    phone.advance(1000)
    frames, times, hashes = zip(*seen, strict=True)
    assert frames == tuple(range(before + 1, phone.frames + 1))
    assert list(times) == sorted(times)
    assert len(set(times)) > 30 < len(set(hashes))
    assert hashes[-1] == phone.frame_hash()


def test_its_random_numbers_and_keys_leave_a_run_that_replays(phone, dice, tmp_path):
    numbers = []

    def play():
        numbers.append(random.random())
        (phone.key_up if phone.held else phone.key_down)("FIRE")

    phone.on_frame = play
    phone.launch(dice, record=tmp_path / "run.midprec")
    phone.advance(2500)
    assert len(set(numbers)) == len(numbers) > 60
    phone.on_frame = None
    shown = set()
    phone.replay(dice, tmp_path / "run.midprec")
    phone.on_frame = lambda: shown.update(text.split()[-1] for text in phone.text())
    phone.advance(2500)
    assert phone.divergence is None
    assert "256" in shown


def test_its_exception_reaches_the_caller_and_not_the_midlet(phone, dice):
    phone.launch(dice)
    phone.on_frame = lambda: pytest.fail("a bad frame")
    with pytest.raises(pytest.fail.Exception, match="a bad frame"):
        phone.advance(100)
    phone.on_frame = None
    frames = phone.frames
    phone.advance(100)
    assert (phone.state, phone.frames > frames) == ("active", True)


@pytest.mark.parametrize("call", ["advance", "press", "rewind", "save_state", "load_state"])
def test_it_cannot_move_the_clock(phone, dice, call):
    phone.launch(dice)
    phone.on_frame = lambda: getattr(phone, call)(1)
    with pytest.raises(RuntimeError, match="give schedule a function"):
        phone.advance(100)
    phone.on_frame = None
