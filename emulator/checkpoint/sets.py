"""Recipes for sets, which keep the order in which a program goes through them.

That order depends on all that was ever added and removed. Python has no way to read or set it, so
this reads and writes CPython's hash table itself. With another layout, sets cannot be copied.
"""

import ctypes
import functools
from array import array
from typing import Any

from emulator.checkpoint.graph import CannotCheckpoint, Recipe, Stage, at_stage

_WORD = ctypes.sizeof(ctypes.c_ssize_t)
_EMPTY, _MEMBER, _REMOVED = range(3)
_SMALLEST = 8


class _SetFields(ctypes.Structure):
    """The start of CPython's `PySetObject`. `table` has a key and a hash for each slot."""

    _fields_ = (
        *((name, ctypes.c_ssize_t) for name in ("fill", "used", "mask")),
        ("table", ctypes.POINTER(ctypes.c_ssize_t)),
        *((name, ctypes.c_ssize_t) for name in ("hash", "finger")),
    )


def _fields(members: object) -> _SetFields:
    return _SetFields.from_address(id(members) + object.__basicsize__)


def _table(members: object) -> list[int]:
    fields = _fields(members)
    words: list[int] = fields.table[: 2 * (fields.mask + 1)]
    return words


@functools.lru_cache(maxsize=1)
def _removed_key() -> int:
    """The address that marks a slot whose member was removed. It also checks the layout."""
    probe = {2, 5}
    probe.remove(2)
    fields = _fields(probe)
    if (fields.fill, fields.used, fields.mask) != (2, 1, _SMALLEST - 1):
        raise CannotCheckpoint("this Python keeps its sets in another way")
    table = _table(probe)
    if table[10:12] != [id(5), 5] or table[5] != -1:
        raise CannotCheckpoint("this Python keeps its sets in another way")
    return table[4]


def of_set(value: Any, base: Any) -> Recipe:
    """The recipe of a set or a frozenset, which `base` is, or of an instance of a subclass."""
    removed, table = _removed_key(), _table(value)
    slots = bytes(_REMOVED if key == removed else key != 0 for key in table[::2])
    hashes = array("q", table[1::2]).tobytes()
    layout = slots, hashes, _fields(value).finger, *base.__iter__(value)
    if base is frozenset:
        return ((_new_frozenset, type(value), *layout),)
    return (_new_set, type(value)), (_fill_set, *layout)


def _new_set(cls: Any) -> Any:
    return set.__new__(cls)


@at_stage(Stage.CONTENTS)
def _new_frozenset(cls: Any, slots: bytes, hashes: bytes, finger: int, *members: Any) -> Any:
    # A frozenset's table has the size that its source gave it, so try each kind of source.
    for source in (members, set(members)):
        made = frozenset.__new__(cls, source)
        if _fields(made).mask + 1 == len(slots):
            break
    else:
        made = _resized(cls, len(slots), members)
    if members:  # Python may share the empty one.
        _arrange(made, slots, hashes, members)
    return made


def _resized(cls: Any, size: int, members: tuple[Any, ...]) -> Any:
    """A frozenset with a table of `size` slots. Only a set can be given one, so they trade."""
    made, donor = frozenset.__new__(cls, range(_SMALLEST)), set[Any]()
    _add_in_table(donor, size, members)
    if size == _SMALLEST or not members:  # A table so small is inside the set itself.
        return frozenset.__new__(cls, members)
    ours, theirs = _fields(made), _fields(donor)
    length = _SetFields.hash.offset
    kept = ctypes.string_at(ctypes.addressof(ours), length)
    ctypes.memmove(ctypes.addressof(ours), ctypes.addressof(theirs), length)
    ctypes.memmove(ctypes.addressof(theirs), kept, length)
    return made


@at_stage(Stage.CONTENTS)
def _fill_set(made: set[Any], slots: bytes, hashes: bytes, finger: int, *members: Any) -> None:
    _add_in_table(made, len(slots), members)
    _arrange(made, slots, hashes, members)
    _fields(made).finger = finger  # Where `pop` looks first.


def _add_in_table(made: set[Any], size: int, members: tuple[Any, ...]) -> None:
    """Make these the members of a set, in a table of `size` slots if they fit."""
    set.clear(made)
    if size > _SMALLEST:
        # Merging sizes the table for twice the members. Whole ones are then removed by hand,
        # since each would leave a mark.
        filler = set(range(max(size // 4, 5)))
        set.update(made, filler)
        for each in filler:
            set.discard(made, each)
        fields = _fields(made)
        ctypes.memset(fields.table, 0, 2 * _WORD * (fields.mask + 1))
        fields.fill = 0
    for each in members:
        set.add(made, each)


def _arrange(made: object, slots: bytes, hashes: bytes, members: tuple[Any, ...]) -> None:
    """Move a set's members to their old slots, unless their hashes have changed.

    They have if they come from addresses, and then no replay would have the old order either.
    """
    fields, table = _fields(made), _table(made)
    present = dict(zip(table[::2], table[1::2], strict=True))
    if fields.mask + 1 != len(slots) or fields.used != len(members):
        return
    keys, wanted = map(id, members), list[int]()
    for slot, hashed in zip(slots, array("q", hashes), strict=True):
        key = next(keys) if slot == _MEMBER else _removed_key() * (slot == _REMOVED)
        if slot == _MEMBER and present.get(key) != hashed:
            return
        wanted += key, hashed
    words = (ctypes.c_ssize_t * len(wanted))(*wanted)
    ctypes.memmove(fields.table, words, ctypes.sizeof(words))
    fields.fill = len(slots) - slots.count(_EMPTY)
