"""Takes points from a model into the view, and from there onto the screen."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from midp.micro3d._checks import in_range
from midp.micro3d._fixed_point import ONE, RADIANS_PER_UNIT
from midp.raster3d.functions import Floats, dot, limited, normalised

_FURTHEST = 32767
_LARGEST = 2**31 - 1


class LayoutProjection(NamedTuple):
    """A projection, before the size of the target is known. `far` is 0 for a parallel one."""

    x: float
    y: float
    fills_target: bool = False
    """Whether `x` and `y` are the units that fill the target, or else the pixels in one unit. In
    perspective, both are measured at a distance of 1."""
    near: int = 0
    far: int = 0

    def scale(self, width: int, height: int) -> tuple[float, float]:
        """The pixels in one unit, across and down. A size of 0 takes the other's scale."""
        if not self.fills_target:
            return self.x, self.y
        across, down = self.x and width / self.x, self.y and height / self.y
        return across or down, down or across


def scaled(x: int, y: int) -> LayoutProjection:
    return LayoutProjection(x / ONE, y / ONE)


def parallel(width: int, height: int) -> LayoutProjection:
    return LayoutProjection(*_size(width, height), True)


def by_angle(near: int, far: int, angle: int) -> LayoutProjection:
    half = in_range(angle, 1, ONE // 2 - 1, "the angle") * RADIANS_PER_UNIT / 2
    return LayoutProjection(2 * math.sin(half) / math.cos(half), 0, True, *_depths(near, far))


def by_near_size(near: int, far: int, width: int, height: int) -> LayoutProjection:
    (near, far), (width, height) = _depths(near, far), _size(width, height)
    return LayoutProjection(width / ONE / near, height / ONE / near, True, near, far)


def _size(width: int, height: int) -> tuple[int, int]:
    return in_range(width, 0, _LARGEST, "the width"), in_range(height, 0, _LARGEST, "the height")


def _depths(near: int, far: int) -> tuple[int, int]:
    near = in_range(near, 1, _FURTHEST - 1, "zNear")
    return near, in_range(far, near + 1, _FURTHEST, "zFar")


class Projector:
    """Places and lights points, by the `RenderState.numbers` of the calls that drew them.

    `numbers` has a column for each polygon, or one for all. That lets the primitives of many small
    calls go through numpy together. `size` is that of the target, in pixels.
    """

    def __init__(self, numbers: Floats, size: tuple[int, int]) -> None:
        self._size = size
        self._rows, self._moves = numbers[:12].reshape(3, 4, -1)[:, :3] / ONE, numbers[3:12:4]
        self.scale, self._centre = numbers[12:14], numbers[14:16]
        self.near, self.far = numbers[16:18]
        self.in_perspective = self.far > 0
        self._light, (self._parallel, self._ambient) = numbers[18:21], numbers[21:23]

    def into_view(self, points: Floats) -> Floats:
        pairs = zip(self._rows, self._moves, strict=True)
        return np.array([dot(row, points) + move for row, move in pairs])

    def normals_into_view(self, normals: Floats) -> Floats:
        return normalised(np.array([dot(row, normals) for row in self._rows]))

    def brightness(self, normals: Floats) -> Floats:
        """How much light falls, from 0 to 1, where the view has these normals."""
        facing = np.fmax(-dot(normals, normalised(self._light)), 0)
        return limited((self._ambient + self._parallel * facing) / ONE, 0, 1)

    def divisor(self, distances: Floats) -> Floats:
        """How many times smaller things look at these distances."""
        return np.where(self.in_perspective, distances, 1)

    def onto_screen(self, points: Floats) -> Floats:
        """The x and y in pixels of points in the view, which must be in front of the camera."""
        divisor = self.divisor(points[2])
        return np.array([points[at] * self.scale[at] / divisor + self._centre[at] for at in (0, 1)])

    def into_clip_space(self, points: Floats) -> Floats:
        x, y, z = points
        w, near, far = self.divisor(z), self.near, self.far
        x, y = x * self.scale[0] + self._centre[0] * w, y * self.scale[1] + self._centre[1] * w
        # In parallel, `near` and `far` are both 0, so every depth is 0 and nothing is cut off.
        return self._corners(x, y, (z * (far + near) - 2 * far * near) / np.fmax(far - near, 1), w)

    def from_screen(self, pixels: Sequence[Floats] | Floats) -> Floats:
        """The corners in clip space of a flat shape whose x and y are in pixels."""
        x, y = pixels
        return self._corners(x, y, np.zeros_like(x), np.ones_like(x))

    def _corners(self, x: Floats, y: Floats, z: Floats, w: Floats) -> Floats:
        width, height = self._size
        return np.array([x * (2 / width) - w, w - y * (2 / height), z, w])
