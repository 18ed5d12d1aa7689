"""Finds the pixels that triangles cover, and where each of those lies between the corners.

No triangle is ever cut into smaller ones. Each edge is a function `a*x + b*y + c` of a point on the
screen, which is positive on the triangle's side. It can be had from the corners in clip space even
if some are behind the camera (Olano and Greer, 1997). The near and far planes are two more edges.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from midp.raster3d.frame_buffer import FURTHEST, Viewport
from midp.raster3d.functions import Flags, Floats, Ints, dot, limited

_SUBPIXELS = 256
_REACH = 2.0**15
"""A corner this near the viewport, in pixels, is moved to a grid of `_SUBPIXELS`. The edge
functions are then exact, so a pixel whose centre is on an edge goes by a rule and not by chance."""

_DEPTH_SLACK = 1e-9
"""Keeps in view a triangle that lies on the near or far plane, despite rounding."""

_OFFSET_STEP = FURTHEST >> 16
"""A step of depth offset is that of a phone's 16-bit depth buffer."""

CHUNK = 8192
"""About how many rows or fragments are worked on at once, which bounds the memory used.
Longer arrays were slower, since each needs fresh pages from the operating system."""

_NEXT, _PREVIOUS = np.array([1, 2, 0]), np.array([2, 0, 1])


class Fragments(NamedTuple):
    """Pairs of a triangle and a pixel that it covers, in the triangles' order."""

    triangles: Ints
    pixels: Ints
    depths: Ints


