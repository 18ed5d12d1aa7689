"""The data folder's list of games, which says whose files are whose."""

import itertools
import json
import os
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from emulator.backends.storage.identity import (
    Identity,
    Names,
    closeness,
    identify,
    is_same_game,
    sketch,
)
from emulator.backends.storage.suite_file import BUSY_SECONDS
from emulator.errors import BadInput
from emulator.host.digest import json_digest
from emulator.host.toml_schema import from_table, to_table
from emulator.suite.base import Suite

FILE_NAME = "games.db"
FORMAT = 1

_STEM = re.compile("(?:[a-z0-9]+-)*?[0-9a-f]{16}(?=[-.]|$)")
_SCHEMA = """CREATE TABLE copies (
    key TEXT PRIMARY KEY, stem TEXT NOT NULL, identity TEXT NOT NULL)"""

_Row = tuple[str, str, str]
"""One copy of a game: its key, the game's stem, and its identity in JSON."""


class Game(NamedTuple):
    """The owner of some saves. The names of all its files start with `stem`."""

    stem: str
    name: str
    copies: tuple[Identity, ...] = ()
    """Where it was run from, the latest last. Saves made by 0.1.0 have none until it is run."""


def stem_of(names: Names, *more: object) -> str:
    """A name that is safe everywhere. The hash tells apart suites whose letters agree."""
    vendor, name = names
    words = re.findall("[a-z0-9]+", f"{name[:40]} {vendor[:30]}".lower())
    return "-".join([*words, json_digest([vendor, name, *more])])


