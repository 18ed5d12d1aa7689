"""Colour from sunlight and haze, worked out once so that drawing only looks it up."""

from functools import lru_cache
from typing import NamedTuple

from .vectors import Vector, dot

STEPS_PER_CELL = 6
FAR = 28
"""In cells: more than the diagonal of any maze."""


def mix(a: int, b: int, part: float) -> int:
    """The colour that is `part` of the way from `a` to `b`."""
    weight = int(part * 256)
    red_blue = (a & 0xFF00FF) * (256 - weight) + (b & 0xFF00FF) * weight
    green = (a & 0x00FF00) * (256 - weight) + (b & 0x00FF00) * weight
    return (red_blue & 0xFF00FF00 | green & 0x00FF0000) >> 8


class Light(NamedTuple):
    sun: Vector
    """A unit vector towards it."""
    shadow: int
    """What white looks like with its back to the sun."""
    haze: int
    clarity: float
    """The distance at which a colour is half haze."""

    def lit(self, colour: int, normal: Vector) -> int:
        return mix(colour, self.shaded(colour), min(max(0.45 - 0.7 * dot(normal, self.sun), 0), 1))

    def shaded(self, colour: int) -> int:
        return sum(
            (colour >> bits & 255) * (self.shadow >> bits & 255) // 255 << bits
            for bits in (16, 8, 0)
        )


@lru_cache(512)
def shades(light: Light, colour: int, reach: int = FAR, ground: int | None = None) -> list[int]:
    """A colour at each step of distance up to `reach`.

    A detail melts into the `ground` that it lies on, so that it never appears from nowhere.
    """
    steps = reach * STEPS_PER_CELL
    half = light.clarity * STEPS_PER_CELL
    return [
        mix(
            colour if ground is None else mix(colour, ground, max(3 * step / steps - 2, 0)),
            light.haze,
            step * step / (step * step + half * half) * 0.8,
        )
        for step in range(steps)
    ]


def glow(colour: int) -> list[int]:
    """The shades of something that shines by itself, through any haze."""
    return [colour] * (FAR * STEPS_PER_CELL)
