"""Helpers that draw on small images and read back their pixels."""

import struct

from midp.lcdui.graphics import Graphics
from midp.lcdui.image import Image

TOP_LEFT = Graphics.TOP | Graphics.LEFT


def canvas(width, height):
    image = Image.createImage(width, height)
    return image, image.getGraphics()


def pixels(image):
    """RGB565 values by (x, y)."""
    width, height = image.getWidth(), image.getHeight()
    values = struct.unpack(f"<{width * height}H", image._midp.raw())
    return {(i % width, i // width): value for i, value in enumerate(values)}


def inked(image):
    """The points that are no longer white."""
    return {point for point, value in pixels(image).items() if value != 0xFFFF}


def drawn(method, *args, size=(24, 24), clip=None, dotted=False):
    """The points that one call inks on a white image."""
    image, g = canvas(*size)
    if clip:
        g.setClip(*clip)
    g.setStrokeStyle(Graphics.DOTTED if dotted else Graphics.SOLID)
    getattr(g, method)(*args)
    return inked(image)


def box(x, y, width, height):
    return {(x + i, y + j) for i in range(width) for j in range(height)}


def bounds(points):
    """Left, top, right and bottom, inclusive."""
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def argb(image):
    """Every pixel, as unsigned 0xAARRGGBB."""
    width, height = image.getWidth(), image.getHeight()
    values = [0] * (width * height)
    image.getRGB(values, 0, width, 0, 0, width, height)
    return [value & 0xFFFFFFFF for value in values]


def shown(red, green, blue, alpha=255):
    """A colour after the round trip through RGB565."""
    red, green, blue = red & 0xF8 | red >> 5, green & 0xFC | green >> 6, blue & 0xF8 | blue >> 5
    return alpha << 24 | red << 16 | green << 8 | blue


def numbered(width, height, alpha=lambda i: 255):
    """An immutable image in which no two pixels have one colour, and none is white."""
    values = [alpha(i) << 24 | (i >> 5) << 10 | (i & 31) << 3 for i in range(width * height)]
    return Image.createRGBImage(values, width, height, True)
