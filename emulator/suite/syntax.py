"""Helpers for adding code to a MIDlet's syntax tree, so that tracebacks still show its own."""

import ast
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

N = TypeVar("N", bound=ast.AST)

LOOPS = (ast.While, ast.For)
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)

_NEVER_RUN = ("annotation", "returns", "pattern", "type_params")
"""The fields of a node that are not ordinary code. A program may read an annotation as text."""


def children(node: ast.AST) -> Iterator[ast.AST]:
    """The nodes directly below this one that are run as code."""
    for name, value in ast.iter_fields(node):
        if name not in _NEVER_RUN:
            for each in value if isinstance(value, list) else [value]:
                if isinstance(each, ast.AST):
                    yield each


def blocks_of(node: ast.AST) -> list[list[Any]]:
    """The lists of statements, handlers and cases directly below a statement."""
    fields = ("body", "orelse", "finalbody", "handlers", "cases")
    return [block for name in fields if (block := getattr(node, name, None))]


def outermost_functions(tree: ast.Module) -> Iterator[tuple[Any, tuple[str, ...]]]:
    """Each function that is in no other, with the names of the classes that it is in."""
    waiting: list[tuple[ast.AST, tuple[str, ...]]] = [(tree, ())]
    for node, classes in waiting:
        if isinstance(node, FUNCTIONS):
            yield node, classes
        else:
            classes += (node.name,) if isinstance(node, ast.ClassDef) else ()
            waiting += ((each, classes) for block in blocks_of(node) for each in block)


def leaves_first(tree: ast.AST) -> list[ast.AST]:
    """Every node that is run, each before its parent. A long `elif` is too deep for recursion."""
    nodes = [tree]
    for node in nodes:
        nodes += children(node)
    return nodes[::-1]


def replace_children(node: ast.AST, replacement: Callable[[ast.expr], ast.expr]) -> None:
    """Put `replacement(child)` in the place of each expression directly below a node."""
    for name, value in ast.iter_fields(node):
        if isinstance(value, ast.expr) and name not in _NEVER_RUN:
            setattr(node, name, replacement(value))
        elif isinstance(value, list):
            value[:] = [replacement(each) if isinstance(each, ast.expr) else each for each in value]


def placed(new: N, at: ast.stmt | ast.expr) -> N:
    """Give new code the line and column at which some of the author's starts."""
    for node in ast.walk(new):
        if isinstance(node, ast.stmt | ast.expr):
            node.lineno = node.end_lineno = at.lineno
            node.col_offset = node.end_col_offset = at.col_offset
    return new


def statements(source: str, at: ast.stmt | ast.expr) -> list[ast.stmt]:
    return placed(ast.parse(source), at).body


def prepend(body: list[ast.stmt], source: str) -> None:
    """Put statements first in a body, though after any docstring."""
    first = body[0]
    documented = isinstance(first, ast.Expr) and isinstance(first.value, ast.Constant)
    start = int(documented)
    body[start:start] = statements(source, body[min(start, len(body) - 1)])


def passed_through(function: str, value: ast.expr) -> ast.expr:
    """The expression `function(value)`, for a function that returns its argument."""
    name = ast.copy_location(ast.Name(function, ast.Load()), value)
    return ast.copy_location(ast.Call(name, [value], []), value)


def called_name(call: ast.Call) -> str:
    """The `f` of `f(x)` or of `a.f(x)`, or an empty string."""
    return getattr(call.func, "id", None) or getattr(call.func, "attr", "")
