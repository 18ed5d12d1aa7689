"""Reads Java's literals, and works out its constant expressions."""

import operator
import re
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from emulator.port.java.model import BITS, REALS, Constant, Type, limits
from midp.io.floats import f32, float_text
from midp.io.utf16 import units
from midp.io.values import object_text
from midp.lang import fdiv, frem, idiv, irem, to_int, to_long

COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
SHIFTS = ("<<", ">>", ">>>")
_PLAIN: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "&": operator.and_,
    "|": operator.or_,
    "^": operator.xor,
    "&&": operator.and_,
    "||": operator.or_,
}
_ESCAPE = re.compile(r"\\(?:u+([0-9a-fA-F]{4})|([0-3][0-7]{2}|[0-7]{1,2})|(.))")
_NAMED = {"b": "\b", "t": "\t", "n": "\n", "f": "\f", "r": "\r", "s": " "}


def wrapped(value: int, type_: str) -> int:
    low = limits(type_)[0]
    return (value - low) % (1 << BITS[type_]) + low


def integer_literal(text: str) -> tuple[str, int]:
    type_ = "long" if text[-1] in "lL" else "int"
    digits = text.rstrip("lL").replace("_", "")
    return type_, wrapped(int(digits, 8 if re.fullmatch("0[0-7]+", digits) else 0), type_)


def real_literal(text: str) -> tuple[str, float]:
    digits = text.rstrip("fFdD").replace("_", "")
    near = float.fromhex(digits) if "x" in digits.lower() else float(digits)
    if text[-1] not in "fF":
        return "double", near
    # From the exact value, since rounding twice can give another float.
    exact: Any = Fraction(digits) if 1e-60 < near < 1e60 and "x" not in digits.lower() else near
    return "float", f32(exact)


def text_literal(text: str) -> str:
    """The UTF-16 units between the quotes of a string or a character."""

    def unescaped(escape: re.Match[str]) -> str:
        if escape[3]:
            return _NAMED.get(escape[3], escape[3])
        return chr(int(escape[1], 16) if escape[1] else int(escape[2], 8))

    return units(_ESCAPE.sub(unescaped, text[1:-1]))


def converted(value: Any, source: Type, target: Type) -> Any:
    if value is None or source == target:
        return value
    if target in REALS:
        return f32(value) if target == "float" else float(value)
    if target not in BITS:
        return None
    if source in REALS:
        value = to_long(value) if target == "long" else to_int(value)
    return wrapped(value, str(target))


def unary(sign: str, value: Any, type_: Type) -> Any:
    if value is None or sign == "+":
        return value
    if sign == "!":
        return not value
    return -value if type_ in REALS else wrapped(-value if sign == "-" else ~value, str(type_))


def binary(sign: str, a: Any, b: Any, type_: Type) -> Any:
    """The result of an operator on operands of `type_`, or None if it is not a constant."""
    if a is None or b is None:
        return None
    if sign in COMPARISONS or type_ == "boolean":
        return (COMPARISONS | _PLAIN)[sign](a, b)
    if type_ in REALS:
        return converted((_PLAIN | {"/": fdiv, "%": frem})[sign](a, b), "double", type_)
    bits = BITS[str(type_)]
    if sign in SHIFTS:
        a, b = a % (1 << bits) if sign == ">>>" else a, b % bits
        return wrapped(a << b if sign == "<<" else a >> b, str(type_))
    if sign in "/%":
        return wrapped((idiv if sign == "/" else irem)(a, b), str(type_)) if b else None
    return wrapped(_PLAIN[sign](a, b), str(type_))


def as_text(value: Any, type_: Type) -> str:
    """A constant as `+` joins it to a string."""
    if type_ == "char":
        return chr(value)
    return float_text(value) if type_ == "float" else object_text(value)


def default_value(type_: Type) -> Constant | None:
    return False if type_ == "boolean" else 0.0 if type_ in REALS else 0 if type_ in BITS else None
