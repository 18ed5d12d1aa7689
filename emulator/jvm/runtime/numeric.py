"""The arithmetic that translated code calls, where it is too long to write in line."""

import math
from array import array

from midp.base.ints import i32, i64, idiv, irem
from midp.io.floats import f32

_CELL = array("f", [0.0])


def single(value: float) -> float:
    """Round to a 32-bit float. One operation in double precision and this give Java's result."""
    _CELL[0] = value
    return _CELL[0]


def to_int(value: float) -> int:
    if -2147483648.0 < value < 2147483647.0:
        return int(value)
    return 0 if value != value else 2**31 - 1 if value > 0 else -(2**31)


def to_long(value: float) -> int:
    if -(2.0**63) < value < 2.0**63:
        return int(value)
    return 0 if value != value else 2**63 - 1 if value > 0 else -(2**63)


def over_zero(a: float, zero: float) -> float:
    return a * math.copysign(math.inf, zero)


def float_remainder(a: float, b: float) -> float:
    return math.fmod(a, b) if b and not math.isinf(a) else math.nan


def compare(a: float, b: float, unordered: int) -> int:
    return 1 if a > b else -1 if a < b else 0 if a == b else unordered


HELPERS = {
    **{
        each.__name__: each
        for each in (single, to_int, to_long, over_zero, float_remainder, compare)
    },
    "float": float,
    "long_to_single": f32,
    "wrap_I": lambda value: (value + 0x8000_0000 & 0xFFFF_FFFF) - 0x8000_0000,
    "wrap_J": i64,
    "quotient_I": lambda a, b: i32(idiv(a, b)),
    "quotient_J": lambda a, b: i64(idiv(a, b)),
    "remainder": irem,
}
