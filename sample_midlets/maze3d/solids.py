"""Builds the things that stand in a maze. Each is turned on a lathe, and stays inside its cell."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from .masonry import DOORWAY, HERALDRY
from .maze import EXIT, EYE_HEIGHT, TOWERS, WALL_HEIGHT, Cell
from .mesh import Mesh, normal_of, polygon
from .shading import glow, mix, shades
from .themes import Ring, Theme
from .vectors import Vector, direction, dot, sin

Paint = Callable[[int, Vector], Sequence[int]]
"""Gives the shades of a colour on a face with some normal."""

GEM_POSES = 24
GEM_LIGHT = direction(150, 40)


def lathe(cell: Cell, rings: Sequence[Ring], sides: int, paint: Paint, turn: float = 0) -> Mesh:
    x, z = cell[0] + 0.5, cell[1] + 0.5
    spokes = [direction(turn + 360 * (side + 0.5) / sides) for side in range(sides)]

    def circle(ring: Ring) -> list[Vector]:
        points = [(x + dx * ring.radius, ring.height, z + dz * ring.radius) for dx, _, dz in spokes]
        return [*points, points[0]]

    def gap(band: tuple[Ring, Ring]) -> float:
        return max(band[0].height - EYE_HEIGHT, EYE_HEIGHT - band[1].height)

    polygons = []
    # The eye keeps its height, and a band can hide only bands that are further from that.
    for lower, upper in sorted(pairwise(rings), key=gap, reverse=True):
        for (a, b), (d, c) in zip(pairwise(circle(lower)), pairwise(circle(upper)), strict=True):
            corners = list(dict.fromkeys((a, b, c, d)))  # a point makes it a triangle
            normal = normal_of(corners)
            polygons.append(polygon(corners, normal, paint(upper.colour, normal)))
    return Mesh(polygons)


def build_ornament(theme: Theme, cell: Cell) -> Mesh:
    def paint(colour: int, normal: Vector) -> Sequence[int]:
        return shades(theme.light, theme.light.lit(colour, normal))

    return lathe(cell, theme.ornament, theme.ornament_sides, paint)


def build_tower(theme: Theme, cell: Cell, mark: str) -> Mesh:
    """A landmark on top of a wall. The exit's is a lighthouse."""
    light = theme.light._replace(clarity=16)  # it stands above most of the haze
    lamp = DOORWAY[1]

    def paint(colour: int, normal: Vector) -> Sequence[int]:
        if colour == lamp:
            return glow(mix(lamp, DOORWAY[2], abs(normal[0])))
        return shades(light, mix(colour, light.lit(colour, normal), 0.7))

    if mark == EXIT:
        rings = [
            Ring(0.49, WALL_HEIGHT),
            Ring(0.26, 3.3, theme.stone),
            Ring(0.45, 3.5, DOORWAY[0]),
            Ring(0.45, 4.0, lamp),
            Ring(0, 4.7, DOORWAY[0]),
        ]
    else:
        roof = HERALDRY[TOWERS.index(mark)]
        rings = [
            Ring(0.36, WALL_HEIGHT),
            Ring(0.32, 2.0, theme.stone),
            Ring(0.49, 2.1, light.shaded(roof)),
            Ring(0, 3.0, roof),
        ]
    return lathe(cell, rings, 6, paint)


def build_gem(cell: Cell, pose: int) -> Mesh:
    """One of the poses in which a gem spins and bobs."""

    def paint(colour: int, normal: Vector) -> Sequence[int]:
        shine = dot(normal, GEM_LIGHT)
        return glow(mix(colour, 0xFFE8F8 if shine > 0 else 0x680858, abs(shine) * 0.7))

    y = 0.4 + 0.025 * sin(360 * pose / GEM_POSES)
    rings = [Ring(0, y - 0.2), Ring(0.15, y, 0xF82890), Ring(0, y + 0.15, 0xF82890)]
    return lathe(cell, rings, 5, paint, 72 * pose / GEM_POSES)
