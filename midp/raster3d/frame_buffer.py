"""The colours and depths that 3D drawing works on."""

from typing import NamedTuple

import numpy as np

from midp.base.limits import allocate
from midp.raster.geometry import Box
from midp.raster3d.functions import Flags, Ints

FURTHEST = 1 << 24
"""The depth of the far end of the depth range. That of the near end is 0."""

_PIXEL_BYTES = 9


class Viewport(NamedTuple):
    """The pixels that the view is stretched over, and the depths, from 0 to 1, that it is given.

    It may reach outside the frame buffer.
    """

    x: int
    y: int
    width: int
    height: int
    near: float = 0
    far: float = 1


class FrameBuffer:
    """A rectangle of pixels. Each array has them row after row, along its last axis."""

    def __init__(self, width: int, height: int, has_depth: bool = True) -> None:
        count = width * height
        allocate(count * _PIXEL_BYTES)
        self.width, self.height = width, height
        self.colours: Ints = np.zeros((4, count), np.uint8)
        """Red, green, blue and alpha."""
        self.depths: Ints | None = np.full(count, FURTHEST, np.int32) if has_depth else None
        self.changed: Flags = np.zeros(count, bool)
        """Which pixels have been given a colour."""

    def visible_part(self, viewport: Viewport) -> Box:
        """The pixels that lie in a viewport. The box has no area if there are none."""
        left, top = (min(max(viewport.x, 0), self.width), min(max(viewport.y, 0), self.height))
        right = max(min(viewport.x + viewport.width, self.width), left)
        return left, top, right, max(min(viewport.y + viewport.height, self.height), top)

    def fill(self, box: Box, colours: Ints) -> None:
        """Set the colours in a box, from an array that broadcasts to (4, its height, its width)."""
        self._part(self.colours, box)[:] = colours
        self._part(self.changed, box)[:] = True

    def clear_depths(self, box: Box) -> None:
        if self.depths is not None:
            self._part(self.depths, box)[:] = FURTHEST

    def put(self, pixels: Ints, colours: Ints) -> None:
        """Set the colours of some pixels, none of which may be named twice."""
        for channel, values in zip(self.colours, colours, strict=True):
            channel[pixels] = values
        self.changed[pixels] = True

    def _part(self, array: Ints, box: Box) -> Ints:
        left, top, right, bottom = box
        rows = array.reshape(*array.shape[:-1], self.height, self.width)
        return rows[..., top:bottom, left:right]
