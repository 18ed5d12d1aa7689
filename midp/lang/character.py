"""`Character`."""

import unicodedata

from midp.base.objects import Object
from midp.io.utf16 import char


class Character(Object):
    """A boxed `char`. The static methods take a one-character string or its code."""

    MIN_RADIX = 2
    MAX_RADIX = 36
    MIN_VALUE = "\0"
    MAX_VALUE = "\uffff"

    def __init__(self, value: str | int) -> None:
        self.__value = char(value)

    def charValue(self) -> str:
        return self.__value

    def equals(self, other: object) -> bool:
        return isinstance(other, Character) and self.__value == other.__value

    def hashCode(self) -> int:
        return ord(self.__value)

    def toString(self) -> str:
        return self.__value

    @staticmethod
    def digit(ch: str | int, radix: int) -> int:
        ch, radix = char(ch), int(radix)
        value = int(ch, 36) if ch.isascii() and ch.isalpha() else unicodedata.decimal(ch, -1)
        return value if 2 <= radix <= 36 and value < radix else -1

    @staticmethod
    def isDigit(ch: str | int) -> bool:
        return char(ch).isdecimal()

    @staticmethod
    def isLowerCase(ch: str | int) -> bool:
        return char(ch).islower()

    @staticmethod
    def isUpperCase(ch: str | int) -> bool:
        return char(ch).isupper()

    @staticmethod
    def toLowerCase(ch: str | int) -> str:
        return char(ch).lower()[0]

    @staticmethod
    def toUpperCase(ch: str | int) -> str:
        # One char cannot become two, so the sharp s stays.
        upper = char(ch).upper()
        return upper if len(upper) == 1 else char(ch)
