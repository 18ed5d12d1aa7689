"""Java's types, classes, members and variables, whether the program's or the API's."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, TypeAlias

from tree_sitter import Node

from emulator.port.java.source import SourceFile

if TYPE_CHECKING:
    from emulator.port.java.tree import Expr, Note, Stmt

Constant: TypeAlias = bool | int | float | str
"""The value of a constant expression. A `char` is its code."""

BITS = {"byte": 8, "short": 16, "char": 16, "int": 32, "long": 64}
REALS = ("float", "double")
NUMBERS = ("byte", "short", "char", "int", "long", *REALS)
PRIMITIVES = ("boolean", *NUMBERS)
OBJECT, STRING = "java.lang.Object", "java.lang.String"


@dataclass(frozen=True)
class ArrayOf:
    element: Type

    def __str__(self) -> str:
        return f"{self.element}[]"


@dataclass
class Comments:
    """The comments and gaps above a declaration, and the comments beside its end."""

    before: list[Note] = field(default_factory=list)
    after: list[Note] = field(default_factory=list)


@dataclass(eq=False, repr=False)
class Unit:
    """A source file, with what its header declares."""

    file: SourceFile
    package: str = ""
    imports: dict[str, str] = field(default_factory=dict)
    """The full name of each class that is imported by name."""
    wildcards: list[str] = field(default_factory=lambda: ["java.lang"])
    classes: list[JavaClass] = field(default_factory=list)
    """Its top-level classes."""
    header: list[Note] = field(default_factory=list)
    footer: list[Note] = field(default_factory=list)


@dataclass(eq=False, repr=False)
class JavaClass:
    """A class or interface. `full_name` is as `Class.getName` gives it."""

    full_name: str
    name: str
    modifiers: set[str] = field(default_factory=set)
    is_interface: bool = False
    unit: Unit | None = None
    """Its file, or None if it is the API's or is missing."""
    missing: bool = False
    node: Node | None = None
    parent: JavaClass | None = None
    interfaces: list[JavaClass] = field(default_factory=list)
    outer: JavaClass | None = None
    """The class in whose text it stands."""
    is_inner: bool = False
    """Whether each object of it belongs to an object of `outer`."""
    is_local: bool = False
    """Whether it stands in a method, where it can use local variables."""
    nested: dict[str, JavaClass] = field(default_factory=dict)
    fields: dict[str, Field] = field(default_factory=dict)
    methods: dict[str, list[Method]] = field(default_factory=dict)
    constructors: list[Method] = field(default_factory=list)
    members: list[Field | Method | JavaClass] = field(default_factory=list)
    """What its body holds, in order. An initialiser block is a method with no name."""
    notes: Comments = field(default_factory=Comments)
    last_notes: list[Note] = field(default_factory=list)
    """The comments after its last member."""

    def __str__(self) -> str:
        return self.full_name

    @property
    def package(self) -> str:
        return self.full_name.rpartition(".")[0]

    @property
    def is_api(self) -> bool:
        return self.unit is None and not self.missing

    @cached_property
    def superclasses(self) -> list[JavaClass]:
        """This class, and then each that it extends."""
        return [self, *(self.parent.superclasses if self.parent else ())]

    @cached_property
    def supertypes(self) -> dict[JavaClass, None]:
        """Its superclasses and then its interfaces, as an ordered set."""
        above = [*self.interfaces, *filter(None, [self.parent])]
        return dict.fromkeys([*self.superclasses, *(e for each in above for e in each.supertypes)])

    def extends(self, name: str) -> bool:
        return any(each.full_name == name for each in self.supertypes)

    def all_methods(self) -> list[Method]:
        """The methods, constructors and initialiser blocks that it declares."""
        written = [each for each in self.members if isinstance(each, Method)]
        return written + [each for each in self.constructors if each.node is None]


Type: TypeAlias = str | JavaClass | ArrayOf
"""A primitive type, `void` and `null` are their names."""


@dataclass(eq=False, repr=False)
class Variable:
    """A local variable or a parameter."""

    name: str
    type: Type
    constant: Constant | None = None
    owner: JavaClass | None = None
    """The class whose code declares it."""


@dataclass(eq=False, repr=False)
class Field:
    name: str
    type: Type
    owner: JavaClass
    modifiers: set[str]
    node: Node | None = None
    """Its declarator."""
    value: Expr | None = None
    constant: Constant | None = None
    notes: Comments = field(default_factory=Comments)

    @property
    def static(self) -> bool:
        return "static" in self.modifiers


@dataclass(eq=False, repr=False)
class Method:
    """A method, a constructor, whose name is `<init>`, or an initialiser block."""

    name: str
    parameters: list[Variable]
    result: Type
    owner: JavaClass
    modifiers: set[str]
    node: Node | None = None
    body: list[Stmt] | None = None
    notes: Comments = field(default_factory=Comments)

    @property
    def static(self) -> bool:
        return "static" in self.modifiers

    @cached_property
    def signature(self) -> tuple[Type, ...]:
        return tuple(each.type for each in self.parameters)

    @property
    def label(self) -> str:
        """Such as `String.length`."""
        return f"{self.owner.name}.{self.name}"


def is_named(type_: Type, name: str) -> bool:
    return isinstance(type_, JavaClass) and type_.full_name == name


def is_reference(type_: Type) -> bool:
    return type_ == "null" or not isinstance(type_, str)


def array_of(element: Type, dimensions: int) -> Type:
    for _ in range(dimensions):
        element = ArrayOf(element)
    return element


def innermost(type_: Type) -> Type:
    """The `int` of `int[][]`, or a type that is no array itself."""
    while isinstance(type_, ArrayOf):
        type_ = type_.element
    return type_


def is_assignable(source: Type, target: Type) -> bool:
    """Whether a value of one type may be passed as the other, with no cast."""
    if source == target:
        return True
    if not is_reference(source) or not is_reference(target):
        widens = source in NUMBERS and target in NUMBERS and target != "char"
        return widens and NUMBERS.index(source) < NUMBERS.index(target)
    if source == "null" or is_named(target, OBJECT):
        return True
    if isinstance(source, ArrayOf):
        same_kind = isinstance(target, ArrayOf) and is_reference(source.element)
        return same_kind and is_assignable(source.element, target.element)  # type: ignore[union-attr]
    return isinstance(source, JavaClass) and target in source.supertypes


def promoted(*types: Type) -> str:
    """The type in which Java does arithmetic on operands of these types."""
    return next((each for each in ("double", "float", "long") if each in types), "int")


def limits(type_: str) -> tuple[int, int]:
    """The least and the greatest value of an integer type."""
    half = 1 << BITS[type_] - 1
    return (0, 0xFFFF) if type_ == "char" else (-half, half - 1)
