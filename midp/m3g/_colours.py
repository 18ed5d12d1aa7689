"""Converts between 0xAARRGGBB and channels from 0 to 1."""

from collections.abc import Sequence

from midp.base.ints import i32
from midp.m3g._checks import clamped

RGB = 0xFFFFFF


def channels(colour: int) -> tuple[float, ...]:
    """Red, green, blue and alpha."""
    return tuple([(colour >> shift & 255) / 255 for shift in (16, 8, 0, 24)])


def with_channels(colour: int, values: Sequence[float]) -> int:
    """A colour with its alpha replaced by one value, or its red, green and blue by three."""
    for shift, value in zip((24,) if len(values) == 1 else (16, 8, 0), values, strict=True):
        colour = colour & ~(255 << shift) | int(clamped(value, 0, 1) * 255 + 0.5) << shift
    return i32(colour)
