"""Finds the corners of Java that a program can observe. Most observe none, and get plainer code."""

import re
from dataclasses import dataclass

from emulator.port.java.model import OBJECT, STRING, ArrayOf, JavaClass, Type, is_named
from emulator.port.java.tree import (
    Binary,
    Call,
    Cast,
    Catch,
    ClassLiteral,
    Concat,
    Convert,
    Expr,
    InstanceOf,
    New,
    Node,
    unconverted,
)

_SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True)
class Features:
    surrogates: bool
    """Whether a string may hold a character beyond U+FFFF, which Java counts as two."""
    string_identity: bool
    """Whether it compares strings with `==`."""
    class_names: bool
    """Whether it asks for classes by name, or for their names."""
    asks_array_types: bool
    """Whether it can tell one kind of array from another at run time."""
    typed_arrays: frozenset[Type]
    """The array types that it may ask an array for."""


def find_features(nodes: list[Node]) -> Features:
    asks = any(map(_asks_array_type, nodes)) or _may_fail_check(nodes)
    return Features(
        any(map(_brings_surrogates, nodes)),
        any(map(_compares_strings, nodes)),
        any(map(_uses_class_names, nodes)),
        asks,
        _arrays_used_as_objects(nodes) if asks else frozenset(),
    )


def _brings_surrogates(node: Node) -> bool:
    if isinstance(node, Call | New) and node.method.owner.is_api:
        method = node.method
        decodes = method.label in ("String.<init>", "InputStreamReader.<init>")
        named = decodes and len(method.signature) > 1 and is_named(method.signature[-1], STRING)
        return named or method.name in ("readUTF", "readChar")
    if not isinstance(node, Expr) or node.constant is None:
        return False
    if isinstance(node.constant, str):
        return bool(_SURROGATE.search(node.constant))
    return node.type in ("char", "int") and 0xD800 <= node.constant <= 0xDFFF


def _compares_strings(node: Node) -> bool:
    if not (isinstance(node, Binary) and node.operator in ("==", "!=")):
        return False
    types = (node.left.type, node.right.type)
    return "null" not in types and any(is_named(each, STRING) for each in types)


def _uses_class_names(node: Node) -> bool:
    if isinstance(node, Concat):
        return any(is_named(each.type, "java.lang.Class") for each in node.pieces)
    wanted = ("Class.forName", "Class.getName", "Class.newInstance", "Class.toString")
    return isinstance(node, Call) and node.method.label in (*wanted, "Object.toString")


def _asks_array_type(node: Node) -> bool:
    match node:
        case InstanceOf(tested=ArrayOf()) | ClassLiteral(named=ArrayOf()):
            return True
        case Cast(ArrayOf(element)):
            return is_named(element, OBJECT)
        case Catch():
            return any(
                each.name in ("ArrayStoreException", "ClassCastException") for each in node.types
            )
        case Call(_, method, target, arguments) if method.name in ("getClass", "valueOf"):
            values = [target] if target else arguments
            arrays = [e for e in map(unconverted, values) if isinstance(e.type, ArrayOf)]
            return any(each.type != ArrayOf("char") for each in arrays)
    return False


def _may_fail_check(nodes: list[Node]) -> bool:
    """Whether a `String[]` is used as an `Object[]`, or a cast names an array that is no object."""
    calls = (each for each in nodes if isinstance(each, Call) and each.method.owner.is_api)
    passed = {argument for each in calls for argument in each.arguments}
    widened = [e for e in nodes if isinstance(e, Convert) and isinstance(e.operand.type, ArrayOf)]
    if any(isinstance(each.type, ArrayOf) and each not in passed for each in widened):
        return True
    casts = {e.type for e in nodes if isinstance(e, Cast) and isinstance(e.type, ArrayOf)}
    return bool(widened) and not casts <= {each.operand.type for each in widened}


def _arrays_used_as_objects(nodes: list[Node]) -> frozenset[Type]:
    values: list[Expr] = []
    for node in nodes:
        if isinstance(node, Convert | Cast | InstanceOf):
            values.append(node.operand)
        elif isinstance(node, Call) and node.target:
            values.append(node.target)
        elif isinstance(node, Concat):
            values += node.pieces
    types: set[Type] = set()
    for type_ in {each.type for each in values}:
        while isinstance(type_, ArrayOf):
            types.add(type_)
            type_ = type_.element
    return frozenset(each for each in types if each != ArrayOf("int") and not _is_missing(each))


def _is_missing(type_: Type) -> bool:
    if isinstance(type_, ArrayOf):
        return _is_missing(type_.element)
    return isinstance(type_, JavaClass) and type_.missing
