"""Arithmetic on ints in which 4096 stands for 1, and for a whole turn."""

import math
from collections.abc import Sequence
from typing import TypeAlias

from midp.base.ints import i32

ONE = 4096
RADIANS_PER_UNIT = math.tau / ONE

_SHORT_BITS = 15

Triple: TypeAlias = tuple[int, int, int]


def rescaled(product: int) -> int:
    """A sum of products of two such numbers, wrapped to 32 bits and rounded to that scale again."""
    return ((product + ONE // 2 + 0x8000_0000 & 0xFFFF_FFFF) - 0x8000_0000) >> 12


def square_root(value: int) -> int:
    """The whole number nearest to the root."""
    return (math.isqrt(4 * value) + 1) // 2


def sine(angle: float) -> int:
    return round(math.sin(int(angle) % ONE * RADIANS_PER_UNIT) * ONE)


def cosine(angle: float) -> int:
    return sine(int(angle) + ONE // 4)


def inner_product(a: Sequence[int], b: Sequence[int]) -> int:
    """The dot product of the first three items of each, neither wrapped nor rescaled."""
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def outer_product(a: Triple, b: Triple) -> Triple:
    """The cross product, neither wrapped nor rescaled."""
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def unit(vector: Triple) -> Triple:
    """The vector at a length of 4096, rounded towards zero. A zero vector stays as it is."""
    # The engine's results fit a length that is rounded after the vector is shifted to fill a short.
    scale = 2.0 ** (_SHORT_BITS - max(map(abs, vector)).bit_length())
    x, y, z = (int(each * scale) for each in vector)
    length = square_root(x * x + y * y + z * z) or 1
    return int(x * ONE / length), int(y * ONE / length), int(z * ONE / length)


def wrapped(x: float, y: float, z: float) -> Triple:
    return i32(int(x)), i32(int(y)), i32(int(z))
