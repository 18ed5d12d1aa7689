"""Recognises the loops that count: `for (i = start; i < limit; i += step)` and the like."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from emulator.port.java.model import BITS, Field, Variable
from emulator.port.java.tree import (
    Assign,
    Binary,
    Convert,
    Current,
    Declare,
    Evaluate,
    Expr,
    FieldUse,
    Local,
    Loop,
    Node,
    This,
    walk,
)

_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}


@dataclass(frozen=True)
class Counting:
    """A loop whose own code changes its counter only in its step."""

    loop: Loop
    step_statement: Assign
    counter: Variable | Field
    start: Expr | None
    """The value that the loop's last initialiser gives the counter, if it does."""
    limit: Expr
    inclusive: bool
    step: int

    @property
    def beyond(self) -> int:
        """How far past the limit the last step can go."""
        return self.step - (0 if self.inclusive else 1 if self.step > 0 else -1)


def countings(nodes: list[Node]) -> Iterator[Counting]:
    for node in nodes:
        if isinstance(node, Loop) and (found := _counting(node)):
            yield found


def named_by(node: Node) -> Variable | Field | None:
    return (
        node.variable
        if isinstance(node, Local)
        else node.field
        if isinstance(node, FieldUse)
        else None
    )


def assigned_in(nodes: Iterable[Node]) -> set[Variable | Field | None]:
    return {named_by(each.target) for each in nodes if isinstance(each, Assign)}


def given_by(statement: Node) -> tuple[Variable | Field | None, Expr | None]:
    """What a plain assignment or a declaration sets, and to what."""
    match statement:
        case Declare(variable, value):
            return variable, value
        case Evaluate(Assign(_, target, value, False)) if _is_plain(target):
            return named_by(target), value
    return None, None


def _is_plain(place: Expr) -> bool:
    """Whether a place is a variable, a static field, or a field of this object."""
    if isinstance(place, FieldUse):
        return place.field.owner.unit is not None and isinstance(place.target, This | None)
    return isinstance(place, Local)


def _is(value: Expr, counter: Variable | Field) -> bool:
    """Whether an expression is the counter, as it is or as a wider integer."""
    if isinstance(value, Convert) and BITS.get(str(value.type), 0) > BITS[str(counter.type)]:
        value = value.operand
    return isinstance(value, Current) or (_is_plain(value) and named_by(value) is counter)


def _counting(loop: Loop) -> Counting | None:
    match loop.step, loop.test:
        case [Evaluate(Assign("byte" | "short" | "int" | "long") as assign)], Binary() as test:
            change = assign.value.operand if isinstance(assign.value, Convert) else assign.value
        case _:
            return None
    match change, named_by(assign.target):
        case Binary("int" | "long", "+" | "-" as sign, old, Expr(constant=int(size))), counter if (
            counter
        ):
            step = size if sign == "+" else -size
        case _:
            return None
    if not (
        step and test.operator in _MIRRORED and _is(assign.target, counter) and _is(old, counter)
    ):
        return None
    if _is(test.left, counter):
        comparison, limit = test.operator, test.right
    elif _is(test.right, counter):
        comparison, limit = _MIRRORED[test.operator], test.left
    else:
        return None
    if (step > 0) != ("<" in comparison) or counter in assigned_in(walk([test, *loop.body])):
        return None
    first, start = given_by(loop.start[-1]) if loop.start else (None, None)
    start = start if first is counter else None
    return Counting(loop, assign, counter, start, limit, "=" in comparison, step)
