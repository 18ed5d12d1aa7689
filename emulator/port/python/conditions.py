"""Writes conditions in the shorter forms that Python has."""

import re

from emulator.port.java.model import BITS
from emulator.port.java.tree import Binary, Expr
from emulator.port.python.fragment import Fragment, Level, operation
from emulator.port.python.order import acts

_ORDERING = ("<", "<=", ">", ">=")
_PLAIN = re.compile(r"-?[\w.]+")
"""A dotted name or a number, which can be worked out once in place of twice."""
_HARMLESS = re.compile(r"-?(self\.)?\w+")
"""One that can also be worked out when Java would have skipped it."""
_TYPE_TEST = re.compile(r"isinstance\((\w+), ([\w |]+)\)")
_AFFIX_TEST = re.compile(r'(\w+\.(?:starts|ends)with)\(\(?("[^"]*"(?:, "[^"]*")*)\)?\)')


def joined(left: Fragment, word: str, right: Fragment) -> Fragment:
    """`left and right`, or `left or right`."""
    earlier, last = None, left
    if left.parts and left.parts[1] == word:
        earlier, _, last = left.parts
    if merged := (_chain if word == "and" else _either)(last, right):
        return operation(earlier, word, merged) if earlier else merged
    return operation(left, word, right)


def _ascending(test: Fragment) -> tuple[Fragment, str, Fragment] | None:
    """A comparison, turned so that its lesser side is first."""
    if not test.parts or test.parts[1] not in _ORDERING:
        return None
    left, sign, right = test.parts
    return test.parts if "<" in sign else (right, sign.replace(">", "<"), left)


def _chain(first: Fragment, second: Fragment) -> Fragment | None:
    """`x > a and x < b` as `a < x < b`."""
    one, other = _ascending(first), _ascending(second)
    if (
        first.parts
        and second.parts
        and one
        and other
        and first.parts[2].text == second.parts[0].text
    ):
        same_way = first.parts[1][0] == second.parts[1][0]
        one, other = (first.parts, second.parts) if same_way else (one, other)
    if not (one and other) or ":=" in first.text + second.text:
        return None
    if one[2].text != other[0].text and all(
        _HARMLESS.fullmatch(e.text) for e in (*one[::2], *other[::2])
    ):
        one, other = other, one
    middle = one[2].text
    is_name = middle.isidentifier() or (
        _PLAIN.fullmatch(middle) and "(" not in first.text + second.text
    )
    if middle != other[0].text or not is_name or middle.lstrip("-")[0].isdigit():
        return None
    least, most = (each.within(Level.SUM) for each in (one[0], other[2]))
    return Fragment(f"{least} {one[1]} {middle} {other[1]} {most}", Level.COMPARISON)


def _either(first: Fragment, second: Fragment) -> Fragment | None:
    """Two calls of `isinstance`, `startswith` or `endswith` on one variable, as one call."""
    one, other = _AFFIX_TEST.fullmatch(first.text), _AFFIX_TEST.fullmatch(second.text)
    if one and other and one[1] == other[1]:
        return Fragment(f"{one[1]}(({one[2]}, {other[2]}))")
    one, other = _TYPE_TEST.fullmatch(first.text), _TYPE_TEST.fullmatch(second.text)
    if one and other and one[1] == other[1]:
        return Fragment(f"isinstance({one[1]}, {one[2]} | {other[2]})")
    return None


def min_or_max(node: Expr, test: Fragment, yes: Fragment, no: Fragment) -> Fragment | None:
    """`yes if test else no` as a call of `min` or `max`, if it is one. `node` is the test."""
    if not (isinstance(node, Binary) and (sides := _ascending(test))) or acts([node]):
        return None
    lesser, sign, greater = sides
    if {yes.text, no.text} != {lesser.text, greater.text}:
        return None
    # Both keep their first argument unless the second is beyond it, which matters for floats.
    if "=" in sign and node.left.type not in BITS:
        return None
    return Fragment("min" if yes.text == lesser.text else "max").call([no, yes])
