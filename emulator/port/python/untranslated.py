"""Writes the place of Java that could not be translated."""

from emulator.port.java.tree import Untranslated
from emulator.port.python.comments import as_comment
from emulator.port.python.context import Context
from emulator.port.python.fragment import string, visible
from emulator.port.python.lines import Line


def failure_lines(context: Context, statement: Untranslated) -> list[Line]:
    """The Java as a comment, and then the error that a phone gives for a class that it lacks."""
    rows = [f"TODO: not translated: {statement.message}", *statement.java.split("\n")]
    place = f"{context.module.unit.file.name}:{statement.line}: {statement.message}"
    error = context.api("NoClassDefFoundError").call([string(place)])
    return [*(Line(comments=[as_comment(visible(each))]) for each in rows), Line(f"raise {error}")]
