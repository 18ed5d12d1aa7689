"""Decodes PNG files, including the damaged ones that games ship.

SDL cannot be given the file itself. It rejects bad checksums, which games that patch a palette
never correct, it ignores the transparent colour (tRNS) at 16 bits, and it gives nothing of a
picture whose pixel data is damaged. So the chunks are read here, and SDL only undoes the filters
and the interlacing, on a clean file that is built for it.
"""

import io
import struct
import zlib
from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate

import pygame

from midp.raster.argb import Pixels
from midp.raster.limits import check_size

SIGNATURE = b"\x89PNG\r\n\x1a\n"

_GREY, _RGB, _PALETTE, _GREY_ALPHA, _RGBA = 0, 2, 3, 4, 6
_CHANNELS = {_GREY: 1, _RGB: 3, _PALETTE: 1, _GREY_ALPHA: 2, _RGBA: 4}
_DEPTHS = {_GREY: (1, 2, 4, 8, 16), _PALETTE: (1, 2, 4, 8)}
_LAST_FILTER = 4
_INFLATE_STEP = 4096

# The seven passes of an interlaced PNG: the first column and row, then the steps across and down.
_ADAM7 = (
    (0, 0, 8, 8),
    (4, 0, 8, 8),
    (0, 4, 4, 8),
    (2, 0, 4, 4),
    (0, 2, 2, 4),
    (1, 0, 2, 2),
    (0, 1, 1, 2),
)


def _chunks(data: bytes) -> dict[bytes, bytearray]:
    """The bodies of the chunks, joined by type."""
    found: dict[bytes, bytearray] = {}
    at = len(SIGNATURE)
    while at + 8 <= len(data):
        length, kind = struct.unpack_from(">I4s", data, at)
        if kind == b"IEND":
            break
        found.setdefault(kind, bytearray()).extend(data[at + 8 : at + 8 + length])
        at += length + 12
    return found


def _chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def _row_lengths(width: int, height: int, bits: int, interlace: int) -> Iterator[int]:
    """The size of each stored row, with its filter byte."""
    for x, y, across, down in _ADAM7 if interlace else ((0, 0, 1, 1),):
        if columns := len(range(x, width, across)):
            yield from [1 + (columns * bits + 7) // 8] * len(range(y, height, down))


def _samples(rows: bytes, width: int, height: int, depth: int, kind: int, interlace: int) -> Pixels:
    """Have SDL unfilter the rows into four samples a pixel, each of at most 8 bits.

    A grey level or a palette index is repeated in the first three samples, and is not scaled.
    """
    import numpy

    palette = b""
    if _CHANNELS[kind] == 1:
        kind = _PALETTE
        palette = _chunk(b"PLTE", b"".join(bytes([i, i, i]) for i in range(1 << depth)))
    header = _chunk(b"IHDR", struct.pack(">IIBBxxB", width, height, depth, kind, interlace))
    body = _chunk(b"IDAT", zlib.compress(rows, 0)) + _chunk(b"IEND", b"")
    surface = pygame.image.load(io.BytesIO(SIGNATURE + header + palette + body), "png")
    samples = numpy.frombuffer(pygame.image.tobytes(surface, "RGBA"), numpy.uint8)
    return samples.reshape(height, width, 4)


def _inflate(stream: bytes, size: int) -> bytes:
    """Decompress up to `size` bytes, or as many as come before the damage."""
    inflater, rows, at = zlib.decompressobj(-15), bytearray(), 2
    # A call that fails gives no output, so the piece with the fault is tried again in small steps.
    for step in (_INFLATE_STEP, 1):
        while at < len(stream) and len(rows) < size and not inflater.eof:
            before = inflater.copy()
            try:
                rows += inflater.decompress(stream[at : at + step], size - len(rows))
            except zlib.error:
                inflater = before
                break
            at += step
    return bytes(rows)


def _repaired_rows(stream: bytes, lengths: list[int]) -> bytes:
    """Complete rows from a damaged stream. Missing bytes are zero, and so is an unknown filter."""
    rows = bytearray(_inflate(stream, sum(lengths)))
    # Almost any bytes inflate to something, so only zlib's header shows that they are pixels.
    if len(rows) < 2 or stream[0] & 15 != zlib.DEFLATED or int.from_bytes(stream[:2]) % 31:
        raise ValueError("it has no pixel data")
    rows = rows.ljust(sum(lengths), b"\0")
    for start in accumulate(lengths[:-1], initial=0):
        if rows[start] > _LAST_FILTER:
            rows[start] = 0
    return bytes(rows)


def _rows(stream: bytes, lengths: list[int], repair: bool) -> bytes:
    """The decompressed rows, each with its filter byte."""
    with suppress(zlib.error):
        # Raw inflation skips zlib's own checksum, and the cap stops a small file from exploding.
        rows = zlib.decompressobj(-15).decompress(stream[2:], sum(lengths))
        starts = accumulate(lengths[:-1], initial=0)
        if len(rows) == sum(lengths) and all(rows[start] <= _LAST_FILTER for start in starts):
            return rows
    if not repair:
        raise ValueError("its pixel data is cut short")
    return _repaired_rows(stream, lengths)


def _byte_plane(rows: bytes, lengths: list[int], which: int) -> bytes:
    """The high or low bytes of 16-bit rows. Filters never mix the two, so each is an image."""
    plane, at = bytearray(), 0
    for length in lengths:
        plane.append(rows[at])
        plane += rows[at + 1 + which : at + length : 2]
        at += length
    return bytes(plane)


def decode(data: bytes, repair: bool) -> Pixels:
    """A PNG's red, green, blue and alpha bytes, by row and column.

    With `repair`, damaged pixel data gives the part that it has.
    """
    import numpy

    chunks = _chunks(data)
    width, height, depth, kind, interlace = struct.unpack_from(">IIBBxxB", chunks.get(b"IHDR", b""))
    check_size(width, height)
    if kind not in _CHANNELS or depth not in _DEPTHS.get(kind, (8, 16)):
        raise ValueError(f"there is no colour type {kind} with {depth} bits")
    if not width or not height:
        raise ValueError(f"its size is {width}x{height}")
    if kind == _PALETTE and b"PLTE" not in chunks:
        raise ValueError("its palette is missing")

    lengths = list(_row_lengths(width, height, depth * _CHANNELS[kind], interlace))
    rows = _rows(bytes(chunks.get(b"IDAT", b"")), lengths, repair)
    high = _byte_plane(rows, lengths, 0) if depth == 16 else rows
    samples = _samples(high, width, height, min(depth, 8), kind, interlace)

    transparency = chunks.get(b"tRNS", b"")
    if kind == _PALETTE:
        table = numpy.empty((256, 4), numpy.uint8)
        table[:, :3] = numpy.reshape(list(chunks[b"PLTE"][:768].ljust(768, b"\0")), (256, 3))
        table[:, 3] = list(transparency[:256].ljust(256, b"\xff"))
        rgba: Pixels = table[samples[..., 0]]
        return rgba

    rgba = samples.copy()
    if depth < 8:
        rgba[..., :3] *= 255 // ((1 << depth) - 1)
    if kind in (_GREY, _RGB) and len(transparency) >= 2 * _CHANNELS[kind]:
        key = numpy.frombuffer(transparency, ">u2", _CHANNELS[kind]) & (1 << depth) - 1
        if depth == 16:
            low = _samples(_byte_plane(rows, lengths, 1), width, height, 8, kind, interlace)
            samples = samples.astype("u2") << 8 | low
        rgba[(samples[..., :3] == key).all(axis=2), 3] = 0
    return rgba
