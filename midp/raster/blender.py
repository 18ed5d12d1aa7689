"""Drawing with translucent ink, or on a translucent picture. Only Nokia's API can ask for it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, cast

import pygame

from midp.raster.bitmap import BLEND, Bitmap
from midp.raster.colour import new_argb, to_565, to_888
from midp.raster.geometry import Box
from midp.raster.painter import Painter
from midp.raster.shapes.straight import Shape

if TYPE_CHECKING:
    from midp.raster.text.typeface import Typeface

Figure = Callable[[Painter, int, int], None]
"""Draws with a plain painter, whose origin is at this point of the bitmap."""


class Blender(Painter):
    """A painter that heeds `alpha`. Each figure is blended once, even where it crosses itself."""

    __slots__ = ()

    @staticmethod
    def of(painter: Painter) -> Blender:
        """Convert a painter in place, so that all others are spared a test in each call."""
        painter.__class__ = Blender
        return cast(Blender, painter)

    def set_argb(self, colour: int) -> None:
        self.alpha, self.rgb, self.rgb565 = colour >> 24 & 255, colour & 0xFFFFFF, to_565(colour)

    def fill(self, x: int, y: int, width: int, height: int) -> None:
        box = x, y, x + width, y + height
        self._draw(box, lambda p, u, v: Painter.fill(p, x - u, y - v, width, height))

    def line(self, x1: int, y1: int, x2: int, y2: int) -> None:
        self.lines((x1, x2), (y1, y2))

    def lines(self, xs: Sequence[int], ys: Sequence[int]) -> None:
        """Join each point to the next."""

        def figure(p: Painter, u: int, v: int) -> None:
            for x1, y1, x2, y2 in zip(xs, ys, xs[1:], ys[1:], strict=False):
                Painter.line(p, x1 - u, y1 - v, x2 - u, y2 - v)

        self._draw((min(xs), min(ys), max(xs) + 1, max(ys) + 1), figure)

    def rectangle(self, x: int, y: int, width: int, height: int) -> None:
        box = x, y, x + width + 1, y + height + 1
        self._draw(box, lambda p, u, v: Painter.rectangle(p, x - u, y - v, width, height))

    def triangle(self, x1: int, y1: int, x2: int, y2: int, x3: int, y3: int) -> None:
        def figure(p: Painter, u: int, v: int) -> None:
            Painter.triangle(p, x1 - u, y1 - v, x2 - u, y2 - v, x3 - u, y3 - v)

        xs, ys = (x1, x2, x3), (y1, y2, y3)
        self._draw((min(xs), min(ys), max(xs) + 1, max(ys) + 1), figure)

    def shape(
        self, shape: Shape, x: int, y: int, width: int, height: int, args: tuple[int, ...]
    ) -> None:
        box = x, y, x + width + 1, y + height + 1
        self._draw(box, lambda p, u, v: Painter.shape(p, shape, x - u, y - v, width, height, args))

    def runs(self, shape: Shape, box: Box, args: tuple[int, ...]) -> None:
        """Draw a shape that is not worth keeping, and that lies within a box."""
        self._draw(box, lambda p, u, v: p.spans(shape, -u, -v, args))

    def text(self, face: Typeface, text: str, x: int, top: int) -> None:
        if self.alpha == 255:
            super().text(face, text, x, top)
        else:
            box = x - face.height, top, x + face.width(text) + face.height, top + face.height
            self._draw(box, lambda p, u, v: p.text(face, text, x - u, top - v))

    def _draw(self, box: Box, figure: Figure) -> None:
        if self.alpha == 255 and self.bitmap.opaque:
            figure(self, 0, 0)
            return
        left, top, right, bottom = self.intersect(*box)
        if left < right and top < bottom and self.alpha:
            film = new_argb(right - left, bottom - top)
            white = Painter(Bitmap(film, mutable=True))
            white.rgb, white.rgb565, white.dotted = 0xFFFFFF, 0xFFFFFFFF, self.dotted
            figure(white, left, top)
            film.fill(self.alpha << 24 | to_888(self.rgb565), None, pygame.BLEND_RGBA_MIN)
            self.begin().blit(film, (left, top), None, BLEND)
