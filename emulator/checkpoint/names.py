"""Names the objects that every run shares, such as `System.out`, so that they are not copied."""

import importlib
import sys
from types import FunctionType
from typing import Any

from emulator.checkpoint.graph import PLAIN
from midp.base.objects import PRIVATE_PACKAGE

_WITH_SHARED_OBJECTS = {"midp", "emulator", "builtins", "dataclasses", "typing", "random", "types"}
"""The packages whose modules' and classes' variables are looked through."""

_places: dict[int, tuple[str, ...]] = {}
"""The module and the attributes that lead to an object, by its `id`."""
_searched: set[str] = set()


def find(module: str, *path: str) -> Any:
    """The object that a name from `name_of` stands for."""
    found = sys.modules.get(module) or importlib.import_module(module)
    for name in path:
        found = found.__func__ if name == "__func__" else vars(found)[name]
    return found


def refresh() -> None:
    """Take in the modules that have been imported since the last call."""
    for name in sys.modules.keys() - _searched:
        if name.startswith(PRIVATE_PACKAGE):
            continue
        _searched.add(name)
        if name.partition(".")[0] in _WITH_SHARED_OBJECTS:
            _search(sys.modules[name], (name,))


def _search(holder: object, path: tuple[str, ...]) -> None:
    for name, value in list(vars(holder).items()):
        cls = type(value)
        # A `Class` is made at its first use, so another process may not have it.
        if cls in PLAIN or cls is FunctionType or name == "_midp_class":
            continue
        is_class = issubclass(cls, type)
        if is_class and (value.__module__, *value.__qualname__.split(".")) == (*path, name):
            _search(value, (*path, name))
        elif not is_class or path == ("types",):  # It has the only names for some built-in classes.
            _places.setdefault(id(value), (*path, name))


def name_of(value: object) -> tuple[str, ...] | None:
    """The arguments for `find`, if a module or one of its classes holds this object."""
    path = _places.get(id(value))
    return path if path and _leads_to(path, value) else None


def declared_name(code: Any) -> tuple[str, ...] | None:
    """Like `name_of`, for a class or a function, which says itself where it is defined."""
    module, name = getattr(code, "__module__", None), getattr(code, "__qualname__", "<")
    if type(module) is not str or module.startswith(PRIVATE_PACKAGE) or "<" in name:
        return None
    path = (module, *name.split("."))
    if module in sys.modules and _leads_to(path, code):
        return path
    wrapped = (*path, "__func__")  # That of a static method or a class method.
    return wrapped if module in sys.modules and _leads_to(wrapped, code) else None


def _leads_to(path: tuple[str, ...], value: object) -> bool:
    try:
        return find(*path) is value
    except (KeyError, TypeError, AttributeError):
        return False
