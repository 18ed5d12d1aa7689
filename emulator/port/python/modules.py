"""Lays a program out as modules that mirror its files, and writes each."""

import re
from collections.abc import Iterable, Iterator

from emulator.port.analysis.facts import Facts
from emulator.port.analysis.graphs import components
from emulator.port.analysis.names import free_name, legal
from emulator.port.java.model import JavaClass, Unit
from emulator.port.java.tree import Note
from emulator.port.python.classes import ClassWriter
from emulator.port.python.context import class_names
from emulator.port.python.lines import DENSITIES, Density, Line, add_note, render
from emulator.port.python.module import Module

_NOT_OURS = {"midp", "emulator", "tests", "conftest", "typing", "abc"}
"""The names that a module or a package at the top must not have."""


_TEXT = re.compile(r"""#.*|f?"(?:\\.|[^"\\])*"|f?'(?:\\.|[^'\\])*'""")
"""A comment or a string."""


class Modules:
    """`places` has the module of each class, but for those that stand in methods."""

    def __init__(self, facts: Facts) -> None:
        self._facts = facts
        self._global_names = class_names(facts)
        self._lay_out(set())
        circles = (
            each for each in components({m: m.needs for m in self._modules}) if len(each) > 1
        )
        if tangled := {module.unit for each in circles for module in each}:
            self._lay_out(tangled)  # Their classes extend each other's, so each needs its own file.

    def _lay_out(self, split: set[Unit]) -> None:
        self.places: dict[JavaClass, Module] = {}
        self._modules: list[Module] = []
        units = self._facts.program.units
        packages = {_package_path(unit) for unit in units}
        taken = {".".join(each[: n + 1]).lower() for each in packages for n in range(len(each))}
        taken |= _NOT_OURS
        for unit in (each for each in units if each.classes or each.header or each.footer):
            classes = list(unit.classes)
            for cls in classes:
                classes += cls.nested.values()
            stem = unit.file.name.replace("\\", "/").rpartition("/")[2].rpartition(".")[0]
            names = [each.name for each in unit.classes]
            first = names[0] if names and stem not in names else stem
            for group in [[each] for each in classes] if unit in split else [classes]:
                wanted = ".".join(
                    [*_package_path(unit), legal(group[0].name if unit in split else first)]
                )
                name = free_name(wanted, lambda each: each.lower() in taken)
                taken.add(name.lower())
                self._modules.append(module := Module(name, unit, self.places))
                for cls in group:
                    module.define(cls)
        for cls, module in self.places.items():
            module.needs |= {self.places[e] for e in _bases(cls) if e in self.places} - {module}

    def write(self) -> dict[Module, str]:
        """Each module's text, in the roomiest layout that takes no more lines than the Java did."""
        classes = {module: list(self._classes(module)) for module in self._modules}
        first = {module.unit: module for module in reversed(self._modules)}
        room = sum(each.file.lines for each in self._facts.program.units)
        for density in (
            *DENSITIES,
            DENSITIES[0],
        ):  # If none is dense enough, nothing is gained by it.
            texts = {
                m: _text(m, lines, first[m.unit] is m, density) for m, lines in classes.items()
            }
            if sum(each.count("\n") for each in texts.values()) <= room:
                break
        return texts

    def _classes(self, module: Module) -> Iterator[list[Line]]:
        for cls in _bases_first(module.classes):
            yield ClassWriter(self._facts, module, cls, None, self._global_names).write()
            module.written.add(cls)


def _text(module: Module, classes: list[list[Line]], has_notes: bool, density: Density) -> str:
    """A module's text. With `has_notes` it has its Java file's first and last comments."""
    header, footer = (_comments(e * has_notes) for e in (module.unit.header, module.unit.footer))
    rows = [
        *header,
        *[""] * bool(header and not density.compact),
        *module.import_lines(density, _words(e for lines in classes for e in lines)),
    ]
    for at, lines in enumerate(classes):
        # After imports, isort wants one gap before a comment that is not the class's own.
        apart = at == 0 and any(each.is_blank for each in lines)
        rows += [*[""] * (not apart), *render(lines, density), ""]
    return "\n".join([*rows, *[""] * bool(footer), *footer]).strip("\n") + "\n"


def _words(lines: Iterable[Line]) -> set[str]:
    """Every word in the code of some lines."""
    waiting = list(lines)
    for line in waiting:
        waiting += line.body or ()
    code = "\n".join(each.code for each in waiting if not each.is_text)
    code = _TEXT.sub(lambda text: " ".join(text[0].split("{")[1:]) * (text[0][0] == "f"), code)
    return set(re.findall(r"(?<![\w.])\w+", code))


def _package_path(unit: Unit) -> tuple[str, ...]:
    parts = [legal(each) for each in unit.package.split(".") if each]
    return tuple(f"{e}_" if n == 0 and e in _NOT_OURS else e for n, e in enumerate(parts))


def _bases(cls: JavaClass) -> list[JavaClass]:
    return [*filter(None, [cls.parent]), *cls.interfaces]


def _bases_first(classes: list[JavaClass]) -> list[JavaClass]:
    """Classes in their own order, but with each after those that it extends."""
    own = set(classes)
    order = components({cls: [e for e in _bases(cls) if e in own] for cls in classes})
    return [cls for group in order for cls in group]


def _comments(notes: list[Note]) -> list[str]:
    lines: list[Line] = []
    for note in notes:
        add_note(lines, Note(note.text))
    return list(render(lines, DENSITIES[0]))
