"""`GameLibrary`, the list of the user's games."""

import json
import os
import sqlite3
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from emulator.host.file_names import as_text
from emulator.host.toml_schema import from_table, to_table
from emulator.library.database import LibraryFile
from emulator.library.search import folded
from emulator.library.settings import GameSettings
from emulator.library.summary import SAMPLE, ProgramSummary, one_line, summarize
from emulator.suite.base import Suite

# The best of a game's files comes last: one that exists, was played last, and is a descriptor.
# SQLite lets any column hold any kind of value, as it may after damage or an edit.
_LIST = """
    SELECT CAST(key AS TEXT), CAST(name AS TEXT), CAST(vendor AS TEXT), CAST(about AS TEXT),
        CAST(games.played AS REAL), max(1, CAST(midlet AS INTEGER)), CAST(path AS BLOB), missing
    FROM games JOIN files ON game = key
    WHERE NOT removed AND (NOT missing OR games.played)
    ORDER BY missing DESC, files.played, lower(CAST(substr(path, -4) AS TEXT)) = '.jad', path DESC
"""


class LibraryGame(NamedTuple):
    """One game, however many copies of it there are."""

    key: str
    name: str
    vendor: str
    about: str
    played: float
    """When it was last played, in seconds since 1970, or 0."""
    midlet: int
    """The number of the MIDlet that was played then."""
    path: str
    missing: bool
    """Whether every one of its files was gone at the last scan."""

    @property
    def is_sample(self) -> bool:
        return self.key.startswith(SAMPLE)

    @property
    def file_name(self) -> str:
        return one_line(as_text(os.path.basename(self.path)))

    @property
    def words(self) -> str:
        """What a search looks through: the name, and then the file's, as `folded` text."""
        return _words(self.name, self.path)


@lru_cache(maxsize=1 << 16)
def _words(name: str, path: str) -> str:
    # No query can match across the line break.
    stem = path.rpartition(os.sep)[2].rpartition(".")[0]
    return f"{folded(name)}\n{folded(as_text(stem))}"


class FileRecord(NamedTuple):
    """What the library knows of one file. A file that is not a game has no `key`."""

    key: str | None
    stamp: str
    missing: bool


class Finding(NamedTuple):
    """A file that has been read. `summary` is None if it is not a game."""

    path: str
    stamp: str
    summary: ProgramSummary | None


