"""Measures what a program holds, in the bytes that it would take on the real phone.

A program may show this figure, and so it must not depend on the host, nor on how `midp` is written.
It therefore counts only what the program itself refers to: its objects, their arrays and strings,
and the API's objects with their contents. Everything else is only searched, for images and for more
of the program's objects, such as a listener that nothing but a screen refers to.
"""

import gc
from array import array
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from types import (
    FrameType,
    FunctionType,
    GeneratorType,
    MemberDescriptorType,
    MethodType,
    SimpleNamespace,
    TracebackType,
)
from typing import Any, NamedTuple

from midp.base.objects import Object
from midp.raster.bitmap import Bitmap
from midp.runtime.phone import Phone
from midp.runtime.reachable import (
    NUMBERS,
    Referents,
    how_to_follow,
    is_numpy_array,
    local_variables,
    thread_frames,
)

# These are the sizes of a 32-bit virtual machine.
_WORD = 4
_OBJECT_BYTES = 8
ARRAY_BYTES = 12
_API_OBJECT_BYTES = 32
_STRING_BYTES = 32
ENTRY_BYTES = 24
ELEMENT_BYTES = {"[Z": 1, "[B": 1, "[C": 2, "[S": 2, "[J": 8, "[D": 8}
"""By a JAR's name for an array type, the size of an element that is not one word."""

_SHORT_TEXT = 64
"""Python shares strings as it sees fit, so equal ones shorter than this count only once."""
_SEQUENCES = (list, tuple, deque)
_DATA = (*_SEQUENCES, str, bytes, bytearray, array, dict, set, frozenset)


@dataclass
class Footprint:
    """What a program holds: the bytes and number of its objects, and its images' bitmaps."""

    heap_bytes: int = 0
    objects: int = 0
    bitmaps: set[Bitmap] = field(default_factory=set)


def measure(phone: Phone, extra: object = None) -> Footprint:
    """Visit all that the program on `phone` holds, and `extra`. None of its code is run."""
    return _Walk(phone, extra).run()


def element_bytes(cls: type) -> int:
    """The size of one element in a JAR's array of this type, or in a Python list."""
    return ELEMENT_BYTES.get(getattr(cls, "_jvm_name", ""), _WORD)


def size_of_data(value: Any) -> int:
    """The size of an array, string or collection, without what it refers to. Otherwise 0."""
    cls = type(value)
    if cls is list or cls is tuple:
        return ARRAY_BYTES + len(value) * _WORD
    for base in _DATA:
        if issubclass(cls, base):
            length: int = base.__len__(value)  # A subclass's own method is the program's code.
            if base is str:
                return _STRING_BYTES + 2 * length
            if base in (dict, set, frozenset):
                return _API_OBJECT_BYTES + length * ENTRY_BYTES
            if base is array:
                return ARRAY_BYTES + length * int(value.itemsize)
            return ARRAY_BYTES + length * (1 if base in (bytes, bytearray) else element_bytes(cls))
    if is_numpy_array(cls):  # A view shares the elements of its base.
        return ARRAY_BYTES + (int(value.nbytes) if value.base is None else 0)
    return 0


class _Layout(NamedTuple):
    """How to find the fields of one class's instances."""

    owned: bool
    """Whether the class is the program's, and not the API's."""
    slots: list[MemberDescriptorType]
    private: tuple[str, ...]
    """How the names start under which the API keeps its own state."""
    contents: Callable[[Any], tuple[int, Iterable[object]]] | None
    """The class's `_midp_contents`, which gives the bytes and objects in that state."""


