"""`String`: Java's results for plain `str` values."""

import sys
from typing import Any, overload

from midp.base.arrays import Bytes, check_range, to_bytes
from midp.base.errors import StringIndexOutOfBoundsException, not_null
from midp.base.objects import Object
from midp.base.variants import variant
from midp.io.encodings import Decoder, Encoder
from midp.io.floats import float_text
from midp.io.utf16 import char, join_chars, units, whole
from midp.io.values import object_text, string_hash, text_of
from midp.lang.character import Character
from midp.lang.string_buffer import StringBuffer

_BLANKS = "".join(map(chr, range(33)))


def _units(s: str) -> str:
    return units(not_null(s, "the string"))


def _sought(target: str | int) -> str | None:
    """None for a number that is no `char`, and so is never found."""
    if isinstance(target, int | float):
        return char(target) if 0 <= target <= 0xFFFF else None
    return _units(target)


def _decode(data: Bytes, *args: Any) -> str:
    name = not_null(args[-1], "the encoding") if len(args) % 2 else None
    offset, length = args[:2] if len(args) > 1 else (0, None)
    data = to_bytes(data, offset, length, StringIndexOutOfBoundsException)
    return Decoder(name).decode(data, final=True)


def _fold(s: str) -> str:
    return String.toLowerCase(String.toUpperCase(s))


