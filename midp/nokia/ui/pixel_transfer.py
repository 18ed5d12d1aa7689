"""Copies pixels between a Java array and a painter, for `drawPixels` and `getPixels`."""

from typing import Any

from midp.base.errors import IllegalArgumentException
from midp.nokia.ui.pixel_formats import PixelFormat
from midp.nokia.ui.pixel_layout import PixelLayout
from midp.raster import argb
from midp.raster.painter import Painter


def draw_pixels(
    painter: Painter,
    pixel_format: PixelFormat,
    pixels: Any,
    alpha: Any,
    region: tuple[float, ...],
    transform: int,
) -> None:
    """Draw an array of pixels, converting only the part that is inside the clip.

    `alpha` is a flag for shorts and ints, and a mask or None for bytes. `region` is
    `(offset, scanlength, x, y, width, height)`.
    """
    offset, scan, x, y, width, height = map(int, region)
    layout, mask = (
        PixelLayout(pixel_format, offset, scan),
        alpha if pixel_format.element == "byte" else None,
    )
    layout.check(pixels, width, height)
    if mask is not None:
        layout.check(mask, width, height)
    visible = painter.visible_part((0, 0, width, height), transform, x + painter.tx, y + painter.ty)
    if visible is not None:
        part, left, top = visible
        if painter.charges:
            painter.charges.blocks(1, part[2] * part[3])
        values = argb.transformed(layout.read(pixels, part), transform)
        colours = pixel_format.to_argb(values, pixel_format.element != "byte" and bool(alpha))
        if mask is not None:
            colours = pixel_format.apply_mask(
                colours, argb.transformed(layout.read(mask, part), transform)
            ).copy()
        painter.blit(argb.as_surface(colours), left, top)


def get_pixels(
    painter: Painter, pixel_format: PixelFormat, pixels: Any, mask: Any, region: tuple[float, ...]
) -> None:
    """Fill an array, and its mask if given, from the painter's bitmap.

    `region` is as in `draw_pixels`. Elements for points beyond the bitmap's edge keep their values.
    """
    offset, scan, x, y, width, height = map(int, region)
    layout = PixelLayout(pixel_format, offset, scan)
    layout.check(pixels, width, height)
    if mask is not None:
        layout.check(mask, width, height)
    if x < 0 or y < 0:
        raise IllegalArgumentException(f"the corner ({x}, {y}) must not be negative")
    x, y = x + painter.tx, y + painter.ty
    left, top = max(x, 0), max(y, 0)
    right, bottom = min(x + width, painter.bitmap.width), min(y + height, painter.bitmap.height)
    if left < right and top < bottom:
        colours = argb.read(painter.surface, (left, top, right - left, bottom - top))
        layout.write(pixels, left - x, top - y, pixel_format.from_argb(colours))
        if mask is not None:
            layout.write(mask, left - x, top - y, pixel_format.mask_from_argb(colours))
