"""`Float` and `Double`."""

from __future__ import annotations

import math
import re
from decimal import Decimal

from midp.base.errors import NumberFormatException, not_null
from midp.base.ints import i8, i16
from midp.base.objects import Object
from midp.io import floats
from midp.io.values import long_hash
from midp.lang.string import String

_NUMBER = re.compile(
    r"([+-]?(?:NaN|Infinity))|([+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?)[fFdD]?", re.ASCII
)


def _literal(text: str) -> str:
    if not (match := _NUMBER.fullmatch(String.trim(not_null(text, "the string")))):
        raise NumberFormatException(f"{text!r} is not a number")
    return match[1] or match[2]


def _saturate(value: float, bits: int) -> int:
    """Java's cast from floating point, which clamps and turns NaN to 0."""
    limit = 1 << bits - 1
    return 0 if math.isnan(value) else int(max(-limit, min(limit - 1, value)))


class _Real(Object):
    POSITIVE_INFINITY = math.inf
    NEGATIVE_INFINITY = -math.inf
    NaN = math.nan

    _value: float

    def byteValue(self) -> int:
        return i8(self.intValue())

    def shortValue(self) -> int:
        return i16(self.intValue())

    def intValue(self) -> int:
        return _saturate(self._value, 32)

    def longValue(self) -> int:
        return _saturate(self._value, 64)

    def floatValue(self) -> float:
        return floats.f32(self._value)

    def doubleValue(self) -> float:
        return self._value

    def isNaN(self: _Real | float) -> bool:
        """Also static, as in `Double.isNaN(x)`."""
        return math.isnan(self)

    def isInfinite(self: _Real | float) -> bool:
        """Also static, as in `Double.isInfinite(x)`."""
        return math.isinf(self)

    def equals(self, other: object) -> bool:
        bits = floats.double_bits
        return type(other) is type(self) and bits(self._value) == bits(other._value)

    def __float__(self) -> float:
        return self._value


class Float(_Real):
    MAX_VALUE = 3.4028234663852886e38
    MIN_VALUE = 1.401298464324817e-45

    def __init__(self, value: float) -> None:
        self._value = floats.f32(value)

    def hashCode(self) -> int:
        return floats.float_bits(self._value)

    def toString(self: Float | float) -> str:
        """Also static, as in `Float.toString(x)`."""
        return floats.float_text(float(self))

    @staticmethod
    def parseFloat(s: str) -> float:
        literal = _literal(s)
        near = float(literal)
        return floats.f32(Decimal(literal)) if near and math.isfinite(near) else near

    @staticmethod
    def valueOf(s: str) -> Float:
        return Float(Float.parseFloat(s))

    @staticmethod
    def floatToIntBits(value: float) -> int:
        return floats.float_bits(value)

    @staticmethod
    def intBitsToFloat(bits: int) -> float:
        return floats.float_of_bits(bits)


class Double(_Real):
    MAX_VALUE = 1.7976931348623157e308
    MIN_VALUE = 5e-324

    def __init__(self, value: float) -> None:
        self._value = float(value)

    def hashCode(self) -> int:
        return long_hash(floats.double_bits(self._value))

    def toString(self: Double | float) -> str:
        """Also static, as in `Double.toString(x)`."""
        return floats.double_text(float(self))

    @staticmethod
    def parseDouble(s: str) -> float:
        return float(_literal(s))

    @staticmethod
    def valueOf(s: str) -> Double:
        return Double(Double.parseDouble(s))

    @staticmethod
    def doubleToLongBits(value: float) -> int:
        return floats.double_bits(value)

    @staticmethod
    def longBitsToDouble(bits: int) -> float:
        return floats.double_of_bits(bits)
