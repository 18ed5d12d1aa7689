"""Finds the place in a function's syntax tree at which one of its frames has stopped."""

import ast
import dis
import functools
import itertools
import linecache
from collections.abc import Iterator
from types import CodeType
from typing import Literal, NamedTuple

from emulator.checkpoint.graph import CannotCheckpoint
from emulator.host.bundled import ROOT

Path = tuple[tuple[str, int | None], ...]
"""The way from a module's tree to a node: each field, and the index if that field is a list."""

Stop = Literal["call", "enter", "yield"]
"""What a frame waits for: a call, a `with` statement's `__enter__`, or a generator's next use."""

_POSITIONED = (ast.stmt, ast.expr, ast.ExceptHandler, ast.keyword)
_CALLS = {"CALL", "CALL_KW", "CALL_FUNCTION_EX"}


class Site(NamedTuple):
    """A node at which a frame may have stopped, with the way to it."""

    path: Path
    node: ast.AST


@functools.lru_cache(maxsize=64)
def tree_of_file(filename: str) -> ast.Module:
    """The tree of a module that was imported in the ordinary way, such as one of pymidp's."""
    # In a program made by `midp pack --exe`, the name is relative.
    if not (lines := linecache.getlines(str(ROOT / filename))):
        raise CannotCheckpoint(f"the source of {filename} is not at hand")
    return ast.parse("".join(lines))


def nodes_on(tree: ast.Module, path: Path) -> list[ast.AST]:
    """The tree, and each node on a path from it."""
    nodes: list[ast.AST] = [tree]
    for field, index in path:
        value = getattr(nodes[-1], field)
        nodes.append(value if index is None else value[index])
    return nodes


@functools.lru_cache(maxsize=256)
def sites_at(tree: ast.Module, code: CodeType, offset: int, stop: Stop) -> list[Site]:
    """The nodes that the instruction at `offset` may be from. Added code can share a position."""
    line, end_line, _, end_column = next(itertools.islice(code.co_positions(), offset // 2, None))
    if line is None or end_line is None or end_column is None:
        raise CannotCheckpoint(f"{code.co_qualname} has no columns, as with -X no_debug_ranges")
    if stop == "enter":
        # Python 3.11 gives the position of the whole statement, and later ones that of the item.
        return [
            site
            for site in _nodes_over(tree, line)
            if isinstance(site.node, ast.With)
            and line <= (site.node.items[-1].context_expr.end_lineno or 0)
        ]
    if stop == "call" and _operation(code, offset) not in _CALLS:
        return []  # Such as a property, an operator or a generator's next item.
    kinds = (ast.Call,) if stop == "call" else (ast.Yield, ast.YieldFrom)
    return [
        site
        for site in _nodes_over(tree, end_line)
        if isinstance(site.node, kinds)
        and (site.node.end_lineno, site.node.end_col_offset) == (end_line, end_column)
    ]


def _operation(code: CodeType, offset: int) -> str:
    """The name of the instruction at an offset, which may be in the cache that follows it."""
    instructions = code.co_code
    while dis.opname[instructions[offset]] == "CACHE":
        offset -= 2
    return dis.opname[instructions[offset]]


def _nodes_over(tree: ast.Module, line: int) -> Iterator[Site]:
    """Every node that is on a line."""
    waiting = [Site((), tree)]
    for path, parent in waiting:
        for field, value in ast.iter_fields(parent):
            children = enumerate(value) if isinstance(value, list) else [(None, value)]
            for index, node in children:
                if isinstance(node, _POSITIONED):
                    if not node.lineno <= line <= (node.end_lineno or node.lineno):
                        continue
                elif not isinstance(node, ast.withitem | ast.match_case):
                    continue
                waiting.append(Site((*path, (field, index)), node))
                yield waiting[-1]
