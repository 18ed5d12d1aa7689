"""Keeps one suite's record stores in one SQLite file. docs/storage.md gives the format."""

import errno
import shutil
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import astuple
from pathlib import Path
from typing import Any

from midp.base.errors import Throwable
from midp.runtime.storage import DiskFull, StorageError, Store, StoreHeader, SuiteStores

FORMAT = 1
APPLICATION_ID = int.from_bytes(b"MIDP")
BUSY_SECONDS = 20
"""How long to wait for another emulator to finish writing to a database."""
_ROOM_FOR_LOG = 64 << 20
"""The free bytes below which no write-ahead log is started. The log grows to some megabytes, which
a nearly full disk needs for the records themselves."""

_SCHEMA = (
    """CREATE TABLE stores (
        name BLOB PRIMARY KEY, modified INTEGER, version INTEGER, next_id INTEGER,
        shared INTEGER, writable INTEGER, checksum INTEGER)""",
    """CREATE TABLE records (
        store BLOB, id INTEGER, data BLOB, checksum INTEGER, PRIMARY KEY (store, id))""",
    f"PRAGMA application_id = {APPLICATION_ID}",
    f"PRAGMA user_version = {FORMAT}",
)


def _encode_name(name: str) -> bytes:
    """Encode a store's name as a blob. SQLite's text cannot hold lone surrogates, as Java's can."""
    return name.encode("utf-8", "surrogatepass")


def _checksum(*row: object) -> int:
    """The CRC-32 of a row's values, which is stored in the row's last column.

    SQLite checks its own structure, but would not notice a changed byte inside a value.
    """
    total = 0
    for value in row:
        total = zlib.crc32(value if isinstance(value, bytes) else f"{value},".encode(), total)
    return total


