"""`Shelf`, which opens the record stores of every game in a data folder."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import platformdirs

from emulator.backends.storage import snapshot as snapshots
from emulator.backends.storage.game_index import Game, GameIndex
from emulator.backends.storage.suite_file import SuiteFile
from emulator.errors import BadInput
from midp.runtime.storage import StorageError, SuiteStores


def default_folder() -> Path:
    """The data folder that the operating system suggests for this user. It may not exist yet."""
    return platformdirs.user_data_path("pymidp", appauthor=False)


def check_data_folder(folder: Path) -> None:
    """Raise BadInput if something other than a folder is at this path."""
    if os.path.exists(folder) and not os.path.isdir(folder):
        raise BadInput(f"{folder} cannot hold data: it is not a folder")


class Shelf:
    """The record stores of all the suites that one handset can run.

    `folder` is the data folder, in which each game has one file. If it is `None`, the stores are
    kept in memory for as long as this object lives.
    """

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = None if folder is None else Path(folder).expanduser().absolute()
        self.games = GameIndex(self.folder)
        self._stores_by_game: dict[str, SuiteStores] = {}

    def export(self, vendor: str, name: str) -> dict[str, Any]:
        """Return a snapshot of one suite's stores, as a value that `json` can write.

        `vendor` and `name` are the suite's `MIDlet-Vendor` and `MIDlet-Name`. If several games have
        them, the one that was added last is meant. An unknown suite has no stores.

        Raises:
            BadInput: If the suite's file or the list of games is damaged or cannot be read.
        """
        return self.read(self.games.find_by_name((vendor, name)))

    def restore(self, vendor: str, name: str, snapshot: object) -> None:
        """Replace all of one suite's stores with those in `snapshot`, which came from `export`.

        `vendor` and `name` choose the suite as they do for `export`. Nothing is backed up.

        Raises:
            BadInput: If the snapshot is damaged or from a newer pymidp, or the suite's file cannot
                be written. The stores are then unchanged.
        """
        self.write(self.games.find_by_name((vendor, name)), snapshot)

    def read(self, game: Game) -> dict[str, Any]:
        """Like `export`, but for one particular game, since several may have the same name."""
        with storage_errors_as_bad_input():
            return snapshots.dump(self.suite_stores(game).stores())

    def write(self, game: Game, snapshot: object) -> None:
        """Like `restore`, but for one particular game."""
        stores, suite_stores = snapshots.load(snapshot), self.suite_stores(game)
        with storage_errors_as_bad_input():
            if stores or suite_stores.stores():  # Otherwise an empty file would be created.
                with suite_stores.transaction():
                    suite_stores.replace_all(stores)

    def suite_stores(self, game: Game) -> SuiteStores:
        """A game's stores. Every call for that game gives the same object."""
        if game.id not in self._stores_by_game:
            path = self.path(game)
            self._stores_by_game[game.id] = SuiteFile(path) if path else SuiteStores()
        return self._stores_by_game[game.id]

    def path(self, game: Game) -> Path | None:
        """A game's SQLite file, which may not exist yet, or None if there is no data folder."""
        return self.folder and self.folder / f"{game.id}.sqlite"

    def close(self) -> None:
        """Close the games' files. One that is used again is reopened."""
        for suite_stores in self._stores_by_game.values():
            suite_stores.close()


@contextmanager
def storage_errors_as_bad_input() -> Iterator[None]:
    """Report a `StorageError` as `BadInput`, for work that the user asked for, not a MIDlet."""
    try:
        yield
    except StorageError as error:
        raise BadInput(str(error)) from error
