"""Decodes WAV and MP3 with SDL, a few seconds at a time, so that a long sound needs no memory."""

import io
from array import array

import pygame

from emulator.backends.speaker.pcm import FRAME_BYTES, RATE, Stream, chunk_ranges, frames
from midp.runtime.sound import Clip, SampledAudio

_PIECE_FRAMES = 3 * RATE
_FADE_FRAMES = 1_024
"""The overlap in which one piece fades into the next, since resampling can misalign them."""
_MARGIN_SAMPLES = 1_024
"""Extra samples decoded on each side of a piece, since the resampler distorts both ends."""


def stream(clip: Clip, position: int, passes: int) -> Stream:
    """Render a sampled clip, from `position` microseconds into its passes."""
    assert clip.audio is not None
    length, held, piece = frames(clip.duration), None, b""
    for at, count in chunk_ranges(clip, position, passes):
        chunk = bytearray()
        while count:
            number, within = divmod(at, _PIECE_FRAMES)
            if number != held:
                overlap = piece[_PIECE_FRAMES * FRAME_BYTES :] if held == number - 1 else b""
                held, piece = number, _fade(overlap, _decode(clip.audio, at - within))
            taken = min(count, _PIECE_FRAMES - within, length - at)
            chunk += piece[within * FRAME_BYTES : (within + taken) * FRAME_BYTES]
            at, count = (at + taken) % length, count - taken
        yield bytes(chunk)


def _decode(audio: SampledAudio, start: int) -> bytes:
    """Decode the piece that begins at output frame `start`, and its overlap with the next."""
    scale, block = audio.rate / RATE, audio.block_samples
    sample, count = audio.skip + start * scale, _PIECE_FRAMES + _FADE_FRAMES
    first = max(int(sample - _MARGIN_SAMPLES) // block - audio.preroll_blocks, 0)
    last = int(sample + count * scale + _MARGIN_SAMPLES) // block + 1
    decoded = pygame.mixer.Sound(io.BytesIO(audio.excerpt(first, last))).get_raw()
    offset = round((sample - first * block) / scale) * FRAME_BYTES
    return decoded[offset : offset + count * FRAME_BYTES].ljust(count * FRAME_BYTES, b"\0")


def _fade(overlap: bytes, piece: bytes) -> bytes:
    """Cross-fade from the end of the previous piece, `overlap`, into `piece`."""
    old, new = array("h", overlap), array("h", piece[: len(overlap)])
    mixed = [was + (new[at] - was) * at // len(old) for at, was in enumerate(old)]
    return array("h", mixed).tobytes() + piece[len(overlap) :]
