"""Has a MIDlet's functions keep in variables what Python would hide, so a checkpoint can copy it.

A frame shows neither the iterator of an open `for`, nor the manager of an open `with`, nor which
other functions share a variable with it.
"""

import ast
import itertools
from bisect import bisect_left, bisect_right
from collections.abc import Iterator

from emulator.suite.syntax import (
    FUNCTIONS,
    blocks_of,
    outermost_functions,
    passed_through,
    placed,
    prepend,
)

CELLS = "__midp_cells__"
"""A variable that holds a function, whose closure is the variables that are shared and change."""

_ITER = "__midp_iter__"
BUILTINS: dict[str, object] = {_ITER: iter}


def keep_state(tree: ast.Module, nodes: list[ast.AST]) -> None:
    """Change a module in place. It must be the last change, so that it costs no phone time.

    `nodes` are the author's own, which saves going through most functions again.
    """
    starts = sorted(each.lineno for each in nodes if isinstance(each, (*FUNCTIONS, ast.Lambda)))
    for function, _ in outermost_functions(tree):
        if bisect_right(starts, function.end_lineno) - bisect_left(starts, function.lineno) > 1:
            _keep_cells(function)
        numbers = itertools.count()
        waiting: list[tuple[ast.AST, bool]] = [(function, True)]
        for node, is_local in waiting:
            if isinstance(node, (*FUNCTIONS, ast.ClassDef)):
                is_local = not isinstance(node, ast.ClassDef)
            for block in blocks_of(node):
                waiting += ((each, is_local) for each in block)
                if is_local:
                    block[:] = [new for each in block for new in _kept(each, numbers)]


def _kept(statement: ast.stmt, numbers: Iterator[int]) -> list[ast.stmt]:
    """A statement, changed if it is a `for` or a `with`, and one that then drops its variables."""
    names = []

    def named(value: ast.expr) -> ast.expr:
        names.append(name := f"__midp_open_{next(numbers)}__")
        target = placed(ast.Name(name, ast.Store()), value)
        return ast.copy_location(ast.NamedExpr(target, value), value)

    if isinstance(statement, ast.For):
        statement.iter = named(passed_through(_ITER, statement.iter))
    elif isinstance(statement, ast.With):
        for item in statement.items:
            item.context_expr = named(item.context_expr)
    else:
        return [statement]
    targets: list[ast.expr] = [ast.Name(name, ast.Store()) for name in names]
    return [statement, placed(ast.Assign(targets, ast.Constant(None)), statement)]


def _keep_cells(outermost: ast.FunctionDef | ast.AsyncFunctionDef) -> None:
    nodes = list(ast.walk(outermost))
    scopes = [each for each in nodes if isinstance(each, (*FUNCTIONS, ast.Lambda))]
    bound = {name for each in nodes[1:] for name in _bound_by(each)}
    inner = {name for scope in scopes[1:] for name in _mentioned_in(scope) if name in bound}
    for scope in scopes:
        if not isinstance(scope, ast.Lambda) and (shared := inner & _mentioned_in(scope)):
            prepend(scope.body, f"{CELLS} = lambda: ({', '.join(sorted(shared))},)")


def _mentioned_in(scope: ast.AST) -> set[str]:
    return {each.id for each in ast.walk(scope) if isinstance(each, ast.Name)}


def _bound_by(node: ast.AST) -> list[str]:
    """The variable that a node gives a value, if any. A parameter has its own from the start."""
    if isinstance(node, ast.Name):
        return [node.id] * (not isinstance(node.ctx, ast.Load))
    if isinstance(node, ast.alias):
        return [node.asname or node.name.partition(".")[0]]
    name = getattr(node, "name", None) or getattr(node, "rest", None)
    return [name] if isinstance(name, str) else []
