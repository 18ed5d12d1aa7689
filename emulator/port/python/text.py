"""Writes Java's string concatenation as f-strings, and the methods of `String`."""

from dataclasses import replace
from functools import reduce

from emulator.port.analysis.nulls import Null
from emulator.port.java.constants import as_text
from emulator.port.java.model import BITS, STRING, ArrayOf, is_named, is_reference
from emulator.port.java.tree import Call, Concat, Expr, Literal, unconverted
from emulator.port.python.context import Context
from emulator.port.python.fragment import Fragment, Level, comparison, escaped, operation, string
from emulator.port.python.order import may_need_statements


def in_order(node: Concat) -> list[Expr]:
    """The pieces to join. An object becomes text before a later piece can assign to anything."""
    last = max((at for at, e in enumerate(node.pieces) if may_need_statements(e)), default=0)
    return [
        Concat(node.type, [each])
        if at < last and is_reference(each.type) and each.type is not node.type
        else each
        for at, each in enumerate(node.pieces)
    ]


def joined(context: Context, pieces: list[Expr], codes: list[Fragment]) -> Fragment:
    """Values as one text. Under Java's rules, an f-string writes each of them as Java does."""
    rows: list[Fragment] = []
    written = ""
    for piece, code in zip(pieces, codes, strict=True):
        if piece.type == "float":
            code = context.api("Float").dot("toString").call([code])
        elif is_named(piece.type, STRING) and code.text.startswith("str(") and code.number:
            code = code.number
        if isinstance(piece, Literal) and piece.constant is not None:
            text = escaped(as_text(piece.constant, piece.type))
            written += text.replace("{", "{{").replace("}", "}}")
        elif (inside := _within_braces(code)) is not None:
            written += f"{{{inside}}}"
        else:
            rows += f_string(written), context.api("String").dot("valueOf").call([code])
            written = ""
    rows = [each for each in (*rows, f_string(written)) if each.text != '""']
    return reduce(lambda a, b: operation(a, "+", b), rows or [string("")])


def _within_braces(code: Fragment) -> str | None:
    """An expression as Python 3.11 allows it in an f-string, or None if it cannot be."""
    if any(each in str(code) for each in "\\'#\n") or '"""' in code.text:
        return None
    return str(code).replace('"', "'")


def f_string(written: str) -> Fragment:
    """The text of an f-string in quotes. With no values in it, it is a plain string."""
    if "{" in written.replace("{{", ""):
        return Fragment(f'f"{written}"')
    return Fragment('"{}"'.format(written.replace("{{", "{").replace("}}", "}")))


def as_argument(context: Context, value: Expr, code: Fragment) -> Fragment:
    """A value for `print`, `append` or `valueOf`, which cannot tell all of Java's types apart."""
    if value.type == "float":
        return context.api("Float").dot("toString").call([code])
    if value.type == ArrayOf("char"):
        return context.api("String").call([code])
    if isinstance(unconverted(value).type, ArrayOf):
        return joined(context, [value], [code])
    return code


def value_of(context: Context, value: Expr, code: Fragment) -> Fragment:
    """`String.valueOf` of one value."""
    if context.facts.features.string_identity and isinstance(value.type, str):
        return joined(context, [value], [code])
    if value.type in BITS:
        return code if value.type == "char" else replace(Fragment("str").call([code]), number=code)
    made = as_argument(context, value, code)
    return made if made is not code else context.api("String").dot("valueOf").call([code])


def string_method(
    context: Context, call: Call, text: Fragment, arguments: list[Fragment]
) -> Fragment:
    """A call of an instance method of `String`, as plain Python if that means the same."""
    assert call.target is not None
    name, never_null = call.method.name, context.facts.nulls.of(call.target) == Null.NEVER
    if not context.facts.features.surrogates:
        if name == "length":
            return Fragment("len").call([text])
        if name == "charAt" and not arguments[0].text.startswith("-"):
            return Fragment(f"{text.within(Level.ATOM)}[{arguments[0]}]")
        if (
            name == "equals"
            and never_null
            and is_named(unconverted(call.arguments[0]).type, STRING)
        ):
            pair = (
                (arguments[0], text) if isinstance(call.target, Literal) else (text, arguments[0])
            )
            return comparison(pair[0], "==", pair[1])
        if name in ("startsWith", "endsWith") and [type(e) for e in call.arguments] == [Literal]:
            return text.dot(name.lower()).call(arguments)
    return context.api("String").dot(name).call([text, *arguments])
