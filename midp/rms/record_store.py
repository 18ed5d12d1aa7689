"""`RecordStore`, the class through which a MIDlet opens, reads and writes its saved data."""

from __future__ import annotations

from typing import Any, overload

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments, wrong_type
from midp.base.arrays import ByteBuffer, Bytes, check_range, fill_bytes
from midp.base.callbacks import callback
from midp.base.errors import (
    ArrayIndexOutOfBoundsException,
    ArrayStoreException,
    IllegalArgumentException,
)
from midp.base.objects import MaybeNone, Object
from midp.io.utf16 import units
from midp.rms.arguments import callback_error, name_argument, record_bytes
from midp.rms.enumeration import RecordCursor, as_array
from midp.rms.errors import RecordStoreException
from midp.rms.handle import StoreHandle, translate_storage_errors
from midp.rms.interfaces import RecordComparator, RecordEnumeration, RecordFilter, RecordListener
from midp.runtime.phone import Phone, phone_for_storage
from midp.runtime.storage import Storage

MAX_NAME = 32
"""The greatest length of a store's name, in UTF-16 units."""

_NO_BUFFER: Any = object()
"""Marks a call of `getRecord` with no buffer. A buffer of None is an error, as it is in Java."""

# How messages name the forms of openRecordStore.
_OPEN = "RecordStore.openRecordStore(recordStoreName, ...)"
_OPEN_WITH_MODE = (
    "RecordStore.openRecordStore(recordStoreName, createIfNecessary, authmode, writable)"
)
_OPEN_SHARED = "RecordStore.openRecordStore(name, vendorName, suiteName)"

StoreKey = tuple[tuple[str, str], str]
"""The vendor and name of a suite, and the name of one of its stores."""


def _open_stores(phone: Phone) -> dict[StoreKey, RecordStore]:
    """Make a phone's table of open stores. `Phone.service` calls this once and keeps the result."""
    return {}


def _is_shared(call: str, authmode: object) -> bool:
    if authmode not in (RecordStore.AUTHMODE_PRIVATE, RecordStore.AUTHMODE_ANY):
        raise IllegalArgumentException(
            f"authmode {authmode} must be AUTHMODE_PRIVATE or AUTHMODE_ANY"
        ) from (None if isinstance(authmode, int | float) else _wrong_authmode(call, authmode))
    return authmode == RecordStore.AUTHMODE_ANY


def _wrong_authmode(call: str, authmode: object) -> TypeError:
    fix = "Use RecordStore.AUTHMODE_PRIVATE or RecordStore.AUTHMODE_ANY"
    return wrong_type(call, "authmode", authmode, int, fix)


