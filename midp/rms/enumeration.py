"""The `RecordEnumeration` that a store hands out."""

from bisect import bisect
from collections.abc import Callable
from functools import cmp_to_key

from midp.base.callbacks import callback
from midp.base.errors import IllegalStateException
from midp.base.objects import MaybeNone, Object
from midp.rms.errors import InvalidRecordIDException
from midp.rms.handle import Handle
from midp.rms.interfaces import RecordEnumeration

Entry = tuple[int, bytes]


def as_array(data: bytes) -> bytearray | None:
    """A record as a MIDlet gets it: a copy, and null when it is empty."""
    return bytearray(data) if data else None


class RecordCursor(Object, RecordEnumeration):
    """Records in the comparator's order, and by id where that leaves a choice."""

    def __init__(self, handle: Handle, filter: object, comparator: object, kept: bool) -> None:
        self._handle = handle
        self._matches: Callable[..., bool] | None = None
        self._compare: Callable[..., int] | None = None
        if filter is not None:
            self._matches = callback(filter, "matches")
        if comparator is not None:
            self._compare = callback(comparator, "compare")
        self._key = cmp_to_key(self._order)
        self._kept = kept
        self._destroyed = False
        self._entries: list[Entry] = []
        self._seen: dict[int, bytes] = {}
        self._version = 0
        self._next = 0
        self._previous: int | None = None
        """None until the first step, when going back starts from the end."""
        self._build()

    def numRecords(self) -> int:
        return len(self._current())

    def hasNextElement(self) -> bool:
        return len(self._current()) > self._next

    def hasPreviousElement(self) -> bool:
        return len(self._current()) > self._back() >= 0

    def nextRecordId(self) -> int:
        self._current()
        return self._step(self._next)

    def previousRecordId(self) -> int:
        self._current()
        return self._step(self._back())

    def nextRecord(self) -> bytearray | MaybeNone:
        self._check_alive()
        self._handle.check_open()
        return as_array(self._handle.read(self.nextRecordId()))

    def previousRecord(self) -> bytearray | MaybeNone:
        self._check_alive()
        self._handle.check_open()
        return as_array(self._handle.read(self.previousRecordId()))

    def reset(self) -> None:
        self._check_alive()
        self._next, self._previous = 0, None

    def rebuild(self) -> None:
        self.reset()
        if self._handle.opens:
            self._build()

    def keepUpdated(self, keepUpdated: bool) -> None:
        if keepUpdated:
            self.rebuild()
        else:
            self._current()
        self._kept = bool(keepUpdated)

    def isKeptUpdated(self) -> bool:
        self._check_alive()
        return self._kept

    def destroy(self) -> None:
        self._check_alive()
        self._destroyed = True
        self._entries, self._seen = [], {}

    def _check_alive(self) -> None:
        if self._destroyed:
            raise IllegalStateException("this enumeration was destroyed")

    def _back(self) -> int:
        return len(self._entries) - 1 if self._previous is None else self._previous

    def _step(self, index: int) -> int:
        if not 0 <= index < len(self._entries):
            raise InvalidRecordIDException("the enumeration has no more records that way")
        self._previous, self._next = index - 1, index + 1
        return self._entries[index][0]

    def _wanted(self, entry: Entry) -> bool:
        return self._matches is None or self._matches(as_array(entry[1]))

    def _order(self, a: Entry, b: Entry) -> int:
        return (self._compare and self._compare(as_array(a[1]), as_array(b[1]))) or a[0] - b[0]

    def _look(self) -> None:
        # A copy, since other threads may write while a filter or a comparator runs.
        store = self._handle.store()
        self._seen, self._version = dict(store.records), store.header.version

    def _build(self) -> None:
        self._look()
        self._entries = sorted(filter(self._wanted, sorted(self._seen.items())), key=self._key)

    def _current(self) -> list[Entry]:
        self._check_alive()
        if not self._handle.opens:
            self._entries = []
        elif self._kept and self._handle.store().header.version != self._version:
            before = self._seen
            self._look()
            for record_id in sorted({key for key, _ in before.items() ^ self._seen.items()}):
                self._update(record_id)
        return self._entries

    def _update(self, record_id: int) -> None:
        """Put one changed record where it now belongs, keeping the cursor's place."""
        others = [entry for entry in self._entries if entry[0] != record_id]
        old = next((i for i, entry in enumerate(self._entries) if entry[0] == record_id), None)
        new, data = None, self._seen.get(record_id)
        if data is not None and self._wanted(entry := (record_id, data)):
            new = bisect(others, self._key(entry), key=self._key)
            others.insert(new, entry)
        self._entries = others
        if old == new or self._previous is None:
            return
        if old is not None:
            self._next -= old < self._next
            self._previous -= old <= self._previous
        if new is not None and new < self._next:
            self._next += 1
            self._previous += 1
