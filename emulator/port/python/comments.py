"""Turns Java's comments into Python's comments and docstrings."""

import re
from textwrap import dedent

from emulator.port.java.tree import Note
from emulator.port.python.fragment import visible

# Python and its tools obey a comment that has one of these, so a space goes before the colon.
_DIRECTIVE = re.compile(
    r"(coding|(?:^|(?<=#))\s*(?:type|fmt|ruff|isort|mypy|yapf|flake8|pyright))([:=])", re.IGNORECASE
)
_NOQA = re.compile("(no)(qa)", re.IGNORECASE)


def _lines(note: Note) -> list[str]:
    """The lines of a comment, without its marks."""
    if note.text.startswith("//"):
        return [visible(note.text[2:]).rstrip().removeprefix(" ")]
    first, *rest = map(visible, note.text[2:-2].split("\n"))
    if all(line.lstrip().startswith("*") or not line.strip() for line in rest):
        rest = [line.lstrip().removeprefix("*") for line in rest]
    lines = [first.removeprefix("*").strip(), *dedent("\n".join(rest)).split("\n")]
    return "\n".join(line.rstrip() for line in lines).strip("\n").split("\n")


def as_comment(text: str) -> str:
    """One line of text as a comment that only people read."""
    return "# " + _NOQA.sub(r"\1 \2", _DIRECTIVE.sub(r"\1 \2", text)) if text else "#"


def comment_lines(note: Note) -> list[str]:
    """A comment as lines that start with `#`. An empty comment gives none."""
    lines = _lines(note)
    return list(map(as_comment, lines)) if any(lines) else []


def is_javadoc(note: Note) -> bool:
    return note.text.startswith("/**") and any(_lines(note))


def docstring_lines(note: Note) -> list[str]:
    text = "\n".join(_lines(note)).replace("\\", "\\\\").replace('"""', r"\"\"\"")
    if "\n" in text:
        return f'"""{text}\n"""'.split("\n")
    return [f'"""{text} """' if text.endswith('"') else f'"""{text}"""']
