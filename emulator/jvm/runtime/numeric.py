"""The arithmetic that is too long for translated code to do inline."""

import math
from array import array
from collections.abc import Callable

from midp.base.errors import ArithmeticException
from midp.io.floats import f32
from midp.lang.arithmetic import frem, to_int, to_long

_CELL = array("f", [0.0])


def single(value: float) -> float:
    """Round to a 32-bit float. Done after each operation on doubles, this gives Java's result."""
    _CELL[0] = value
    return _CELL[0]


def _quotient(highest: int) -> Callable[[int, int], int]:
    """Java's `/` for the integer type whose greatest value is `highest`."""

    def quotient(a: int, b: int) -> int:
        if not b:
            raise ArithmeticException("/ by zero")
        exact = a // b if (a < 0) == (b < 0) else -(-a // b)
        return exact if exact <= highest else -exact  # Only the least value over -1 overflows.

    return quotient


def remainder(a: int, b: int) -> int:
    """Java's `%` for integers, whose result has the sign of `a`."""
    if not b:
        raise ArithmeticException("/ by zero")
    return a % abs(b) if a >= 0 else -(-a % abs(b))


def over_zero(a: float, zero: float) -> float:
    """Divide by 0.0 or -0.0, which gives an infinity or NaN where Python would raise."""
    return a * math.copysign(math.inf, zero)


def compare(a: float, b: float, unordered: int) -> int:
    """Return -1, 0 or 1 as `a` is below, equal to or above `b`, and `unordered` for NaN."""
    return 1 if a > b else -1 if a < b else 0 if a == b else unordered


HELPERS = {
    **{each.__name__: each for each in (single, to_int, to_long, remainder, over_zero, compare)},
    "float": float,
    "float_remainder": frem,
    "long_to_single": f32,
    "wrap_I": lambda value: (value + 0x8000_0000 & 0xFFFF_FFFF) - 0x8000_0000,
    "wrap_J": lambda value: (value + 2**63 & 2**64 - 1) - 2**63,
    "quotient_I": _quotient(2**31 - 1),
    "quotient_J": _quotient(2**63 - 1),
    "truncate": math.trunc,  # Three times as fast as `int`.
}
"""By their names in translated code. `wrap_I` and `wrap_J` cut a number down to 32 or 64 bits."""
