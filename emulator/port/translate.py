"""Translates parsed Java files to Python modules."""

import ast
import warnings
from dataclasses import dataclass

from emulator.jvm.runtime import recursion_limit
from emulator.port.analysis.facts import Facts
from emulator.port.java.program import JavaProgram
from emulator.port.java.source import MAX_DEPTH, Problem, SourceFile
from emulator.port.java.statements import resolve_code
from emulator.port.python.module import Module
from emulator.port.python.modules import Modules
from emulator.port.python.oddities import marked

_MIDLET = "javax.microedition.midlet.MIDlet"
_CALLS_FOR_EACH_LEVEL = 12


@dataclass
class PortedSource:
    files: dict[str, str]
    """The text of each module, by its path."""
    midlets: dict[str, str]
    """For each MIDlet class's name in Java, how a descriptor names its port."""
    problems: list[Problem]
    """What could not be translated."""


def translate(sources: list[SourceFile]) -> PortedSource:
    with recursion_limit.at_least(MAX_DEPTH * _CALLS_FOR_EACH_LEVEL):
        program = JavaProgram(sources)
        resolve_code(program)
        modules, files = Modules(Facts(program)), {}
        for module, text in modules.write().items():
            files[f"{module.name.replace('.', '/')}.py"] = _checked(module, text)
    midlets = {}
    for cls, module in modules.places.items():
        if cls.extends(_MIDLET) and "abstract" not in cls.modifiers:
            name = module.class_name(cls)
            same = module.name.rpartition(".")[2] == name
            midlets[cls.full_name] = module.name if same else f"{module.name}.{name}"
    return PortedSource(files, midlets, sorted({e for each in sources for e in each.problems}))


def _checked(module: Module, text: str) -> str:
    """A module's final text. It is reported if Python refuses it, as for very deep nesting."""
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(tree := ast.parse(text), module.name, "exec", dont_inherit=True)
    except (SyntaxError, RecursionError, MemoryError) as error:
        place = f"line {getattr(error, 'lineno', None) or 1} of its port"
        module.unit.file.report(1, f"Python refuses {place}: {getattr(error, 'msg', 'too deep')}")
        return text
    return marked(text, tree)
