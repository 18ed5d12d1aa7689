"""The interface through which the phone plays sound, and the forms that sound takes.

The API turns a file into a `Clip`, and gives the `Speaker` a `Playback` of it. Nothing comes back
from the speaker, so sound cannot change a replay. Times are microseconds.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from midp.runtime.phone import Phone

FOREVER = -1
"""The number of passes of a sound that loops without end. A pass is one play through a clip."""


class Tone(NamedTuple):
    """One note of a tune that has a single voice. `level` is its volume, from 0 to 1."""

    start: int
    length: int
    note: float
    """The pitch as a MIDI note number, where 69 is 440 Hz. It may lie between two notes."""
    level: float = 1.0


MidiEvent = tuple[int, int, int, int]
"""A MIDI channel message: its time, its status byte and its two data bytes."""


@dataclass(frozen=True, eq=False)
class SampledAudio:
    """WAV or MP3 audio, still encoded, in equal blocks that can be decoded a few at a time."""

    rate: int
    block_samples: int
    excerpt: Callable[[int, int], bytes]
    """Makes a valid WAV or MP3 file of the blocks in `range(first, last)`, as far as they exist."""
    preroll_blocks: int = 0
    """How many earlier blocks the decoder needs before its output is right."""
    skip: int = 0
    """How many samples of silence the encoder put before the sound."""


@dataclass(frozen=True, eq=False)
class Clip:
    """A parsed sound: tones, MIDI events or sampled audio. With none of them it is silence."""

    content_type: str
    duration: int
    tones: Sequence[Tone] = ()
    events: Sequence[MidiEvent] = ()
    audio: SampledAudio | None = None

    @staticmethod
    def of_tone(note: float, millis: int, level: float = 1.0) -> "Clip":
        """A clip of one note."""
        return Clip("audio/x-tone-seq", millis * 1000, [Tone(0, millis * 1000, note, level)])


@dataclass(eq=False)
class Playback:
    """A clip being played, from a start or a seek until it stops. `gain` is from 0 to 1."""

    clip: Clip
    origin: int
    """The phone time that corresponds to the start of the first pass.

    After a seek, it is earlier than the time at which playing began.
    """
    passes: int = 1
    gain: float = 1.0

    @property
    def end(self) -> float:
        """The phone time at which the last pass ends."""
        return (
            math.inf if self.passes == FOREVER else self.origin + self.passes * self.clip.duration
        )


class Speaker:
    """The phone's sound output. This one is silent; the emulator installs a subclass."""

    def __init__(self, phone: Phone) -> None:
        self.phone = phone
        self.muted = False
        """Set while the phone clock is not running in real time, as when paused or sped up."""

    def beep(self, note: float, millis: int, volume: int = 100) -> None:
        """Play one MIDI note, without waiting for it to end."""
        clip = Clip.of_tone(note, millis)
        self.play(Playback(clip, self.phone.scheduler.time(), gain=volume / 100))

    def prepare(self, clip: Clip) -> None:
        """Get ready for `clip`, which is likely to be played soon."""

    def play(self, playback: Playback) -> None:
        """Play from the position that the phone clock gives, to the end of the last pass."""

    def adjust(self, playback: Playback) -> None:
        """Apply a change to `playback.gain`."""

    def stop(self, playback: Playback, gently: bool = False) -> None:
        """Stop playing. With `gently` the end has been reached, so the last notes may fade out."""

    def close(self) -> None:
        """Stop all sound and release the device."""
