"""Turns a graph of objects into bytes, and back.

Each object has a recipe: a call that makes it, and then calls that fill it in. Making every object
before filling any lets them refer to each other freely. Unlike `pickle`, this has no limit on
depth, runs none of the program's `__reduce__` methods, and keeps strings interned.

Loading calls whatever the bytes name, so they must never come from anyone else.
"""

import gc
import marshal
import zlib
from array import array
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from enum import IntEnum
from itertools import accumulate, count, filterfalse, pairwise
from types import CodeType, NoneType
from typing import Any, TypeVar

from midp.runtime.reachable import NUMBERS

F = TypeVar("F", bound=Callable[..., Any])

Recipe = Sequence[Sequence[Any]]
"""Calls, each a function and its arguments. The first makes the object. Each of the others gets
that object before its arguments."""

PLAIN = frozenset((NoneType, bool, int, float, complex, str, bytes, CodeType))
"""The types that need no recipe."""


class CannotCheckpoint(Exception):
    """The program holds something, or has stopped somewhere, that cannot be copied exactly."""


class Stage(IntEnum):
    """When a call of a recipe is made."""

    FIELDS = 0
    CONTENTS = 1
    """Once objects have their fields, as it reads or hashes them."""
    LAST = 2


_stages: dict[object, Stage] = {}


def at_stage(stage: Stage) -> Callable[[F], F]:
    """Have a function of a recipe called later than the rest."""

    def mark(function: F) -> F:
        _stages[function] = stage
        return function

    return mark


@contextmanager
def _without_collecting() -> Iterator[None]:
    """Keep Python's collector from going through the heap many times, as it grows."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@_without_collecting()
def save(root: object, given: Sequence[object], recipe_of: Callable[[Any], Recipe]) -> bytes:
    """Write all that `root` refers to. The objects in `given` are left for `load` to supply."""
    seen = set(map(id, given))
    plain: list[object] = []
    made: list[object] = []
    parts: list[object] = [root]
    call_lengths, call_counts = array("I"), array("I")
    done = 0
    while done < len(parts):
        found = dict(zip(map(id, parts[done:]), parts[done:], strict=True))
        done = len(parts)
        for key in filterfalse(seen.__contains__, found):
            value: Any = found[key]
            cls = type(value)
            if cls in PLAIN or (cls is list and NUMBERS.issuperset(map(type, value))):
                plain.append(value)
                continue
            made.append(value)
            call_counts.append(len(recipe := recipe_of(value)))
            for call in recipe:
                parts += call
                call_lengths.append(len(call))
        seen.update(found)
    numbers = dict(zip(map(id, (*given, *plain, *made)), count()))
    references = array("I", map(numbers.__getitem__, map(id, parts)))
    tables = (each.tobytes() for each in (references, call_lengths, call_counts))
    return zlib.compress(marshal.dumps((plain, *tables)), 1)


@_without_collecting()
def load(data: bytes, given: Sequence[object], adapt: Callable[[list[Any]], None]) -> Any:
    """Rebuild what `save` wrote. `adapt` may first change the list of its plain values."""
    plain, *tables = marshal.loads(zlib.decompress(data))
    adapt(plain)
    references, call_lengths, call_counts = (array("I", each).tolist() for each in tables)
    calls = [references[a:b] for a, b in pairwise(accumulate(call_lengths, initial=1))]
    recipes = (calls[a:b] for a, b in pairwise(accumulate(call_counts, initial=0)))
    objects = [*given, *plain]
    _Builder(objects, dict(enumerate(recipes, len(objects)))).build()
    return objects[references[0]]


class _Builder:
    """Follows recipes whose parts are indexes in `objects`, and adds the results to that list.

    Some objects, such as a frozenset, can only be made from finished parts. None stands in for
    them at first, and the calls that were given None are made again.
    """

    def __init__(self, objects: list[Any], recipes: dict[int, list[list[int]]]) -> None:
        self._objects, self._recipes = objects, recipes
        objects += [None] * len(recipes)

    def build(self) -> None:
        objects, late = self._objects, dict[int, None]()
        for number in self._parts_first():
            call = self._recipes[number][0]
            if objects[call[0]] in _stages or not late.keys().isdisjoint(call):
                late[number] = None
            else:
                objects[number] = self._call(call)
        fills: dict[Stage, list[list[int]]] = {stage: [] for stage in Stage}
        for number, recipe in self._recipes.items():
            for function, *arguments in recipe[1:]:
                stage = _stages.get(objects[function], Stage.FIELDS)
                fills[stage].append([function, number, *arguments])
        for call in (*fills[Stage.FIELDS], *fills[Stage.CONTENTS]):
            if call[1] not in late:
                self._call(call)
        for number in late:
            objects[number] = self._call(self._recipes[number][0])
        again = filterfalse(set(late).isdisjoint, fills[Stage.FIELDS])
        for call in (*again, *fills[Stage.CONTENTS], *fills[Stage.LAST]):
            self._call(call)

    def _call(self, call: list[int]) -> Any:
        function, *arguments = map(self._objects.__getitem__, call)
        return function(*arguments)

    def _parts_first(self) -> Iterator[int]:
        """Every object's number, after those of the objects that it is made from."""
        waiting = {number: recipe[0] for number, recipe in self._recipes.items()}
        stack = list(waiting)
        entered = set()
        while stack:
            if (number := stack.pop()) not in waiting:
                continue
            if needed := list(filter(waiting.__contains__, waiting[number])):
                if number in entered:
                    raise CannotCheckpoint("an object is made from itself")
                entered.add(number)
                stack += number, *needed
            else:
                del waiting[number]
                yield number
