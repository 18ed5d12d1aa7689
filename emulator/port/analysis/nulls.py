"""Finds which references are never null, and which the program itself sets to null."""

from enum import IntEnum

from emulator.port.analysis.flows import Cell, Flows
from emulator.port.analysis.graphs import components
from emulator.port.java.model import is_reference
from emulator.port.java.tree import (
    After,
    ArrayLiteral,
    Assign,
    Call,
    Cast,
    Concat,
    Conditional,
    Convert,
    Expr,
    New,
    NewArray,
    This,
    walk,
)

_NEVER_RETURN_NULL = ("String", "StringBuffer", "Integer", "Long", "DataInputStream")


class Null(IntEnum):
    NEVER = 0
    UNKNOWN = 1
    ON_PURPOSE = 2


class Nulls:
    def __init__(self, flows: Flows) -> None:
        self._flows = flows
        self._cells: dict[Cell, Null] = {}
        needs = {
            cell: [self._flows.cell(e) for e in walk(_values(sources)) if isinstance(e, Expr)]
            for cell, sources in flows.sources.items()
            if is_reference(flows.types[cell])
        }
        for found in components(needs):
            group = [each for each in found if each in needs]
            self._cells |= dict.fromkeys(group, Null.NEVER)
            sources = [source for cell in group for source in flows.sources[cell]]
            worst = max(Null.UNKNOWN if isinstance(e, str) else self.of(e) for e in sources or [""])
            self._cells |= dict.fromkeys(group, worst)

    def of_cell(self, cell: Cell) -> Null:
        return self._cells.get(self._flows.find(cell), Null.UNKNOWN)

    def of(self, value: Expr) -> Null:
        if value.type == "null":
            return Null.ON_PURPOSE
        if value.constant is not None:
            return Null.NEVER
        match value:
            case Convert() | Cast():
                return self.of(value.operand)
            case Assign() | After():
                return self.of(value.value)
            case Conditional():
                return max(self.of(value.yes), self.of(value.no))
            case This() | New() | NewArray() | ArrayLiteral() | Concat():
                return Null.NEVER
            case Call(_, method) if method.owner.is_api:
                sure = method.owner.name in _NEVER_RETURN_NULL or method.label == "Command.getLabel"
                return Null.NEVER if sure else Null.UNKNOWN
        return self.of_cell(self._flows.cell(value))


def _values(sources: list[Expr | str]) -> list[Expr]:
    return [each for each in sources if isinstance(each, Expr)]
