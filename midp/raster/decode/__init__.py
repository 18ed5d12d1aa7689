"""Decodes PNG, JPEG, GIF and BMP files into bitmaps.

SDL does the decoding, but each file's size is first read from its header and checked, so that a
small file cannot claim a huge amount of memory. PNG needs more care, and has the module `png`.
"""

import io
import struct

import pygame

from midp.base import objects
from midp.raster import argb
from midp.raster.argb import Pixels
from midp.raster.bitmap import Bitmap
from midp.raster.decode import png
from midp.raster.limits import check_size


class BadImage(ValueError):
    """The data is not an image that we can read. The message says why."""


def _load(data: bytes, hint: str) -> Pixels:
    """Decode with SDL, into red, green, blue and alpha bytes by row and column."""
    import numpy

    surface = pygame.image.load(io.BytesIO(data), hint)
    width, height = surface.get_size()
    if not width or not height:
        raise ValueError(f"its size is {width}x{height}")
    samples = numpy.frombuffer(pygame.image.tobytes(surface, "RGBA"), numpy.uint8)
    return samples.reshape(height, width, 4)


def _jpeg(data: bytes, repair: bool) -> Pixels:
    """Decode a JPEG, after walking its segments to the frame header, which has the size."""
    at = 2
    while True:
        at = data.index(b"\xff", at)
        marker = data[at + 1]
        if 0xC0 <= marker <= 0xCF and marker not in (0xC4, 0xC8, 0xCC):
            height, width = struct.unpack_from(">HH", data, at + 5)
            check_size(width, height)
            return _load(data, "jpg")
        if marker in (0x00, 0x01, 0xFF) or 0xD0 <= marker <= 0xD9:
            at += 1
        else:
            at += 2 + struct.unpack_from(">H", data, at + 2)[0]


def _gif(data: bytes, repair: bool) -> Pixels:
    """Decode a GIF's first frame, in its place on a transparent background of the full size."""
    import numpy

    screen_width, screen_height, flags = struct.unpack_from("<HHB", data, 6)
    # Skip the header, any palette and any extensions ("!"), up to the first frame (",").
    at = 13 + (6 << (flags & 7) if flags & 0x80 else 0)
    while data[at] != ord(","):
        if data[at] == ord("!"):
            at += 2
            while data[at]:
                at += 1 + data[at]
        at += 1
    x, y, width, height = struct.unpack_from("<HHHH", data, at + 1)
    screen_width, screen_height = max(screen_width, x + width), max(screen_height, y + height)
    check_size(screen_width, screen_height)
    screen = numpy.zeros((screen_height, screen_width, 4), numpy.uint8)
    screen[y : y + height, x : x + width] = _load(data, "gif")
    return screen


def _bmp(data: bytes, repair: bool) -> Pixels:
    """Decode a BMP. With `repair`, missing pixel data is taken to be zeros."""
    old_header = struct.unpack_from("<I", data, 14)[0] == 12
    width, height = struct.unpack_from("<HH" if old_header else "<ii", data, 18)
    check_size(abs(width), abs(height))
    if repair and (start := struct.unpack_from("<I", data, 10)[0]) < len(data):
        data = data.ljust(start + abs(4 * width * height), b"\0")  # No row is longer than this.
    return _load(data, "bmp")


_FORMATS = (
    (png.SIGNATURE, "PNG", png.decode),
    (b"\xff\xd8", "JPEG", _jpeg),
    (b"GIF8", "GIF", _gif),
    (b"BM", "BMP", _bmp),
)


def decode(data: bytes, repair: bool = True) -> Bitmap:
    """The bitmap in an image file, whose format is told by its first bytes.

    With `repair`, a PNG or BMP that is cut short gives the part that it has. SDL always does that
    for JPEG and GIF.

    Raises:
        BadImage: If the format is unknown, or the file is damaged.
    """
    for signature, name, read in _FORMATS:
        if data.startswith(signature):
            try:
                rgba = read(data, repair)
            except (IndexError, struct.error):
                raise BadImage(f"a damaged {name}: its header is cut short") from None
            except (ValueError, pygame.error) as error:
                raise BadImage(f"a damaged {name}: {error}") from None
            # From bytes to 0xRRGGBBAA, and then to 0xAARRGGBB.
            packed = rgba.view(">u4")[..., 0].astype("u4")
            return Bitmap(argb.to_surface(packed >> 8 | packed << 24, True))
    first = (
        f"the bytes {data[:8].hex(' ')}" if objects.current_phone().java_words else repr(data[:8])
    )
    start = f"starts with {first}" if data else "is empty"
    raise BadImage(f"not a PNG, JPEG, GIF or BMP: it {start}")