class GameLibrary:
    """The games in the library.db of `folder`, or with None those of this process alone.

    Nothing is cached, so two emulators see each other's changes. `now` gives the date.
    """

    def __init__(self, folder: Path | None, now: Callable[[], float] = time.time) -> None:
        self.news: deque[str] = deque(maxlen=8)
        """Lines for the user, which the window takes."""
        self._file = LibraryFile(folder, self.news.append)
        self._now = now

    def close(self) -> None:
        self._file.close()

    def games(self) -> list[LibraryGame]:
        """Those that have been played, latest first, then the user's by name, then the samples."""
        rows = self._file.run(lambda db: db.execute(_LIST).fetchall())
        best = {row[0]: row for row in rows}.values()
        games = (LibraryGame._make((*row[:6], os.fsdecode(row[6]), bool(row[7]))) for row in best)
        return sorted(games, key=lambda game: (-game.played, game.is_sample, game.words))

    def icon(self, key: str) -> bytes | None:
        icon = self._value("icon", key)
        return icon if isinstance(icon, bytes) else None

    def settings(self, key: str) -> GameSettings:
        with suppress(ValueError):
            return from_table(GameSettings, json.loads(str(self._value("settings", key))))
        return GameSettings()

    def save_settings(self, key: str, settings: GameSettings) -> None:
        text = json.dumps(to_table(settings))
        self._write("UPDATE games SET settings = ? WHERE key = ?", [(text, key)])

    def add(self, suite: Suite) -> str:
        """Add a program that the user has opened, even if it was removed, and return its key."""
        summary = summarize(suite)

        def add(db: sqlite3.Connection) -> None:
            path = str(suite.opened_as)
            _put(db, Finding(path, stamp_of(path, str(suite.path)), summary))
            db.execute("UPDATE games SET removed = 0 WHERE key = ?", [summary.key])
            # The suite was read in the user's encoding, and so has the right name.
            db.execute(
                "UPDATE games SET name = ?, vendor = ?, about = ? WHERE key = ?",
                [summary.name, summary.vendor, summary.about, summary.key],
            )

        self._file.run(add, writes=True)
        return summary.key

    def note_played(self, key: str, path: Path, midlet: int) -> None:
        """Put a game first in the list, and prefer this copy of it from now on."""

        def note(db: sqlite3.Connection) -> None:
            now = self._now()
            db.execute("UPDATE games SET played = ?, midlet = ? WHERE key = ?", [now, midlet, key])
            db.execute("UPDATE files SET played = ? WHERE path = ?", [now, os.fsencode(path)])

        self._file.run(note, writes=True)

    def remove(self, key: str) -> None:
        """Take a game off the list, so that no scan brings it back. No file is touched."""
        self._write("UPDATE games SET removed = 1 WHERE key = ?", [(key,)])

    def folders(self) -> list[str]:
        """The folders that are searched for games at each start."""
        rows = self._file.run(
            lambda db: db.execute("SELECT CAST(path AS BLOB) FROM folders").fetchall()
        )
        return sorted(os.fsdecode(path) for (path,) in rows)

    def add_folder(self, folder: str) -> None:
        self._write("REPLACE INTO folders VALUES (?)", [(os.fsencode(folder),)])

    def forget_folder(self, folder: str) -> None:
        """Stop searching a folder, and drop those of its files that were never played."""
        self._write("DELETE FROM folders WHERE path = ?", [(os.fsencode(folder),)])
        start = os.fsencode(os.path.join(folder, ""))
        self._write(
            "DELETE FROM files WHERE NOT played AND substr(path, 1, ?) = ?", [(len(start), start)]
        )

    def files(self) -> dict[str, FileRecord]:
        """Every file that has been read, by its path."""
        query = "SELECT CAST(path AS BLOB), game, stamp, missing FROM files"
        rows = self._file.run(lambda db: db.execute(query).fetchall())
        return {os.fsdecode(row[0]): FileRecord(row[1], row[2], bool(row[3])) for row in rows}

    def has_read(self, path: str, stamp: str) -> bool:
        """Whether a file has been read as it is now."""
        query, values = (
            "SELECT 1 FROM files WHERE path = ? AND stamp = ?",
            (os.fsencode(path), stamp),
        )
        return bool(self._file.run(lambda db: db.execute(query, values).fetchall()))

    def put(self, findings: Sequence[Finding]) -> None:
        """Record what a scan has read."""

        def put(db: sqlite3.Connection) -> None:
            for finding in findings:
                _put(db, finding)

        self._file.run(put, writes=True)

    def mark_missing(self, missing: dict[str, bool]) -> None:
        """Record whether each of these files is gone. It may return, as a memory stick does."""
        rows = [(gone, os.fsencode(path)) for path, gone in missing.items()]
        self._write("UPDATE files SET missing = ? WHERE path = ?", rows)

    def _value(self, column: str, key: str) -> object:
        query = f"SELECT {column} FROM games WHERE key = ?"
        row = self._file.run(lambda db: db.execute(query, [key]).fetchone())
        return row[0] if row else None

    def _write(self, statement: str, rows: Sequence[Sequence[object]]) -> None:
        if rows:
            self._file.run(lambda db: db.executemany(statement, rows), writes=True)


def stamp_of(*paths: str) -> str:
    """Text that changes when any of these files does. A file that is gone adds nothing."""
    parts = []
    for path in dict.fromkeys(paths):
        with suppress(OSError):
            status = os.stat(path)
            parts.append(f"{status.st_size}:{status.st_mtime_ns}")
    return " ".join(parts)


def _put(db: sqlite3.Connection, finding: Finding) -> None:
    """Record one file, and the game in it."""
    path, summary = os.fsencode(finding.path), finding.summary
    if summary is not None:
        db.execute(
            "INSERT OR IGNORE INTO games (key, name, vendor, about, played, settings)"
            # A new version of a game, saved over the old, keeps its settings and its turn.
            " SELECT ?1, ?2, ?3, ?4, games.played, settings FROM games JOIN files ON game = key"
            " WHERE path = ?5 AND name = ?2",
            [summary.key, summary.name, summary.vendor, summary.about, path],
        )
        # A game that has been played keeps the name that its own encoding gave it.
        db.execute(
            "INSERT INTO games (key, name, vendor, about, icon) VALUES (?1, ?2, ?3, ?4, ?5)"
            " ON CONFLICT (key) DO UPDATE SET icon = ?5,"
            " name = CASE WHEN played THEN name ELSE ?2 END,"
            " about = CASE WHEN played OR ?4 = '' THEN about ELSE ?4 END",
            [summary.key, summary.name, summary.vendor, summary.about, summary.icon],
        )
    db.execute(
        "INSERT INTO files (path, game, stamp) VALUES (?1, ?2, ?3)"
        " ON CONFLICT (path) DO UPDATE SET game = ?2, stamp = ?3, missing = 0",
        [path, summary and summary.key, finding.stamp],
    )
