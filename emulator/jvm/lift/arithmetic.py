"""Lifts Java's arithmetic to Python expressions.

Each integer operation works out the range of its result from those of its operands. The ranges
decide which tests for an overflow or a sign can be left out: see `ir.values`. A `float` is a Python
float, which is rounded to 32 bits after each operation. `sign` is an operator as Java has it.
"""

import operator
from dataclasses import replace
from typing import Any

from emulator.jvm.ir.operand_stack import OperandStack
from emulator.jvm.ir.values import (
    RANGES,
    SMALL,
    THROWS,
    Value,
    boolean,
    fits,
    masked,
    reusable,
    typed,
    wrapped,
)

_BITS = {"I": 32, "J": 64}
_OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul}
_WIDEST = 1 << 160
"""An unwrapped operand that could pass this is wrapped, so that numbers stay cheap to work on."""

_SPLITTER = 2.0**29 + 1
"""A double has 29 more bits than a float: see `_single`."""

_EXACT_IN_A_FLOAT = 1 << 24


def binary(stack: OperandStack, kind: str, sign: str) -> None:
    """Lift `+`, `-`, `*`, `/`, `%`, `&`, `|` and `^`."""
    if kind in "FD":
        _floating(stack, kind, sign)
    elif sign in "/%":
        _divide(stack, kind, sign)
    else:
        b, a = _bounded(stack.pop_unwrapped(kind)), _bounded(stack.pop_unwrapped(kind))
        low, high = _result_range(a, b, sign) if sign in _OPERATORS else _bitwise_range(a, b, sign)
        stack.push(Value(f"({a.code} {sign} {b.code})", kind, max(a.effect, b.effect), low, high))


def negate(stack: OperandStack, kind: str) -> None:
    a = stack.pop_unwrapped(kind)
    stack.push(Value(f"(-{a.code})", kind, a.effect, -a.high, -a.low))


def shift(stack: OperandStack, kind: str, sign: str) -> None:
    """Lift `<<`, `>>` and `>>>`. Java uses only the low 5 or 6 bits of the count."""
    by, a = stack.pop_unwrapped("I"), _bounded(stack.pop_unwrapped(kind))
    top = _BITS[kind] - 1
    if by.constant is None:
        count, least, most = f"({by.code} & {top})", 0, top
    else:
        least = most = by.constant & top
        count = str(least)
    if sign == "<<":
        ends = [end << bits for end in (a.low, a.high) for bits in (least, most)]
    else:
        if sign == ">>" or (a.low >= 0 and fits(a, kind)):
            a = wrapped(a)
        else:
            ones = (2 << top) - 1
            a = Value(f"({a.code} & {ones})", kind, a.effect, 0, ones)
        ends = [end >> bits for end in (a.low, a.high) for bits in (least, most)]
    code = f"({a.code} {sign[:2]} {count})"
    stack.push(Value(code, kind, max(a.effect, by.effect), min(ends), max(ends)))


def convert(stack: OperandStack, source: str, target: str) -> None:
    """Lift a cast between number types, such as `i2b` or `d2l`."""
    if target in "BCS":
        stack.push(narrowed(stack.pop_unwrapped("I"), target))
    elif source + target == "JI":
        stack.push(replace(stack.pop_unwrapped("J"), kind="I", test=None))
    elif source + target in ("IJ", "FD"):
        stack.push(replace(stack.pop(source), kind=target))
    else:
        a = stack.pop(source)
        stack.push(typed(_converted(a, target), target, a.effect))


def _converted(a: Value, target: str) -> str:
    """The code for a cast to or from a floating-point type. Only a rare value needs a helper."""
    first, again = reusable(a)
    if target in "IJ":
        slow = "to_int" if target == "I" else "to_long"
        return f"(truncate({again}) if {first} < 2e9 and {again} > -2e9 else {slow}({again}))"
    if a.kind == "D":
        return _single(a.code)
    if target == "D" or max(a.high, -a.low) <= _EXACT_IN_A_FLOAT:
        return f"float({a.code})"
    slow = "single" if a.kind == "I" else "long_to_single"
    exact = f"{first} <= {_EXACT_IN_A_FLOAT} and {again} >= {-_EXACT_IN_A_FLOAT}"
    return f"(float({again}) if {exact} else {slow}({again}))"


def _single(code: str) -> str:
    """Code that rounds a double to a float, in little over half the time of a call of `single`.

    It is Veltkamp's splitting, which rounds to the nearest 24 bits, and at a tie to even. That is
    wrong for a zero's sign, and near the ends of a float's range, so those go another way.
    """
    split = f"t * {_SPLITTER} - (t * {_SPLITTER} - t)"
    return f"({split} if 1e-60 < (t := {code}) * t < 1e60 else t and single(t))"


def narrowed(a: Value, type_: str) -> Value:
    """An int cut down to a byte, a char or a short."""
    return a if fits(a, type_) else typed(masked(a.code, type_), type_, a.effect)


