"""Finds bounds for every number in a program, and so where one can overflow."""

from collections import Counter
from collections.abc import Iterator

from emulator.port.analysis import api_ranges, ranges
from emulator.port.analysis.counters import Counting
from emulator.port.analysis.flows import BOXED, DEFAULT, FROM_API, Bodies, Cell, Flows
from emulator.port.analysis.graphs import components
from emulator.port.analysis.ranges import Range, anything, exactly, wrapped
from emulator.port.java.model import BITS, NUMBERS, REALS
from emulator.port.java.tree import (
    After,
    Assign,
    Binary,
    Call,
    Conditional,
    Convert,
    Expr,
    Length,
    Node,
    Unary,
    walk,
)

_PATIENCE, _LAST = 3, 10
"""After how many changes a cell's growth is taken as steps, and as having no end."""


class Numbers:
    """The bounds of a program's expressions."""

    def __init__(self, code: Bodies, flows: Flows, countings: list[Counting]) -> None:
        self._flows = flows
        self._steps = {each.step_statement.value: each for each in countings}
        self._doubling = {each for nodes in code.values() for each in self._feeding_back(nodes)}
        self._cells: dict[Cell, Range] = {}
        self._known: dict[Expr, Range] | None = None
        self._solving: set[Cell] = set()
        needs = {
            cell: list(dict.fromkeys(self._read_by(sources)))
            for cell, sources in flows.sources.items()
            if flows.types[cell] in NUMBERS
        }
        for group in components(needs):
            self._solve([each for each in group if each in needs], needs)
        self._known = {}

    def _feeding_back(self, nodes: list[Node]) -> Iterator[Expr]:
        """The operations such as `x *= 2`, which can reach exactly the least integer."""
        for node in nodes:
            if isinstance(node, Assign) and node.type in BITS:
                own = self._flows.cell(node.target)
                for each in walk([node.value]):
                    if isinstance(each, Binary) and each.operator in ("*", "<<", "+"):
                        count = [self._flows.cell(e) for e in (each.left, each.right)].count(own)
                        if count > (each.operator == "+"):
                            yield each

    def _read_by(self, sources: list[Expr | str]) -> Iterator[Cell]:
        values = [each for each in sources if isinstance(each, Expr)]
        limits_ = [self._steps[each].limit for each in values if each in self._steps]
        for node in walk(values + limits_):
            if isinstance(node, Expr) and node.type in NUMBERS and node.constant is None:
                if cell := self._flows.cell(node):
                    yield cell
                elif isinstance(node, Call) and node.method.name.endswith(("Value", "readInt")):
                    yield BOXED

    def _solve(self, group: list[Cell], needs: dict[Cell, list[Cell]]) -> None:
        """Work out cells that depend on each other, once all that they need besides is known."""
        self._solving = set(group)
        readers: dict[Cell, list[Cell]] = {cell: [] for cell in group}
        for cell in group:
            for other in needs[cell]:
                readers.get(other, []).append(cell)
        changes: Counter[Cell] = Counter()
        waiting = dict.fromkeys(reversed(group))
        while waiting:
            batch, waiting = waiting, {}
            for cell in batch:
                type_, old = str(self._flows.types[cell]), self._cells.get(cell)
                new = old
                for source in self._flows.sources[cell]:
                    if found := self._source(source, type_):
                        new = found | new if new else found
                if new and old and changes[cell] >= _PATIENCE:
                    new = ranges.widened(old, new, changes[cell] >= _LAST, type_)
                if new and (new := ranges.clipped(new, type_)) != old:
                    self._cells[cell] = new
                    changes[cell] += 1
                    waiting.update(dict.fromkeys(readers[cell]))
        self._solving = set()

    def _source(self, source: Expr | str, type_: str) -> Range | None:
        if isinstance(source, str):
            if source == DEFAULT:
                return exactly(0)
            return anything(type_) if source == FROM_API else api_ranges.ON_SCREEN
        try:
            if source in self._steps and (last := self._last_count(self._steps[source])):
                return last
            return self.of(source)
        except _NotYet:
            return None

    def _last_count(self, counting: Counting) -> Range | None:
        """The furthest that a loop's step takes its counter, or None if that may overflow."""
        limit, beyond = self.of(counting.limit), counting.beyond
        if counting.step > 0:
            last = Range(limit.most + beyond, limit.most + beyond, 0, limit.up, limit.extreme)
        else:
            last = Range(limit.least + beyond, limit.least + beyond, limit.down, 0, limit.extreme)
        return last if last.fits(str(counting.counter.type)) else None

    def counts_safely(self, counting: Counting) -> bool:
        return self._last_count(counting) is not None

    def of(self, value: Expr) -> Range:
        """The bounds of a numeric expression's value."""
        if isinstance(value.constant, int | float):
            return exactly(value.constant)
        if self._known is None:
            return self._bounds(value)
        if value not in self._known:
            self._known[value] = self._bounds(value)
        return self._known[value]

    def overflows(self, value: Expr) -> bool:
        """Whether the exact result of an operator, conversion or call may not fit its type."""
        return not self._exact(value)[0].fits(str(value.type))

    def _bounds(self, value: Expr) -> Range:
        type_ = str(value.type)
        if (cell := self._flows.cell(value)) is not None:
            if cell not in self._cells and cell in self._solving:
                raise _NotYet
            return self._cells.get(cell) or anything(type_)  # Nothing calls its method.
        match value:
            case Conditional():
                return self.of(value.yes) | self.of(value.no)
            case Assign(postfix=True):
                return self.of(value.target)
            case Assign() | After():
                return self.of(value.value)
            case Length():
                return api_ranges.COUNT
            case Convert() if value.operand.type in REALS and type_ in BITS:
                if (bounds := self.of(value.operand)).size >= 1 << 30:
                    return anything(type_, extreme=True)
                return wrapped(bounds, type_, [bounds])
            case Unary() | Binary() | Convert() | Call():
                exact, operands = self._exact(value)
                return wrapped(exact, type_, operands, value in self._doubling)
        return anything(type_)

    def _exact(self, value: Expr) -> tuple[Range, list[Range]]:
        """The bounds of a result before it wraps, and those of its operands."""
        match value:
            case Binary(type_, sign, left, right):
                a, b, constant = self.of(left), self.of(right), right.constant
                assert not isinstance(constant, str)
                return ranges.exact_result(sign, a, b, str(type_), constant), [a, b]
            case Unary(_, sign, operand):
                bounds = self.of(operand)
                return -bounds + exactly(-1 if sign == "~" else 0), [bounds]
            case Convert(_, operand):
                bounds = self.of(operand)
                return bounds, [bounds]
            case Call(_, method, _, arguments):
                known = [self.of(each) for each in arguments if each.type in NUMBERS]
                found = api_ranges.result_of(method, known, self._cells.get(BOXED, exactly(0)))
                return found, [found, *known]
        raise AssertionError(value)


class _NotYet(Exception):
    """An expression reads a cell that has no value so far."""
