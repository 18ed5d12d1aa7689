"""`RecordStore`."""

from __future__ import annotations

from typing import Any, overload

from midp.base.arrays import ByteBuffer, Bytes, check_range, fill_bytes, to_bytes
from midp.base.callbacks import callback
from midp.base.errors import ArrayIndexOutOfBoundsException, IllegalArgumentException, not_null
from midp.base.objects import MaybeNone, Object
from midp.io.utf16 import units, whole
from midp.rms.enumeration import RecordCursor, as_array
from midp.rms.errors import RecordStoreException
from midp.rms.handle import Handle, reporting
from midp.rms.interfaces import RecordEnumeration
from midp.runtime.phone import Phone, saving
from midp.runtime.storage import Storage

MAX_NAME = 32

_NO_BUFFER: Any = object()

Key = tuple[tuple[str, str], str]


def _open_stores(phone: Phone) -> dict[Key, RecordStore]:
    return {}


def _is_shared(authmode: float) -> bool:
    if authmode not in (RecordStore.AUTHMODE_PRIVATE, RecordStore.AUTHMODE_ANY):
        raise IllegalArgumentException(
            f"authmode {authmode} must be AUTHMODE_PRIVATE or AUTHMODE_ANY"
        )
    return authmode == RecordStore.AUTHMODE_ANY


def _content(data: Bytes | None, offset: float, length: float | None) -> bytes:
    if data is None and not length:
        return b""
    return to_bytes(data, offset, length, ArrayIndexOutOfBoundsException)


class RecordStore(Object):
    """Numbered byte arrays that a suite keeps from one run to the next."""

    AUTHMODE_PRIVATE = 0
    AUTHMODE_ANY = 1

    def __init__(self, phone: Phone, key: Key) -> None:
        self._handle = Handle(phone, *key)
        self._key = key
        self._open = phone.service(_open_stores)
        self._listeners: list[object] = []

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
        """Open a store of this suite, or one that another vendor's suite shares."""
        name = whole(not_null(recordStoreName, "the record store's name"))
        if not 1 <= len(units(name)) <= MAX_NAME:
            raise IllegalArgumentException(
                f"a record store's name has 1 to {MAX_NAME} characters, not {len(units(name))}"
            )
        phone = saving()
        if authmode is None or isinstance(authmode, str):
            vendor = not_null(createIfNecessary, "the vendor's name")
            suite = whole(vendor), whole(not_null(authmode, "the suite's name"))
            create, authmode = False, RecordStore.AUTHMODE_PRIVATE
        else:
            suite, create = phone.service(Storage).suite, bool(createIfNecessary)
        opened, key = phone.service(_open_stores), (suite, name)
        store = opened.get(key) or RecordStore(phone, key)
        handle = store._handle
        if not (handle.strict and handle.exists()):  # The mode is ignored for a store that exists.
            shared = _is_shared(authmode)
            if create and not handle.exists():
                handle.create(shared, bool(writable))
        handle.open()
        opened[key] = store
        return store

    @staticmethod
    def deleteRecordStore(recordStoreName: str) -> None:
        phone = saving()
        name = whole(not_null(recordStoreName, "the record store's name"))
        key = phone.service(Storage).suite, name
        if key in phone.service(_open_stores):
            raise RecordStoreException(f"record store {name!r} is open: close it first")
        Handle(phone, *key).delete()

    @staticmethod
    def listRecordStores() -> list[str] | None:
        """The suite's stores in order of name, or None when it has none."""
        phone = saving()
        storage = phone.service(Storage)
        try:
            with reporting(phone):
                return sorted(storage.suite_stores(*storage.suite).stores()) or None
        except RecordStoreException:
            # Java lets this method throw nothing. The user is told, and opening a store fails.
            return None

    def closeRecordStore(self) -> None:
        """Close the store once it has been closed as often as it was opened."""
        self._handle.check_open()
        self._handle.opens -= 1
        if not self._handle.opens:
            del self._open[self._key]
            self._listeners = []

    def setMode(self, authmode: int, writable: bool) -> None:
        self._handle.check_open()
        self._handle.set_mode(_is_shared(authmode), bool(writable))

    def getName(self) -> str:
        self._handle.check_open()
        return self._handle.name

    def getVersion(self) -> int:
        return self._handle.store().header.version

    def getLastModified(self) -> int:
        return self._handle.store().header.modified

    def getNextRecordID(self) -> int:
        return self._handle.store().header.next_id

    def getNumRecords(self) -> int:
        return len(self._handle.store().records)

    def getSize(self) -> int:
        return self._handle.store().size

    def getSizeAvailable(self) -> int:
        self._handle.check_open()
        return self._handle.available()

    def addRecord(self, data: Bytes | None, offset: int = 0, numBytes: int | None = None) -> int:
        self._handle.check_open()
        record_id = self._handle.write(None, _content(data, offset, numBytes))
        self._tell("recordAdded", record_id)
        return record_id

    def setRecord(
        self, recordId: int, newData: Bytes | None, offset: int = 0, numBytes: int | None = None
    ) -> None:
        self._handle.check_open()
        data = _content(newData, offset, numBytes)
        self._tell("recordChanged", self._handle.write(int(recordId), data))

    def deleteRecord(self, recordId: int) -> None:
        self._tell("recordDeleted", self._handle.write(int(recordId), None))

    def getRecordSize(self, recordId: int) -> int:
        return len(self._handle.read(int(recordId)))

    @overload
    def getRecord(self, recordId: int) -> bytearray | MaybeNone: ...
    @overload
    def getRecord(self, recordId: int, buffer: ByteBuffer, offset: int) -> int: ...
    def getRecord(
        self, recordId: int, buffer: ByteBuffer = _NO_BUFFER, offset: int = 0
    ) -> bytearray | int | None:
        """A copy of a record, None if it is empty; or fill `buffer` and return the length."""
        data = self._handle.read(int(recordId))
        if buffer is _NO_BUFFER:
            return as_array(data)
        offset, length = check_range(buffer, offset, len(data), ArrayIndexOutOfBoundsException)
        fill_bytes(buffer, offset, data)
        return length

    def enumerateRecords(
        self, filter: object, comparator: object, keepUpdated: bool
    ) -> RecordEnumeration:
        """`filter` and `comparator` may each be None or a plain callable."""
        return RecordCursor(self._handle, filter, comparator, bool(keepUpdated))

    def addRecordListener(self, listener: object) -> None:
        if listener is not None and listener not in self._listeners:
            self._listeners = [*self._listeners, listener]

    def removeRecordListener(self, listener: object) -> None:
        self._listeners = [other for other in self._listeners if other != listener]

    def _tell(self, method: str, record_id: int) -> None:
        for listener in self._listeners:
            # An earlier listener may have removed this one, or closed the store.
            if not self._handle.strict or any(listener is each for each in self._listeners):
                callback(listener, method)(self, record_id)
