"""Makes an `Image2D` from a PNG or JPEG file."""

import struct

from midp.base.errors import IllegalArgumentException, IOException
from midp.lcdui.image import Image
from midp.m3g._file.limits import LoadLimits
from midp.m3g.image2d import Image2D
from midp.raster.decode import png
from midp.raster.limits import PIXEL_BYTES

JPEG_SIGNATURE = b"\xff\xd8"

_PNG_START = png.SIGNATURE + b"\0\0\0\x0dIHDR"
_HAS_COLOUR, _HAS_ALPHA = 2, 4
"""Bits of a PNG's colour type."""
_FORMATS = {
    (False, False): (Image2D.LUMINANCE, [0]),
    (False, True): (Image2D.LUMINANCE_ALPHA, [0, 3]),
    (True, False): (Image2D.RGB, [0, 1, 2]),
    (True, True): (Image2D.RGBA, [0, 1, 2, 3]),
}
"""By whether a PNG has colour and alpha, its format and the RGBA channels that are kept."""


def read_png(data: bytes, limits: LoadLimits) -> Image2D:
    """The image with all eight bits of each channel, which an `Image` would not keep."""
    chunks = _chunk_types(data, limits)
    if not data.startswith(_PNG_START) or len(data) < len(_PNG_START) + 13:
        raise IOException("it is a damaged PNG: its header is missing")
    width, height, colour_type = struct.unpack_from(">IIxB", data, len(_PNG_START))
    limits.bytes.take(width * height * PIXEL_BYTES)
    try:
        rgba = png.decode(data, repair=False)
    except (ValueError, RuntimeError) as error:  # The second is from SDL.
        raise IOException(f"it is a damaged PNG: {error}") from None
    alpha = bool(colour_type & _HAS_ALPHA) or b"tRNS" in chunks
    pixel_format, channels = _FORMATS[bool(colour_type & _HAS_COLOUR), alpha]
    return Image2D(pixel_format, width, height, rgba[..., channels].tobytes())


def _chunk_types(data: bytes, limits: LoadLimits) -> set[bytes]:
    """The types of a PNG's chunks. Their number and size are counted against the limits."""
    kinds: set[bytes] = set()
    at = len(png.SIGNATURE)
    while at + 8 <= len(data) and b"IEND" not in kinds:
        limits.entries.take(1)
        length, kind = struct.unpack_from(">I4s", data, at)
        kinds.add(kind)
        at += length + 12
    limits.bytes.take(min(at, len(data)))
    return kinds


def read_jpeg(data: bytes, limits: LoadLimits) -> Image2D:
    """The image in the colours that `Image` gives it, under that class's limit on size."""
    limits.bytes.take(len(data))
    try:
        return Image2D(Image2D.RGB, Image.createImage(data, 0, len(data)))
    except IllegalArgumentException as error:
        raise IOException(error.getMessage()) from None
