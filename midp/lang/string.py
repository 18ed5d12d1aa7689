"""`String`, whose static methods give Java's results for plain `str` values."""

import sys
from collections.abc import Sequence
from typing import Any, overload

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments
from midp.base.arrays import Bytes, check_range, raise_for_byte_arguments, to_bytes
from midp.base.errors import StringIndexOutOfBoundsException, Throwable, not_null
from midp.base.objects import Object
from midp.base.variants import variant
from midp.io.encodings import Decoder, Encoder
from midp.io.floats import float_text
from midp.io.utf16 import char, distinct, join_chars, join_surrogates, units
from midp.io.values import object_text, string_hash, text_of
from midp.lang.character import Character
from midp.lang.string_buffer import StringBuffer
from midp.runtime.phone import current

_TRIMMED = "".join(map(chr, range(33)))


def _units(s: str) -> str:
    """A string argument, checked for None, with one element for each Java `char`."""
    return units(not_null(s, "the string"))


def _search_text(target: str | int) -> str | None:
    """The text that `indexOf` looks for, or None for a number that is not the code of a `char`."""
    if isinstance(target, int | float):
        return char(target) if 0 <= target <= 0xFFFF else None
    return _units(target)


def _decode(data: Bytes, *args: Any) -> str:
    """Decode for `String(data, ...)`, whose `args` are an optional range and then an encoding."""
    name = not_null(args[-1], "the encoding") if len(args) % 2 else None
    offset, length = args[:2] if len(args) > 1 else (0, None)
    data = to_bytes(data, offset, length, StringIndexOutOfBoundsException)
    return Decoder(name).decode(data, final=True)


def _fold_case(s: str) -> str:
    """A form of `s` that is the same for strings that differ only in letter case."""
    return String.toLowerCase(String.toUpperCase(s))


