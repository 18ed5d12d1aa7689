"""Implements `RecordEnumeration`, whose methods are described in `interfaces`."""

from bisect import bisect
from collections.abc import Callable
from functools import cmp_to_key

from midp.base.callbacks import callback
from midp.base.errors import IllegalStateException
from midp.base.objects import MaybeNone, Object
from midp.rms.errors import InvalidRecordIDException
from midp.rms.handle import StoreHandle
from midp.rms.interfaces import RecordEnumeration

Entry = tuple[int, bytes]
"""A record's id and content."""

_FORWARD, _BACK = 1, -1


def as_array(data: bytes) -> bytearray | None:
    """A record in the form that a MIDlet receives: a copy, or None if it is empty."""
    return bytearray(data) if data else None


class RecordCursor(Object, RecordEnumeration):
    """The enumeration that a store hands out: a sorted list of records, and a position in it.

    One that is kept updated does not listen to the store. It compares the store's version with its
    own whenever it is used, so it also notices what another emulator wrote.
    """

    def __init__(
        self, handle: StoreHandle, filter: object, comparator: object, kept_updated: bool
    ) -> None:
        self._handle = handle
        self._matches: Callable[..., bool] | None = None
        self._compare: Callable[..., int] | None = None
        if filter is not None:
            self._matches = callback(filter, "matches")
        if comparator is not None:
            self._compare = callback(comparator, "compare")
        self._sort_key = cmp_to_key(self._compare_entries)
        self._kept_updated = kept_updated
        self._destroyed = False
        self._entries: list[Entry] = []
        """The records that passed the filter, in order."""
        self._records: dict[int, bytes] = {}
        """All of the store's records as they were at `_version`, for finding what has changed."""
        self._version = 0
        self._pending_ids: list[int] = []
        """The changed records that are not yet sorted into `_entries`, highest id first."""
        self._exhausted: set[int] = set()
        """The directions in which a step has failed, and goes on failing until `reset`."""
        self._next = 0
        """The index that a step forward reaches."""
        self._previous: int | None = None
        """The index that a step back reaches. Before the first step it is None, meaning the end."""
        self._build()

    def numRecords(self) -> int:
        return len(self._updated_entries())

    def hasNextElement(self) -> bool:
        return self._index_after_step(_FORWARD) is not None

    def hasPreviousElement(self) -> bool:
        return self._index_after_step(_BACK) is not None

    def nextRecordId(self) -> int:
        return self._step(_FORWARD)

    def previousRecordId(self) -> int:
        return self._step(_BACK)

    def nextRecord(self) -> bytearray | MaybeNone:
        self._check_alive()
        self._handle.check_open()
        return as_array(self._handle.fetch(self.nextRecordId()))

    def previousRecord(self) -> bytearray | MaybeNone:
        self._check_alive()
        self._handle.check_open()
        return as_array(self._handle.fetch(self.previousRecordId()))

    def reset(self) -> None:
        self._check_alive()
        self._next, self._previous = 0, None
        self._exhausted.clear()

    def rebuild(self) -> None:
        self.reset()
        if self._handle.open_count:
            self._build()

    def keepUpdated(self, keepUpdated: bool) -> None:
        if keepUpdated:
            self.rebuild()
        else:
            self._updated_entries()
        self._kept_updated = bool(keepUpdated)

    def isKeptUpdated(self) -> bool:
        self._check_alive()
        return self._kept_updated

    def destroy(self) -> None:
        self._check_alive()
        self._destroyed = True
        self._entries, self._records = [], {}

    def _check_alive(self) -> None:
        if self._destroyed:
            raise IllegalStateException("this enumeration was destroyed")

    def _index_after_step(self, direction: int) -> int | None:
        """The index that a step would reach, or None if there is no record that way."""
        count = len(self._updated_entries())
        back = count - 1 if self._previous is None else self._previous
        index = self._next if direction == _FORWARD else back
        return index if 0 <= index < count and direction not in self._exhausted else None

    def _step(self, direction: int) -> int:
        index = self._index_after_step(direction)
        if index is None:
            if self._handle.strict:
                self._exhausted.add(direction)
            raise InvalidRecordIDException("the enumeration has no more records that way")
        self._previous, self._next = index - 1, index + 1
        return self._entries[index][0]

    def _passes_filter(self, entry: Entry) -> bool:
        return self._matches is None or self._matches(as_array(entry[1]))

    def _compare_entries(self, a: Entry, b: Entry) -> int:
        """The comparator's result, with ties broken by id."""
        return (self._compare and self._compare(as_array(a[1]), as_array(b[1]))) or a[0] - b[0]

    def _copy_store(self) -> tuple[dict[int, bytes], int]:
        """The store's records and version.

        They are copied because other threads may write while a filter or a comparator runs.
        """
        store = self._handle.store()
        return dict(store.records), store.header.version

    def _build(self) -> None:
        """Filter and sort all the records. Nothing changes if the filter or comparator raises."""
        records, version = self._copy_store()
        self._entries = sorted(
            filter(self._passes_filter, sorted(records.items())), key=self._sort_key
        )
        self._records, self._version, self._pending_ids = records, version, []

    def _updated_entries(self) -> list[Entry]:
        """The list of records, first brought up to date if the enumeration is kept updated."""
        self._check_alive()
        if not self._handle.open_count:
            self._entries, self._pending_ids = [], []
        elif self._kept_updated and self._handle.store().header.version != self._version:
            before = self._records
            self._records, self._version = self._copy_store()
            changed = {key for key, _ in before.items() ^ self._records.items()}
            self._pending_ids = sorted(changed.union(self._pending_ids), reverse=True)
        # One at a time, so that a filter which throws for one record does not lose the others.
        while self._pending_ids:
            self._update(self._pending_ids.pop())
        return self._entries

    def _update(self, record_id: int) -> None:
        """Put one changed record where it now belongs, keeping the cursor's place."""
        data = self._records.get(record_id)
        # The filter runs first, because it may use this enumeration and so change its entries.
        wanted = data is not None and self._passes_filter((record_id, data))
        others = [entry for entry in self._entries if entry[0] != record_id]
        old = next((i for i, entry in enumerate(self._entries) if entry[0] == record_id), None)
        new = None
        if data is not None and wanted:
            new = bisect(others, self._sort_key((record_id, data)), key=self._sort_key)
            others.insert(new, (record_id, data))
        self._entries = others
        if old == new or self._previous is None:
            return
        # Shift the cursor's indices for the entry that was taken out, and then the one put in.
        if old is not None:
            self._next -= old < self._next
            self._previous -= old <= self._previous
        if new is not None and new < self._next:
            self._next += 1
            self._previous += 1
