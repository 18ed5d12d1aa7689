"""Reads and parses one Java file, and reports problems by file and line."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import tree_sitter_java
from tree_sitter import Language, Node, Parser, Query, QueryCursor

from emulator.errors import BadInput
from emulator.host.file_formats import refuse_utf16

MAX_FILE_BYTES = 4 << 20
MAX_DEPTH = 2000
"""The deepest syntax tree that is ported. Each `else if`, and each `+` in a row, adds a level."""

COMMENTS = ("line_comment", "block_comment")

_JAVA = Language(tree_sitter_java.language())
_PARSER = Parser(_JAVA)
_CASTS = Query(_JAVA, "(cast_expression type: [(type_identifier) (scoped_type_identifier)]) @cast")
_TOKEN = re.compile(
    r"""(?P<comment>//.*|/\*(?s:.*?)\*/)|(?P<text>"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')"""
    r"|\\u+(?P<escape>[0-9a-fA-F]{4})|(?<![\w$])(?P<word>enum(?!\s+\w+\s*(?:\{|implements))|assert|_)"
    r"(?![\w$])|(?P<stray>[\udc80-\udcff])"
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
    if encoding is None:
        refuse_utf16(data, f"{name} needs --encoding utf-16: it")
    for each in (encoding or "utf-8", "utf-8"):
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
    text = re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff").rstrip("\x1a\0"))
    own_assert = re.search(r"\bvoid\s+assert\s*\(|\.\s*assert\s*\(", text)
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
        if token["escape"] and not 0xD800 <= (code := int(token["escape"], 16)) <= 0xDFFF:
            return chr(code)
        # These were names in Java 1.3, and the parser is for a later one.
        if token["word"] and (token[0] != "assert" or own_assert):
            return f"{token[0]}_"
        return token[0].replace("\0", r"\000")  # The parser takes a NUL for the end of the file.

    data = _TOKEN.sub(modernised, text).encode()
    root = _PARSER.parse(data).root_node
    _check(root, name)
    while mistaken := _mistaken_casts(root):
        for each in mistaken:  # Double brackets cannot be a cast.
            start, end = each.byte_range
            data = b"%b(%b)%b" % (data[:start], data[start:end], data[end:])
        root = _PARSER.parse(data).root_node
    return SourceFile(name, root, len(text.splitlines()), warnings)


def _mistaken_casts(root: Node) -> list[Node]:
    """The `a.b` of each `(a.b) - c` that the parser has read as a cast, last first."""
    casts = QueryCursor(_CASTS).captures(root).get("cast", [])
    signed = [each for each in casts if text_of(part(each, "value"))[0] in "+-"]
    return sorted((part(each, "type") for each in signed), key=lambda each: -each.start_byte)


def _check(root: Node, name: str) -> None:
    """Refuse a tree that has a syntax error, or is too deep to walk."""
    node = root
    while node.has_error and not (node.is_error or node.is_missing):
        if not (inner := next((each for each in node.children if each.has_error), None)):
            break
        node = inner
    if root.has_error:
        found = text_of(node).partition("\n")[0][:40]
        what = f"{node.type!r} is missing" if node.is_missing else f"unexpected {found!r}"
        raise BadInput(f"{name}:{line_of(node)}: syntax error: {what}")
    level = [root]
    for _ in range(MAX_DEPTH):  # A node with few descendants cannot be deep.
        level = [each for node in level for each in node.children if each.descendant_count > 64]
    if level:
        raise BadInput(f"{name}:{line_of(level[0])}: nested over the limit of {MAX_DEPTH} deep")


def line_of(node: Node) -> int:
    return node.start_point[0] + 1


def text_of(node: Node) -> str:
    return (node.text or b"").decode()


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
