"""Looks up Java's names: types, variables, fields and overloaded methods."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from emulator.port.java.model import (
    OBJECT,
    Field,
    JavaClass,
    Method,
    Type,
    Variable,
    is_assignable,
    is_named,
)
from emulator.port.java.source import Untranslatable


@dataclass
class Scope:
    """The body of `cls`, or a block in its code. `above` is the scope around it."""

    cls: JavaClass
    above: Scope | None
    is_class: bool = False
    static: bool = False
    """Whether the code has no `this`."""
    variables: dict[str, Variable] = field(default_factory=dict)
    classes: dict[str, JavaClass] = field(default_factory=dict)

    def block(self) -> Scope:
        return Scope(self.cls, self, static=self.static)

    def outwards(self) -> Iterator[Scope]:
        scope: Scope | None = self
        while scope:
            yield scope
            scope = scope.above


def _visible(member: Field | Method, inside: JavaClass, origin: JavaClass) -> bool:
    """Whether code in `origin` can use a member of `inside`, or of a class above it."""
    if "private" in member.modifiers:
        return member.owner.unit is origin.unit and member.owner is inside
    shared = member.modifiers & {"public", "protected"}
    return bool(shared) or member.owner.package == origin.package


def find_field(cls: JavaClass, name: str, origin: JavaClass) -> Field | None:
    found = cls.fields.get(name)
    if found:
        return found if _visible(found, cls, origin) else None
    for above in (*cls.interfaces, *filter(None, [cls.parent])):
        if (found := find_field(above, name, origin)) and "private" not in found.modifiers:
            return found
    return None


def find_methods(cls: JavaClass, name: str, origin: JavaClass) -> list[Method]:
    """The overloads of a name that a class has. An override stands for what it overrides."""
    found: dict[tuple[Type, ...], Method] = {}
    for above in cls.supertypes:
        for method in above.methods.get(name, ()):
            if _visible(method, cls, origin):
                found.setdefault(method.signature, method)
    return list(found.values())


def choose(methods: Sequence[Method], types: Sequence[Type], name: str) -> Method:
    """The most specific overload that takes arguments of these types."""
    fitting = [each for each in methods if _takes(each, types)]
    if not fitting:  # Decompilers leave out the casts of an `Object`.
        loose = ["null" if is_named(each, OBJECT) else each for each in types]
        fitting = [each for each in methods if _takes(each, loose)]
        fitting = fitting if len(fitting) == 1 else []
    for method in fitting:
        if all(_takes(other, method.signature) for other in fitting):
            return method
    shown = ", ".join(str(each).rpartition(".")[2] for each in types)
    hint = ": cast the object first, since CLDC has no generics" * name.startswith(f"{OBJECT}.")
    raise Untranslatable(f"{'more than one' if fitting else 'there is no'} {name}({shown}){hint}")


def _takes(method: Method, types: Sequence[Type]) -> bool:
    return len(types) == len(method.signature) and all(map(is_assignable, types, method.signature))
