"""Reads and parses one Java file, and reports problems by file and line."""

import codecs
import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import tree_sitter_java
from tree_sitter import Language, Node, Parser, Query, QueryCursor

from emulator.errors import BadInput

MAX_FILE_BYTES = 4 << 20
MAX_DEPTH = 2000
"""The deepest syntax tree that is ported. Each `else if`, and each `+` in a row, adds a level."""

COMMENTS = ("line_comment", "block_comment")

_JAVA = Language(tree_sitter_java.language())
_PARSER = Parser(_JAVA)
_MISREAD = Query(
    _JAVA,
    """(cast_expression type: [(type_identifier) (scoped_type_identifier)]) @cast
    (update_expression . [(cast_expression) (unary_expression)]) @step""",
)
_ESCAPE = re.compile(r"\\\\|\\u+([0-9a-fA-F]{4})")
# These were names in Java 1.3. The parser is for a later Java, so they get a mark for a while.
_OLD_NAME = r"enum(?!\s+\w+\s*(?:\{|implements))|assert(?!\s+[\w!])|record|_"
_MARK = "\u01c3"
_MARKED = re.compile(f"(enum|assert|record|_){_MARK}")
_TOKEN = re.compile(
    r"""(?P<comment>//.*|/\*(?s:.*?)\*/)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
    rf"|(?<![\w$])(?P<word>{_OLD_NAME})(?![\w$])|[\udc80-\udcff]"
)
_UNDECODED = re.compile("[\udc80-\udcff]")


class Untranslatable(Exception):
    """Some Java has no translation. The message says why."""

    def __init__(self, message: str, node: Node | None = None) -> None:
        super().__init__(message)
        self.line = line_of(node) if node else None


@dataclass(frozen=True, order=True)
class Problem:
    """Something that the user must be told about a place in the source."""

    file: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"


@dataclass(eq=False)
class SourceFile:
    """A parsed file. `name` is how messages call it."""

    name: str
    root: Node
    lines: int
    warnings: list[Problem]
    """What does not change the program's meaning."""
    problems: list[Problem] = field(default_factory=list)
    """What could not be translated."""

    def report(self, line: int, message: str) -> None:
        self.problems.append(Problem(self.name, line, message))


def read_source(path: Path, name: str, encoding: str | None) -> SourceFile:
    """Parse a file that is in `encoding`, or else in UTF-8, since a project may have both."""
    with path.open("rb") as file:
        data = file.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise BadInput(f"{name} is over the limit of {MAX_FILE_BYTES >> 20} MB")
    if encoding is None and data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise BadInput(f"{name} is UTF-16: give --encoding utf-16")
    for each in ("utf-8" if data.startswith(codecs.BOM_UTF8) else encoding or "utf-8", "utf-8"):
        with suppress(UnicodeDecodeError):
            return parse(data.decode(each), name)
    try:
        return parse(data.decode(encoding or "utf-8", "surrogateescape"), name, encoding)
    except UnicodeDecodeError:
        raise _wrong_encoding(name, 1, encoding) from None


def _wrong_encoding(name: str, line: int, encoding: str | None) -> BadInput:
    return BadInput(
        f"{name}:{line}: this is not {encoding or 'UTF-8'}: name the encoding that the source is"
        " in, as in --encoding gbk, cp1251 or cp1252"
    )


def parse(text: str, name: str, encoding: str | None = None) -> SourceFile:
    """Parse the text of a file, in which a byte that did not decode is a surrogate."""
    lines = len(text.encode(errors="replace").splitlines())
    text = _ESCAPE.sub(_unescaped, text.removeprefix("\ufeff").rstrip("\x1a\0"))
    text = re.sub(r"\r\n?", "\n", text)
    warnings: list[Problem] = []

    def modernised(token: re.Match[str]) -> str:
        if _UNDECODED.search(token[0]):
            line = text.count("\n", 0, token.start()) + 1
            if not (token["comment"] and encoding):
                raise _wrong_encoding(name, line, encoding)
            if not warnings:
                message = f"comments have bytes that are not {encoding}, which are kept as escapes"
                warnings.append(Problem(name, line, f"{message}; check --encoding"))
            return _UNDECODED.sub(lambda byte: f"\\x{ord(byte[0]) & 0xFF:02x}", token[0])
        if token["word"]:
            return token[0] + _MARK
        return token[0].replace("\0", r"\000")  # The parser takes a NUL for the end of the file.

    data = _TOKEN.sub(modernised, text).encode()
    root = _PARSER.parse(data).root_node
    _check(root, name)
    while misread := _misread(root):
        for at, bracket in sorted(misread, reverse=True):
            data = data[:at] + bracket + data[at:]
        root = _PARSER.parse(data).root_node
    return SourceFile(name, root, lines, warnings)


def _unescaped(escape: re.Match[str]) -> str:
    """What `\\uXXXX` stands for. Half of a pair can only be in a literal, and is read with that."""
    is_whole = escape[1] and not 0xD800 <= int(escape[1], 16) <= 0xDFFF
    return chr(int(escape[1], 16)) if is_whole else escape[0]


def _misread(root: Node) -> list[tuple[int, bytes]]:
    """The brackets to add where the parser has misread the code, each with its place.

    It takes `(a.b) - c` for a cast, and `(byte) x++` for a step of `(byte) x`.
    """
    found, spans = QueryCursor(_MISREAD).captures(root), []
    for cast in found.get("cast", ()):
        if text_of(part(cast, "value"))[0] in "+-":
            spans.append(part(cast, "type").byte_range)
    for step in found.get("step", ()):
        inner = parts(step)[0]
        while inner.type in ("cast_expression", "unary_expression"):
            inner = parts(inner)[-1]
        if step.children[0].is_named:
            spans.append((inner.start_byte, step.end_byte))
    return [each for start, end in spans for each in ((start, b"("), (end, b")"))]


def _check(root: Node, name: str) -> None:
    """Refuse a tree that has a syntax error, or is too deep to walk."""
    node = root
    while node.has_error and not (node.is_error or node.is_missing):
        if not (inner := next((each for each in node.children if each.has_error), None)):
            break
        node = inner
    if root.has_error:
        found = text_of(node).partition("\n")[0][:40]
        what = "something is missing" if node.is_missing else f"at or before {found!r}"
        raise BadInput(f"{name}:{line_of(node)}: syntax error: {what}")
    level = [root]
    for _ in range(MAX_DEPTH):  # A node with few descendants cannot be deep.
        level = [each for node in level for each in node.children if each.descendant_count > 64]
    if level:
        raise BadInput(f"{name}:{line_of(level[0])}: nested over the limit of {MAX_DEPTH} deep")


def line_of(node: Node) -> int:
    return node.start_point[0] + 1


def text_of(node: Node) -> str:
    text = (node.text or b"").decode()
    return _MARKED.sub(r"\1", text) if _MARK in text else text


def parts(node: Node) -> list[Node]:
    """A node's children, without punctuation or comments."""
    return [each for each in node.named_children if each.type not in COMMENTS]


def part(node: Node, name: str) -> Node:
    """The child that the grammar requires under this name."""
    found = node.child_by_field_name(name)
    assert found is not None, f"{node.type} has no {name}"
    return found


def modifiers(node: Node) -> set[str]:
    """The words such as `static` before a declaration. Annotations mean nothing at run time."""
    first = node.children[0]
    return {each.type for each in first.children} if first.type == "modifiers" else set()
