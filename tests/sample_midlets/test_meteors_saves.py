"""The scores and options of `meteors`, and what the options turn off."""

import pytest

from emulator import Handset
from midp.rms import RecordStore, RecordStoreFullException
from midp.runtime.sound import FOREVER, Speaker
from sample_midlets.meteors.saves import Saves, Score
from tests.sample_midlets.test_meteors_play import fly, launch, press, showing

# Sound on, music off, vibration on; a win with 70,000 points, and 300 points in wave 2.
VERSION_1 = bytes.fromhex("01 010001 02 00011170 05 01 0000012c 02 00")


def on_the_phone(phone, action):
    """Record stores need a running MIDlet, so run `action` on the game's thread."""
    results = []
    screen = phone.midlet.engine.screen
    screen.update = lambda *_: results or results.append(action())
    phone.advance(100)
    del screen.update
    return results[0]


def record(data=None):
    store = RecordStore.openRecordStore("meteors", True)
    if data is not None:
        store.addRecord(data, 0, len(data))
    found = bytes(store.getRecord(1))
    store.closeRecordStore()
    return found


def test_scores_and_options_outlast_the_handset_even_if_it_closes_in_flight(tmp_path):
    with Handset("k700", tmp_path) as phone:
        app = launch(phone)
        press(phone, "DOWN", "DOWN", "FIRE", "DOWN", "DOWN", "FIRE", "BACK", "FIRE")
        world = app.flight
        fly(phone, world, lambda: world.score >= 100)
    with Handset("k700", tmp_path) as phone:
        launch(phone)
        press(phone, "DOWN", "FIRE")
        assert {str(world.score), "Wave 1"} <= set(phone.text())
        press(phone, "FIRE", "DOWN", "DOWN", "FIRE")
        assert {"Sound: on", "Music: on", "Vibration: off"} <= set(phone.text())


def test_a_version_1_record_opens_and_is_written_back_alike(phone, assert_screen):
    launch(phone)
    on_the_phone(phone, lambda: record(VERSION_1))
    app = launch(phone)
    assert app.saves.scores == [(70_000, 5, True), (300, 2, False)]
    press(phone, "DOWN", "FIRE")
    assert_screen("scores")
    press(phone, "FIRE", "DOWN", "DOWN", "FIRE")
    assert {"Sound: on", "Music: off", "Vibration: on"} <= set(phone.text())
    assert_screen("options")
    press(phone, "FIRE", "FIRE")
    assert on_the_phone(phone, record) == VERSION_1


@pytest.mark.parametrize(
    ("data", "message"),
    [(b"\2" + VERSION_1[1:], "Saves are too new"), (VERSION_1[:-3], "Cannot read saves")],
)
def test_a_record_that_cannot_be_read_is_named_and_left_alone(phone, data, message):
    launch(phone)
    on_the_phone(phone, lambda: record(data))
    launch(phone)
    assert message in phone.text()
    press(phone, "DOWN", "DOWN", "FIRE", "FIRE")
    assert "Sound: off" in phone.text()
    assert on_the_phone(phone, record) == data


def test_a_full_phone_says_so_and_plays_on(phone, monkeypatch):
    def full(*_):
        raise RecordStoreFullException("full")

    launch(phone)
    monkeypatch.setattr(RecordStore, "addRecord", full)
    press(phone, "DOWN", "DOWN", "FIRE", "FIRE")
    assert {"Cannot save", "Sound: off"} <= set(phone.text())
    press(phone, "BACK", "FIRE")
    assert showing(phone) == "Play"


def test_the_table_keeps_the_best_five_and_the_older_of_a_tie(phone):
    def fill():
        saves, points = Saves(), [0, 30, 50, 30, 10, 20, 10, 40]
        return [saves.add(Score(p, n, False)) for n, p in enumerate(points)], Saves().scores

    launch(phone)
    rows, kept = on_the_phone(phone, fill)
    assert rows == [None, 0, 0, 2, 3, 3, None, 1]
    assert [score[:2] for score in kept] == [(50, 2), (40, 7), (30, 1), (30, 3), (20, 5)]


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        (None, {"music", "effect", "vibration"}),
        (0, {"vibration"}),
        (1, {"effect", "vibration"}),
        (2, {"music", "effect"}),
    ],
)
def test_each_option_turns_off_what_it_names(row, expected):
    felt, looping = set(), set()

    class Ear(Speaker):
        def play(self, playback):
            felt.add("music" if playback.passes == FOREVER else "effect")
            if playback.passes == FOREVER:
                looping.add(playback)

        def stop(self, playback, gently=False):
            looping.discard(playback)

    with Handset("k700", speaker=Ear) as phone:
        launch(phone)
        if row is not None:
            press(phone, "DOWN", "DOWN", "FIRE", *["DOWN"] * row, "FIRE", "BACK")
        felt.clear()
        press(phone, "FIRE", "FIRE")
        felt |= {"vibration"} if phone.vibrating else set()
        assert (felt, len(looping)) == (expected, "music" in expected)
        phone.pause()
        assert not looping
