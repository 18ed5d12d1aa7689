"""Makes triangles of the five primitives. Points, lines and sprites become quads on the screen."""

from functools import lru_cache

import numpy as np

from midp.micro3d._drawing.looks import Surfaces
from midp.micro3d._drawing.primitives import PrimitiveKind
from midp.micro3d._drawing.projection import Projector
from midp.micro3d._fixed_point import ONE, sine
from midp.raster3d.functions import Flags, Floats, Ints, limited

_PIXEL_SIZE, _NO_PERSPECTIVE = 1, 2

_SQUARE = np.array([[-0.5, 0.5, 0.5, -0.5], [-0.5, -0.5, 0.5, 0.5]])[:, :, None]
"""The x and y of the corners of a square about the origin, clockwise from the top left."""

_HALVES = np.array([[0, 0], [1, 2], [2, 3]])
"""For each corner of a triangle, the corner of a quad that it is in either half."""

_SLACK = 1 / 512
"""Keeps a point whose place is a whole number in that pixel, despite rounding."""


def triangles_of(
    kind: PrimitiveKind, projector: Projector, vertices: Ints, normals: Ints | None, paint: Ints
) -> tuple[Surfaces, Floats]:
    """The triangles of some primitives, in order, and how far away each one's primitive is.

    Each array has a row of ints for each primitive.
    """
    points = projector.into_view(_vectors(vertices, 3))
    corner_count = points.shape[1]
    distances = sum(points[2, 1:], points[2, 0]) / corner_count
    if kind is PrimitiveKind.SPRITES:
        surfaces = _sprites(projector, points, paint.T)
    elif not kind.is_polygon:
        surfaces = Surfaces(_lines(projector, points[:, 0], points[:, -1]), _colours(paint))
    else:
        colours = _colours(paint) if paint.shape[1] == 1 else _vectors(paint, 2)
        surfaces = Surfaces(projector.into_clip_space(points), colours)
        if normals is not None:
            turned = projector.normals_into_view(_vectors(normals, 3))
            surfaces = Surfaces(*surfaces[:2], turned, projector.brightness(turned)[None])

    shape = surfaces.corners.shape[1:]

    def split(values: Floats) -> Floats:
        values = np.broadcast_to(values, (len(values), *shape))
        if kind is PrimitiveKind.TRIANGLES:
            return values
        return values[:, _HALVES].transpose(0, 1, 3, 2).reshape(len(values), 3, -1)

    lighting = (None if each is None else split(each) for each in surfaces[2:])
    triangles = Surfaces(split(surfaces.corners), split(surfaces.paint), *lighting)
    return triangles, distances.repeat(shape[0] - 2)


def _vectors(rows: Ints, size: int) -> Floats:
    return rows.reshape(len(rows), -1, size).T.astype(float)


def _colours(rows: Ints) -> Floats:
    return np.array([rows.T >> shift & 0xFF for shift in (16, 8, 0)]) / 255


def _lines(projector: Projector, start: Floats, end: Floats) -> Floats:
    """Quads one pixel thick, which take in the pixels at both ends. A point has both ends alike."""
    lows, highs = np.fmin(start[2], end[2]), np.fmax(start[2], end[2])
    shows = _is_in_range(projector, lows, highs)
    start, end = (
        np.floor(projector.onto_screen(_cut(projector, one, other)) + _SLACK) + 0.5
        for one, other in ((start, end), (end, start))
    )
    span = end - start
    steps = np.fmax(abs(span[0]), abs(span[1]))
    along = np.where(steps > 0, span / np.fmax(steps, 1), [[1], [0]])
    is_steep = abs(span[1]) > abs(span[0])
    across = np.array([is_steep, ~is_steep], float)
    ends = np.stack([start, end, end, start], 1)
    corners = ends + along[:, None] * _SQUARE[0] + across[:, None] * _SQUARE[1]
    return projector.from_screen(corners * shows)


def _cut(projector: Projector, one: Floats, other: Floats) -> Floats:
    """The end `one` of a line, moved along it to lie between the near and far planes."""
    inside = np.where(
        projector.in_perspective, limited(one[2], projector.near, projector.far), one[2]
    )
    depth = other[2] - one[2]
    share = (inside - one[2]) / np.where(depth == 0, 1, depth)
    return np.array([*(one[:2] + (other[:2] - one[:2]) * share), inside])


def _sprites(projector: Projector, points: Floats, numbers: Ints) -> Surfaces:
    width, height, angle, left, top, right, bottom, flags = numbers
    centres = _cut(projector, points[:, 0], points[:, 0])
    # Without perspective, a sprite is as large as it would be on the near plane. A size in pixels
    # is the size there too.
    near = projector.divisor(projector.near)
    shrinking = np.where(flags & _NO_PERSPECTIVE, 1, near / projector.divisor(centres[2]))
    scale = np.where(flags & _PIXEL_SIZE, 1, projector.scale / near) * shrinking
    x, y = _SQUARE[0] * width, _SQUARE[1] * height
    sin, cos = _sines()[angle % ONE], _sines()[(angle % ONE + ONE // 4) % ONE]
    offsets = np.array([x * cos - y * sin, x * sin + y * cos]) * scale[:, None]
    corners = projector.onto_screen(centres)[:, None] + offsets
    shows = _is_in_range(projector, points[2, 0], points[2, 0])
    texels = np.array([[left, right, right, left], [top, top, bottom, bottom]], float)
    return Surfaces(projector.from_screen(corners * shows), texels)


def _is_in_range(projector: Projector, lows: Floats, highs: Floats) -> Flags:
    """Whether anything from one distance to another is between the near and far planes."""
    shows: Flags = (highs >= projector.near) & (lows <= projector.far) | ~projector.in_perspective
    return shows


@lru_cache(maxsize=1)
def _sines() -> Floats:
    return np.array([sine(angle) / ONE for angle in range(ONE)])
