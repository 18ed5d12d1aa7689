"""The expressions and statements of a resolved Java program.

Every conversion is a node, so the operands of an operator have the type in which it works. A block
is a plain list, since Python has no block scope.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from emulator.port.java.model import Constant, Field, JavaClass, Method, Type, Variable


@dataclass(eq=False, repr=False)
class Expr:
    type: Type
    constant: Constant | None = field(default=None, kw_only=True)


@dataclass(eq=False, repr=False)
class Literal(Expr):
    """A constant as it was written, or `null`."""

    text: str = ""


@dataclass(eq=False, repr=False)
class Local(Expr):
    variable: Variable


@dataclass(eq=False, repr=False)
class This(Expr):
    """`this`, or the enclosing object whose class is `type`."""


@dataclass(eq=False, repr=False)
class FieldUse(Expr):
    """A field of `target`. A static field has no target. `bare` is for one with no qualifier."""

    field: Field
    target: Expr | None
    bare: bool = False


@dataclass(eq=False, repr=False)
class ArrayItem(Expr):
    array: Expr
    index: Expr


@dataclass(eq=False, repr=False)
class Length(Expr):
    array: Expr


@dataclass(eq=False, repr=False)
class Call(Expr):
    """A call. With a constructor as `method`, it is `this(...)` or `super(...)`.

    The `target` of that is the enclosing object that an inner class needs.
    """

    method: Method
    target: Expr | None
    arguments: list[Expr]
    through_super: bool = False


@dataclass(eq=False, repr=False)
class New(Expr):
    method: Method
    outer: Expr | None
    arguments: list[Expr]


@dataclass(eq=False, repr=False)
class NewArray(Expr):
    lengths: list[Expr]


@dataclass(eq=False, repr=False)
class ArrayLiteral(Expr):
    items: list[Expr]
    breaks: set[int]
    """The index of each item that starts a line."""
    notes: dict[int, list[Note]]
    """The comments before each index."""


@dataclass(eq=False, repr=False)
class Unary(Expr):
    operator: str
    operand: Expr


@dataclass(eq=False, repr=False)
class Binary(Expr):
    operator: str
    left: Expr
    right: Expr


@dataclass(eq=False, repr=False)
class Concat(Expr):
    """A row of values that `+` joins as text."""

    pieces: list[Expr]


@dataclass(eq=False, repr=False)
class Convert(Expr):
    """A change of static type that cannot fail."""

    operand: Expr


@dataclass(eq=False, repr=False)
class Cast(Expr):
    """A cast that is checked."""

    operand: Expr


@dataclass(eq=False, repr=False)
class InstanceOf(Expr):
    operand: Expr
    tested: Type


@dataclass(eq=False, repr=False)
class ClassLiteral(Expr):
    named: Type


@dataclass(eq=False, repr=False)
class Conditional(Expr):
    test: Expr
    yes: Expr
    no: Expr


@dataclass(eq=False, repr=False)
class After(Expr):
    """`value`, after `first` is worked out and dropped, as in `make().STATIC`."""

    first: Expr
    value: Expr


@dataclass(eq=False, repr=False)
class Assign(Expr):
    """Any assignment. In `x += 1` and `x++`, `value` holds a `Current` for the old `x`."""

    target: Expr
    value: Expr
    compound: bool = False
    postfix: bool = False
    declares: bool = False
    """Whether this gives a variable or a field its first value, where it is declared."""


@dataclass(eq=False, repr=False)
class Current(Expr):
    """The value of `place`, which is the target of the assignment that this is part of."""

    place: Expr


@dataclass(eq=False, repr=False)
class Stmt:
    line: int = field(default=0, kw_only=True)


@dataclass(eq=False, repr=False)
class Note(Stmt):
    """A comment as it was written, or a blank line. A `trailing` one shared a line with code."""

    text: str
    trailing: bool = False


@dataclass(eq=False, repr=False)
class Declare(Stmt):
    variable: Variable
    value: Expr | None


@dataclass(eq=False, repr=False)
class Evaluate(Stmt):
    value: Expr


@dataclass(eq=False, repr=False)
class If(Stmt):
    test: Expr
    yes: list[Stmt]
    no: list[Stmt]


@dataclass(eq=False, repr=False)
class Loop(Stmt):
    """A `for`, a `while`, or with `test_last` a `do`. A missing test is always true."""

    start: list[Stmt] = field(default_factory=list)
    test: Expr | None = None
    body: list[Stmt] = field(default_factory=list)
    step: list[Stmt] = field(default_factory=list)
    test_last: bool = False


@dataclass(eq=False, repr=False)
class ForEach(Stmt):
    """Java 5's loop over an array, which decompilers write."""

    variable: Variable
    array: Expr
    body: list[Stmt] = field(default_factory=list)


@dataclass(eq=False, repr=False)
class Case(Stmt):
    """Labels that follow each other in a switch, and the statements up to the next label."""

    labels: list[Expr]
    is_default: bool
    body: list[Stmt]
    notes: list[Note]


@dataclass(eq=False, repr=False)
class Switch(Stmt):
    value: Expr
    cases: list[Case] = field(default_factory=list)


@dataclass(eq=False, repr=False)
class Labelled(Stmt):
    """A statement other than a loop or a switch, which a `break` can leave."""

    body: list[Stmt] = field(default_factory=list)


@dataclass(eq=False, repr=False)
class Jump(Stmt):
    target: Stmt
    continues: bool
    label: str = ""


@dataclass(eq=False, repr=False)
class Return(Stmt):
    value: Expr | None


@dataclass(eq=False, repr=False)
class Throw(Stmt):
    value: Expr


@dataclass(eq=False, repr=False)
class Catch(Stmt):
    variable: Variable
    types: list[JavaClass]
    body: list[Stmt]


@dataclass(eq=False, repr=False)
class Try(Stmt):
    body: list[Stmt]
    catches: list[Catch]
    final: list[Stmt] | None


@dataclass(eq=False, repr=False)
class Synchronized(Stmt):
    lock: Expr
    body: list[Stmt]


@dataclass(eq=False, repr=False)
class LocalClass(Stmt):
    declared: JavaClass


@dataclass(eq=False, repr=False)
class Untranslated(Stmt):
    """A statement that has been reported, with its Java."""

    message: str
    java: str


@dataclass(eq=False, repr=False)
class Failure(Expr):
    """A field's initial value that has been reported."""

    statement: Untranslated


Node = Expr | Stmt


def children(node: Node) -> list[Node]:
    """The nodes directly below this one, in the order of the text. A class has its own code."""
    found: list[Node] = []
    if not isinstance(node, Jump | Current):
        for value in vars(node).values():
            if isinstance(value, Expr):
                found.append(value)
            elif type(value) is list:
                found += (each for each in value if isinstance(each, Node))
    return found


def walk(nodes: Iterable[Node | None]) -> Iterator[Node]:
    """These nodes and all below them, each before its children."""
    waiting = [each for each in nodes if each is not None][::-1]
    while waiting:
        yield (node := waiting.pop())
        waiting += children(node)[::-1]


def code_of(cls: JavaClass) -> Iterator[tuple[Field | Method, list[Node]]]:
    """Each member of a class that has code, with all the nodes of that code."""
    for member in cls.fields.values():
        yield member, list(walk([member.value]))
    for method in cls.all_methods():
        yield method, list(walk(method.body or ()))


def unconverted(value: Expr) -> Expr:
    while isinstance(value, Convert):
        value = value.operand
    return value


def without_notes(body: Iterable[Stmt]) -> list[Stmt]:
    return [each for each in body if not isinstance(each, Note)]
