"""Java's floating-point numbers: rounding to 32 bits, their bit patterns, and their text."""

import math
import struct
from decimal import Decimal

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments

_FLOAT = struct.Struct(">f")
_DOUBLE = struct.Struct(">d")


def f32(value: float | Decimal) -> float:
    """Round `value` to the nearest 32-bit float, as Java's `(float)` does.

    Python's floats have 64 bits, so round after each step to get the results of Java's `float`.
    """
    try:
        near = float(value)
        if near != value and math.isfinite(near) and not double_bits(near) & 1:
            # Rounding twice can go the wrong way at a tie, unless the first rounding is to odd.
            near = math.nextafter(near, math.inf if value > near else -math.inf)
    except ARGUMENT_ERRORS:
        raise_for_arguments(f32, value)
    try:
        return float(_FLOAT.unpack(_FLOAT.pack(near))[0])
    except OverflowError:
        return math.copysign(math.inf, near)


def float_bits(value: float) -> int:
    """Java's `Float.floatToIntBits`, which gives every NaN the same bits."""
    return 0x7FC00000 if value != value else int.from_bytes(_FLOAT.pack(f32(value)), signed=True)


def double_bits(value: float) -> int:
    """Java's `Double.doubleToLongBits`, which gives every NaN the same bits."""
    return 0x7FF8 << 48 if value != value else int.from_bytes(_DOUBLE.pack(value), signed=True)


def float_of_bits(bits: int) -> float:
    return float(_FLOAT.unpack((int(bits) & 0xFFFF_FFFF).to_bytes(4))[0])


def double_of_bits(bits: int) -> float:
    return float(_DOUBLE.unpack((int(bits) & 0xFFFF_FFFF_FFFF_FFFF).to_bytes(8))[0])


def double_text(value: float) -> str:
    """Java's `Double.toString`."""
    value = float(value)
    if digits := _large_whole_number(value, 53):
        return _java_notation(value, digits)
    # Java always shows two digits, so it picks the nearest two: 4.9E-324, not 5.0E-324.
    short = f"{value:.1e}"
    return _java_notation(value, short if float(short) == value else repr(value))


def float_text(value: float) -> str:
    """Java's `Float.toString`: the fewest digits that read back as the same 32-bit float."""
    value = f32(value)
    if digits := _large_whole_number(value, 24):
        return _java_notation(value, digits)
    for places in range(1, 9):
        text = f"{value:.{places}e}"
        if f32(float(text)) == value:
            break
    return _java_notation(value, text)


def _large_whole_number(value: float, precision: int) -> str | None:
    """Java's digits for a value from `2**precision` up to `2**63`, or None for any other value.

    Java up to version 17 shows more digits of these than it needs to: 2.14748365E9, not
    2.1474836E9.
    """
    if not 2.0**precision <= abs(value) < 2.0**63:
        return None
    whole = int(abs(value))
    dropped = len(str(1 << max(whole.bit_length() - precision - 2, 0))) - 1
    return f"{(whole + 10**dropped // 2) // 10**dropped}e{dropped}"


def _java_notation(value: float, decimal: str) -> str:
    """Write `value`, whose digits are those of `decimal`, in Java's notation.

    That has an exponent unless the size is from 0.001 up to ten million, and always has a point.
    """
    if value != value:
        return "NaN"
    sign = "-" if math.copysign(1, value) < 0 else ""
    if value == 0 or math.isinf(value):
        return sign + ("Infinity" if value else "0.0")
    number = Decimal(decimal)
    digits = "".join(map(str, number.as_tuple().digits)).rstrip("0")
    power = number.adjusted()
    if not -3 <= power < 7:
        return f"{sign}{digits[0]}.{digits[1:] or 0}E{power}"
    if power < 0:
        return f"{sign}0.{'0' * (-power - 1)}{digits}"
    return f"{sign}{digits[: power + 1].ljust(power + 1, '0')}.{digits[power + 1 :] or 0}"
