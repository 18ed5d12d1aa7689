"""Convex polygons in groups, and the pipeline that draws them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from midp.lang import Math
from midp.lcdui import Graphics

from .camera import NEAR, Camera, clip_near
from .shading import STEPS_PER_CELL
from .vectors import Vector, cross, dot, length, minus, unit


class Polygon(NamedTuple):
    corners: Sequence[Vector]
    """Anticlockwise, seen from the front."""
    normal: Vector
    offset: float
    """With the normal, the polygon's plane."""
    shades: Sequence[int]
    """Its colour at each step of distance. Beyond the last, it is not drawn."""


def normal_of(corners: Sequence[Vector]) -> Vector:
    return unit(cross(minus(corners[1], corners[0]), minus(corners[2], corners[0])))


def polygon(corners: Sequence[Vector], normal: Vector, shades: Sequence[int]) -> Polygon:
    return Polygon(corners, normal, dot(normal, corners[0]), shades)


class Mesh:
    """Polygons in the order of painting, and a sphere that holds them."""

    def __init__(self, polygons: Iterable[Polygon]) -> None:
        self.polygons = list(polygons)
        xs, ys, zs = zip(*(point for each in self.polygons for point in each.corners), strict=True)
        low, high = (min(xs), min(ys), min(zs)), (max(xs), max(ys), max(zs))
        self.centre = (low[0] + high[0]) / 2, (low[1] + high[1]) / 2, (low[2] + high[2]) / 2
        self.radius = length(minus(high, self.centre))

    def draw(self, g: Graphics, camera: Camera) -> bool:
        """Returns False if the whole mesh lies outside the frustum."""
        (centre,) = camera.to_view((self.centre,))
        if not camera.sees(centre, self.radius):
            return False
        step = int(Math.sqrt(dot(centre, centre)) * STEPS_PER_CELL)
        too_near = centre[2] + self.radius > -NEAR
        eye_x, eye_y, eye_z = camera.eye
        for corners, (x, y, z), offset, shades in self.polygons:
            facing = x * eye_x + y * eye_y + z * eye_z > offset
            if not facing or step >= len(shades):
                continue
            seen = camera.to_view(corners)
            if too_near and not (seen := clip_near(seen)):
                continue
            (x1, y1), (x2, y2), *fan = camera.project(seen)
            g.setColor(shades[step])
            for x3, y3 in fan:
                g.fillTriangle(x1, y1, x2, y2, x3, y3)
                x2, y2 = x3, y3
        return True
