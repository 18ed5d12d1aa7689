"""Lists the public classes, functions and constants, with their docstrings.

The API reference and the test of docstrings both work from this list. It is read from the source
by Griffe, which also sees overloads and the docstrings of constants.
"""

import functools
from collections.abc import Iterator
from pathlib import Path

import griffe

from midp.base.api_packages import OPTIONAL, packages_named

ROOT = Path(__file__).resolve().parents[1]

_API_MODULES = {module for api in packages_named(OPTIONAL) for module in api.modules.values()}
MODULES = [*sorted(_API_MODULES), "emulator", "emulator.compare", "emulator.window"]
"""The modules that users import from."""

_ONLY_PUBLIC = {"Window": ("__init__", "run", "step", "running", "ask_to_close")}
"""For a class whose other members are pymidp's own business, those that users may rely on."""


@functools.cache
def _loader() -> griffe.GriffeLoader:
    loader = griffe.GriffeLoader(search_paths=[ROOT], docstring_parser="google")
    for package in ("midp", "emulator"):
        loader.load(package)
    return loader


def module(name: str) -> griffe.Module:
    found: griffe.Module = _loader().modules_collection[name]
    return found


def exports(name: str) -> list[griffe.Object]:
    """The classes and functions that users import from a module."""
    source = module(name)
    names = [str(each) for each in source.exports or []]
    # `import *` would hide Python's own Exception, so `__all__` leaves Java's out.
    found = [source[each] for each in names + ["Exception", "cast"] * (name == "midp.lang")]
    return [each.final_target if each.is_alias else each for each in found]


@functools.cache
def _public_paths() -> set[str]:
    return {each.canonical_path for name in MODULES for each in exports(name)}


def members(cls: griffe.Class) -> dict[str, griffe.Object]:
    """The public members that a class declares, or gets from a base that is not public itself."""
    public = _public_paths()
    found: dict[str, griffe.Object] = {}
    covered = {
        above.path for base in cls.mro() if base.path in public for above in [base, *base.mro()]
    }
    for owner in [cls, *cls.mro()]:
        if owner.path not in covered:
            for name, member in owner.members.items():
                if isinstance(member, griffe.Object) and (name[0] != "_" or name == "__init__"):
                    found.setdefault(name, member)
    return {name: found[name] for name in _ONLY_PUBLIC.get(cls.name, found)}


def constant_groups(cls: griffe.Class) -> Iterator[list[griffe.Attribute]]:
    """A class's constants and fields, in runs of adjacent lines. A docstring ends a run."""
    group: list[griffe.Attribute] = []
    for member in members(cls).values():
        if not isinstance(member, griffe.Attribute) or "property" in member.labels:
            continue
        if group and (group[-1].docstring or member.lineno != (group[-1].endlineno or 0) + 1):
            yield group
            group = []
        group.append(member)
    if group:
        yield group


def docstring_of(cls: griffe.Class, name: str) -> griffe.Docstring | None:
    """A member's docstring, or else that of the member which it overrides."""
    owners = [cls] if name == "__init__" else [cls, *cls.mro()]
    found = (owner.members[name].docstring for owner in owners if name in owner.members)
    return members(cls)[name].docstring or next(filter(None, found), None)


def call_form(function: griffe.Function, name: str) -> str:
    """How one overload is called, such as `createImage(width, height)`."""
    names = [each.name for each in function.parameters if each.name not in ("self", "cls")]
    return f"{name}({', '.join(names)})"