class Triangles:
    """Triangles that have been placed on a frame buffer whose rows are `row_length` long.

    `boxes` has the left, top, right and bottom of the pixels that each may cover. `perspective` and
    `depth_offsets` are as in `DrawStyle`, for each. Inside, coordinates count from the viewport's
    corner, so that moving the viewport moves the picture and changes nothing else.
    """

    def __init__(
        self,
        corners: Floats,
        viewport: Viewport,
        row_length: int,
        boxes: Floats,
        perspective: Flags,
        depth_offsets: Floats,
    ) -> None:
        self._viewport, self._row_length = viewport, row_length
        x, y, z, w = corners
        in_view = ~_is_outside(corners)
        x, y = (x + w) * (viewport.width / 2), (w - y) * (viewport.height / 2)
        on_grid = np.fmax(abs(x), abs(y)) < _REACH * w
        scale = np.where(on_grid, w, 1)
        x, y = (np.where(on_grid, np.rint(v / w * _SUBPIXELS) / _SUBPIXELS, v) for v in (x, y))
        z, w = z / scale, w / scale
        whole = on_grid.all(0)

        # The shape is (a, b and c; the edge that faces each corner; triangles). Two triangles get
        # exactly opposite functions for an edge that they share, so they never overlap or part.
        after, before = (np.array([x[at], y[at], w[at]]) for at in (_NEXT, _PREVIOUS))
        edges = after[_NEXT] * before[_PREVIOUS] - after[_PREVIOUS] * before[_NEXT]
        area = dot(edges[2], w)
        edges *= np.sign(area)
        by_edge = edges.transpose(1, 0, 2)
        depth = dot(by_edge, z) / abs(area)
        in_view &= np.isfinite(depth).all(0)

        shares = by_edge / np.where(whole & ~perspective, 1, scale)[:, None]
        self._weights = np.concatenate([shares[0] + shares[1] + shares[2], *shares[1:]])
        if (in_view & (abs(z) > w).any(0)).any():
            planes = np.stack([depth, -depth], axis=1)
            planes[2] += 1 + _DEPTH_SLACK
            edges = np.concatenate([edges, planes], axis=1)
        # A level edge is given the slightest tilt. A top one then includes its pixels, as a left
        # one does.
        edges[0] = np.where(edges[0] == 0, np.copysign(1e-200, edges[1]), edges[0])
        self._edges = edges

        self._depth = depth = depth * ((viewport.far - viewport.near) * FURTHEST / 2)
        depth[2] += (viewport.far + viewport.near) * FURTHEST / 2
        slope = np.fmax(abs(depth[0]), abs(depth[1]))
        depth[2] += depth_offsets[0] * slope + depth_offsets[1] * _OFFSET_STEP

        left, top, right, bottom = boxes - np.array(2 * viewport[:2], float)[:, None]
        self._sides = np.array([left, right])
        self._tops = _first_pixel(np.where(whole, y.min(0), top), top, bottom)
        ends = _first_pixel(np.where(whole, y.max(0), bottom), top, bottom)
        self._heights = np.where(in_view, np.maximum(ends - self._tops, 0), 0)

    def fix_depths(self, depths: Ints) -> None:
        """Give each triangle one depth all over."""
        self._depth[:2], self._depth[2] = 0, depths

    def fragments(self, chosen: Ints) -> Iterator[Fragments]:
        """The fragments of some of the triangles, a chunk at a time."""
        for part in _chunks(self._heights[chosen]):
            heights = self._heights[chosen[part]]
            triangles = chosen[part].repeat(heights)
            y = _runs(self._tops[chosen[part]], heights)
            a, b, c = self._edges.take(triangles, 2)
            crossings = (b * (y + 0.5) + c) / -a
            sides = self._sides.take(triangles, 1)
            first = _first_pixel(np.where(a > 0, crossings, -np.inf).max(0), *sides)
            end = _first_pixel(np.where(a < 0, crossings, np.inf).min(0), *sides)
            lengths = np.maximum(end - first, 0)
            for rows in _chunks(lengths):
                yield self._along_rows(triangles[rows], y[rows], first[rows], lengths[rows])

    def _along_rows(self, triangles: Ints, y: Ints, first: Ints, lengths: Ints) -> Fragments:
        x = _runs(first, lengths)
        a, b, c = self._depth.take(triangles, 1)
        depths = a.repeat(lengths) * x + (0.5 * a + b * (y + 0.5) + c + 0.5).repeat(lengths)
        starts = (y + self._viewport.y) * self._row_length + self._viewport.x
        return Fragments(
            triangles.repeat(lengths),
            starts.repeat(lengths) + x,
            limited(depths, 0, FURTHEST).astype(np.int64),
        )

    def weights(self, triangles: Ints, pixels: Ints, across: int = 0, down: int = 0) -> Floats:
        """The shares that the second and third corners have in fragments, or in points nearby."""
        rows = pixels // self._row_length
        x = pixels - rows * self._row_length + (0.5 + across - self._viewport.x)
        y = rows + (0.5 + down - self._viewport.y)
        total, second, third = (
            a.take(triangles) * x + b.take(triangles) * y + c.take(triangles)
            for a, b, c in self._weights.reshape(3, 3, -1)
        )
        return np.array([second / total, third / total], np.float32)


def _is_outside(corners: Floats) -> Flags:
    """Whether all of a triangle's corners are beyond one side of the view."""
    xyz, w = corners[:3], corners[3] * (1 + _DEPTH_SLACK)
    outside: Flags = ((xyz > w).all(1) | (xyz < -w).all(1)).any(0)
    return outside


def _first_pixel(position: Floats, low: Floats, high: Floats) -> Ints:
    """The first pixel whose centre is at or past a position."""
    return limited(np.ceil(position - 0.5), low, high).astype(np.int64)


def _runs(starts: Ints, lengths: Ints) -> Ints:
    """The ranges of these starts and lengths, end to end."""
    ends = lengths.cumsum()
    joined: Ints = np.arange(ends[-1]) + (starts - ends + lengths).repeat(lengths)
    return joined


def _chunks(sizes: Ints) -> Iterator[slice]:
    """Divide items into runs whose sizes add up to about `CHUNK`, and never to 0."""
    totals = sizes.cumsum()
    start = done = 0
    while len(totals) and done < totals[-1]:
        end = min(int(totals.searchsorted(done + CHUNK)) + 1, len(totals))
        yield slice(start, end)
        start, done = end, totals[end - 1]
