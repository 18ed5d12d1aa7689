"""`Shelf`: the record stores of every suite that one handset runs."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import platformdirs

from emulator.backends.storage import snapshot as snapshots
from emulator.backends.storage.games import Game, Games
from emulator.backends.storage.suite_file import SuiteFile
from emulator.errors import BadInput
from midp.runtime.storage import StorageError, SuiteStores


def default_folder() -> Path:
    """The user's data folder. It may not exist yet."""
    return platformdirs.user_data_path("pymidp", appauthor=False)


def check_data_folder(folder: Path) -> None:
    if os.path.exists(folder) and not os.path.isdir(folder):
        raise BadInput(f"{folder} cannot hold data: it is not a folder")


class Shelf:
    """Keeps stores in `folder`, one file a game, or with None in memory until it is dropped."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = None if folder is None else Path(folder).expanduser().absolute()
        self.games = Games(self.folder)
        self._cabinets: dict[str, SuiteStores] = {}

    def export(self, vendor: str, name: str) -> dict[str, Any]:
        """A snapshot of one suite's stores that `json` can write. A bad file is BadInput."""
        return self.read(self.games.named((vendor, name)))

    def restore(self, vendor: str, name: str, snapshot: object) -> None:
        """Replace a suite's stores with a snapshot's, or raise BadInput and change nothing."""
        self.write(self.games.named((vendor, name)), snapshot)

    def read(self, game: Game) -> dict[str, Any]:
        """Like `export`, for one of several games that may have the same name."""
        with as_bad_input():
            return snapshots.dump(self.suite_stores(game).stores())

    def write(self, game: Game, snapshot: object) -> None:
        """Like `restore`."""
        stores, suite_stores = snapshots.load(snapshot), self.suite_stores(game)
        with as_bad_input():
            if stores or suite_stores.stores():
                with suite_stores.locked():
                    suite_stores.replace_all(stores)

    def suite_stores(self, game: Game) -> SuiteStores:
        if game.stem not in self._cabinets:
            path = self.path(game)
            self._cabinets[game.stem] = SuiteFile(path) if path else SuiteStores()
        return self._cabinets[game.stem]

    def path(self, game: Game) -> Path | None:
        return self.folder and self.folder / f"{game.stem}.sqlite"

    def close(self) -> None:
        for suite_stores in self._cabinets.values():
            suite_stores.close()


@contextmanager
def as_bad_input() -> Iterator[None]:
    try:
        yield
    except StorageError as error:
        raise BadInput(str(error)) from error
