"""A hash of a Python MIDlet: its modules, and the files that their text names."""

import ast
import codecs
import hashlib
import os
import re
from collections.abc import Iterator
from pathlib import Path

from emulator.names import names_in
from emulator.suite.loose_files import read_file
from midp.base.errors import OutOfMemoryError

_DEEPEST = 8


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def fingerprint_sources(main: Path) -> str:
    """Files that the program never mentions, such as a screenshot beside it, do not count."""
    if not main.is_file():
        return digest(main.name.encode(errors="replace"))
    found = {main: _content(main)}
    words: set[str] = set()
    fresh = [main]
    while fresh:
        for path in fresh:
            if path == main or path.suffix == ".py":
                words |= _words(found[path], path.suffix == ".py")
        fresh = [path for path in _mentioned(main.parent, words, _DEEPEST) if path not in found]
        found.update({path: _content(path) for path in fresh})
    return digest(" ".join(sorted(map(digest, found.values()))).encode())


def _content(path: Path) -> bytes:
    """Git may change the line endings of any text file."""
    try:
        return read_file(path).removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")
    except (OSError, OutOfMemoryError):
        return b""  # The MIDlet is told, if it asks for the file.


def _split(text: str) -> list[str]:
    """Without digits, as `level3.txt` is often asked for in pieces."""
    return re.findall(r"[^\W\d_]+", text.lower())


def _words(source: bytes, is_python: bool) -> set[str]:
    """The words of each string and import, or of a whole descriptor."""
    if not is_python:
        return set(_split(source.decode(errors="replace")))
    try:
        nodes = list(ast.walk(ast.parse(source)))
    except (SyntaxError, ValueError):
        return set()  # Loading it gives the message.
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    texts = []
    for node in nodes:
        match node:
            case ast.Constant(value=str(text)) if node not in docstrings:
                texts.append(text)
            case ast.alias(name=text) | ast.ImportFrom(module=str(text)):
                texts.append(text)
    return set(_split(" ".join(texts)))


def _mentioned(folder: Path, words: set[str], depth: int) -> Iterator[Path]:
    try:
        names = names_in(folder)
    except OSError:
        return  # As for a file that cannot be read.
    for text, own in names.items():
        path, name = folder / own, text.removesuffix(".py")
        if name[:1] in ("", ".") or not (name == "__init__" or words.issuperset(_split(name))):
            continue
        if os.path.isfile(path):
            yield path
        elif os.path.isdir(path) and depth:
            yield from _mentioned(path, words, depth - 1)
