"""Converts an `int[]` only once, if `drawRGB` is given it again and again unchanged.

Backgrounds, overlays and sprites are often drawn that way. Python compares a list with a copy of
it ten times as fast as it reads the numbers out, since both hold the very same objects. Keeping
pixels in an `array.array` would avoid the reading too, but makes each store four times as slow.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property, lru_cache

import pygame

from midp.base.arguments import ARGUMENT_ERRORS
from midp.raster import argb
from midp.raster.argb import Pixels
from midp.raster.colour import new_drawable_565
from midp.raster.limits import MAX_SIDE

_SHORTEST, _LONGEST = 256, 1 << 17
"""The lengths of the arrays that are watched. The longest is more than a 240x320 screen."""

_WATCHED_ARRAYS = 8
_SMALLEST_SHARE = 4
"""The whole array is compared, which pays only if at least one part in this many is drawn."""

_LONGEST_WAIT = 128


class ArrayPicture:
    """A whole array as a picture, with `scan` pixels in each row."""

    def __init__(self, values: list[int], scan: int) -> None:
        padded = values + [0] * (-len(values) % scan)
        self.pixels: Pixels = argb.gather(padded, 0, scan, scan, len(padded) // scan)

    @cached_property
    def opaque(self) -> pygame.Surface:
        """The picture in RGB565, without its alpha."""
        surface = new_drawable_565(*self.pixels.shape[::-1])
        argb.draw(surface, 0, 0, self.pixels, use_alpha=False)
        return surface


class _Watch:
    """A copy of what one array held when it was last drawn.

    A renderer's array changes in every frame, so copying it is wasted. After each change, the next
    copy is therefore put off for twice as many draws.
    """

    def __init__(self) -> None:
        self._copy: list[int] | None = None
        self._picture: ArrayPicture | None = None
        self._wait = self._draws_to_skip = 1

    def picture(self, values: list[int], scan: int) -> ArrayPicture | None:
        if self._draws_to_skip:
            self._draws_to_skip -= 1
            return None
        if self._copy is None:
            self._copy = values.copy()
            return None
        try:
            if values == self._copy:
                self._picture = self._picture or ArrayPicture(values, scan)
                return self._picture
        except (*ARGUMENT_ERRORS, OverflowError):
            pass  # An element that is not a number is an error only if it is drawn.
        self._copy = self._picture = None
        self._wait = self._draws_to_skip = min(2 * self._wait, _LONGEST_WAIT)
        return None


@lru_cache(_WATCHED_ARRAYS)
def _watch(array_id: int, scan: int) -> _Watch:
    """An `id` keeps no array alive. If another array inherits it, the comparison finds that out."""
    return _Watch()


def picture_of(
    values: Sequence[int], offset: int, scan: int, width: int, height: int
) -> ArrayPicture | None:
    """The array as a picture, if it is unchanged and these rows are a rectangle of that picture."""
    if (
        type(values) is list
        and _SHORTEST <= len(values) <= min(_LONGEST, width * height * _SMALLEST_SHARE)
        and width <= scan <= MAX_SIDE
        and offset % scan + width <= scan
    ):
        return _watch(id(values), scan).picture(values, scan)
    return None
