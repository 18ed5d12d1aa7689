"""`Byte`, `Short`, `Integer` and `Long`."""

from __future__ import annotations

from typing import ClassVar

from midp.base.errors import NumberFormatException, quoted
from midp.base.ints import i8, i16, i32, i64
from midp.base.objects import Object
from midp.io.floats import f32
from midp.io.values import long_hash
from midp.lang.character import Character

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"


def _parse(text: str | None, radix: int, kind: type[_Whole]) -> int:
    """Stricter than `int`: CLDC allows no spaces, underscores, prefixes or plus sign."""
    radix = int(radix)
    if not 2 <= radix <= 36:
        raise NumberFormatException(f"radix {radix} must be from 2 to 36")
    if text is None or text in ("", "-"):
        raise NumberFormatException(f"{quoted(text)} is not a number")
    value, sign = 0, -1 if text[0] == "-" else 1
    for ch in text.removeprefix("-"):
        if (digit := Character.digit(ch, radix)) < 0:
            raise NumberFormatException(f"{text!r} is not a whole number in base {radix}")
        value = value * radix + sign * digit
        if not kind.MIN_VALUE <= value <= kind.MAX_VALUE:
            raise NumberFormatException(f"{text!r} is outside {kind.MIN_VALUE}..{kind.MAX_VALUE}")
    return value


def _format(value: int, radix: int) -> str:
    radix = int(radix)
    if radix == 10 or not 2 <= radix <= 36:
        return str(value)
    text, rest = "", abs(value)
    while rest:
        rest, digit = divmod(rest, radix)
        text = _DIGITS[digit] + text
    return "-" + text if value < 0 else text or "0"


class _Whole(Object):
    MIN_VALUE: ClassVar[int]
    MAX_VALUE: ClassVar[int]

    def __init__(self, value: int) -> None:
        self._value = (int(value) - self.MIN_VALUE) % (-2 * self.MIN_VALUE) + self.MIN_VALUE

    def equals(self, other: object) -> bool:
        return type(other) is type(self) and self._value == other._value

    def hashCode(self) -> int:
        return self._value

    def toString(self) -> str:
        return str(self._value)

    def __int__(self) -> int:
        return self._value


class Byte(_Whole):
    MIN_VALUE = -(2**7)
    MAX_VALUE = 2**7 - 1

    def byteValue(self) -> int:
        return self._value

    @staticmethod
    def parseByte(s: str | None, radix: int = 10) -> int:
        return _parse(s, radix, Byte)


class Short(_Whole):
    MIN_VALUE = -(2**15)
    MAX_VALUE = 2**15 - 1

    def shortValue(self) -> int:
        return self._value

    @staticmethod
    def parseShort(s: str | None, radix: int = 10) -> int:
        return _parse(s, radix, Short)


class Integer(_Whole):
    MIN_VALUE = -(2**31)
    MAX_VALUE = 2**31 - 1

    def byteValue(self) -> int:
        return i8(self._value)

    def shortValue(self) -> int:
        return i16(self._value)

    def intValue(self) -> int:
        return self._value

    def longValue(self) -> int:
        return self._value

    def floatValue(self) -> float:
        return f32(self._value)

    def doubleValue(self) -> float:
        return float(self._value)

    def toString(self: Integer | int, radix: int = 10) -> str:
        """Also static, as in `Integer.toString(255, 16)`."""
        return _format(i32(int(self)), radix)

    @staticmethod
    def parseInt(s: str | None, radix: int = 10) -> int:
        return _parse(s, radix, Integer)

    @staticmethod
    def valueOf(s: str | None, radix: int = 10) -> Integer:
        return Integer(_parse(s, radix, Integer))

    @staticmethod
    def toBinaryString(i: int) -> str:
        return f"{int(i) & 0xFFFF_FFFF:b}"

    @staticmethod
    def toOctalString(i: int) -> str:
        return f"{int(i) & 0xFFFF_FFFF:o}"

    @staticmethod
    def toHexString(i: int) -> str:
        return f"{int(i) & 0xFFFF_FFFF:x}"


class Long(_Whole):
    MIN_VALUE = -(2**63)
    MAX_VALUE = 2**63 - 1

    def longValue(self) -> int:
        return self._value

    def floatValue(self) -> float:
        return f32(self._value)

    def doubleValue(self) -> float:
        return float(self._value)

    def hashCode(self) -> int:
        return long_hash(self._value)

    def toString(self: Long | int, radix: int = 10) -> str:
        """Also static, as in `Long.toString(255, 16)`."""
        return _format(i64(int(self)), radix)

    @staticmethod
    def parseLong(s: str | None, radix: int = 10) -> int:
        return _parse(s, radix, Long)
