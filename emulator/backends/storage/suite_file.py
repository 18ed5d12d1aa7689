"""One suite's record stores in one SQLite file. docs/storage.md gives the format."""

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
_ROOM_FOR_LOG = 64 << 20
"""A write-ahead log grows to some megabytes, which a nearly full disk needs for the records."""

_SCHEMA = (
    """CREATE TABLE stores (
        name BLOB PRIMARY KEY, modified INTEGER, version INTEGER, next_id INTEGER,
        shared INTEGER, writable INTEGER, checksum INTEGER)""",
    """CREATE TABLE records (
        store BLOB, id INTEGER, data BLOB, checksum INTEGER, PRIMARY KEY (store, id))""",
    f"PRAGMA application_id = {APPLICATION_ID}",
    f"PRAGMA user_version = {FORMAT}",
)


def _blob(name: str) -> bytes:
    # SQLite's text cannot hold the lone surrogates that a Java string can.
    return name.encode("utf-8", "surrogatepass")


def _checksum(*row: object) -> int:
    """SQLite checks its own structure, but would return a changed byte of a value unnoticed."""
    total = 0
    for value in row:
        total = zlib.crc32(value if isinstance(value, bytes) else f"{value},".encode(), total)
    return total


class SuiteFile(SuiteStores):
    """Reads from a copy in memory, which it loads again whenever another process has written."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.path = path
        self._db: sqlite3.Connection | None = None
        self._loaded: int | None = None
        self._blank = True
        self._logging = False

    def stores(self) -> dict[str, Store]:
        with self._explained():
            if self._db is not None or self.path.exists():
                db = self._connect()
                if not db.in_transaction and self._loaded != self._pragma("data_version"):
                    with db:
                        db.execute("BEGIN")
                        self._load()
        return self._stores

    @contextmanager
    def locked(self) -> Iterator[None]:
        # Reading first refuses a damaged file before anything could write to it.
        self.stores()
        with self._explained():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            db = self._connect()
            # Switching a blank file would write a header that does not say the file is ours.
            if not (self._blank or self._logging):
                roomy = shutil.disk_usage(self.path.parent).free > _ROOM_FOR_LOG
                self._logging = roomy and self._switch_journal("wal")
            changes = db.total_changes
            try:
                with db:
                    db.execute("BEGIN IMMEDIATE")
                    if self._loaded != self._pragma("data_version"):
                        self._load()
                    if self._blank:
                        for statement in _SCHEMA:
                            db.execute(statement)
                    yield
            except BaseException:
                if db.total_changes != changes:
                    self._loaded = None
                raise
            self._blank = False

    def put_header(self, name: str, header: StoreHeader) -> None:
        row = (_blob(name), *map(int, astuple(header)))
        self._run("REPLACE INTO stores VALUES (?, ?, ?, ?, ?, ?, ?)", *row, _checksum(*row))
        super().put_header(name, header)

    def put_record(self, name: str, record_id: int, data: bytes | None) -> None:
        key = (_blob(name), record_id)
        if data is None:
            self._run("DELETE FROM records WHERE store = ? AND id = ?", *key)
        else:
            self._run("REPLACE INTO records VALUES (?, ?, ?, ?)", *key, data, _checksum(*key, data))
        super().put_record(name, record_id, data)

    def remove(self, name: str) -> None:
        self._run("DELETE FROM records WHERE store = ?", _blob(name))
        self._run("DELETE FROM stores WHERE name = ?", _blob(name))
        super().remove(name)

    def close(self) -> None:
        if self._db is not None:
            if self._loaded is not None:  # Otherwise the file may be damaged, or not ours.
                self._switch_journal("delete")
            self._db.close()
        self._db, self._loaded, self._stores = None, None, {}
        self._blank, self._logging = True, False

    def _switch_journal(self, mode: str) -> bool:
        """Try to change SQLite's journal mode, which fails while another emulator is in the way.

        With a write-ahead log a change costs one sync, where the rollback journal needs five. A
        closed file goes back to the latter, which can be read in a read-only folder.
        """
        with suppress(sqlite3.Error):
            return bool(self._run(f"PRAGMA journal_mode = {mode}").fetchone() == (mode,))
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

    def _run(self, statement: str, *values: object) -> sqlite3.Cursor:
        return self._connect().execute(statement, values)

    def _pragma(self, name: str) -> int:
        return int(self._run(f"PRAGMA {name}").fetchone()[0])

    def _load(self) -> None:
        self._loaded = None
        owner, version = self._pragma("application_id"), self._pragma("user_version")
        # An emulator killed during its first write leaves an empty file.
        self._blank = self.path.stat().st_size == 0
        if self._blank:
            self._stores = {}
        elif owner != APPLICATION_ID or version < 1:
            raise self._damaged("it is not a file of record stores")
        elif version > FORMAT:
            raise StorageError(
                f"{self.path} has format {version}, and this pymidp reads up to {FORMAT}:"
                " upgrade pymidp. The file is left as it is"
            )
        elif self._run("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise self._damaged("its pages do not agree")
        else:
            self._stores = self._read()
        self._loaded = self._pragma("data_version")

    def _read(self) -> dict[str, Store]:
        headers = {
            name: StoreHeader(modified, version, next_id, bool(shared), bool(writable))
            for name, modified, version, next_id, shared, writable in self._rows("stores")
        }
        records: dict[bytes, dict[int, bytes]] = {name: {} for name in headers}
        for name, record_id, data in self._rows("records"):
            if name not in records:
                raise self._damaged("a record belongs to no store")
            records[name][record_id] = data
        return {
            name.decode("utf-8", "surrogatepass"): Store(header, records[name])
            for name, header in headers.items()
        }

    def _rows(self, table: str) -> Iterator[list[Any]]:
        for *row, checksum in self._run(f"SELECT * FROM {table}").fetchall():
            if checksum != _checksum(*row):
                raise self._damaged(f"one of its {table} fails its checksum")
            yield row

    def _damaged(self, reason: str) -> StorageError:
        return StorageError(
            f"{self.path} is damaged ({reason}) and is left as it is: move it away to start afresh"
        )

    @contextmanager
    def _explained(self) -> Iterator[None]:
        """Turn the host's errors into ours. The next call then starts from the file."""
        try:
            yield
        except Throwable:
            # Some of Java's exceptions are OSErrors too, and those are the caller's.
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
