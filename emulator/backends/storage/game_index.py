"""The index of a data folder's games, games.db, which says whose saves a program uses.

A game has an id, such as `bricks-acme-dc0f5b448e39507c`, with which the names of all its files
begin. It can have several copies: programs at different places that count as that one game.
"""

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
    minhash_sketch,
)
from emulator.backends.storage.suite_file import BUSY_SECONDS
from emulator.errors import BadInput
from emulator.host.digest import json_digest
from emulator.host.toml_schema import from_table, to_table
from emulator.suite.base import Suite

FILE_NAME = "games.db"
FORMAT = 1

_GAME_ID = re.compile("(?:[a-z0-9]+-)*?[0-9a-f]{16}(?=[-.]|$)")
"""Matches an id at the start of a file's name: some words, and then 16 hexadecimal digits."""
_SCHEMA = """CREATE TABLE copies (
    key TEXT PRIMARY KEY, stem TEXT NOT NULL, identity TEXT NOT NULL)"""

_Row = tuple[str, str, str]
"""One copy of a game: its `_copy_key`, the game's id (the column `stem`) and its JSON identity."""


class Game(NamedTuple):
    """The owner of a set of saves. The names of all its files start with `id`."""

    id: str
    name: str
    copies: tuple[Identity, ...] = ()
    """The programs that count as this game, newest last. Saves from 0.1.0 have none until run."""


def make_game_id(names: Names, *more: object) -> str:
    """Make an id that is a safe file name everywhere, from a suite's vendor and name.

    It ends in a hash, since different names may reduce to the same letters. `more` changes only the
    hash, for a second game that has the same vendor and name.
    """
    vendor, name = names
    words = re.findall("[a-z0-9]+", f"{name[:40]} {vendor[:30]}".lower())
    return "-".join([*words, json_digest([vendor, name, *more])])


