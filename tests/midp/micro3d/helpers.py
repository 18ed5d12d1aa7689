"""Draws on a small image, and reads back its pixels."""

import pytest

from midp.lcdui import Image
from midp.micro3d import Effect3D, FigureLayout, Graphics3D, Texture, Vector3D
from tests.midp.lcdui.pixels import argb
from tests.midp.micro3d.files import bmp

G = Graphics3D
BLACK, WHITE, RED, GREEN, BLUE, YELLOW = 0, 0xFFFFFF, 0xFF0000, 0x00FF00, 0x0000FF, 0xFFFF00
QUADS = G.PRIMITVE_QUADS | G.PDATA_COLOR_PER_FACE
TEXTURED = G.PRIMITVE_QUADS | G.PDATA_TEXURE_COORD
QUARTERS = bmp([[0, 1], [2, 3]], [RED, GREEN, BLUE, YELLOW])
WHOLE = [0, 0, 2, 0, 2, 2, 0, 2]


def plain_texture(colour, for_model=True):
    return Texture(bmp([[1]], [BLACK, colour]), for_model)


def rectangle(left, top, right, bottom, z=0):
    return [left, top, z, right, top, z, right, bottom, z, left, bottom, z]


def xyz(v: Vector3D):
    return v.x, v.y, v.z


def about(*channels):
    """A colour, to within a step of the display's."""
    return pytest.approx(channels, abs=8)


class Stage:
    """A bound image, and a layout in which a unit is a pixel and the origin is the top left."""

    def __init__(self, width=20, height=20, background=BLACK):
        self.image = Image.createImage(width, height)
        self.g = self.image.getGraphics()
        self.g.setColor(background)
        self.g.fillRect(0, 0, width, height)
        self.background = background
        self.layout, self.effect = FigureLayout(None, 4096, 4096, 0, 0), Effect3D()
        self.g3d = Graphics3D()
        self.g3d.bind(self.g)

    def add(self, command, vertices, colours=(), texels=(), normals=(), texture=None, count=1):
        arrays = vertices, normals, texels, colours
        self.g3d.renderPrimitives(texture, 0, 0, self.layout, self.effect, command, count, *arrays)
        return self

    def figure(self, figure):
        self.g3d.renderFigure(figure, 0, 0, self.layout, self.effect)
        return self

    def commands(self, *commands, textures=None):
        whole = [G.COMMAND_LIST_VERSION_1_0, *commands, G.COMMAND_END]
        self.g3d.drawCommandList(textures, 0, 0, self.layout, self.effect, whole)
        return self

    def shown(self):
        """The colour of each pixel that has changed."""
        width, colours = self.image.getWidth(), [value & WHITE for value in argb(self.image)]
        return {
            (at % width, at // width): c for at, c in enumerate(colours) if c != self.background
        }

    def flushed(self):
        self.g3d.flush()
        return self.shown()

    def channels(self, x=1, y=1):
        return tuple(self.flushed().get((x, y), self.background).to_bytes(3))


def filled(left, top, right, bottom, colour=RED):
    return {(x, y): colour for x in range(left, right) for y in range(top, bottom)}


def quarters(left, top, side, colours=(RED, GREEN, BLUE, YELLOW)):
    """Four squares, in reading order."""
    corners = [(left + x, top + y) for y in (0, side) for x in (0, side)]
    squares = (
        filled(x, y, x + side, y + side, c) for (x, y), c in zip(corners, colours, strict=True)
    )
    return {point: colour for square in squares for point, colour in square.items() if colour}
