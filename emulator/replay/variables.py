"""Hashes a Python MIDlet's variables, to tell whether a state came back as it was saved.

Each variable has a hash of its own, so an edit that only adds or renames some still matches. None
of the MIDlet's code runs here.
"""

import array
import enum
import zlib
from collections import Counter, deque
from collections.abc import Iterable
from contextlib import suppress
from types import MemberDescriptorType, SimpleNamespace
from typing import Any

from emulator.suite.base import Suite
from midp.base.objects import PRIVATE_PACKAGE
from midp.lang import Boolean, Byte, Character, Double, Float, Integer, Long, Short, StringBuffer
from midp.runtime.caller import OWNER
from midp.runtime.phone import Phone
from midp.util import Hashtable, Vector

_PLAIN = {int, float, bool, str, bytes, type(None)}
_AS_TEXT = {Boolean, Byte, Character, Double, Float, Integer, Long, Short, StringBuffer}
_DEEPEST = 30
_MAX_OBJECTS = 200_000
_MAX_VARIABLES = 5_000


def hash_variables(suite: Suite, phone: Phone) -> dict[str, int]:
    """A hash for each name such as `Hero.gold`. Empty for a JAR, or if there are too many."""
    modules: list[Any] = suite.modules()
    if not modules:
        return {}
    walk = _Walk(str(suite.path.parent), modules[0].__name__)
    walk.hash_of(phone.midlet)
    for module in modules:
        walk.add(module.__name__.partition(".")[2], vars(module).items())
    for task in phone.scheduler.tasks:
        frame = task.fiber.gr_frame if task.fiber else None
        while frame is not None:
            if frame.f_builtins.get(OWNER) is phone and frame.f_locals is not frame.f_globals:
                walk.add(f"{frame.f_code.co_qualname}()", list(frame.f_locals.items()))
            frame = frame.f_back
    return walk.finish()


def first_difference(saved: object, found: dict[str, int]) -> str | None:
    """The name of a variable that both have, with different values."""
    pairs = saved.items() if isinstance(saved, dict) else ()
    return next((name for name, value in pairs if found.get(name, value) != value), None)


class _Walk:
    """Visits each of the MIDlet's own objects once. `folder` and `package` vary between runs."""

    def __init__(self, folder: str, package: str) -> None:
        self._varying = repr(folder)[1:-1], package
        self._totals: Counter[str] = Counter()
        self._seen: dict[int, tuple[object, int]] = {}
        self._waiting: deque[tuple[object, int]] = deque()

    def add(self, owner: str, variables: Iterable[tuple[Any, Any]], position: int = 0) -> None:
        """`position` is the owner's index in a list, so that a changed order shows."""
        for name, value in variables:
            if not str(name).startswith(("__", "_midp", ".")):
                self._totals[f"{owner}.{name}"] += self._crc((position, self.hash_of(value)))

    def finish(self) -> dict[str, int]:
        while self._waiting and len(self._seen) < _MAX_OBJECTS:
            target, position = self._waiting.popleft()
            if isinstance(target, type):
                self.add(f"class {target.__qualname__}", list(vars(target).items()))
            else:
                self.add(type(target).__qualname__, _fields(target), position)
        if self._waiting or len(self._totals) > _MAX_VARIABLES:
            return {}
        return {name[-100:]: total & 0xFFFFFFFF for name, total in self._totals.items()}

    def hash_of(self, value: Any, position: int = 0, depth: int = 0) -> int:
        kind = type(value)
        if kind in _PLAIN:
            return self._crc(value)
        if id(value) not in self._seen and depth < _DEEPEST:
            self._seen[id(value)] = value, 0  # A container may hold itself.
            self._seen[id(value)] = value, self._hash_contents(value, depth + 1)
            if _is_own(value if issubclass(kind, type) else kind):
                self._waiting.append((value, position))
        return self._seen.get(id(value), (value, 0))[1]

    def _hash_contents(self, value: Any, depth: int) -> int:
        """An object that is no container has the hash 0: its fields are hashed by their names."""
        kind = type(value)
        if issubclass(kind, enum.Enum):
            return self._crc(value._name_)
        if kind in (bytearray, array.array):
            return zlib.crc32(value)
        if kind in _AS_TEXT:
            return self._crc(value.toString())
        if kind is SimpleNamespace:
            return self.hash_of(vars(value), 0, depth)
        if kind in (set, frozenset):
            return sum(self.hash_of(each, 0, depth) for each in value)
        if issubclass(kind, dict | Hashtable):
            return sum(
                self._crc([self.hash_of(each, 0, depth) for each in pair]) for pair in _pairs(value)
            )
        items = _items(value)
        if _PLAIN.issuperset(map(type, items)):
            return self._crc(items) if items else 0
        return self._crc([self.hash_of(each, at, depth) for at, each in enumerate(items)])

    def _crc(self, value: object) -> int:
        try:
            text = repr(value)
        except ValueError:  # Python refuses to write out a huge integer.
            return 0
        for each in self._varying:
            text = text.replace(each, "")
        return zlib.crc32(text.encode())


def _is_own(cls: type) -> bool:
    return str(vars(cls).get("__module__")).startswith(PRIVATE_PACKAGE)


def _fields(target: object) -> list[tuple[str, Any]]:
    """Its attributes, without those that a base class of the API keeps for itself."""
    bases = type(target).__mro__
    private = tuple(f"_{base.__name__}__" for base in bases if not _is_own(base))
    found = dict(object.__getattribute__(target, "__dict__")) if bases[0].__dictoffset__ else {}
    for base in filter(_is_own, bases):
        for name, slot in vars(base).items():
            if isinstance(slot, MemberDescriptorType):
                with suppress(AttributeError):  # It has not been set.
                    found[name] = slot.__get__(target)
    return [(name, value) for name, value in found.items() if not str(name).startswith(private)]


def _pairs(table: Any) -> Iterable[tuple[Any, Any]]:
    if isinstance(table, dict):
        return list(dict.items(table))
    return zip(Hashtable.keys(table), Hashtable.elements(table), strict=True)


def _items(value: Any) -> list[Any]:
    if issubclass(type(value), Vector):
        return list(Vector.elements(value))
    sequence: Any = next(
        (base for base in (list, tuple, deque) if issubclass(type(value), base)), None
    )
    return list(sequence.__iter__(value)) if sequence else []
