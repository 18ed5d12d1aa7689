"""Compiles a MIDlet's source, with two kinds of statement added.

Each loop body starts with a tick, which moves the phone clock and lets the scheduler pre-empt the
thread. Each catch-all `except` starts with a call that keeps it from swallowing the exception that
ends a thread. `Importer` supplies the names that they use, as built-ins.
"""

import ast
import functools
from types import CodeType

from emulator.suite.advice import advise

NEXT = "__midp_next__"
TICKS = "__midp_ticks__"
PREEMPT = "__midp_preempt__"
CAUGHT = "__midp_caught__"

_CATCH_ALL = {"BaseException", "Exception", "Throwable"}


@functools.lru_cache(maxsize=256)
def compile_midlet(source: bytes, filename: str) -> tuple[CodeType, tuple[str, ...]]:
    """Compile one module. Returns its code, and any warnings for its author."""
    # Not ast.parse, whose frame would pass for the author's in a traceback.
    tree = compile(source, filename, "exec", ast.PyCF_ONLY_AST, dont_inherit=True)
    assert isinstance(tree, ast.Module)
    nodes = list(ast.walk(tree))
    advice = tuple(advise(nodes, filename))
    for node in nodes:
        if isinstance(node, (ast.While, ast.For)):
            _prepend(node.body, f"if {NEXT}({TICKS}): {PREEMPT}()")
        elif isinstance(node, ast.ExceptHandler) and _catches_all(node):
            swallows = not any(isinstance(each, ast.Raise) for each in ast.walk(node))
            _prepend(node.body, f"{CAUGHT}({swallows})")
    return compile(tree, filename, "exec", dont_inherit=True), advice


def _catches_all(handler: ast.ExceptHandler) -> bool:
    return handler.type is None or any(
        getattr(node, "id", getattr(node, "attr", None)) in _CATCH_ALL
        for node in ast.walk(handler.type)
    )


def _prepend(body: list[ast.stmt], source: str) -> None:
    """Put a statement first in a body, with the next one's line number for tracebacks."""
    statement = ast.parse(source).body[0]
    for node in ast.walk(statement):
        if isinstance(node, ast.stmt | ast.expr):
            node.lineno = node.end_lineno = body[0].lineno
            node.col_offset = node.end_col_offset = body[0].col_offset
    body.insert(0, statement)
