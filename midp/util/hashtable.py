"""`Hashtable`, and the enumeration of its keys or values.

It is an array of linked lists, as Java's is, and not a `dict`, because games depend on the order in
which Java enumerates the keys.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Self

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments
from midp.base.errors import IllegalArgumentException, NoSuchElementException, not_null
from midp.base.generics import Generic, K, V
from midp.base.limits import check_length
from midp.base.objects import MaybeNone, Object
from midp.io.values import equal, hash_of, object_text
from midp.runtime.footprint import ENTRY_BYTES
from midp.runtime.library_locks import SynchronizedObject, wait_for_lock
from midp.util.enumeration import Enumeration


@dataclass(slots=True, eq=False, repr=False)
class _Entry:
    """A key with its hash `code` and its value, linked to the next entry in the same bucket."""

    code: int
    key: Any
    value: Any
    next: _Entry | None


def _hash_key(key: object) -> int:
    return hash_of(not_null(key, "key")) & 0x7FFF_FFFF


def _entries(table: list[_Entry | None]) -> Iterator[_Entry]:
    """Every entry in Java's order, which starts from the last bucket."""
    for entry in reversed(table):
        while entry is not None:
            following = entry.next
            yield entry
            entry = following


class Hashtable(SynchronizedObject, Generic[K, V]):
    """A map from keys to values, neither of which may be None.

    It starts with `initialCapacity` buckets, and grows as needed. Keys are matched by `hashCode`
    and `equals`; Python's strings, numbers and tuples work too. They are enumerated in Java's
    order, not in the order they were added. The table works with `len`, and with `in` and `for` on
    its keys, but is truthy even when empty.

    For a type checker, `Hashtable[str, int]` says what the keys and values are.

    Raises:
        IllegalArgumentException: If `initialCapacity` is negative.

    Examples:
        >>> from midp.util import Hashtable
        >>> lives: Hashtable[str, int] = Hashtable()
        >>> lives.put("easy", 5)
        >>> lives.put("easy", 9)
        5
        >>> lives.get("easy"), lives.get("hard"), "easy" in lives
        (9, None, True)
    """

    __table: list[_Entry | None]
    __count = 0

    def __new__(cls, *args: Any, **named: Any) -> Self:
        self = super().__new__(cls)
        self.__table = [None] * 11
        return self

    def _midp_contents(self) -> tuple[int, list[object]]:
        """The bytes that its table takes on the real phone, and the objects that it holds."""
        held = [each for entry in _entries(self.__table) for each in (entry.key, entry.value)]
        return 4 * len(self.__table) + ENTRY_BYTES * self.__count, held

    def __init__(self, initialCapacity: int = 11) -> None:
        try:
            if initialCapacity < 0:
                raise IllegalArgumentException(f"capacity {initialCapacity} must not be negative")
            self.__table = [None] * max(check_length(int(initialCapacity)), 1)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Hashtable.__init__, initialCapacity)

    def __find(self, key: object, code: int) -> _Entry | None:
        entry = self.__table[code % len(self.__table)]
        while entry and not (entry.code == code and (entry.key is key or equal(entry.key, key))):
            entry = entry.next
        return entry

    def __link(self, entry: _Entry) -> None:
        slot = entry.code % len(self.__table)
        entry.next, self.__table[slot] = self.__table[slot], entry

    def size(self) -> int:
        """The number of keys."""
        return self.__count

    def isEmpty(self) -> bool:
        """Whether there are no keys."""
        return self.__count == 0

    def containsKey(self, key: object) -> bool:
        """Whether the table has `key`.

        Raises:
            NullPointerException: If `key` is None.
        """
        if self._midp_locked_once:
            wait_for_lock(self)
        return self.__find(key, _hash_key(key)) is not None

    def contains(self, value: object) -> bool:
        """Whether any key has `value`. To look for a key, use `containsKey`.

        Raises:
            NullPointerException: If `value` is None.
        """
        if self._midp_locked_once:
            wait_for_lock(self)
        not_null(value, "value")
        return any(equal(entry.value, value) for entry in _entries(self.__table))

    def get(self, key: K) -> V | MaybeNone:
        """The value of `key`, or None if the table does not have it.

        Raises:
            NullPointerException: If `key` is None.
        """
        if self._midp_locked_once:
            wait_for_lock(self)
        entry = self.__find(key, _hash_key(key))
        return entry.value if entry else None

    def put(self, key: K, value: V) -> V | MaybeNone:
        """Give `key` this `value`, and return the value that it had before, or None.

        Raises:
            NullPointerException: If `key` or `value` is None.
        """
        if self._midp_locked_once:
            wait_for_lock(self)
        not_null(value, "value")
        code = _hash_key(key)
        if entry := self.__find(key, code):
            old, entry.value = entry.value, value
            return old
        if self.__count >= len(self.__table) * 3 // 4:
            self.rehash()
        self.__link(_Entry(code, key, value, None))
        self.__count += 1
        return None

    def remove(self, key: K) -> V | MaybeNone:
        """Remove `key`, and return the value that it had, or None if it was not there.

        Raises:
            NullPointerException: If `key` is None.
        """
        if self._midp_locked_once:
            wait_for_lock(self)
        if not (entry := self.__find(key, _hash_key(key))):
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
        """Remove every key."""
        if self._midp_locked_once:
            wait_for_lock(self)
        self.__table[:] = [None] * len(self.__table)
        self.__count = 0

    def rehash(self) -> None:
        """Roughly double the number of buckets. `put` calls this when the table is 75% full."""
        old, self.__table = self.__table, [None] * (2 * len(self.__table) + 1)
        for entry in _entries(old):
            self.__link(entry)

    def keys(self) -> Enumeration[K]:
        """An enumeration of the keys. The key that it has just given may safely be removed."""
        if self._midp_locked_once:
            wait_for_lock(self)
        return HashtableEnumerator(self.__table, keys=True)

    def elements(self) -> Enumeration[V]:
        """An enumeration of the values, in the same order as `keys`."""
        if self._midp_locked_once:
            wait_for_lock(self)
        return HashtableEnumerator(self.__table, keys=False)

    def toString(self) -> str:
        """The keys and values as text, as in `{hard=1, easy=5}`."""
        if self._midp_locked_once:
            wait_for_lock(self)
        pairs = (f"{object_text(e.key)}={object_text(e.value)}" for e in _entries(self.__table))
        return "{" + ", ".join(pairs) + "}"

    def __len__(self) -> int:
        return self.size()

    def __contains__(self, key: object) -> bool:
        return self.containsKey(key)

    def __iter__(self) -> Iterator[K]:
        return Enumeration.__iter__(self.keys())


class HashtableEnumerator(Object, Enumeration):
    """Steps through a table's keys or values, without copying it.

    It reads each entry's link before giving the entry out, so that entry may be removed.
    """

    def __init__(self, table: list[_Entry | None], keys: bool) -> None:
        self._entries = _entries(table)
        self._keys = keys
        self._next: _Entry | None = None

    def hasMoreElements(self) -> bool:
        self._next = self._next or next(self._entries, None)
        return self._next is not None

    def nextElement(self) -> Any:
        entry, self._next = self._next or next(self._entries, None), None
        if entry is None:
            raise NoSuchElementException("the table has no more elements")
        return entry.key if self._keys else entry.value