class GameIndex:
    """Reads and updates games.db in `folder`. If that is None, the index is kept in memory."""

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._memory: list[_Row] = []

    def find(self, suite: Suite) -> Game:
        """The game that a suite is, or would be if it were registered. Nothing is written."""
        rows = self._read_rows()
        identity, game_id = self._look_up(suite, rows)
        return Game(
            game_id or self._choose_id(identity, self._group_by_game(rows)), suite.name, (identity,)
        )

    def register(self, suite: Suite) -> tuple[Game, bool]:
        """Like `find`, but add this copy to the index. Also returns whether the game is new."""
        identity, game_id = self._look_up(suite, self._read_rows())
        if game_id is not None:
            return Game(game_id, suite.name, (identity,)), False
        # The id is chosen under the lock, or another emulator could choose the same one.
        with self._editing() as rows:
            known = self._group_by_game(rows)
            game = Game(self._choose_id(identity, known), suite.name, (identity,))
            self._put_copies(rows, game)
        return game, all(other.id != game.id for other in known)

    def add(self, game: Game) -> None:
        """Add a game from another folder's index, keeping its id."""
        with self._editing() as rows:
            self._put_copies(rows, game)

    def find_by_name(self, names: Names) -> Game:
        """The game that a MIDlet means by a vendor and a name. Of several, the newest is chosen."""
        for _, game_id, text in reversed(self._read_rows()):
            if list(names) in json.loads(text)["names"]:
                return Game(game_id, names[1], (self._parse_identity(text),))
        return Game(make_game_id(names), names[1])

    def all(self) -> list[Game]:
        """Every game that is in the index or has files in the folder, in order of name."""
        games = {game.id: game for game in self._group_by_game(self._read_rows())}
        for game_id in self._ids_on_disk() - games.keys():
            # Its id is all that is known, so the words before the hash serve as its name.
            games[game_id] = Game(game_id, game_id[:-17].replace("-", " ") or game_id)
        return sorted(games.values(), key=lambda game: (game.name.casefold(), game.id))

    def _look_up(self, suite: Suite, rows: list[_Row]) -> tuple[Identity, str | None]:
        """A suite's identity, and its game's id if this exact copy is already in the index."""
        code = suite.code()
        identity = identify(suite, code)
        key = _copy_key(identity)
        for row_key, game_id, text in rows:
            if row_key == key:
                return self._parse_identity(text), game_id
        return replace(identity, sketch=minhash_sketch(code)), None

    def _choose_id(self, new: Identity, known: list[Game]) -> str:
        """The id for a copy that is not in the index.

        It is that of the closest known game, or else of saves on disk that have this suite's name
        and no owner, or else a new one.
        """
        matches = [
            (closeness(new, old), old.place == new.place or not old.exists, game.id)
            for game in known
            for old in game.copies
            if is_same_game(new, old, not any(c.exists for c in game.copies if c is not old))
        ]
        taken = {game.id for game in known}
        unclaimed = self._ids_on_disk() - taken
        # The ids that its saves could already have. The first was given by an index that has since
        # been lost. The others are from 0.1.0, which used just the vendor and name, as read in
        # whichever encoding the user gave.
        own = make_game_id(new.names[0], new.midlets, 0), *map(make_game_id, new.names)
        old_ids = [game_id for game_id in own if game_id in unclaimed]
        if matches:
            _, replaces_it, game_id = max(matches)
            # A second copy beside the first keeps any saves of its own that it already has.
            if replaces_it or not old_ids:
                return game_id
        others = (make_game_id(new.names[0], new.midlets, n) for n in itertools.count())
        choices = itertools.chain(old_ids, [make_game_id(new.names[0])], others)
        return next(game_id for game_id in choices if game_id not in taken)

    def _put_copies(self, rows: list[_Row], game: Game) -> None:
        """Add a game's copies to `rows`, and drop those that they replace or whose file is gone."""
        places = {copy.place for copy in game.copies}
        for row in [row for row in rows if row[1] == game.id]:
            old = self._parse_identity(row[2])
            if old not in game.copies and (old.place in places or not old.exists):
                rows.remove(row)
        new = ((_copy_key(copy), game.id, json.dumps(to_table(copy))) for copy in game.copies)
        rows += [row for row in new if row not in rows]

    def _group_by_game(self, rows: list[_Row]) -> list[Game]:
        copies: dict[str, list[Identity]] = {}
        for _, game_id, text in rows:
            copies.setdefault(game_id, []).append(self._parse_identity(text))
        return [
            Game(game_id, found[-1].names[0][1], tuple(found)) for game_id, found in copies.items()
        ]

    def _parse_identity(self, text: str) -> Identity:
        with self._translate_errors():
            return from_table(Identity, json.loads(text))

    def _ids_on_disk(self) -> set[str]:
        """The id of every game that has record stores, states, backups or undo steps."""
        if self._folder is None:
            return set()
        patterns = ("*.sqlite", "states/*.midprec", "backups/*", "undo/*")
        names = (path.name for pattern in patterns for path in self._folder.glob(pattern))
        return {match[0] for match in map(_GAME_ID.match, names) if match}

    def _read_rows(self) -> list[_Row]:
        """All the rows, oldest first."""
        if self._folder is None or not os.path.exists(self._folder / FILE_NAME):
            return self._memory
        with self._translate_errors(), closing(self._connect()) as db:
            return self._select(db)

    @contextmanager
    def _editing(self) -> Iterator[list[_Row]]:
        """Give the rows to change in place, lock other emulators out, and commit at the end."""
        if self._folder is None:
            yield self._memory
            return
        with self._translate_errors():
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
        """Read and check the rows. Ids become paths, so one of any other form counts as damage."""
        version = db.execute("PRAGMA user_version").fetchone()[0]
        if version > FORMAT:
            raise BadInput(
                f"{self._folder}{os.sep}{FILE_NAME} has format {version}, and this pymidp reads up"
                f" to {FORMAT}: upgrade pymidp"
            )
        rows = db.execute("SELECT * FROM copies ORDER BY rowid").fetchall() if version else []
        if not all(_GAME_ID.fullmatch(str(game_id)) for _, game_id, _ in rows):
            raise ValueError("a file name in it is not one of ours")
        return rows

    @contextmanager
    def _translate_errors(self) -> Iterator[None]:
        """Turn an error of SQLite, JSON or the system into a `BadInput` that names the file."""
        path = f"{self._folder}{os.sep}{FILE_NAME}"
        try:
            yield
        except BadInput:
            raise
        except (sqlite3.OperationalError, OSError) as error:
            raise IndexUnavailable(f"{path} cannot be used: {error}") from None
        except (sqlite3.Error, ValueError) as error:
            raise BadInput(
                f"{path} is damaged ({error}): move it away to start a new list. Games of one"
                " name may then swap saves, which `midp saves` can put right"
            ) from None


class IndexUnavailable(BadInput):
    """The system would not let games.db be used, as happens in a read-only folder."""


def _copy_key(identity: Identity) -> str:
    """A hash that stays the same for as long as a copy is neither moved nor changed."""
    return json_digest(to_table(replace(identity, sketch=())))
