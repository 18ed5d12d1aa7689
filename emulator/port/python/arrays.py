"""Writes new arrays, and the classes that casts and `instanceof` test for."""

from emulator.port.java.constants import default_value
from emulator.port.java.model import STRING, ArrayOf, JavaClass, Type, is_named, is_reference
from emulator.port.java.tree import ArrayLiteral, NewArray
from emulator.port.python.arithmetic import constant
from emulator.port.python.comments import comment_lines
from emulator.port.python.context import Context
from emulator.port.python.fragment import Fragment, operation, string
from emulator.port.python.lines import WIDTH


def default(context: Context, type_: Type) -> Fragment:
    return (
        Fragment("None") if is_reference(type_) else constant(context, default_value(type_), type_)
    )


def java_class(context: Context, type_: Type) -> Fragment:
    """The Python class that stands for a type, where Java's name for it matters."""
    if isinstance(type_, ArrayOf):
        return context.helper("array_of", java_class(context, type_.element))
    return Fragment(context.class_name(type_)) if isinstance(type_, JavaClass) else string(type_)


def python_class(context: Context, type_: Type) -> Fragment:
    """The Python class of which a type's values are instances."""
    if isinstance(type_, ArrayOf) and not context.facts.features.asks_array_types:
        return Fragment("list")
    return Fragment("str") if is_named(type_, STRING) else java_class(context, type_)


def typed(context: Context, type_: Type, items: Fragment) -> Fragment:
    """A list that the API or a literal has made, as an array that knows its type if it must."""
    if type_ not in context.facts.features.typed_arrays:
        return items
    return java_class(context, type_).dot("of").call([items])


def new_array(context: Context, node: NewArray, lengths: list[Fragment]) -> Fragment:
    element, kinds = node.type, []
    for _ in lengths:
        assert isinstance(element, ArrayOf)
        kinds.append(element)
        element = element.element
    if not context.facts.features.typed_arrays.isdisjoint(kinds):
        return java_class(context, node.type).dot("new").call(lengths)
    fill = default(context, element)
    if len(lengths) > 1:
        return context.helper("new_array", fill, *lengths)
    return operation(Fragment(f"[{fill}]"), "*", lengths[0])


def array_literal(context: Context, node: ArrayLiteral, items: list[Fragment]) -> Fragment:
    """A list whose rows and comments are where the Java has them."""
    flat = f"[{', '.join(map(str, items))}]"
    one_row = node.breaks <= {0} and len(flat) < WIDTH * (0.5 if node.breaks else 1)
    if one_row and not node.notes and "\n" not in flat:
        return typed(context, node.type, Fragment(flat))
    rows, is_open = ["["], False
    for at in range(len(items) + 1):
        for note in node.notes.get(at, ()):
            comments = comment_lines(note)
            if note.trailing and len(comments) == 1 and is_open:
                rows[-1] += f"  {comments[0]}"
            else:
                rows += comments
            is_open = False
        if at < len(items) and is_open and at not in node.breaks:
            rows[-1] += f" {items[at]},"
        elif at < len(items):
            rows.append(f"{items[at]},")
        is_open = True
    return typed(context, node.type, Fragment("\n".join([*rows, "]"])))
