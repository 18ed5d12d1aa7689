"""Turns sprites into pairs of textured triangles."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from midp.m3g.sprite3d import Placement, Sprite3D
from midp.raster3d.batch import Batch, DrawStyle
from midp.raster3d.frame_buffer import Viewport

_INSET = 1 / 1024
"""How far inside its crop a sprite's edge is, in texels, lest rounding fetch one from outside."""

_ACROSS = np.array([[0, 1], [0, 0], [1, 1]])
_DOWN = np.array([[0, 0], [1, 1], [0, 1]])
"""For each corner of each of a rectangle's two triangles, which side it is on."""


class Rectangle(NamedTuple):
    """A sprite, as it was when it was to be drawn. Each pair is for its two opposite sides."""

    style: DrawStyle
    x: tuple[float, float]
    y: tuple[float, float]
    s: tuple[float, float]
    t: tuple[float, float]
    z: float
    distance: float
    alpha: float

    @property
    def setup(self) -> DrawStyle:
        """What sprites must have in common to be worked on together."""
        return self.style


def rectangle_of(
    sprite: Sprite3D, style: DrawStyle, place: Placement, viewport: Viewport, alpha: float
) -> Rectangle | None:
    """The part of a sprite that its image covers, if there is any."""
    left, top, crop_width, crop_height = sprite._midp_crop
    x, y, _, width, height, _ = place
    if not sprite._midp_scaled:
        x, width = _on_whole_pixels(x, abs(crop_width), viewport.width)
        y, height = _on_whole_pixels(-y, abs(crop_height), viewport.height)
        y = -y
    texels = style.units[0].texels
    across = _sides(x, width, left, crop_width, texels.width)
    down = _sides(y, -height, top, crop_height, texels.height)
    if across is None or down is None:
        return None
    return Rectangle(style, across[0], down[0], across[1], down[1], place.z, place.distance, alpha)


def _on_whole_pixels(centre: float, pixels: int, in_view: int) -> tuple[float, float]:
    """The centre and size of an unscaled sprite, moved so that each texel is exactly one pixel."""
    start = (max(-1e9, min(centre, 1e9)) + 1) * in_view / 2 - pixels / 2
    return (2 * math.ceil(start - 0.5) + pixels) / in_view - 1, 2 * pixels / in_view


def _sides(
    centre: float, size: float, start: int, length: int, image_length: int
) -> tuple[tuple[float, float], tuple[float, float]] | None:
    """Along one axis, where the image starts and ends: in the view, and in the texture."""
    first, end = max(start, 0), min(start + abs(length), image_length)
    if first >= end:
        return None
    middle, step = start + abs(length) / 2, size / length
    in_view = centre + (first - middle) * step, centre + (end - middle) * step
    return in_view, ((first + _INSET) / image_length, (end - _INSET) / image_length)


def batch_of_sprites(rectangles: Sequence[Rectangle]) -> Batch:
    """The triangles of sprites that have one style."""
    # The shape is (x, y, s and t; two sides; sprites).
    x, y, s, t = np.array([each[1:5] for each in rectangles]).transpose(1, 2, 0)
    x, s, y, t = (
        sides[which].transpose(0, 2, 1).reshape(3, -1)
        for sides, which in ((x, _ACROSS), (s, _ACROSS), (y, _DOWN), (t, _DOWN))
    )
    ones = np.ones_like(x)
    z, distances, alphas = (
        np.array([each[5:] for each in rectangles]).T.repeat(2, 1)[:, None] * ones
    )
    corners, colours = np.array([x, y, z, ones]), np.array([ones, ones, ones, alphas])
    return Batch(rectangles[0].style, corners, colours, (np.array([s, t]),), distances[None])
