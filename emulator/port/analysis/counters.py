"""Recognises the loops that count: `for (i = start; i < limit; i += step)` and the like."""

from collections.abc import Iterator
from dataclasses import dataclass

from emulator.port.java.model import BITS, Variable
from emulator.port.java.tree import (
    Assign,
    Binary,
    Convert,
    Current,
    Declare,
    Evaluate,
    Expr,
    Local,
    Loop,
    Node,
    walk,
)

_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}


@dataclass(frozen=True)
class Counting:
    """A loop whose counter only its step changes. `stepped` is the value that the step assigns."""

    loop: Loop
    variable: Variable
    start: Expr | None
    """The value that the loop's own last initialiser gives the counter, if it does."""
    limit: Expr
    inclusive: bool
    step: int
    stepped: Expr

    @property
    def beyond(self) -> int:
        """How far past the limit the last step can go."""
        return self.step - (0 if self.inclusive else 1 if self.step > 0 else -1)


def countings(nodes: list[Node]) -> Iterator[Counting]:
    for node in nodes:
        if isinstance(node, Loop) and (found := _counting(node)):
            yield found


def assigned_in(nodes: Iterator[Node]) -> set[Variable]:
    targets = (each.target for each in nodes if isinstance(each, Assign))
    return {each.variable for each in targets if isinstance(each, Local)}


def _is(value: Expr, variable: Variable) -> bool:
    """Whether an expression is the counter, as it is or as a wider integer."""
    if isinstance(value, Convert) and BITS.get(str(value.type), 0) > BITS.get(
        str(variable.type), 64
    ):
        value = value.operand
    return isinstance(value, Current) or (isinstance(value, Local) and value.variable is variable)


def _counting(loop: Loop) -> Counting | None:
    match loop.step, loop.test:
        case [Evaluate(Assign(_, Local(type_, variable), stepped))], Binary() as test:
            change = stepped if isinstance(stepped, Binary) else getattr(stepped, "operand", None)
        case _:
            return None
    match change:
        case Binary("int" | "long", "+" | "-" as sign, old, Expr(constant=int(size))):
            step = size if sign == "+" else -size
        case _:
            return None
    if type_ == "char" or test.operator not in _MIRRORED or not (step and _is(old, variable)):
        return None
    if _is(test.left, variable):
        comparison, limit = test.operator, test.right
    elif _is(test.right, variable):
        comparison, limit = _MIRRORED[test.operator], test.left
    else:
        return None
    if (step > 0) != ("<" in comparison) or variable in assigned_in(walk([test, *loop.body])):
        return None
    match loop.start[-1:]:
        case [Declare(first, value)] | [Evaluate(Assign(_, Local(_, first), value, False))]:
            start = value if first is variable else None
        case _:
            start = None
    return Counting(loop, variable, start, limit, "=" in comparison, step, stepped)
