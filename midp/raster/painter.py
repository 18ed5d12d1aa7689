"""Draws shapes, images and text on a bitmap, within a clip.

SDL crashes on coordinates near 2**31, so every method here rejects or clips distant ones before it
calls pygame. Shapes must have the same pixels as in Sun's reference implementation of MIDP ("the
reference"), so pygame draws only those for which it agrees, and `shapes` works out the rest.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

import pygame
from pygame.draw import line, lines, polygon, rect

from midp.raster import argb
from midp.raster.bitmap import BLEND, Bitmap, transformed
from midp.raster.geometry import FLIP_X, FLIP_Y, SWAP_AXES, Box, Rect
from midp.raster.shapes import straight
from midp.raster.shapes.cache import shape_surface, solid_surface
from midp.raster.shapes.straight import Shape, survives_float
from midp.raster.text import index
from midp.raster.text.index import MAX_ENTRIES
from midp.raster.unchanged_arrays import picture_of

if TYPE_CHECKING:
    from midp.raster.charges import DrawingCharges
    from midp.raster.text.typeface import Typeface

_NEAR = 256
"""pygame steps through every pixel of a line, so it is given only those whose ends are within this
distance of the clip or the origin."""

_NEAR_TRIANGLE = 8192
"""pygame fills a triangle only if its first corner is within this distance of the origin."""

_WIDEST_FILL = 32
"""For a wider rectangle, SDL on x86 bypasses the CPU's cache, and a polygon is ten times faster."""

# Larger fills, shapes and transformed regions than these are drawn afresh, and not cached.
_LARGEST_SOLID_SURFACE = 512 * 512
_CACHED_SHAPE_PIXELS = 128 * 128
_CACHED_SHAPE_SIDE = 256
_LARGEST_CACHED_REGION = 256 * 256