class String(Object):
    """`String(data, enc)` makes a `str`, and Java's `s.method(x)` is `String.method(s, x)`.

    Lengths and indexes count UTF-16 units, so a character beyond U+FFFF takes two.
    """

    # A constructor that returns another type, and methods made static, are the point of this class.
    @overload
    def __new__(cls, value: str | StringBuffer = "", /) -> str: ...  # type: ignore[misc]
    @overload
    def __new__(cls, data: Bytes, enc: str = ..., /) -> str: ...  # type: ignore[misc]
    @overload
    def __new__(cls, data: Bytes, off: int, n: int, enc: str = ..., /) -> str: ...  # type: ignore[misc]
    @overload
    def __new__(cls, chars: list[str], off: int = 0, n: int = ..., /) -> str: ...  # type: ignore[misc]
    def __new__(cls, value: Any = "", /, *args: Any) -> Any:
        if not args and isinstance(value, str | StringBuffer):
            return str(value)
        if isinstance(value, list) and value and isinstance(value[0], str):
            return String.__of_chars(value, *args)
        return _decode(value, *args)

    @staticmethod
    @variant("<init>([C)", "<init>([CII)", "valueOf([C)")
    def __of_chars(chars: list[str], offset: int = 0, count: int | None = None) -> str:
        return whole(join_chars(chars, offset, count, StringIndexOutOfBoundsException))

    @staticmethod
    def valueOf(value: Any, offset: int = 0, count: int | None = None) -> str:
        """A float is written as a `double`, and a list of characters as a `char[]`."""
        return whole(text_of(value)) if count is None else String.__of_chars(value, offset, count)

    @staticmethod
    @variant("valueOf(F)")
    def __of_float(value: float) -> str:
        return float_text(value)

    @staticmethod
    @variant("valueOf(Ljava/lang/Object;)")
    def __of_object(value: object) -> str:
        return object_text(value)

    @staticmethod
    def length(s: str) -> int:
        return len(_units(s))

    @staticmethod
    def charAt(s: str, index: int) -> str:
        s, index = _units(s), int(index)
        if 0 <= index < len(s):
            return s[index]
        raise StringIndexOutOfBoundsException(f"index {index} is outside length {len(s)}")

    @staticmethod
    def substring(s: str, beginIndex: int, endIndex: int | None = None) -> str:
        text, begin = _units(s), int(beginIndex)
        end = len(text) if endIndex is None else int(endIndex)
        if not 0 <= begin <= end <= len(text):
            raise StringIndexOutOfBoundsException(f"{begin}..{end} is outside length {len(text)}")
        return s[begin:end] if text is s else whole(text[begin:end])

    @staticmethod
    def getChars(s: str, srcBegin: int, srcEnd: int, dst: list[str], dstBegin: int) -> None:
        text = units(String.substring(s, srcBegin, srcEnd))
        at, length = check_range(dst, dstBegin, len(text))
        dst[at : at + length] = text

    @staticmethod
    def toCharArray(s: str) -> list[str]:
        return list(_units(s))

    @overload
    @staticmethod
    def getBytes(s: str, /) -> bytearray: ...
    @overload
    @staticmethod
    def getBytes(s: str, enc: str, /) -> bytearray: ...
    @staticmethod
    def getBytes(s: str, /, *enc: str) -> bytearray:
        encoder = Encoder(not_null(enc[0], "the encoding") if enc else None)
        return bytearray(encoder.encode(not_null(s, "the string"), final=True))

    @staticmethod
    def indexOf(s: str, target: str | int, fromIndex: int = 0) -> int:
        s, sought = _units(s), _sought(target)
        return -1 if sought is None else s.find(sought, min(max(int(fromIndex), 0), len(s)))

    @staticmethod
    def lastIndexOf(s: str, target: str | int, fromIndex: int = 2**31 - 1) -> int:
        s, sought, start = _units(s), _sought(target), int(fromIndex)
        return -1 if sought is None or start < 0 else s.rfind(sought, 0, start + len(sought))

    @staticmethod
    def startsWith(s: str, prefix: str, toffset: int = 0) -> bool:
        s, offset = _units(s), int(toffset)
        return offset >= 0 and s.startswith(_units(prefix), offset)

    @staticmethod
    def endsWith(s: str, suffix: str) -> bool:
        return _units(s).endswith(_units(suffix))

    @staticmethod
    def regionMatches(
        s: str, ignoreCase: bool, toffset: int, other: str, ooffset: int, length: int
    ) -> bool:
        s, a, b, length = _units(s), int(toffset), int(ooffset), int(length)
        if a < 0 or b < 0 or a + length > len(s) or b + length > len(other := _units(other)):
            return False
        s, other = s[a : a + max(length, 0)], other[b : b + max(length, 0)]
        return _fold(s) == _fold(other) if ignoreCase else s == other

    @staticmethod
    def compareTo(s: str, anotherString: str) -> int:
        s, other = _units(s), _units(anotherString)
        for a, b in zip(s, other, strict=False):
            if a != b:
                return ord(a) - ord(b)
        return len(s) - len(other)

    @staticmethod
    def equals(s: str, other: object) -> bool:  # type: ignore[override]
        s = _units(s)
        return isinstance(other, str) and s == units(other)

    @staticmethod
    def equalsIgnoreCase(s: str, other: str | None) -> bool:
        s = _units(s)
        return other is not None and _fold(s) == _fold(units(other))

    @staticmethod
    def hashCode(s: str) -> int:  # type: ignore[override]
        return string_hash(not_null(s, "the string"))

    @staticmethod
    def toString(s: str) -> str:  # type: ignore[override]
        return not_null(s, "the string")

    @staticmethod
    def intern(s: str) -> str:
        return sys.intern(not_null(s, "the string"))

    @staticmethod
    def concat(s: str, other: str) -> str:
        return not_null(s, "the string") + not_null(other, "the string to add")

    @staticmethod
    def replace(s: str, oldChar: str | int, newChar: str | int) -> str:
        return not_null(s, "the string").replace(char(oldChar), char(newChar))

    @staticmethod
    def trim(s: str) -> str:
        return not_null(s, "the string").strip(_BLANKS)

    @staticmethod
    def toLowerCase(s: str) -> str:
        """CLDC maps each character alone, so the length never changes."""
        ascii_only = not_null(s, "the string").isascii()
        return s.lower() if ascii_only else "".join(map(Character.toLowerCase, s))

    @staticmethod
    def toUpperCase(s: str) -> str:
        ascii_only = not_null(s, "the string").isascii()
        return s.upper() if ascii_only else "".join(map(Character.toUpperCase, s))
