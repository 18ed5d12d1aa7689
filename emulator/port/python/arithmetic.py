"""Writes Java's operators and conversions on numbers, with wrapping only where it is needed."""

from dataclasses import replace
from typing import Any

from emulator.port.analysis.ranges import Range
from emulator.port.java.constants import SHIFTS
from emulator.port.java.model import BITS, REALS, Type
from emulator.port.java.tree import Binary, Convert, Expr, Literal, Unary
from emulator.port.python.context import Context
from emulator.port.python.fragment import Fragment, Level, number, operation, real, string
from midp.io.floats import f32, float_text

_EXACT = {"float": 1 << 24, "double": 1 << 53}
"""Up to this size, every integer is a float of the type."""


def constant(context: Context, value: Any, type_: Type, text: str = "") -> Fragment:
    """A constant's value. `text` is its Java, whose base is kept."""
    if type_ == "char" or isinstance(value, str):
        return string(chr(value) if type_ == "char" else value)
    if type_ in BITS and text[:2].lower() == "0x":
        digits = text[2:].rstrip("lL").upper()
        return Fragment(f"0x{digits}", loose=int(digits, 16) != value)
    if type_ not in REALS:
        return number(str(value))
    short = float(float_text(value).replace("Infinity", "inf")) if type_ == "float" else value
    if short == value or f32(short) != value:
        return real(value)
    return context.helper("f32", real(short))


def tight(context: Context, code: Fragment, type_: Type) -> Fragment:
    """An integer, wrapped if it may be out of its type's range."""
    return context.helper(f"i{BITS[str(type_)]}", code) if code.loose else code


def unary(context: Context, node: Unary, operand: Fragment) -> Fragment:
    if node.type in REALS:
        return Fragment(f"-{operand.within(Level.ATOM)}", Level.SIGN)
    if isinstance(node.operand, Literal) and node.operand.text.rstrip("lL").isdigit():
        return constant(context, node.constant, node.type)
    loose = operand.loose or context.facts.numbers.overflows(node)
    return Fragment(f"{node.operator}{operand.within(Level.ATOM)}", Level.SIGN, loose)


def binary(context: Context, node: Binary, left: Fragment, right: Fragment) -> Fragment:
    sign, numbers = node.operator, context.facts.numbers
    a, b = numbers.of(node.left), numbers.of(node.right)
    if node.type in REALS:
        return _of_reals(context, node, left, right, b)
    overflows = node not in context.facts.safe_steps and numbers.overflows(node)
    if sign in SHIFTS:
        return _shift(context, node, left, right, overflows)
    if sign in ("/", "%"):
        left, right = tight(context, left, node.type), tight(context, right, node.type)
        if a.low >= 0 and b.low >= 0:
            return operation(left, "//" if sign == "/" else sign, right)
        return replace(
            context.helper("idiv" if sign == "/" else "irem", left, right), loose=overflows
        )
    if sign == "&" and any(not e.loose and r.low >= 0 for e, r in ((left, a), (right, b))):
        return operation(left, sign, right)
    return operation(left, sign, right, overflows or left.loose or right.loose)


def _shift(
    context: Context, node: Binary, left: Fragment, right: Fragment, overflows: bool
) -> Fragment:
    bits, numbers = BITS[str(node.type)], context.facts.numbers
    if node.operator == ">>>" and numbers.of(node.left).low < 0:
        return context.helper("ushr" if bits == 32 else "ushr64", left, right)
    distance = numbers.of(node.right)
    if right.loose or distance.low < 0 or distance.high >= bits:  # Java uses only its low bits.
        right = operation(right, "&", Fragment(str(bits - 1)))
    if node.operator == "<<":
        return operation(left, "<<", right, overflows or left.loose)
    return operation(tight(context, left, node.type), ">>", right)


def _of_reals(
    context: Context, node: Binary, left: Fragment, right: Fragment, divisor: Range
) -> Fragment:
    sign = node.operator
    if sign == "%" or (sign == "/" and not node.right.constant and 0 in divisor):
        made = context.helper("fdiv" if sign == "/" else "frem", left, right)
    else:
        made = operation(left, sign, right)
    return context.helper("f32", made) if node.type == "float" and sign != "%" else made


def code_number(character: Fragment) -> Fragment:
    return character.number or Fragment("ord").call([character])


def convert(context: Context, node: Convert, code: Fragment) -> Fragment:
    """Change a number from one primitive type to another."""
    source, target = node.operand.type, str(node.type)
    if source == "char":
        code, source = code_number(code), "int"
    bounds = context.facts.numbers.of(node.operand)
    if target in REALS:
        return _to_real(context, node, code, bounds)
    if source in REALS:
        wide = "long" if target == "long" else "int"
        safe = bounds.size < 1 << 30
        code = Fragment("int").call([code]) if safe else context.helper(f"to_{wide}", code)
    elif BITS[target] > BITS[str(source)] and target != "char":
        return tight(context, code, source)
    code = replace(code, loose=code.loose or not bounds.fits(target))
    if target == "char":
        code = operation(code, "&", Fragment("0xFFFF")) if code.loose else code
        return replace(Fragment("chr").call([code]), number=code)
    return code if target in ("int", "long") else tight(context, code, target)


def _to_real(context: Context, node: Convert, code: Fragment, bounds: Range) -> Fragment:
    source, target = node.operand.type, str(node.type)
    if source == "float":
        return code
    if node.constant is not None and is_written_out(node.operand):
        return constant(context, node.constant, target)
    code = tight(context, code, source) if source in BITS else code
    if target == "float" and (source == "double" or bounds.size > _EXACT[target]):
        return context.helper("f32", code)
    # Beside another float, Python converts an integer itself.
    exact = bounds.size <= _EXACT[target]
    return replace(Fragment("float").call([code]), number=code if exact else None)


def is_written_out(value: Expr) -> bool:
    """Whether a value is a literal, or a negative one."""
    return isinstance(value.operand if isinstance(value, Unary) else value, Literal)
