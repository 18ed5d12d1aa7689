"""Where record stores are kept: in memory, unless a backend is fitted."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from midp.runtime.phone import Phone

# What a MIDlet is charged beyond its own bytes. Recordings depend on these figures.
STORE_OVERHEAD = 96
RECORD_OVERHEAD = 16


class StorageError(Exception):
    """The host could not read or keep a suite's stores. The message names the file."""


class DiskFull(StorageError): ...


@dataclass(frozen=True)
class StoreHeader:
    modified: int
    version: int = 0
    next_id: int = 1
    shared: bool = False
    writable: bool = False
    """Whether suites that share the store may also change it."""


@dataclass
class Store:
    header: StoreHeader
    records: dict[int, bytes] = field(default_factory=dict)
    size: int = field(init=False)

    def __post_init__(self) -> None:
        self.size = STORE_OVERHEAD + sum(map(footprint, self.records.values()))


def footprint(data: bytes | None) -> int:
    """The space that a record takes. None is no record."""
    return 0 if data is None else RECORD_OVERHEAD + len(data)


class SuiteStores:
    """The stores of one suite. Every change is made inside `locked`."""

    def __init__(self, stores: dict[str, Store] | None = None) -> None:
        self._stores = stores or {}

    def stores(self) -> dict[str, Store]:
        """The stores as they are now, for reading."""
        return self._stores

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other writers out, and keep the changes at the end. No MIDlet code may run here."""
        yield

    def put_header(self, name: str, header: StoreHeader) -> None:
        """Change a store's header, making the store if it is new."""
        self._stores.setdefault(name, Store(header)).header = header

    def put_record(self, name: str, record_id: int, data: bytes | None) -> None:
        """Add or replace a record, or with None delete it."""
        store = self._stores[name]
        store.size += footprint(data) - footprint(store.records.get(record_id))
        if data is None:
            del store.records[record_id]
        else:
            store.records[record_id] = data

    def remove(self, name: str) -> None:
        del self._stores[name]

    def replace_all(self, stores: dict[str, Store]) -> None:
        """Make these the only stores."""
        for old in list(self.stores()):
            self.remove(old)
        for name, store in stores.items():
            self.put_header(name, store.header)
            for record_id, data in store.records.items():
                self.put_record(name, record_id, data)

    def close(self) -> None:
        """Release what the host lent."""


class Storage:
    """A phone's view of storage: its own suite's cabinet, and a way to the others'."""

    def __init__(
        self,
        phone: Phone,
        suite: tuple[str, str] = ("Unknown", ""),
        suite_stores: Callable[[str, str], SuiteStores] | None = None,
    ) -> None:
        self.quota = phone.profile.memory.storage_kb * 1024
        """The bytes that each suite may use."""
        self.suite = suite
        """Vendor and name."""
        self.suite_stores = suite_stores or self._alone
        self._own = SuiteStores()

    def before_write(self, suite: tuple[str, str], store: str, record: int | None) -> None:
        """Hears of each change before it is made, and may block the thread.

        `record` is a record's id, 0 for the store's header, or None to delete the whole store.
        """

    def _alone(self, vendor: str, name: str) -> SuiteStores:
        return self._own if (vendor, name) == self.suite else SuiteStores()
