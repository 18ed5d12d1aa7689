"""The built-in MIDI synthesiser.

Each numpy call hands the interpreter to the MIDlet's thread, which may keep it for 5 ms. So a
chunk takes a fixed, small number of calls, however many notes it holds.
"""

import numpy as np

from emulator.backends.speaker.midi_events import performance
from emulator.backends.speaker.pcm import CHUNK_FRAMES, Stream, frames
from emulator.backends.speaker.voices import BLOCK_FRAMES, ROW, Voices
from emulator.backends.speaker.wavetables import TABLE_BITS, TABLES
from midp.runtime.sound import Clip

_NOTE_LEVEL = 0.28
_PEAK = 26_000
_COUNT = np.arange(BLOCK_FRAMES, dtype=np.uint32)
_RAMP = (_COUNT / BLOCK_FRAMES).astype(np.float32)


def stream(clip: Clip, position: int, passes: int) -> Stream:
    """The passes that are left, and then the last notes' dying away."""
    voices = Voices()
    events = performance(clip, position, passes)
    event = next(events, None)
    now = 0
    blocks: list[bytearray] = []
    while event is not None or voices.notes:
        now += BLOCK_FRAMES
        while event is not None and frames(event[0]) < now - BLOCK_FRAMES // 2:
            voices.hear(*event[1:])
            event = next(events, None)
        blocks.append(bytearray())
        voices.advance(blocks[-1])
        if len(blocks) * BLOCK_FRAMES == CHUNK_FRAMES:
            yield _render(blocks)
            blocks = []
    if blocks:
        yield _render(blocks)


def _render(blocks: list[bytearray]) -> bytes:
    width = max(ROW.size, *map(len, blocks))
    packed = b"".join(rows.ljust(width, b"\0") for rows in blocks)
    rows = np.frombuffer(packed, np.uint32).reshape(len(blocks), width // ROW.size, -1)
    whole, real = rows[..., :3], rows.view(np.float32)[..., 3:]
    places = whole[..., 2:] * _COUNT
    places += whole[..., 1:2]
    places >>= 32 - TABLE_BITS
    places += whole[..., :1]
    sound = (real[..., 1:2] - real[..., :1]) * _RAMP
    sound += real[..., :1]
    sound *= TABLES[places]
    mixed = np.einsum("bvf,bvs->bsf", sound, real[..., 2:] * _NOTE_LEVEL)
    # A loud chord is squeezed, not clipped.
    return bytes((np.tanh(mixed) * _PEAK).astype(np.int16).transpose(0, 2, 1).tobytes())
