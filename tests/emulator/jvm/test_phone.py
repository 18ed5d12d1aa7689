"""A JAR on the handset: callbacks, faults, missing APIs and replay."""

import os
import re
import subprocess
import sys

import pytest

from emulator import Handset
from midp.base.limits import meters
from tests.emulator.jvm.jars import MIDLETS, describe, main_files, midp, run, write_jar
from tests.paths import ROOT
from tools.jvm.build import TESTS

KEYS = "300:RIGHT+400 900:DOWN+300"


def line_of(text):
    lines = (TESTS / "midlets" / "Faulty.java").read_text().splitlines()
    return next(f"Faulty.java:{n}" for n, line in enumerate(lines, 1) if text in line)


@pytest.fixture
def printed(phone, tmp_path, capsys):
    """Gives the lines that Callbacks has printed since it was last asked."""
    phone.launch(describe(tmp_path, "Callbacks"))
    yield lambda: capsys.readouterr().out.splitlines()
    assert phone.notices == []


def test_a_canvas_paints_and_hears_keys_and_the_life_cycle(phone, printed):
    assert printed() == ["shown", "serially true 7"]
    assert {"chars", "中"} <= set(phone.text())
    assert {0xFF0000, 0x00FF00} <= {phone.pixel(x, y) for x in (0, 1) for y in range(40)}
    phone.press("FIRE")
    phone.press("1")
    assert printed() == ["pressed -5 true", "released -5", "pressed 49 false", "released 49"]
    phone.pause()
    assert sorted(printed()) == ["hidden", "pauseApp"]


def test_a_custom_item_and_a_listener_serve_a_form(phone, printed):
    phone.select("Form")
    assert "60x24" in phone.text()
    phone.press("DOWN")
    phone.press("DOWN")
    phone.press("FIRE")
    lines = printed()
    assert "traverse 4" in lines
    assert lines[-1] == "chosen 1 false true"


def test_filters_and_comparators_see_signed_bytes(phone, printed):
    phone.select("Store")
    assert printed()[-5:] == ["added 4", "record 60", "record -60", "record -120", "stores s"]


def test_a_player_reports_with_the_constant_itself_and_a_Long(phone, printed):
    phone.select("Sound")
    phone.advance(1000)
    assert printed()[-2:] == ["controls true", "ended at 250000"]  # 8/64 of a bar at 120 bpm.


@pytest.mark.parametrize("place", ["constructor", "start", "mute start", "static start"])
def test_a_failure_to_start_exits_with_1(tmp_path, place):
    status, _, err = run(describe(tmp_path, "Faulty", Fault=place))
    assert status == 1
    assert "\tat Faulty.reach(Faulty.java:" in err
    assert ".py" not in err


@pytest.mark.parametrize("place", ["shown", "key", "paint", "thread", "mute key", "mute thread"])
def test_any_other_exception_is_logged_once_and_the_midlet_goes_on(tmp_path, place):
    status, out, err = run(describe(tmp_path, "Faulty", Fault=place), "--keys", "300:1 600:2")
    assert (status, out) == (0, "alive true\n" * 2)
    assert err.count("\tat Faulty.reach(") == 1
    assert ".py" not in err


def test_a_fault_at_every_frame_is_counted_and_not_repeated(tmp_path):
    lines = run(describe(tmp_path, "Faulty", Fault="paint"), "--seconds", "2")[2].splitlines()
    assert lines[-2:] == [
        f"midp: java.lang.NullPointerException has now happened {n} times" for n in (10, 100)
    ]


def test_a_stack_trace_has_javas_classes_methods_and_lines(tmp_path):
    assert run(describe(tmp_path, "Faulty", Fault="thread"))[2].splitlines() == [
        'midp: uncaught in thread "worker": java.lang.NullPointerException',
        f"\tat Faulty.reach({line_of('(int[]) null')})",
        f"\tat Faulty.run({line_of('void run()')})",
    ]


def test_an_exception_that_was_never_thrown_prints_where_it_is(tmp_path):
    assert run(describe(tmp_path, "Faulty", Fault="printed thread"))[2].splitlines() == [
        "java.lang.Error: seen",
        f"\tat Faulty.reach({line_of('printStackTrace')})",
        f"\tat Faulty.run({line_of('void run()')})",
    ]


def test_a_failed_initialiser_shows_its_cause(tmp_path):
    err = run(describe(tmp_path, "Faulty", Fault="static thread"))[2]
    assert "Caused by: java.lang.ArithmeticException: / by zero\n\tat Faulty$Broken.<clinit>" in err


def test_a_jar_cannot_end_the_process(tmp_path):
    status, _, err = run(describe(tmp_path, "Faulty", Fault="exit thread"))
    assert status == 0
    assert "java.lang.SecurityException" in err


def test_a_fault_in_pauseApp_is_outlived(phone, tmp_path):
    phone.launch(describe(tmp_path, "Faulty", Fault="pause"))
    phone.pause()
    phone.resume()
    assert phone.state == "active"
    assert phone.notices == ['uncaught in thread "pauseApp": java.lang.NullPointerException']


