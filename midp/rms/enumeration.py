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

_FORWARD, _BACK = 1, -1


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
        self._changed: list[int] = []
        """The ids that are still to be put in place, highest first."""
        self._exhausted: set[int] = set()
        """The directions in which a step has failed, and goes on failing until `reset`."""
        self._next = 0
        self._previous: int | None = None
        """None until the first step, when going back starts from the end."""
        self._build()

    def numRecords(self) -> int:
        return len(self._current())

    def hasNextElement(self) -> bool:
        return self._upcoming(_FORWARD) is not None

    def hasPreviousElement(self) -> bool:
        return self._upcoming(_BACK) is not None

    def nextRecordId(self) -> int:
        return self._step(_FORWARD)

    def previousRecordId(self) -> int:
        return self._step(_BACK)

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
        self._exhausted.clear()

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

    def _upcoming(self, direction: int) -> int | None:
        """The index that a step would reach, if there is one."""
        count = len(self._current())
        back = count - 1 if self._previous is None else self._previous
        index = self._next if direction == _FORWARD else back
        return index if 0 <= index < count and direction not in self._exhausted else None

    def _step(self, direction: int) -> int:
        index = self._upcoming(direction)
        if index is None:
            if self._handle.strict:
                self._exhausted.add(direction)
            raise InvalidRecordIDException("the enumeration has no more records that way")
        self._previous, self._next = index - 1, index + 1
        return self._entries[index][0]

    def _wanted(self, entry: Entry) -> bool:
        return self._matches is None or self._matches(as_array(entry[1]))

    def _order(self, a: Entry, b: Entry) -> int:
        return (self._compare and self._compare(as_array(a[1]), as_array(b[1]))) or a[0] - b[0]

    def _look(self) -> tuple[dict[int, bytes], int]:
        # A copy, since other threads may write while a filter or a comparator runs.
        store = self._handle.store()
        return dict(store.records), store.header.version

    def _build(self) -> None:
        """Nothing changes if the filter or the comparator throws."""
        seen, version = self._look()
        self._entries = sorted(filter(self._wanted, sorted(seen.items())), key=self._key)
        self._seen, self._version, self._changed = seen, version, []

    def _current(self) -> list[Entry]:
        self._check_alive()
        if not self._handle.opens:
            self._entries, self._changed = [], []
        elif self._kept and self._handle.store().header.version != self._version:
            before = self._seen
            self._seen, self._version = self._look()
            changed = {key for key, _ in before.items() ^ self._seen.items()}
            self._changed = sorted(changed.union(self._changed), reverse=True)
        # One at a time, so that a filter which throws for one record does not lose the others.
        while self._changed:
            self._update(self._changed.pop())
        return self._entries

    def _update(self, record_id: int) -> None:
        """Put one changed record where it now belongs, keeping the cursor's place."""
        data = self._seen.get(record_id)
        # First, since a filter that uses this enumeration may change its entries.
        wanted = data is not None and self._wanted((record_id, data))
        others = [entry for entry in self._entries if entry[0] != record_id]
        old = next((i for i, entry in enumerate(self._entries) if entry[0] == record_id), None)
        new = None
        if data is not None and wanted:
            new = bisect(others, self._key((record_id, data)), key=self._key)
            others.insert(new, (record_id, data))
        self._entries = others
        if old == new or self._previous is None:
            return
        if old is not None:
            self._next -= old < self._next
            self._previous -= old <= self._previous
        if new is not None and new < self._next:
            self._next += 1
            self._previous += 1
