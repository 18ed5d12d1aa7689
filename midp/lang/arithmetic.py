"""The floating-point and 64-bit operations that Python does differently from Java."""

import math

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments
from midp.base.ints import i64


def ushr64(value: float, bits: int) -> int:
    """Shift the 64-bit `value` right and fill with zeros, as Java's `>>>` does to a `long`.

    Only the low six bits of the distance `bits` count.
    """
    try:
        return i64((int(value) & 0xFFFF_FFFF_FFFF_FFFF) >> (int(bits) & 63))
    except ARGUMENT_ERRORS:
        raise_for_arguments(ushr64, value, bits)


def fdiv(a: float, b: float) -> float:
    """Divide `a` by `b` as Java divides floats, so that a zero `b` gives an infinity or NaN."""
    try:
        return a / b if b else a * math.copysign(math.inf, b)
    except ARGUMENT_ERRORS:
        raise_for_arguments(fdiv, a, b)


def frem(a: float, b: float) -> float:
    """Java's `%` for floats. It has the sign of `a`, and is NaN if `b` is zero."""
    try:
        return math.nan if math.isinf(a) or b == 0 else math.fmod(a, b)
    except ARGUMENT_ERRORS:
        raise_for_arguments(frem, a, b)


def to_int(value: float) -> int:
    """Java's `(int)` for a float. A `value` out of range gives the nearest limit, and NaN 0."""
    try:
        if -2147483648.0 < value < 2147483647.0:
            return int(value)
    except ARGUMENT_ERRORS:
        raise_for_arguments(to_int, value)
    return 0 if value != value else 2**31 - 1 if value > 0 else -(2**31)


def to_long(value: float) -> int:
    """Java's `(long)` for a float. A `value` out of range gives the nearest limit, and NaN 0."""
    try:
        if -(2.0**63) < value < 2.0**63:
            return int(value)
    except ARGUMENT_ERRORS:
        raise_for_arguments(to_long, value)
    return 0 if value != value else 2**63 - 1 if value > 0 else -(2**63)
