"""WAV and AU files. Each is rewritten as a WAV whose sizes are true, for a strict decoder."""

import struct
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from midp.media.errors import MediaException
from midp.media.formats.mp3 import read_mp3
from midp.runtime.sound import Clip, Encoded

WAV = "audio/x-wav"
AU = "audio/basic"

_PCM, _MS_ADPCM, _FLOAT, _A_LAW, _MU_LAW, _IMA_ADPCM = 1, 2, 3, 6, 7, 0x11
_MP3, _EXTENSIBLE = 0x55, 0xFFFE
_FORMAT = struct.Struct("<HHIIHH")
# For each channel of a block: the bytes of its header, and the samples that the header holds.
_ADPCM_HEADERS = {_MS_ADPCM: (7, 2), _IMA_ADPCM: (4, 1)}
_AU_ENCODINGS = {1: (_MU_LAW, 1), 2: (_PCM, 1), 3: (_PCM, 2), 27: (_A_LAW, 1)}
_FIRST_CHUNK = 12
_MAX_CHUNKS = 1_000


def read_wav(data: bytes, warn: Callable[[str], None], mend: bool) -> Clip:
    """With `mend`, a chunk that a wrong length has hidden is found by its name."""
    chunks = _chunks(data, _FIRST_CHUNK)
    for name in (b"fmt ", b"data"):
        if mend and name not in chunks and (at := data.find(name, _FIRST_CHUNK)) >= 0:
            chunks = _chunks(data, at) | chunks
    layout, samples = chunks.get(b"fmt ", b""), chunks.get(b"data")
    if len(layout) < _FORMAT.size or samples is None:
        raise MediaException("this WAV file lacks its format or its data")
    encoding, channels, rate, byte_rate, block, bits = _FORMAT.unpack_from(layout)
    _check(channels, rate)
    if encoding == _EXTENSIBLE:
        encoding = int.from_bytes(layout[24:26], "little")
    if encoding in (_PCM, _FLOAT, _A_LAW, _MU_LAW):
        if not 0 < bits <= 32:
            raise MediaException(f"cannot play a WAV file of {bits}-bit samples")
        return _plain(WAV, encoding, channels, rate, (bits + 7) // 8, samples)
    if encoding == _MP3 and (clip := read_mp3(samples)):
        return replace(clip, content_type=WAV)
    declared = int.from_bytes(chunks.get(b"fact", b"")[:4], "little")
    if encoding not in _ADPCM_HEADERS:
        warn(f"cannot decode WAV encoding {encoding:#x}, so it plays silently")
        return Clip(WAV, (declared or len(samples) * rate // max(byte_rate, 1)) * 10**6 // rate)
    header, held = _ADPCM_HEADERS[encoding]
    if block <= header * channels:
        raise MediaException(f"this WAV file's ADPCM blocks of {block} bytes are too small")

    def frames_in(size: int) -> int:
        return max(0, (size // channels - header) * 2 + held) if size >= header * channels else 0

    whole, rest = divmod(len(samples), block)
    frames = whole * frames_in(block) + frames_in(rest)
    if declared and 0 < frames - declared < frames_in(block):  # The last block is padded.
        frames = declared
    excerpt = partial(_excerpt, layout, samples + bytes(-rest % block), block)
    return Clip(WAV, frames * 1_000_000 // rate, recording=Encoded(rate, frames_in(block), excerpt))


def read_au(data: bytes) -> Clip:
    start, size, code, rate, channels = struct.unpack_from(">5I", data.ljust(24, b"\0"), 4)
    if code not in _AU_ENCODINGS:
        raise MediaException(f"cannot read an AU file of encoding {code}")
    _check(channels, rate)
    encoding, width = _AU_ENCODINGS[code]
    samples = bytearray(data[start : start + size])
    if width == 2:
        del samples[len(samples) // 2 * 2 :]
        samples[::2], samples[1::2] = samples[1::2], samples[::2]
    elif encoding == _PCM:
        samples = samples.translate(bytes(value ^ 0x80 for value in range(256)))
    return _plain(AU, encoding, channels, rate, width, bytes(samples))


def _check(channels: int, rate: int) -> None:
    if not (1 <= channels <= 8 and 2_000 <= rate <= 384_000):
        raise MediaException(f"cannot play {channels} channels at {rate} Hz")


def _plain(kind: str, encoding: int, channels: int, rate: int, width: int, samples: bytes) -> Clip:
    block = channels * width
    frames = len(samples) // block
    layout = _FORMAT.pack(encoding, channels, rate, rate * block, block, width * 8)
    excerpt = partial(_excerpt, layout, samples[: frames * block], block)
    return Clip(kind, frames * 1_000_000 // rate, recording=Encoded(rate, 1, excerpt))


def _chunks(data: bytes, at: int) -> dict[bytes, bytes]:
    chunks: dict[bytes, bytes] = {}
    for _ in range(_MAX_CHUNKS):
        if at + 8 > len(data):
            break
        name, size = struct.unpack_from("<4sI", data, at)
        if name == b"data" and size == 0:  # A recorder that never went back to fill it in.
            size = len(data)
        chunks.setdefault(name, data[at + 8 : at + 8 + size])
        at += 8 + size
        if size % 2 and not data[at : at + 1].isalpha():  # Some writers omit the pad byte.
            at += 1
    return chunks


def _excerpt(layout: bytes, samples: bytes, block: int, first: int, last: int) -> bytes:
    def chunk(name: bytes, body: bytes) -> bytes:
        return name + len(body).to_bytes(4, "little") + body + bytes(len(body) % 2)

    blocks = samples[first * block : last * block]
    return chunk(b"RIFF", b"WAVE" + chunk(b"fmt ", layout) + chunk(b"data", blocks))
