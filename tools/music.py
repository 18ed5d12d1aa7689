"""Writes MIDI tunes from a compact notation, for the samples.

    write("win.mid", 140, Part("square", "c5/8 e g c6/2"), Part(DRUMS, "[kick/4 snare]x2"))

A score is words with spaces between them:

    c4  f#  bb3     a note; C4 is middle C, and with no octave the last one holds
    c4+e+g          a chord
    r               a rest
    /8  /4.  /12    after any of those: an eighth, a dotted quarter, a triplet eighth;
                    with no length the last one holds, starting from a quarter
    -               holds the last note for one more length
    !               at the end of a word: an accent
    [c d]x3         a repeat, which may nest
    |               a bar line, which must fall at the end of a bar

A `DRUMS` part has the names of `KIT` in place of notes.
"""

import io
import os
import re
from dataclasses import dataclass
from pathlib import Path

import mido

DRUMS = "drums"
INSTRUMENTS = {
    "piano": 0, "electric piano": 4, "bells": 9, "music box": 10, "marimba": 12, "organ": 16,
    "guitar": 24, "overdrive": 29, "bass": 33, "synth bass": 38, "violin": 40, "pizzicato": 45,
    "harp": 46, "strings": 48, "choir": 52, "trumpet": 56, "brass": 61, "sax": 65, "clarinet": 71,
    "flute": 73, "square": 80, "saw": 81, "pad": 88, "banjo": 105, "steel drum": 114,
}  # fmt: skip
KIT = {
    "kick": 36, "stick": 37, "snare": 38, "clap": 39, "hat": 42, "lowtom": 43, "open": 46,
    "tom": 47, "crash": 49, "hightom": 50, "ride": 51, "cowbell": 56, "shaker": 70, "block": 76,
}  # fmt: skip

_BEAT = 480
_DRUM_CHANNEL = 9
_SEMITONES = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
_WORD = re.compile(r"([^/!]+)(?:/([1-9]\d*)(\.)?)?(!)?")
_PITCH = re.compile(r"([a-g])([#b]?)([0-8])?")
_REPEAT = re.compile(r"\[([^][]*)\]x(\d+)")


@dataclass(frozen=True)
class Part:
    instrument: str | int
    """A name in `INSTRUMENTS`, a General MIDI program counted from 0, or `DRUMS`."""
    score: str
    volume: int = 100
    """From 0 to 127."""
    legato: float = 0.9
    """The share of its length for which a note is held."""


@dataclass
class _Chord:
    start: int
    length: int
    keys: list[int]
    velocity: int


def tune(bpm: float, *parts: Part, beats_per_bar: int = 4) -> bytes:
    """A MIDI file as long as its longest part, rests included, so that it loops in time."""
    file = mido.MidiFile(ticks_per_beat=_BEAT)
    file.add_track().append(mido.MetaMessage("set_tempo", tempo=mido.bpm2tempo(bpm)))
    if sum(part.instrument != DRUMS for part in parts) > 15:
        raise ValueError("a tune has at most 15 parts besides its drums")
    channels = (channel for channel in range(16) if channel != _DRUM_CHANNEL)
    for part in parts:
        channel = _DRUM_CHANNEL if part.instrument == DRUMS else next(channels)
        file.add_track().extend(_track(part, channel, beats_per_bar * _BEAT))
    output = io.BytesIO()
    file.save(file=output)
    return output.getvalue()


def write(path: str | os.PathLike[str], bpm: float, *parts: Part, beats_per_bar: int = 4) -> None:
    Path(path).write_bytes(tune(bpm, *parts, beats_per_bar=beats_per_bar))


def _track(part: Part, channel: int, bar: int) -> list[object]:
    program = {**INSTRUMENTS, DRUMS: 0}.get(str(part.instrument), part.instrument)
    if isinstance(program, str):
        raise ValueError(f"no instrument is called {program!r}: use one of {list(INSTRUMENTS)}")
    chords = _chords(part, bar)
    edges = sorted(
        edge
        for chord in chords
        for key in chord.keys
        for edge in (
            (chord.start, chord.velocity, key),
            (chord.start + max(1, round(chord.length * part.legato)), 0, key),
        )
    )
    track = [
        mido.Message("program_change", channel=channel, program=program),
        mido.Message("control_change", channel=channel, control=7, value=part.volume),
    ]
    now = 0
    for tick, velocity, key in edges:
        track.append(
            mido.Message("note_on", channel=channel, note=key, velocity=velocity, time=tick - now)
        )
        now = tick
    end = sum(chord.length for chord in chords)
    return [*track, mido.MetaMessage("end_of_track", time=max(0, end - now))]


def _chords(part: Part, bar: int) -> list[_Chord]:
    score = part.score
    while _REPEAT.search(score):
        score = _REPEAT.sub(lambda repeat: f" {repeat[1]} " * int(repeat[2]), score)
    chords: list[_Chord] = []
    now, length, octave = 0, _BEAT, 4
    for word in score.split():
        if word == "|":
            if now % bar:
                raise ValueError(
                    f"{part.instrument}: a bar line falls {now % bar / _BEAT:g} beats"
                    f" into bar {now // bar + 1}"
                )
            continue
        if not (match := _WORD.fullmatch(word)):
            raise ValueError(f"{part.instrument}: cannot read {word!r}")
        names, fraction, dot, accent = match.groups()
        if fraction:
            length = (6 if dot else 4) * _BEAT // int(fraction)
        if names == "-" and chords:
            chords[-1].length += length
        else:
            chords.append(_Chord(now, length, [], 124 if accent else 96))
            for name in names.split("+") if names != "r" else ():
                if part.instrument == DRUMS and name in KIT:
                    chords[-1].keys.append(KIT[name])
                elif part.instrument != DRUMS and (pitch := _PITCH.fullmatch(name)):
                    octave = int(pitch[3] or octave)
                    shift = {"#": 1, "b": -1, "": 0}[pitch[2]]
                    chords[-1].keys.append(12 * (octave + 1) + _SEMITONES[pitch[1]] + shift)
                else:
                    raise ValueError(f"{part.instrument}: cannot read {word!r}")
        now += length
    return chords
