"""`TiledLayer`, a layer built from a grid of tiles. Its data is in `tiled_state`."""

from __future__ import annotations

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments
from midp.base.errors import (
    IllegalArgumentException,
    IndexOutOfBoundsException,
    OutOfMemoryError,
    not_null,
)
from midp.lcdui.game.layer import Layer
from midp.lcdui.game.sheet import Sheet
from midp.lcdui.game.tiled_state import TiledState
from midp.lcdui.graphics import Graphics
from midp.lcdui.image import Image

MAX_CELLS = 1 << 24
"""The largest grid: far more than any phone's heap held, yet small enough to allocate at once."""


class TiledLayer(Layer):
    """A layer that is a grid of cells, each of which shows one tile of an image.

    The grid has `columns` by `rows` cells, which start empty. `image` is cut into tiles of
    `tileWidth` by `tileHeight` pixels. A cell holds a tile index:

    - 0 is an empty cell, which is transparent.
    - 1 and up are the static tiles, counted along each row of the image in turn.
    - -1 and down are animated tiles, from `createAnimatedTile`. Each stands for a static tile that
      can be changed, which changes all of its cells at once.

    Raises:
        IllegalArgumentException: If the grid is smaller than 1 by 1, or a tile's width or height is
            less than 1 or does not divide the image's.
        NullPointerException: If `image` is None.
        OutOfMemoryError: If the grid has more than 16,777,216 cells.

    Examples:
        >>> from midp.lcdui import Image
        >>> from midp.lcdui.game import TiledLayer
        >>> level = TiledLayer(20, 10, Image.createImage(48, 16), 16, 16)
        >>> level.fillCells(0, 9, 20, 1, 1)
        >>> water = level.createAnimatedTile(2)
        >>> level.setCell(5, 9, water)
        >>> level.setAnimatedTile(water, 3)
        >>> level.getCell(4, 9), level.getCell(5, 9), level.getWidth()
        (1, -1, 320)
    """

    _midp: TiledState

    def __init__(
        self, columns: float, rows: float, image: Image, tileWidth: float, tileHeight: float
    ) -> None:
        try:
            sheet = Sheet.cut(image, tileWidth, tileHeight, "tile")
            columns, rows = int(columns), int(rows)
            if columns < 1 or rows < 1:
                raise IllegalArgumentException(f"the grid, {columns}x{rows}, must be at least 1x1")
            if columns * rows > MAX_CELLS:
                raise OutOfMemoryError(f"a {columns}x{rows} grid has more than {MAX_CELLS} cells")
            self._midp = TiledState(columns, rows, sheet)
        except ARGUMENT_ERRORS:
            raise_for_arguments(TiledLayer.__init__, columns, rows, image, tileWidth, tileHeight)

    def setStaticTileSet(self, image: Image, tileWidth: float, tileHeight: float) -> None:
        """Replace the static tiles with those of `image`, each `tileWidth` by `tileHeight` pixels.

        If there are fewer tiles than before, every cell is emptied and the animated tiles are
        deleted. Otherwise both are kept.

        Raises:
            IllegalArgumentException: If a tile's width or height is less than 1, or does not divide
                the image's.
            NullPointerException: If `image` is None.
        """
        try:
            state, sheet = self._midp, Sheet.cut(image, tileWidth, tileHeight, "tile")
            if sheet.count < state.sheet.count:
                state.clear()
            state.set_sheet(sheet)
        except ARGUMENT_ERRORS:
            raise_for_arguments(TiledLayer.setStaticTileSet, image, tileWidth, tileHeight)

    def _midp_contents(self) -> tuple[int, list[object]]:
        """The bytes that its cells take on the real phone, and the objects that it holds."""
        return 4 * len(self._midp.cells), []

    def createAnimatedTile(self, staticTileIndex: int) -> int:
        """Make an animated tile that shows `staticTileIndex`, and return its index.

        The first is -1, the next -2, and so on. `staticTileIndex` may be 0, to show nothing.

        Raises:
            IndexOutOfBoundsException: If there is no such static tile.
        """
        try:
            state = self._midp
            state.animated.append(state.checked_tile(int(staticTileIndex), may_be_animated=False))
            return -len(state.animated)
        except ARGUMENT_ERRORS:
            raise_for_arguments(TiledLayer.createAnimatedTile, staticTileIndex)

    def setAnimatedTile(self, animatedTileIndex: int, staticTileIndex: int) -> None:
        """Make every cell that holds `animatedTileIndex` show `staticTileIndex`, or nothing for 0.

        Raises:
            IndexOutOfBoundsException: If either tile does not exist.
        """
        try:
            state = self._midp
            tile = state.checked_tile(int(staticTileIndex), may_be_animated=False)
            state.animated[state.animated_slot(int(animatedTileIndex))] = tile
        except ARGUMENT_ERRORS:
            raise_for_arguments(TiledLayer.setAnimatedTile, animatedTileIndex, staticTileIndex)

    def getAnimatedTile(self, animatedTileIndex: int) -> int:
        """The static tile that `animatedTileIndex` shows now.

        Raises:
            IndexOutOfBoundsException: If there is no such animated tile.
        """
        try:
            return self._midp.animated[self._midp.animated_slot(int(animatedTileIndex))]
        except ARGUMENT_ERRORS:
            raise_for_arguments(TiledLayer.getAnimatedTile, animatedTileIndex)

    def setCell(self, col: float, row: float, tileIndex: int) -> None:
        """Put `tileIndex` in the cell at column `col` and row `row`, which count from 0.

        Raises:
            IndexOutOfBoundsException: If the cell is outside the grid, or the tile does not exist.
        """
        try:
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
                tile = state.checked_tile(int(tileIndex), may_be_animated=True)
                state.cells[state.cell_index(int(col), int(row))] = tile
        except ARGUMENT_ERRORS:
            raise_for_arguments(TiledLayer.setCell, col, row, tileIndex)

    def getCell(self, col: float, row: float) -> int:
        """The tile index in the cell at column `col` and row `row`, which count from 0.

        Raises:
            IndexOutOfBoundsException: If the cell is outside the grid.
        """
        try:
            state = self._midp
            return state.cells[state.cell_index(int(col), int(row))]
        except ARGUMENT_ERRORS:
            raise_for_arguments(TiledLayer.getCell, col, row)

    def fillCells(
        self, col: float, row: float, numCols: float, numRows: float, tileIndex: int
    ) -> None:
        """Put `tileIndex` in `numCols` by `numRows` cells, whose top left is at `col` and `row`.

        Raises:
            IllegalArgumentException: If `numCols` or `numRows` is negative.
            IndexOutOfBoundsException: If any cell is outside the grid, or the tile does not exist.
        """
        try:
            state = self._midp
            col, row, across, down = int(col), int(row), int(numCols), int(numRows)
            if across < 0 or down < 0:
                raise IllegalArgumentException(f"the region, {across}x{down}, must not be negative")
            first = state.cell_index(col, row)
            if col + across > state.columns or row + down > state.rows:
                raise IndexOutOfBoundsException(
                    f"{across}x{down} cells from ({col}, {row}) overrun "
                    f"the {state.columns}x{state.rows} grid"
                )
            run = [state.checked_tile(int(tileIndex), may_be_animated=True)] * across
            for start in range(first, first + down * state.columns, state.columns):
                state.cells[start : start + across] = run
        except ARGUMENT_ERRORS:
            raise_for_arguments(TiledLayer.fillCells, col, row, numCols, numRows, tileIndex)

    def getCellWidth(self) -> int:
        """The width of one cell in pixels."""
        return self._midp.sheet.width

    def getCellHeight(self) -> int:
        """The height of one cell in pixels."""
        return self._midp.sheet.height

    def getColumns(self) -> int:
        """The number of cells across the grid."""
        return self._midp.columns

    def getRows(self) -> int:
        """The number of cells down the grid."""
        return self._midp.rows

    def paint(self, g: Graphics) -> None:
        """Draw the grid on `g` at the layer's position, if the layer is visible.

        Only the cells that touch the clip take any time.

        Raises:
            NullPointerException: If `g` is None.
        """
        try:
            state = self._midp
            p = not_null(g, "the Graphics")._midp
            if state.visible:
                rows, x, y = state.cells_under(
                    (p.left - p.tx, p.top - p.ty, p.right - p.tx, p.bottom - p.ty)
                )
                if animated := state.animated:
                    rows = [
                        [cell if cell >= 0 else animated[~cell] for cell in row] for row in rows
                    ]
                state.sheet.draw_grid(g, rows, x, y)
        except ARGUMENT_ERRORS:
            raise_for_arguments(TiledLayer.paint, g)
