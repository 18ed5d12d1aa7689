"""Lets modules import each other's classes with `from ... import`, as Java's files do.

An import whose names only functions use is put off until every module that is loading has finished.
"""

import ast
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from emulator.suite.java_rules.helpers import hidden
from emulator.suite.syntax import FUNCTIONS, children, placed, statements

_LATER, _CATCH_UP, _IMPORT = hidden("later"), hidden("catch_up"), hidden("import")
_NEVER_CIRCULAR = ("midp", "typing", "abc", "__future__")


def postpone_imports(tree: ast.Module) -> None:
    """Turn each import that can wait into a function, which the module hands to `LateImports`."""
    run = [list(_run_on_import(each)) for each in tree.body]
    needed = {node.id for nodes in run for node in nodes if isinstance(node, ast.Name)}
    own: set[str] = set()
    body: list[ast.stmt] = []
    for statement, nodes in zip(tree.body, run, strict=True):
        if any(isinstance(node, ast.Call) and _root(node.func) in own for node in nodes):
            body += statements(f"{_CATCH_UP}()", statement)  # That code may use a late name.
        if isinstance(statement, (ast.ClassDef, *FUNCTIONS)):
            own.add(statement.name)
        elif isinstance(statement, ast.ImportFrom) and _may_be_own(statement):
            names = [each.asname or each.name for each in statement.names]
            own.update(names)
            if names != ["*"] and needed.isdisjoint(names):
                source = f"def {_IMPORT}():\n global {', '.join(names)}\n{_LATER}({_IMPORT})"
                function, call = placed(ast.parse(source), statement).body
                assert isinstance(function, ast.FunctionDef)
                function.body.append(statement)
                body += function, call
                continue
        body.append(statement)
    tree.body = body


def _may_be_own(statement: ast.ImportFrom) -> bool:
    return (statement.module or "").partition(".")[0] not in _NEVER_CIRCULAR


def _run_on_import(statement: ast.stmt) -> Iterator[ast.AST]:
    """The nodes of a top-level statement that are not in the body of a function."""
    waiting: list[ast.AST] = [statement]
    for node in waiting:
        yield node
        inside = isinstance(node, FUNCTIONS)
        waiting += (e for e in children(node) if not (inside and isinstance(e, ast.stmt)))


def _root(callee: ast.expr) -> str:
    while isinstance(callee, ast.Attribute):
        callee = callee.value
    return getattr(callee, "id", "")


class LateImports:
    """The imports that one program has put off."""

    def __init__(self) -> None:
        self._waiting: deque[Callable[[], None]] = deque()
        self._depth = 0
        self.builtins: dict[str, object] = {_LATER: self._waiting.append, _CATCH_UP: self._catch_up}

    @contextmanager
    def loading(self) -> Iterator[None]:
        """Surround the run of a module's code. The outermost ends by making the late imports."""
        self._depth += 1
        try:
            yield
            while self._depth == 1 and self._waiting:
                self._waiting.popleft()()
        finally:
            self._depth -= 1

    def _catch_up(self) -> None:
        """Make the imports that can be made so far."""
        too_early = []
        while self._waiting:
            make = self._waiting.popleft()
            try:
                make()
            except ImportError:
                too_early.append(make)
        self._waiting += too_early
