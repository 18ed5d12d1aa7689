"""Reports Java that has no translation, and keeps its text for the port."""

from textwrap import dedent

from tree_sitter import Node

from emulator.port.java.model import JavaClass
from emulator.port.java.source import Untranslatable, line_of, text_of
from emulator.port.java.tree import Untranslated


def untranslated(error: Untranslatable, node: Node, cls: JavaClass) -> Untranslated:
    assert cls.unit is not None
    line = error.line or line_of(node)
    cls.unit.file.report(line, str(error))
    first, _, rest = text_of(node).partition("\n")
    return Untranslated(str(error), f"{first}\n{dedent(rest)}".rstrip(), line=line)