class Games:
    """Keeps the list in `folder`, or with None in memory."""

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._memory: list[_Row] = []

    def find(self, suite: Suite) -> Game:
        """The game that a suite is, or would be once it is entered. Writes nothing."""
        rows = self._rows()
        identity, stem = self._look_up(suite, rows)
        return Game(stem or self._choose_stem(identity, self._games(rows)), suite.name, (identity,))

    def enter(self, suite: Suite) -> tuple[Game, bool]:
        """Like `find`, but the list remembers. Also says whether the game is new to it."""
        identity, stem = self._look_up(suite, self._rows())
        if stem is not None:
            return Game(stem, suite.name, (identity,)), False
        with self._editing() as rows:  # Or another emulator could take the same stem.
            known = self._games(rows)
            game = Game(self._choose_stem(identity, known), suite.name, (identity,))
            self._put(rows, game)
        return game, all(other.stem != game.stem for other in known)

    def add(self, game: Game) -> None:
        """Enter a game that another list has, under the same stem."""
        with self._editing() as rows:
            self._put(rows, game)

    def named(self, names: Names) -> Game:
        """The game that a MIDlet means by a vendor and a name: of several, the latest entered."""
        for _, stem, text in reversed(self._rows()):
            if list(names) in json.loads(text)["names"]:
                return Game(stem, names[1], (self._identity(text),))
        return Game(stem_of(names), names[1])

    def all(self) -> list[Game]:
        """Every game that is in the list or has files, in order of name."""
        games = {game.stem: game for game in self._games(self._rows())}
        for stem in self._stems_on_disk() - games.keys():
            games[stem] = Game(stem, stem[:-17].replace("-", " ") or stem)
        return sorted(games.values(), key=lambda game: (game.name.casefold(), game.stem))

    def _look_up(self, suite: Suite, rows: list[_Row]) -> tuple[Identity, str | None]:
        """A suite's identity, and its stem if this very copy is in the list."""
        code = suite.code()
        identity = identify(suite, code)
        key = _key(identity)
        for row_key, stem, text in rows:
            if row_key == key:
                return self._identity(text), stem
        return replace(identity, sketch=sketch(code)), None

    def _choose_stem(self, new: Identity, known: list[Game]) -> str:
        matches = [
            (closeness(new, old), old.place == new.place or not old.exists, game.stem)
            for game in known
            for old in game.copies
            if is_same_game(new, old, not any(c.exists for c in game.copies if c is not old))
        ]
        # 0.1.0 named files by vendor and name alone, as whatever encoding was given read them.
        taken = {game.stem for game in known}
        unclaimed = self._stems_on_disk() - taken
        # The first of these is for a list that was lost.
        own = stem_of(new.names[0], new.midlets, 0), *map(stem_of, new.names)
        old_stems = [stem for stem in own if stem in unclaimed]
        if matches:
            _, replaces_it, stem = max(matches)
            if replaces_it or not old_stems:  # A second copy keeps the saves that it had before.
                return stem
        others = (stem_of(new.names[0], new.midlets, n) for n in itertools.count())
        choices = itertools.chain(old_stems, [stem_of(new.names[0])], others)
        return next(stem for stem in choices if stem not in taken)

    def _put(self, rows: list[_Row], game: Game) -> None:
        """A place holds one copy of a game, and places that are gone are forgotten."""
        places = {copy.place for copy in game.copies}
        for row in [row for row in rows if row[1] == game.stem]:
            old = self._identity(row[2])
            if old not in game.copies and (old.place in places or not old.exists):
                rows.remove(row)
        new = ((_key(copy), game.stem, json.dumps(to_table(copy))) for copy in game.copies)
        rows += [row for row in new if row not in rows]

    def _games(self, rows: list[_Row]) -> list[Game]:
        copies: dict[str, list[Identity]] = {}
        for _, stem, text in rows:
            copies.setdefault(stem, []).append(self._identity(text))
        return [Game(stem, found[-1].names[0][1], tuple(found)) for stem, found in copies.items()]

    def _identity(self, text: str) -> Identity:
        with self._explained():
            return from_table(Identity, json.loads(text))

    def _stems_on_disk(self) -> set[str]:
        if self._folder is None:
            return set()
        patterns = ("*.sqlite", "states/*.midprec", "backups/*", "undo/*")
        names = (path.name for pattern in patterns for path in self._folder.glob(pattern))
        return {match[0] for match in map(_STEM.match, names) if match}

    def _rows(self) -> list[_Row]:
        """Oldest first."""
        if self._folder is None or not os.path.exists(self._folder / FILE_NAME):
            return self._memory
        with self._explained(), closing(self._connect()) as db:
            return self._select(db)

    @contextmanager
    def _editing(self) -> Iterator[list[_Row]]:
        """Gives the rows to change in place, and keeps other emulators out meanwhile."""
        if self._folder is None:
            yield self._memory
            return
        with self._explained():
            self._folder.mkdir(parents=True, exist_ok=True)
            with closing(self._connect()) as db, db:
                db.execute("BEGIN IMMEDIATE")
                rows = self._select(db)
                before = set(rows)
                if not db.execute("PRAGMA user_version").fetchone()[0]:
                    db.execute(_SCHEMA)
                    db.execute(f"PRAGMA user_version = {FORMAT}")
                yield rows
                gone = ([key] for key, _, _ in before.difference(rows))
                db.executemany("DELETE FROM copies WHERE key = ?", gone)
                new = (row for row in rows if row not in before)
                db.executemany("REPLACE INTO copies VALUES (?, ?, ?)", new)

    def _connect(self) -> sqlite3.Connection:
        assert self._folder is not None
        path = self._folder / FILE_NAME
        return sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None)

    def _select(self, db: sqlite3.Connection) -> list[_Row]:
        version = db.execute("PRAGMA user_version").fetchone()[0]
        if version > FORMAT:
            raise BadInput(
                f"{self._folder}{os.sep}{FILE_NAME} has format {version}, and this pymidp reads up"
                f" to {FORMAT}: upgrade pymidp"
            )
        rows = db.execute("SELECT * FROM copies ORDER BY rowid").fetchall() if version else []
        if not all(_STEM.fullmatch(str(stem)) for _, stem, _ in rows):
            raise ValueError("a file name in it is not one of ours")
        return rows

    @contextmanager
    def _explained(self) -> Iterator[None]:
        path = f"{self._folder}{os.sep}{FILE_NAME}"
        try:
            yield
        except BadInput:
            raise
        except (sqlite3.OperationalError, OSError) as error:
            raise Unwritable(f"{path} cannot be used: {error}") from None
        except (sqlite3.Error, ValueError) as error:
            raise BadInput(
                f"{path} is damaged ({error}): move it away to start a new list. Games of one"
                " name may then swap saves, which `midp saves` can put right"
            ) from None


class Unwritable(BadInput):
    """The system refused the list's file, as in a read-only folder."""


def _key(identity: Identity) -> str:
    """Equal for a copy that has neither moved nor changed."""
    return json_digest(to_table(replace(identity, sketch=())))
