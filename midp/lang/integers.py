"""`Byte`, `Short`, `Integer` and `Long`, which box, parse and write whole numbers."""

from __future__ import annotations

from typing import ClassVar, NoReturn, SupportsInt

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments, wrong_type
from midp.base.errors import NumberFormatException, quoted
from midp.base.ints import i8, i16, i32, i64
from midp.base.objects import Object
from midp.io.floats import f32
from midp.io.values import long_hash
from midp.lang.character import Character

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_PARSE_FIX = "A number needs no parsing; decode bytes with String(data)"


def _parse(text: str | None, radix: int, kind: type[_BoxedInteger]) -> int:
    """Parse a number in the range of `kind`.

    This is stricter than `int`, since CLDC allows no spaces, underscores, prefixes or plus sign.
    """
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
    """Write `value` in base `radix`. As in Java, a base outside 2 to 36 means 10."""
    radix = int(radix)
    if radix == 10 or not 2 <= radix <= 36:
        return str(value)
    text, rest = "", abs(value)
    while rest:
        rest, digit = divmod(rest, radix)
        text = _DIGITS[digit] + text
    return "-" + text if value < 0 else text or "0"


def _raise_for_to_string(owner: str, value: object, radix: object) -> NoReturn:
    """Name the wrong argument of `toString`, whose `self` is an argument when it is static."""
    name, wrong = ("radix", radix) if isinstance(value, SupportsInt) else ("i", value)
    raise wrong_type(f"{owner}.toString(i, radix)", name, wrong, int) from None


class _BoxedInteger(Object):
    """What the four classes have in common. Each sets its own range."""

    MIN_VALUE: ClassVar[int]
    MAX_VALUE: ClassVar[int]

    def __init__(self, value: int) -> None:
        try:
            self._value = (int(value) - self.MIN_VALUE) % (-2 * self.MIN_VALUE) + self.MIN_VALUE
        except ARGUMENT_ERRORS:
            raise wrong_type(f"{type(self).__name__}(value)", "value", value, int) from None

    def equals(self, other: object) -> bool:
        """Whether `other` is of this class and has the same value. A plain `int` is not."""
        return type(other) is type(self) and self._value == other._value

    def hashCode(self) -> int:
        """The value itself."""
        return self._value

    def toString(self) -> str:
        """The value in decimal."""
        return str(self._value)

    def __int__(self) -> int:
        return self._value


class Byte(_BoxedInteger):
    """An 8-bit integer as an object.

    The constructor wraps `value` to that size, and `int(obj)` gives it back.
    """

    MIN_VALUE = -(2**7)
    MAX_VALUE = 2**7 - 1
    """The range of a `byte`: -128 to 127."""

    def byteValue(self) -> int:
        """The value, as an `int`."""
        return self._value

    @staticmethod
    def parseByte(s: str | None, radix: int = 10) -> int:
        """Parse `s` in base `radix`, by the rules of `Integer.parseInt`.

        Raises:
            NumberFormatException: If `s` is None or not a number from -128 to 127, or `radix` is
                outside 2 to 36.
        """
        try:
            return _parse(s, radix, Byte)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Byte.parseByte, s, radix, s=_PARSE_FIX)


class Short(_BoxedInteger):
    """A 16-bit integer as an object.

    The constructor wraps `value` to that size, and `int(obj)` gives it back.
    """

    MIN_VALUE = -(2**15)
    MAX_VALUE = 2**15 - 1
    """The range of a `short`: -32768 to 32767."""

    def shortValue(self) -> int:
        """The value, as an `int`."""
        return self._value

    @staticmethod
    def parseShort(s: str | None, radix: int = 10) -> int:
        """Parse `s` in base `radix`, by the rules of `Integer.parseInt`.

        Raises:
            NumberFormatException: If `s` is None or not a number that fits 16 bits, or `radix` is
                outside 2 to 36.
        """
        try:
            return _parse(s, radix, Short)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Short.parseShort, s, radix, s=_PARSE_FIX)


