"""A run that is moved through checkpoints must go on exactly as one that is left alone."""

import ast
import contextlib
import io
import itertools
import shutil
from functools import partial
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from emulator import Handset
from emulator.checkpoint import graph, names
from emulator.checkpoint.recipes import Recipes
from emulator.compare.random_play import random_inputs
from emulator.handset import sessions
from emulator.inputs import Input
from emulator.suite import instrument
from emulator.suite.finder import open_suite
from emulator.suite.syntax import outermost_functions
from midp.runtime.profile import Speed
from midp.runtime.timing import Timing
from tests.emulator.checkpoint.hopping import hop, refusal, standing
from tests.emulator.jvm.jars import PROGRAMS, describe
from tools.jvm import build

PARTS = ["statements", "managers", "closures", "generators", "objects", "data", "library", "api"]
SAMPLES = ["bricks", "lighthouse", "maze3d", "meteors", "notes", "quest", "snake"]
JAVA_PROGRAMS = [entry.class_name for entry in open_suite(PROGRAMS).entries]


@pytest.mark.parametrize("part", PARTS)
def test_each_kind_of_statement_and_object_goes_on_as_it_would_have(part, tmp_path, soak):
    shutil.copy(Path(__file__).with_name("constructs.py"), tmp_path)
    (tmp_path / "a.jad").write_text(f"MIDlet-1: A, , constructs.Constructs\nPart: {part}\n")
    for pace in ["real", "simple", "instant"] if soak else ["simple"]:
        with Handset(pace=pace) as straight, Handset(pace=pace) as phone:
            straight.launch(tmp_path)
            phone.launch(tmp_path)
            while phone.midlet.log[-1:] != ["('the end',)"]:
                assert hop(phone) or pace == "real", refusal(phone)
                phone.advance(1)
            straight.advance(phone.now - straight.now)
            assert phone.midlet.log == straight.midlet.log
            assert standing(phone) == standing(straight)


def played(sample, pace, seed, stops, hopping):
    with Handset(pace=pace) as phone:
        phone.launch(sample)
        start, hops = phone.now, 0
        inputs = random_inputs(seed, phone._session.phone.profile)
        due = itertools.takewhile(lambda each: each[0] < stops[-1] + 700, inputs)
        for time, event in sorted([*due, *((at, None) for at in stops)], key=lambda each: each[0]):
            phone.advance(start + time - phone.now)
            if event is not None:
                phone.send(event)
            elif hopping and phone.state != "destroyed":
                hops += hop(phone)
        phone.advance(100)
        return standing(phone), hops


@pytest.mark.parametrize("sample", SAMPLES)
def test_restoring_and_continuing_equals_playing_straight_through(sample, soak):
    hops = []

    @settings(max_examples=10 if soak else 2)
    @given(
        st.sampled_from(["real", "simple", "instant"]),
        st.integers(0, 999),
        st.lists(st.integers(0, 15_000 if soak else 1_500), min_size=1, max_size=3).map(sorted),
    )
    def check(pace, seed, stops):
        result, count = played(sample, pace, seed, stops, hopping=True)
        assert result == played(sample, pace, seed, stops, hopping=False)[0]
        hops.append(count)

    check()
    assert any(hops)


@pytest.mark.parametrize("name", JAVA_PROGRAMS)
def test_a_java_program_prints_what_java_did_when_it_is_stopped_every_three_ticks(
    name, tmp_path, monkeypatch, soak
):
    """A turn is then three ticks and a millisecond. Once the hops are used up, it runs at speed."""
    if not soak and name not in ("Dispatch", "Handlers", "Initialisation", "Subclasses", "Threads"):
        pytest.skip("only in the soak")
    monkeypatch.setattr(sessions, "Timing", partial(Timing, slice_ticks=3, switch_us=1000))
    monkeypatch.setattr("emulator.handset.handset._SETTLE_MS", 1)  # Or `launch` runs 100 turns.
    printed, hops = io.StringIO(), 0
    with contextlib.redirect_stdout(printed), Handset() as phone:
        phone.launch(describe(tmp_path, name, PROGRAMS))
        for _ in range(300 if soak else 5):
            hops += phone.state != "destroyed" and hop(phone)
            phone.advance(1)
        while phone.state != "destroyed":
            phone.advance(1000)
    expected = (build.TESTS / "programs" / f"{name}.out").read_text("ascii")
    assert printed.getvalue().splitlines() == expected.splitlines()
    assert hops or name in ("Exhaustion", "Opcodes")  # One is too deep in calls, one too short.


@given(st.lists(st.tuples(st.sampled_from("+++-p"), st.integers(0, 300)), max_size=120), st.data())
def test_a_set_keeps_its_order_whatever_was_done_to_it(changes, data):
    def change(members, steps):
        for action, number in steps:
            if action == "+":
                members.update(range(number, number + number % 7 * 16, 16))
            elif action == "-":
                members.difference_update(list(members)[: number % 9])
            elif members:
                members.pop()
        return list(members)

    original, cut = set(), data.draw(st.integers(0, len(changes)))
    change(original, changes[:cut])
    frozen = frozenset(original), frozenset(list(original))
    saved = graph.save((original, frozen), [names.find], Recipes({}, lambda cls: ()))
    copy, frozen_copies = graph.load(saved, [names.find], lambda plain: None)
    assert [*map(list, frozen_copies)] == [*map(list, frozen)]
    assert all(each in frozen_copies[0] for each in original)
    assert change(copy, changes[cut:]) == change(original, changes[cut:])


@pytest.mark.parametrize(
    "callback",
    [
        *("constructor", "startApp", "pauseApp", "paint", "showNotify", "hideNotify", "timer"),
        *("keyPressed", "commandAction", "callSerially", "playerUpdate"),
    ],
)
def test_a_game_may_have_its_loop_in_any_callback(callback, tmp_path):
    shutil.copy(Path(__file__).with_name("callbacks.py"), tmp_path)
    (tmp_path / "a.jad").write_text(f"MIDlet-1: A, , callbacks.Callbacks\nLoop: {callback}\n")
    with Handset() as phone:
        phone.launch(tmp_path)
        for key in ("1", "2", "SOFT_LEFT"):
            phone.press(key)
        phone.send(Input("pause"))
        phone.advance(50)
        before = phone.midlet.turns
        assert hop(phone), refusal(phone)
        phone.advance(100)
        assert phone.midlet.turns == before + 10 > 10


@pytest.mark.parametrize("java", [False, True])
def test_a_function_is_instrumented_alone_as_it_is_in_its_module(java):
    source = Path(__file__).with_name("constructs.py").read_bytes()
    source += b"if LOG:\n\tclass A:\n\t\tclass B:\n\t\t\tdef f(s):\n\t\t\t\tfor s[s()] in s: s()\n"
    options = Speed(), True, java
    outline = instrument.compile_midlet(source, "a.py", *options).outline
    whole = {
        (each.lineno, classes): ast.dump(ast.Module(each.body, []), include_attributes=True)
        for each, classes in outermost_functions(instrument.tree_around(outline, 1, *options))
        if not each.name.startswith("__midp")
    }
    assert len(whole) > 20
    for (line, classes), expected in whole.items():
        [(alone, found)] = outermost_functions(instrument.tree_around(outline, line, *options))
        assert found == classes
        assert ast.dump(ast.Module(alone.body, []), include_attributes=True) == expected
