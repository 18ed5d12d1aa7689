"""Gives a MIDI clip's messages from any starting point, and repeats them for a loop."""

import itertools
from bisect import bisect_left
from collections.abc import Iterator

from midp.runtime.sound import FOREVER, Clip, MidiEvent

NOTE_OFF, NOTE_ON, CONTROL, PROGRAM, BEND = 0x80, 0x90, 0xB0, 0xC0, 0xE0
DATA_ENTRY, VOLUME, PAN, EXPRESSION, PEDAL = 6, 7, 10, 11, 64
NRPN_LOW, NRPN_HIGH, RPN_LOW, RPN_HIGH = 98, 99, 100, 101
ALL_SOUND_OFF, RESET_CONTROLS, ALL_NOTES_OFF = 120, 121, 123
DRUMS = 9
"""The channel that General MIDI keeps for percussion, counted from 0."""


def one_pass(clip: Clip, start: int = 0) -> Iterator[MidiEvent]:
    """The messages that play the clip once from `start`, with times counted from there.

    They begin by resetting the channels, replaying the settings from before `start`, and striking
    the notes that are held there. They end by releasing every note.
    """
    events = clip.events
    channels = sorted({event[1] & 15 for event in events})
    for channel in channels:
        for control, value in ((RESET_CONTROLS, 0), (VOLUME, 100), (PAN, 64)):
            yield 0, CONTROL | channel, control, value
        yield 0, PROGRAM | channel, 0, 0
    first = bisect_left(events, (start,))
    held: dict[tuple[int, int], int] = {}
    for _, status, key, value in itertools.islice(events, first):
        kind, channel = status & 0xF0, status & 15
        if kind in (NOTE_ON, NOTE_OFF):
            held[channel, key] = value if kind == NOTE_ON and channel != DRUMS else 0
            continue
        if kind == CONTROL and key in (ALL_SOUND_OFF, ALL_NOTES_OFF):
            held = {place: velocity for place, velocity in held.items() if place[0] != channel}
        yield 0, status, key, value
    for (channel, key), velocity in held.items():
        if velocity:
            yield 0, NOTE_ON | channel, key, velocity
    for time, status, key, value in itertools.islice(events, first, None):
        yield time - start, status, key, value
    for channel in channels:
        yield clip.duration - start, CONTROL | channel, PEDAL, 0
        yield clip.duration - start, CONTROL | channel, ALL_NOTES_OFF, 0


def all_passes(clip: Clip, position: int, passes: int) -> Iterator[MidiEvent]:
    """The messages of every pass that is left at `position`, with times counted from there."""
    done, start = divmod(position, clip.duration)
    for number in itertools.count(done) if passes == FOREVER else range(done, passes):
        offset = number * clip.duration + start - position
        for time, status, key, value in one_pass(clip, start):
            yield offset + time, status, key, value
        start = 0