def compare(stack: OperandStack, kind: str, unordered: int) -> None:
    """Lift `lcmp`, `fcmpl` and the like, which give -1, 0 or 1, or `unordered` for NaN."""
    a, b = stack.pop_all(kind * 2)
    code, effect = f"compare({a.code}, {b.code}, {unordered})", max(a.effect, b.effect)
    stack.push(Value(code, "I", effect, -1, 1, compared=(a.code, b.code, unordered)))


def condition(stack: OperandStack, op: str, args: tuple[Any, ...]) -> Value:
    """Pop the operands of a conditional branch, and return the condition on which it jumps."""
    if op == "if_pair":
        a, b = stack.pop_all(args[0] * 2)
        return boolean(f"{a.code} {args[1]} {b.code}", max(a.effect, b.effect))
    if op == "if_null":
        a = stack.pop("A")
        return boolean(f"{a.code} {args[0]} None", a.effect)
    a = stack.pop("I")
    return boolean(_compare_with_zero(a, args[0]), a.effect)


def _compare_with_zero(value: Value, test: str) -> str:
    """The Python condition for `ifeq`, `iflt` and the like. `test` is the operator."""
    if value.compared:
        a, b, unordered = value.compared
        # Python's orderings are all false for NaN, so one that must be true is turned round.
        if unordered and test[0] == ("<" if unordered < 0 else ">"):
            opposite = {"<": ">=", "<=": ">", ">": "<=", ">=": "<"}[test]
            return f"not {a} {opposite} {b}"
        return f"{a} {test} {b}"
    if test in ("==", "!=") and value.test:
        return f"not ({value.test})" if test == "==" else value.test
    return f"{value.code} {test} 0"


def _bounded(value: Value) -> Value:
    return wrapped(value) if max(value.high, -value.low) > _WIDEST else value


def _result_range(a: Value, b: Value, sign: str) -> tuple[int, int]:
    """The range of `a + b`, `a - b` or `a * b`."""
    ends = [_OPERATORS[sign](x, y) for x in (a.low, a.high) for y in (b.low, b.high)]
    return min(ends), max(ends)


def _bitwise_range(a: Value, b: Value, sign: str) -> tuple[int, int]:
    """A range that contains `a & b`, `a | b` or `a ^ b`."""
    positive = [each.high for each in (a, b) if each.low >= 0]
    if sign == "&" and positive:
        return 0, min(positive)
    size = 1 << max(a.high, b.high, ~a.low, ~b.low, 0).bit_length()
    return 0 if len(positive) == 2 else -size, size - 1


def _floating(stack: OperandStack, kind: str, sign: str) -> None:
    """Lift an operation on floats or doubles. Python would raise on a division by zero."""
    # A positive literal starts with a digit, and a name never does.
    may_be_zero = sign == "/" and not (stack.peek().simple and stack.peek().code[0] in "123456789")
    if may_be_zero and not (stack.peek().simple and stack.peek(1).simple):
        stack.make_simple(2)
    a, b = stack.pop_all(kind * 2)
    if may_be_zero:
        code = f"({a.code} / {b.code} if {b.code} else over_zero({a.code}, {b.code}))"
    elif sign == "%":
        code = f"float_remainder({a.code}, {b.code})"
    else:
        code = f"({a.code} {sign} {b.code})"
    stack.push(typed(_single(code) if kind == "F" else code, kind, max(a.effect, b.effect)))


def _divide(stack: OperandStack, kind: str, sign: str) -> None:
    """Lift an integer `/` or `%`.

    Python rounds down and Java towards zero, so they agree unless an operand is negative. `i1 / 8`
    is:

        (i1 // 8 if i1 >= 0 else -(-i1 // 8))
    """
    divisor = stack.peek()
    if not (divisor.simple and fits(divisor, kind)):
        stack.make_simple(2, wrap=True)
    b, unwrapped = stack.pop(kind), stack.pop_unwrapped(kind)
    a = wrapped(unwrapped)
    python = "//" if sign == "/" else "%"
    first, again = reusable(a)
    if b.low > 0:
        rest = f"{python} {b.code}"
        if a.low >= 0:
            code = f"({a.code} {rest})"
        elif a is unwrapped:
            code = f"({again} {rest} if {first} >= 0 else -(-{again} {rest}))"
        else:  # One test serves for both the sign and an overflow.
            signed = f"t {rest} if (t := {masked('t', kind)}) >= 0 else -(-t {rest})"
            code = f"(t {rest} if (t := {unwrapped.code}) >= 0 and t <= {SMALL} else {signed})"
        if sign == "/":
            low, high = -(-min(a.low, 0) // b.low), max(a.high, 0) // b.low
        else:
            low, high = 0 if a.low >= 0 else 1 - b.high, b.high - 1
        stack.push(Value(code, kind, a.effect, low, high))
        return
    slow = f"quotient_{kind}" if sign == "/" else "remainder"
    agree = f"{first} >= 0 and {b.code} > 0"
    code = f"({again} {python} {b.code} if {agree} else {slow}({again}, {b.code}))"
    stack.push(Value(code, kind, max(a.effect, THROWS), *RANGES[kind]))
