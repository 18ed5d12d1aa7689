"""Ctrl-C, SIGTERM and SIGHUP. In a window the last two are the same as its close button."""

import signal
import subprocess
import sys
from contextlib import closing

import pygame
import pytest

from emulator.backends.storage.suite_file import SuiteFile
from tests.emulator.window.driver import open_driver
from tests.emulator.window.programs import write_app
from tests.paths import ROOT
from tests.robustness import stuck

posix = pytest.mark.skipif(sys.platform == "win32", reason="sends signals")

HEADLESS = ("--headless", "--seconds", "1e9")
ASKING = {
    "ctrl-c headless": (HEADLESS, signal.SIGINT, 130),
    "ctrl-c": ((), signal.SIGINT, 130),
    "close": ((), signal.SIGTERM, 0),
    "terminate headless": (HEADLESS, signal.SIGTERM, 143),
}
CASES = [
    *((way, "thread", how) for way in [*stuck.WAYS, "jar"] if way != "deadlock" for how in ASKING),
    *(("suppress", "destroyApp", how) for how in ASKING),
    *(("suppress", place, "ctrl-c") for place in ("top level", "startApp")),
]
QUIET_WAYS = ("loop", "finally", "host thread", "wait", "jar")
"""These give way, so `destroyApp` is called as usual."""
SHORT = {
    ("suppress", "thread", "ctrl-c headless"),
    ("host thread", "thread", "ctrl-c headless"),
    ("suppress", "destroyApp", "close"),
}

TWO_STEPS = """\
import signal
from midp.lang import Thread
from midp.midlet import MIDlet
from midp.rms import RecordStore

def save(data):
    RecordStore.openRecordStore("save", True).addRecord(data, 0, len(data))

class App(MIDlet):
    def startApp(self):
        Thread.sleep(300)
        save(b"first half")
        signal.raise_signal(signal.SIGINT)
        save(b"second half")

    def destroyApp(self, unconditional):
        save(b"farewell")
"""

LONG_SAVE = """\
import signal, time
from midp.lang import Thread
from midp.midlet import MIDlet
from midp.rms import RecordStore

class App(MIDlet):
    def startApp(self):
        Thread.sleep(300)
        print("running", flush=True)

    def destroyApp(self, unconditional):
        for _ in range(150):
            RecordStore.openRecordStore("save", True).addRecord(b"x")
            print("saved", flush=True)
            signal.raise_signal(signal.SIGNAL)
            time.sleep(0.01)  # As on a slow disk.
"""


def start(app, options, hurried):
    hurry = "shutdown.PATIENCE_SECONDS, shutdown.DEADLINE_SECONDS = 0.6, 1.0" if hurried else ""
    code = f"""
import signal
from emulator.cli.main import main
from emulator.cli import shutdown
signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job inherits SIG_IGN.
{hurry}
main()
"""
    command = [sys.executable, "-c", code, "run", app, "--data", app.parent / "data", *options]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(command, cwd=ROOT, text=True, **pipes)


def finish(process):
    try:
        return process.wait(60), process.stderr.read()
    finally:
        process.kill()


def records(app):
    (path,) = (app.parent / "data").glob("*.sqlite")
    with closing(SuiteFile(path)) as file:
        return list(file.stores()["save"].records.values())


def pytest_generate_tests(metafunc):
    if "way" in metafunc.fixturenames:
        cases = CASES if metafunc.config.getoption("--soak") else sorted(SHORT)
        metafunc.parametrize(("way", "place", "how"), cases)


@posix
def test_a_stuck_midlet_ends_with_its_records_whole(tmp_path, way, place, how, soak):
    options, request, status = ASKING[how]
    jar = way == "jar"
    app = stuck.write_stubborn_jar(tmp_path) if jar else stuck.write_app(tmp_path, way, place)
    with start(app, options, hurried=not soak) as process:
        assert process.stdout.readline() == "stuck\n"
        process.send_signal(request)
        ended, errors = finish(process)
    assert (ended, "Traceback" in errors) == (status, False), errors
    assert ("stop" in errors) == (way not in QUIET_WAYS), errors
    assert set(records(app)) == {stuck.SAVED}


@pytest.mark.parametrize("options", [HEADLESS, ()], ids=["headless", "window"])
def test_ctrl_c_lets_a_save_finish_and_calls_destroy_app(tmp_path, options):
    (tmp_path / "app.py").write_text(TWO_STEPS)
    with start(tmp_path / "app.py", options, hurried=False) as process:
        assert finish(process)[0] == 130
    assert records(tmp_path / "app.py") == [b"first half", b"second half", b"farewell"]


@posix
@pytest.mark.parametrize("options", [HEADLESS, ()], ids=["headless", "window"])
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_save_outlasts_the_patience_repeated_signals_and_a_closed_pipe(tmp_path, options, name):
    (tmp_path / "app.py").write_text(LONG_SAVE.replace("SIGNAL", name))
    with start(tmp_path / "app.py", options, hurried=True) as process:
        assert process.stdout.readline() == "running\n"
        process.stdout.close()
        process.send_signal(number := getattr(signal, name))
        status, errors = finish(process)
    assert status == (128 + number if options or name == "SIGINT" else 0), errors
    assert len(records(tmp_path / "app.py")) == 150


def test_the_window_can_be_closed_while_a_dropped_file_hangs_as_it_loads(tmp_path, monkeypatch):
    monkeypatch.setattr("emulator.window.stall_handler.STALLS_ALLOWED", 0)
    hang = """
import pygame, time
pygame.event.post(pygame.Event(pygame.QUIT))
for _ in range(3000):
    time.sleep(0.01)
open(__file__ + ".slept", "w").close()
"""
    with open_driver() as driver:
        driver.send(pygame.DROPFILE, file=str(write_app(tmp_path / "app.py", extra=hang)))
        assert not driver.step()
        assert driver.midlet.destroyed == 1
    assert not (tmp_path / "app.py.slept").exists()


def test_loading_a_state_skips_breakpoints(phone, tmp_path, monkeypatch):
    stops = []
    monkeypatch.setattr(sys, "breakpointhook", lambda: stops.append(phone.now))
    phone.launch(write_app(tmp_path / "app.py", extra="breakpoint()\n"))
    phone.advance(100)
    phone.save_state()
    phone.load_state()
    assert len(stops) == 1
    phone.launch(tmp_path / "app.py")
    assert len(stops) == 2
