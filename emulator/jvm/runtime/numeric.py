"""The arithmetic that is too long for translated code to do inline."""

import math
from array import array

from midp.base.ints import i32, i64, idiv, irem
from midp.io.floats import f32

_CELL = array("f", [0.0])


def single(value: float) -> float:
    """Round to a 32-bit float. Done after each operation on doubles, this gives Java's result."""
    _CELL[0] = value
    return _CELL[0]


def to_int(value: float) -> int:
    """Java's cast to `int`: NaN gives 0, and a value out of range gives the nearest limit."""
    if -2147483648.0 < value < 2147483647.0:
        return int(value)
    return 0 if value != value else 2**31 - 1 if value > 0 else -(2**31)


def to_long(value: float) -> int:
    if -(2.0**63) < value < 2.0**63:
        return int(value)
    return 0 if value != value else 2**63 - 1 if value > 0 else -(2**63)


def over_zero(a: float, zero: float) -> float:
    """Divide by 0.0 or -0.0, which gives an infinity or NaN where Python would raise."""
    return a * math.copysign(math.inf, zero)


def float_remainder(a: float, b: float) -> float:
    return math.fmod(a, b) if b and not math.isinf(a) else math.nan


def compare(a: float, b: float, unordered: int) -> int:
    """Return -1, 0 or 1 as `a` is below, equal to or above `b`, and `unordered` for NaN."""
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
"""By their names in translated code. `wrap_I` and `wrap_J` cut a number down to 32 or 64 bits."""
