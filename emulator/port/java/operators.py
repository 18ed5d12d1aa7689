"""Builds the nodes for Java's operators, with the conversions that each implies."""

from emulator.port.java import constants
from emulator.port.java.constants import COMPARISONS, SHIFTS
from emulator.port.java.model import (
    BITS,
    NUMBERS,
    OBJECT,
    STRING,
    JavaClass,
    Type,
    is_assignable,
    is_named,
    is_reference,
    limits,
    promoted,
)
from emulator.port.java.source import Untranslatable
from emulator.port.java.tree import (
    ArrayItem,
    Assign,
    Binary,
    Cast,
    Concat,
    Conditional,
    Convert,
    Current,
    Expr,
    FieldUse,
    Local,
    Unary,
)


def convert(value: Expr, type_: Type) -> Expr:
    """A value as an assignment, or a cast of a number, converts it."""
    if value.type == type_:
        return value
    if is_named(value.type, OBJECT) and is_reference(type_) and not _either_missing(type_):
        return Cast(type_, value)  # Decompilers leave these casts out.
    numbers = value.type in NUMBERS and type_ in NUMBERS
    if not (numbers or is_assignable(value.type, type_) or _either_missing(value.type, type_)):
        raise Untranslatable(f"{value.type} cannot be used as {type_} in CLDC's Java 1.3")
    return Convert(type_, value, constant=constants.converted(value.constant, value.type, type_))


def _either_missing(*types: Type) -> bool:
    """Whether a class may have a base that we lack, which has been reported already."""
    return all(map(is_reference, types)) and any(getattr(e, "missing", False) for e in types)


def cast(value: Expr, type_: Type) -> Expr:
    checked = is_reference(value.type) and is_reference(type_)
    if checked and not is_assignable(value.type, type_):
        return Cast(type_, value)
    return convert(value, type_)


def unary(sign: str, value: Expr) -> Expr:
    type_ = "boolean" if sign == "!" else promoted(value.type)
    value = convert(value, type_)
    constant = constants.unary(sign, value.constant, type_)
    return value if sign == "+" else Unary(type_, sign, value, constant=constant)


def binary(sign: str, left: Expr, right: Expr) -> Expr:
    strings = [each.type for each in (left, right) if is_named(each.type, STRING)]
    if sign == "+" and strings:
        return _concat(strings[0], left, right)
    if sign in SHIFTS:
        left, right = convert(left, promoted(left.type)), convert(right, promoted(right.type))
    elif sign in ("==", "!=") and is_reference(left.type) and is_reference(right.type):
        pass
    elif left.type == "boolean" or sign in ("&&", "||"):
        left, right = convert(left, "boolean"), convert(right, "boolean")
    elif not (sign in COMPARISONS and left.type == right.type == "char"):
        type_ = promoted(left.type, right.type)
        left, right = convert(left, type_), convert(right, type_)
    whole = sign in (*SHIFTS, "&", "|", "^") and left.type != "boolean"
    logical = left.type == "boolean" and sign not in ("==", "!=", "&&", "||", "&", "|", "^")
    if logical or (whole and not (left.type in BITS and right.type in BITS)):
        raise Untranslatable(f"{sign} does not apply to {left.type} and {right.type}")
    constant = constants.binary(sign, left.constant, right.constant, left.type)
    type_ = "boolean" if sign in COMPARISONS else str(left.type)
    return Binary(type_, sign, left, right, constant=constant)


def _concat(string: Type, left: Expr, right: Expr) -> Expr:
    pieces = [e for side in (left, right) for e in getattr(side, "pieces", [side])]
    if left.constant is None or right.constant is None:
        return Concat(string, pieces)
    text = "".join(constants.as_text(each.constant, each.type) for each in (left, right))
    return Concat(string, pieces, constant=text)


def conditional(test: Expr, yes: Expr, no: Expr, root: JavaClass) -> Expr:
    """`test ? yes : no`. `root` is `Object`."""
    type_ = _common_type(yes, no) or _common_type(no, yes)
    if type_ is None:
        type_ = promoted(yes.type, no.type) if yes.type in NUMBERS else root
    yes, no = convert(yes, type_), convert(no, type_)
    known = None not in (test.constant, yes.constant, no.constant)
    constant = (yes if test.constant else no).constant if known else None
    return Conditional(type_, convert(test, "boolean"), yes, no, constant=constant)


def _common_type(one: Expr, other: Expr) -> Type | None:
    """The type of `one`, if that is the type of a choice between the two."""
    if one.type in ("byte", "short", "char") and other.type == "int":
        low, high = limits(str(one.type))
        fits = isinstance(other.constant, int) and low <= other.constant <= high
        return one.type if fits else None
    if one.type == other.type or (one.type, other.type) == ("short", "byte"):
        return one.type
    return one.type if is_reference(one.type) and is_assignable(other.type, one.type) else None


def assign(sign: str, target: Expr, value: Expr, postfix: bool = False) -> Expr:
    """An assignment. `sign` is the operator of a compound one, or else empty."""
    if not isinstance(target, Local | FieldUse | ArrayItem):
        raise Untranslatable("only a variable, a field or an element can be assigned to")
    if sign:
        value = binary(sign, Current(target.type, target), value)
    return Assign(target.type, target, convert(value, target.type), bool(sign), postfix)