class _Walk:
    """One measurement. It has two lists of objects to visit: to count, and only to search."""

    def __init__(self, phone: Phone, extra: object) -> None:
        self._program = program = phone.program
        self._found = Footprint()
        self._to_count: list[object] = [extra, phone.midlet, *program.statics()]
        self._to_search: list[object] = [phone]
        for frame in thread_frames(phone):
            variables = local_variables(frame)
            if (own := program.own_variables(frame, variables)) is not None:
                self._to_count += own
            elif str(frame.f_globals.get("__name__")).startswith("midp."):
                self._to_search += variables.values()
        self._seen: dict[object, object] = {}
        """What has been counted, by `id` or by value. Holding each keeps its `id` from reuse."""
        self._searched: dict[int, object] = {}
        self._how_to_search: dict[type, Referents | None] = {}
        self._layouts: dict[type, _Layout | None] = {}

    def run(self) -> Footprint:
        while self._to_count or self._to_search:
            while self._to_count:
                self._count(self._to_count.pop())
            while self._to_search:
                self._search(self._to_search.pop())
        return self._found

    def _count(self, value: Any) -> None:
        cls = type(value)
        if cls in NUMBERS or value is None:
            return
        key = value if cls is str and len(value) < _SHORT_TEXT else id(value)
        if key in self._seen:
            return
        self._seen[key] = value
        if cls not in self._layouts:
            self._layouts[cls] = self._layout_of(cls)
        if layout := self._layouts[cls]:
            size = self._count_fields(value, layout)
        elif size := size_of_data(value):
            self._to_count += _items(value)
        else:
            self._count_code(value)
            return
        self._found.heap_bytes += size
        self._found.objects += 1

    def _layout_of(self, cls: type) -> _Layout | None:
        """None for a class whose instances are not objects with fields, in Java's sense."""
        owned = self._program.owns(cls) or cls is SimpleNamespace
        if issubclass(cls, (*_DATA, type)) or not (owned or issubclass(cls, Object)):
            return None
        members = (each for base in cls.__mro__ for each in vars(base).values())
        slots = [each for each in members if type(each) is MemberDescriptorType]
        api_classes = [base for base in cls.__mro__ if base.__module__.startswith("midp.")]
        mangled = (f"_{base.__name__.lstrip('_')}__" for base in api_classes)
        private = ("_midp", *mangled) if owned else ("_",)
        return _Layout(owned, slots, private, getattr(cls, "_midp_contents", None))

    def _count_fields(self, value: Any, layout: _Layout) -> int:
        """Queue what an object refers to, and return its own size."""
        has_dict = type(value).__dictoffset__
        fields = list(object.__getattribute__(value, "__dict__").items()) if has_dict else []
        for slot in layout.slots:
            try:
                fields.append((slot.__name__, slot.__get__(value)))
            except AttributeError:  # It has not been set.
                continue
        size = _OBJECT_BYTES if layout.owned else _API_OBJECT_BYTES
        for name, item in fields:
            if str(name).startswith(layout.private) or _is_pythons(name):
                self._to_search.append(item)
            else:
                size += _WORD * layout.owned
                self._to_count.append(item)
        if layout.contents:
            more, items = layout.contents(value)
            size += more
            self._to_count += items
        return size

    def _count_code(self, value: Any) -> None:
        """Queue the variables of one of the program's classes, functions or generators."""
        cls = type(value)
        if issubclass(cls, type) and self._program.owns(value):
            self._to_count += variables_of(value)
        elif cls is MethodType:
            self._to_count += value.__self__, value.__func__
        elif cls is FunctionType and self._program.owns(value):
            self._to_count += gc.get_referents(*value.__closure__ or ())
            self._to_count += value.__defaults__ or ()
        elif cls is GeneratorType and (frame := value.gi_frame):
            self._to_count += self._program.own_variables(frame, local_variables(frame)) or ()
        else:
            self._to_search.append(value)

    def _search(self, value: Any) -> None:
        cls = type(value)
        if cls not in self._how_to_search:
            # An exception's traceback leads to every module of the process.
            skipped = issubclass(cls, (*NUMBERS, str, FrameType, TracebackType))
            self._how_to_search[cls] = None if skipped else how_to_follow(cls)
        referents = self._how_to_search[cls]
        if referents is None or id(value) in self._searched:
            return
        self._searched[id(value)] = value
        if cls is Bitmap:
            self._found.bitmaps.add(value)
        elif self._program.owns(value if cls is FunctionType else cls):
            self._to_count.append(value)
        else:
            self._to_search += referents(value)


def variables_of(holder: object) -> Iterator[object]:
    """The values of a module's or a class's variables, apart from Python's own."""
    return (value for name, value in vars(holder).items() if not _is_pythons(name))


def _is_pythons(name: object) -> bool:
    """Whether a name is one that Python or `enum` keeps for itself, and so varies by version."""
    return isinstance(name, str) and name.startswith("_") and name.endswith("_")


def _items(data: Any) -> Iterable[object]:
    """What an array or a collection refers to."""
    if is_numpy_array(type(data)):
        return [data.base]
    if isinstance(data, dict):
        return *dict.keys(data), *dict.values(data)
    if isinstance(data, list) and NUMBERS.issuperset(map(type, list.__iter__(data))):
        return ()
    # The built-in method, since a subclass's own is the program's code.
    bases: list[Any] = [base for base in (*_SEQUENCES, set, frozenset) if isinstance(data, base)]
    return bases[0].__iter__(data) if bases else ()
