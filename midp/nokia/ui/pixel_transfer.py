"""Arrays of pixels to and from a painter: the work of `drawPixels` and `getPixels`."""

from typing import Any

from midp.base.errors import IllegalArgumentException
from midp.nokia.ui.pixel_formats import Format
from midp.nokia.ui.pixel_layout import Rows
from midp.raster import argb
from midp.raster.painter import Painter


def draw_pixels(
    p: Painter, form: Format, pixels: Any, alpha: Any, place: tuple[float, ...], transform: int
) -> None:
    """`alpha` is a flag, or for bytes a mask. `place` runs from the offset to the height."""
    offset, scan, x, y, width, height = map(int, place)
    rows, mask = Rows(form, offset, scan), alpha if form.element == "byte" else None
    rows.check(pixels, width, height)
    if mask is not None:
        rows.check(mask, width, height)
    seen = p.visible_part((0, 0, width, height), transform, x + p.tx, y + p.ty)
    if seen is not None:
        part, left, top = seen
        values = argb.transformed(rows.read(pixels, part), transform)
        colours = form.colours(values, form.element != "byte" and bool(alpha))
        if mask is not None:
            colours = form.masked(colours, argb.transformed(rows.read(mask, part), transform)).copy()
        p.blit(argb.as_surface(colours), left, top)


def get_pixels(p: Painter, form: Format, pixels: Any, mask: Any, place: tuple[float, ...]) -> None:
    """Elements that stand for points beyond the picture's edge keep their values."""
    offset, scan, x, y, width, height = map(int, place)
    rows = Rows(form, offset, scan)
    rows.check(pixels, width, height)
    if mask is not None:
        rows.check(mask, width, height)
    if x < 0 or y < 0:
        raise IllegalArgumentException(f"the corner ({x}, {y}) must not be negative")
    x, y = x + p.tx, y + p.ty
    left, top = max(x, 0), max(y, 0)
    right, bottom = min(x + width, p.bitmap.width), min(y + height, p.bitmap.height)
    if left < right and top < bottom:
        colours = argb.read(p.surface, (left, top, right - left, bottom - top))
        rows.write(pixels, left - x, top - y, form.values(colours))
        if mask is not None:
            rows.write(mask, left - x, top - y, form.mask_values(colours))
