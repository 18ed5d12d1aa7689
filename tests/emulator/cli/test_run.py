"""`midp run` without a window: its results, and what it says when things go wrong."""

import subprocess
import sys

import pygame
import pytest

from emulator.cli.main import execute
from tests.emulator.device_folders import BUILT_IN

APP = """\
import emulator
from midp.lcdui import Canvas, Display
from midp.midlet import MIDlet

class Screen(Canvas):
    def paint(self, g):
        g.setColor(0x00FF00)
        g.fillRect(0, 0, 999, 999)

    def keyPressed(self, code):
        print("down", code)
        if code == 48:
            self.getKeyName(0)

    def keyRepeated(self, code):
        print("again")

class App(MIDlet):
    def startApp(self):
        Display.getDisplay(self).setCurrent(Screen())

    def destroyApp(self, unconditional):
        print("destroyed")

if __name__ == "__main__":
    emulator.run(__file__)
"""


@pytest.fixture
def app(tmp_path):
    (tmp_path / "app.py").write_text(APP)
    return str(tmp_path / "app.py")


def test_keys_are_pressed_on_phone_time_and_the_screenshot_is_true_size(app, tmp_path, capsys):
    shot = tmp_path / "shot.png"
    keys = "500:FIRE 900:right+650 9000:UP"
    options = ["--headless", "--seconds", "2", "--keys", keys, "--screenshot", str(shot)]
    assert execute(["run", app, *options]) == 0
    assert capsys.readouterr() == ("down -5\ndown -4\nagain\nagain\ndestroyed\n", "")
    picture = pygame.image.load(shot)
    assert (picture.size, picture.get_at((88, 88))[:3]) == ((176, 220), (0, 255, 0))


def test_a_crash_prints_a_traceback_that_starts_at_the_authors_code(app, capsys):
    assert execute(["run", app, "--headless", "--keys", "100:0"]) == 1
    lines = capsys.readouterr().err.splitlines()
    assert lines[1] == f'  File "{app}", line 13, in keyPressed'
    assert lines[-1] == "java.lang.IllegalArgumentException: this phone has no key with code 0"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["nothing.py"], "no file, folder or sample called nothing.py"),
        (["bricks", "--device", "k701"], "did you mean k700?"),
        (["bricks", "--keys", "5:JUMP"], "no key 'JUMP'"),
        (["bricks", "--keys", "FIRE"], "must be MS:KEY"),
        (["bricks", "--seconds", "-1"], "--seconds"),
        (["bricks", "--screenshot", "no/such/a.png"], "folder does not exist"),
        (["bricks", "--replay", "nothing"], "cannot read nothing"),
        (["bricks", "--record", "no/such/a"], "folder does not exist"),
        (["bricks", "--video", "no/such/a.gif"], "folder does not exist"),
        (["bricks", "--speed", "0"], "from 0.05 to 20"),
        (["bricks", "--soundfont", __file__], "not a SoundFont"),
        (["bricks", "--watch"], "needs a window"),
        (["bricks", "--data", __file__], "not a folder"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(arguments, message, capsys):
    assert execute(["run", "--headless", *arguments]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line


def test_a_script_runs_itself(app):
    result = subprocess.run([sys.executable, app, "--headless"], capture_output=True, text=True)
    assert (result.returncode, result.stdout, result.stderr) == (0, "destroyed\n", "")


def test_devices_lists_the_built_in_ones(capsys):
    assert execute(["devices"]) == 0
    names = [line.split()[0] for line in capsys.readouterr().out.splitlines()]
    assert names == BUILT_IN
