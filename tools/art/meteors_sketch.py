"""Shaded shapes for `meteors`, drawn large so that each size of the atlas has smooth edges."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from tools.art.pixels import Picture, blank, rgba

FINE = 4
"""Pixels of a sketch for each unit of the game's world."""
INK = 0x0A0C1E

Field = NDArray[np.float64]
Colours = Sequence[int]


def ramp(values: Field, colours: Colours, alpha: Field | float = 1.0) -> Picture:
    """Values from 0 to 1 as a run of colours."""
    stops = np.linspace(0, 1, len(colours))
    channels = [np.interp(values, stops, [rgba(each)[i] for each in colours]) for i in range(3)]
    channels.append(np.broadcast_to(np.clip(alpha, 0, 1) * 255, values.shape))
    return Image.fromarray(np.dstack(channels).round().astype(np.uint8))


def plane(width: int, height: int) -> tuple[Field, Field]:
    """x and y of each pixel, in units from the centre. y grows downwards."""
    y, x = (np.mgrid[: height * FINE, : width * FINE] + 0.5) / FINE
    return x - width / 2, y - height / 2


def noise(x: Field, y: Field, seed: int, octaves: int = 4) -> Field:
    """Clouds from about -1 to 1, with features about 1 across."""
    lattice = np.random.RandomState(seed).uniform(-1, 1, (32, 32))
    total = np.zeros_like(x)
    for octave in range(octaves):
        u, v = x * 2**octave + 7.3 * octave, y * 2**octave + 3.1 * octave
        i, j = np.floor(u).astype(int), np.floor(v).astype(int)
        s, t = ((f * f * (3 - 2 * f)) for f in (u - i, v - j))
        for di, across in enumerate((1 - s, s)):
            for dj, down in enumerate((1 - t, t)):
                total += lattice[(i + di) % 32, (j + dj) % 32] * across * down / 2**octave
    return total


class Sketch:
    """A picture with (0, 0) at its centre. Points are a flat run of x, y, x, y."""

    def __init__(self, width: int, height: int) -> None:
        self.picture = blank(width * FINE, height * FINE)
        self.x, self.y = plane(width, height)

    def add(self, layer: Picture) -> None:
        self.picture.alpha_composite(layer)

    def shape(self, points: Sequence[float], *colours: int, edge: bool = True) -> None:
        mask = Image.new("L", self.picture.size)
        ImageDraw.Draw(mask).polygon(self.pixels(points), 255)
        self.paint(mask, colours, edge)

    def pair(self, points: Sequence[float], *colours: int, edge: bool = True) -> None:
        """A shape on the right, in shade, and its mirror image in the light."""
        shaded = [each - (each >> 2 & 0x3F3F3F) for each in colours]
        self.shape(points, *shaded, edge=edge)
        self.shape([p if i % 2 else -p for i, p in enumerate(points)], *colours, edge=edge)

    def hull(self, points: Sequence[float], *colours: int) -> None:
        """A pair that meets in the middle, with one edge round both halves."""
        self.pair(points, INK)
        self.pair(points, *colours, edge=False)

    def oval(self, x: float, y: float, rx: float, ry: float, *colours: int) -> None:
        inside = np.hypot((self.x - x) / rx, (self.y - y) / ry) < 1
        self.paint(Image.fromarray(inside.astype(np.uint8) * 255), colours, True)

    def glow(self, x: float, y: float, rx: float, ry: float, *colours: int) -> None:
        """Light that runs through `colours` from its middle, and fades away."""
        distance = np.hypot((self.x - x) / rx, (self.y - y) / ry)
        self.add(ramp(distance, colours, np.clip((1 - distance) * 1.7, 0, 1) ** 1.5))

    def strokes(self, lines: Sequence[Sequence[float]], width: float) -> Picture:
        """A mask of lines with round ends."""
        mask = Image.new("L", self.picture.size)
        pen, r = ImageDraw.Draw(mask), width * FINE / 2
        for line in lines:
            pen.line(self.pixels(line), 255, round(2 * r))
            for x, y in self.pixels(line):
                pen.ellipse((x - r + 0.5, y - r + 0.5, x + r - 0.5, y + r - 0.5), 255)
        return mask

    def paint(self, mask: Picture, colours: Colours, edge: bool = False) -> None:
        """Fill a mask with colours from its top to its bottom."""
        _, top, _, bottom = mask.getbbox() or (0, 0, 0, 1)
        if edge:
            self.paint(mask.filter(ImageFilter.MaxFilter(7)), [INK])
        layer = ramp(((self.y - self.y[0, 0]) * FINE - top) / (bottom - top), colours)
        layer.putalpha(mask)
        self.add(layer)

    def halo(self, colour: int, radius: float) -> None:
        """Put a soft light behind all that is drawn so far."""
        alpha = self.picture.getchannel("A").filter(ImageFilter.GaussianBlur(radius * FINE))
        light = blank(*self.picture.size, colour)
        light.putalpha(ImageChops.add(alpha, alpha, 1.3))
        self.picture = Image.alpha_composite(light, self.picture)

    def pixels(self, points: Sequence[float]) -> list[tuple[float, float]]:
        width, height = self.picture.size
        pairs = zip(points[::2], points[1::2], strict=True)
        return [(x * FINE + (width - 1) / 2, y * FINE + (height - 1) / 2) for x, y in pairs]
