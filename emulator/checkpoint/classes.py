"""Recipes for a program's own classes, functions and modules.

They are copied, and not made again by running the program, since their variables are part of its
state. So is the code of a JAR, whose translation depends on what has run so far.
"""

import abc
import functools
import gc
import sys
from collections.abc import Callable
from types import (
    CellType,
    CodeType,
    FunctionType,
    GetSetDescriptorType,
    MemberDescriptorType,
    ModuleType,
)
from typing import Any

from emulator.checkpoint import names
from emulator.checkpoint.graph import CannotCheckpoint, Recipe, Stage, at_stage
from midp.base.objects import PRIVATE_PACKAGE

_LAYOUT = (MemberDescriptorType, GetSetDescriptorType)


class _Ordinary:
    """A class with nothing of its own."""


def flat(table: Any) -> tuple[Any, ...]:
    """The keys of a mapping, and then its values."""
    return *table, *table.values()


def pairs(parts: tuple[Any, ...]) -> "zip[tuple[Any, Any]]":
    """The keys and values that `flat` was given."""
    half = len(parts) // 2
    return zip(parts[:half], parts[half:], strict=True)


def of_class(cls: type) -> Recipe:
    if name := names.declared_name(cls):
        return ((names.find, *name),)
    members = dict(type.__getattribute__(cls, "__dict__"))
    descriptors = {name: each for name, each in members.items() if type(each) in _LAYOUT}
    layout = [name for name, each in descriptors.items() if each.__objclass__ in (cls, object)]
    for each in (*layout, "_abc_impl"):
        members.pop(each, None)
    slots = tuple(layout) if "__slots__" in members else None
    make = _new_class, type(cls), cls.__name__, cls.__qualname__, slots, *cls.__bases__
    return make, (_fill_class, *flat(members))


def _new_class(meta: type, name: str, qualname: str, slots: object, *bases: type) -> type:
    """An empty class. Its metaclass's own methods are not run: their results are copied later."""
    members: dict[str, object] = {"__qualname__": qualname, "__orig_bases__": ()}
    if slots is not None:
        members["__slots__"] = slots
    cls: type = type.__new__(meta, name, bases, members)
    for key, value in list(type.__getattribute__(cls, "__dict__").items()):
        if type(value) not in _LAYOUT and key not in ("__module__", "__doc__"):
            type.__delattr__(cls, key)
    if issubclass(meta, abc.ABCMeta):
        abc._abc_init(cls)  # type: ignore[attr-defined]
    return cls


def _fill_class(cls: type, *members: Any) -> None:
    for name, value in pairs(members):
        type.__setattr__(cls, name, value)


def of_descriptor(descriptor: Any) -> Recipe:
    # From Python 3.15, ordinary classes share their descriptors of `__dict__` and `__weakref__`.
    is_shared = vars(_Ordinary).get(descriptor.__name__) is descriptor
    owner = _Ordinary if is_shared else descriptor.__objclass__
    return ((_member_of, owner, descriptor.__name__),)


def _member_of(cls: type, name: str) -> object:
    return type.__getattribute__(cls, "__dict__")[name]


def of_function(f: Any) -> Recipe:
    if name := names.declared_name(f):
        return ((names.find, *name),)
    builtins = f.__builtins__
    make = _new_function, f.__code__, f.__globals__, builtins, *(f.__closure__ or ())
    about = f.__name__, f.__qualname__, f.__module__, f.__doc__
    return make, (_fill_function, *about, f.__defaults__, f.__kwdefaults__, *flat(vars(f)))


def _new_function(code: CodeType, scope: dict[str, Any], builtins: Any, *cells: CellType) -> Any:
    scope.setdefault("__builtins__", builtins)  # A function reads this only as it is made.
    return FunctionType(code, scope, closure=cells)


def _fill_function(f: FunctionType, *parts: Any) -> None:
    f.__name__, f.__qualname__, f.__module__, f.__doc__ = parts[:4]
    f.__defaults__, f.__kwdefaults__ = parts[4:6]
    if parts[6:]:
        vars(f).update(pairs(parts[6:]))


def of_cell(cell: CellType) -> Recipe:
    try:
        return (CellType,), (setattr, "cell_contents", cell.cell_contents)
    except ValueError:  # Its variable has no value yet.
        return ((CellType,),)


def is_shared(module: ModuleType) -> bool:
    """Whether a module is one of Python's or pymidp's, and not one that was loaded for a run."""
    name = vars(module).get("__name__", "")
    return sys.modules.get(name) is module and not name.startswith(PRIVATE_PACKAGE)


def of_module(module: ModuleType) -> Recipe:
    if is_shared(module):
        return ((names.find, module.__name__),)
    return (ModuleType, module.__name__), (_fill_module, *flat(vars(module)))


def _fill_module(module: ModuleType, *variables: Any) -> None:
    vars(module).clear()
    vars(module).update(pairs(variables))


def of_cached_function(wrapper: Any) -> Recipe:
    """For `functools.cache` and `lru_cache`. An empty cache would cost the program phone time."""
    if name := names.declared_name(wrapper):
        return ((names.find, *name),)
    limits = wrapper.cache_parameters()
    size, held = wrapper.cache_info().currsize, gc.get_referents(wrapper)[1:]
    if limits["maxsize"] is None:
        entries = list(held[0].items())
    else:  # The collector is shown each entry's key, result and type, oldest first.
        entries = list(zip(held[: 3 * size : 3], held[1 : 3 * size : 3], strict=True))
    if limits["typed"] or len(entries) != size:
        raise CannotCheckpoint("a function's cache cannot be read")
    calls = (part for key, result in entries for part in (*_arguments_in(key), result))
    relay = functools.partial(wrapper.__wrapped__)
    return (
        (_new_cached_function, limits["maxsize"], relay),
        (_fill_module, *flat(vars(wrapper))),
        (_fill_cache, relay, *calls),
    )


def _arguments_in(key: Any) -> tuple[tuple[Any, ...], dict[str, Any]]:
    """The call that a cache's key stands for. A bare `object` comes before any keywords."""
    if type(key) is not tuple:
        return (key,), {}
    mark = next((at for at, each in enumerate(key) if type(each) is object), len(key))
    return key[:mark], dict(zip(key[mark + 1 :: 2], key[mark + 2 :: 2], strict=True))


def _new_cached_function(size: int | None, relay: Callable[..., Any]) -> Any:
    return functools.lru_cache(size)(relay)


@at_stage(Stage.LAST)
def _fill_cache(wrapper: Any, relay: Any, *calls: Any) -> None:
    """Make each call again, while `relay` gives the old result in place of running the function."""
    results = iter(calls[2::3])
    relay.__setstate__((lambda *args, **named: next(results), (), {}, None))
    for arguments, keywords in zip(calls[::3], calls[1::3], strict=True):
        wrapper(*arguments, **keywords)
    relay.__setstate__((wrapper.__wrapped__, (), {}, None))
