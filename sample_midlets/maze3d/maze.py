"""A maze as a grid of cells, read from a plan in text."""

Cell = tuple[int, int]
"""Column and row, which are the x and z of its north-west corner."""

START, EXIT, GEM, ORNAMENT = "S", "E", "*", "o"
BANNERS = "rby"
TOWERS = "RBY"
WALLS = "#" + EXIT + BANNERS + TOWERS
WALL_HEIGHT = 0.9
EYE_HEIGHT = 0.52


class Maze:
    def __init__(self, plan: str) -> None:
        rows = plan.split()
        self.columns, self.rows = len(rows[0]), len(rows)
        self.marks = {(x, z): mark for z, row in enumerate(rows) for x, mark in enumerate(row)}
        self.floor = {cell for cell, mark in self.marks.items() if mark not in WALLS}

    def find(self, marks: str) -> list[Cell]:
        return [cell for cell, mark in self.marks.items() if mark in marks]


def beside(cell: Cell) -> list[Cell]:
    x, z = cell
    return [(x, z - 1), (x + 1, z), (x, z + 1), (x - 1, z)]


def around(cell: Cell) -> list[Cell]:
    """A cell and its eight neighbours.

    Sides come before corners, or the seam between two walls would catch a player sliding by.
    """
    x, z = cell
    return [cell, *beside(cell), (x - 1, z - 1), (x + 1, z - 1), (x + 1, z + 1), (x - 1, z + 1)]
