"""Finds every value that can be put in each variable, field, parameter, result and array.

Each of those is a cell. The order of statements is ignored, and arrays that may be the same array
share one cell for their numbers.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable
from typing import TypeAlias

from emulator.port.analysis.graphs import Groups
from emulator.port.analysis.overrides import Families
from emulator.port.java.model import NUMBERS, ArrayOf, Field, Method, Type, innermost, limits
from emulator.port.java.tree import (
    After,
    ArrayItem,
    ArrayLiteral,
    Assign,
    Call,
    Cast,
    Conditional,
    Convert,
    Current,
    Declare,
    Expr,
    FieldUse,
    ForEach,
    Literal,
    Local,
    New,
    NewArray,
    Node,
    Return,
    unconverted,
)

Cell: TypeAlias = Hashable
Bodies: TypeAlias = dict[Field | Method, list[Node]]
"""All the nodes of each member."""

DEFAULT, FROM_API, FROM_SCREEN = "default", "from the API", "from the screen"
"""The sources that are not expressions: zero or null, whatever the API gives, and the keys and
coordinates that the user interface gives."""

BOXED = "boxed"
"""The cell of the numbers that the program puts in objects or streams, and may get back."""

_KEEP_NUMBERS = ("Integer", "Long", "Gauge")


def holds_numbers(type_: Type) -> bool:
    return isinstance(type_, ArrayOf) and innermost(type_) in NUMBERS


class Flows:
    """`sources` has the values of each cell, and `types` its type."""

    def __init__(
        self, code: Bodies, overrides: Families, may_be_unset: Callable[[Field], bool]
    ) -> None:
        self._may_be_unset = may_be_unset
        self._overrides = overrides
        self._groups: Groups[Cell] = Groups()
        self._copied: set[Expr] = set()
        self._found: list[tuple[Cell, Type, Expr | str]] = []
        for member, nodes in code.items():
            self._read_member(member)
            for node in nodes:
                self._read(node, member)
        self.sources: dict[Cell, list[Expr | str]] = defaultdict(list)
        self.types: dict[Cell, Type] = {}
        for cell, type_, source in self._found:
            self.sources[cell := self._groups.find(cell)].append(source)
            self.types[cell] = type_

    def cell(self, value: Expr) -> Cell | None:
        """The cell that an expression reads, if it is one of the program's."""
        match value:
            case Local():
                return self.find(value.variable)
            case FieldUse() if value.field.owner.unit:
                return self.find(value.field)
            case ArrayItem() if holds_numbers(value.array.type):
                return self._array(value.array)
            case Call() if value.method.owner.unit:
                return self.result(value.method)
            case Current():
                return self.cell(value.place)
        return None

    def find(self, cell: Cell) -> Cell:
        return self._groups.find(cell)

    def result(self, method: Method) -> Cell:
        return self.find(self._overrides.head(method))

    def _array(self, value: Expr) -> Cell:
        """The cell of the numbers in an array."""
        while isinstance(value, Assign | After | Convert) and value.type != "null":
            value = value.operand if isinstance(value, Convert) else value.value
        return self.cell(value) or self.find(value)

    def _flow(self, cell: Cell, type_: Type, value: Expr | str) -> None:
        if not holds_numbers(type_):
            self._found.append((cell, type_, value))
        elif isinstance(value, Expr):
            self._groups.merge(cell, self._array(value))
        elif value != DEFAULT:
            self._found.append((cell, innermost(type_), value))

    def _read_member(self, member: Field | Method) -> None:
        if isinstance(member, Field):
            if member.value:
                self._flow(member, member.type, member.value)
            if self._may_be_unset(member):
                self._flow(member, member.type, DEFAULT)
            return
        head, listed = self._overrides.head(member), self._overrides.api_method(member)
        for own, shared in zip(member.parameters, head.parameters, strict=True):
            self._groups.merge(shared, own)
            if listed:
                self._flow(own, own.type, FROM_SCREEN if _is_screen(listed) else FROM_API)
        if listed:  # The API's own method may be the one that is called.
            self._flow(head, member.result, Call(listed.result, listed, None, []))

    def _read(self, node: Node, member: Field | Method) -> None:
        match node:
            case Declare(variable, Expr() as value):
                self._flow(variable, variable.type, value)
            case ForEach(variable, array):
                self._flow(variable, variable.type, ArrayItem(variable.type, array, array))
            case Assign() if (cell := self.cell(node.target)) is not None:
                self._flow(cell, node.type, node.value)
            case Return(Expr() as value) if isinstance(member, Method):
                self._flow(self.result(member), member.result, value)
            case Call() | New():
                self._read_call(node)
            case Expr(type_) if holds_numbers(type_):
                self._read_array(node)
            case Convert(_, operand) if holds_numbers(operand.type) and node not in self._copied:
                self._flow(innermost(operand.type), operand.type, operand)

    def _read_array(self, node: Expr) -> None:
        match node:
            case NewArray():
                self._flow(node, innermost(node.type), DEFAULT)
            case ArrayLiteral():
                for item in node.items:
                    self._flow(node, item.type, item)
            case Conditional():
                self._flow(node, node.type, node.yes)
                self._flow(node, node.type, node.no)
            case Cast():  # It may be any array that has been used as an Object.
                self._groups.merge(innermost(node.type), node)
            case FieldUse() if node.field.owner.is_api:
                self._flow(node, node.type, FROM_API)

    def _read_call(self, call: Call | New) -> None:
        method = call.method
        if method.owner.unit:
            for parameter, argument in zip(method.parameters, call.arguments, strict=True):
                self._flow(parameter, parameter.type, argument)
        elif method.owner.name in _KEEP_NUMBERS or method.name in ("writeInt", "writeLong"):
            for each in call.arguments:
                if each.type in NUMBERS and not method.static:
                    self._flow(BOXED, "long", each)
            if method.name == "valueOf":  # Text may say the greatest number.
                self._flow(BOXED, "long", Literal("long", constant=limits("long")[1]))
        elif method.label == "System.arraycopy":
            source, target = (unconverted(call.arguments[n]) for n in (0, 2))
            if holds_numbers(source.type) and source.type == target.type:
                self._flow(self._array(target), target.type, source)
                # Only this call has seen them as objects.
                self._copied.update((call.arguments[0], call.arguments[2]))
        else:
            fills = method.name.startswith(("get", "read", "transform"))
            for array in (call, *(call.arguments if fills else ())):
                if holds_numbers(array.type):
                    self._flow(self._array(array), array.type, FROM_API)


def _is_screen(method: Method) -> bool:
    return method.owner.package.startswith("javax.microedition.lcdui")