class Integer(_BoxedInteger):
    """A 32-bit integer as an object, and static methods that parse and write integers.

    The constructor wraps `value` to 32 bits, and `int(obj)` gives it back. Python's own `int` can
    go into a `Vector` or `Hashtable`, so there is no need to box it.
    """

    MIN_VALUE = -(2**31)
    MAX_VALUE = 2**31 - 1
    """The range of an `int`."""

    def byteValue(self) -> int:
        """The value wrapped to 8 bits."""
        return i8(self._value)

    def shortValue(self) -> int:
        """The value wrapped to 16 bits."""
        return i16(self._value)

    def intValue(self) -> int:
        """The value, as an `int`."""
        return self._value

    def longValue(self) -> int:
        """The value, as an `int`, which in Python serves for a `long` too."""
        return self._value

    def floatValue(self) -> float:
        """The value rounded to a 32-bit float."""
        return f32(self._value)

    def doubleValue(self) -> float:
        """The value, as a `float`."""
        return float(self._value)

    def toString(self: Integer | int, radix: int = 10) -> str:
        """The value in base `radix`, with lower-case letters and any minus sign.

        It is also static, as in `Integer.toString(255, 16)`. A base outside 2 to 36 means 10.
        """
        try:
            return _format(i32(int(self)), radix)
        except ARGUMENT_ERRORS:
            _raise_for_to_string("Integer", self, radix)

    @staticmethod
    def parseInt(s: str | None, radix: int = 10) -> int:
        """Parse the string `s` as a signed 32-bit integer in base `radix`.

        It may hold only digits, after an optional minus sign. Unlike Python's `int`, this accepts
        no spaces, underscores or plus sign.

        Raises:
            NumberFormatException: If `s` is None or not a number that fits 32 bits, or `radix` is
                outside 2 to 36.
        """
        try:
            return _parse(s, radix, Integer)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Integer.parseInt, s, radix, s=_PARSE_FIX)

    @staticmethod
    def valueOf(s: str | None, radix: int = 10) -> Integer:
        """Parse `s` in base `radix` into an `Integer` object. To box a number, use `Integer(n)`.

        Raises:
            NumberFormatException: If `parseInt` would raise it.
        """
        try:
            return Integer(_parse(s, radix, Integer))
        except ARGUMENT_ERRORS:
            raise_for_arguments(Integer.valueOf, s, radix, s="To box a number, use Integer(n)")

    @staticmethod
    def toBinaryString(i: int) -> str:
        """The 32 bits of `i` in binary, unsigned and with no leading zeros."""
        try:
            return f"{int(i) & 0xFFFF_FFFF:b}"
        except ARGUMENT_ERRORS:
            raise_for_arguments(Integer.toBinaryString, i)

    @staticmethod
    def toOctalString(i: int) -> str:
        """The 32 bits of `i` in octal, unsigned and with no leading zeros."""
        try:
            return f"{int(i) & 0xFFFF_FFFF:o}"
        except ARGUMENT_ERRORS:
            raise_for_arguments(Integer.toOctalString, i)

    @staticmethod
    def toHexString(i: int) -> str:
        """The 32 bits of `i` in lower-case hex, unsigned and with no leading zeros."""
        try:
            return f"{int(i) & 0xFFFF_FFFF:x}"
        except ARGUMENT_ERRORS:
            raise_for_arguments(Integer.toHexString, i)


class Long(_BoxedInteger):
    """A 64-bit integer as an object.

    The constructor wraps `value` to that size, and `int(obj)` gives it back.
    """

    MIN_VALUE = -(2**63)
    MAX_VALUE = 2**63 - 1
    """The range of a `long`."""

    def longValue(self) -> int:
        """The value, as an `int`."""
        return self._value

    def floatValue(self) -> float:
        """The value rounded to a 32-bit float."""
        return f32(self._value)

    def doubleValue(self) -> float:
        """The value rounded to a Python `float`."""
        return float(self._value)

    def hashCode(self) -> int:
        """The two halves of the value's 64 bits, combined by exclusive or."""
        return long_hash(self._value)

    def toString(self: Long | int, radix: int = 10) -> str:
        """The value in base `radix`, with lower-case letters and any minus sign.

        It is also static, as in `Long.toString(255, 16)`. A base outside 2 to 36 means 10.
        """
        try:
            return _format(i64(int(self)), radix)
        except ARGUMENT_ERRORS:
            _raise_for_to_string("Long", self, radix)

    @staticmethod
    def parseLong(s: str | None, radix: int = 10) -> int:
        """Parse `s` in base `radix`, by the rules of `Integer.parseInt`.

        Raises:
            NumberFormatException: If `s` is None or not a number that fits 64 bits, or `radix` is
                outside 2 to 36.
        """
        try:
            return _parse(s, radix, Long)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Long.parseLong, s, radix, s=_PARSE_FIX)
