from midp.lcdui import Image
from midp.nokia.ui import DirectUtils
from tests.midp.lcdui.pixels import argb

WHITE, BLACK, RED, GREEN, BLUE = 0xFFFFFFFF, 0xFF000000, 0xFFFF0000, 0xFF00FF00, 0xFF0000FF


def context(width, height, colour=WHITE):
    image = DirectUtils.createImage(width, height, colour)
    g = image.getGraphics()
    return image, g, DirectUtils.getDirectGraphics(g)


def grid(image):
    values, width = argb(image), image.getWidth()
    return [values[at : at + width] for at in range(0, len(values), width)]


def picture(rows):
    values = [value for row in rows for value in row]
    return Image.createRGBImage(values, len(rows[0]), len(rows), True)


def near(one, other, by=8):
    """Whether two ARGB values differ by no more than a step of RGB565."""
    return all(abs(a - b) <= by for a, b in zip(one.to_bytes(4), other.to_bytes(4), strict=True))
