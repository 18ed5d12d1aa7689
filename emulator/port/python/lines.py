"""Lines of Python, and how they are indented and wrapped."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from emulator.port.java.tree import Note
from emulator.port.python.comments import comment_lines
from emulator.port.python.fragment import Fragment

WIDTH = 100
_INDENT = "    "
_TOKEN = re.compile(
    r"""f?"(?:\\.|[^"\\])*"|f?'(?:\\.|[^'\\])*'|#.*|[(\[{]|[)\]}]|, """
    r"| (?:or|and|if|else|[-+*/%|&^]|//|<<|>>|[<>=!]=|[<>]) "
)
_RANKS = {",": 0, "if": 1, "else": 1, "or": 2, "and": 3, "|": 5, "+": 6, "-": 6}
"""Where a line is best broken, among places in the same brackets. Other operators come last."""
_STATEMENT = re.compile(r"(?:if|elif|while|case|return) |(?:[^#\"'(]*? (?:[-+*/%|&^]+|<<|>>)?= )+")


@dataclass(frozen=True)
class Density:
    """How much room the text takes."""

    width: int = WIDTH
    compact: bool = False
    """Whether to leave out the gaps within functions, and keep long comments beside their code."""
    packs_lists: bool = False
    """Whether to fill the lines of a long import, and leave a table's rows as long as they were."""
    packs_members: bool = False
    """Whether to leave out the gaps between methods."""


DENSITIES = (
    Density(),
    Density(compact=True),
    Density(compact=True, packs_lists=True),
    Density(120, compact=True, packs_lists=True),
    Density(120, compact=True, packs_lists=True, packs_members=True),
)
"""From the roomiest to the densest."""


@dataclass(eq=False)
class Line:
    """A statement, with the block under it if it has one.

    With no code it is a comment or a blank line. `is_text` is for a line of a docstring.
    """

    code: str = ""
    body: list[Line] | None = None
    comments: list[str] = field(default_factory=list)
    is_text: bool = False
    test: Fragment | None = None
    """The condition of an `if` or an `elif`."""

    @property
    def is_blank(self) -> bool:
        return not (self.code or self.comments or self.is_text)


def add_note(lines: list[Line], note: Note, header: Line | None = None) -> None:
    """Add a comment or a gap. A trailing comment goes beside the last line, or else `header`."""
    comments, last = comment_lines(note) if note.text else [], lines[-1] if lines else header
    has_room = last and last.code and not last.comments and (last is header or last.body is None)
    if last and has_room and note.trailing and len(comments) == 1:
        last.comments += comments
    else:
        lines += [Line(comments=[each]) for each in comments] if note.text else [Line()]


def mentions(lines: list[Line] | None, name: str) -> bool:
    """Whether a name stands anywhere in the code of some lines."""
    word = re.compile(rf"(?<![\w.]){re.escape(name)}\b")
    return any(word.search(each.code) or mentions(each.body, name) for each in lines or ())


def tidied(lines: Iterable[Line]) -> list[Line]:
    """Lines with no gap at either end, and no double gap."""
    kept: list[Line] = []
    for line in lines:
        if not line.is_blank or (kept and not kept[-1].is_blank):
            kept.append(line)
    return kept[:-1] if kept and kept[-1].is_blank else kept


def render(
    lines: list[Line], density: Density, depth: int = 0, in_function: bool = False
) -> Iterator[str]:
    indent = _INDENT * depth
    for line in tidied(lines):
        if line.is_text or not line.code:
            if text := line.code or "".join(line.comments):
                yield f"{indent}{text}"
            elif line.is_text or not (
                (density.compact and in_function) or (density.packs_members and depth)
            ):
                yield ""
            continue
        is_empty = line.body is not None and not tidied(line.body)
        is_short = is_empty and density.compact and line.code.startswith("def ")
        rows = list(_rows(line.code + " ..." * is_short, indent, density))
        for comment in line.comments:
            if comment.startswith("# noqa:"):
                rows[0] += f"  {comment}"
            elif density.compact or len(rows[-1]) + len(comment) + 2 <= density.width:
                rows[-1] += f"  {comment}"
            else:
                yield f"{indent}{comment}"
        yield from rows
        if line.body is not None and not is_short:
            yield from render(line.body, density, depth + 1, not line.code.startswith("class "))
            if not any(each.code for each in line.body):
                yield f"{indent}{_INDENT}pass"


def _rows(code: str, indent: str, density: Density) -> Iterator[str]:
    """A statement's rows. It has line ends of its own in an array that the Java laid out."""
    if "\n" not in code and len(indent) + len(code) <= density.width:
        yield indent + code
        return
    code, depth = code if "\n" in code else _bracketed(code), 0
    for row in code.split("\n"):
        inner = indent + _INDENT * (depth - row.startswith("]"))
        # A heading's later rows go deeper than its block, so that they are told apart.
        further = inner + _INDENT * (0 if depth else 2 if code.endswith(":") else 1)
        is_row_of_table = depth > 0 and density.packs_lists
        breaks, depth = _breaks(row, depth)
        breaks = [] if is_row_of_table else breaks
        yield from _wrapped(row, breaks, (inner, further), density.width)


def _breaks(row: str, depth: int) -> tuple[list[tuple[int, int, int]], int]:
    """Each place where a row can break, with its depth in brackets and its rank. Then the depth."""
    found = []
    for token in _TOKEN.finditer(row):
        if token[0] in "([{":
            depth += 1
            if row[token.end() : token.end() + 1] not in ")]":
                found.append((token.end(), depth, 9))
        elif token[0] in ")]}":
            depth -= 1
        elif token[0][0] in " ,":
            at = token.end() if token[0] == ", " else token.start() + 1
            found.append((at, depth, _RANKS.get(token[0].strip(), 8)))
    return found, depth


def _bracketed(code: str) -> str:
    """A long statement with brackets around its expression, if it is best broken outside any."""
    if not (start := _STATEMENT.match(code)):
        return code
    end = len(code) - code.endswith(":")
    value = code[start.end() : end]
    if any(depth == 0 for _, depth, _ in _breaks(value, 0)[0]):
        return f"{start[0]}({value}){code[end:]}"
    return code


def _wrapped(
    row: str, breaks: list[tuple[int, int, int]], indents: tuple[str, str], width: int
) -> Iterator[str]:
    indent, further = indents
    opening = _STATEMENT.match(row)  # An assignment's target is kept whole.
    breaks = [
        each for each in breaks if each[1] > 0 and each[0] > (opening.end() if opening else 0)
    ]
    start = first = 0
    end = len(row) if "  # " not in row else max((at for at, _, _ in breaks), default=0)
    while len(indent) + end - start > width and first < len(breaks):
        room, last = start + width - len(indent), first + 1
        while last < len(breaks) and breaks[last][0] <= room:
            last += 1
        # A break near the start of the row would gain little.
        places = range(first, last)
        good = [n for n in places if breaks[n][0] - start > (room - start) // 8] or places
        best = min(good, key=lambda n: (breaks[n][1], breaks[n][2], -n))
        if breaks[best][2]:  # Rather than at an operator, break where its bracket opens.
            opens = (n for n in range(best, first - 1, -1) if breaks[n][1:] == (breaks[best][1], 9))
            at = next(opens, best)
            fits = len(further) + len(row) - breaks[at][0] <= width
            best = at if fits and at in good and not row.endswith(":") else best
        yield indent + row[start : breaks[best][0]].rstrip()
        start, first, indent = breaks[best][0], best + 1, further
    yield indent + row[start:]
