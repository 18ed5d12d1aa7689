"""`TiledLayer`."""

from __future__ import annotations

from collections.abc import Iterator

from midp.base.errors import (
    IllegalArgumentException,
    IndexOutOfBoundsException,
    OutOfMemoryError,
    not_null,
)
from midp.base.ints import i32
from midp.base.limits import CELL_BYTES, allocate
from midp.lcdui.game.layer import Layer, LayerState
from midp.lcdui.game.sheet import Sheet
from midp.lcdui.graphics import Graphics
from midp.lcdui.image import Image
from midp.raster.geometry import Box

MAX_CELLS = 1 << 24
"""Far more than any phone's heap held, and little enough to allocate at once."""


class TiledState(LayerState):
    """`cells` runs row by row. Animated tile n, which is negative, shows `animated[~n]`."""

    __slots__ = ("animated", "cells", "columns", "rows", "sheet")

    def __init__(self, columns: int, rows: int, sheet: Sheet) -> None:
        super().__init__(0, 0)
        self.columns, self.rows = columns, rows
        self.use(sheet)
        self.clear()

    def use(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.width, self.height = i32(self.columns * sheet.width), i32(self.rows * sheet.height)

    def clear(self) -> None:
        allocate(self.columns * self.rows * CELL_BYTES)
        self.cells = [0] * (self.columns * self.rows)
        self.animated: list[int] = []

    def under(self, area: Box) -> tuple[list[list[int]], int, int]:
        """The rows of cells that an area touches, and the position of the first cell."""
        left, top, right, bottom = area
        width, height, columns = self.sheet.width, self.sheet.height, self.columns
        first, stop = max(0, (left - self.x) // width), min(columns, -((self.x - right) // width))
        row, end = max(0, (top - self.y) // height), min(self.rows, -((self.y - bottom) // height))
        if first >= stop or left >= right or top >= bottom:
            return [], 0, 0
        starts = range(row * columns, end * columns, columns)
        rows = [self.cells[start + first : start + stop] for start in starts]
        return rows, self.x + first * width, self.y + row * height

    def filled_cells(self, area: Box) -> Iterator[tuple[int, int, int]]:
        """The contents and position of each cell under an area that is not 0."""
        rows, x, y = self.under(area)
        for down, row in enumerate(rows):
            for across, cell in enumerate(row):
                if cell:
                    yield cell, x + across * self.sheet.width, y + down * self.sheet.height

    def offset(self, col: int, row: int) -> int:
        if not (0 <= col < self.columns and 0 <= row < self.rows):
            raise IndexOutOfBoundsException(
                f"cell ({col}, {row}) is outside the {self.columns}x{self.rows} grid"
            )
        return row * self.columns + col

    def tile(self, index: int, *, may_be_animated: bool) -> int:
        lowest = -len(self.animated) if may_be_animated else 0
        if not lowest <= index <= self.sheet.count:
            raise IndexOutOfBoundsException(
                f"tile index {index} must be from {lowest} to {self.sheet.count}"
            )
        return index

    def animated_slot(self, index: int) -> int:
        if not -len(self.animated) <= index < 0:
            raise IndexOutOfBoundsException(
                f"animated tile {index} was not returned by createAnimatedTile"
            )
        return ~index


class TiledLayer(Layer):
    """A grid of cells. Each is 0 for empty, a static tile from 1, or an animated tile from -1."""

    _midp: TiledState

    def __init__(
        self, columns: float, rows: float, image: Image, tileWidth: float, tileHeight: float
    ) -> None:
        sheet = Sheet.cut(image, tileWidth, tileHeight, "tile")
        columns, rows = int(columns), int(rows)
        if columns < 1 or rows < 1:
            raise IllegalArgumentException(f"the grid, {columns}x{rows}, must be at least 1x1")
        if columns * rows > MAX_CELLS:
            raise OutOfMemoryError(f"a {columns}x{rows} grid has more than {MAX_CELLS} cells")
        self._midp = TiledState(columns, rows, sheet)

    def setStaticTileSet(self, image: Image, tileWidth: float, tileHeight: float) -> None:
        """Replace the tiles. With fewer than before, the cells and animated tiles are cleared."""
        state, sheet = self._midp, Sheet.cut(image, tileWidth, tileHeight, "tile")
        if sheet.count < state.sheet.count:
            state.clear()
        state.use(sheet)

    def createAnimatedTile(self, staticTileIndex: int) -> int:
        state = self._midp
        state.animated.append(state.tile(int(staticTileIndex), may_be_animated=False))
        return -len(state.animated)

    def setAnimatedTile(self, animatedTileIndex: int, staticTileIndex: int) -> None:
        state = self._midp
        tile = state.tile(int(staticTileIndex), may_be_animated=False)
        state.animated[state.animated_slot(int(animatedTileIndex))] = tile

    def getAnimatedTile(self, animatedTileIndex: int) -> int:
        return self._midp.animated[self._midp.animated_slot(int(animatedTileIndex))]

    def setCell(self, col: float, row: float, tileIndex: int) -> None:
        state = self._midp
        # Many games refill every cell in every frame, so the usual case makes no call.
        if (
            type(at := row * state.columns + col) is int
            and type(tileIndex) is int
            and 0 <= col < state.columns
            and 0 <= row < state.rows
            and 0 <= tileIndex <= state.sheet.count
        ):
            state.cells[at] = tileIndex
        else:
            tile = state.tile(int(tileIndex), may_be_animated=True)
            state.cells[state.offset(int(col), int(row))] = tile

    def getCell(self, col: float, row: float) -> int:
        state = self._midp
        return state.cells[state.offset(int(col), int(row))]

    def fillCells(
        self, col: float, row: float, numCols: float, numRows: float, tileIndex: int
    ) -> None:
        state = self._midp
        col, row, across, down = int(col), int(row), int(numCols), int(numRows)
        if across < 0 or down < 0:
            raise IllegalArgumentException(f"the region, {across}x{down}, must not be negative")
        first = state.offset(col, row)
        if col + across > state.columns or row + down > state.rows:
            raise IndexOutOfBoundsException(
                f"{across}x{down} cells from ({col}, {row}) overrun "
                f"the {state.columns}x{state.rows} grid"
            )
        run = [state.tile(int(tileIndex), may_be_animated=True)] * across
        for start in range(first, first + down * state.columns, state.columns):
            state.cells[start : start + across] = run

    def getCellWidth(self) -> int:
        return self._midp.sheet.width

    def getCellHeight(self) -> int:
        return self._midp.sheet.height

    def getColumns(self) -> int:
        return self._midp.columns

    def getRows(self) -> int:
        return self._midp.rows

    def paint(self, g: Graphics) -> None:
        state = self._midp
        p = not_null(g, "the Graphics")._midp
        if state.visible:
            rows, x, y = state.under((p.left - p.tx, p.top - p.ty, p.right - p.tx, p.bottom - p.ty))
            if animated := state.animated:
                rows = [[cell if cell >= 0 else animated[~cell] for cell in row] for row in rows]
            state.sheet.draw_grid(g, rows, x, y)
