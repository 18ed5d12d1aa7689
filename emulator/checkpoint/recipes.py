"""Chooses the recipe for each object, and has those for Python's own data types."""

import _random
import abc
import copyreg
import functools
import gc
import itertools
import operator
import sys
import types
import typing
import warnings
import weakref
from collections import OrderedDict, defaultdict, deque
from collections.abc import Callable, Container, Mapping
from typing import Any

from greenlet import greenlet

from emulator.checkpoint import classes, names, sets
from emulator.checkpoint.classes import flat, pairs
from emulator.checkpoint.graph import CannotCheckpoint, Recipe, Stage, at_stage

Describe = Callable[[Any], Recipe]

_HEAP_TYPE, _IMMUTABLE_TYPE = 1 << 9, 1 << 8
_SIMPLE_KEYS = frozenset((str, int))
_DICT_VIEWS: dict[type, Any] = {
    type(view({})): view for view in (dict.keys, dict.values, dict.items)
}
_DICT_ITERATORS = {type(iter(view({}))): view for view in _DICT_VIEWS.values()}
_FOR_TYPE_CHECKERS = [
    getattr(typing, name)
    for name in ("TypeVar", "TypeVarTuple", "ParamSpec", "TypeAliasType")
    if hasattr(typing, name)
]
_SET_ITERATOR: type = type(iter(set()))


class Recipes:
    """Gives the recipe of any object, or raises CannotCheckpoint.

    `special` has the functions that give them for some classes and their subclasses.
    `check` is called once with each other class whose instances are copied field by field. It
    returns any more calls for their recipes.
    """

    def __init__(self, special: Mapping[type, Describe], check: Callable[[type], Recipe]) -> None:
        self._special, self._check = special, check
        self._by_class: dict[type, Describe] = {}

    def __call__(self, value: Any) -> Recipe:
        if name := names.name_of(value):
            return ((names.find, *name),)
        cls = type(value)
        if cls not in self._by_class:
            self._by_class[cls] = self._choose(cls)
        return self._by_class[cls](value)

    def _choose(self, cls: type) -> Describe:
        if issubclass(cls, type):
            return classes.of_class
        for base in cls.__mro__:
            if base in self._special:
                return self._special[base]
        if cls in _WHOLE:
            return _WHOLE[cls]
        base = next(filter(_is_native, cls.__mro__[:-1]), object)
        if issubclass(base, BaseException) or base in _BASES:
            return with_fields(cls, _BASES.get(base, _of_exception), self._check(cls))
        if base is cls or names.declared_name(cls):
            return _by_reducing
        raise CannotCheckpoint(f"{cls.__qualname__} extends {base.__qualname__}")


def _is_native(cls: type) -> bool:
    """Whether a class is written in C, and keeps state that its attributes may not show."""
    if cls.__basicsize__ == object.__basicsize__ and not cls.__itemsize__:
        return False
    if cls.__flags__ & (_HEAP_TYPE | _IMMUTABLE_TYPE) != _HEAP_TYPE:
        return True
    return type(vars(cls).get("__new__")) is types.BuiltinFunctionType


def with_fields(
    cls: type, of_base: Describe, more: Recipe = (), leave_out: Container[str] = ()
) -> Describe:
    """Add the attributes and slots of an instance of `cls` to the recipe for its built-in base."""
    slots = [
        each
        for base in itertools.filterfalse(_is_native, cls.__mro__)
        for name, each in vars(base).items()
        if type(each) is types.MemberDescriptorType and name not in leave_out
    ]
    has_dict = bool(cls.__dictoffset__)
    if not (slots or has_dict):
        return of_base

    def describe(value: Any) -> Recipe:
        recipe = [*of_base(value), *more]
        if has_dict and (fields := object.__getattribute__(value, "__dict__")):
            recipe.append((_fill_fields, *flat(fields)))
        if slots:
            try:
                recipe.append((_fill_slots, *slots, *[each.__get__(value) for each in slots]))
            except AttributeError:
                recipe.append((_fill_slots, *flat(_filled_slots(value, slots))))
        return recipe

    return describe


