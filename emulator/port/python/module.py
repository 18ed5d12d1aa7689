"""One Python file: its names for classes and helpers, and the imports that those need."""

from __future__ import annotations

import re
import textwrap
from collections import defaultdict
from collections.abc import Callable

from emulator.port.analysis.names import free_name, legal
from emulator.port.java.model import OBJECT, REALS, STRING, ArrayOf, JavaClass, Type, Unit
from emulator.port.python.fragment import Fragment
from emulator.port.python.lines import Density
from midp import lang
from midp.base.api_packages import OPTIONAL, packages_named

_API_MODULES = {java: own for api in packages_named(OPTIONAL) for java, own in api.modules.items()}
_STANDARD = {"abstractmethod": "abc", "ClassVar": "typing", "Final": "typing"}
_IMPORT_WIDTH = 88  # Where ruff breaks an import, unless it is told otherwise.
_BUILT_IN = "abs bool chr float int isinstance len list max min object ord range staticmethod str"

RESERVED = {
    *(each for each in lang.__all__ if each[0].islower()),
    *("cast", "LazyStatics", "self", "_", "annotations"),
    *_STANDARD,
    *_BUILT_IN.split(),
}
"""The names that written code may use for itself."""


class Module:
    """`places` gives the module of every class of the program that is not local."""

    def __init__(self, name: str, unit: Unit, places: dict[JavaClass, Module]) -> None:
        self.name, self.unit, self._places = name, unit, places
        self.classes: list[JavaClass] = []
        self.written: set[JavaClass] = set()
        """Those of its classes that stand above the one that is being written."""
        self.needs: set[Module] = set()
        """The modules that must be loaded before this one can be."""
        self._looks_ahead = False
        self._names: dict[JavaClass, str] = {}
        self._taken: set[str] = set()
        self._imports: dict[str, set[str]] = defaultdict(set)

    def define(self, cls: JavaClass) -> None:
        wanted = legal(cls.name)
        if cls.outer and self.is_taken(wanted):
            wanted = f"{legal(cls.outer.name)}{wanted}"
        self._names[cls] = free_name(wanted, self.is_taken)
        self._taken.add(self._names[cls])
        self._places[cls] = self
        self.classes.append(cls)

    def is_taken(self, name: str) -> bool:
        return name in RESERVED or name in self._taken

    def class_name(self, cls: JavaClass) -> str:
        """What this module calls a class, which it imports if it must."""
        if cls not in self._names:
            place = self._places.get(cls)
            original = place.class_name(cls) if place else cls.name
            source = self._path_to(place) if place else _API_MODULES[cls.package]
            name = original
            if self.is_taken(name):
                prefix = place.name.split(".")[-2:][0].title() if place else "Midp"
                name = free_name(f"{prefix}{original}", self.is_taken)
            self._names[cls] = name
            self._taken.add(name)
            self._imports[source].add(original if name == original else f"{original} as {name}")
        return self._names[cls]

    def _path_to(self, other: Module) -> str:
        """Another module's name in a relative import."""
        here, there = self.name.split(".")[:-1], other.name.split(".")
        while here and there[1:] and here[0] == there[0]:
            del here[0], there[0]
        return "." * (len(here) + 1) + ".".join(there)

    def helper(self, name: str) -> Fragment:
        """A function or a class of `midp.lang` or of Python's library that is not Java's."""
        self._imports[_STANDARD.get(name, "midp.lang")].add(name)
        return Fragment(name)

    def note_annotation(self, cls: JavaClass) -> None:
        """Note that an annotation names one of the program's classes."""
        self._looks_ahead |= cls.is_local or (self._places[cls] is self and cls not in self.written)

    def can_use_on_import(self, cls: JavaClass) -> bool:
        """Whether a class exists by the time that this module's next class is made."""
        place = self._places.get(cls)
        if place is None or place is self:
            return cls.is_api or cls in self.written
        waiting, seen = [place], {place}
        for module in waiting if place not in self.needs else ():
            if module is self:
                return False
            waiting += module.needs - seen
            seen |= module.needs
        self.needs.add(place)
        return True

    def import_lines(self, density: Density, used: set[str]) -> list[str]:
        """The imports of the `used` names, in isort's order, with a gap after each group."""
        groups: dict[int, list[str]] = defaultdict(list)
        for source in sorted(self._imports, key=_furthest_first):
            group = groups[0 if source in _STANDARD.values() else 1 if _is_api(source) else 2]
            names = sorted(
                (e for e in self._imports[source] if e.split()[-1] in used), key=_by_kind
            )
            rows = [[each] for each in names if " as " in each]
            rows += filter(None, [[each for each in names if " as " not in each]])
            for row in sorted(rows, key=lambda each: _by_kind(each[0])):
                group += _import_statement(source, row, density)
        groups[-1] = ["from __future__ import annotations"] * self._looks_ahead
        lines = [
            each for number in sorted(groups) if groups[number] for each in (*groups[number], "")
        ]
        if density.packs_lists and any(each.endswith("(") for each in lines):
            lines[0] += "  # noqa: I001"  # isort would give every name a line.
        return lines


def _is_api(source: str) -> bool:
    return source.partition(".")[0] == "midp"


def _furthest_first(source: str) -> tuple[int, tuple[list[str], str]]:
    return len(source.lstrip(".")) - len(source), _natural(source)


def _natural(name: str) -> tuple[list[str], str]:
    """A key that ignores case, and puts `Level2` before `Level10`."""
    return [e.zfill(20) if e.isdigit() else e for e in re.findall(r"\d+|.", name.lower())], name


def _by_kind(name: str) -> tuple[int, tuple[list[str], str]]:
    """A key that puts constants first, then classes, then functions."""
    name = name.partition(" ")[0]
    return 0 if name.isupper() and name[1:] else 1 if name[0].isupper() else 2, _natural(name)


def _import_statement(source: str, names: list[str], density: Density) -> list[str]:
    line = f"from {source} import {', '.join(names)}"
    if len(line) <= _IMPORT_WIDTH:
        return [line]
    if density.packs_lists:
        rows = textwrap.wrap(", ".join(names) + ")", density.width - 4, break_long_words=False)
        return [f"from {source} import (", *(f"    {each}" for each in rows)]
    return [f"from {source} import (", *(f"    {each}," for each in names), ")"]


def annotation(type_: Type, name_of: Callable[[JavaClass], str]) -> str:
    if isinstance(type_, ArrayOf):
        return f"list[{annotation(type_.element, name_of)}]"
    if isinstance(type_, JavaClass):
        if type_.missing or type_.full_name in (OBJECT, STRING):
            return "str" if type_.full_name == STRING else "object"
        return name_of(type_)
    known = {"boolean": "bool", "char": "str", "void": "None"}
    return known.get(type_, "float" if type_ in REALS else "int")
