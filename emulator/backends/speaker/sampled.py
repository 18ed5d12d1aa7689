"""WAV and MP3, which SDL decodes a piece at a time so that length costs no memory."""

import io
from array import array

import pygame

from emulator.backends.speaker.pcm import FRAME_BYTES, RATE, Stream, frames, windows
from midp.runtime.sound import Clip, Encoded

_PIECE_FRAMES = 3 * RATE
_FADE_FRAMES = 1_024
"""Resampling can leave two pieces a few frames out of step, so one fades into the next."""
_MARGIN_SAMPLES = 1_024
"""Decoded on each side of a piece, since the resampler distorts the ends of what it is given."""


def stream(clip: Clip, position: int, passes: int) -> Stream:
    assert clip.recording is not None
    length, held, piece = frames(clip.duration), None, b""
    for at, count in windows(clip, position, passes):
        chunk = bytearray()
        while count:
            number, within = divmod(at, _PIECE_FRAMES)
            if number != held:
                overlap = piece[_PIECE_FRAMES * FRAME_BYTES :] if held == number - 1 else b""
                held, piece = number, _fade(overlap, _decode(clip.recording, at - within))
            taken = min(count, _PIECE_FRAMES - within, length - at)
            chunk += piece[within * FRAME_BYTES : (within + taken) * FRAME_BYTES]
            at, count = (at + taken) % length, count - taken
        yield bytes(chunk)


def _decode(recording: Encoded, start: int) -> bytes:
    """The piece that begins at this frame of the output, and its overlap with the next."""
    scale, block = recording.rate / RATE, recording.block_samples
    sample, count = recording.skip + start * scale, _PIECE_FRAMES + _FADE_FRAMES
    first = max(int(sample - _MARGIN_SAMPLES) // block - recording.run_up, 0)
    last = int(sample + count * scale + _MARGIN_SAMPLES) // block + 1
    decoded = pygame.mixer.Sound(io.BytesIO(recording.excerpt(first, last))).get_raw()
    offset = round((sample - first * block) / scale) * FRAME_BYTES
    return decoded[offset : offset + count * FRAME_BYTES].ljust(count * FRAME_BYTES, b"\0")


def _fade(overlap: bytes, piece: bytes) -> bytes:
    old, new = array("h", overlap), array("h", piece[: len(overlap)])
    mixed = [was + (new[at] - was) * at // len(old) for at, was in enumerate(old)]
    return array("h", mixed).tobytes() + piece[len(overlap) :]
