"""The garden and its creatures, as layers."""

from collections.abc import Sequence
from itertools import pairwise

from midp.lcdui import Graphics, Image
from midp.lcdui.game import LayerManager, Sprite, TiledLayer

from .game import Game, Phase
from .gardens import EAST, NORTH, SOUTH, WEST, Cell, Obstacle
from .overlay import BAR_HEIGHT

TILE = 10
LAWN, PLANT, HEDGE, ROCK, WATER = 1, 3, 5, 6, 7  # in garden.png; lawn, plant and water have two
PLAIN, TONGUE, HUNGRY, DAZED = range(4)  # in head.png

# A tile's number in body.png is the sum of the sides that it joins.
SIDES = {EAST: 1, SOUTH: 2, WEST: 4, NORTH: 8}
FACING = {
    EAST: Sprite.TRANS_NONE,
    SOUTH: Sprite.TRANS_ROT90,
    WEST: Sprite.TRANS_MIRROR,
    NORTH: Sprite.TRANS_ROT270,
}
# Two tiles of hedge all round fill whatever the lawn leaves of the screen.
BORDER = 2
# A smaller lawn has no room for the title's snake, or for obstacles beside the starting row.
LEAST_COLUMNS, LEAST_ROWS = 10, 7


def lawn_size(width: int, height: int) -> tuple[int, int]:
    """The columns and rows that fit, leaving at least four pixels of hedge on each side."""
    return (width - 8) // TILE, (height - BAR_HEIGHT - 8) // TILE


def load_sprite(name: str, width: int, height: int) -> Sprite:
    return Sprite(Image.createImage(name), width, height)


def place(sprite: Sprite, cell: Cell | None) -> None:
    """Centres a sprite on a cell, or hides it."""
    sprite.setVisible(cell is not None)
    if cell is not None:
        sprite.setPosition(
            cell[0] * TILE + (TILE - sprite.getWidth()) // 2,
            cell[1] * TILE + (TILE - sprite.getHeight()) // 2,
        )


class Scene:
    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.columns, self.rows = lawn_size(width, height)

        columns, rows = self.columns + 2 * BORDER, self.rows + 2 * BORDER
        self.ground = TiledLayer(columns, rows, Image.createImage("/garden.png"), TILE, TILE)
        self.ground.setPosition(-BORDER * TILE, -BORDER * TILE)
        self.ground.fillCells(0, 0, columns, rows, HEDGE)
        self.water = self.ground.createAnimatedTile(WATER)
        self.obstacles: dict[Cell, Obstacle] | None = None

        self.body = TiledLayer(self.columns, self.rows, Image.createImage("/body.png"), TILE, TILE)
        self.body_tiles: dict[Cell, int] = {}
        self.head = load_sprite("/head.png", 16, 16)
        self.apple = load_sprite("/apple.png", 10, 10)
        self.apple.setFrameSequence([0, 0, 0, 1, 1])
        self.butterfly = load_sprite("/butterfly.png", 12, 10)
        self.sparkle = load_sprite("/sparkle.png", 14, 10)

        self.layers = LayerManager()
        for layer in (self.sparkle, self.head, self.butterfly, self.apple, self.body, self.ground):
            self.layers.append(layer)  # nearest first

    def paint(self, g: Graphics, game: Game) -> None:
        self.lay_ground(game.obstacles)
        self.ground.setAnimatedTile(self.water, WATER + game.moves // 4 % 2)
        self.lay_snake(list(game.snake), game.heading, self.expression(game))
        place(self.apple, game.apple)
        self.apple.nextFrame()
        self.butterfly.nextFrame()
        about_to_leave = game.butterfly_moves < 8 and game.moves % 2
        place(self.butterfly, None if about_to_leave else game.butterfly)
        self.sparkle.setVisible(False)
        if game.last_meal:
            cell, eaten = game.last_meal
            if game.moves - eaten < self.sparkle.getRawFrameCount():
                self.sparkle.setFrame(game.moves - eaten)
                place(self.sparkle, cell)
        self.paint_layers(g, BAR_HEIGHT)

    def paint_title(self, g: Graphics) -> None:
        x, y = self.columns // 2 - 5, self.rows - 1 - self.rows // 8
        hump = [(7, 0), (6, 0), (5, 0), (5, -1), (4, -1), (3, -1), (3, 0), (2, 0), (1, 0), (0, 0)]
        self.lay_ground({})
        self.lay_snake([(x + dx, y + dy) for dx, dy in hump], EAST, TONGUE)
        place(self.apple, (x + 9, y))
        place(self.butterfly, (self.columns - 2, 1) if self.rows > 10 else None)
        place(self.sparkle, None)
        self.paint_layers(g, 0)

    def paint_layers(self, g: Graphics, top: int) -> None:
        """Fills the screen below `top`, with the lawn in the middle."""
        width, height = self.width, self.height - top
        x, y = (self.columns * TILE - width) // 2, (self.rows * TILE - height) // 2
        self.layers.setViewWindow(x, y, width, height)
        self.layers.paint(g, 0, top)

    def centre_of(self, cell: Cell) -> tuple[int, int]:
        """Where the middle of a cell is on the screen, during play."""
        x = self.width + (2 * cell[0] + 1 - self.columns) * TILE
        y = self.height + BAR_HEIGHT + (2 * cell[1] + 1 - self.rows) * TILE
        return x // 2, y // 2

    def expression(self, game: Game) -> int:
        if game.phase in (Phase.CRASHED, Phase.OVER):
            return DAZED
        if game.ahead() in (game.apple, game.butterfly):
            return HUNGRY
        return TONGUE if game.moves % 8 < 2 else PLAIN

    def lay_ground(self, obstacles: dict[Cell, Obstacle]) -> None:
        if obstacles is self.obstacles:
            return
        self.obstacles = obstacles
        for y in range(self.rows):
            for x in range(self.columns):
                if (x, y) in obstacles:
                    tile = ROCK if obstacles[x, y] is Obstacle.ROCK else self.water
                else:
                    planted = (x * x * 7 + y * y * 3 + x * y + y) % 13 == 4
                    tile = (PLANT if planted else LAWN) + (x + y) % 2
                self.ground.setCell(x + BORDER, y + BORDER, tile)

    def lay_snake(self, cells: Sequence[Cell], heading: Cell, expression: int) -> None:
        tiles = dict.fromkeys(cells, 0)
        for front, back in pairwise(cells):
            dx, dy = front[0] - back[0], front[1] - back[1]
            tiles[back] += SIDES[dx, dy]
            tiles[front] += SIDES[-dx, -dy]
        for cell in self.body_tiles:
            if cell not in tiles:
                self.body.setCell(*cell, 0)
        for cell, tile in tiles.items():
            if self.body_tiles.get(cell) != tile:
                self.body.setCell(*cell, tile)
        self.body_tiles = tiles
        self.head.setFrame(expression)
        self.head.setTransform(FACING[heading])
        place(self.head, cells[0])
