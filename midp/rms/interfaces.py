"""The interfaces of record stores."""

from typing import Any

from midp.base.objects import MaybeNone, interface


@interface
class RecordFilter:
    def matches(self, candidate: Any, /) -> bool:
        """`candidate` is a bytearray, or None for an empty record."""
        raise NotImplementedError


@interface
class RecordComparator:
    EQUIVALENT = 0
    FOLLOWS = 1
    PRECEDES = -1

    def compare(self, rec1: Any, rec2: Any, /) -> int:
        raise NotImplementedError


@interface
class RecordListener:
    """Called on the thread that made the change, once it is stored."""

    def recordAdded(self, recordStore: Any, recordId: int, /) -> None: ...
    def recordChanged(self, recordStore: Any, recordId: int, /) -> None: ...
    def recordDeleted(self, recordStore: Any, recordId: int, /) -> None: ...


@interface
class RecordEnumeration:
    """A cursor over some of a store's records, from `RecordStore.enumerateRecords`."""

    def numRecords(self) -> int:
        raise NotImplementedError

    def hasNextElement(self) -> bool:
        raise NotImplementedError

    def hasPreviousElement(self) -> bool:
        raise NotImplementedError

    def nextRecordId(self) -> int:
        raise NotImplementedError

    def previousRecordId(self) -> int:
        raise NotImplementedError

    def nextRecord(self) -> bytearray | MaybeNone:
        raise NotImplementedError

    def previousRecord(self) -> bytearray | MaybeNone:
        raise NotImplementedError

    def reset(self) -> None:
        raise NotImplementedError

    def rebuild(self) -> None:
        raise NotImplementedError

    def keepUpdated(self, keepUpdated: bool) -> None:
        raise NotImplementedError

    def isKeptUpdated(self) -> bool:
        raise NotImplementedError

    def destroy(self) -> None:
        raise NotImplementedError
