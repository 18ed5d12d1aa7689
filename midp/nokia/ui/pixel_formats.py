"""Converts pixels between Nokia's formats and 0xAARRGGBB, a numpy array at a time."""

from __future__ import annotations

from functools import lru_cache
from typing import Literal, NamedTuple, cast

from midp.base.errors import IllegalArgumentException
from midp.raster.argb import Pixels

Element = Literal["byte", "short", "int"]

OPAQUE = 0xFF000000


class PixelFormat(NamedTuple):
    """One `DirectGraphics.TYPE_` constant: the Java array's element, and the bits of a pixel."""

    element: Element
    bits: int
    channels: tuple[int, int, int, int] | None = None
    """The bits of alpha, red, green and blue, highest first. None for a grey format."""
    vertical: bool = False
    """Whether the pixels in a byte are a column, and not a row."""

    def to_argb(self, values: Pixels, use_alpha: bool) -> Pixels:
        """Convert values of this format to a new, contiguous array of ARGB."""
        if self.bits < 32:
            return _palette(self, use_alpha).take(values & (1 << self.bits) - 1)
        values = values.copy()
        if not (use_alpha and self.channels and self.channels[0]):
            values |= OPAQUE
        return values

    def from_argb(self, colours: Pixels) -> Pixels:
        """Convert ARGB to values of this format."""
        alpha, red, green, blue = (colours >> shift & 255 for shift in (24, 16, 8, 0))
        if self.channels is None:
            grey: Pixels = (77 * red + 150 * green + 29 * blue) >> 16 - self.bits
            return grey ^ 1 if self.bits == 1 else grey
        values = self._mask(alpha, self.channels[0])
        for channel, bits in zip((red, green, blue), self.channels[1:], strict=True):
            values = values << bits | channel >> 8 - bits
        return values

    def mask_from_argb(self, colours: Pixels) -> Pixels:
        """The transparency mask of ARGB pixels, with as many bits per pixel as this format."""
        return self._mask(colours >> 24, self.bits)

    def apply_mask(self, colours: Pixels, mask: Pixels) -> Pixels:
        """ARGB pixels with their alpha replaced by a transparency mask."""
        return cast(Pixels, colours & 0xFFFFFF | _widen(mask, self.bits) << 24)

    @staticmethod
    def _mask(alpha: Pixels, bits: int) -> Pixels:
        """Reduce 8-bit alpha to `bits`. Only a wholly transparent pixel may become 0."""
        narrowed = alpha >> 8 - bits
        result: Pixels = narrowed | (narrowed == 0) & (alpha != 0) & (bits > 0)
        return result


FORMATS = {
    1: PixelFormat("byte", 1),
    -1: PixelFormat("byte", 1, vertical=True),
    2: PixelFormat("byte", 2),
    4: PixelFormat("byte", 4),
    8: PixelFormat("byte", 8),
    332: PixelFormat("byte", 8, (0, 3, 3, 2)),
    4444: PixelFormat("short", 16, (4, 4, 4, 4)),
    444: PixelFormat("short", 16, (0, 4, 4, 4)),
    555: PixelFormat("short", 16, (0, 5, 5, 5)),
    1555: PixelFormat("short", 16, (1, 5, 5, 5)),
    565: PixelFormat("short", 16, (0, 5, 6, 5)),
    888: PixelFormat("int", 32, (0, 8, 8, 8)),
    8888: PixelFormat("int", 32, (8, 8, 8, 8)),
}
"""By the value of the `DirectGraphics.TYPE_` constant."""


def find_format(code: int, *elements: Element) -> PixelFormat:
    """The format for a `TYPE_` constant, which must be one for these kinds of array."""
    found = FORMATS.get(code)
    if found is None or found.element not in elements:
        if not isinstance(code, int | float):
            raise TypeError("the format is not a number")  # DirectGraphics rewords this.
        raise IllegalArgumentException(
            f"format {code} must be a DirectGraphics.TYPE_ constant for {' or '.join(elements)}s"
        )
    return found


@lru_cache(maxsize=2 * len(FORMATS))
def _palette(pixel_format: PixelFormat, use_alpha: bool) -> Pixels:
    """A table of the ARGB colour for every value of a format of up to 16 bits."""
    import numpy

    values = numpy.arange(1 << pixel_format.bits, dtype="u4")
    if pixel_format.channels is None:
        grey = _widen(values, pixel_format.bits)
        # With one bit, 1 is black, as a pixel that is on darkens a monochrome LCD.
        return (grey ^ 255 if pixel_format.bits == 1 else grey) * 0x010101 | OPAQUE
    colours = numpy.zeros_like(values)
    for shift, bits in zip((0, 8, 16, 24), reversed(pixel_format.channels), strict=True):
        if bits:
            colours |= _widen(values & (1 << bits) - 1, bits) << shift
            values >>= bits
    return colours if use_alpha and pixel_format.channels[0] else colours | OPAQUE


def _widen(values: Pixels, bits: int) -> Pixels:
    """Scale values of `bits` bits to the range 0 to 255."""
    top = (1 << bits) - 1
    return cast(Pixels, (values * 255 + top // 2) // top)
