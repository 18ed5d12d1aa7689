"""MPEG audio files. Counting their frames gives a length that is right at any bit rate."""

import re
from array import array
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from midp.runtime.sound import Clip, Encoded

MP3 = "audio/mpeg"

_SYNC = re.compile(rb"\xff(?=[\xe2-\xe7\xf2-\xf7\xfa-\xff][\x10-\xef])")
_MAX_FALSE_SYNCS = 2_000
_DECODER_DELAY = 529
# The furthest that a frame can borrow from at the lowest bit rate; then the filters settle.
_RUN_UP = 30
_RATES = (44100, 48000, 32000)
_MPEG1_KBPS = {
    1: (32, 64, 96, 128, 160, 192, 224, 256, 288, 320, 352, 384, 416, 448),
    2: (32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384),
    3: (32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320),
}
_MPEG2_LAYER1_KBPS = (32, 48, 56, 64, 80, 96, 112, 128, 144, 160, 176, 192, 224, 256)
_MPEG2_KBPS = (8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160)


class _Frame(NamedTuple):
    size: int
    samples: int
    rate: int


def read_mp3(data: bytes) -> Clip | None:
    """None if the data holds no run of frames."""
    at = _find_run(data, _after_tags(data))
    if at is None or (first := _frame(data[at : at + 3])) is None:
        return None
    delay = padding = 0
    # An encoder's table of contents takes the first frame, and holds no sound.
    if re.search(b"Xing|Info|VBRI", data[at : at + min(first.size, 42)]):
        delay, padding = _silence_added(data[at : at + first.size])
        at += first.size
    starts = array("I")
    while at is not None:
        frame = _frame(data[at : at + 3])
        if frame is None or at + frame.size > len(data):
            at = _find_run(data, at + 1)
            continue
        if frame.rate == first.rate and frame.samples == first.samples:
            starts.append(at)
        at += frame.size
    if not starts:
        return None
    samples = max(len(starts) * first.samples - delay - padding, 0)
    excerpt = partial(_excerpt, data, starts)
    skip = delay and delay + _DECODER_DELAY
    recording = Encoded(first.rate, first.samples, excerpt, _RUN_UP, skip)
    return Clip(MP3, samples * 1_000_000 // first.rate, recording=recording)


def _silence_added(contents: bytes) -> tuple[int, int]:
    """The samples before and after the sound, by LAME's tag. Left in, they gap a loop."""
    tag = re.search(b"(?:LAME|Lavc|Lavf).{17}(...)", contents, re.DOTALL)
    return divmod(int.from_bytes(tag[1]), 4096) if tag else (0, 0)


def _excerpt(data: bytes, starts: Sequence[int], first: int, last: int) -> bytes:
    """A Layer III frame borrows bytes from those before it, and decoders differ on one that
    cannot. So such a frame is made silent, and only hands on the bytes that there are.
    """
    excerpt, silence, lendable = bytearray(), b"", 0
    for at in starts[first:last]:
        frame = _frame(data[at : at + 3])
        assert frame is not None
        body = bytearray(data[at : at + frame.size])
        if body[1] & 6 == 2:
            side = 4 if body[1] & 1 else 6
            sizes, shift = ((32, 17), 7) if frame.samples == 1152 else ((17, 9), 8)
            size = sizes[body[3] >> 6 == 3]
            if int.from_bytes(body[side : side + 2]) >> shift > lendable:
                body[side : side + size] = (lendable << shift).to_bytes(2).ljust(size, b"\0")
            lendable += max(frame.size - side - size, 0)
            silence = bytes(body[:4]).ljust(frame.size, b"\0")
        excerpt += body
    return bytes(excerpt + silence * 3)  # SDL's resampler keeps the last samples to itself.


def _after_tags(data: bytes) -> int:
    """A tag's cover picture may hold anything, frames included."""
    at = 0
    while data.startswith(b"ID3", at) and len(data) >= at + 10:
        at += 10 + sum((data[at + 9 - place] & 127) << 7 * place for place in range(4))
    return at


def _find_run(data: bytes, start: int) -> int | None:
    """The next frame that two more follow, or the end of the file."""
    for _, match in zip(range(_MAX_FALSE_SYNCS), _SYNC.finditer(data, start), strict=False):
        at = match.start()
        rates: list[int] = []
        while len(rates) < 3 and (frame := _frame(data[at : at + 3])):
            at += frame.size
            rates.append(frame.rate)
        if len(set(rates)) == 1 and (len(rates) == 3 or at == len(data)):
            return match.start()
    return None


@lru_cache(maxsize=1024)
def _frame(header: bytes) -> _Frame | None:
    if not _SYNC.match(header) or header[2] >> 2 & 3 == 3:
        return None
    halvings = {3: 0, 2: 1, 0: 2}[header[1] >> 3 & 3]
    layer = 4 - (header[1] >> 1 & 3)
    table = _MPEG1_KBPS[layer] if not halvings else _MPEG2_KBPS if layer > 1 else _MPEG2_LAYER1_KBPS
    bits = table[(header[2] >> 4) - 1] * 1000
    rate = _RATES[header[2] >> 2 & 3] >> halvings
    padding = header[2] >> 1 & 1
    if layer == 1:
        return _Frame((12 * bits // rate + padding) * 4, 384, rate)
    samples = 576 if layer == 3 and halvings else 1152
    return _Frame(samples // 8 * bits // rate + padding, samples, rate)
