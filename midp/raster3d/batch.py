"""What an API hands to the rasteriser: triangles, and how to draw them."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from midp.raster.geometry import Box
from midp.raster3d.functions import Floats, cross, dot
from midp.raster3d.textures import Mipmapping, TextureUnit


class Blend(Enum):
    """How a fragment's colour `s`, with alpha `a`, combines with the colour `d` under it."""

    REPLACE = auto()  # s
    ALPHA = auto()  # s * a + d * (1 - a)
    ADD = auto()  # d + s * a
    SUBTRACT = auto()  # d - s * a
    MULTIPLY = auto()  # d * s
    MULTIPLY_TWICE = auto()  # d * s * 2


class Haze(NamedTuple):
    """Fog of a colour: linear from `near` to `far`, or exponential if it has a `density`."""

    colour: tuple[float, ...]
    near: float = 0
    far: float = 1
    density: float | None = None


class DrawStyle(NamedTuple):
    """How the fragments of a batch are coloured, tested and blended, in that order."""

    units: tuple[TextureUnit, ...] = ()
    haze: Haze | None = None
    perspective: bool = True
    """If false, colours and textures vary evenly across the screen, and not across the surface."""
    alpha_threshold: float = 0
    """A fragment with less alpha than this is left out."""
    depth_offset: tuple[float, float] = (0, 0)
    """Added to depths: so many times the triangle's slope, and so many steps."""
    depth_test: bool = True
    depth_write: bool = True
    blend: Blend = Blend.REPLACE
    colour_write: bool = True
    alpha_write: bool = True

    @property
    def least_alpha(self) -> int:
        """The threshold in the 8 bits that alphas are compared in. If positive, it stays so."""
        return max(int(self.alpha_threshold * 255 + 0.5), 1) if self.alpha_threshold > 0 else 0

    @property
    def effort(self) -> float:
        """What a fragment costs the phone, where a solid one with a plain texture costs 1."""
        filters = sum(unit.smooth + (unit.mipmapping is not Mipmapping.NONE) for unit in self.units)
        return 1 + (filters + len(self.units[1:]) + bool(self.haze) + (not self.is_solid)) / 4

    @property
    def is_solid(self) -> bool:
        """Whether the nearest fragment alone decides a pixel."""
        return (
            self.blend is Blend.REPLACE
            and not self.alpha_threshold > 0
            and self.depth_test
            and self.depth_write
            and self.colour_write
            and self.alpha_write
        )


@dataclass
class Batch:
    """Triangles that share a style. An array's shape is (components, 3 corners, triangles)."""

    style: DrawStyle
    corners: Floats
    """x, y, z and w in clip space, where y is up. They need not be in view."""
    colours: Floats
    """Red, green, blue and alpha, from 0 to 1. One corner, or one triangle, may stand for all."""
    coordinates: tuple[Floats, ...] = ()
    """For each texture unit, s and t, which run from 0 to 1 across and down its picture. A third
    component divides them."""
    distances: Floats | None = None
    """For haze, one component: how far in front of the camera each corner is."""
    clip: Box | None = None
    """The only pixels of the frame buffer that may change."""


def is_anticlockwise(corners: Floats) -> Floats:
    """For each triangle in clip space, whether its corners go anticlockwise on the screen."""
    x, y, _, w = corners
    return dot(w, cross(x, y)) > 0
