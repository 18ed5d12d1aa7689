"""Decodes a primitive's command, and copies as much of each array as it calls for."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from midp.base.errors import IllegalArgumentException
from midp.base.ints import i32

ARRAY_NAMES = ("vertexCoords", "normals", "textureCoords", "colors")
SPRITE_NUMBERS = 8

_NORMAL_BITS, _NORMAL_PER_FACE, _NORMAL_PER_VERTEX = 0x300, 0x200, 0x300
_COLOUR_BITS, _COLOUR_PER_COMMAND, _COLOUR_PER_FACE = 0xC00, 0x400, 0x800
_TEXTURE_BITS, _SPRITE_PER_COMMAND = 0x3000, 0x1000


class PrimitiveKind(IntEnum):
    """The top byte of a primitive's command."""

    POINTS = 1
    LINES = 2
    TRIANGLES = 3
    QUADS = 4
    SPRITES = 5

    @property
    def is_polygon(self) -> bool:
        return self in (PrimitiveKind.TRIANGLES, PrimitiveKind.QUADS)


class PrimitiveFormat(NamedTuple):
    """How many ints one primitive has in each array."""

    kind: PrimitiveKind
    vertices: int
    normals: int
    texels: int
    colours: int
    shares_texels: bool = False
    shares_colour: bool = False
    """Whether all the primitives of a call go by the first one's."""

    def lengths(self, count: int) -> tuple[int, int, int, int]:
        """The ints that `count` primitives have in each array."""
        return (
            self.vertices * count,
            self.normals * count,
            self.texels * (1 if self.shares_texels else count),
            self.colours * (1 if self.shares_colour else count),
        )


class PrimitiveData(NamedTuple):
    """Primitives of one format. `paint` has each one's texel places, or else its colour."""

    format: PrimitiveFormat
    attributes: int
    length: int
    vertices: array[int]
    normals: array[int]
    paint: array[int]


@lru_cache(maxsize=256)
def format_of(command: int) -> PrimitiveFormat:
    def refuse(reason: str) -> IllegalArgumentException:
        return IllegalArgumentException(f"the command 0x{command & 0xFFFF_FFFF:08X} {reason}")

    if not PrimitiveKind.POINTS <= command >> 24 <= PrimitiveKind.SPRITES:
        raise refuse("is not one that Graphics3D knows here")
    kind = PrimitiveKind(command >> 24)
    normal, colour, texture = (command & b for b in (_NORMAL_BITS, _COLOUR_BITS, _TEXTURE_BITS))
    if kind is PrimitiveKind.SPRITES:
        return PrimitiveFormat(kind, 3, 0, SPRITE_NUMBERS, 0, texture == _SPRITE_PER_COMMAND)
    if colour == _COLOUR_BITS:
        raise refuse("has colours both for the command and for each face")
    corners, shares_colour = kind.value, colour == _COLOUR_PER_COMMAND
    if not kind.is_polygon:
        return PrimitiveFormat(kind, corners * 3, 0, 0, 1, shares_colour=shares_colour)
    normals = {0: 0, _NORMAL_PER_FACE: 3, _NORMAL_PER_VERTEX: corners * 3}.get(normal)
    if normals is None or texture not in (0, _TEXTURE_BITS):
        raise refuse("has an unknown kind of normals or texture coordinates")
    if not (colour or texture):
        raise refuse("gives its polygons neither colours nor texture coordinates")
    texels, colours = corners * 2 if texture else 0, 1 if colour else 0
    return PrimitiveFormat(kind, corners * 3, normals, texels, colours, False, shares_colour)


def read_primitives(command: int, count: int, arrays: Sequence[Sequence[int]]) -> PrimitiveData:
    """Copy `count` primitives from the four arrays of `renderPrimitives`."""
    form = format_of(command)
    lengths = form.lengths(count)

    def copy(which: int) -> array[int]:
        if len(arrays[which]) < lengths[which]:
            raise IllegalArgumentException(
                f"{ARRAY_NAMES[which]} has {len(arrays[which])} elements, but the command needs "
                f"{lengths[which]} for {count} primitives"
            )
        return int_array(arrays[which][: lengths[which]])

    vertices, normals, paint = copy(0), copy(1), copy(2 if form.texels else 3)
    if form.shares_texels if form.texels else form.shares_colour:
        paint *= count
    return PrimitiveData(form, command & 0xFF, count, vertices, normals, paint)


def int_array(values: Sequence[int]) -> array[int]:
    """A copy as Java's ints. A Python program may pass floats, or 0xFF000000."""
    try:
        return array("i", list(values))
    except (TypeError, OverflowError):
        return array("i", [i32(int(value)) for value in values])
