"""A Python expression as text, with what is needed to put it inside another."""

from __future__ import annotations

import math
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import IntEnum

from midp.io.utf16 import join_surrogates


class Level(IntEnum):
    """How tightly Python's operators bind, the loosest first."""

    WALRUS, CHOICE, OR, AND, NOT, COMPARISON = range(6)
    BIT_OR, BIT_XOR, BIT_AND, SHIFT, SUM, PRODUCT, SIGN, ATOM = range(6, 14)


LEVELS = {
    **dict.fromkeys(("==", "!=", "<", "<=", ">", ">=", "is", "is not"), Level.COMPARISON),
    **dict.fromkeys(("<<", ">>"), Level.SHIFT),
    **dict.fromkeys(("+", "-"), Level.SUM),
    **dict.fromkeys(("*", "/", "//", "%"), Level.PRODUCT),
    "or": Level.OR,
    "and": Level.AND,
    "|": Level.BIT_OR,
    "^": Level.BIT_XOR,
    "&": Level.BIT_AND,
}
_OPPOSITES = {"==": "!=", "is": "is not", "<": ">=", ">": "<="}
_OPPOSITES |= {other: one for one, other in _OPPOSITES.items()}
_BITWISE = (Level.BIT_OR, Level.BIT_XOR, Level.BIT_AND, Level.SHIFT)


@dataclass(frozen=True)
class Fragment:
    text: str
    level: Level = Level.ATOM
    loose: bool = False
    """Whether this is an integer that has the right low bits, but may still need wrapping."""
    parts: tuple[Fragment, str, Fragment] | None = None
    """The operands and the operator, if it is a binary operation."""
    opposite: Fragment | None = None
    """For a condition, its negation, if there is a better one than `not`."""
    number: Fragment | None = None
    """For a character, a float or a string that was made from an integer, that integer."""

    def __str__(self) -> str:
        return self.within(Level.CHOICE)

    def within(self, level: int) -> str:
        """The text, in brackets unless it binds at least as tightly as `level`."""
        return self.text if self.level >= level else f"({self.text})"

    def dot(self, name: str) -> Fragment:
        return Fragment(f"{self.within(Level.ATOM)}.{name}")

    def call(self, arguments: Iterable[Fragment | str]) -> Fragment:
        texts = (each if isinstance(each, str) else each.text for each in arguments)
        return Fragment(f"{self.within(Level.ATOM)}({', '.join(texts)})")


def operation(left: Fragment, sign: str, right: Fragment, loose: bool = False) -> Fragment:
    level = LEVELS[sign]
    if sign in ("and", "or"):  # An `and` inside an `or` is bracketed for the reader.
        a, b = (e.text if e.level == level else e.within(Level.NOT) for e in (left, right))
    elif level in _BITWISE:  # Few know how these bind, so their operands are bracketed too.
        a = left.text if left.level == level != Level.SHIFT else left.within(Level.SIGN)
        b = right.within(Level.SIGN)
    elif level == Level.COMPARISON:
        a, b = (
            f"({e.text})" if e.level in _BITWISE else e.within(level + 1) for e in (left, right)
        )
    else:
        a, b = left.within(level), right.within(level + 1)
    return Fragment(f"{a} {sign} {b}", level, loose, (left, sign, right))


def comparison(left: Fragment, sign: str, right: Fragment, may_be_nan: bool = False) -> Fragment:
    """A comparison that knows its opposite. With NaN, `not a < b` differs from `a >= b`."""
    made = operation(left, sign, right)
    if may_be_nan and sign not in ("==", "!="):
        return made
    return replace(made, opposite=replace(operation(left, _OPPOSITES[sign], right), opposite=made))


def negated(test: Fragment) -> Fragment:
    return test.opposite or Fragment(f"not {test.within(Level.BIT_OR)}", Level.NOT, opposite=test)


def number(text: str) -> Fragment:
    return Fragment(text, Level.SIGN if text.startswith("-") else Level.ATOM)


def real(value: float) -> Fragment:
    return number(repr(value)) if math.isfinite(value) else Fragment(f'float("{value}")')


def escaped(text: str, quote: str = '"') -> str:
    """Text as it stands between quotes. What cannot be seen is written as an escape."""

    def escape(character: str) -> str:
        if character in (quote, "\\"):
            return f"\\{character}"
        return character if character.isprintable() else ascii(character)[1:-1]

    return "".join(map(escape, join_surrogates(text)))


def string(text: str) -> Fragment:
    quote = "'" if '"' in text and "'" not in text else '"'
    return Fragment(f"{quote}{escaped(text, quote)}{quote}")


def visible(line: str) -> str:
    """A line of a comment, with escapes for characters that would end or reorder it."""

    def shown(found: re.Match[str]) -> str:
        is_space = unicodedata.category(found[0]) == "Zs"
        return found[0] if found[0].isprintable() or is_space else ascii(found[0])[1:-1]

    return re.sub("[^ -~]", shown, line.expandtabs(4))