def _filled_slots(value: object, slots: list[Any]) -> dict[object, object]:
    filled = {}
    for each in slots:
        try:
            filled[each] = each.__get__(value)
        except AttributeError:
            continue
    return filled


def _fill_fields(value: object, *fields: Any) -> None:
    object.__getattribute__(value, "__dict__").update(pairs(fields))


def _fill_slots(value: object, *slots: Any) -> None:
    for slot, item in pairs(slots):
        slot.__set__(value, item)


def new(base: Any, cls: type, *arguments: Any) -> Any:
    """An instance of `cls`, made by its built-in base alone."""
    return base.__new__(cls, *arguments)


def of_object(value: object) -> Recipe:
    return ((new, object, type(value)),)


def _of_immutable(base: Any) -> Describe:
    return lambda value: ((new, base, type(value), base.__getnewargs__(value)[0]),)


def _of_tuple(value: tuple[Any, ...]) -> Recipe:
    return ((_new_tuple, type(value), *tuple.__iter__(value)),)


def _new_tuple(cls: Any, *items: Any) -> Any:
    return tuple.__new__(cls, items)


def _of_list(value: list[Any]) -> Recipe:
    if type(value) is list:
        return (list,), (_fill_list, *value)
    return (new, list, type(value)), (_copy_list, list.copy(value))  # Numbers then go in one piece.


def _fill_list(value: list[Any], *items: Any) -> None:
    value[:] = items


@at_stage(Stage.CONTENTS)
def _copy_list(value: list[Any], items: list[Any]) -> None:
    list.__init__(value, items)


def _of_dict(value: dict[Any, Any]) -> Recipe:
    if type(value) is dict and "__spec__" in value:
        module = sys.modules.get(value.get("__name__", ""))
        if module is not None and vars(module) is value:
            return ((vars, module),)
    keys = dict.keys(value)
    fill = _fill_dict if _SIMPLE_KEYS.issuperset(map(type, keys)) else _fill_hashed_dict
    return (new, dict, type(value)), (fill, *keys, *dict.values(value))


def _fill_dict(value: dict[Any, Any], *items: Any) -> None:
    dict.clear(value)
    dict.update(value, pairs(items))


@at_stage(Stage.CONTENTS)
def _fill_hashed_dict(value: dict[Any, Any], *items: Any) -> None:
    _fill_dict(value, *items)


def _of_default_dict(value: Any) -> Recipe:
    factory = setattr, "default_factory", value.default_factory
    return (new, defaultdict, type(value)), _of_dict(value)[1], factory


def _of_ordered_dict(value: Any) -> Recipe:
    items = *OrderedDict.keys(value), *OrderedDict.values(value)
    return (new, OrderedDict, type(value)), (_fill_ordered_dict, *items)


@at_stage(Stage.CONTENTS)
def _fill_ordered_dict(value: Any, *items: Any) -> None:
    OrderedDict.clear(value)
    for key, item in pairs(items):
        OrderedDict.__setitem__(value, key, item)


def _of_deque(value: deque[Any]) -> Recipe:
    return (new, deque, type(value)), (_fill_deque, value.maxlen, *deque.__iter__(value))


def _fill_deque(value: deque[Any], limit: int | None, *items: Any) -> None:
    deque.__init__(value, items, limit)


def _of_bytearray(value: bytearray) -> Recipe:
    return (new, bytearray, type(value)), (_initialise, bytearray, bytes(memoryview(value)))


def _initialise(value: object, base: Any, *arguments: Any) -> None:
    base.__init__(value, *arguments)


def _of_exception(error: BaseException) -> Recipe:
    """Its traceback is left out, which only a printed stack trace shows."""
    base = next(filter(_is_native, type(error).__mro__))
    state = error.args, error.__cause__, error.__context__, error.__suppress_context__
    extras = {
        name: getattr(error, name, None)
        for each in base.__mro__[:-2]
        for name, member in vars(each).items()
        if type(member) is types.MemberDescriptorType
    }
    kept = {name: each for name, each in extras.items() if each is not None}
    return (new, base, type(error)), (_fill_exception, *state, *flat(kept))


