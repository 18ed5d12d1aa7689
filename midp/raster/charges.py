"""Charges the real phone's time for drawing, at the `real` pace."""

from midp.raster.painter import Painter
from midp.runtime.meters import CostMeter

_SMALL_TRIANGLE = 1024
"""The pixels of a triangle below which it is not worth asking how much of it is in the clip."""


class DrawingCharges:
    """Charges each drawing call, and each pixel that it covers inside a painter's clip.

    Coordinates are the bitmap's. The methods repeat their last line, since games draw thousands of
    things in a frame and a further call would show.
    """

    __slots__ = ("_draw_ns", "_meter", "_pixel_ns")

    def __init__(self, meter: CostMeter) -> None:
        self._meter = meter
        self._draw_ns, self._pixel_ns = float(meter.speed.draw_ns), float(meter.speed.pixel_ns)

    def area(self, p: Painter, x: int, y: int, width: int, height: int) -> None:
        """Charge for an image, a text or a solid shape, by the rectangle around it."""
        if x + width > p.right:
            width = p.right - x
        if x < p.left:
            width -= p.left - x
        if y + height > p.bottom:
            height = p.bottom - y
        if y < p.top:
            height -= p.top - y
        pixels = width * height if width > 0 and height > 0 else 0
        self._meter.counter.cell_contents -= self._pixel_ns * pixels + self._draw_ns

    def outline(self, p: Painter, length: int) -> None:
        """Charge for a line or an outline, which can be no longer than the clip's edge."""
        if length > (most := 2 * (p.right - p.left + p.bottom - p.top)):
            length = most
        self._meter.counter.cell_contents -= self._pixel_ns * length + self._draw_ns

    def triangle(self, p: Painter, x1: int, y1: int, x2: int, y2: int, x3: int, y3: int) -> None:
        pixels = abs((x2 - x1) * (y3 - y1) - (x3 - x1) * (y2 - y1)) >> 1
        if pixels > _SMALL_TRIANGLE:
            xs, ys = (x1, x2, x3), (y1, y2, y3)
            left, top, right, bottom = p.intersect(min(xs), min(ys), max(xs), max(ys))
            pixels = min(pixels, max(0, right - left) * max(0, bottom - top))
        self._meter.counter.cell_contents -= self._pixel_ns * pixels + self._draw_ns

    def blocks(self, count: int, pixels_each: int) -> None:
        """Charge for blocks of pixels that are known to be in view, such as tiles."""
        self._meter.spend(count * (self._pixel_ns * pixels_each + self._draw_ns))
