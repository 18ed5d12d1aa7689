"""Reasons about jumps, and removes those that Python lacks by rearranging `if` statements."""

from collections.abc import Iterable
from dataclasses import replace

from emulator.port.java.tree import (
    If,
    Jump,
    Loop,
    Note,
    Return,
    Stmt,
    Synchronized,
    Throw,
    Try,
    Untranslated,
    children,
    without_notes,
)


def statements_in(body: Iterable[Stmt]) -> list[Stmt]:
    """Some statements, and all those inside them."""
    found = list(body)
    for each in found:
        found += (inner for inner in children(each) if isinstance(inner, Stmt))
    return found


def jumps_to(target: Stmt, body: Iterable[Stmt], continues: bool) -> list[Jump]:
    jumps = (each for each in statements_in(body) if isinstance(each, Jump))
    return [each for each in jumps if each.target is target and each.continues == continues]


def escaping(body: Iterable[Stmt]) -> list[Jump]:
    """The jumps that leave some statements."""
    inside = statements_in(body)
    targets = set(inside)
    return [each for each in inside if isinstance(each, Jump) and each.target not in targets]


def can_finish(body: list[Stmt]) -> bool:
    """Whether the end of some statements may be reached. It errs towards True."""
    match without_notes(body)[-1:]:
        case [Jump() | Return() | Throw() | Untranslated()]:
            return False
        case [If() as last]:
            return can_finish(last.yes) or can_finish(last.no)
        case [Synchronized() as last]:
            return can_finish(last.body)
        case [Try() as last]:
            bodies = (last.body, *(each.body for each in last.catches))
            return any(map(can_finish, bodies)) and can_finish(last.final or [])
        case [Loop() as last] if last.test is None or last.test.constant is True:
            return bool(jumps_to(last, last.body, continues=False))
    return True


def without_jumps(body: list[Stmt], jumps: set[Jump]) -> list[Stmt] | None:
    """Statements that do the same, without some jumps to their end. None if there are none such.

    What follows an `if` that jumps is moved into its other branch.
    """
    for at, each in enumerate(body):
        if jumps.isdisjoint(statements_in([each])):
            continue
        before, rest = body[:at], body[at + 1 :]
        if isinstance(each, Jump):
            return before + [note for note in rest if isinstance(note, Note)]
        if not without_notes(rest):
            made = _at_the_end(each, jumps)
            return None if made is None else [*before, made, *rest]
        if not isinstance(each, If) or (can_finish(each.yes) and can_finish(each.no)):
            return None
        if can_finish(each.yes):
            moved = If(each.test, each.yes + rest, each.no)
        else:
            moved = If(each.test, each.yes, each.no + rest)
        return without_jumps([*before, moved], jumps)
    return body


def _at_the_end(last: Stmt, jumps: set[Jump]) -> Stmt | None:
    """The last statement of a block, without the jumps that only skip to the end of it."""
    match last:
        case If():
            yes, no = without_jumps(last.yes, jumps), without_jumps(last.no, jumps)
            return None if yes is None or no is None else If(last.test, yes, no)
        case Synchronized():
            body = without_jumps(last.body, jumps)
            return None if body is None else Synchronized(last.lock, body)
        case Try() if jumps.isdisjoint(statements_in(last.final or ())):
            catches = []
            for catch in last.catches:
                if (body := without_jumps(catch.body, jumps)) is None:
                    return None
                catches.append(replace(catch, body=body))
            body = without_jumps(last.body, jumps)
            return None if body is None else Try(body, catches, last.final)
    return None
