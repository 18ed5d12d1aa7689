"""Draws shapes and text in a translucent colour, or on a translucent bitmap.

Only Nokia's API can ask for either. The work is kept out of `Painter`, so that ordinary drawing
need not test the alpha in each call.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import pygame

from midp.raster.bitmap import BLEND, Bitmap
from midp.raster.colour import new_argb, to_565, to_888
from midp.raster.geometry import Box
from midp.raster.painter import Painter
from midp.raster.shapes.straight import Shape

if TYPE_CHECKING:
    from midp.raster.text.typeface import Typeface

Figure = Callable[[Painter, int, int], None]
"""Draws something with a painter whose (0, 0) is at the point (u, v) of the real bitmap."""


class Blender:
    """Wraps a `Painter`, and has the same methods for shapes and text, but applies its `alpha`.

    It has no state of its own: the colour, clip and stroke are the painter's.
    """

    __slots__ = ("painter",)

    def __init__(self, painter: Painter) -> None:
        self.painter = painter

    def set_argb(self, colour: int) -> None:
        """Set the painter's colour and alpha from 0xAARRGGBB."""
        p = self.painter
        p.alpha, p.rgb, p.rgb565 = colour >> 24 & 255, colour & 0xFFFFFF, to_565(colour)

    def fill(self, x: int, y: int, width: int, height: int) -> None:
        box = x, y, x + width, y + height
        self._draw(box, lambda p, u, v: p.fill(x - u, y - v, width, height))

    def line(self, x1: int, y1: int, x2: int, y2: int) -> None:
        self.lines((x1, x2), (y1, y2))

    def lines(self, xs: Sequence[int], ys: Sequence[int]) -> None:
        """Draw a line from each point to the next."""

        def figure(p: Painter, u: int, v: int) -> None:
            for x1, y1, x2, y2 in zip(xs, ys, xs[1:], ys[1:], strict=False):
                p.line(x1 - u, y1 - v, x2 - u, y2 - v)

        self._draw((min(xs), min(ys), max(xs) + 1, max(ys) + 1), figure)

    def rectangle(self, x: int, y: int, width: int, height: int) -> None:
        box = x, y, x + width + 1, y + height + 1
        self._draw(box, lambda p, u, v: p.rectangle(x - u, y - v, width, height))

    def triangle(self, x1: int, y1: int, x2: int, y2: int, x3: int, y3: int) -> None:
        def figure(p: Painter, u: int, v: int) -> None:
            p.triangle(x1 - u, y1 - v, x2 - u, y2 - v, x3 - u, y3 - v)

        xs, ys = (x1, x2, x3), (y1, y2, y3)
        self._draw((min(xs), min(ys), max(xs) + 1, max(ys) + 1), figure)

    def shape(
        self, shape: Shape, x: int, y: int, width: int, height: int, args: tuple[int, ...]
    ) -> None:
        box = x, y, x + width + 1, y + height + 1
        self._draw(box, lambda p, u, v: p.shape(shape, x - u, y - v, width, height, args))

    def uncached_shape(self, shape: Shape, box: Box, args: tuple[int, ...]) -> None:
        """Draw a shape that lies within `box`, and is too unlikely to recur to be worth caching."""
        self._draw(box, lambda p, u, v: p.spans(shape, -u, -v, args))

    def text(self, face: Typeface, text: str, x: int, top: int) -> None:
        if self.painter.alpha == 255:
            self.painter.text(face, text, x, top)
        else:
            box = x - face.height, top, x + face.width(text) + face.height, top + face.height
            self._draw(box, lambda p, u, v: p.text(face, text, x - u, top - v))

    def _draw(self, box: Box, figure: Figure) -> None:
        """Blend a figure that lies within `box` onto the bitmap.

        It is drawn in white on a transparent layer, which is then tinted and blitted. Each pixel is
        therefore blended once, even where the figure crosses itself.
        """
        p = self.painter
        if p.alpha == 255 and p.bitmap.opaque:
            figure(p, 0, 0)
            return
        left, top, right, bottom = p.intersect(*box)
        if left < right and top < bottom and p.alpha:
            layer = new_argb(right - left, bottom - top)
            white = Painter(Bitmap(layer, mutable=True))
            white.rgb, white.rgb565, white.dotted = 0xFFFFFF, 0xFFFFFFFF, p.dotted
            figure(white, left, top)
            layer.fill(p.alpha << 24 | to_888(p.rgb565), None, pygame.BLEND_RGBA_MIN)
            p.begin().blit(layer, (left, top), None, BLEND)
