"""`breakpoint()` in a MIDlet, with the real pdb."""

import io
import os
import pdb
import re
import subprocess
import sys
import threading

import pygame
import pytest

from emulator.window.pacer import MAX_BACKLOG_MS
from tests.emulator.window.driver import open_driver
from tests.midp.midlets import spawn, start

APP = """\
from midp.lang import System, Thread
from midp.midlet import MIDlet

class App(MIDlet):
    def startApp(self):
        Thread(self.chatter).start()
        Thread(self.count).start()

    def chatter(self):
        while True:
            Thread.sleep(3)

    def count(self):
        total, began = 40, System.currentTimeMillis()
        try:
            breakpoint()
            for _ in range(2):
                total += 1
                Thread.sleep(200)
        except Exception:
            print("swallowed")
        print("total", total, "after", System.currentTimeMillis() - began)
"""
TESTS = """\
def test_counting(phone):
    phone.launch("app.py")
    phone.advance(1000)

def test_next():
    pass
"""
MIDP = ["emulator", "run", "app.py", "--headless"]
PYTEST = ["pytest", "-q", "test_app.py"]


@pytest.fixture
def debug(tmp_path):
    (tmp_path / "app.py").write_text(APP)
    (tmp_path / "test_app.py").write_text(TESTS)

    def debug(command, *typed):
        # Not the user's .pdbrc, nor their choice of debugger.
        env = os.environ | {"HOME": str(tmp_path), "PYTHONBREAKPOINT": ""}
        return subprocess.run(
            [sys.executable, "-m", *command],
            input="\n".join([*typed, ""]),
            capture_output=True,
            text=True,
            cwd=tmp_path,
            env=env,
            timeout=60,
        )

    return debug


@pytest.mark.parametrize("command", [MIDP, PYTEST], ids=["midp", "pytest"])
def test_stepping_stays_in_its_thread_and_takes_no_phone_time(debug, command):
    typed = ["unt 17", "p total * 100", "n", "n", "n", "where", "!total += 10", "unt 22", "n", "c"]
    if sys.version_info < (3, 13):  # These stop on the line after the call.
        typed.pop(0)
    result = debug(command, *typed)
    assert (result.returncode, result.stderr) == (0, "")
    assert "(Pdb) 4000" in result.stdout
    lines = re.findall(r"> .*app\.py\((\d+)\)count\(\)\n", result.stdout)
    assert lines[lines.index("17") :][:6] == ["17", "18", "19", "17", "17", "22"]
    assert "chatter" not in result.stdout
    unstepped = re.search(r"total 42 (after 4\d\d)", debug(MIDP, "c").stdout)
    assert f"total 52 {unstepped[1]}" in result.stdout


def test_quitting_ends_the_run_quietly_even_past_a_catch_all(debug):
    result = debug(MIDP, "q", "y")
    assert "Traceback" not in result.stderr
    assert not re.search("swallowed|after", result.stdout)
    assert result.returncode == 130


def test_quitting_ends_pytest_even_past_a_catch_all(debug):
    result = debug(PYTEST, "q", "y")
    assert "Quitting debugger" in result.stdout
    assert not re.search("swallowed|passed", result.stdout)


@pytest.mark.parametrize("at_the_prompt", [True, False])
def test_the_watchdog_reports_a_long_wait_unless_it_is_at_the_prompt(phone, capsys, at_the_prompt):
    closed, looks, stalls = phone._watchdog._closed, threading.Semaphore(0), []
    wait = closed.wait

    def linger():
        closed.wait = lambda _: looks.release() or wait(0.001)
        for _ in range(40):  # Ten seconds, as the watchdog counts them.
            looks.acquire()
        del closed.wait
        lingered.append(True)

    def debugged(linger=linger):
        typed = io.StringIO("linger()\nc\n")
        pdb.Pdb(stdin=typed, stdout=io.StringIO(), nosigint=True, readrc=False).set_trace()

    lingered = []
    phone.on_stall = lambda: stalls.append(True)
    tracer = sys.gettrace()
    start(phone, lambda _: spawn(debugged if at_the_prompt else linger))
    sys.settrace(tracer)  # pdb clears it, which would end a coverage run here.
    assert lingered
    assert ("has held the phone" in capsys.readouterr().err) != at_the_prompt
    assert bool(stalls) != at_the_prompt


def test_the_window_does_not_catch_up_the_time_spent_at_the_prompt(monkeypatch):
    with open_driver() as driver:
        monkeypatch.setattr(
            sys, "breakpointhook", lambda: setattr(driver, "wall", driver.wall + 60)
        )
        driver.midlet.canvas.on_key = breakpoint
        before = driver.phone.now
        driver.tap(pygame.K_UP)
        assert driver.wall > 60
        assert 0 < driver.phone.now - before <= 5 * 16 + MAX_BACKLOG_MS
