"""Finds the modules that a MIDlet's source imports, and the files that it names."""

import ast
import glob
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeGuard

from emulator.errors import BadInput
from emulator.host.file_formats import refuse_utf16
from emulator.host.file_names import to_nfc
from emulator.suite.sources import locate
from emulator.suite.syntax import called_name

_ANY = "\0"
"""Stands for the part of a string that is computed."""
_PLACEHOLDER = re.compile(r"%[-0-9.]*[dsx]|\{[^{}]*\}")
# A computed name must have enough fixed text that it cannot match unrelated files.
_FILE_NAME = re.compile(r"[^\0]*[./][^\0]*|/?[^/\0].*\.\w+|/[^/\0]+/.*")
_IMPORTERS = ("__import__", "import_module", "forName")


@dataclass
class References:
    """What some modules refer to, directly or through the modules that they import."""

    sources: set[Path] = field(default_factory=set)
    """The project's own modules."""
    libraries: set[str] = field(default_factory=set)
    """Dotted names from outside the project. In `from a import b`, `a.b` may not be a module."""
    patterns: set[str] = field(default_factory=set)
    """A glob pattern for each string that could be the path of a file."""


def find_references(root: Path, modules: Iterable[Path]) -> References:
    """Follow the imports of `modules`, in the project at `root`. A syntax error is BadInput."""
    found, waiting = References(), sorted(modules)
    while waiting:
        if (file := waiting.pop()) in found.sources:
            continue
        found.sources.add(file)
        nodes = list(ast.walk(_parse(file)))
        # In `"/art/" + name + ".png"`, the first sum alone would match too much.
        unfinished = {n.left for n in nodes if isinstance(n, ast.BinOp) and _is_sum(n.left)}
        for node in nodes:
            for parts, own in _imports(node, file.relative_to(root).parts[:-1]):
                places = [locate(root, parts[:n]) for n in range(1, len(parts) + 1)]
                files = (each / "__init__.py" if each.is_dir() else each for each in places if each)
                waiting += filter(Path.is_file, files)
                if not (own or places[0]):
                    found.libraries.add(".".join(parts))
            if node not in unfinished and _FILE_NAME.fullmatch(text := _text_of(node)[:300]):
                pattern = glob.escape(
                    to_nfc(text).replace("\\", "/").removeprefix("./").lstrip("/")
                )
                found.patterns.add(re.sub(f"{_ANY}+", "*", pattern))
    return found


def _parse(file: Path) -> ast.Module:
    source = file.read_bytes()
    refuse_utf16(source, str(file))
    try:
        compile(source, file, "exec", dont_inherit=True)  # Parsing misses a stray `return`.
        return ast.parse(source)
    except (SyntaxError, ValueError) as error:
        line = f", line {error.lineno}" if isinstance(error, SyntaxError) and error.lineno else ""
        raise BadInput(f"{file}{line} has a syntax error: {error.args[0]}") from None


def _imports(node: ast.AST, package: tuple[str, ...]) -> Iterator[tuple[list[str], bool]]:
    """Each name that a node imports, split at dots, and whether it can only be the project's."""
    match node:
        case ast.Import(names):
            yield from ((alias.name.split("."), False) for alias in names)
        case ast.ImportFrom(module, names, level):
            base = package[: len(package) + 1 - level] if level else ()
            for alias in names:
                yield [*base, *(module.split(".") if module else ()), alias.name], bool(level)
        case ast.Call(args=[ast.Constant(str(name)), *_]) if called_name(node) in _IMPORTERS:
            yield name.split("."), called_name(node) == "forName"


def _is_sum(node: ast.AST) -> TypeGuard[ast.BinOp]:
    return isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add)


def _text_of(node: ast.AST) -> str:
    """The string that an expression makes, with `_ANY` for each part that is not a literal."""
    parts: list[ast.AST] = []
    while _is_sum(node) and len(parts) < 20:
        parts.insert(0, node.right)
        node = node.left
    parts[:0] = node.values if isinstance(node, ast.JoinedStr) else [node]
    values = (each.value if isinstance(each, ast.Constant) else None for each in parts)
    return "".join(_PLACEHOLDER.sub(_ANY, v[:300]) if isinstance(v, str) else _ANY for v in values)
