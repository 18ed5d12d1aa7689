"""Looks up colours in textures, and combines them with those of fragments."""

from enum import Enum, auto
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from midp.raster3d.functions import Floats, Ints, limited

_FURTHEST_TEXEL = 2.0**30


class Texels:
    """A picture that never changes, so that drawing with it can be put off.

    `pixels` has the shape (4, height, width): a byte each of red, green, blue and alpha.
    """

    def __init__(self, pixels: Ints, has_colour: bool = True, has_alpha: bool = False) -> None:
        self.pixels = np.ascontiguousarray(pixels, np.uint8)
        self.height, self.width = pixels.shape[1:]
        self.has_colour, self.has_alpha = has_colour, has_alpha

    @cached_property
    def mipmaps(self) -> tuple[Ints, Ints]:
        """The picture and ever smaller copies, end to end, and each one's start, width and height.

        Its sides must be powers of two.
        """
        levels = [self.pixels]
        while levels[-1].shape[1:] != (1, 1):
            _, height, width = levels[-1].shape
            blocks = levels[-1].reshape(4, -1, min(height, 2), max(width // 2, 1), min(width, 2))
            count = blocks.shape[2] * blocks.shape[4]
            levels.append(((blocks.sum((2, 4)) + count // 2) // count).astype(np.uint8))
        _, heights, widths = np.array([level.shape for level in levels]).T
        sizes = widths * heights
        joined = np.concatenate([level.reshape(4, -1) for level in levels], axis=1)
        return joined, np.array([sizes.cumsum() - sizes, widths, heights])


class Combine(Enum):
    """How a texel `t` changes a fragment's colour `c`."""

    REPLACE = auto()  # t
    MULTIPLY = auto()  # c * t
    DECAL = auto()  # From c to t, by the texel's alpha.
    BLEND = auto()  # From c to the unit's `blend_colour`, by t.
    ADD = auto()  # c + t


class Mipmapping(Enum):
    """Which of a picture's smaller copies are used where it is drawn small."""

    NONE = auto()
    NEAREST = auto()
    BETWEEN = auto()


class TextureUnit(NamedTuple):
    """A picture, and how it is laid on triangles."""

    texels: Texels
    combine: Combine = Combine.MULTIPLY
    repeat_s: bool = True
    repeat_t: bool = True
    smooth: bool = False
    """Whether to average the four nearest texels."""
    mipmapping: Mipmapping = Mipmapping.NONE
    blend_colour: tuple[float, ...] = (0, 0, 0)


def sample(unit: TextureUnit, s: Floats, t: Floats, level: Floats | None = None) -> Floats:
    """The texture's colours at some points. Each `level` of mipmap is half the size of the last."""
    texels = unit.texels
    if level is None:
        return _sample(unit, texels.pixels.reshape(4, -1), s, t, 0, texels.width, texels.height)
    joined, places = texels.mipmaps
    last = places.shape[1] - 1
    level = limited(level, 0, last)
    if unit.mipmapping is Mipmapping.NEAREST:
        return _sample(unit, joined, s, t, *places.take(np.ceil(level - 0.5).astype(int), 1))
    whole = level.astype(int)
    larger = _sample(unit, joined, s, t, *places.take(whole, 1))
    smaller = _sample(unit, joined, s, t, *places.take(np.minimum(whole + 1, last), 1))
    return _between(larger, smaller, (level - whole).astype(np.float32))


def _sample(
    unit: TextureUnit, pixels: Ints, s: Floats, t: Floats, start: Any, width: Any, height: Any
) -> Floats:
    def rows(y: Ints) -> Ints:
        return _wrapped(y, height, unit.repeat_t) * width + start  # type: ignore[no-any-return]

    def colours(index: Ints) -> Floats:
        return pixels.take(index, 1) / np.float32(255)

    x, across = _split(s * width, unit.smooth)
    y, down = _split(t * height, unit.smooth)
    left, top = _wrapped(x, width, unit.repeat_s), rows(y)
    if not unit.smooth:
        return colours(top + left)
    right, bottom = _wrapped(x + 1, width, unit.repeat_s), rows(y + 1)
    upper = _between(colours(top + left), colours(top + right), across)
    lower = _between(colours(bottom + left), colours(bottom + right), across)
    return _between(upper, lower, down)


def _split(position: Floats, from_centres: bool) -> tuple[Ints, Floats]:
    """The whole and fractional parts of positions in texels."""
    position = limited(position - 0.5 * from_centres, -_FURTHEST_TEXEL, _FURTHEST_TEXEL)
    whole = np.floor(position)
    return whole.astype(np.int64), (position - whole).astype(np.float32, copy=False)


def _wrapped(index: Ints, size: Any, repeats: bool) -> Ints:
    # With one divisor for all, numpy's `//` is several times faster than its `%`.
    result: Ints = (
        index - index // size * size if repeats else np.minimum(np.maximum(index, 0), size - 1)
    )
    return result


def _between(a: Floats, b: Floats, share: Floats) -> Floats:
    result: Floats = a + (b - a) * share
    return result


def combine(unit: TextureUnit, colours: Floats, texels: Floats) -> None:
    """Change fragments' `colours` by their `texels`. What the picture lacks is left as it is."""
    how, rgb = unit.combine, colours[:3]
    if unit.texels.has_colour:
        if how is Combine.MULTIPLY:
            rgb *= texels[:3]
        elif how is Combine.ADD:
            np.minimum(rgb + texels[:3], 1, out=rgb)
        elif how is Combine.BLEND:
            rgb[:] = _between(rgb, np.array(unit.blend_colour, np.float32)[:, None], texels[:3])
        elif how is Combine.DECAL and unit.texels.has_alpha:
            rgb[:] = _between(rgb, texels[:3], texels[3])
        else:
            rgb[:] = texels[:3]
    if unit.texels.has_alpha and how is not Combine.DECAL:
        colours[3] = texels[3] if how is Combine.REPLACE else colours[3] * texels[3]
