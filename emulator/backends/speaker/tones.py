"""Renders beeps, tone sequences and ringing tones, timed to the sample."""

import numpy as np

from emulator.backends.speaker.pcm import RATE, Stream, chunk_ranges, frames
from midp.runtime.sound import Clip

_PEAK = 9_000
_RAMP_FRAMES = 88
"""How long a tone takes to fade in and out. Without that, it would click."""
_THIRD_HARMONIC = 0.25
"""The level of an added overtone. A low sine wave is barely audible on a small loudspeaker."""


def stream(clip: Clip, position: int, passes: int) -> Stream:
    """Render a clip of tones, from `position` microseconds into its passes."""
    starts, lengths, notes, levels = np.array(clip.tones, float).T
    starts, lengths = np.round(starts * RATE / 1e6), np.round(lengths * RATE / 1e6)
    steps = 2 * np.pi * 440 * 2 ** ((notes - 69) / 12) / RATE
    thirds = np.where(3 * steps < np.pi, _THIRD_HARMONIC, 0)
    for at, count in chunk_ranges(clip, position, passes):
        times = np.arange(at, at + count, dtype=float) % float(frames(clip.duration))
        which = np.maximum(np.searchsorted(starts, times, "right") - 1, 0)
        age = times - starts[which]
        ramp = np.clip(np.minimum(age, lengths[which] - age) / _RAMP_FRAMES, 0, 1)
        phase = age * steps[which]
        wave = (np.sin(phase) + thirds[which] * np.sin(3 * phase)) * ramp * levels[which]
        yield np.repeat((wave * _PEAK).astype(np.int16), 2).tobytes()
