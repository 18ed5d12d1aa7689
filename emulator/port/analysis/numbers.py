"""Finds bounds for every number in a program, and so where one can overflow."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from emulator.port.analysis import api_ranges, ranges
from emulator.port.analysis.counters import Counting
from emulator.port.analysis.flows import BOXED, DEFAULT, FROM_API, Cell, Flows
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
    Unary,
    unconverted,
    walk,
)

_PATIENCE, _LAST = 3, 10
"""After how many changes a cell's growth is taken as steps, and as having no end."""


class Numbers:
    """The bounds of a program's expressions. `overridden` names API methods that it replaces."""

    def __init__(self, flows: Flows, overridden: set[str], countings: list[Counting]) -> None:
        self._flows, self._overridden = flows, overridden
        self._steps = {each.step_statement.value: each for each in countings}
        self._doubling: set[Expr] = set()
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

    def _note_doubling(self, group: list[Cell]) -> None:
        """Note the products that feed themselves, as in `x *= 2`. They can hit a limit exactly."""
        cells = set(group)
        values = (e for cell in group for e in self._flows.sources[cell] if isinstance(e, Expr))
        for node in walk(values):
            if isinstance(node, Binary) and node.operator in ("*", "<<", "+"):
                left, right = (self._flows.cell(unconverted(e)) for e in (node.left, node.right))
                inside = [each for each in (left, right) if each in cells]
                if inside and (node.operator != "+" or left == right):
                    self._doubling.add(node)

    def _read_by(self, sources: list[Expr | str]) -> Iterator[Cell]:
        values = [each for each in sources if isinstance(each, Expr)]
        limits_ = [self._steps[each].limit for each in values if each in self._steps]
        for node in walk(values + limits_):
            if isinstance(node, Expr) and node.type in NUMBERS and node.constant is None:
                if cell := self._flows.cell(node):
                    yield cell
                elif isinstance(node, Call) and api_ranges.gives_boxed(node.method):
                    yield BOXED

    def _solve(self, group: list[Cell], needs: dict[Cell, list[Cell]]) -> None:
        """Work out cells that depend on each other, once all that they need besides is known."""
        self._solving = set(group)
        self._note_doubling(group)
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
                return self._either(value.yes, value.no)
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
                bit = isinstance(value, Binary) and value.operator == "<<" and value.left.constant
                return wrapped(exact, type_, operands, bool(bit) or value in self._doubling)
        return anything(type_)

    def _either(self, one: Expr, other: Expr) -> Range:
        """The bounds of a choice. In a recursive method, one branch is known before the other."""
        known = []
        for each in (one, other):
            with suppress(_NotYet):
                known.append(self.of(each))
        if not known:
            raise _NotYet
        return known[0] | known[-1]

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
            case Call(type_, method) if method.name in self._overridden:
                return anything(str(type_), extreme=True), []
            case Call(_, method, _, arguments):
                known = [self.of(each) for each in arguments if each.type in NUMBERS]
                found = api_ranges.result_of(method, known, self._cells.get(BOXED))
                return found, [found, *known]
        raise AssertionError(value)


class _NotYet(Exception):
    """An expression reads a cell that has no value so far."""
