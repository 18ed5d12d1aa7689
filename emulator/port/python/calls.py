"""Writes calls of methods and constructors, once their arguments have been written."""

from dataclasses import replace

from emulator.port.analysis.names import api_name
from emulator.port.analysis.overrides import api_overloads
from emulator.port.java.model import BITS, OBJECT, STRING, ArrayOf, JavaClass, Method, is_named
from emulator.port.java.tree import Call, New
from emulator.port.python import arrays, text
from emulator.port.python.context import Context
from emulator.port.python.fragment import Fragment
from emulator.port.python.module import annotation

_WRITE_VALUES = ("PrintStream.print", "PrintStream.println", "StringBuffer.append")
_NUMBER_TO_TEXT = ("String.valueOf", "Integer.toString", "Long.toString")


def call(
    context: Context, node: Call, target: Fragment | None, arguments: list[Fragment]
) -> Fragment:
    method = node.method
    if method.name == "<init>":
        return _constructor_call(context, node, [*filter(None, [target]), *arguments])
    if method.owner.is_api:
        return _api_call(context, node, target, arguments)
    names = context.facts.names
    # The API's own method may be what implements an interface's.
    shared = method in names.dispatched and method.owner.is_interface
    name = api_name(method) if shared else names.of(method)
    return _receiver(context, node, target).dot(name).call(arguments)


def _receiver(context: Context, node: Call, target: Fragment | None) -> Fragment:
    if target is None:
        return Fragment(context.class_name(node.method.owner))
    if not node.through_super:
        return target
    assert node.target is not None
    assert isinstance(node.target.type, JavaClass)
    own = node.target.type is context.cls and not context.in_part
    return Fragment("super").call([] if own else [context.class_name(node.target.type), target])


def _constructor_call(context: Context, node: Call, arguments: list[Fragment]) -> Fragment:
    name = context.facts.names.of(node.method)
    if node.through_super:
        return Fragment("super()").dot(name).call(arguments)
    if name != "__init__":
        return Fragment("self").dot(name).call(arguments)
    return Fragment(context.class_name(context.cls)).dot(name).call(["self", *arguments])


def new(context: Context, node: New, name: str, arguments: list[Fragment]) -> Fragment:
    """A new object, by the constructor that has this Python `name`."""
    made = Fragment(context.class_name(node.method.owner))
    return (made if name == "__init__" else made.dot(name)).call(arguments)


def api_result(context: Context, node: Call, code: Fragment) -> Fragment:
    """What the API returns, as the program's own values are."""
    if node.type == ArrayOf("byte"):
        code = context.helper("signed_bytes", code)
    return arrays.typed(context, node.type, code)


def _api_call(
    context: Context, node: Call, target: Fragment | None, arguments: list[Fragment]
) -> Fragment:
    method, label = node.method, node.method.label
    if (
        label in _NUMBER_TO_TEXT
        and len(arguments) == 1
        and not is_named(method.signature[0], STRING)
    ):
        return text.value_of(context, node.arguments[0], arguments[0])
    if (label in _WRITE_VALUES and len(arguments) == 1) or label == "StringBuffer.insert":
        arguments[-1] = text.as_argument(context, node.arguments[-1], arguments[-1])
    if label in ("Math.abs", "Math.min", "Math.max") and node.type in BITS:
        overflows = method.name == "abs" and context.facts.numbers.overflows(node)
        return replace(Fragment(method.name).call(arguments), loose=overflows)
    if node.target is None or target is None:
        return _receiver(context, node, None).dot(api_name(method)).call(arguments)
    if method.owner.full_name == STRING:
        return text.string_method(context, node, target, arguments)
    receiver = node.target.type
    may_be_plain = not isinstance(receiver, JavaClass) or receiver.full_name in (OBJECT, STRING)
    if may_be_plain:
        target = context.helper("as_object", target)
    elif isinstance(receiver, JavaClass) and (base := _bypassed_base(context, node, receiver)):
        return Fragment(context.class_name(base)).dot(api_name(method)).call([target, *arguments])
    return _receiver(context, node, target).dot(api_name(method)).call(arguments)


def _bypassed_base(context: Context, node: Call, receiver: JavaClass) -> JavaClass | None:
    """The API class whose method a call must name, since an override of another overload has it.

    Python's values cannot tell a call of `print(long)` from one of `print(int)`.
    """
    overridden = context.facts.overrides.api_overridden
    if receiver.is_interface or node.method in overridden:
        return None
    rivals = (each for each in api_overloads(receiver, node.method.name) if each in overridden)
    if any(_in_python(each) == _in_python(node.method) for each in rivals):
        return next(each for each in receiver.superclasses if each.is_api)
    return None


def _in_python(method: Method) -> list[str]:
    """A method's parameters, as far as Python's values show. An `Object` may be a string too."""
    kinds = (annotation(each, str) for each in method.signature)
    as_text = ("object", "float", "list[str]") if method.label in _WRITE_VALUES else ("object",)
    return ["str" if each in as_text else each for each in kinds]
