"""The input that both programs are given: a script, a recording or random play."""

import itertools
from collections import Counter

import pytest

from emulator import BadInput, Handset
from emulator.compare import compare
from emulator.compare.random_play import random_inputs
from emulator.devices import load_device
from tests.emulator.compare.programs import jar, python


@pytest.mark.parametrize(
    ("options", "length"),
    [({"keys": ""}, "10 s"), ({"keys": "900:1+200 100:2"}, "2.1 s"), ({"random": 0}, "60 s")],
)
def test_default_lengths(pair, options, length):
    quiet = {"key": "return"}
    assert f" in {length} on " in pair(quiet, quiet, **options).report()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"keys": "1:FIRE", "random": 0}, "only one of"),
        ({"keys": "1:JUMP"}, "no key 'JUMP'"),
        ({"keys": "999999999999:FIRE"}, "more than 100 hours"),
        ({"seconds": 0}, "--seconds must be"),
        ({"seconds": float("nan")}, "--seconds must be"),
        ({"replay": "a.py"}, "not a recording"),
        ({"device": "k701"}, "no device"),
    ],
)
def test_bad_options(pair, options, message):
    with pytest.raises(BadInput, match=message):
        pair({}, {}, **options)


@pytest.mark.parametrize("device", ["k700", "p910"])
def test_random_play_is_seeded_and_uses_every_key(device):
    profile = load_device(device).profile

    def play(seed):
        return list(itertools.islice(random_inputs(seed, profile), 3000))

    inputs = play(1)
    assert inputs == play(1) != play(2)
    assert inputs == sorted(inputs, key=lambda timed: timed[0])
    down, holds, presses = {}, [], Counter()
    for at, event in inputs:
        name = event.values[0] if event.kind == "key" else "touch"
        if name in down:
            assert event.values[1] is False or event.values[0] == "up"
            holds.append(at - down.pop(name))
        else:
            down[name] = at
            presses[name] += 1
    assert set(presses) == {*profile.keypad.keys, *["touch"] * profile.screen.pointer}
    assert presses["FIRE"] > 2 * presses["SOFT_RIGHT"]
    assert min(holds) < 100 < 1000 < max(holds)


def test_random_play_restarts_programs_with_their_stores(pair):
    leaves = {"key": "save(b'x'); app.notifyDestroyed()"}
    result = pair(leaves, leaves, random=1, seconds=4)
    assert result.same
    assert "started again" in result.report()
    counts = {"start": "saves()"}
    result = pair(leaves | counts, leaves | {"start": "saves() == 2 and print('third')"}, random=1)
    assert "B prints 'third'" in result.report()
    assert result.report().endswith("b.py --random 1")


@pytest.fixture
def recording(tmp_path):
    """Two presses on a K800 in 1970, by a third program that has saved once before."""
    other = python(tmp_path / "other.py", start="save(b'x')", paint="g.fillRect(0, 0, 9, 9)")
    with Handset("k800", tmp_path / "data", start_millis=5000, pace="real") as phone:
        phone.launch(other)
        phone.launch(other, record="run.midprec")
        phone.press("1")
        phone.pause()
        phone.resume()
        phone.press("BACK")
        phone.advance(500)
    return "run.midprec"


def test_a_replay_gives_its_inputs_date_stores_and_device_to_both(pair, recording):
    tells = "self.presses == 2 and print(saves(), System.currentTimeMillis() // 5000, code)"
    report = pair({}, {"key": tells}, replay=recording).report()
    assert "B prints '1 1 -11'" in report
    assert "K800" in report
    assert "Warning" not in report


def test_a_replay_of_another_program_with_another_device_and_length(tmp_path, recording):
    both = jar(tmp_path / "a.jar"), python(tmp_path / "b.py")
    result = compare(*both, replay=recording, device="k700", seconds=2)
    assert result.same
    assert "in 2 s on the Sony Ericsson K700" in result.report()
    with pytest.raises(BadInput, match="no key 'BACK'"):
        compare(*both, replay=recording, device="nokia6230")
