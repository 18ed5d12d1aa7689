"""`Character`, the object that holds a `char`, and the tests and case changes for one."""

import unicodedata

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments
from midp.base.objects import Object
from midp.io.utf16 import char


class Character(Object):
    """A character `value` as an object, and static methods that classify characters.

    A character may be given as a string of length one or as its code. The methods know all of
    Unicode, where a phone may know only ISO-8859-1.
    """

    MIN_RADIX = 2
    MAX_RADIX = 36
    """The lowest and highest base in which numbers can be parsed and written."""

    MIN_VALUE = "\0"
    MAX_VALUE = "\uffff"
    """The lowest and highest `char`."""

    def __init__(self, value: str | int) -> None:
        try:
            self.__value = char(value)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Character.__init__, value)

    def charValue(self) -> str:
        """The character, as a string of length one."""
        return self.__value

    def equals(self, other: object) -> bool:
        """Whether `other` is a `Character` with the same value. A plain `str` is not."""
        return isinstance(other, Character) and self.__value == other.__value

    def hashCode(self) -> int:
        """The character's code."""
        return ord(self.__value)

    def toString(self) -> str:
        """The character, as a string of length one."""
        return self.__value

    @staticmethod
    def digit(ch: str | int, radix: int) -> int:
        """The value of `ch` as a digit in base `radix`, where `a` or `A` is 10.

        It is -1 if `ch` is not a digit in that base, or if `radix` is outside 2 to 36.
        """
        try:
            ch, radix = char(ch), int(radix)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Character.digit, ch, radix)
        value = int(ch, 36) if ch.isascii() and ch.isalpha() else unicodedata.decimal(ch, -1)
        return value if 2 <= radix <= 36 and value < radix else -1

    @staticmethod
    def isDigit(ch: str | int) -> bool:
        """Whether `ch` is a decimal digit."""
        try:
            return char(ch).isdecimal()
        except ARGUMENT_ERRORS:
            raise_for_arguments(Character.isDigit, ch)

    @staticmethod
    def isLowerCase(ch: str | int) -> bool:
        """Whether `ch` is a lower-case letter."""
        try:
            return char(ch).islower()
        except ARGUMENT_ERRORS:
            raise_for_arguments(Character.isLowerCase, ch)

    @staticmethod
    def isUpperCase(ch: str | int) -> bool:
        """Whether `ch` is an upper-case letter."""
        try:
            return char(ch).isupper()
        except ARGUMENT_ERRORS:
            raise_for_arguments(Character.isUpperCase, ch)

    @staticmethod
    def toLowerCase(ch: str | int) -> str:
        """`ch` in lower case, or unchanged if it has none."""
        try:
            return char(ch).lower()[0]
        except ARGUMENT_ERRORS:
            raise_for_arguments(Character.toLowerCase, ch)

    @staticmethod
    def toUpperCase(ch: str | int) -> str:
        """`ch` in upper case, or unchanged if that is not a single character."""
        try:
            # One char cannot become two, so the sharp s stays.
            upper = char(ch).upper()
        except ARGUMENT_ERRORS:
            raise_for_arguments(Character.toUpperCase, ch)
        return upper if len(upper) == 1 else char(ch)
