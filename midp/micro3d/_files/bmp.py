"""Reads a texture from a BMP file."""

from typing import NamedTuple

import numpy as np

from midp.base.limits import allocate
from midp.micro3d._files.reader import BitReader
from midp.raster3d.textures import Texels

MAX_SIDE = 256

_FILE_HEADER_BYTES = 14
_OS2_HEADER_BYTES = 12
_WINDOWS_HEADER_BYTES = 40


class TexturePixels(NamedTuple):
    """A texture's picture, without and with the palette's first colour made transparent."""

    opaque: Texels
    keyed: Texels


def read_texture(file: BitReader) -> TexturePixels:
    file.expect(b"BM")
    pixels_at, header_bytes = file.unpack("8xII")
    if header_bytes == _OS2_HEADER_BYTES:
        width, height, depth = file.unpack("HH2xH")
        compression, colour_count, entry_bytes = 0, 0, 3
    elif header_bytes >= _WINDOWS_HEADER_BYTES:
        width, height, depth, compression, colour_count = file.unpack("ii2xHI12xI")
        entry_bytes = 4
    else:
        raise file.error(f"no kind of BMP has a header of {header_bytes} bytes")
    if depth != 8:
        raise file.error(f"it has {depth} bits a pixel. Save it with 8, as 256 indexed colours")
    if compression:
        raise file.error("it is compressed. Save it without run-length encoding")
    rows = abs(height)
    if not (1 <= width <= MAX_SIDE and 1 <= rows <= MAX_SIDE):
        raise file.error(f"it is {width}x{rows}, and each side must be from 1 to {MAX_SIDE}")

    palette_at = _FILE_HEADER_BYTES + header_bytes
    colour_count = min(colour_count or 256, 256, (pixels_at - palette_at) // entry_bytes)
    if colour_count < 1:
        raise file.error("it has no palette")
    file.seek(palette_at)
    entries = np.frombuffer(file.take(colour_count * entry_bytes), np.uint8)
    palette = np.zeros((4, 256), np.uint8)
    palette[:3, :colour_count] = entries.reshape(-1, entry_bytes).T[2::-1]  # It has blue first.
    palette[3, 1:] = 255

    file.seek(pixels_at)
    row_bytes = width + 3 & ~3
    indices = np.frombuffer(file.take(row_bytes * rows), np.uint8).reshape(rows, -1)[:, :width]
    allocate(4 * indices.size)
    pixels = palette.take(indices[::-1] if height > 0 else indices, 1)  # Usually bottom row first.
    return TexturePixels(Texels(pixels), Texels(pixels, has_alpha=True))
