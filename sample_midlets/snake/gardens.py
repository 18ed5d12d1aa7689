"""The grid, and what stands in each garden. After the last they come round again."""

from enum import Enum, auto

Cell = tuple[int, int]

EAST, SOUTH, WEST, NORTH = (1, 0), (0, 1), (-1, 0), (0, -1)


class Obstacle(Enum):
    ROCK = auto()
    WATER = auto()


# Left, top, right and bottom, in hundredths of the lawn so that they suit any screen. Each is
# mirrored into all four quarters. The middle row, where the snake starts, stays clear.
GARDENS: list[list[tuple[Obstacle, int, int, int, int]]] = [
    [],
    [(Obstacle.ROCK, 22, 22, 28, 28)],
    [(Obstacle.WATER, 32, 20, 50, 28)],
    [(Obstacle.ROCK, 20, 20, 36, 20), (Obstacle.ROCK, 20, 20, 20, 35)],
    [(Obstacle.WATER, 0, 0, 15, 18), (Obstacle.ROCK, 48, 0, 50, 28)],
]


def plant(level: int, columns: int, rows: int) -> dict[Cell, Obstacle]:
    obstacles = {}
    for obstacle, left, top, right, bottom in GARDENS[(level - 1) % len(GARDENS)]:
        for x in range(left * columns // 100, right * columns // 100 + 1):
            for y in range(top * rows // 100, bottom * rows // 100 + 1):
                for column in (x, columns - 1 - x):
                    obstacles[column, y] = obstacles[column, rows - 1 - y] = obstacle
    return obstacles
