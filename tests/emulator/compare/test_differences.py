"""What counts as a difference between two programs, and how each is reported."""

import tracemalloc

import pytest

from emulator import BadInput
from emulator.compare import compare, output, run
from tests.emulator.compare.programs import JAVA_DIVIDES, JAVA_PRINTS, jar, line_of, python
from tests.emulator.port.ports import project

KEYS = {"keys": "100:1 300:2", "seconds": 0.5}
DOT = "self.presses == 2 and g.fillRect(10, 20, 3, 2)"


def test_a_jar_and_its_port_are_the_same(tmp_path, capsys):
    original = jar(tmp_path / "a.jar", JAVA_PRINTS)
    result = compare(original, python(tmp_path / "b.py", key="print('pressed')"), **KEYS)
    assert (result.same, result.frames, result.time) == (True, 3, None)
    assert result.report().startswith("The same: 3 frames, 2 lines of output and 0 saves in 0.5 s")
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ({"key": "for i in range(50_000): pass"}, {}),
        ({"start": "Thread.sleep(200); screen.repaint()"}, {}),
        ({"key": "print('a', end=''); print('\\x1b')"}, {"key": "System.out.println('a\\x1b')"}),
        (
            {"key": "Error('a').printStackTrace()"},
            {"key": "pass\n        Error('a').printStackTrace()"},
        ),
        ({"key": "print(app.getAppProperty('MIDlet-Name'))"},) * 2,
        ({"key": "import random; print(random.random(), System.currentTimeMillis())"},) * 2,
        ({"key": "[][0]"}, {"key": "raise ArrayIndexOutOfBoundsException('other words')"}),
    ],
    ids=["loop", "repeated frame", "print", "stack trace", "name", "chance", "same crash"],
)
def test_what_is_no_difference(pair, a, b):
    result = pair(a, b)
    assert result.same, result.report()


def test_a_frame_differs_and_each_drawing_call_is_named(tmp_path):
    port = python(tmp_path / "b.py", paint=DOT)
    result = compare(jar(tmp_path / "a.jar"), port, **KEYS)
    assert (result.same, result.frames, result.time) == (False, 2, 300)
    assert result.report().splitlines()[3:] == [
        "At 0.3 s, the screens differ.",
        "Text on both screens: 2",
        "The screens differ in 6 pixels, from (10, 20) to (12, 21)."
        " The first is (10, 20), last drawn by:",
        "  A #0000FF  Screen.paint(bytecode 14)",
        f"  B #FFFFFF  Screen.paint {line_of(port, DOT)}",
        "What matched: 2 frames, 0 lines of output and 0 saves, on the Sony Ericsson K700.",
        "Last presses, in ms: 100:1 300:2",
    ]


def test_the_last_call_is_named_even_if_it_changed_nothing(pair, tmp_path):
    again = "g.setColor(0xFF); g.fillRect(0, 0, 40, 40)"
    report = pair({"paint": again}, {"paint": DOT}).report()
    assert f"A #0000FF  Screen.paint {line_of(tmp_path / 'a.py', again)}" in report


def test_a_pixel_is_followed_back_through_buffers(pair, tmp_path):
    game = """
class Game(GameCanvas):
    def show(self):
        buffer = Image.createImage(100, 100)
        buffer.getGraphics().fillRect(5, 5, {}, 1)
        self.getGraphics().drawImage(buffer, 0, 0, 0)
        self.flushGraphics()
"""
    start = "Display.getDisplay(self).setCurrent(c := Game(False)); Thread.sleep(50); c.show()"
    report = pair(*({"start": start, "more": game.format(n)} for n in (1, 2))).report()
    assert "The first is (6, 23)" in report  # Below the K700's status bar.
    assert f"A #FFFFFF  Game.show {line_of(tmp_path / 'a.py', 'drawImage')}, from App" in report
    assert f"B #000000  Game.show {line_of(tmp_path / 'b.py', '(5, 5')}, from App" in report
    assert f"; copied by Game.show {line_of(tmp_path / 'b.py', 'drawImage')}" in report


def test_the_phones_own_screens_are_told_apart_by_their_text(pair):
    form = "Display.getDisplay(app).setCurrent(Form({!r}))"
    report = pair({"key": form.format("Won")}, {"key": form.format("Lost")}).report()
    assert "Text on the screens:\n  A Won\n  B Lost\n" in report
    assert report.count("the phone itself") == 2


@pytest.mark.parametrize("delay", [1, 150])
def test_the_same_picture_at_another_time(pair, delay):
    result = pair({}, {"key": f"Thread.sleep({delay})"})
    assert result.time == 100
    times = f"at 0.1 s in A, and at {(100 + delay) / 1000} s in B"
    assert f"the same picture comes at a different time: {times}." in result.report()
    assert "A 1\n  B 0\n" in result.report()


