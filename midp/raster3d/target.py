"""Connects a frame buffer to the bitmap that a `Graphics` draws on."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from midp.raster import argb
from midp.raster.painter import Painter
from midp.raster3d.charges import charge_pixels
from midp.raster3d.frame_buffer import FrameBuffer
from midp.raster3d.functions import Ints

_BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]])
"""The usual order in which the pixels of a 4x4 block round upwards, in dithering."""


class GraphicsTarget:
    """A frame buffer for the pixels inside a painter's clip, as that clip is now.

    Call `begin` before drawing on `frame`, and `store` to make the drawing show.
    """

    def __init__(self, painter: Painter, has_depth: bool = True, dither: bool = False) -> None:
        self._bitmap, self._dither = painter.bitmap, dither
        left, top, right, bottom = painter.clip
        self._area = left, top, right - left, bottom - top
        self.origin = painter.tx - left, painter.ty - top
        """Where the painter's (0, 0) is on the frame buffer."""
        self.frame = FrameBuffer(right - left, bottom - top, has_depth)
        self._begun = False

    def begin(self, finish: Callable[[], None] | None = None) -> None:
        """Bring the frame buffer up to date with the bitmap.

        Programs draw in 2D while they have a target bound, and expect that to keep its order. So
        such drawing first calls `finish`, which must end with `store`, and is `store` by default.
        """
        if self._begun:
            return
        self._bitmap.finish_drawing()
        self._bitmap.defer_drawing(finish or self.store)
        self._begun = True
        self.frame.colours[:] = argb.read_channels(self._bitmap.surface, self._area).reshape(4, -1)

    def store(self) -> None:
        """Copy to the bitmap the pixels that have been drawn since `begin`."""
        if not self._begun:
            return
        self._begun = False
        self._bitmap.defer_drawing(None)
        self._bitmap.begin_drawing(None)
        _, _, width, height = self._area
        rgb = self.frame.colours[:3].reshape(3, height, width)
        if self._dither:
            starts, tables = _table_starts(*self._area), map(_dither_table, (5, 6, 5))
            rgb = np.array([each.take(starts + c) for each, c in zip(tables, rgb, strict=True)])
        changed = self.frame.changed.reshape(height, width)
        argb.draw_channels(self._bitmap.surface, self._area, rgb, changed)
        charge_pixels(int(np.count_nonzero(changed)) * (2 if self._dither else 1))
        changed[:] = False


@lru_cache(maxsize=2)
def _table_starts(left: int, top: int, width: int, height: int) -> Ints:
    """For each pixel of an area, where its part of `_dither_table` starts."""
    rows, columns = np.arange(top, top + height) % 4, np.arange(left, left + width) % 4
    return np.array(_BAYER[rows][:, columns] * 256, np.uint16)


@lru_cache(maxsize=2)
def _dither_table(bits: int) -> Ints:
    """For each place in `_BAYER`, then each 8-bit value, the level of the display that shows it."""
    steps = np.arange(1 << bits)
    levels = steps << 8 - bits | steps >> 2 * bits - 8
    values = np.arange(256)
    below = np.minimum(levels.searchsorted(values, "right") - 1, len(levels) - 2)
    low, high = levels[below], levels[below + 1]
    goes_up = 32 * (values - low) > (2 * np.arange(16)[:, None] + 1) * (high - low)
    return np.where(goes_up, high, low).astype(np.uint8).ravel()