def _fill_exception(error: BaseException, *state: Any) -> None:
    common = zip(("args", "__cause__", "__context__", "__suppress_context__"), state, strict=False)
    for name, value in (*common, *pairs(state[4:])):
        BaseException.__setattr__(error, name, () if name == "args" and value is None else value)


def _of_random(value: Any) -> Recipe:
    state = list(_random.Random.getstate(value))
    return (new, _random.Random, type(value)), (_fill_random, state)


def _fill_random(value: Any, state: list[int]) -> None:
    _random.Random.setstate(value, tuple(state))


def _of_property(value: property) -> Recipe:
    parts = value.fget, value.fset, value.fdel, value.__doc__
    return (new, property, type(value)), (_initialise, property, *parts)


def _of_partial(value: Any) -> Recipe:
    state = value.func, value.keywords, *value.args
    return (new, functools.partial, type(value), int), (_fill_partial, *state)


def _fill_partial(value: Any, function: Any, keywords: dict[str, Any], *arguments: Any) -> None:
    value.__setstate__((function or int, arguments, keywords, vars(value)))


def _of_builtin_function(value: Any) -> Recipe:
    if name := names.declared_name(value):
        return ((names.find, *name),)
    return ((getattr, value.__self__, value.__name__),)


def _of_list_iterator(value: Any) -> Recipe:
    _, (items,), *position = value.__reduce__()
    return (_list_iterator, items), *((_set_position, each) for each in position)


def _list_iterator(items: Any) -> Any:
    return list.__iter__(items) if isinstance(items, list) else iter(items)


@at_stage(Stage.CONTENTS)
def _set_position(iterator: Any, position: int) -> None:
    iterator.__setstate__(position)


def _of_table_iterator(value: Any) -> Recipe:
    """For an iterator of a dict or a set. Python's own recipe would cut it off from its table."""
    tables = [each for each in gc.get_referents(value) if isinstance(each, dict | set | frozenset)]
    view = _DICT_ITERATORS.get(type(value), iter)
    return ((_table_iterator, view, tables[0] if tables else {}, value.__length_hint__()),)


@at_stage(Stage.CONTENTS)
def _table_iterator(view: Any, table: Any, left: int) -> Any:
    iterator = iter(view(table))
    deque(itertools.islice(iterator, len(table) - left), 0)
    return iterator


def _of_counter(value: Any) -> Recipe:
    numbers = repr(value).removeprefix("count(").removesuffix(")").split(", ")
    if not all(each.removeprefix("-").isdecimal() for each in numbers):
        raise CannotCheckpoint(f"{value!r} does not count in whole numbers")
    return ((itertools.count, *map(int, numbers)),)


def _of_weak_reference(value: Any) -> Recipe:
    if value.__callback__ is not None:
        raise CannotCheckpoint("a weak reference has a callback")
    return ((_weak_reference, value()),)


def _weak_reference(target: object) -> Any:
    return weakref.ref(set() if target is None else target)


def _of_weak_table(value: Any) -> Recipe:
    items = list(value if isinstance(value, weakref.WeakSet) else value.items())
    return (type(value),), (_fill_weak_table, *items)


@at_stage(Stage.CONTENTS)
def _fill_weak_table(value: Any, *items: Any) -> None:
    value.update(each for each in items if each is not None)


def _of_memory_view(value: memoryview) -> Recipe:
    if value.nbytes != memoryview(value.obj).nbytes or value.ndim != 1:
        raise CannotCheckpoint("a memoryview shows only a part of its buffer")
    return ((_memory_view, value.obj, value.format, value.readonly),)


@at_stage(Stage.CONTENTS)
def _memory_view(buffer: Any, kind: Any, readonly: bool) -> Any:
    view = memoryview(buffer).cast("B").cast(kind)
    return view.toreadonly() if readonly else view