@pytest.mark.parametrize(
    ("a", "b", "time", "words"),
    [
        ({"key": "print(1)"}, {"key": "print(self.presses)"}, 300, "B prints '2'\n    in Screen"),
        ({}, {"key": "print('x')"}, 100, "the output differs.\n  A prints nothing\n"),
        ({}, {"key": "print('x', end='')"}, 500, "B prints 'xx'..."),
        ({"key": "print('x' * 9999)"}, {"key": "print('x' * 9998 + 'y')"}, 100, "output differs"),
        ({"key": "save(b'ab')"}, {"key": "save(b'ac')"}, 100, "length 2. From byte 0: 61 63"),
        ({}, {"key": "saves()"}, 100, "A has no store 'scores'"),
        ({"destroy": "saves()"}, {"destroy": "save(b'')"}, 500, "during their exit"),
        ({}, {"key": "app.notifyDestroyed()"}, 100, "A goes on\n  B exits"),
        ({}, {"key": "1 / 0"}, 100, "A throws none\n  B throws ZeroDivisionError"),
        ({}, {"start": "syntax error"}, 0, "B throws SyntaxError"),
        ({}, {"destroy": "1 / 0"}, 500, "B throws ZeroDivisionError"),
        ({}, {"destroy": "Thread.sleep(99_000)"}, 30_520, "A exits\n  B never finishes its exit"),
        ({"key": "[][0]"}, {"key": "1 / 0"}, 100, "the uncaught exceptions differ"),
    ],
)
def test_other_differences(pair, a, b, time, words):
    result = pair(a, b)
    assert (result.same, result.time) == (False, time)
    assert words in result.report()


def test_an_exception_that_a_jar_survives_and_its_port_does_not(tmp_path):
    original = jar(tmp_path / "a.jar", JAVA_DIVIDES)
    report = compare(original, python(tmp_path / "b.py", key="1 // 0"), **KEYS).report()
    assert "A goes on\n  B crashes" in report
    assert "exceptions differ" not in report
    report = compare(original, original, **KEYS).report()
    assert "Each had 2 uncaught exceptions, starting with ArithmeticException at 0.1 s" in report


@pytest.mark.parametrize("lines", [{"start": "1 / 0"}, {"paint": "1 / 0"}, {"start": "no syntax"}])
def test_two_programs_that_crash_at_once_are_not_the_same(pair, lines):
    with pytest.raises(BadInput, match="cannot compare: both programs fail at 0 s"):
        pair(lines, lines)


def test_two_programs_that_refuse_to_start_are_not_the_same(tmp_path):
    top = "from midp.midlet import MIDletStateChangeException"
    refuses = project(tmp_path / "a", "raise MIDletStateChangeException('no data')", top)
    with pytest.raises(BadInput, match=r"neither program starts: .*no data"):
        compare(refuses, refuses, seconds=0.2)


def test_stacks_that_overflow_at_different_depths_end_the_comparison(tmp_path):
    def program(name, levels, error="dive(0)"):
        top = f"def dive(n): return dive(n + 1) if n % {levels} else (Thread.sleep(1), dive(n + 1))"
        return project(tmp_path / name, f"print('a'); Thread(lambda: {error}).start(); return", top)

    result = compare(program("a", 100), program("b", 50), seconds=1)
    assert result.same
    assert "Both overflow their stacks at about 0.02" in result.report()
    assert not compare(program("c", 100), program("d", 100, "None"), seconds=1).same


def test_programs_text_is_safe_for_a_terminal(pair):
    evil = r"print('\x1b[2J'); raise Error('\x1b[2J\nThe same')"
    report = pair({}, {"key": evil}).report()
    assert "[2J" in report
    assert "\x1b" not in report
    assert "\nThe same" not in report


def test_code_that_never_gives_way_is_stopped(pair, monkeypatch, tmp_path):
    monkeypatch.setattr(run, "PATIENCE_SECONDS", 1.0)
    result = pair({}, {"key": "import time; time.sleep(600)"})
    place = line_of(tmp_path / "b.py", "time.sleep")
    assert f"B hangs\n    in Screen.keyPressed {place}" in result.report()


def test_two_programs_that_hang_are_not_the_same(pair, monkeypatch):
    monkeypatch.setattr(run, "PATIENCE_SECONDS", -1.0)
    with pytest.raises(BadInput, match="both programs hang"):
        pair({}, {})


def test_a_flood_of_output_is_still_compared(pair, monkeypatch):
    monkeypatch.setattr(output, "_LINES_IN_A_STEP", 5)
    flood = {"key": "for i in range(9): print(i)"}
    assert pair(flood, flood).same
    assert "'(4 more lines)'" in pair(flood, {"key": "for i in range(9): print(i % 8)"}).report()


def test_frames_that_matched_are_not_kept(pair):
    busy = {"paint": "self.presses += 1; self.repaint(); print('x' * 9999)"}
    peaks = []
    for seconds in (0.1, 0.3, 2):
        tracemalloc.start()
        frames = pair(busy, busy, seconds=seconds).frames
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert frames > 100
    # A run's own lists of recent hashes and turns still grow this early. Keeping what it printed
    # would take a megabyte, and its frames eight.
    assert peaks[2] < peaks[1] + 300_000
