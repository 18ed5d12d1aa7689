"""Writes the definitions of anonymous and local classes, before the statement that needs them."""

from emulator.port.analysis.facts import Facts
from emulator.port.analysis.names import legal
from emulator.port.java.model import JavaClass, Method
from emulator.port.java.tree import Call, Evaluate, New, This
from emulator.port.python.context import Context, nodes_of_class
from emulator.port.python.fragment import Fragment

_TAKE_FUNCTIONS = {
    *("Thread.<init>", "Display.callSerially", "Displayable.setCommandListener"),
    *("Alert.setCommandListener", "Item.setItemCommandListener", "Form.setItemStateListener"),
}


def can_be_function(made: New, taker: Method, facts: Facts) -> bool:
    """Whether an anonymous class that is passed to the API is only one method, with no `this`."""
    cls = made.method.owner
    if cls.name or taker.label not in _TAKE_FUNCTIONS or not cls.interfaces:
        return False
    methods = [each for each in cls.all_methods() if each.name != "<init>"]
    if len(methods) > 1 or cls.fields or cls.nested or "synchronized" in methods[0].modifiers:
        return False
    if not cls.interfaces[0].is_api or any(
        each.name == taker.name for each in facts.overrides.api_overridden
    ):
        return False
    return not any(isinstance(e, This) and e.type is cls for e in nodes_of_class(cls, facts))


def define_function(context: Context, cls: JavaClass) -> Fragment:
    name = context.name_local_class(cls, legal(next(iter(cls.methods))))
    context.functions.add(cls)
    context.definitions += context.write_class(cls, context)
    return Fragment(name)


def define(context: Context, cls: JavaClass) -> None:
    """Define a class, and then those nested in it."""
    waiting = [cls]
    for each in waiting:
        base = (*each.interfaces, *each.superclasses[1:2])[0]
        context.name_local_class(each, legal(each.name or f"Local{base.name}"))
        waiting += each.nested.values()
    for each in waiting:
        context.definitions += context.write_class(each, context)


def only_forwards(method: Method, facts: Facts) -> bool:
    """Whether a constructor is that of an anonymous class that has nothing to set up."""
    cls = method.owner
    return not cls.name and not any(facts.initialisers.later(cls, static=False))


def constructor_name(method: Method, facts: Facts) -> str:
    match method.body:
        case [Evaluate(Call(_, inherited))] if only_forwards(method, facts):
            method = inherited
    return facts.names.of(method)