def test_a_missing_api_fails_only_when_used_with_one_line(tmp_path):
    status, out, err = run(describe(tmp_path, "Optional"))
    name = "javax.bluetooth.LocalDevice"
    assert status == 0
    assert out.splitlines() == [
        "unused",
        f"java.lang.ClassNotFoundException: {name}",
        *[f"java.lang.NoClassDefFoundError: {name}"] * 4,
    ]
    assert err == f"midp: the MIDlet asked for {name}, which this phone does not have\n"


def test_info_lists_the_attributes_and_what_is_missing(tmp_path):
    status, out, _ = midp("info", describe(tmp_path, "Game", Level="三"))
    assert status == 0
    assert {"MIDlet-Name: midlets", "Level: 三"} <= set(out.splitlines())
    assert out.endswith("not on this phone:\n  javax.bluetooth.LocalDevice\n")


def test_info_lists_missing_members_and_classes_in_arrays(tmp_path):
    code = """
        invokestatic java/lang/Math random ()D | getstatic java/lang/System in Ljava/io/InputStream;
        aconst_null | checkcast [[Ljavax/microedition/pim/Contact; | return
    """
    assert midp("info", write_jar(tmp_path, main_files(code)))[1].splitlines()[-3:] == [
        "  java.lang.Math.random ()D",
        "  java.lang.System.in Ljava/io/InputStream;",
        "  javax.microedition.pim.Contact",
    ]


def test_info_prints_a_translation_that_python_accepts():
    status, out, _ = midp("info", "--python", "Game$Board", MIDLETS)
    assert status == 0
    assert "# Game$Board.run()V" in out
    assert re.search(r"#   S\d+: Game.ticks", out)
    assert "while True:" in out
    compile(out, "listing", "exec")


@pytest.mark.parametrize(("target", "advice"), [(MIDLETS, "Game$Board"), ("snake", "not a JAR")])
def test_info_says_why_it_has_no_translation(target, advice):
    status, _, err = midp("info", "--python", "Absent", target)
    assert status == 2
    assert advice in err


def test_a_closed_handset_leaves_nothing_of_a_jar_behind(tmp_path):
    before = sys.getrecursionlimit(), dict(meters)
    with Handset() as phone:
        phone.launch(describe(tmp_path, "Game"))
    assert (sys.getrecursionlimit(), meters) == before


def play(phone, millis=600):
    hashes = []
    for key in ("RIGHT", "DOWN"):
        phone.key_down(key)
        for _ in range(millis // 100):
            phone.advance(50)
            hashes.append(phone.frame_hash())
        phone.key_up(key)
    return hashes


def test_a_game_runs_with_its_own_subclasses(phone, tmp_path):
    phone.launch(describe(tmp_path, "Game", Level=3))
    phone.press("RIGHT", hold=200)
    phone.advance(100)
    moves, x = map(int, re.match(r"moves (\d+) x (\d+)", phone.text()[0]).groups())
    assert moves >= 5
    assert x == 2 * moves
    assert "3 1" in phone.text()


def test_a_loaded_state_goes_on_as_the_game_did_with_its_jad(phone, tmp_path):
    phone.launch(describe(tmp_path, "Game", Level=3))
    play(phone)
    phone.save_state()
    frames = play(phone)
    phone.load_state()
    assert "3 1" in phone.text()
    assert play(phone) == frames
    assert len(set(frames)) > 6


def test_a_recording_and_a_state_serve_another_process(tmp_path):
    jad, recording = describe(tmp_path, "Game", Level=3), tmp_path / "run.midprec"
    with Handset(data_dir=tmp_path / "data") as first:
        first.launch(jad, record=recording)
        play(first, 1500)
        first.save_state()
        frames = play(first, 1500)
    script = """
import sys
from emulator import Handset
from tests.emulator.jvm.test_phone import play
jad, recording, data = sys.argv[1:]
with Handset() as phone:
    phone.replay(jad, recording)
    while phone.replaying:
        phone.advance(1)
    print(phone.divergence, phone.frame_hash())
with Handset(data_dir=data) as phone:
    phone.launch(jad)
    phone.load_state()
    print(*play(phone, 1500))
"""
    done = subprocess.run(
        [sys.executable, "-c", script, jad, recording, tmp_path / "data"],
        cwd=ROOT,
        env=os.environ | {"PYTHONHASHSEED": "77"},
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert (done.stderr, done.stdout.split()) == ("", ["None", frames[-1], *frames])


def test_a_replay_notices_another_jad(tmp_path):
    recording = tmp_path / "run.midprec"
    assert run(describe(tmp_path, "Game", Level=3), "--keys", KEYS, "--record", recording)[0] == 0
    assert run(describe(tmp_path, "Game", Level=3), "--replay", recording) == (0, "", "")
    status, _, err = run(describe(tmp_path, "Game", Level=4), "--replay", recording)
    assert status == 2
    assert "the program has changed" in err


def test_a_backward_jump_costs_a_microsecond_in_either_form(tmp_path, form):
    """Users' recordings of JARs depend on this."""
    now = "invokestatic java/lang/System currentTimeMillis ()J"
    code = f"""
        getstatic java/lang/System out Ljava/io/PrintStream; | {now} | lneg
        ldc I 150000 | istore_1
        again: iinc 1 -1 | iload_1 | ifeq done | goto ahead
        ahead: goto again
        done: {now} | ladd | invokevirtual java/io/PrintStream println (J)V | return
    """
    assert run(write_jar(tmp_path, main_files(code)))[1] == "150\n"