class RecordStore(Object):
    """A named collection of byte arrays, called records, that is kept from one run to the next.

    Get one from `openRecordStore`. Each record has an id, which counts up from 1 and is never used
    again. Every change is saved, whole or not at all, before its call returns.

    A store belongs to a suite: the MIDlets that are packaged together. A suite's stores share one
    quota, which is the device's `memory.storage_kb`. If the computer cannot read or write the
    suite's file, a call that needs it raises `RecordStoreException`.

    Examples:
        >>> from midp.rms import RecordStore
        >>> store = RecordStore.openRecordStore("scores", True)
        >>> for score in (120, 900, 450):
        ...     record_id = store.addRecord(score.to_bytes(4))
        >>> def highest_first(a, b):
        ...     return int.from_bytes(b) - int.from_bytes(a)
        >>> scores = store.enumerateRecords(None, highest_first, False)
        >>> while scores.hasNextElement():
        ...     print(int.from_bytes(scores.nextRecord()))
        900
        450
        120
        >>> store.closeRecordStore()
    """

    AUTHMODE_PRIVATE = 0
    AUTHMODE_ANY = 1
    """Who may open a store: only the suite that owns it, or every suite on the handset."""

    _handle: StoreHandle
    _key: StoreKey
    _open_stores: dict[StoreKey, RecordStore]
    _listeners: list[object]

    def __init__(self, *arguments: object) -> None:
        """There is no constructor. Whatever the `arguments`, this raises `TypeError`."""
        raise TypeError(
            "RecordStore has no constructor: call RecordStore.openRecordStore(name, True)"
        )

    @staticmethod
    def _new(phone: Phone, key: StoreKey) -> RecordStore:
        """The object for a store that is not open yet, made without calling the constructor."""
        store = RecordStore.__new__(RecordStore)
        store._handle = StoreHandle(phone, *key)
        store._key = key
        store._open_stores = phone.service(_open_stores)
        store._listeners = []
        return store

    @overload
    @staticmethod
    def openRecordStore(recordStoreName: str, createIfNecessary: bool) -> RecordStore: ...
    @overload
    @staticmethod
    def openRecordStore(
        recordStoreName: str, createIfNecessary: bool, authmode: int, writable: bool
    ) -> RecordStore: ...
    @overload
    @staticmethod
    def openRecordStore(name: str, vendorName: str, suiteName: str, /) -> RecordStore: ...
    @staticmethod
    def openRecordStore(
        recordStoreName: str, createIfNecessary: Any, authmode: Any = 0, writable: bool = False
    ) -> RecordStore:
        """Open a store of this suite, or one that another suite shares.

        - `openRecordStore(recordStoreName, createIfNecessary)` opens one of this suite's stores. If
          it is missing and `createIfNecessary` is true, an empty, private one is made.
        - `openRecordStore(recordStoreName, createIfNecessary, authmode, writable)` does the same,
          but gives a new store the access that `setMode` describes. A store that exists keeps its
          own.
        - `openRecordStore(name, vendorName, suiteName)` opens an existing store of the suite that
          has this `MIDlet-Vendor` and `MIDlet-Name`.

        A store's name has 1 to 32 characters, and letter case matters. Opening a store that is open
        gives the same object, which then needs one more `closeRecordStore`.

        Raises:
            RecordStoreNotFoundException: If the store is missing and is not to be created.
            RecordStoreFullException: If there is no room for a new store.
            SecurityException: If the store is private to another suite.
            IllegalArgumentException: If the name is empty or too long, or the store is missing and
                `authmode` is not an `AUTHMODE_` constant.
            NullPointerException: If a name is `None`.
        """
        name = name_argument(_OPEN, "recordStoreName", recordStoreName, "the record store's name")
        if not 1 <= len(units(name)) <= MAX_NAME:
            raise IllegalArgumentException(
                f"a record store's name has 1 to {MAX_NAME} characters, not {len(units(name))}"
            )
        phone = phone_for_storage()
        if authmode is None or isinstance(authmode, str):  # The form with a vendor and a suite.
            if isinstance(createIfNecessary, bool):  # The form with a mode was meant after all.
                raise _wrong_authmode(_OPEN_WITH_MODE, authmode)
            suite = (
                name_argument(_OPEN_SHARED, "vendorName", createIfNecessary, "the vendor's name"),
                name_argument(_OPEN_SHARED, "suiteName", authmode, "the suite's name"),
            )
            create, authmode = False, RecordStore.AUTHMODE_PRIVATE
        else:
            suite, create = phone.service(Storage).suite, bool(createIfNecessary)
        opened, key = phone.service(_open_stores), (suite, name)
        store = opened.get(key) or RecordStore._new(phone, key)
        handle = store._handle
        if not (handle.strict and handle.exists()):  # The mode is ignored for a store that exists.
            shared = _is_shared(_OPEN_WITH_MODE, authmode)
            if create and not handle.exists():
                handle.create(shared, bool(writable))
        handle.open()
        opened[key] = store
        return store

    @staticmethod
    def deleteRecordStore(recordStoreName: str) -> None:
        """Delete this suite's store `recordStoreName`, with all its records.

        Raises:
            RecordStoreNotFoundException: If there is no such store.
            RecordStoreException: If the store is open.
            NullPointerException: If `recordStoreName` is `None`.
        """
        phone = phone_for_storage()
        call = "RecordStore.deleteRecordStore(recordStoreName)"
        name = name_argument(call, "recordStoreName", recordStoreName, "the record store's name")
        key = phone.service(Storage).suite, name
        if key in phone.service(_open_stores):
            raise RecordStoreException(f"record store {name!r} is open: close it first")
        StoreHandle(phone, *key).delete()

    @staticmethod
    def listRecordStores() -> list[str] | None:
        """The sorted names of this suite's stores, or `None` if it has none.

        The result is also `None`, with a warning to the user, if the suite's file cannot be read.
        """
        phone = phone_for_storage()
        storage = phone.service(Storage)
        try:
            with translate_storage_errors(phone):
                return sorted(storage.suite_stores(*storage.suite).stores()) or None
        except RecordStoreException:
            # Java declares no exception here. The MIDlet gets one when it opens a store.
            return None

    def closeRecordStore(self) -> None:
        """Undo one `openRecordStore`. The last such call closes the store.

        A closed store has no listeners, and its enumerations are empty. This object stays closed
        for good: opening the name again gives a new one.

        Raises:
            RecordStoreNotOpenException: If the store is closed already.
        """
        self._handle.close()
        if not self._handle.open_count:
            del self._open_stores[self._key]
            self._listeners = []

    def setMode(self, authmode: int, writable: bool) -> None:
        """Set what other suites may do with the store.

        They may open it if `authmode` is `AUTHMODE_ANY`, and then also change its records if
        `writable` is true. `AUTHMODE_PRIVATE` keeps them out.

        Raises:
            IllegalArgumentException: If `authmode` is neither of those constants.
            SecurityException: If the store belongs to another suite.
            RecordStoreNotOpenException: If the store is closed.
        """
        self._handle.check_open()
        shared = _is_shared("RecordStore.setMode(authmode, writable)", authmode)
        self._handle.set_mode(shared, bool(writable))

    def getName(self) -> str:
        """The name that the store was opened by.

        Raises:
            RecordStoreNotOpenException: If the store is closed.
        """
        self._handle.check_open()
        return self._handle.name

    def getVersion(self) -> int:
        """How many times a record has been added, replaced or deleted since the store was made.

        Raises:
            RecordStoreNotOpenException: If the store is closed.
        """
        return self._handle.store().header.version

    def getLastModified(self) -> int:
        """When a record last changed, or else when the store was made, in milliseconds since 1970.

        Raises:
            RecordStoreNotOpenException: If the store is closed.
        """
        return self._handle.store().header.modified

    def getNextRecordID(self) -> int:
        """The id that the next `addRecord` will return.

        Raises:
            RecordStoreNotOpenException: If the store is closed.
        """
        return self._handle.store().header.next_id

    def getNumRecords(self) -> int:
        """The number of records. Deletions leave gaps, so their ids may go higher than this.

        Raises:
            RecordStoreNotOpenException: If the store is closed.
        """
        return len(self._handle.store().records)

    def getSize(self) -> int:
        """The bytes of quota that the store uses: 96, plus 16 and the length for each record.

        Raises:
            RecordStoreNotOpenException: If the store is closed.
        """
        return self._handle.store().size

    def getSizeAvailable(self) -> int:
        """The bytes of the suite's quota that are free. A new record needs its length plus 16.

        Raises:
            RecordStoreNotOpenException: If the store is closed.
        """
        self._handle.check_open()
        return self._handle.available()

    def addRecord(self, data: Bytes | None, offset: int = 0, numBytes: int | None = None) -> int:
        """Save `numBytes` bytes of `data`, from `offset`, as a new record, and return its id.

        `data` is bytes-like or a list of ints, or `None` for an empty record. In Python, `offset`
        and `numBytes` may be left out, to save all of it.

        Raises:
            RecordStoreFullException: If the record does not fit.
            ArrayIndexOutOfBoundsException: If the range is not within `data`.
            NullPointerException: If `data` is `None` and `numBytes` is not 0.
            ArrayStoreException: If `data` is a string. Encode it with `String.getBytes`.
            SecurityException: If the store is another suite's, and is not writable.
            RecordStoreNotOpenException: If the store is closed.
        """
        self._handle.check_open()
        call = "RecordStore.addRecord(data, offset, numBytes)"
        try:
            content = record_bytes(call, "data", data, offset, numBytes)
        except ARGUMENT_ERRORS:
            raise_for_arguments(RecordStore.addRecord, data, offset, numBytes)
        record_id = self._handle.write(None, content)
        self._notify_listeners("recordAdded", record_id)
        return record_id

    def setRecord(
        self, recordId: int, newData: Bytes | None, offset: int = 0, numBytes: int | None = None
    ) -> None:
        """Replace the whole record `recordId` with `numBytes` bytes of `newData`, from `offset`.

        `newData` is bytes-like or a list of ints, or `None` to make the record empty. In Python,
        `offset` and `numBytes` may be left out, to save all of it.

        Raises:
            InvalidRecordIDException: If there is no such record. Only `addRecord` makes one.
            RecordStoreFullException: If the record grows and no longer fits.
            ArrayIndexOutOfBoundsException: If the range is not within `newData`.
            NullPointerException: If `newData` is `None` and `numBytes` is not 0.
            ArrayStoreException: If `newData` is a string. Encode it with `String.getBytes`.
            SecurityException: If the store is another suite's, and is not writable.
            RecordStoreNotOpenException: If the store is closed.
        """
        self._handle.check_open()
        call = "RecordStore.setRecord(recordId, newData, offset, numBytes)"
        try:
            content = record_bytes(call, "newData", newData, offset, numBytes)
            record_id = int(recordId)
        except ARGUMENT_ERRORS:
            raise_for_arguments(RecordStore.setRecord, recordId, newData, offset, numBytes)
        self._handle.write(record_id, content)
        self._notify_listeners("recordChanged", record_id)

    def deleteRecord(self, recordId: int) -> None:
        """Delete the record `recordId`. The other records keep their ids.

        Raises:
            InvalidRecordIDException: If there is no such record.
            SecurityException: If the store is another suite's, and is not writable.
            RecordStoreNotOpenException: If the store is closed.
        """
        try:
            record_id = int(recordId)
        except ARGUMENT_ERRORS:
            raise_for_arguments(RecordStore.deleteRecord, recordId)
        self._handle.write(record_id, None)
        self._notify_listeners("recordDeleted", record_id)

    def getRecordSize(self, recordId: int) -> int:
        """The length in bytes of the record `recordId`.

        Raises:
            InvalidRecordIDException: If there is no such record.
            RecordStoreNotOpenException: If the store is closed.
        """
        try:
            return len(self._handle.read(int(recordId)))
        except ARGUMENT_ERRORS:
            raise_for_arguments(RecordStore.getRecordSize, recordId)

    @overload
    def getRecord(self, recordId: int) -> bytearray | MaybeNone: ...
    @overload
    def getRecord(self, recordId: int, buffer: ByteBuffer, offset: int) -> int: ...
    def getRecord(
        self, recordId: int, buffer: ByteBuffer = _NO_BUFFER, offset: int = 0
    ) -> bytearray | int | None:
        """Read a record.

        - `getRecord(recordId)` returns a copy as a `bytearray`, or `None` if the record is empty.
        - `getRecord(recordId, buffer, offset)` copies it into `buffer`, starting at `offset`, and
          returns its length. A `bytearray` is filled with values from 0 to 255, and a list with
          Java's signed bytes, from -128 to 127.

        Raises:
            InvalidRecordIDException: If there is no such record.
            ArrayIndexOutOfBoundsException: If the record does not fit in `buffer` at `offset`.
            NullPointerException: If `buffer` is `None`.
            ArrayStoreException: If `buffer` cannot be changed, as `bytes` cannot.
            RecordStoreNotOpenException: If the store is closed.
        """
        try:
            data = self._handle.fetch(int(recordId))
            if buffer is _NO_BUFFER:
                return as_array(data)
            start, length = check_range(buffer, offset, len(data), ArrayIndexOutOfBoundsException)
            fill_bytes(buffer, start, data)
            return length
        except ArrayStoreException as error:
            call = "RecordStore.getRecord(recordId, buffer, offset)"
            fix = "Make one with bytearray(store.getRecordSize(recordId))"
            raise error from wrong_type(call, "buffer", buffer, bytearray | list[int], fix)
        except ARGUMENT_ERRORS:
            rest = () if buffer is _NO_BUFFER else (buffer, offset)
            raise_for_arguments(RecordStore.getRecord, recordId, *rest)

    def enumerateRecords(
        self, filter: object, comparator: object, keepUpdated: bool
    ) -> RecordEnumeration:
        """Make a list of the store's records to step through, optionally filtered and sorted.

        `filter` is a `RecordFilter`, or `None` for every record. `comparator` is a
        `RecordComparator`, or `None` for the order of their ids. In Python, either may be a plain
        function. If `keepUpdated` is true, the list follows later changes to the store.

        Raises:
            IllegalArgumentException: If `filter` or `comparator` lacks its method, and is not
                callable either.
            RecordStoreNotOpenException: If the store is closed.
        """
        try:
            return RecordCursor(self._handle, filter, comparator, bool(keepUpdated))
        except (IllegalArgumentException, TypeError) as error:
            call = "RecordStore.enumerateRecords(filter, comparator, keepUpdated)"
            cause = callback_error(call, "filter", filter, RecordFilter)
            if cause := cause or callback_error(call, "comparator", comparator, RecordComparator):
                raise error from cause
            raise

    def addRecordListener(self, listener: object) -> None:
        """Tell `listener`, a `RecordListener`, of each change to a record until the store closes.

        Nothing happens if it is `None` or has been added already. In Python it may be a plain
        function, which is called with the store and the record's id for all three kinds of change.
        """
        # Checked now, since calling it would fail only after a record had been changed.
        call = "RecordStore.addRecordListener(listener)"
        if error := callback_error(call, "listener", listener, RecordListener):
            raise error
        if listener is not None and listener not in self._listeners:
            self._listeners = [*self._listeners, listener]

    def removeRecordListener(self, listener: object) -> None:
        """Stop telling `listener` of changes. Nothing happens if it was never added."""
        self._listeners = [other for other in self._listeners if other != listener]

    def _notify_listeners(self, method: str, record_id: int) -> None:
        for listener in self._listeners:
            # An earlier listener may have removed this one, or closed the store.
            if not self._handle.strict or any(listener is each for each in self._listeners):
                callback(listener, method)(self, record_id)
