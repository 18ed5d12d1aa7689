"""Converts between Python's strings of code points and Java's strings of UTF-16 units.

Python holds a character beyond U+FFFF as one element, and Java as two, a surrogate pair. The API
accepts both forms, counts as Java does, and returns Python's form. Code that was translated from a
JAR turns each result back into Java's form with `units`.
"""

import re
from functools import lru_cache

from midp.base.arrays import check_range
from midp.base.errors import IndexOutOfBoundsException

_ASTRAL = re.compile("[\U00010000-\U0010ffff]")
_PAIR = re.compile("[\ud800-\udbff][\udc00-\udfff]")


def units(text: str) -> str:
    """The string in Java's form, with each character beyond U+FFFF split into a surrogate pair."""
    return text if text.isascii() else _split(text) or text


# Cached so that a loop of charAt does not scan the string at each step.
@lru_cache(maxsize=64)
def _split(text: str) -> str | None:
    """The string with its surrogate pairs written out, or None if it needs none."""
    split, found = _ASTRAL.subn(_surrogates, text)
    return split if found else None


def _surrogates(match: re.Match[str]) -> str:
    high, low = divmod(ord(match[0]) - 0x10000, 0x400)
    return chr(0xD800 + high) + chr(0xDC00 + low)


def join_surrogates(text: str) -> str:
    """The string in Python's form, with each surrogate pair joined into one character."""
    if text.isascii() or not _PAIR.search(text):
        return text
    return text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "surrogatepass")


class _Distinct(str):
    """A string of at most one character that is a new object. Python shares its own."""

    __slots__ = ()


def distinct(text: str) -> str:
    """An equal string that is not the same object as any other, which Java's `==` can tell."""
    return text[0] + text[1:] if len(text) > 1 else _Distinct(text)


def char(value: str | float) -> str:
    """A `char` argument as a string, whether it was given as one or as its code."""
    return value if isinstance(value, str) else chr(int(value) & 0xFFFF)


def join_chars(
    chars: list[str],
    offset: float = 0,
    length: float | None = None,
    error: type[IndexOutOfBoundsException] = IndexOutOfBoundsException,
) -> str:
    """Join a range of a `char[]` into a string, or raise `error` if the range lies outside it."""
    offset, length = check_range(chars, offset, length, error)
    part = chars[offset : offset + length]
    try:
        return "".join(part)
    except TypeError:
        # A port's `new char[n]` is often `[0] * n`.
        return "".join(map(char, part))
