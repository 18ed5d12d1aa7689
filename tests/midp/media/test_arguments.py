"""An argument of the wrong type gives a TypeError that names the call, and the fix if known."""

import io
from pathlib import Path

import pytest

from midp.media import Manager
from midp.media.control import ToneControl, VolumeControl
from tests.midp.midlets import start


@pytest.fixture
def player(phone):
    start(phone)
    player = Manager.createPlayer(Manager.TONE_DEVICE_LOCATOR)
    player.realize()
    return player


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda p: Manager.createPlayer(b"a", "audio/midi"), r"createPlayer.*ByteArrayInputStream"),
        (lambda p: Manager.createPlayer(Path("a.mid")), r"createPlayer.*getResourceAsStream"),
        (lambda p: Manager.createPlayer(io.BytesIO(), None), r"createPlayer.*getResourceAsStream"),
        (lambda p: Manager.playTone("C4", 100, 100), r"Manager\.playTone.*: note .*60 is middle C"),
        (lambda p: Manager.playTone(60, 100, None), r"Manager\.playTone.*: volume "),
        (lambda p: Manager.getSupportedContentTypes(1), r"ContentTypes.*: protocol "),
        (lambda p: Manager.getSupportedProtocols(1), r"Protocols.*: content_type "),
        (lambda p: p.setMediaTime("1:30"), r"Player\.setMediaTime.*: now "),
        (lambda p: p.setLoopCount(None), r"Player\.setLoopCount.*: count "),
        (lambda p: p.getControl(VolumeControl), r'Player\.getControl.*"VolumeControl"'),
        (lambda p: p.getControl("VolumeControl").setLevel("loud"), r"setLevel.*: level "),
        (lambda p: p.getControl("ToneControl").setSequence("C D"), r"setSequence.*flat list"),
        (lambda p: p.getControl("ToneControl").setSequence([-2, 1, (60, 8)]), r"sequence\[2\]"),
    ],
)
def test_a_wrong_type_names_the_call(player, call, message):
    with pytest.raises(TypeError, match=message):
        call(player)


def test_floats_and_tuples_are_still_accepted(player):
    player.getControl("ToneControl").setSequence((ToneControl.VERSION, 1, 60, 32))
    assert player.setMediaTime(250_000.5) == 250_000
    assert player.getControl("VolumeControl").setLevel(50.5) == 50
