"""The notation of tools/music.py."""

import io

import mido
import pytest

from tools.music import DRUMS, Part, tune


def notes(midi):
    now, found = 0, []
    for message in mido.MidiFile(file=io.BytesIO(midi)):
        now += message.time
        if message.type == "note_on" and message.velocity:
            found.append((round(now, 3), message.channel, message.note))
    return found, round(now, 3)


def test_notes_fall_on_their_beats_and_a_closing_rest_counts():
    midi = tune(60, Part("flute", "c4/4. [f#/8]x2 - bb3+d4/4 | r/1 |"), Part(DRUMS, "r kick"))
    starts = [(0, 0, 60), (1, 9, 36), (1.5, 0, 66), (2, 0, 66), (3, 0, 58), (3, 0, 62)]
    assert notes(midi) == (starts, 8)


@pytest.mark.parametrize(
    ("part", "problem"),
    [
        (Part("flute", "c d e |"), "3 beats into bar 1"),
        (Part("flute", "c h"), "cannot read 'h'"),
        (Part("kazoo", "c"), "no instrument is called 'kazoo'"),
    ],
)
def test_a_slip_in_a_score_is_named(part, problem):
    with pytest.raises(ValueError, match=problem):
        tune(60, part)
