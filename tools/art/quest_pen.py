"""The palette of the quest sample, and a pen that shades shapes from the top left."""

from collections.abc import Sequence
from random import Random

from PIL import ImageDraw

from .pixels import Picture, blank, grid, rgba

TILE = 16
Ramp = tuple[int, int, int]
"""Shade, body and light."""

INK = 0x282038
WHITE = 0xFFF8E8
GRASS = (0x58A048, 0x78C058, 0x98D868)
LEAF = (0x205840, 0x308048, 0x58A850)
SAND = (0xC8A068, 0xE8C888, 0xF8E0A8)
SEA = (0x3070B8, 0x4090D8, 0x90D0F0)
WOOD = (0x704030, 0xA86840, 0xD09858)
STONE = (0x686880, 0x9898A8, 0xC8C8D0)
PLASTER = (0xC8B8A0, 0xF0E4C8, WHITE)
RED = (0x982838, 0xD84848, 0xF88068)
BLUE = (0x304888, 0x4870B8, 0x78A0E0)
TEAL = (0x206868, 0x38A090, 0x80E0C0)
GOLD = (0xD88828, 0xF8C838, 0xFFF098)
PLUM = (0x483070, 0x7850A8, 0xB088D8)
PINK = (0xC06888, 0xF098B0, 0xFFD0D8)
ROCK = (0x302848, 0x504068, 0x706088)
COLOURS = {
    "k": INK, "w": WHITE, "r": RED[1], "R": RED[0], "p": PINK[1], "y": GOLD[1], "Y": GOLD[2],
    "o": GOLD[0], "n": WOOD[1], "N": WOOD[0], "m": WOOD[2], "g": GRASS[0], "G": LEAF[1],
    "l": GRASS[2], "b": SEA[1], "B": BLUE[0], "i": SEA[2], "t": STONE[1], "T": STONE[0],
    "u": STONE[2], "v": PLUM[2], "V": PLUM[1],
}  # fmt: skip
_DITHER = (0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5)


def dither(x: int, y: int) -> float:
    """An ordered threshold between 0 and 1."""
    return (_DITHER[y % 4 * 4 + x % 4] + 0.5) / 16


class Pen:
    """Boxes are x, y, width and height. Each method gives the pen back, so calls chain."""

    def __init__(self, width: int = TILE, height: int = TILE, colour: int | None = None) -> None:
        self.picture = blank(width, height, colour)
        self.draw = ImageDraw.Draw(self.picture)

    def box(self, x: int, y: int, width: int, height: int, colour: int) -> "Pen":
        self.draw.rectangle((x, y, x + width - 1, y + height - 1), rgba(colour))
        return self

    def dot(self, x: int, y: int, colour: int) -> "Pen":
        self.draw.point((x, y), rgba(colour))
        return self

    def line(self, colour: int, *points: int, width: int = 1) -> "Pen":
        self.draw.line(points, rgba(colour), width)
        return self

    def shape(self, colour: int, *points: int) -> "Pen":
        self.draw.polygon(points, rgba(colour))
        return self

    def oval(self, x: int, y: int, width: int, height: int, colour: int) -> "Pen":
        return self.ball(x, y, width, height, (colour, colour, colour))

    def ball(self, x: int, y: int, width: int, height: int, ramp: Ramp) -> "Pen":
        for row in range(height):
            for column in range(width):
                u, v = (2 * column + 1) / width - 1, (2 * row + 1) / height - 1
                if u * u + v * v <= 1:
                    lit = (u + 0.3) ** 2 + (v + 0.45) ** 2 < 0.18
                    shaded = (u + 0.15) ** 2 + (v + 0.3) ** 2 > 0.95
                    self.dot(x + column, y + row, ramp[1 + lit - shaded])
        return self

    def slab(self, x: int, y: int, width: int, height: int, ramp: Ramp) -> "Pen":
        self.box(x, y, width, height, ramp[0]).box(x, y, width - 1, height - 1, ramp[1])
        return self.box(x, y, width - 1, 1, ramp[2])

    def bricks(
        self, x: int, y: int, size: tuple[int, int], each: tuple[int, int], ramp: Ramp
    ) -> "Pen":
        wall = Pen(*size)
        for row, top in enumerate(range(0, size[1], each[1])):
            for left in range(-(row % 2) * each[0] // 2, size[0], each[0]):
                wall.slab(left, top, *each, ramp)
        return self.put(wall, x, y)

    def fade(self, top: int, height: int, colours: Sequence[int]) -> "Pen":
        """Bands from top to bottom, dithered where they meet."""
        for y in range(top, top + height):
            band, part = divmod((y - top) * (len(colours) - 1) / height, 1)
            for x in range(self.picture.width):
                self.dot(x, y, colours[int(band) + (3 * part - 1 > dither(x, y))])
        return self

    def scatter(
        self, seed: int, count: int, colour: int, length: int = 1, rows: range | None = None
    ) -> "Pen":
        random = Random(seed)
        for _ in range(count):
            x = random.randrange(self.picture.width - length + 1)
            self.box(x, random.choice(rows or range(self.picture.height)), length, 1, colour)
        return self

    def put(self, other: "Pen | Picture", x: int = 0, y: int = 0) -> "Pen":
        picture = other.picture if isinstance(other, Pen) else other
        self.picture.paste(picture, (x, y), picture)
        return self

    def text(self, pixels: str, x: int = 0, y: int = 0) -> "Pen":
        """Rows of `COLOURS`, with slashes between them."""
        return self.put(grid(pixels.replace("/", "\n"), COLOURS), x, y)

    def edge(self, colour: int = INK) -> "Pen":
        """Outlines what has been drawn, leaving corners open so that curves stay round."""
        inside = self.picture.copy()
        for step in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            self.picture.paste(rgba(colour), step, inside)
        return self.put(inside)

    def on(self, ground: "Pen") -> "Pen":
        """A new picture: this one, over as many copies of `ground` as it takes."""
        result = Pen(*self.picture.size)
        for y in range(0, self.picture.height, ground.picture.height):
            for x in range(0, self.picture.width, ground.picture.width):
                result.put(ground, x, y)
        return result.put(self)

    def tiles(self) -> list[Picture]:
        return [
            self.picture.crop((x, y, x + TILE, y + TILE))
            for y in range(0, self.picture.height, TILE)
            for x in range(0, self.picture.width, TILE)
        ]


def sheet(frames: Sequence[Picture], columns: int) -> Picture:
    pen = Pen(columns * TILE, -(-len(frames) // columns) * TILE)
    for index, frame in enumerate(frames):
        pen.put(frame, index % columns * TILE, index // columns * TILE)
    return pen.picture
