"""Java's fixed-width integer arithmetic, for ports that depend on overflow or on its division."""

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments
from midp.base.errors import ArithmeticException


def i8(value: float) -> int:
    """Wrap `value` to 8 signed bits, as Java's `(byte)` does. A float is first cut to an int."""
    try:
        return (int(value) + 0x80 & 0xFF) - 0x80
    except ARGUMENT_ERRORS:
        raise_for_arguments(i8, value)


def i16(value: float) -> int:
    """Wrap `value` to 16 signed bits, as Java's `(short)` does. A float is first cut to an int."""
    try:
        return (int(value) + 0x8000 & 0xFFFF) - 0x8000
    except ARGUMENT_ERRORS:
        raise_for_arguments(i16, value)


def i32(value: float) -> int:
    """Wrap `value` to a signed 32-bit `int`, as overflow does in Java.

    A float is cut towards zero first, and then wraps too, where Java's cast would clamp it.
    """
    try:
        return (int(value) + 0x8000_0000 & 0xFFFF_FFFF) - 0x8000_0000
    except ARGUMENT_ERRORS:
        raise_for_arguments(i32, value)


def i64(value: float) -> int:
    """Wrap `value` to a signed 64-bit `long`. A float is first cut to an int."""
    try:
        return (int(value) + 0x8000_0000_0000_0000 & 0xFFFF_FFFF_FFFF_FFFF) - 0x8000_0000_0000_0000
    except ARGUMENT_ERRORS:
        raise_for_arguments(i64, value)


def idiv(a: float, b: float) -> int:
    """Divide the integer `a` by `b` as Java does, rounding towards zero. Python's `//` rounds down.

    Raises:
        ArithmeticException: If `b` is 0.
    """
    try:
        a, b = int(a), int(b)
    except ARGUMENT_ERRORS:
        raise_for_arguments(idiv, a, b)
    if b == 0:
        raise ArithmeticException("/ by zero")
    return a // b if (a < 0) == (b < 0) else -(-a // b)


def irem(a: float, b: float) -> int:
    """The remainder of `a` divided by `b`, which as in Java has the sign of `a`.

    Python's `%` gives it the sign of `b`.

    Raises:
        ArithmeticException: If `b` is 0.
    """
    try:
        return int(a) - idiv(a, b) * int(b)
    except ARGUMENT_ERRORS:
        raise_for_arguments(irem, a, b)


def ushr(value: float, bits: int) -> int:
    """Shift the 32-bit `value` right and fill with zeros, as Java's `>>>` does.

    Only the low five bits of the distance `bits` count, so a shift by 32 changes nothing.
    """
    try:
        return i32((int(value) & 0xFFFF_FFFF) >> (int(bits) & 31))
    except ARGUMENT_ERRORS:
        raise_for_arguments(ushr, value, bits)
