"""Draws check boxes, radio buttons and alert symbols, with smooth edges, at any size.

Each shape is a signed distance function over a square of side 1. A pixel's distance from the edge
gives how much of it is covered, so no artwork is needed for each size of font.
"""

from collections.abc import Callable
from functools import lru_cache
from math import hypot

from midp.lcdui._system.drawing import mix
from midp.lcdui._system.own_images import argb_image
from midp.lcdui._widgets.style import WHITE
from midp.lcdui.image import Image

Shape = Callable[[float, float], float]
"""The distance from a point to the shape's edge: negative inside."""
Layer = tuple[Shape, int, int]
"""A shape, and its colours at the top and the bottom of the icon."""

SHADE_ROWS = 16
"""The height of the strip that `shade` makes."""

_INK = 0x402800


def _disc(radius: float, cx: float = 0.5, cy: float = 0.5) -> Shape:
    return lambda x, y: hypot(x - cx, y - cy) - radius


def _square(half: float, corner: float) -> Shape:
    def distance(x: float, y: float) -> float:
        dx, dy = abs(x - 0.5) - half + corner, abs(y - 0.5) - half + corner
        return hypot(max(dx, 0), max(dy, 0)) + min(max(dx, dy), 0) - corner

    return distance


def _stroke(radius: float, *path: float) -> Shape:
    """A line with round ends through the points of `path`, given as x, y, x, y and so on."""

    def to_segment(x: float, y: float, at: int) -> float:
        x1, y1, x2, y2 = path[at : at + 4]
        dx, dy = x2 - x1, y2 - y1
        along = max(0, min(1, ((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy)))
        return hypot(x - x1 - along * dx, y - y1 - along * dy)

    return lambda x, y: min(to_segment(x, y, at) for at in range(0, len(path) - 2, 2)) - radius


def _triangle(grow: float) -> Shape:
    """The warning sign's triangle, widened by `grow` on every side to round its corners."""
    edge = _stroke(grow, 0.5, 0.14, 0.9, 0.85, 0.1, 0.85, 0.5, 0.14)
    return lambda x, y: -1 if y < 0.85 and abs(x - 0.5) * 0.71 < (y - 0.14) * 0.4 else edge(x, y)


_TICK = _stroke(0.075, 0.27, 0.52, 0.44, 0.69, 0.74, 0.32)
_SYMBOLS: dict[str, tuple[int, int, list[Shape]]] = {
    "info": (0x68B0F8, 0x1858B8, [_disc(0.075, cy=0.27), _stroke(0.06, 0.5, 0.46, 0.5, 0.74)]),
    "confirmation": (0x88D858, 0x288820, [_TICK]),
    "error": (
        0xF87060,
        0xB01810,
        [_stroke(0.065, 0.33, 0.33, 0.67, 0.67), _stroke(0.065, 0.67, 0.33, 0.33, 0.67)],
    ),
    "warning": (0xFFE860, 0xF0A010, [_stroke(0.052, 0.5, 0.35, 0.5, 0.6), _disc(0.06, cy=0.77)]),
    "alarm": (0xFFB050, 0xD85810, [_stroke(0.05, 0.5, 0.24, 0.5, 0.52, 0.68, 0.63)]),
}
"""For each type of alert: the top and bottom colours, and the shapes of the sign on them."""


def _render(size: int, layers: list[Layer]) -> Image:
    """Paint the layers in order, in a square image. The first one gives the image its outline."""
    pixels = []
    for row in range(size):
        y = (row + 0.5) / size
        colours = [mix(top, bottom, y) for _, top, bottom in layers]
        for column in range(size):
            x = (column + 0.5) / size
            covers = [max(0, min(1, 0.5 - shape(x, y) * size)) for shape, _, _ in layers]
            colour = colours[0]
            for over, cover in zip(colours[1:], covers[1:], strict=True):
                colour = mix(colour, over, cover) if cover else colour
            pixels.append(round(covers[0] * 255) << 24 | colour)
    return argb_image(pixels, size, size)


@lru_cache(maxsize=8)
def shade(width: int) -> Image:
    """A translucent strip, to dim what lies behind a pop-up."""
    return argb_image([0x48101820] * (width * SHADE_ROWS), width, SHADE_ROWS)


@lru_cache(maxsize=64)
def mark(size: int, square: bool, on: bool, border: int, accent: int) -> Image:
    """A check box if `square`, or else a radio button. `on` says that it is selected."""
    pixel = 1 / size
    outer = _square(0.5, 2 * pixel) if square else _disc(0.5)
    inner = _square(0.5 - pixel, pixel) if square else _disc(0.5 - 1.1 * pixel)
    layers = [(outer, border, border), (inner, mix(WHITE, border, 0.25), WHITE)]
    if on:
        layers.append((_TICK if square else _disc(0.26), mix(accent, WHITE, 0.15), accent))
    return _render(size, layers)


@lru_cache(maxsize=32)
def symbol(name: str, size: int) -> Image:
    """The picture of a type of alert."""
    top, bottom, glyph = _SYMBOLS[name]
    edge, pixel = mix(bottom, 0, 0.25), 1 / size
    if name == "warning":
        outer, inner, ink = _triangle(0.09), _triangle(0.09 - pixel), _INK
    else:
        outer, inner, ink = _disc(0.5), _disc(0.5 - pixel), WHITE
    return _render(
        size, [(outer, edge, edge), (inner, top, bottom), *((each, ink, ink) for each in glyph)]
    )
