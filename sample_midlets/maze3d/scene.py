"""Paints a maze from back to front."""

from collections.abc import Collection
from functools import cache, partial

from midp.lcdui import Graphics

from .camera import Camera
from .masonry import build_floor, build_wall
from .maze import EXIT, ORNAMENT, TOWERS, Cell, Maze
from .mesh import Mesh
from .sight import look_around, steps_between
from .solids import GEM_POSES, build_gem, build_ornament, build_tower
from .themes import Theme

# Whatever stands in a cell is in front of the walls around it.
WALL, SOLID = range(2)


class Scene:
    def __init__(self, maze: Maze, theme: Theme) -> None:
        self.maze = maze
        # Each part is built when first seen, so a maze opens without a wait.
        self.floor = cache(partial(build_floor, maze, theme))
        self.wall = cache(partial(build_wall, maze, theme))
        self.gem = cache(build_gem)
        self.ornaments = {cell: build_ornament(theme, cell) for cell in maze.find(ORNAMENT)}
        self.towers = {
            cell: build_tower(theme, cell, maze.marks[cell]) for cell in maze.find(TOWERS + EXIT)
        }

    def paint(self, g: Graphics, camera: Camera, gems: Collection[Cell], tick: int) -> list[Cell]:
        """Returns the floor cells that are in view."""
        x, _, z = camera.eye
        cells, faces = look_around(self.maze.floor, x, z)
        # Nothing is ever behind the floor, so it goes first.
        in_view = [cell for cell in sorted(cells) if self.floor(cell).draw(g, camera)]

        standing: list[tuple[Cell, int, Mesh]] = [
            *((face[0], WALL, self.wall(face)) for face in sorted(faces)),
            *((cell, SOLID, mesh) for cell, mesh in self.towers.items()),
            *((cell, SOLID, mesh) for cell, mesh in self.ornaments.items() if cell in cells),
            *((cell, SOLID, self.gem(cell, tick % GEM_POSES)) for cell in gems if cell in cells),
        ]
        home = int(x), int(z)
        standing.sort(key=lambda part: (-steps_between(home, part[0]), part[1]))
        for _, _, mesh in standing:
            mesh.draw(g, camera)
        return in_view
