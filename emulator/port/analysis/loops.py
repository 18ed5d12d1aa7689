"""Finds the counting loops that mean the same as a `for` over a `range`.

The limit must not change while the loop runs. And nothing may read the counter after the loop,
since Python leaves it one step short.
"""

from collections import defaultdict
from collections.abc import Iterable

from emulator.port.analysis.changes import Changes
from emulator.port.analysis.counters import Counting, given_by, named_by
from emulator.port.analysis.flows import Bodies
from emulator.port.analysis.numbers import Numbers
from emulator.port.analysis.overrides import Families
from emulator.port.java.model import Field, Method, Variable
from emulator.port.java.tree import Assign, FieldUse, Loop, Node, Stmt, Switch, This, Try, walk


def range_loops(
    code: Bodies, countings: list[Counting], numbers: Numbers, overrides: Families
) -> dict[Loop, Counting]:
    changes = Changes(code, overrides)
    started: dict[Variable | Field, list[Counting]] = defaultdict(list)
    for each in countings:
        if each.start:
            started[each.counter].append(each)
    reads: dict[object, set[Node]] = defaultdict(set)
    bodies: dict[object, list[Stmt]] = {}
    for member, nodes in code.items():
        stored = {e.target for e in nodes if isinstance(e, Assign) and not e.compound}
        for node in nodes:
            if node not in stored and (named := named_by(node)) in started:
                reads[named].add(node)
                bodies[named] = (member.body or []) if isinstance(member, Method) else []
    found = {}
    for counter, loops in started.items():
        inside = walk(
            e for each in loops for e in (each.loop.test, *each.loop.step, *each.loop.body)
        )
        outside = reads[counter].difference(inside)
        if isinstance(counter, Field):
            private = not outside and not any(map(changes.may_share_counter, loops))
        else:
            own = {each.loop for each in loops}
            private = not outside or outside <= set(
                _after_assignment(bodies[counter], counter, own)
            )
        for each in loops if private else ():
            # Linters take `for self.i in range(self.count)` for a slip.
            on_self = any(isinstance(e, FieldUse | This) for e in walk([each.start, each.limit]))
            if isinstance(counter, Field) and on_self:
                continue
            if numbers.counts_safely(each) and changes.keeps_limit(each):
                found[each.loop] = each
    return found


def _after_assignment(body: Iterable[Node], counter: Variable, loops: set[Loop]) -> Iterable[Node]:
    """The nodes that always run after an assignment to a counter, with none of `loops` between."""
    fresh = False
    for statement in body:
        nodes = list(walk([statement]))
        first = (
            statement.start[-1] if isinstance(statement, Loop) and statement.start else statement
        )
        named, value = given_by(first)
        if not loops.isdisjoint(nodes):
            fresh = False
            for block in _blocks(statement):
                yield from _after_assignment(block, counter, loops)
        elif fresh:
            yield from nodes
        elif named is counter and value:
            fresh = True
            earlier = set(walk(statement.start if isinstance(statement, Loop) else [statement]))
            yield from (each for each in nodes if each not in earlier)
        else:
            for block in _blocks(statement):
                yield from _after_assignment(block, counter, loops)


def _blocks(statement: Node) -> list[list[Node]]:
    """The lists of statements directly inside one. Each case of a switch is a list of its own."""
    if isinstance(statement, Switch | Try):
        parts: list[Node] = [*getattr(statement, "cases", ()), *getattr(statement, "catches", ())]
        return [*([each] for each in parts), getattr(statement, "body", [])]
    return [getattr(statement, name, None) or [] for name in ("body", "yes", "no")]
