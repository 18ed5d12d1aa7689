"""Opens library.db, and keeps the library usable when that file is not."""

import itertools
import os
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

FILE_NAME = "library.db"
FORMAT = 1

_BUSY_SECONDS = 5
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
"""The last is what a missing table or column gives."""
_SCHEMA = (
    """CREATE TABLE games (
        key TEXT PRIMARY KEY, name TEXT NOT NULL, vendor TEXT NOT NULL, about TEXT NOT NULL,
        icon BLOB, played REAL NOT NULL DEFAULT 0, midlet INTEGER NOT NULL DEFAULT 1,
        removed INTEGER NOT NULL DEFAULT 0, settings TEXT NOT NULL DEFAULT '{}')""",
    """CREATE TABLE files (
        path BLOB PRIMARY KEY, game TEXT, stamp TEXT NOT NULL,
        played REAL NOT NULL DEFAULT 0, missing INTEGER NOT NULL DEFAULT 0)""",
    "CREATE INDEX files_of_game ON files (game)",
    "CREATE TABLE folders (path BLOB PRIMARY KEY)",
    f"PRAGMA user_version = {FORMAT}",
)


class _TooNew(Exception):
    """The file has a later format than this release knows."""


class LibraryFile:
    """The SQLite file of the library in `folder`, or with None a library in memory.

    No fault of the file stops a game from running. A damaged one is renamed, and a new one begun.
    If it cannot be used for any other reason, it is left alone, and the library goes on in memory.
    `warn` is told of both.
    """

    def __init__(self, folder: Path | None, warn: Callable[[str], None]) -> None:
        self._path = folder and folder.expanduser().absolute() / FILE_NAME
        self._warn = warn
        self._db: sqlite3.Connection | None = None

    def run(self, work: Callable[[sqlite3.Connection], T], *, writes: bool = False) -> T:
        """Call `work` in one transaction. If it `writes`, other emulators wait until it is done."""
        while True:
            try:
                with (db := self._db or self._connect()):
                    db.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
                    return work(db)
            except (sqlite3.DatabaseError, OSError, _TooNew) as error:
                if self._path is None:
                    raise
                self._recover(self._path, error)

    def close(self) -> None:
        if self._db is not None:
            self._db.close()
            self._db = None

    def _connect(self) -> sqlite3.Connection:
        if self._path is not None:
            self._path.parent.mkdir(parents=True, exist_ok=True)
        db = self._db = sqlite3.connect(
            self._path or ":memory:", timeout=_BUSY_SECONDS, isolation_level=None
        )
        db.text_factory = lambda data: data.decode(errors="replace")
        if _version(db) == 0:
            with db:
                db.execute("BEGIN IMMEDIATE")
                # Another emulator may have made the tables while this one waited for the lock.
                for statement in _SCHEMA if _version(db) == 0 else ():
                    db.execute(statement)
        if (version := _version(db)) > FORMAT:
            raise _TooNew(f"it has format {version}, so upgrade pymidp")
        return db

    def _recover(self, path: Path, error: Exception) -> None:
        """Set a damaged file aside, or else carry on in memory with whatever can be read of it."""
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE:
            self.close()
            names = (path.with_name(f"library-damaged-{n}.db") for n in itertools.count(1))
            with suppress(OSError):
                kept = path.rename(next(name for name in names if not os.path.lexists(name)))
                self._warn(
                    f"{path} was damaged, and is now {kept.name}. Add your games again: their saves"
                    " and places are kept"
                )
                return
        old, self._path = self._db, None
        memory = self._connect()
        if old is not None:
            with suppress(sqlite3.DatabaseError), closing(old):
                old.execute("BEGIN")  # Without a lock of its own, the copy could wait for ever.
                if _version(old) == FORMAT:
                    old.backup(memory)
        self._warn(f"{path} cannot be used ({error}): changes to the library will not be kept")


def _version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])
