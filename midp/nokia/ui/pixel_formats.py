"""Nokia's pixel formats: their values to and from 0xAARRGGBB."""

from __future__ import annotations

from functools import lru_cache
from typing import Literal, NamedTuple, cast

from midp.base.errors import IllegalArgumentException
from midp.raster.argb import Pixels

Element = Literal["byte", "short", "int"]

OPAQUE = 0xFF000000


class Format(NamedTuple):
    element: Element
    bits: int
    channels: tuple[int, int, int, int] | None = None
    """Bits of alpha, red, green and blue, from the top down. Grey has none."""
    vertical: bool = False

    def colours(self, values: Pixels, use_alpha: bool) -> Pixels:
        """A contiguous array of ARGB."""
        if self.bits < 32:
            return _palette(self, use_alpha).take(values & (1 << self.bits) - 1)
        values = values.copy()
        if not (use_alpha and self.channels and self.channels[0]):
            values |= OPAQUE
        return values

    def values(self, colours: Pixels) -> Pixels:
        alpha, red, green, blue = (colours >> shift & 255 for shift in (24, 16, 8, 0))
        if self.channels is None:
            grey: Pixels = (77 * red + 150 * green + 29 * blue) >> 16 - self.bits
            return grey ^ 1 if self.bits == 1 else grey
        values = self._mask(alpha, self.channels[0])
        for channel, bits in zip((red, green, blue), self.channels[1:], strict=True):
            values = values << bits | channel >> 8 - bits
        return values

    def mask_values(self, colours: Pixels) -> Pixels:
        return self._mask(colours >> 24, self.bits)

    def masked(self, colours: Pixels, mask: Pixels) -> Pixels:
        return cast(Pixels, colours & 0xFFFFFF | _widen(mask, self.bits) << 24)

    @staticmethod
    def _mask(alpha: Pixels, bits: int) -> Pixels:
        """Narrow alpha. Only a wholly transparent pixel may become 0."""
        narrowed = alpha >> 8 - bits
        result: Pixels = narrowed | (narrowed == 0) & (alpha != 0) & (bits > 0)
        return result


FORMATS = {
    1: Format("byte", 1),
    -1: Format("byte", 1, vertical=True),
    2: Format("byte", 2),
    4: Format("byte", 4),
    8: Format("byte", 8),
    332: Format("byte", 8, (0, 3, 3, 2)),
    4444: Format("short", 16, (4, 4, 4, 4)),
    444: Format("short", 16, (0, 4, 4, 4)),
    555: Format("short", 16, (0, 5, 5, 5)),
    1555: Format("short", 16, (1, 5, 5, 5)),
    565: Format("short", 16, (0, 5, 6, 5)),
    888: Format("int", 32, (0, 8, 8, 8)),
    8888: Format("int", 32, (8, 8, 8, 8)),
}


def find_format(code: int, *elements: Element) -> Format:
    found = FORMATS.get(code)
    if found is None or found.element not in elements:
        raise IllegalArgumentException(
            f"format {code} must be a DirectGraphics.TYPE_ constant for {' or '.join(elements)}s"
        )
    return found


@lru_cache(maxsize=2 * len(FORMATS))
def _palette(form: Format, use_alpha: bool) -> Pixels:
    import numpy

    values = numpy.arange(1 << form.bits, dtype="u4")
    if form.channels is None:
        grey = _widen(values, form.bits)
        # A bit that is "on" darkens a monochrome LCD.
        return (grey ^ 255 if form.bits == 1 else grey) * 0x010101 | OPAQUE
    colours = numpy.zeros_like(values)
    for shift, bits in zip((0, 8, 16, 24), reversed(form.channels), strict=True):
        if bits:
            colours |= _widen(values & (1 << bits) - 1, bits) << shift
            values >>= bits
    return colours if use_alpha and form.channels[0] else colours | OPAQUE


def _widen(values: Pixels, bits: int) -> Pixels:
    top = (1 << bits) - 1
    return cast(Pixels, (values * 255 + top // 2) // top)
