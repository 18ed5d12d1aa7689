"""The map of what has been seen: a corner of the screen, or most of it."""

from collections.abc import Iterable

from midp.lcdui import Graphics, Image

from .game import Game
from .masonry import DOORWAY, HERALDRY
from .maze import BANNERS, EXIT, ORNAMENT, TOWERS, Cell, Maze, around
from .vectors import direction

UNKNOWN, FLOOR, TRODDEN, WALL, FRAME = 0x101428, 0x38446C, 0x5878A8, 0xC8D0E0, 0xFFF0C8
GEM_PINK = 0xFF48A8
COLOURS = {
    "#": WALL,
    EXIT: 0x40F070,
    **dict(zip(BANNERS + TOWERS, HERALDRY * 2, strict=True)),
}
TOP_LEFT = Graphics.TOP | Graphics.LEFT


class Sheet:
    """The map at one scale. It is drawn a cell at a time, as each is discovered."""

    def __init__(self, maze: Maze, scale: int) -> None:
        self.scale = scale
        self.image = Image.createImage(maze.columns * scale, maze.rows * scale)
        self.graphics = self.image.getGraphics()
        self.graphics.setColor(UNKNOWN)
        self.graphics.fillRect(0, 0, self.image.getWidth(), self.image.getHeight())

    def fill(self, g: Graphics, cell: Cell, colour: int, inset: int = 0) -> None:
        side = self.scale - 2 * inset
        g.setColor(colour)
        g.fillRect(cell[0] * self.scale + inset, cell[1] * self.scale + inset, side, side)


class Chart:
    def __init__(self, game: Game, width: int, height: int) -> None:
        self.game = game
        self.width, self.height = width, height
        self.seen: set[Cell] = set()
        self.trodden: set[Cell] = set()
        maze = game.maze
        self.small = Sheet(maze, max(width // 44, 3))
        self.large = Sheet(maze, min((width - 16) // maze.columns, (height - 34) // maze.rows))

    def discover(self, cells: Iterable[Cell]) -> None:
        maze, here = self.game.maze, self.game.player.cell
        for cell in (*cells, here):
            if cell not in self.seen:
                self.seen.add(cell)
                self.mark(cell, FLOOR)
                for near in around(cell):
                    if near not in maze.floor:
                        self.mark(near, COLOURS[maze.marks[near]])
        if here not in self.trodden:
            self.trodden.add(here)
            self.mark(here, TRODDEN)

    def mark(self, cell: Cell, colour: int) -> None:
        for sheet in self.small, self.large:
            sheet.fill(sheet.graphics, cell, colour)
            if self.game.maze.marks[cell] == ORNAMENT:
                sheet.fill(sheet.graphics, cell, WALL, sheet.scale // 3)

    def paint_corner(self, g: Graphics) -> None:
        """The nine cells each way around the player."""
        player, scale = self.game.player, self.small.scale
        side = 9 * scale
        left, top = self.width - side - 4, 4
        frame(g, left, top, side, side)
        g.setClip(left, top, side, side)
        x, y = left + side // 2 - int(player.x * scale), top + side // 2 - int(player.z * scale)
        self.paint_sheet(g, self.small, x, y)
        g.setClip(0, 0, self.width, self.height)

    def paint_whole(self, g: Graphics) -> None:
        width, height = self.large.image.getWidth(), self.large.image.getHeight()
        left, top = (self.width - width) // 2, (self.height - height) // 2
        frame(g, left, top, width, height)
        self.paint_sheet(g, self.large, left, top)

    def paint_sheet(self, g: Graphics, sheet: Sheet, left: int, top: int) -> None:
        player, scale = self.game.player, sheet.scale
        g.translate(left, top)
        g.drawImage(sheet.image, 0, 0, TOP_LEFT)
        for gem in self.game.gems:
            if gem in self.seen:
                sheet.fill(g, gem, GEM_PINK, scale // 4)
        x, y, size = int(player.x * scale) + 0.5, int(player.z * scale) + 0.5, 2.5 + scale / 4
        east, _, south = direction(player.yaw)
        east, south = east * size, south * size
        g.setColor(DOORWAY[1])
        for side in -0.7, 0.7:
            wing = x - east * 0.8 + south * side, y - south * 0.8 - east * side
            g.fillTriangle(x + east, y + south, *wing, x - east * 0.3, y - south * 0.3)
        g.translate(-left, -top)


def frame(g: Graphics, left: int, top: int, width: int, height: int) -> None:
    g.setColor(UNKNOWN)
    g.fillRect(left - 2, top - 2, width + 4, height + 4)
    g.setColor(FRAME)
    g.drawRect(left - 2, top - 2, width + 3, height + 3)
