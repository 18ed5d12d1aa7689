"""`Float` and `Double`, which box, parse and write floating-point numbers."""

from __future__ import annotations

import math
import re
import struct
from decimal import Decimal

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments, wrong_type
from midp.base.errors import NumberFormatException, not_null
from midp.base.ints import i8, i16
from midp.base.objects import Object
from midp.io import floats
from midp.io.values import long_hash
from midp.lang.string import String

_NUMBER = re.compile(
    r"([+-]?(?:NaN|Infinity))|([+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?)[fFdD]?", re.ASCII
)


def _number_text(text: str) -> str:
    """Check that `text` is a number in Java's syntax, and return the part for `float`."""
    if not (match := _NUMBER.fullmatch(String.trim(not_null(text, "the string")))):
        raise NumberFormatException(f"{text!r} is not a number")
    return match[1] or match[2]


def _saturate(value: float, bits: int) -> int:
    """Cast to an integer of `bits` bits as Java does, which clamps it and turns NaN to 0."""
    limit = 1 << bits - 1
    return 0 if math.isnan(value) else int(max(-limit, min(limit - 1, value)))


class _BoxedFloat(Object):
    """What `Float` and `Double` have in common."""

    POSITIVE_INFINITY = math.inf
    NEGATIVE_INFINITY = -math.inf
    NaN = math.nan
    """The two infinities, and "not a number", which is unequal even to itself."""

    _value: float

    def byteValue(self) -> int:
        """`intValue()` wrapped to 8 bits."""
        return i8(self.intValue())

    def shortValue(self) -> int:
        """`intValue()` wrapped to 16 bits."""
        return i16(self.intValue())

    def intValue(self) -> int:
        """The value cut towards zero and clamped to 32 bits. NaN gives 0."""
        return _saturate(self._value, 32)

    def longValue(self) -> int:
        """The value cut towards zero and clamped to 64 bits. NaN gives 0."""
        return _saturate(self._value, 64)

    def floatValue(self) -> float:
        """The value rounded to a 32-bit float."""
        return floats.f32(self._value)

    def doubleValue(self) -> float:
        """The value, as a Python `float`."""
        return self._value

    def isNaN(self: _BoxedFloat | float) -> bool:
        """Whether the value is NaN. It is also static, as in `Double.isNaN(x)`."""
        try:
            return math.isnan(self)
        except ARGUMENT_ERRORS:
            raise wrong_type("isNaN(x)", "x", self, float) from None

    def isInfinite(self: _BoxedFloat | float) -> bool:
        """Whether the value is an infinity. It is also static, as in `Double.isInfinite(x)`."""
        try:
            return math.isinf(self)
        except ARGUMENT_ERRORS:
            raise wrong_type("isInfinite(x)", "x", self, float) from None

    def equals(self, other: object) -> bool:
        """Whether `other` is of this class and has the same bits.

        So NaN equals NaN here, and 0.0 does not equal -0.0.
        """
        bits = floats.double_bits
        return type(other) is type(self) and bits(self._value) == bits(other._value)

    def __float__(self) -> float:
        return self._value


class Float(_BoxedFloat):
    """A 32-bit floating-point number as an object, and static methods for such numbers.

    The constructor rounds `value` to 32 bits, as `f32` does. `float(obj)` gives it back.
    """

    MAX_VALUE = 3.4028234663852886e38
    MIN_VALUE = 1.401298464324817e-45
    """The largest finite `float`, and the smallest one above zero."""

    def __init__(self, value: float) -> None:
        try:
            self._value = floats.f32(value)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Float.__init__, value)

    def hashCode(self) -> int:
        """The value's 32 bits, as an int."""
        return floats.float_bits(self._value)

    def toString(self: Float | float) -> str:
        """The value as Java writes a `float`, such as `0.1` or `1.0E10`.

        It is also static, as in `Float.toString(x)`.
        """
        try:
            return floats.float_text(float(self))
        except ARGUMENT_ERRORS:
            raise wrong_type("Float.toString(x)", "x", self, float) from None

    @staticmethod
    def parseFloat(s: str) -> float:
        """Parse `s` as `Double.parseDouble` does, to the nearest 32-bit float.

        Raises:
            NullPointerException: If `s` is None.
            NumberFormatException: If `s` is not a number.
        """
        try:
            literal = _number_text(s)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Float.parseFloat, s)
        near = float(literal)
        return floats.f32(Decimal(literal)) if near and math.isfinite(near) else near

    @staticmethod
    def valueOf(s: str) -> Float:
        """Parse `s` into a `Float` object.

        Raises:
            NullPointerException: If `s` is None.
            NumberFormatException: If `s` is not a number.
        """
        try:
            return Float(Float.parseFloat(s))
        except ARGUMENT_ERRORS:
            raise_for_arguments(Float.valueOf, s)

    @staticmethod
    def floatToIntBits(value: float) -> int:
        """The 32 IEEE 754 bits of `value`, in a signed int. All NaNs give the same."""
        try:
            return floats.float_bits(value)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Float.floatToIntBits, value)

    @staticmethod
    def intBitsToFloat(bits: int) -> float:
        """The 32-bit float whose IEEE 754 form is `bits`, which may be signed or unsigned."""
        try:
            return floats.float_of_bits(bits)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Float.intBitsToFloat, bits)


class Double(_BoxedFloat):
    """A 64-bit floating-point `value` as an object, and static methods for such numbers.

    Python's `float` is Java's `double`. `float(obj)` gives the value back.
    """

    MAX_VALUE = 1.7976931348623157e308
    MIN_VALUE = 5e-324
    """The largest finite `double`, and the smallest one above zero."""

    def __init__(self, value: float) -> None:
        try:
            self._value = float(value)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Double.__init__, value)

    def hashCode(self) -> int:
        """The two halves of the value's 64 bits, combined by exclusive or."""
        return long_hash(floats.double_bits(self._value))

    def toString(self: Double | float) -> str:
        """The value as Java writes a `double`, such as `0.1` or `1.0E10`.

        It is also static, as in `Double.toString(x)`.
        """
        try:
            return floats.double_text(float(self))
        except ARGUMENT_ERRORS:
            raise wrong_type("Double.toString(x)", "x", self, float) from None

    @staticmethod
    def parseDouble(s: str) -> float:
        """Parse `s`, a decimal number such as `"-1.5e3"`, or `"NaN"` or `"Infinity"`.

        Spaces around it are ignored, and so is a final `f` or `d` after its digits.

        Raises:
            NullPointerException: If `s` is None.
            NumberFormatException: If `s` is not a number.
        """
        try:
            return float(_number_text(s))
        except ARGUMENT_ERRORS:
            raise_for_arguments(Double.parseDouble, s)

    @staticmethod
    def valueOf(s: str) -> Double:
        """Parse `s` into a `Double` object.

        Raises:
            NullPointerException: If `s` is None.
            NumberFormatException: If `s` is not a number.
        """
        try:
            return Double(Double.parseDouble(s))
        except ARGUMENT_ERRORS:
            raise_for_arguments(Double.valueOf, s)

    @staticmethod
    def doubleToLongBits(value: float) -> int:
        """The IEEE 754 bits of `value`, in a signed 64-bit int. All NaNs give the same."""
        try:
            return floats.double_bits(value)
        except struct.error:
            raise_for_arguments(Double.doubleToLongBits, value)

    @staticmethod
    def longBitsToDouble(bits: int) -> float:
        """The number whose 64-bit IEEE 754 form is `bits`, which may be signed or unsigned."""
        try:
            return floats.double_of_bits(bits)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Double.longBitsToDouble, bits)
