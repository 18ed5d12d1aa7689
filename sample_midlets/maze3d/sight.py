"""Which floors and walls can be seen from a point, and which of two cells is in front."""

from .maze import Cell

Face = tuple[Cell, Cell]
"""A floor cell, and the wall beside it."""


def look_around(floor: set[Cell], x: float, z: float) -> tuple[set[Cell], set[Face]]:
    """Follow the rays of each quadrant from cell to cell, as a wedge that corners split.

    A ray is known by the share of its travel that is along z, from 0 to 1. Walls are all of one
    height, above the eye, so what this plan view hides is hidden.
    """
    home = int(x), int(z)
    cells, faces = {home}, set()
    for way_x, way_z in (1, 1), (1, -1), (-1, 1), (-1, -1):
        wedges = [(home, 0.0, 1.0)]
        for cell, low, high in wedges:
            column, row = cell
            across = abs(column + (way_x > 0) - x)
            along = abs(row + (way_z > 0) - z)
            corner = along / (across + along or 1)
            for beyond, first, last in (
                ((column + way_x, row), low, corner if corner < high else high),
                ((column, row + way_z), corner if corner > low else low, high),
            ):
                if first >= last:
                    continue
                if beyond in floor:
                    cells.add(beyond)
                    wedges.append((beyond, first, last))
                else:
                    faces.add((cell, beyond))
    return cells, faces


def steps_between(a: Cell, b: Cell) -> int:
    """A ray from `a` adds one to this at every cell that it enters, so it orders them exactly."""
    return abs(a[0] - b[0]) + abs(a[1] - b[1])
