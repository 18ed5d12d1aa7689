"""The interfaces for selecting, sorting, listing and watching the records of a store."""

from typing import Any

from midp.base.objects import MaybeNone, interface


@interface
class RecordFilter:
    """Chooses the records that `RecordStore.enumerateRecords` lists.

    In Python, a plain function with the signature of `matches` serves too.
    """

    def matches(self, candidate: Any, /) -> bool:
        """Return whether a record belongs in the enumeration.

        `candidate` is a copy of the record as a `bytearray`, or `None` if the record is empty.
        """
        raise NotImplementedError


@interface
class RecordComparator:
    """Sets the order in which `RecordStore.enumerateRecords` lists records.

    In Python, a plain function with the signature of `compare` serves too.
    """

    EQUIVALENT = 0
    FOLLOWS = 1
    PRECEDES = -1
    """The results of `compare`: the first record ties with the second, goes after it, or goes
    before it."""

    def compare(self, rec1: Any, rec2: Any, /) -> int:
        """Return `PRECEDES` to put `rec1` before `rec2`, `FOLLOWS` for after, or `EQUIVALENT`.

        Each record is a copy as a `bytearray`, or `None` if it is empty. Only the sign of the
        result counts, so a difference such as `rec1[0] - rec2[0]` works. Records that tie are
        listed by id.
        """
        raise NotImplementedError


@interface
class RecordListener:
    """Receives the changes to a store, once it is given to `RecordStore.addRecordListener`.

    Its methods run on the thread that made the change, after the change has been saved. In Python
    they do nothing by default, so a subclass overrides only those that it needs.
    """

    def recordAdded(self, recordStore: Any, recordId: int, /) -> None:
        """Called when `recordStore` has gained the record `recordId`."""

    def recordChanged(self, recordStore: Any, recordId: int, /) -> None:
        """Called when the record `recordId` of `recordStore` has been given new content."""

    def recordDeleted(self, recordStore: Any, recordId: int, /) -> None:
        """Called when `recordStore` has lost the record `recordId`, which can no longer be read."""


@interface
class RecordEnumeration:
    """A filtered and sorted list of a store's records, with a cursor that moves either way.

    Get one from `RecordStore.enumerateRecords`. The first step forward gives the first record, and
    a first step back gives the last. After that, each step gives a neighbour of the record that was
    given before. The list becomes empty when its store is closed.

    An exception from the filter or the comparator reaches the caller of whichever method ran it.
    """

    def numRecords(self) -> int:
        """The number of records in the list, wherever the cursor is.

        Raises:
            IllegalStateException: If `destroy` has been called.
        """
        raise NotImplementedError

    def hasNextElement(self) -> bool:
        """Whether a step forward would find a record.

        Raises:
            IllegalStateException: If `destroy` has been called.
        """
        raise NotImplementedError

    def hasPreviousElement(self) -> bool:
        """Whether a step back would find a record.

        Raises:
            IllegalStateException: If `destroy` has been called.
        """
        raise NotImplementedError

    def nextRecordId(self) -> int:
        """Step forward, and return the id of the record there.

        Raises:
            InvalidRecordIDException: If there are no more records that way. Steps forward then keep
                failing until `reset` or `rebuild`.
            IllegalStateException: If `destroy` has been called.
        """
        raise NotImplementedError

    def previousRecordId(self) -> int:
        """Step back, and return the id of the record there.

        Raises:
            InvalidRecordIDException: If there are no more records that way. Steps back then keep
                failing until `reset` or `rebuild`.
            IllegalStateException: If `destroy` has been called.
        """
        raise NotImplementedError

    def nextRecord(self) -> bytearray | MaybeNone:
        """Step forward, and return a copy of the record as it is now, or `None` if it is empty.

        Raises:
            InvalidRecordIDException: If `nextRecordId` would raise it, or the record has been
                deleted since the list was made.
            RecordStoreNotOpenException: If the store is closed.
            IllegalStateException: If `destroy` has been called.
        """
        raise NotImplementedError

    def previousRecord(self) -> bytearray | MaybeNone:
        """Step back, and return a copy of the record as it is now, or `None` if it is empty.

        Raises:
            InvalidRecordIDException: If `previousRecordId` would raise it, or the record has been
                deleted since the list was made.
            RecordStoreNotOpenException: If the store is closed.
            IllegalStateException: If `destroy` has been called.
        """
        raise NotImplementedError

    def reset(self) -> None:
        """Put the cursor back at the start, and leave the list as it is.

        Raises:
            IllegalStateException: If `destroy` has been called.
        """
        raise NotImplementedError

    def rebuild(self) -> None:
        """Filter and sort the store's present records afresh, and put the cursor back at the start.

        If the filter or the comparator raises, the old list is kept.

        Raises:
            IllegalStateException: If `destroy` has been called.
        """
        raise NotImplementedError

    def keepUpdated(self, keepUpdated: bool) -> None:
        """Choose whether the list follows later changes to the store.

        If `keepUpdated` is true, this does a `rebuild`. From then on, changed records are filtered
        and sorted into the list when it is next used, and the cursor keeps its place. If it is
        false, the list stays as it is now.

        Raises:
            IllegalStateException: If `destroy` has been called.
        """
        raise NotImplementedError

    def isKeptUpdated(self) -> bool:
        """Whether the list follows changes to the store.

        Raises:
            IllegalStateException: If `destroy` has been called.
        """
        raise NotImplementedError

    def destroy(self) -> None:
        """Drop the list, which cannot be used again. The store and its records are not affected.

        Raises:
            IllegalStateException: If it has been destroyed already.
        """
        raise NotImplementedError