class String(Object):
    """Java's string methods, for Python's `str`. Java's `s.method(x)` is `String.method(s, x)`.

    Use Python's own methods where they will do, and these where a port needs Java's result. Lengths
    and indexes count UTF-16 units, so a character beyond U+FFFF takes two. Every method raises
    `NullPointerException` for None in place of a string, unless it says otherwise.

    There are no `String` objects. The constructor returns a plain `str`:

    - `String(value)` copies a string or a `StringBuffer`. With no argument it gives `""`.
    - `String(data, enc)` decodes bytes. Without `enc` it uses the phone's default encoding,
      normally ISO-8859-1. Malformed bytes become U+FFFD.
    - `String(data, off, n, enc)` decodes `n` bytes from index `off`. `enc` is optional.
    - `String(chars, off, n)` joins `n` of a list of characters, from index `off`. Without those
      two, it joins them all.

    Raises:
        StringIndexOutOfBoundsException: If the range lies outside the array.
        UnsupportedEncodingException: If `enc` is not the name of an encoding.

    Examples:
        >>> from midp.lang import String
        >>> data = String.getBytes("café", "UTF-8")
        >>> len(data), String(data, "UTF-8")
        (5, 'café')
        >>> String.valueOf(True), String.valueOf(1e7), String.hashCode("ab")
        ('true', '1.0E7', 3105)
    """

    # mypy is told to ignore two things that are deliberate here: a constructor that returns another
    # type, and static methods in place of Object's.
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
            return distinct(str(value)) if current().java_words else str(value)
        try:
            if isinstance(value, list) and value and isinstance(value[0], str):
                return String.__of_chars(value, *args)
            return _decode(value, *args)
        except ARGUMENT_ERRORS as error:
            if isinstance(error, Throwable):
                raise_for_byte_arguments(String, value)
            given = ", ".join(type(each).__name__ for each in (value, *args))
            raise TypeError(
                "String takes (value), (data, enc), (data, off, n, enc) or (chars, off, n), not"
                f" ({given}). To write any other value as text, use String.valueOf"
            ) from None

    @staticmethod
    @variant("<init>([C)", "<init>([CII)", "valueOf([C)")
    def __of_chars(chars: list[str], offset: int = 0, count: int | None = None) -> str:
        return join_surrogates(join_chars(chars, offset, count, StringIndexOutOfBoundsException))

    @overload
    @staticmethod
    def valueOf(value: object) -> str: ...
    @overload
    @staticmethod
    def valueOf(value: Sequence[str | int], offset: int, count: int) -> str: ...
    @staticmethod
    def valueOf(value: Any, offset: int = 0, count: int | None = None) -> str:
        """Write a value as Java would.

        - `valueOf(value)` gives `null`, `true`, `1.0E7` or an object's `toString()`. A float is
          written as a `double`, and a list of characters is joined.
        - `valueOf(value, offset, count)` joins `count` of a list of characters, from index
          `offset`.

        Raises:
            StringIndexOutOfBoundsException: If that range lies outside the list.
        """
        if count is None:
            return join_surrogates(text_of(value))
        try:
            return String.__of_chars(value, offset, count)
        except ARGUMENT_ERRORS:
            raise_for_arguments(String.valueOf, value, offset, count)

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
        """The number of UTF-16 units in `s`."""
        try:
            return len(_units(s))
        except ARGUMENT_ERRORS:
            raise_for_arguments(String.length, s)

    @staticmethod
    def charAt(s: str, index: int) -> str:
        """The character of `s` at `index`.

        Raises:
            StringIndexOutOfBoundsException: If `index` is negative, or not less than the length.
        """
        try:
            s, index = _units(s), int(index)
        except ARGUMENT_ERRORS:
            raise_for_arguments(String.charAt, s, index)
        if 0 <= index < len(s):
            return s[index]
        raise StringIndexOutOfBoundsException(f"index {index} is outside length {len(s)}")

    @staticmethod
    def substring(s: str, beginIndex: int, endIndex: int | None = None) -> str:
        """The part of `s` from `beginIndex` up to but not including `endIndex`, or to its end.

        Raises:
            StringIndexOutOfBoundsException: If an index is negative or past the end, or the two are
                out of order. A Python slice would allow all of those.
        """
        try:
            text, begin = _units(s), int(beginIndex)
            end = len(text) if endIndex is None else int(endIndex)
        except ARGUMENT_ERRORS:
            raise_for_arguments(String.substring, s, beginIndex, endIndex)
        if not 0 <= begin <= end <= len(text):
            raise StringIndexOutOfBoundsException(f"{begin}..{end} is outside length {len(text)}")
        return s[begin:end] if text is s else join_surrogates(text[begin:end])

    @staticmethod
    def getChars(s: str, srcBegin: int, srcEnd: int, dst: list[str], dstBegin: int) -> None:
        """Copy the characters of `s` from `srcBegin` up to `srcEnd` into the list `dst`.

        The first goes to index `dstBegin`.

        Raises:
            IndexOutOfBoundsException: If the range lies outside `s`, or does not fit in `dst`.
        """
        try:
            text = units(String.substring(s, srcBegin, srcEnd))
            at, length = check_range(dst, dstBegin, len(text))
            dst[at : at + length] = text
        except ARGUMENT_ERRORS:
            raise_for_arguments(String.getChars, s, srcBegin, srcEnd, dst, dstBegin)

    @staticmethod
    def toCharArray(s: str) -> list[str]:
        """A new list of the characters of `s`."""
        try:
            return list(_units(s))
        except ARGUMENT_ERRORS:
            raise_for_arguments(String.toCharArray, s)

    @overload
    @staticmethod
    def getBytes(s: str, /) -> bytearray: ...
    @overload
    @staticmethod
    def getBytes(s: str, enc: str, /) -> bytearray: ...
    @staticmethod
    def getBytes(s: str, /, *enc: str) -> bytearray:
        """Encode a string as a new `bytearray`. A character that the encoding lacks becomes `?`.

        - `getBytes(s)` uses the phone's default encoding, normally ISO-8859-1.
        - `getBytes(s, enc)` uses the encoding called `enc`, such as `"UTF-8"`.

        Raises:
            UnsupportedEncodingException: If `enc` is not the name of an encoding.
        """
        try:
            encoder = Encoder(not_null(enc[0], "the encoding") if enc else None)
            return bytearray(encoder.encode(not_null(s, "the string"), final=True))
        except ARGUMENT_ERRORS:
            raise_for_arguments(String.getBytes, s, *enc)

    @staticmethod
    def indexOf(s: str, target: str | int, fromIndex: int = 0) -> int:
        """The first index of `target` in `s` that is at or after `fromIndex`, or -1.

        `target` is a string or a character's code. `fromIndex` may lie outside the string.
        """
        try:
            s, sought = _units(s), _search_text(target)
            return -1 if sought is None else s.find(sought, min(max(int(fromIndex), 0), len(s)))
        except ARGUMENT_ERRORS:
            raise_for_arguments(String.indexOf, s, target, fromIndex)

    @staticmethod
    def lastIndexOf(s: str, target: str | int, fromIndex: int = 2**31 - 1) -> int:
        """The last index of `target` in `s` that is at or before `fromIndex`, or -1.

        `target` is a string or a character's code. `fromIndex` may lie outside the string.
        """
        try:
            s, sought, start = _units(s), _search_text(target), int(fromIndex)
            return -1 if sought is None or start < 0 else s.rfind(sought, 0, start + len(sought))
        except ARGUMENT_ERRORS:
            raise_for_arguments(String.lastIndexOf, s, target, fromIndex)

    @staticmethod
    def startsWith(s: str, prefix: str, toffset: int = 0) -> bool:
        """Whether `s` has `prefix` at index `toffset`. An index outside the string gives False."""
        try:
            s, offset = _units(s), int(toffset)
            return offset >= 0 and s.startswith(_units(prefix), offset)
        except ARGUMENT_ERRORS:
            raise_for_arguments(String.startsWith, s, prefix, toffset)

    @staticmethod
    def endsWith(s: str, suffix: str) -> bool:
        """Whether `s` ends with `suffix`."""
        try:
            return _units(s).endswith(_units(suffix))
        except ARGUMENT_ERRORS:
            raise_for_arguments(String.endsWith, s, suffix)

    @staticmethod
    def regionMatches(
        s: str, ignoreCase: bool, toffset: int, other: str, ooffset: int, length: int
    ) -> bool:
        """Whether `length` characters of `s` from `toffset` match those of `other` from `ooffset`.

        With `ignoreCase`, letter case does not count. A range outside its string gives False.
        """
        try:
            s, a, b, length = _units(s), int(toffset), int(ooffset), int(length)
            if a < 0 or b < 0 or a + length > len(s) or b + length > len(other := _units(other)):
                return False
        except ARGUMENT_ERRORS:
            raise_for_arguments(
                String.regionMatches, s, ignoreCase, toffset, other, ooffset, length
            )
        s, other = s[a : a + max(length, 0)], other[b : b + max(length, 0)]
        return _fold_case(s) == _fold_case(other) if ignoreCase else s == other

    @staticmethod
    def compareTo(s: str, anotherString: str) -> int:
        """Compare by character codes: negative if `s` sorts before `anotherString`, 0 if equal.

        The result is the difference of the first two codes that differ, or else of the lengths.
        """
        try:
            s, other = _units(s), _units(anotherString)
            for a, b in zip(s, other, strict=False):
                if a != b:
                    return ord(a) - ord(b)
        except ARGUMENT_ERRORS:
            raise_for_arguments(String.compareTo, s, anotherString)
        return len(s) - len(other)

    @staticmethod
    def equals(s: str, other: object) -> bool:  # type: ignore[override]
        """Whether `other`, which may be None, is a string with the same characters as `s`."""
        try:
            s = _units(s)
        except ARGUMENT_ERRORS:
            raise_for_arguments(String.equals, s, other)
        return isinstance(other, str) and s == units(other)

    @staticmethod
    def equalsIgnoreCase(s: str, other: str | None) -> bool:
        """Whether `other`, which may be None, is the same as `s` but for letter case."""
        try:
            s = _units(s)
            return other is not None and _fold_case(s) == _fold_case(units(other))
        except ARGUMENT_ERRORS:
            raise_for_arguments(String.equalsIgnoreCase, s, other)

    @staticmethod
    def hashCode(s: str) -> int:  # type: ignore[override]
        """Java's 32-bit hash of `s`, which unlike Python's `hash` is the same in every run."""
        try:
            return string_hash(not_null(s, "the string"))
        except ARGUMENT_ERRORS:
            raise_for_arguments(String.hashCode, s)

    @staticmethod
    def toString(s: str) -> str:  # type: ignore[override]
        """`s` itself."""
        return not_null(s, "the string")

    @staticmethod
    def intern(s: str) -> str:
        """The one shared string that equals `s`, which can be compared with `is`."""
        try:
            return sys.intern(str.__str__(not_null(s, "the string")))
        except ARGUMENT_ERRORS:
            raise_for_arguments(String.intern, s)

    @staticmethod
    def concat(s: str, other: str) -> str:
        """`s` followed by `other`."""
        try:
            return not_null(s, "the string") + not_null(other, "the string to add")
        except ARGUMENT_ERRORS:
            raise_for_arguments(String.concat, s, other)

    @staticmethod
    def replace(s: str, oldChar: str | int, newChar: str | int) -> str:
        """`s` with each `oldChar` changed to `newChar`. Either may be given as its code."""
        try:
            return not_null(s, "the string").replace(char(oldChar), char(newChar))
        except ARGUMENT_ERRORS:
            raise_for_arguments(String.replace, s, oldChar, newChar)

    @staticmethod
    def trim(s: str) -> str:
        """`s` without the spaces and control characters, U+0000 to U+0020, at either end."""
        try:
            return not_null(s, "the string").strip(_TRIMMED)
        except ARGUMENT_ERRORS:
            raise_for_arguments(String.trim, s)

    @staticmethod
    def toLowerCase(s: str) -> str:
        """`s` in lower case. Each character is mapped alone, so the length never changes."""
        try:
            ascii_only = not_null(s, "the string").isascii()
            return s.lower() if ascii_only else "".join(map(Character.toLowerCase, s))
        except ARGUMENT_ERRORS:
            raise_for_arguments(String.toLowerCase, s)

    @staticmethod
    def toUpperCase(s: str) -> str:
        """`s` in upper case. Each character is mapped alone, so `ß` stays as it is."""
        try:
            ascii_only = not_null(s, "the string").isascii()
            return s.upper() if ascii_only else "".join(map(Character.toUpperCase, s))
        except ARGUMENT_ERRORS:
            raise_for_arguments(String.toUpperCase, s)
