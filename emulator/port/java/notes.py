"""Finds the comments and blank lines among Java's declarations and statements."""

from collections.abc import Iterable, Iterator

from tree_sitter import Node

from emulator.port.java.source import COMMENTS, line_of, text_of
from emulator.port.java.tree import Note

_OWN_COMMENTS = ("block", "constructor_body", "class_body", "interface_body", "array_initializer")
"""The nodes whose comments are kept in their places."""


def note(comment: Node) -> Note:
    before = comment.prev_sibling
    trailing = before is not None and before.end_point[0] == comment.start_point[0]
    return Note(text_of(comment), trailing, line=line_of(comment))


def with_notes(nodes: Iterable[Node]) -> Iterator[Node | Note]:
    """Nodes that follow each other, with a `Note` for each comment and each gap between them."""
    last_line = None
    for node in nodes:
        if last_line is not None and node.start_point[0] > last_line + 1:
            yield Note("")
        last_line = node.end_point[0]
        yield note(node) if node.type in COMMENTS else node


def notes_inside(node: Node, skip: Iterable[Node | None] = ()) -> list[Note]:
    """The comments in the middle of a statement or a heading, but for those within `skip`."""
    text = node.text or b""
    if b"//" not in text and b"/*" not in text:
        return []
    found: list[Note] = []
    waiting, skipped = node.children[::-1], set(skip)
    while waiting:
        if (each := waiting.pop()) in skipped:
            continue
        if each.type in COMMENTS:
            found.append(Note(text_of(each), line=line_of(each)))
        elif each.type not in _OWN_COMMENTS:
            waiting += each.children[::-1]
    return found