def _by_reducing(value: Any) -> Recipe:
    """The recipe that `pickle` would use, for a class that is written in C."""
    if name := names.declared_name(value):
        return ((names.find, *name),)
    cls = type(value)
    try:
        with warnings.catch_warnings(action="ignore"):  # Of `itertools`, whose recipes 3.14 lacks.
            reduce = copyreg.dispatch_table.get(cls, operator.methodcaller("__reduce_ex__", 4))
            reduced = reduce(value)
    except Exception:
        raise CannotCheckpoint(f"{cls.__module__}.{cls.__qualname__} cannot be copied") from None
    if isinstance(reduced, str) or any(reduced[3:]):
        raise CannotCheckpoint(f"{cls.__module__}.{cls.__qualname__} cannot be copied")
    return ((_from_reduced, *reduced[:3]),)


@at_stage(Stage.CONTENTS)
def _from_reduced(make: Any, arguments: tuple[Any, ...], state: object = None) -> Any:
    made = make(*arguments)
    if state is not None:
        with warnings.catch_warnings(action="ignore"):
            made.__setstate__(state)
    return made


def _of_type_name(value: Any) -> Recipe:
    """For a `TypeVar` or the like. What it stands for is left out, as that may be code to run."""
    meaning = [Any] * (type(value).__name__ == "TypeAliasType")
    return ((type(value), value.__name__, *meaning),)


def _nothing(value: object) -> Recipe:
    return ((types.NoneType,),)


def _wrapping(value: Any) -> Recipe:
    return ((type(value), value.__func__),)


def _of_proxy(value: Any) -> Recipe:
    return ((types.MappingProxyType, *gc.get_referents(value)),)


_BASES: dict[type, Describe] = {
    object: of_object,
    **{base: _of_immutable(base) for base in (int, float, str, bytes)},
    tuple: _of_tuple,
    list: _of_list,
    dict: _of_dict,
    defaultdict: _of_default_dict,
    OrderedDict: _of_ordered_dict,
    deque: _of_deque,
    bytearray: _of_bytearray,
    set: lambda value: sets.of_set(value, set),
    frozenset: lambda value: sets.of_set(value, frozenset),
    property: _of_property,
    functools.partial: _of_partial,
    types.SimpleNamespace: lambda value: ((new, types.SimpleNamespace, type(value)),),
    _random.Random: _of_random,
}
"""For the built-in classes that others may extend. The fields of a subclass are added."""

_WHOLE: dict[type, Describe] = {
    types.FunctionType: classes.of_function,
    types.CellType: classes.of_cell,
    types.ModuleType: classes.of_module,
    types.MethodType: lambda value: ((types.MethodType, value.__func__, value.__self__),),
    types.BuiltinFunctionType: _of_builtin_function,
    types.MethodWrapperType: _of_builtin_function,
    types.MemberDescriptorType: classes.of_descriptor,
    types.GetSetDescriptorType: classes.of_descriptor,
    types.MethodDescriptorType: classes.of_descriptor,
    types.WrapperDescriptorType: classes.of_descriptor,
    types.MappingProxyType: _of_proxy,
    types.TracebackType: _nothing,
    greenlet: _nothing,  # A thread gets a new one, from its frames.
    type(vars(abc.ABC)["_abc_impl"]): _nothing,  # A class gets a new one.
    staticmethod: _wrapping,
    classmethod: _wrapping,
    type(functools.cache(int)): classes.of_cached_function,
    type(iter([])): _of_list_iterator,
    **dict.fromkeys((*_DICT_ITERATORS, _SET_ITERATOR), _of_table_iterator),
    **dict.fromkeys(
        _DICT_VIEWS, lambda value: ((_DICT_VIEWS[type(value)], *gc.get_referents(value)),)
    ),
    **dict.fromkeys(_FOR_TYPE_CHECKERS, _of_type_name),
    itertools.count: _of_counter,
    memoryview: _of_memory_view,
    weakref.ref: _of_weak_reference,
    weakref.WeakSet: _of_weak_table,
    weakref.WeakKeyDictionary: _of_weak_table,
    weakref.WeakValueDictionary: _of_weak_table,
}
"""For the classes whose own instances are copied in one piece."""
