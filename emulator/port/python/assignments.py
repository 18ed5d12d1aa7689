"""Writes assignments, both as statements and in the middle of expressions."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from emulator.port.analysis.counters import assigned_in, named_by
from emulator.port.analysis.nulls import Null
from emulator.port.java.model import BITS, STRING, is_named
from emulator.port.java.tree import (
    ArrayItem,
    Assign,
    Call,
    Concat,
    Conditional,
    Current,
    Expr,
    FieldUse,
    Literal,
    Local,
    New,
    This,
    walk,
)
from emulator.port.python.context import Context
from emulator.port.python.fragment import Fragment, Level, operation
from emulator.port.python.lines import Line
from emulator.port.python.order import acts, can_wait, may_need_statements
from emulator.port.python.text import f_string

_AUGMENTED = ("+", "-", "*", "/", "//", "%", "&", "|", "^", "<<", ">>")


class Assignments:
    """`operands` and `value` write expressions."""

    def __init__(
        self,
        context: Context,
        operands: Callable[[Sequence[Expr]], list[Fragment]],
        value: Callable[[Expr], Fragment],
    ) -> None:
        self._context, self._operands, self._value = context, operands, value
        self._places: dict[Expr, Fragment] = {}
        self._postponed: dict[Assign, None] = {}

    def element(self, array: Fragment, index: Fragment) -> Fragment:
        if re.fullmatch(r"[-~]\w+", index.text) and index.text[1].isdigit():
            index = self._context.helper("i32", index)  # `items[-1]` keeps Python's meaning.
        return Fragment(f"{array.within(Level.ATOM)}[{index.text}]")

    def current(self, node: Current) -> Fragment:
        return self._places[node.place]

    @contextmanager
    def postponing_steps(self, value: Expr) -> Iterator[None]:
        """Surround a simple statement, so that its `i++` can become an `i += 1` after it.

        The caller makes sure that no `catch` or `finally` could see the difference.
        """
        nodes = list(walk([value]))
        named = [each.variable for each in nodes if isinstance(each, Local)]
        optional = any(
            isinstance(each, Conditional) or getattr(each, "operator", "") in ("&&", "||")
            for each in nodes
        )
        for node in () if optional else nodes[1:]:
            match node:
                case Assign(target=Local(_, variable), postfix=True) if named.count(variable) == 1:
                    self._postponed[node] = None
        yield
        steps, self._postponed = self._postponed, {}
        for step in steps:
            self.as_statement(step)

    def as_statement(self, node: Assign) -> None:
        targets, whole = [node.target], node
        while _is_chained(node, whole):
            assert isinstance(node.value, Assign)
            node = node.value
            targets.append(node.target)
        place, value = self._both(node)
        if len(targets) == 1:
            self._store(node, place, value)
            return
        places = [self._place(each, self._operands(_parts(each))).text for each in targets[:-1]]
        places = list(dict.fromkeys([*places, place.text]))
        if any(not isinstance(part, This) for each in targets for part in _parts(each)):
            places.reverse()  # A store may fail, and Java makes the last one first.
        self._context.add(" = ".join([*places, str(value)]))

    def as_value(self, node: Assign) -> Fragment:
        context, target = self._context, node.target
        if node in self._postponed:
            return self._value(target)
        if isinstance(target, Local) and not node.postfix:
            place, value = self._both(node)
            return Fragment(f"{place} := {value}", Level.WALRUS)
        place, value = self._both(node, reused=True)
        if not node.postfix:
            if isinstance(target, ArrayItem) and node.value.constant is None:
                value = context.spill(value)
            self._store(node, place, value)
            return (
                value if isinstance(target, ArrayItem) or node.value.constant is not None else place
            )
        if node.type in BITS and value.parts and value.parts[0].text == place.text:
            self._store(node, place, value)
            return operation(place, "-" if value.parts[1] == "+" else "+", value.parts[2])
        old = context.spill(place, "old")
        self._store(node, place, value)
        return old

    def _both(self, node: Assign, reused: bool = False) -> tuple[Fragment, Fragment]:
        """The target and the value of an assignment. With `reused`, the target is read after it."""
        parts = _parts(node.target)
        if not (node.compound or reused):
            *codes, value = self._operands([*parts, node.value])
            return self._place(node.target, codes), value
        codes = self._operands(parts)
        later = [node if reused else node.value]
        if acts(parts) or reused or may_need_statements(node.value):
            codes = [
                code if can_wait(part, [*parts, *later]) else self._context.spill(code, name)
                for part, code, name in zip(parts, codes, ("target", "index"), strict=False)
            ]
        place = self._places[node.target] = self._place(node.target, codes)
        return place, self._value(node.value)

    def _place(self, target: Expr, parts: list[Fragment]) -> Fragment:
        context = self._context
        if isinstance(target, Local):
            name = context.variable(target.variable)
            return Fragment(name if context.is_read(target.variable) or name[0] == "_" else "_")
        if isinstance(target, ArrayItem):
            return self.element(*parts)
        assert isinstance(target, FieldUse)
        owner = parts[0] if parts else Fragment(context.class_name(target.field.owner))
        return owner.dot(context.facts.names.of(target.field))

    def _store(self, node: Assign, place: Fragment, value: Fragment) -> None:
        twice = not node.compound and acts(_parts(node.target))
        if value.parts and value.parts[1] in _AUGMENTED and isinstance(node.type, str):
            left, sign, right = value.parts
            if left.text == place.text and not twice:
                self._context.add(f"{place} {sign}= {right}")
                return
        if not twice and (added := self._appended(node, place, value)):
            self._context.add(f"{place} += {added}")
        elif place.text == value.text and isinstance(node.target, Local):
            self._context.lines.append(Line(comments=[f"# {place} = {value} does nothing."]))
        elif node.declares and "None" in value.text[:16] and not self._context.in_part:
            cell = named_by(node.target)  # The value does not show the type.
            self._context.add(f"{place}: {self._context.annotation(node.type, cell)} = {value}")
        else:
            self._context.add(f"{place} = {value}")

    def _appended(self, node: Assign, place: Fragment, value: Fragment) -> str | None:
        """What `text += ...` adds to a string, if Python's `+=` means the same."""
        facts, start = self._context.facts, f'f"{{{place}}}'
        if not (isinstance(node.value, Concat) and is_named(node.type, STRING)):
            return None
        if facts.features.string_identity or facts.features.surrogates:
            return None
        if facts.nulls.of(node.target) != Null.NEVER or value.level != Level.ATOM:
            return None
        # Only an f-string is held to the limit on length, which a string that doubles soon reaches.
        if not value.text.startswith(start) or start[2:] in (rest := value.text[len(start) :]):
            return None
        return f_string(rest[:-1]).text


def _parts(target: Expr) -> list[Expr]:
    """The values that say where an assignment goes."""
    if isinstance(target, ArrayItem):
        return [target.array, target.index]
    return [target.target] if isinstance(target, FieldUse) and target.target else []


def _is_chained(node: Assign, whole: Assign) -> bool:
    """Whether an assignment is `a = b = value`, with targets that the `whole` does not move."""
    inner = node.value
    if node.compound or not isinstance(inner, Assign) or inner.compound:
        return False
    parts = _parts(node.target) + _parts(inner.target)
    if all(isinstance(each, This) for each in parts):
        return True
    paths = all(isinstance(each, This | Local | FieldUse | Literal) for each in walk(parts))
    nodes = list(walk([whole]))
    moved = assigned_in(nodes).intersection(filter(None, map(named_by, walk(parts))))
    return paths and not moved and not any(isinstance(each, Call | New) for each in nodes)
