"""What lies beside a game, and the host's date, do not give it a wrong start."""

import os
import subprocess
import sys
import time

import pytest

from tests.emulator.saves.programs import jar_diary, write
from tests.paths import ROOT

PORT = "class Main(MIDlet):\n    ported = True\n    def startApp(self): pass\n"


def script_output(script, **env):
    env = os.environ | {"PYTHONPATH": str(ROOT)} | env
    done = subprocess.run([sys.executable, script], env=env, text=True, capture_output=True)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.split()


def self_starting(folder, body):
    source = f"""
class Game(MIDlet):
    def startApp(self):
        {body}
        self.notifyDestroyed()
"""
    path = write(folder / "game.py", source)
    start = "if __name__ == '__main__':\n    import emulator\n    emulator.run(__file__)\n"
    path.write_text(start + path.read_text())
    return path


def test_modules_named_like_ours_or_pythons_stay_the_games_own(tmp_path):
    for name in ("skins", "sample_midlets", "click", "select", "difflib"):
        (tmp_path / f"{name}.py").write_text("HERO = 7\n")
    game = self_starting(tmp_path, "import click, skins; print(click.HERO, skins.HERO)")
    assert script_output(game) == ["7", "7"]


def test_a_game_that_imports_run_first_and_calls_it_last_has_its_own_modules(tmp_path):
    (tmp_path / "skins.py").write_text("HERO = 7\n")
    body = "class Game(MIDlet):\n    def startApp(self):\n        self.notifyDestroyed()\n"
    end = "if __name__ == '__main__':\n    print(skins.HERO)\n    run(__file__)\n"
    game = write(tmp_path / "game.py", f"from emulator import run\nimport skins\n{body}{end}")
    assert script_output(game) == ["7"]


@pytest.mark.skipif(sys.platform == "win32", reason="sets the zone through TZ")
def test_a_window_has_utc_and_the_hosts_zone(tmp_path):
    body = "from midp.util import TimeZone; "
    body += "print(System.currentTimeMillis(), TimeZone.getDefault().getID())"
    before = time.time()
    millis, zone = script_output(self_starting(tmp_path, body), TZ="PST8")
    assert (before - 1 < int(millis) / 1000 < time.time() + 1, zone) == (True, "GMT-08:00")


@pytest.mark.parametrize("with_jar", [False, True])
@pytest.mark.parametrize(("file", "name"), [("a/b/Main.py", "a.b.Main"), ("Main.py", "Main")])
def test_a_port_beside_its_original_descriptor_is_what_runs(phone, tmp_path, file, name, with_jar):
    write(tmp_path / file, PORT)
    (tmp_path / "game.jad").write_text(f"MIDlet-1: G,,{name}\nMIDlet-Jar-URL: game.jar\n")
    if with_jar:
        jar_diary(tmp_path / "game.jar", name.replace(".", "/"))
    assert phone.launch(tmp_path).ported


def test_other_python_beside_a_jar_does_not_take_its_place(phone, tmp_path, capsys):
    (tmp_path / "game.py").write_text("print('a tool')")
    (tmp_path / "game.jad").write_text("MIDlet-1: G,,game.Main\nMIDlet-Jar-URL: game.jar\n")
    jar_diary(tmp_path / "game.jar", "game/Main")
    phone.launch(tmp_path)
    assert capsys.readouterr().out == "0\n"
