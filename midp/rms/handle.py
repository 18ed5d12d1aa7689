"""The rules of one open store: who may change it, and what fits."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from midp.base.errors import SecurityException
from midp.base.ints import i32
from midp.rms.errors import (
    InvalidRecordIDException,
    RecordStoreException,
    RecordStoreFullException,
    RecordStoreNotFoundException,
    RecordStoreNotOpenException,
)
from midp.runtime.phone import Phone
from midp.runtime.rules import Rule
from midp.runtime.storage import (
    STORE_OVERHEAD,
    DiskFull,
    Storage,
    StorageError,
    Store,
    StoreHeader,
    SuiteStores,
    footprint,
)

_HEADER = 0  # No record has this id.
_LAST_ID = 2**31 - 2


@contextmanager
def reporting(phone: Phone) -> Iterator[None]:
    """Tell the user of a fault in storage too, since most MIDlets swallow the exception."""
    try:
        yield
    except StorageError as error:
        phone.warn_once(str(error))
        kind = RecordStoreFullException if isinstance(error, DiskFull) else RecordStoreException
        raise kind(str(error)) from None


class Handle:
    """A store, by its suite and name. It reads afresh each time: another emulator may write."""

    def __init__(self, phone: Phone, suite: tuple[str, str], name: str) -> None:
        storage = phone.service(Storage)
        self.name = name
        self.opens = 0
        self.strict = phone.follows(Rule.ENUMERATIONS)
        """Whether the specification's edge cases apply."""
        self._phone = phone
        self._quota = storage.quota
        self._own = suite == storage.suite
        self._suite = suite

    @property
    def _suite_stores(self) -> SuiteStores:
        # Not kept: loading a save state moves the phone from scratch storage to the real one.
        return self._phone.service(Storage).suite_stores(*self._suite)

    def exists(self) -> bool:
        return self.name in self._stores()

    def create(self, shared: bool, writable: bool) -> None:
        with self._locked(_HEADER):
            if not self.exists():
                self._check_room(STORE_OVERHEAD)
                header = StoreHeader(self._now(), shared=shared, writable=writable)
                self._suite_stores.put_header(self.name, header)

    def open(self) -> None:
        if not (self._find().header.shared or self._own):
            raise SecurityException(f"record store {self.name!r} is private to its own suite")
        self.opens += 1

    def delete(self) -> None:
        self._find()
        with self._locked(None):
            self._find()
            self._suite_stores.remove(self.name)

    def check_open(self) -> None:
        if not self.opens:
            raise RecordStoreNotOpenException(f"record store {self.name!r} is closed")

    def store(self) -> Store:
        self.check_open()
        store = self._stores().get(self.name)
        if store is None:
            raise RecordStoreNotOpenException(
                f"record store {self.name!r} was deleted from outside this MIDlet"
            )
        return store

    def available(self) -> int:
        return max(0, self._quota - sum(store.size for store in self._stores().values()))

    def read(self, record_id: int) -> bytes:
        data = self.store().records.get(record_id)
        if data is None:
            raise InvalidRecordIDException(f"record store {self.name!r} has no record {record_id}")
        return data

    def write(self, record_id: int | None, data: bytes | None) -> int:
        """Change one record and return its id. No id adds a record, and no data deletes one."""
        self._check_writable()
        with self._locked(self.store().header.next_id if record_id is None else record_id):
            header = self.store().header
            if record_id is None:
                record_id, old = header.next_id, None
                if record_id > _LAST_ID:
                    raise RecordStoreFullException(f"record store {self.name!r} has used every id")
                header = replace(header, next_id=record_id + 1)
            else:
                old = self.read(record_id)
            self._check_room(footprint(data) - footprint(old))
            self._suite_stores.put_record(self.name, record_id, data)
            header = replace(header, version=i32(header.version + 1), modified=self._now())
            self._suite_stores.put_header(self.name, header)
        return record_id

    def set_mode(self, shared: bool, writable: bool) -> None:
        if not self._own:
            raise SecurityException(f"only its own suite may change the mode of {self.name!r}")
        with self._locked(_HEADER):
            header = replace(self.store().header, shared=shared, writable=writable)
            self._suite_stores.put_header(self.name, header)

    def _stores(self) -> dict[str, Store]:
        with reporting(self._phone):
            return self._suite_stores.stores()

    def _find(self) -> Store:
        store = self._stores().get(self.name)
        if store is None:
            raise RecordStoreNotFoundException(f"there is no record store {self.name!r}")
        return store

    @contextmanager
    def _locked(self, record_id: int | None) -> Iterator[None]:
        with reporting(self._phone):
            self._phone.service(Storage).before_write(self._suite, self.name, record_id)
            with self._suite_stores.locked():
                yield

    def _check_writable(self) -> None:
        header = self.store().header
        if not (self._own or (header.shared and header.writable)):
            raise SecurityException(f"record store {self.name!r} is read-only to other suites")

    def _check_room(self, growth: int) -> None:
        if growth > (available := self.available()):
            raise RecordStoreFullException(
                f"record store {self.name!r} needs {growth} more bytes, and {available} of the"
                f" suite's {self._quota} are free"
            )

    def _now(self) -> int:
        # Not phone.millis(), which may switch threads while the cabinet is locked.
        return self._phone.start_millis + self._phone.scheduler.time() // 1000
