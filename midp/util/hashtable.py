"""`Hashtable`."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Self

from midp.base.errors import IllegalArgumentException, NoSuchElementException, not_null
from midp.base.limits import check_length
from midp.base.objects import Object
from midp.io.values import equal, hash_of, object_text
from midp.runtime.library_locks import SynchronizedObject, wait_for_lock
from midp.util.enumeration import Enumeration


@dataclass(slots=True, eq=False, repr=False)
class _Entry:
    code: int
    key: Any
    value: Any
    next: _Entry | None


def _code(key: object) -> int:
    return hash_of(not_null(key, "key")) & 0x7FFF_FFFF


def _entries(table: list[_Entry | None]) -> Iterator[_Entry]:
    for entry in reversed(table):
        while entry is not None:
            following = entry.next
            yield entry
            entry = following


class Hashtable(SynchronizedObject):
    """A chained table rather than a dict, because games depend on Java's order of keys.

    It answers to `len`, `in` and `for` (both on keys), and is truthy even when empty.
    """

    __table: list[_Entry | None]
    __count = 0

    def __new__(cls, *args: Any, **named: Any) -> Self:
        self = super().__new__(cls)
        self.__table = [None] * 11
        return self

    def __init__(self, initialCapacity: int = 11) -> None:
        if initialCapacity < 0:
            raise IllegalArgumentException(f"capacity {initialCapacity} must not be negative")
        self.__table = [None] * max(check_length(int(initialCapacity)), 1)

    def __find(self, key: object, code: int) -> _Entry | None:
        entry = self.__table[code % len(self.__table)]
        while entry and not (entry.code == code and (entry.key is key or equal(entry.key, key))):
            entry = entry.next
        return entry

    def __link(self, entry: _Entry) -> None:
        slot = entry.code % len(self.__table)
        entry.next, self.__table[slot] = self.__table[slot], entry

    def size(self) -> int:
        return self.__count

    def isEmpty(self) -> bool:
        return self.__count == 0

    def containsKey(self, key: object) -> bool:
        if self._midp_locked_once:
            wait_for_lock(self)
        return self.__find(key, _code(key)) is not None

    def contains(self, value: object) -> bool:
        if self._midp_locked_once:
            wait_for_lock(self)
        not_null(value, "value")
        return any(equal(entry.value, value) for entry in _entries(self.__table))

    def get(self, key: object) -> Any:
        if self._midp_locked_once:
            wait_for_lock(self)
        entry = self.__find(key, _code(key))
        return entry.value if entry else None

    def put(self, key: object, value: object) -> Any:
        if self._midp_locked_once:
            wait_for_lock(self)
        not_null(value, "value")
        code = _code(key)
        if entry := self.__find(key, code):
            old, entry.value = entry.value, value
            return old
        if self.__count >= len(self.__table) * 3 // 4:
            self.rehash()
        self.__link(_Entry(code, key, value, None))
        self.__count += 1
        return None

    def remove(self, key: object) -> Any:
        if self._midp_locked_once:
            wait_for_lock(self)
        if not (entry := self.__find(key, _code(key))):
            return None
        slot = entry.code % len(self.__table)
        before = self.__table[slot]
        if before is entry:
            self.__table[slot] = entry.next
        else:
            while before and before.next is not entry:
                before = before.next
            assert before
            before.next = entry.next
        self.__count -= 1
        return entry.value

    def clear(self) -> None:
        if self._midp_locked_once:
            wait_for_lock(self)
        self.__table[:] = [None] * len(self.__table)
        self.__count = 0

    def rehash(self) -> None:
        old, self.__table = self.__table, [None] * (2 * len(self.__table) + 1)
        for entry in _entries(old):
            self.__link(entry)

    def keys(self) -> Enumeration:
        if self._midp_locked_once:
            wait_for_lock(self)
        return HashtableEnumerator(self.__table, keys=True)

    def elements(self) -> Enumeration:
        if self._midp_locked_once:
            wait_for_lock(self)
        return HashtableEnumerator(self.__table, keys=False)

    def toString(self) -> str:
        if self._midp_locked_once:
            wait_for_lock(self)
        pairs = (f"{object_text(e.key)}={object_text(e.value)}" for e in _entries(self.__table))
        return "{" + ", ".join(pairs) + "}"

    def __len__(self) -> int:
        return self.size()

    def __contains__(self, key: object) -> bool:
        return self.containsKey(key)

    def __iter__(self) -> Iterator[Any]:
        return Enumeration.__iter__(self.keys())


class HashtableEnumerator(Object, Enumeration):
    """Walks the live table, so the key just given may be removed."""

    def __init__(self, table: list[_Entry | None], keys: bool) -> None:
        self._entries = _entries(table)
        self._keys = keys
        self._waiting: _Entry | None = None

    def hasMoreElements(self) -> bool:
        self._waiting = self._waiting or next(self._entries, None)
        return self._waiting is not None

    def nextElement(self) -> Any:
        entry, self._waiting = self._waiting or next(self._entries, None), None
        if entry is None:
            raise NoSuchElementException("the table has no more elements")
        return entry.key if self._keys else entry.value
