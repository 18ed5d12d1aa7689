"""Hashes a Python MIDlet's variables, to tell whether a state came back as it was saved.

Each variable has a hash of its own, so a state still matches after an edit that only adds or
renames some. None of the MIDlet's code may run here, since that could change the run. That is why
objects are read through their base classes' methods, which the MIDlet cannot override.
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

_PRIMITIVES = {int, float, bool, str, bytes, type(None)}
_HASHED_AS_TEXT = {Boolean, Byte, Character, Double, Float, Integer, Long, Short, StringBuffer}
_MAX_DEPTH = 30
_MAX_OBJECTS = 200_000
_MAX_VARIABLES = 5_000


def hash_variables(suite: Suite, phone: Phone) -> dict[str, int]:
    """Hash the MIDlet's globals, the locals of its threads and the fields of its objects.

    The keys are names such as `Hero.gold`. The result is empty for a JAR, or if there are too many
    variables.
    """
    modules: list[Any] = suite.modules()
    if not modules:
        return {}
    hasher = _VariableHasher(str(suite.path.parent), modules[0].__name__)
    hasher.hash_of(phone.midlet)
    for module in modules:
        hasher.add(module.__name__.partition(".")[2], vars(module).items())
    for task in phone.scheduler.tasks:
        frame = task.fiber.gr_frame if task.fiber else None
        while frame is not None:
            if frame.f_builtins.get(OWNER) is phone and frame.f_locals is not frame.f_globals:
                hasher.add(f"{frame.f_code.co_qualname}()", list(frame.f_locals.items()))
            frame = frame.f_back
    return hasher.finish()


def first_difference(saved: object, found: dict[str, int]) -> str | None:
    """The name of a variable that is in both sets of hashes and differs, or None."""
    pairs = saved.items() if isinstance(saved, dict) else ()
    return next((name for name, value in pairs if found.get(name, value) != value), None)


class _VariableHasher:
    """Walks the objects that a MIDlet's variables refer to, visiting each of them once.

    All instances of a class add to the same hash for each field. `folder` and `package` are the
    MIDlet's folder and private package, which are cut out of strings because they vary by run.
    """

    def __init__(self, folder: str, package: str) -> None:
        self._varying = repr(folder)[1:-1], package
        self._totals: Counter[str] = Counter()
        self._seen: dict[int, tuple[object, int]] = {}
        """Each visited object and its hash, by `id`. Holding the object keeps its id unique."""
        self._queue: deque[tuple[object, int]] = deque()
        """The MIDlet's objects whose fields are still to be hashed, each with its position."""

    def add(self, owner: str, variables: Iterable[tuple[Any, Any]], position: int = 0) -> None:
        """Hash some names and values as the variables of `owner`: a module, class or function.

        `position` is the owning object's index in a list, so that a change of order is noticed.
        """
        for name, value in variables:
            if not str(name).startswith(("__", "_midp", ".")):
                self._totals[f"{owner}.{name}"] += self._crc((position, self.hash_of(value)))

    def finish(self) -> dict[str, int]:
        """Hash the fields of every queued object, and return the hashes by name."""
        while self._queue and len(self._seen) < _MAX_OBJECTS:
            target, position = self._queue.popleft()
            if isinstance(target, type):
                self.add(f"class {target.__qualname__}", list(vars(target).items()))
            else:
                self.add(type(target).__qualname__, _fields(target), position)
        if self._queue or len(self._totals) > _MAX_VARIABLES:
            return {}
        return {name[-100:]: total & 0xFFFFFFFF for name, total in self._totals.items()}

    def hash_of(self, value: Any, position: int = 0, depth: int = 0) -> int:
        """Hash one value. An object of the MIDlet's is also queued, to have its fields hashed."""
        kind = type(value)
        if kind in _PRIMITIVES:
            return self._crc(value)
        if id(value) not in self._seen and depth < _MAX_DEPTH:
            self._seen[id(value)] = value, 0  # A container may hold itself.
            self._seen[id(value)] = value, self._hash_contents(value, depth + 1)
            if _is_midlet_class(value if issubclass(kind, type) else kind):
                self._queue.append((value, position))
        return self._seen.get(id(value), (value, 0))[1]

    def _hash_contents(self, value: Any, depth: int) -> int:
        """Hash a container's items. Any other object gives 0, as its fields are hashed by name."""
        kind = type(value)
        if issubclass(kind, enum.Enum):
            return self._crc(value._name_)
        if kind in (bytearray, array.array):
            return zlib.crc32(value)
        if kind in _HASHED_AS_TEXT:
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
        if _PRIMITIVES.issuperset(map(type, items)):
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


def _is_midlet_class(cls: type) -> bool:
    """Whether a class is defined in the MIDlet's code, as opposed to the API or a library."""
    return str(vars(cls).get("__module__")).startswith(PRIVATE_PACKAGE)


def _fields(target: object) -> list[tuple[str, Any]]:
    """An object's attributes and slots, without the private ones of the API's base classes."""
    bases = type(target).__mro__
    private = tuple(f"_{base.__name__}__" for base in bases if not _is_midlet_class(base))
    found = dict(object.__getattribute__(target, "__dict__")) if bases[0].__dictoffset__ else {}
    for base in filter(_is_midlet_class, bases):
        for name, slot in vars(base).items():
            if isinstance(slot, MemberDescriptorType):
                with suppress(AttributeError):  # It has not been set.
                    found[name] = slot.__get__(target)
    return [(name, value) for name, value in found.items() if not str(name).startswith(private)]


def _pairs(table: Any) -> Iterable[tuple[Any, Any]]:
    """The keys and values of a dict or a Hashtable."""
    if isinstance(table, dict):
        return list(dict.items(table))
    return zip(Hashtable.keys(table), Hashtable.elements(table), strict=True)


def _items(value: Any) -> list[Any]:
    """The items of a Vector, list, tuple or deque. Anything else has none."""
    if issubclass(type(value), Vector):
        return list(Vector.elements(value))
    sequence: Any = next(
        (base for base in (list, tuple, deque) if issubclass(type(value), base)), None
    )
    return list(sequence.__iter__(value)) if sequence else []
