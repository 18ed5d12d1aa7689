"""What the phone asks of its speaker. Nothing comes back, so sound cannot change a replay.

Times are microseconds.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from midp.runtime.phone import Phone

FOREVER = -1


class Tone(NamedTuple):
    start: int
    length: int
    note: float
    """On MIDI's scale, where 69 is 440 Hz."""
    level: float = 1.0


MidiEvent = tuple[int, int, int, int]
"""The time, then a channel message's status byte and its two data bytes."""


@dataclass(frozen=True, eq=False)
class Encoded:
    """Sampled sound in equal blocks, so that it can be decoded a few seconds at a time."""

    rate: int
    block_samples: int
    excerpt: Callable[[int, int], bytes]
    """A well-formed WAV or MP3 file of the blocks in a range, or of as many as there are."""
    run_up: int = 0
    """How many blocks of an excerpt go by before it sounds as it does in the whole."""
    skip: int = 0
    """The samples that the encoder put before the sound."""


@dataclass(frozen=True, eq=False)
class Clip:
    """One piece of sound. With no tones, events or recording, it is a silence of that length."""

    content_type: str
    duration: int
    tones: Sequence[Tone] = ()
    events: Sequence[MidiEvent] = ()
    recording: Encoded | None = None

    @staticmethod
    def of_tone(note: float, millis: int, level: float = 1.0) -> "Clip":
        return Clip("audio/x-tone-seq", millis * 1000, [Tone(0, millis * 1000, note, level)])


@dataclass(eq=False)
class Playback:
    """One unbroken run of a clip."""

    clip: Clip
    origin: int
    """The phone time at which the first pass was, or would have been, at its beginning."""
    passes: int = 1
    gain: float = 1.0

    @property
    def end(self) -> float:
        return (
            math.inf if self.passes == FOREVER else self.origin + self.passes * self.clip.duration
        )


class Speaker:
    """The silent speaker of a phone that has been fitted with no other."""

    def __init__(self, phone: Phone) -> None:
        self.phone = phone
        self.muted = False
        """Set while the phone clock does not keep the wall's time."""

    def beep(self, note: float, millis: int, volume: int = 100) -> None:
        """Sound one MIDI note, without waiting for its end."""
        clip = Clip.of_tone(note, millis)
        self.play(Playback(clip, self.phone.scheduler.time(), gain=volume / 100))

    def prepare(self, clip: Clip) -> None:
        """`clip` is likely to be played soon."""

    def play(self, playback: Playback) -> None:
        """Sound `playback` from where the phone clock has it, to the end of its last pass."""

    def adjust(self, playback: Playback) -> None:
        """The gain of `playback` has changed."""

    def stop(self, playback: Playback, gently: bool = False) -> None:
        """With `gently` it has reached its end, and its last notes may die away."""

    def close(self) -> None:
        """Stop everything, for good."""
