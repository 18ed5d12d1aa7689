"""Gives `if` statements the forms that Python's readers and linters expect."""

from collections.abc import Callable, Sequence

from emulator.port.java.tree import (
    Assign,
    Binary,
    Evaluate,
    Expr,
    If,
    Literal,
    Note,
    Return,
    Stmt,
    Unary,
    without_notes,
)
from emulator.port.python.code import Code
from emulator.port.python.conditions import min_or_max
from emulator.port.python.lines import Line, tidied
from emulator.port.python.order import acts, may_need_statements


def simplified(body: list[Stmt]) -> list[Stmt]:
    """A block's own statements, with each `if` in its simplest form."""
    made: list[Stmt] = []
    for each in body:
        if isinstance(each, Return) and _truth(each) is not None:
            at = max((n for n, e in enumerate(made) if not isinstance(e, Note)), default=None)
            if at is not None and isinstance(last := made[at], If) and not without_notes(last.no):
                if shorter := _as_return(
                    If(last.test, last.yes, [*last.no, *made[at + 1 :], each])
                ):
                    made[at:] = shorter
                    continue
        if isinstance(each, If):
            each = _plain(each)
            made += _as_return(each) or [each]
        else:
            made.append(each)
    return made


def _comments(body: list[Stmt]) -> list[Stmt]:
    return [each for each in body if isinstance(each, Note) and each.text]


def _plain(statement: If) -> If:
    """An `if` with no empty branch, and with a lone `if` inside it joined to its test."""
    test, yes, no = statement.test, statement.yes, statement.no
    if not without_notes(no) and not _comments(no):
        no = []
    if no and not without_notes(yes) and not _comments(yes) and not else_if(statement)[1]:
        test, yes, no = Unary("boolean", "!", test), no, []
    match without_notes(yes):
        case [If() as inner] if not no and not may_need_statements(inner.test):
            if not (plain := _plain(inner)).no:
                at = yes.index(inner)
                body = [*_comments(yes[:at]), *plain.yes, *yes[at + 1 :]]
                return If(Binary("boolean", "&&", test, plain.test), body, [])
    return If(test, yes, no)


def _truth(statement: Stmt) -> object:
    """The True or False that a statement returns, if it does."""
    value = statement.value if isinstance(statement, Return) else None
    return value.constant if isinstance(value, Literal) and value.type == "boolean" else None


def _as_return(statement: If) -> list[Stmt] | None:
    """`return test`, for an `if` that returns True in one branch and False in the other."""
    match [[_truth(e) for e in without_notes(each)] for each in (statement.yes, statement.no)]:
        case [[True], [False]]:
            test = statement.test
        case [[False], [True]]:
            test = Unary("boolean", "!", statement.test)
        case _:
            return None
    notes = [Note(each.text) for each in statement.yes + statement.no if isinstance(each, Note)]
    return [*_comments(list(notes)), Return(test)]


def else_if(statement: If) -> tuple[list[Stmt], If | None]:
    """The `if` that is all of an `else`, and the comments around it."""
    match without_notes(statement.no):
        case [If() as following]:
            at = statement.no.index(following)
            following = _plain(following)
            after = _comments(statement.no[at + 1 :])
            if after:
                branches = (
                    (following.yes, following.no + after)
                    if following.no
                    else (following.yes + after, [])
                )
                following = If(following.test, *branches)
            return _comments(statement.no[:at]), following
    return [], None


def as_assignment(
    statement: If, test: Code, write: Callable[[Sequence[Expr]], list[Code]]
) -> str | None:
    """`a = max(a, b)` for `if a < b: a = b`, and the like."""
    match [each for each in statement.yes if not isinstance(each, Note) or each.text]:
        case [Evaluate(Assign(str(), target, value, False))] if not statement.no:
            if test.parts and not acts([target, value]) and not may_need_statements(value):
                place, new = write([target, value])
                if chosen := min_or_max(statement.test, test, new, place):
                    return f"{place} = {chosen}"
    return None


def merge_with_previous(lines: list[Line], start: int) -> None:
    """Join the last branch to the one before it, if both have the same block."""
    if len(lines) - start < 2:
        return
    first, second = lines[-2:]
    if tidied(first.body or ()) == tidied(second.body or ()) and not (
        first.comments and second.comments
    ):
        word, _, one = first.code.removesuffix(":").partition(" ")
        other = second.code.removesuffix(":").partition(" ")[2]
        tests = (f"({each})" if _needs_brackets(each) else each for each in (one, other))
        lines[-2:] = [
            Line(f"{word} {' or '.join(tests)}:", first.body, first.comments + second.comments)
        ]


def _needs_brackets(test: str) -> bool:
    return " if " in test or ":=" in test or (" and " in test and " or " not in test)