class Painter:
    """The state and the drawing operations behind one `Graphics`.

    Coordinates are ints, in the bitmap's own pixels. The translation, `tx` and `ty`, is only stored
    here: callers add it.

    The clip is `left`, `top`, `right` and `bottom`, with the last two just outside. It lies within
    the bitmap, and has a size of zero when empty.
    """

    __slots__ = (
        "alpha",
        "bitmap",
        "bottom",
        "charges",
        "dotted",
        "left",
        "on_screen",
        "rgb",
        "rgb565",
        "right",
        "surface",
        "token",
        "top",
        "tx",
        "ty",
    )

    def __init__(self, bitmap: Bitmap) -> None:
        self.bitmap = bitmap
        # A bitmap with padded rows is the left part of a wider surface, which is quicker to draw
        # on. The clip keeps all drawing off the padding.
        self.surface = bitmap.surface.get_abs_parent()
        self.tx = self.ty = self.left = self.top = 0
        self.right, self.bottom = bitmap.width, bitmap.height
        self.rgb = 0  # The colour, as 0xRRGGBB.
        self.rgb565 = 0  # The same colour as a pixel value.
        self.alpha = 255  # The colour's alpha, which only a `Blender` applies.
        self.dotted = False
        self.charges: DrawingCharges | None = None  # For the API to use, at the `real` pace.
        self.on_screen = False  # True in a Canvas's paint, where copyArea is refused.
        # Identifies this painter in `Bitmap.active_token`. Storing the painter itself there would
        # make a cycle, which would keep a discarded image until the next garbage collection.
        self.token = object()

    @property
    def clip(self) -> Box:
        return self.left, self.top, self.right, self.bottom

    def set_clip(self, left: int, top: int, right: int, bottom: int) -> None:
        """Replace the clip with the part of this box that is inside the bitmap."""
        bitmap = self.bitmap
        if left < 0:
            left = 0
        if top < 0:
            top = 0
        if right > bitmap.width:
            right = bitmap.width
        if bottom > bitmap.height:
            bottom = bitmap.height
        if left >= right or top >= bottom:
            left = right = min(left, bitmap.width)
            top = bottom = min(top, bitmap.height)
        self.left = left
        self.top = top
        self.right = right
        self.bottom = bottom
        if bitmap.active_token is self.token:
            self.surface.set_clip((left, top, right - left, bottom - top))

    def intersect(self, left: int, top: int, right: int, bottom: int) -> Box:
        """The part of a box inside the clip. Its sides meet or cross if there is none."""
        return (
            left if left > self.left else self.left,
            top if top > self.top else self.top,
            right if right < self.right else self.right,
            bottom if bottom < self.bottom else self.bottom,
        )

    def begin(self) -> pygame.Surface:
        """Give the surface this painter's clip, and return it. Call this before any drawing.

        The most frequent callers make its first test themselves, to save the call.
        """
        if self.bitmap.active_token is not self.token:
            self.bitmap.begin_drawing(self.token)
            self.surface.set_clip(
                (self.left, self.top, self.right - self.left, self.bottom - self.top)
            )
        return self.surface

    def fill(self, x: int, y: int, width: int, height: int) -> None:
        """Fill a rectangle, in whichever of three ways is fastest for its size."""
        if x < self.left:
            width, x = width + x - self.left, self.left
        if y < self.top:
            height, y = height + y - self.top, self.top
        if x + width > self.right:
            width = self.right - x
        if y + height > self.bottom:
            height = self.bottom - y
        if width <= 0 or height <= 0:
            return
        bitmap = self.bitmap
        if bitmap.active_token is not self.token:
            self.begin()
        if width <= _WIDEST_FILL:
            self.surface.fill(self.rgb565, (x, y, width, height))
        elif (
            width == bitmap.width
            and height >= width
            and width * height <= _LARGEST_SOLID_SURFACE
            and bitmap.opaque
        ):
            self.surface.fblits(((solid_surface(width, height, self.rgb565), (x, y)),))
        else:
            right, bottom = x + width - 1, y + height - 1
            polygon(self.surface, self.rgb565, ((x, y), (right, y), (right, bottom), (x, bottom)))

    def line(self, x1: int, y1: int, x2: int, y2: int) -> None:
        """Draw a line that includes both of its ends."""
        # The first test is a quick way to see that all four are from 0 to 255.
        near = 0 <= x1 | y1 | x2 | y2 < _NEAR or (self._is_near(x1, y1) and self._is_near(x2, y2))
        if near and not self.dotted:
            if self.bitmap.active_token is not self.token:
                self.begin()
            # With its ends swapped, pygame's line rounds halves as the reference does.
            line(self.surface, self.rgb565, (x2, y2), (x1, y1))
        else:
            self.spans(straight.line, x1, y1, (x2 - x1, y2 - y1, self.dotted))

    def _is_near(self, x: int, y: int) -> bool:
        return (
            self.left - _NEAR < x < self.right + _NEAR
            and self.top - _NEAR < y < self.bottom + _NEAR
        )

    def rectangle(self, x: int, y: int, width: int, height: int) -> None:
        """Draw a rectangle's outline, which is a pixel wider and taller than the size given."""
        if self.dotted:
            self.shape(straight.rectangle, x, y, width, height, (width, height, True))
        elif 1 < width < _NEAR and 1 < height < _NEAR:
            if self.left <= x < self.right - width and self.top <= y < self.bottom - height:
                if self.bitmap.active_token is not self.token:
                    self.begin()
                rect(self.surface, self.rgb565, (x, y, width + 1, height + 1), 1)
            elif self.left - width <= x < self.right and self.top - height <= y < self.bottom:
                # It crosses the clip's edge, and `rect` would fill it if the visible part is thin.
                corners = (x, y), (x + width, y), (x + width, y + height), (x, y + height)
                lines(self.begin(), self.rgb565, True, corners)
        else:
            self.fill(x, y, width + 1, 1)
            self.fill(x, y + height, width + 1, 1)
            self.fill(x, y, 1, height)
            self.fill(x + width, y, 1, height)

    def triangle(self, x1: int, y1: int, x2: int, y2: int, x3: int, y3: int) -> None:
        left, right = self.left, self.right
        if (x1 < left and x2 < left and x3 < left) or (x1 >= right and x2 >= right and x3 >= right):
            return
        if (
            abs(x1) + abs(y1) < _NEAR_TRIANGLE
            and not y1 == y2 == y3
            and survives_float(x2 - x1, y2 - y1)
            and survives_float(x3 - x2, y3 - y2)
            and survives_float(x1 - x3, y1 - y3)
        ):
            if self.bitmap.active_token is not self.token:
                self.begin()
            # pygame rounds edges as the reference does, but it divides in single precision.
            polygon(self.surface, self.rgb565, ((x1, y1), (x2, y2), (x3, y3)))
            return
        x, y = min(x1, x2, x3), min(y1, y2, y3)
        width, height = max(x1, x2, x3) - x, max(y1, y2, y3) - y
        corners = x1 - x, y1 - y, x2 - x, y2 - y, x3 - x, y3 - y
        self.shape(straight.triangle, x, y, width, height, corners)

    def shape(
        self, shape: Shape, x: int, y: int, width: int, height: int, args: tuple[int, ...]
    ) -> None:
        """Draw `shape(window, *args)`, moved to (x, y). A small one is cached as a surface.

        Its pixels must lie between (0, 0) and (width, height), inclusive.
        """
        if x >= self.right or y >= self.bottom or x + width < self.left or y + height < self.top:
            return
        if (
            width < _CACHED_SHAPE_SIDE
            and height < _CACHED_SHAPE_SIDE
            and width * height < _CACHED_SHAPE_PIXELS
        ):
            if self.bitmap.active_token is not self.token:
                self.begin()
            picture = shape_surface(shape, width + 1, height + 1, args, self.rgb)
            self.surface.fblits(((picture, (x, y)),))
        else:
            self.spans(shape, x, y, args)

    def spans(self, shape: Shape, x: int, y: int, args: tuple[int, ...]) -> None:
        """Draw a shape of any size, moved to (x, y), one horizontal span at a time."""
        window = left, top, right, bottom = (
            self.left - x,
            self.top - y,
            self.right - x,
            self.bottom - y,
        )
        surface, colour = self.begin(), self.rgb565
        for row, first, last in shape(window, *args):
            if first < left:
                first = left
            if last >= right:
                last = right - 1
            if first <= last and top <= row < bottom:
                line(surface, colour, (x + first, y + row), (x + last, y + row))

    def blit(self, source: pygame.Surface, x: int, y: int) -> None:
        """Draw a whole surface, such as `Bitmap.region` returns, with its top left at (x, y)."""
        # No image is as large as 0x8000, so one that starts further left or up cannot show.
        if -0x8000 < x < self.right and -0x8000 < y < self.bottom:
            self.begin().fblits(((source, (x, y)),), BLEND)

    def blit_batch(self, batch: Iterable[tuple[pygame.Surface, tuple[int, int]]]) -> None:
        """Draw many surfaces, at positions that the caller knows are close to the clip."""
        self.begin().fblits(batch, BLEND)

    def draw_bitmap(self, source: Bitmap, area: Rect, x: int, y: int) -> None:
        """Draw an area of a bitmap, which may be this painter's own, with its top left at (x, y).

        The strings in that area are added to the target's text index, so they can still be read.
        """
        from_x, from_y, width, height = area
        source.finish_drawing()
        if self.left - width < x < self.right and self.top - height < y < self.bottom:
            if source is self.bitmap:
                self._draw_visible_part(source, area, 0, x, y)
            else:
                self.begin().blit(source.blit_source, (x, y), area, BLEND)
            if source.text_index:
                box = self.intersect(x, y, x + width, y + height)
                whole = (0, 0, self.bitmap.width, self.bitmap.height)
                if source.opaque and box == area == whole == (x, y, source.width, source.height):
                    # An opaque back buffer covers everything, so its index replaces the target's.
                    self.bitmap.text_index = source.text_index.copy()
                else:
                    index.copy_entries(
                        source.text_index, self.bitmap.text_index, x - from_x, y - from_y, box
                    )

    def draw_transformed(self, source: Bitmap, area: Rect, transform: int, x: int, y: int) -> None:
        """Draw an area of another bitmap, flipped or rotated by one of Sprite's transforms."""
        if 0 < area[2] * area[3] <= _LARGEST_CACHED_REGION:
            self.blit(source.region(*area, transform), x, y)
        else:
            self._draw_visible_part(source, area, transform, x, y)

    def _draw_visible_part(
        self, source: Bitmap, area: Rect, transform: int, x: int, y: int
    ) -> None:
        """Copy the part of an area that will be inside the clip, and draw the copy."""
        if visible := self.visible_part(area, transform, x, y):
            part, left, top = visible
            self.blit(transformed(source.blit_source, (*part, transform)), left, top)

    def visible_part(
        self, area: Rect, transform: int, x: int, y: int
    ) -> tuple[Rect, int, int] | None:
        """The part of `area` that is inside the clip once it is transformed and put at (x, y).

        The result is that part, in the source's coordinates, and the left and top at which it is
        drawn. It is None if nothing would show.
        """
        from_x, from_y, width, height = area
        across, down = (height, width) if transform & SWAP_AXES else (width, height)
        left, top, right, bottom = self.intersect(x, y, x + across, y + down)
        if left >= right or top >= bottom:
            return None
        u, v, w, h = left - x, top - y, right - left, bottom - top
        if transform & SWAP_AXES:
            u, v, w, h = v, u, h, w
        from_x += width - u - w if transform & FLIP_X else u
        from_y += height - v - h if transform & FLIP_Y else v
        return (from_x, from_y, w, h), left, top

    def pixels(
        self, values: Sequence[int], offset: int, scan: int, area: Rect, use_alpha: bool
    ) -> None:
        """Draw rows of 0xAARRGGBB values. Those outside the clip need not be numbers."""
        x, y, width, height = area
        left, top, right, bottom = self.intersect(x, y, x + width, y + height)
        if left >= right or top >= bottom:
            return
        offset += left - x + (top - y) * scan
        width, height = right - left, bottom - top
        rows = values, offset, scan, width, height
        only_copies = self.bitmap.opaque and not use_alpha
        if picture := picture_of(*rows):
            v, u = divmod(offset, scan)
            if only_copies:
                self.begin().blit(picture.opaque, (left, top), (u, v, width, height))
            else:
                part = picture.pixels[v : v + height, u : u + width]
                argb.draw(self.begin(), left, top, part, use_alpha)
        elif only_copies:
            self.begin().blit(argb.gather_opaque(*rows), (left, top), None, BLEND)
        else:
            argb.draw(self.begin(), left, top, argb.gather(*rows), use_alpha)

    def text(self, face: Typeface, text: str, x: int, top: int) -> None:
        """Draw one line of text, and record it in the bitmap's text index."""
        # A glyph may reach beyond its own width, though never by as much as a line's height.
        height = face.height
        if top >= self.bottom or top + height <= self.top or x - height >= self.right:
            return
        if x < self.left and x + face.width(text) + height <= self.left:
            return
        left, right = self.left, self.right
        face.draw_between(self.begin(), text, x, top, self.rgb, left, right)
        entries, place = self.bitmap.text_index, (x, top, (left, self.top, right, self.bottom))
        entries.pop(place, None)  # So that the entry moves to the newest end.
        entries[place] = (text, face, self.rgb)
        if len(entries) > MAX_ENTRIES:
            index.trim(entries)
