"""Bounds on a number, and what Java's operators make of them.

Two assumptions keep wrapping out of ordinary counters. A variable is changed by small steps at most
`STEPS` times in one direction. And a number that could be anything is not within a small step of
its type's limits, unless a large constant or the like may have put it there on purpose.
"""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from fractions import Fraction

from emulator.port.java.model import BITS, limits

STEPS = 1 << 24
SMALL_STEP = 100

_LARGE = 1 << 24
_UNBOUNDED = 1 << 80
"""The bound of a float that may be anything, infinity and NaN included."""


@dataclass(frozen=True, slots=True)
class Range:
    """From `least` to `most`, and then up to `STEPS` steps of `down` below or `up` above."""

    least: int
    most: int
    down: int = 0
    up: int = 0
    extreme: bool = False
    """Whether the number may be at the very limits of its type."""

    @property
    def low(self) -> int:
        return self.least - self.down * STEPS

    @property
    def high(self) -> int:
        return self.most + self.up * STEPS

    @property
    def size(self) -> int:
        return max(-self.low, self.high)

    @property
    def is_finite(self) -> bool:
        return self.size < _UNBOUNDED

    def fits(self, type_: str) -> bool:
        low, high = limits(type_)
        return low <= self.low and self.high <= high

    def __contains__(self, number: int) -> bool:
        return self.low <= number <= self.high

    def __or__(self, other: Range) -> Range:
        return Range(
            min(self.least, other.least),
            max(self.most, other.most),
            max(self.down, other.down),
            max(self.up, other.up),
            self.extreme or other.extreme,
        )

    def __neg__(self) -> Range:
        return Range(-self.most, -self.least, self.up, self.down)

    def __add__(self, other: Range) -> Range:
        steps = self.down + other.down, self.up + other.up
        return Range(self.least + other.least, self.most + other.most, *steps)

    def scaled(self, factor: Fraction) -> Range:
        if factor < 0:
            return (-self).scaled(-factor)
        outwards = (math.ceil(each * factor) for each in (self.most, self.down, self.up))
        return Range(math.floor(self.least * factor), *outwards)  # type: ignore[arg-type]


def exactly(number: float) -> Range:
    if not abs(number) < _UNBOUNDED:
        return anything("double")
    return Range(math.floor(number), math.ceil(number), extreme=abs(number) >= _LARGE)


def anything(type_: str, extreme: bool = False) -> Range:
    if type_ not in BITS:
        return Range(-_UNBOUNDED, _UNBOUNDED, extreme=True)
    low, high = limits(type_)
    margin = 0 if extreme or BITS[type_] < 32 else SMALL_STEP
    return Range(low + margin, high - margin, extreme=extreme and BITS[type_] >= 32)


def clipped(bounds: Range, type_: str) -> Range:
    """The part of some bounds that a variable of this type is taken to reach."""
    whole = anything(type_, bounds.extreme)
    if type_ not in BITS:
        return bounds if bounds.size < _UNBOUNDED >> 8 else whole
    if bounds.low < whole.low:
        bounds = replace(bounds, least=whole.low, down=0)
    return replace(bounds, most=whole.high, up=0) if bounds.high > whole.high else bounds


def wrapped(exact: Range, type_: str, operands: list[Range], on_purpose: bool = False) -> Range:
    """The bounds of Java's result, from those of the exact one."""
    if exact.size >= _LARGE:
        known = all(each.size < _LARGE for each in operands)
        exact = replace(exact, extreme=known or on_purpose or any(e.extreme for e in operands))
    if type_ in BITS and not exact.fits(type_):
        return anything(type_, exact.extreme)
    return clipped(exact, type_)


def widened(old: Range, new: Range, last: bool, type_: str) -> Range:
    """Bounds for a variable that keeps growing. Small growth is taken as steps.

    With `last`, whatever still grows goes to the limit.
    """
    whole = anything(type_, new.extreme)
    below, above = old.least - new.least, new.most - old.most
    if below <= SMALL_STEP:
        new = replace(new, least=old.least, down=max(new.down, below))
    if above <= SMALL_STEP:
        new = replace(new, most=old.most, up=max(new.up, above))
    if last and new.low < old.low:
        new = replace(new, least=whole.low, down=0)
    if last and new.high > old.high:
        new = replace(new, most=whole.high, up=0)
    return clipped(new, type_)


def exact_result(sign: str, a: Range, b: Range, type_: str, constant: float | None) -> Range:
    """The bounds of `a sign b` if nothing overflowed. `constant` is `b`, if that is one."""
    if type_ not in BITS and not (a.is_finite and b.is_finite):
        return anything(type_)
    if sign in ("+", "-"):
        return a + (b if sign == "+" else -b)
    if sign == "*":
        return a.scaled(Fraction(constant)) if constant is not None else _product(a, b)
    if sign in ("/", "%"):
        return _quotient(sign, a, b, type_, constant)
    if sign in ("&", "|", "^"):
        return _bitwise(sign, a, b)
    bits = BITS[type_]
    if constant is not None:
        b = exactly(constant % bits)
    elif b.low < 0 or b.high >= bits:
        b = Range(0, bits - 1)
    if sign == "<<":
        return _product(a, Range(1 << b.low, 1 << b.high))
    if sign == ">>>" and a.low < 0:
        return Range(0 if b.low else a.low, (1 << bits - max(b.low, 1)) - 1)
    return a.scaled(Fraction(1, 1 << b.low)) | a.scaled(Fraction(1, 1 << b.high))


def _product(a: Range, b: Range) -> Range:
    for one, other in ((a, b), (b, a)):
        if not (other.down or other.up):
            return one.scaled(Fraction(other.least)) | one.scaled(Fraction(other.most))
    corners = [x * y for x in (a.low, a.high) for y in (b.low, b.high)]
    return Range(min(corners), max(corners))


def _quotient(sign: str, a: Range, b: Range, type_: str, constant: float | None) -> Range:
    if sign == "/" and constant:
        return a.scaled(1 / Fraction(constant))
    if type_ not in BITS and not constant and 0 in b:
        return anything(type_)
    if sign == "%":
        most = max(b.size - (type_ in BITS), 0)
        return Range(max(min(a.low, 0), -most), min(max(a.high, 0), most))
    return a | exactly(0) | (-a if b.low < 0 else a)


def _bitwise(sign: str, a: Range, b: Range) -> Range:
    masks = [each.high for each in (a, b) if each.low >= 0]
    if sign == "&" and masks:
        return Range(0, min(masks))
    top = 1 << max(a.high, b.high, ~a.low, ~b.low).bit_length()
    return Range(0 if len(masks) == 2 else -top, top - 1)
