"""Finds common porting mistakes in a module's source, as it loads."""

import ast
import os
from collections.abc import Iterator

_CLOCK = "reads the computer's clock, not the phone's: use System.currentTimeMillis()"
_HOST_NAMES = {
    "threading": "runs outside the phone's clock: use midp.lang.Thread and synchronized",
    "time.sleep": "freezes the whole phone: use midp.lang.Thread.sleep(milliseconds)",
    "time.time": _CLOCK,
    "time.monotonic": _CLOCK,
    "time.perf_counter": _CLOCK,
}
_REPEATS_A_NAME = ("overload", "setter", "getter", "deleter", "register")


def advise(nodes: list[ast.AST], filename: str) -> Iterator[str]:
    """Give a warning for each mistake. `nodes` is all of a module, as `ast.walk` gives it."""
    aliases = {
        alias.asname or alias.name: alias.name
        for node in nodes
        if isinstance(node, ast.Import)
        for alias in node.names
    }
    for node in nodes:
        if isinstance(node, ast.ClassDef):
            yield from _defined_twice(node, os.path.basename(filename))
        elif type(node) in (ast.Import, ast.ImportFrom, ast.Attribute):
            for name in _dotted_names(node, aliases):
                if name in _HOST_NAMES:
                    yield f"{name} {_HOST_NAMES[name]}"


def _dotted_names(node: ast.AST, aliases: dict[str, str]) -> list[str]:
    """The full names of the modules and members that an import or an attribute refers to."""
    match node:
        case ast.Import(names):
            return [alias.name for alias in names]
        case ast.ImportFrom(str(module), names, 0):
            return [module, *(f"{module}.{alias.name}" for alias in names)]
        case ast.Attribute(ast.Name(owner), attribute) if owner in aliases:
            return [f"{aliases[owner]}.{attribute}"]
    return []


def _defined_twice(cls: ast.ClassDef, file: str) -> Iterator[str]:
    seen: dict[str, int] = {}
    for method in cls.body:
        if not isinstance(method, ast.FunctionDef):
            continue
        if any(word in ast.unparse(d) for d in method.decorator_list for word in _REPEATS_A_NAME):
            continue
        if method.name in seen:
            yield (
                f"{file}, line {method.lineno}: {cls.name}.{method.name} is defined twice and"
                f" replaces the one on line {seen[method.name]}; Python has no overloads"
            )
        seen[method.name] = method.lineno
