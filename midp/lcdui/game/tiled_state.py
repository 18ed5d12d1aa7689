"""Holds a tiled layer's grid, and finds the cells that lie under an area."""

from collections.abc import Iterator

from midp.base.errors import IndexOutOfBoundsException
from midp.base.ints import i32
from midp.base.limits import CELL_BYTES, allocate
from midp.lcdui.game.layer import LayerState
from midp.lcdui.game.sheet import Sheet
from midp.raster.geometry import Box


class TiledState(LayerState):
    """The data of one `TiledLayer`.

    `cells` holds the tile indexes, row by row. `animated` holds the static tile that each animated
    tile shows: tile -1 is at index 0 and tile -2 at index 1, so tile n is at `~n`.
    """

    __slots__ = ("animated", "cells", "columns", "rows", "sheet")

    def __init__(self, columns: int, rows: int, sheet: Sheet) -> None:
        super().__init__(0, 0)
        self.columns, self.rows = columns, rows
        self.set_sheet(sheet)
        self.clear()

    def set_sheet(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.width, self.height = i32(self.columns * sheet.width), i32(self.rows * sheet.height)

    def clear(self) -> None:
        """Empty every cell, and delete the animated tiles."""
        allocate(self.columns * self.rows * CELL_BYTES)
        self.cells = [0] * (self.columns * self.rows)
        self.animated: list[int] = []

    def cells_under(self, area: Box) -> tuple[list[list[int]], int, int]:
        """The rows of cells that an area touches, and the x and y of the first of those cells."""
        left, top, right, bottom = area
        width, height, columns = self.sheet.width, self.sheet.height, self.columns
        # `-(a // b)`, with `a` negated, is division that rounds up.
        first, stop = max(0, (left - self.x) // width), min(columns, -((self.x - right) // width))
        row, end = max(0, (top - self.y) // height), min(self.rows, -((self.y - bottom) // height))
        if first >= stop or left >= right or top >= bottom:
            return [], 0, 0
        starts = range(row * columns, end * columns, columns)
        rows = [self.cells[start + first : start + stop] for start in starts]
        return rows, self.x + first * width, self.y + row * height

    def filled_cells(self, area: Box) -> Iterator[tuple[int, int, int]]:
        """The tile index, x and y of each cell that an area touches and that is not empty."""
        rows, x, y = self.cells_under(area)
        for down, row in enumerate(rows):
            for across, cell in enumerate(row):
                if cell:
                    yield cell, x + across * self.sheet.width, y + down * self.sheet.height

    def cell_index(self, col: int, row: int) -> int:
        """Where a cell is in `cells`, after checking that it is in the grid."""
        if not (0 <= col < self.columns and 0 <= row < self.rows):
            raise IndexOutOfBoundsException(
                f"cell ({col}, {row}) is outside the {self.columns}x{self.rows} grid"
            )
        return row * self.columns + col

    def checked_tile(self, index: int, *, may_be_animated: bool) -> int:
        """Return `index`, after checking that it is 0 or a tile that exists."""
        lowest = -len(self.animated) if may_be_animated else 0
        if not lowest <= index <= self.sheet.count:
            raise IndexOutOfBoundsException(
                f"tile index {index} must be from {lowest} to {self.sheet.count}"
            )
        return index

    def animated_slot(self, index: int) -> int:
        """Where an animated tile is in `animated`, after checking that it exists."""
        if not -len(self.animated) <= index < 0:
            raise IndexOutOfBoundsException(
                f"animated tile {index} was not returned by createAnimatedTile"
            )
        return ~index
