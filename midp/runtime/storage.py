"""The data of record stores, and the phone service through which `midp.rms` reaches it.

The classes here keep everything in memory. The emulator subclasses two of them: `SuiteFile` is a
`SuiteStores` that also writes to SQLite, and `RunStorage` is the `Storage` that a handset installs.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from midp.runtime.phone import Phone

# The bytes of quota that a store and a record use besides their content. A MIDlet can see these
# figures, so changing them would break old recordings.
STORE_OVERHEAD = 96
RECORD_OVERHEAD = 16


class StorageError(Exception):
    """The computer could not read or write a suite's stores. The message names the file."""


class DiskFull(StorageError):
    """A write failed because the computer's disk has no room."""


@dataclass(frozen=True)
class StoreHeader:
    """Everything about a store except its name and records."""

    modified: int
    """The phone's date at the last change, in milliseconds since 1970."""
    version: int = 0
    next_id: int = 1
    shared: bool = False
    """Whether other suites may open the store."""
    writable: bool = False
    """Whether other suites may also change it, if it is shared."""


@dataclass
class Store:
    """The content of one record store: its header, and its records by id."""

    header: StoreHeader
    records: dict[int, bytes] = field(default_factory=dict)
    size: int = field(init=False)
    """The bytes of quota that it uses. `SuiteStores.put_record` keeps this up to date."""

    def __post_init__(self) -> None:
        self.size = STORE_OVERHEAD + sum(map(footprint, self.records.values()))


def footprint(data: bytes | None) -> int:
    """The bytes of quota that a record uses. None stands for a record that does not exist."""
    return 0 if data is None else RECORD_OVERHEAD + len(data)


class SuiteStores:
    """The stores of one suite, by name. Every change must be made inside `transaction`."""

    def __init__(self, stores: dict[str, Store] | None = None) -> None:
        self._stores = stores or {}

    def stores(self) -> dict[str, Store]:
        """The stores as they are now, for reading."""
        return self._stores

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Keep other processes from writing during the block, and commit its changes at the end.

        No MIDlet code may run in the block. Stores in memory need neither lock nor commit.
        """
        yield

    def put_header(self, name: str, header: StoreHeader) -> None:
        """Change a store's header, making the store if it is new."""
        self._stores.setdefault(name, Store(header)).header = header

    def put_record(self, name: str, record_id: int, data: bytes | None) -> None:
        """Add or replace a record, or delete it if `data` is None."""
        store = self._stores[name]
        store.size += footprint(data) - footprint(store.records.get(record_id))
        if data is None:
            del store.records[record_id]
        else:
            store.records[record_id] = data

    def remove(self, name: str) -> None:
        """Delete a whole store."""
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
        """Close the file, in a subclass that has one."""


class Storage:
    """The phone service that finds a suite's stores, and knows which suite is running.

    By default the running suite's stores are in memory, and no other suite has any.
    """

    def __init__(
        self,
        phone: Phone,
        suite: tuple[str, str] = ("Unknown", ""),
        suite_stores: Callable[[str, str], SuiteStores] | None = None,
    ) -> None:
        self.quota = phone.profile.memory.storage_kb * 1024
        """The bytes that each suite may use."""
        self.suite = suite
        """The vendor and name of the running suite."""
        self.suite_stores = suite_stores or self._in_memory
        """Gives the stores of the suite with a vendor and a name."""
        self._own_stores = SuiteStores()

    def before_write(self, suite: tuple[str, str], store: str, record: int | None) -> None:
        """Called before each change, for a subclass to watch. It may block the writing thread.

        `record` is a record's id, 0 for the store's header, or None if the store is being deleted.
        """

    def _in_memory(self, vendor: str, name: str) -> SuiteStores:
        return self._own_stores if (vendor, name) == self.suite else SuiteStores()
