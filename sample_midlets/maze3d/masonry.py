"""Builds the flat parts of a maze: a cell's floor, and a wall's face with what hangs on it."""

from .maze import BANNERS, EXIT, WALL_HEIGHT, Cell, Maze, beside
from .mesh import Mesh, polygon
from .shading import glow, mix, shades
from .sight import Face
from .themes import Detail, Outline, Theme, box, diamond
from .vectors import Vector

UP = (0.0, 1.0, 0.0)
HERALDRY = (0xE83840, 0x38A0FF, 0xFFC828)  # in the order of BANNERS and TOWERS
DOORWAY = (0xFF9820, 0xFFD848, 0xFFFFD8)
SHADOW = 0.24  # how far it reaches from a wall


def build_floor(maze: Maze, theme: Theme, cell: Cell) -> Mesh:
    x, z = cell
    light = theme.light

    def lay(outline: Outline) -> list[Vector]:
        return [(x + across, 0, z + 1 - up) for across, up in outline]

    colour = theme.floors[(x + z) % 2]
    parts = [
        (box(0, 0, 1, 1), shades(light, colour)),
        (diamond(0.5, 0.5, 0.16, 0.16), shades(light, theme.inlay, 5, colour)),
    ]
    sunward, left = (1, 1 - SHADOW) if light.sun[0] > 0 else (-1, 0)
    shaded = shades(light, mix(colour, light.shaded(colour), 0.8), 8, colour)
    if (x + sunward, z) not in maze.floor:
        parts.append((box(left, 0, left + SHADOW, 1), shaded))
    if (x, z - 1) not in maze.floor:  # every theme's sun is in the north
        parts.append((box(0, 1 - SHADOW, 1, 1), shaded))
    if any(maze.marks[near] == EXIT for near in beside(cell)):  # it shows from along a corridor
        parts += [
            (diamond(0.5, 0.5, size, size), glow(shine))
            for size, shine in zip((0.46, 0.34, 0.2), DOORWAY, strict=True)
        ]
    return Mesh(polygon(lay(outline), UP, colours) for outline, colours in parts)


def build_wall(maze: Maze, theme: Theme, face: Face) -> Mesh:
    (x, z), (wall_x, wall_z) = face
    out_x, out_z = x - wall_x, z - wall_z
    normal = (out_x, 0, out_z)
    left_x, left_z = wall_x + (1 + out_x - out_z) // 2, wall_z + (1 + out_z + out_x) // 2

    def hang(outline: Outline) -> list[Vector]:
        return [
            (left_x + across * out_z, up * WALL_HEIGHT, left_z - across * out_x)
            for across, up in outline
        ]

    mark, light = maze.marks[wall_x, wall_z], theme.light
    details = theme.patterns[(x * 5 + z * 7 + wall_x) % len(theme.patterns)]
    if mark == EXIT:
        details = [Detail(arch(0.42, 0.96), theme.stone, 12)]
    ground = light.lit(theme.wall, normal)
    parts = [(box(0, 0, 1, 1), shades(light, ground))]
    parts += [
        (outline, shades(light, light.lit(colour, normal), reach, ground))
        for outline, colour, reach in details
    ]
    if mark in BANNERS:  # never in shadow, since a landmark must keep its colour
        parts += [
            (outline, shades(light, colour, reach, ground))
            for outline, colour, reach in banner(HERALDRY[BANNERS.index(mark)])
        ]
    elif mark == EXIT:
        parts += [(arch(0.33 - 0.06 * n, 0.86 - 0.07 * n), glow(c)) for n, c in enumerate(DOORWAY)]
    return Mesh(polygon(hang(outline), normal, colours) for outline, colours in parts)


def banner(colour: int) -> list[Detail]:
    return [
        Detail(((0.31, 0.38), (0.5, 0.22), (0.69, 0.38), (0.69, 0.86), (0.31, 0.86)), colour, 14),
        Detail(box(0.26, 0.85, 0.74, 0.89), 0x583820, 5),
        Detail(diamond(0.5, 0.58, 0.1, 0.14), 0xFFF8E8, 7),
    ]


def arch(half: float, top: float) -> Outline:
    right = [(half, 0), (half, top - half), (half * 0.65, top - half * 0.3)]
    return [(0.5 + x, y) for x, y in (*right, (0, top), *((-x, y) for x, y in reversed(right)))]
