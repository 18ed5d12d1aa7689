"""The record stores as one run sees them: the real ones, or copies while it is replayed."""

from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

from emulator.backends.storage import snapshot as snapshots
from emulator.backends.storage.games import Game
from emulator.backends.storage.identity import Names
from emulator.backends.storage.shelf import Shelf, as_bad_input
from emulator.errors import BadInput
from emulator.saves.backups import Backups, Reason, backup_name
from midp.base.terminal import printable
from midp.runtime.phone import Phone
from midp.runtime.storage import Storage, StorageError, Store, StoreHeader, SuiteStores


class Change(NamedTuple):
    """What one write is to, as `Storage.before_write` hears of it."""

    suite: Names
    store: str
    record: int | None


class RunStorage(Storage):
    """With `copy_of`, a snapshot of the game's stores, the run starts on copies in memory."""

    def __init__(self, phone: Phone, game: Game, shelf: Shelf, copy_of: object = None) -> None:
        super().__init__(phone, suite_stores=self._suite_stores)
        self.game = game
        self._warn = phone.warn_once
        self.on_write: Callable[[Change], None] = lambda change: None
        self.on_visit: Callable[[Names, dict[str, Any]], None] = lambda names, view: None
        """Hears what another suite's stores looked like when the run first reached them."""
        self._shelf = shelf
        self._live = copy_of is None
        self._own = shelf.suite_stores(game) if self._live else SuiteStores(snapshots.load(copy_of))
        self._others: dict[Names, SuiteStores] = {}
        self._first_views: dict[Names, dict[str, Any]] = {}
        self._changed_elsewhere: set[tuple[Names, str]] = set()
        self._branch: Shelf | None = None

    @property
    def backups(self) -> Backups | None:
        return Backups(self._shelf.folder, self.game) if self._shelf.folder else None

    @property
    def is_live(self) -> bool:
        """Whether the run writes to the player's own saved games."""
        return self._live

    @property
    def has_branch(self) -> bool:
        return self._branch is not None

    def snapshot(self) -> dict[str, Any]:
        with as_bad_input():
            return snapshots.dump(self._own.stores())

    def put_back(self, snapshot: dict[str, Any]) -> None:
        with as_bad_input(), self._own.locked():
            self._own.replace_all(snapshots.load(snapshot))

    def before_write(self, suite: Names, store: str, record: int | None) -> None:
        if suite != self.suite:
            self._changed_elsewhere.add((suite, store))
        self.on_write(Change(suite, store, record))

    def show(self, names: Names, view: dict[str, Any]) -> None:
        """In a replay, give the run another suite's stores as the recording saw them."""
        self._others[names] = SuiteStores(_stores_in(view))
        self._note_visit(names, view)

    def go_live(self, displaced: "RunStorage | None", reason: Reason) -> Path | None:
        """Put the copies in place of the real stores, or raise BadInput and change nothing.

        Another suite's store goes back only if this run or the `displaced` one wrote to it.
        Returns the backup of the game's own stores, if they changed.
        """
        with as_bad_input():
            wanted = {self.game: self._own.stores(), **self._shared_stores(displaced)}
            present = {game: self._shelf.read(game) for game in wanted}
            changing = [game for game in wanted if snapshots.dump(wanted[game]) != present[game]]
            # Should a later undo go to a run that never reached them, they return to this.
            views = {names: _view_of(self._real(names).stores()) for names in self._others}
            backups = {
                game: Backups(self._shelf.folder, game).add(present[game], reason)
                for game in changing
                if self._shelf.folder and present[game]["stores"]
            }
            with ExitStack() as transactions:
                for game in changing:
                    transactions.enter_context(self._shelf.suite_stores(game).locked())
                    self._shelf.suite_stores(game).replace_all(wanted[game])
        self._live, self._own = True, self._shelf.suite_stores(self.game)
        self._first_views = views | (displaced._first_views if displaced else {})
        self._others.clear()
        for game, folder in backups.items():
            if game != self.game:
                self._warn(
                    f"a store that {printable(game.name)} shares went back too; its saves from"
                    f" before are {backup_name(folder)} in `midp saves`"
                )
        return backups.get(self.game)

    def branch(self) -> Path | None:
        """Move the copies to a backup folder, where what the run saves from now on is kept."""
        if self.backups is None:
            return None
        self._branch = Shelf(self.backups.begin(self.snapshot(), "replay"))
        self._own = self._branch.suite_stores(self.game)
        return self._branch.folder

    def take_over_branch(self, displaced: "RunStorage") -> None:
        """After a load or rewind in a replay, go on saving to the same backup folder."""
        if displaced._branch is not None:
            displaced._branch.write(self.game, self.snapshot())
            self._branch, displaced._branch = displaced._branch, None
            self._own = self._branch.suite_stores(self.game)

    def detach(self) -> None:
        """A state has replaced the run, so what it writes as its threads unwind must go nowhere."""
        self._live, self._own = False, SuiteStores()
        self._others.clear()

    def release(self) -> None:
        """The run has ended."""
        if self._branch and self._branch.folder and self.backups:
            with closing(self._branch), suppress(BadInput):
                self.backups.settle(self._branch.folder)

    def _shared_stores(self, displaced: "RunStorage | None") -> dict[Game, dict[str, Store]]:
        changed = self._changed_elsewhere | (displaced._changed_elsewhere if displaced else set())
        wanted: dict[Game, dict[str, Store]] = {}
        for names, name in sorted(changed):
            game = self._shelf.games.named(names)
            if names in self._others:
                source = self._others[names].stores()
            else:
                source = _stores_in(displaced._first_views[names]) if displaced else {}
            stores = wanted.setdefault(game, dict(self._shelf.suite_stores(game).stores()))
            if name in source and source[name].header.shared:
                stores[name] = source[name]
        return {game: stores for game, stores in wanted.items() if game.stem != self.game.stem}

    def _suite_stores(self, vendor: str, name: str) -> SuiteStores:
        names = vendor, name
        if names == self.suite:
            return self._own
        if names not in self._others:
            real = self._real(names)
            view = _view_of(real.stores())
            self._others[names] = real if self._live else SuiteStores(_stores_in(view))
            self._note_visit(names, view)
        return self._others[names]

    def _real(self, names: Names) -> SuiteStores:
        try:
            return self._shelf.suite_stores(self._shelf.games.named(names))
        except BadInput as error:
            raise StorageError(str(error)) from None

    def _note_visit(self, names: Names, view: dict[str, Any]) -> None:
        self._first_views.setdefault(names, view)
        self.on_visit(names, view)


def _view_of(stores: dict[str, Store]) -> dict[str, Any]:
    """What another suite can learn of these stores. Private records stay out of a recording."""
    hidden = {name: store for name, store in stores.items() if not store.header.shared}
    emptied = {name: Store(StoreHeader(0)) for name in hidden}
    sizes = {name: store.size for name, store in hidden.items()}
    return {**snapshots.dump(stores | emptied), "private_sizes": sizes}


def _stores_in(view: dict[str, Any]) -> dict[str, Store]:
    stores, sizes = snapshots.load(view), view.get("private_sizes")
    for name, size in sizes.items() if isinstance(sizes, dict) else ():
        if name in stores and type(size) is int:
            stores[name].size = size
    return stores
