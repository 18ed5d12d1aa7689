"""Gives triangles their colours, textures, lighting and blending."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from midp.micro3d._checks import in_range
from midp.raster.geometry import Box
from midp.raster3d.batch import Batch, Blend, DrawStyle
from midp.raster3d.functions import Floats
from midp.raster3d.textures import Combine, Texels, TextureUnit


class Attribute:
    """The bits by which a polygon asks for effects. They are those of `Graphics3D.PATTR_`."""

    LIGHTING = 0x01
    SPHERE_MAP = 0x02
    COLOUR_KEY = 0x10
    BLEND_HALF = 0x20
    BLEND_ADD = 0x40
    BLEND_BITS = 0x60


BLENDS = {0: Blend.REPLACE, 0x20: Blend.ALPHA, 0x40: Blend.ADD, 0x60: Blend.SUBTRACT}

_KEY_THRESHOLD = 0.25
"""An alpha between that of a keyed texel, which is 0, and that of a half-blended one."""


class ToonLevels(NamedTuple):
    threshold: int
    high: int
    low: int


def toon_levels(threshold: int, high: int, low: int) -> ToonLevels:
    values = zip((threshold, high, low), ToonLevels._fields, strict=True)
    return ToonLevels(*(in_range(value, 0, 255, name) for value, name in values))


class PolygonLook(NamedTuple):
    """The effects that some polygons really get. Those with equal looks are drawn as one batch."""

    texels: Texels | None
    blend: Blend
    is_lit: bool
    toon: ToonLevels | None
    sphere: Texels | None
    clip: Box | None

    @property
    def needs_normals(self) -> bool:
        return self.is_lit or self.sphere is not None


class Surfaces(NamedTuple):
    """Triangles, or quads, that have been placed. The last two are None if no look needs them."""

    corners: Floats
    """In clip space."""
    paint: Floats
    """Two components for a place in the texture, in texels, or three for a colour, from 0 to 1."""
    normals: Floats | None = None
    """In the view."""
    brightness: Floats | None = None
    """One component."""


def batch_of(look: PolygonLook, surfaces: Surfaces) -> Batch:
    corners, paint, normals, brightness = surfaces
    colours = np.ones(corners.shape)
    layers: list[tuple[Texels, Combine, Floats]] = []
    if look.texels:
        size = np.array([look.texels.width, look.texels.height])[:, None, None]
        layers.append((look.texels, Combine.MULTIPLY, paint / size))
    else:
        colours[:3] = paint
    if look.is_lit and brightness is not None:
        if look.toon:
            # Looking the level up in a texture gives a sharp edge within a triangle.
            places = np.concatenate([(brightness * 255 + 0.5) / 256] * 2)
            layers.append((_toon_ramp(look.toon), Combine.MULTIPLY, places))
        else:
            colours[:3] *= brightness
    if look.sphere and normals is not None:
        layers.append((look.sphere, Combine.ADD, (normals[:2] + 1) / 2))
    if look.blend is Blend.ALPHA:
        colours[3] = 0.5
    style = DrawStyle(
        units=tuple(TextureUnit(texels, how, False, False) for texels, how, _ in layers),
        perspective=False,
        alpha_threshold=_KEY_THRESHOLD if look.texels and look.texels.has_alpha else 0,
        blend=look.blend,
    )
    return Batch(style, corners, colours, tuple(places for *_, places in layers), clip=look.clip)


@lru_cache(maxsize=16)
def _toon_ramp(levels: ToonLevels) -> Texels:
    """A row of greys, which has the toon level of each brightness."""
    greys = np.where(np.arange(256) < levels.threshold, levels.low, levels.high)
    return Texels(np.broadcast_to(greys, (4, 1, 256)))