class SuiteFile(SuiteStores):
    """A suite's stores, with every change written through to the SQLite file at `path`.

    Reads are served from the base class's copy in memory, which is loaded again whenever another
    process has written. The file is not created until the first write.
    """

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.path = path
        self._db: sqlite3.Connection | None = None
        self._loaded_version: int | None = None
        """SQLite's `data_version` when the copy was loaded, or None if the copy is not valid. The
        number changes when another connection commits."""
        self._is_empty = True
        """Whether the file is missing or has no bytes, and so still needs its tables."""
        self._uses_wal = False
        """Whether this object has switched the file to a write-ahead log."""

    def stores(self) -> dict[str, Store]:
        with self._translate_errors():
            if self._db is not None or self.path.exists():
                db = self._connect()
                if not db.in_transaction and self._loaded_version != self._pragma("data_version"):
                    with db:
                        db.execute("BEGIN")
                        self._load()
        return self._stores

    @contextmanager
    def transaction(self) -> Iterator[None]:
        # Reading first refuses a damaged file before anything could write to it.
        self.stores()
        with self._translate_errors():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            db = self._connect()
            # An empty file is not switched to a write-ahead log yet. That would give it a header
            # without our application id, and after a crash it would be refused as not ours.
            if not (self._is_empty or self._uses_wal):
                has_room = shutil.disk_usage(self.path.parent).free > _ROOM_FOR_LOG
                self._uses_wal = has_room and self._set_journal_mode("wal")
            changes = db.total_changes
            try:
                with db:
                    db.execute("BEGIN IMMEDIATE")
                    if self._loaded_version != self._pragma("data_version"):
                        self._load()
                    if self._is_empty:
                        for statement in _SCHEMA:
                            db.execute(statement)
                    yield
            except BaseException:
                # SQLite has rolled back, but the copy in memory may still hold the changes.
                if db.total_changes != changes:
                    self._loaded_version = None
                raise
            self._is_empty = False

    def put_header(self, name: str, header: StoreHeader) -> None:
        row = (_encode_name(name), *map(int, astuple(header)))
        self._execute("REPLACE INTO stores VALUES (?, ?, ?, ?, ?, ?, ?)", *row, _checksum(*row))
        super().put_header(name, header)

    def put_record(self, name: str, record_id: int, data: bytes | None) -> None:
        key = (_encode_name(name), record_id)
        if data is None:
            self._execute("DELETE FROM records WHERE store = ? AND id = ?", *key)
        else:
            self._execute(
                "REPLACE INTO records VALUES (?, ?, ?, ?)", *key, data, _checksum(*key, data)
            )
        super().put_record(name, record_id, data)

    def remove(self, name: str) -> None:
        self._execute("DELETE FROM records WHERE store = ?", _encode_name(name))
        self._execute("DELETE FROM stores WHERE name = ?", _encode_name(name))
        super().remove(name)

    def close(self) -> None:
        if self._db is not None:
            if self._loaded_version is not None:  # Otherwise the file may be damaged, or not ours.
                self._set_journal_mode("delete")
            self._db.close()
        self._db, self._loaded_version, self._stores = None, None, {}
        self._is_empty, self._uses_wal = True, False

    def _set_journal_mode(self, mode: str) -> bool:
        """Try to change SQLite's journal mode, which fails while another emulator uses the file.

        With a write-ahead log ("wal") a change costs one sync, where the rollback journal
        ("delete") needs five. A file goes back to the rollback journal when it is closed, because
        only then can it be read in a read-only folder.
        """
        with suppress(sqlite3.Error):
            return bool(self._execute(f"PRAGMA journal_mode = {mode}").fetchone() == (mode,))
        return False

    def _connect(self) -> sqlite3.Connection:
        if self._db is None:
            self._db = sqlite3.connect(
                self.path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
            )
            # Each commit is synced. EXTRA also syncs the removal of a rollback journal.
            self._db.execute("PRAGMA synchronous = EXTRA")
            # On macOS a plain fsync leaves the data in the drive's cache.
            self._db.execute("PRAGMA fullfsync = ON")
        return self._db

    def _execute(self, statement: str, *values: object) -> sqlite3.Cursor:
        return self._connect().execute(statement, values)

    def _pragma(self, name: str) -> int:
        return int(self._execute(f"PRAGMA {name}").fetchone()[0])

    def _load(self) -> None:
        """Check the whole file and read it into memory. The caller has begun a transaction."""
        self._loaded_version = None
        owner, version = self._pragma("application_id"), self._pragma("user_version")
        # An emulator killed during its first write leaves an empty file.
        self._is_empty = self.path.stat().st_size == 0
        if self._is_empty:
            self._stores = {}
        elif owner != APPLICATION_ID or version < 1:
            raise self._damaged("it is not a file of record stores")
        elif version > FORMAT:
            raise StorageError(
                f"{self.path} has format {version}, and this pymidp reads up to {FORMAT}:"
                " upgrade pymidp. The file is left as it is"
            )
        elif self._execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise self._damaged("its pages do not agree")
        else:
            self._stores = self._read_stores()
        self._loaded_version = self._pragma("data_version")

    def _read_stores(self) -> dict[str, Store]:
        headers = {
            name: StoreHeader(modified, version, next_id, bool(shared), bool(writable))
            for name, modified, version, next_id, shared, writable in self._checked_rows("stores")
        }
        records: dict[bytes, dict[int, bytes]] = {name: {} for name in headers}
        for name, record_id, data in self._checked_rows("records"):
            if name not in records:
                raise self._damaged("a record belongs to no store")
            records[name][record_id] = data
        return {
            name.decode("utf-8", "surrogatepass"): Store(header, records[name])
            for name, header in headers.items()
        }

    def _checked_rows(self, table: str) -> Iterator[list[Any]]:
        """Each row of a table without its checksum, once that has been verified."""
        for *row, checksum in self._execute(f"SELECT * FROM {table}").fetchall():
            if checksum != _checksum(*row):
                raise self._damaged(f"one of its {table} fails its checksum")
            yield row

    def _damaged(self, reason: str) -> StorageError:
        return StorageError(
            f"{self.path} is damaged ({reason}) and is left as it is: move it away to start afresh"
        )

    @contextmanager
    def _translate_errors(self) -> Iterator[None]:
        """Turn an error of SQLite or the system into a `StorageError` that names the file.

        The file is also closed, so that the next call reloads it and does not trust the copy.
        """
        try:
            yield
        except Throwable:
            # A Java exception comes from the caller's block, though some are OSErrors too.
            raise
        except StorageError:
            self.close()
            raise
        except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
            self.close()
            code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
            if isinstance(error, OSError):
                full = error.errno in (errno.ENOSPC, errno.EDQUOT)
                code = sqlite3.SQLITE_FULL if full else sqlite3.SQLITE_IOERR
            if code == sqlite3.SQLITE_FULL:
                raise DiskFull(f"{self.path} cannot be written: the disk is full") from error
            if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
                raise self._damaged(" ".join(str(error).split())) from error
            raise StorageError(f"{self.path} cannot be used: {error}") from error
