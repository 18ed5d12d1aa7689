"""Decides whether a value must be saved before other code runs."""

from collections.abc import Iterable

from emulator.port.analysis.changes import only_reads
from emulator.port.java.tree import (
    After,
    Assign,
    Binary,
    Call,
    Convert,
    Current,
    Expr,
    FieldUse,
    Literal,
    Local,
    New,
    Node,
    This,
    Unary,
    walk,
)


def acts(nodes: Iterable[Node | None]) -> bool:
    """Whether some code may change anything."""
    calls = (each for each in walk(nodes) if isinstance(each, Call | New | Assign))
    return not all(isinstance(each, Call) and only_reads(each.method) for each in calls)


def may_need_statements(value: Expr) -> bool:
    """Whether Python may need statements before an expression. It errs towards True."""
    nodes = list(walk([value]))
    lazy = any(
        isinstance(each, New) and each.arguments and each.method.owner.unit for each in nodes
    )
    return lazy or len(nodes) > 100 or any(isinstance(each, Assign | After) for each in nodes)


def can_wait(value: Expr, later: Iterable[Expr]) -> bool:
    """Whether a value is the same, and fails no sooner, if `later` is worked out before it."""
    if value.constant is not None:
        return True
    nodes = list(walk(later))
    targets = [each.target for each in nodes if isinstance(each, Assign)]
    changed = {getattr(each, "variable", None) or getattr(each, "field", None) for each in targets}
    calls = any(isinstance(each, Call | New) for each in nodes)
    for node in walk([value.place if isinstance(value, Current) else value]):
        match node:
            case Local():
                fine = node.variable not in changed
            case FieldUse(target=None | This()):
                fine = node.constant is not None or not (calls or node.field in changed)
            case Binary():
                fine = node.operator not in ("/", "%")
            case _:
                fine = isinstance(node, Literal | This | Unary | Convert)
        if not fine:
            return False
    return True
