"""Gives a running MIDlet its record stores: the real ones, or copies while it is replayed.

A recording must hold all the stored data that its run read. The game's own stores go into the
recording's header, as a snapshot taken at the launch. Writes are not recorded, since a replay makes
them again. Another suite's stores are recorded when the run first reaches them, as a shared
snapshot: the contents of its shared stores, and only the names and sizes of its private ones.
"""

from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

from emulator.backends.storage import snapshot as snapshots
from emulator.backends.storage.game_index import Game
from emulator.backends.storage.identity import Names
from emulator.backends.storage.shelf import Shelf, storage_errors_as_bad_input
from emulator.errors import BadInput
from emulator.saves.backups import Backups, Reason, backup_name
from midp.base.terminal import printable
from midp.runtime.phone import Phone
from midp.runtime.storage import Storage, StorageError, Store, StoreHeader, SuiteStores


class Change(NamedTuple):
    """What one write is about to change. The fields are the arguments of `Storage.before_write`."""

    suite: Names
    store: str
    record: int | None


class RunStorage(Storage):
    """The `Storage` service of one run of a MIDlet.

    An ordinary run is live: it uses the game's real stores, from `shelf`. Given `copy_of`, which is
    a recording's snapshot, the run starts on copies in memory instead. If that recording is a save
    state, `go_live` then makes the copies real. If it is a replay that the player takes over,
    `save_to_backup` moves them to a backup folder, and the real stores are never touched.
    """

    def __init__(self, phone: Phone, game: Game, shelf: Shelf, copy_of: object = None) -> None:
        super().__init__(phone, suite_stores=self._find_stores)
        self.game = game
        self._warn = phone.warn_once
        self.on_write: Callable[[Change], None] = lambda change: None
        """Called before each write."""
        self.on_other_suite: Callable[[Names, dict[str, Any]], None] = lambda names, shared: None
        """Records another suite's names and shared snapshot, when the run first reaches it."""
        self._shelf = shelf
        self._live = copy_of is None
        self._own = shelf.suite_stores(game) if self._live else SuiteStores(snapshots.load(copy_of))
        self._others: dict[Names, SuiteStores] = {}
        """The stores of each other suite that the run has reached. In a replay they are copies."""
        self._first_snapshots: dict[Names, dict[str, Any]] = {}
        """The other suites' stores as they were before this run changed them."""
        self._written_in_others: set[tuple[Names, str]] = set()
        """The suite and name of each store of another suite that the run has written to."""
        self._backup_shelf: Shelf | None = None

    @property
    def backups(self) -> Backups | None:
        """The game's backups, or None if there is no data folder."""
        return Backups(self._shelf.folder, self.game) if self._shelf.folder else None

    @property
    def is_live(self) -> bool:
        """Whether the run writes to the player's own saved games."""
        return self._live

    @property
    def saves_to_backup(self) -> bool:
        """Whether the run writes to a backup folder, which `save_to_backup` made."""
        return self._backup_shelf is not None

    def snapshot(self) -> dict[str, Any]:
        """A snapshot of the game's own stores, as the run sees them now."""
        with storage_errors_as_bad_input():
            return snapshots.dump(self._own.stores())

    def restore(self, snapshot: dict[str, Any]) -> None:
        """Replace the game's own stores, as the run sees them, with a snapshot's."""
        with storage_errors_as_bad_input(), self._own.transaction():
            self._own.replace_all(snapshots.load(snapshot))

    def copy_state(self) -> tuple[Any, ...]:
        """For a checkpoint: the stores that a replay would have now, and what it knows of them."""
        with storage_errors_as_bad_input():
            others = {
                names: _shared_snapshot(each.stores()) for names, each in self._others.items()
            }
            return dict(self._own.stores()), others, self._first_snapshots, self._written_in_others

    def set_state(self, state: tuple[Any, ...]) -> None:
        """Go on from a copy of what `copy_state` gave. The run must not be live."""
        own, others, self._first_snapshots, self._written_in_others = state
        self._own = SuiteStores(own)
        self._others = {names: SuiteStores(_stores_from(each)) for names, each in others.items()}

    def before_write(self, suite: Names, store: str, record: int | None) -> None:
        if suite != self.suite:
            self._written_in_others.add((suite, store))
        self.on_write(Change(suite, store, record))

    def set_other_suite(self, names: Names, shared: dict[str, Any]) -> None:
        """In a replay, give the run copies of another suite's stores, from a recorded snapshot."""
        self._others[names] = SuiteStores(_stores_from(shared))
        self._report_snapshot(names, shared)

    def go_live(self, replaced: "RunStorage | None", reason: Reason) -> Path | None:
        """Write the copies over the real stores, and use the real ones from now on.

        `replaced` is the storage of the run that this one takes over from. A store of another suite
        is written only if one of the two runs wrote to it. Whatever changes is first backed up for
        `reason`, and the folder of the game's own backup, if any, is returned. On BadInput, no
        store has changed.
        """
        with storage_errors_as_bad_input():
            wanted = {self.game: self._own.stores(), **self._wanted_for_other_games(replaced)}
            present = {game: self._shelf.read(game) for game in wanted}
            changing = [game for game in wanted if snapshots.dump(wanted[game]) != present[game]]
            # Kept for a later undo to a run that never reached those suites, which puts their
            # stores back to how they are now.
            reached = {
                names: _shared_snapshot(self._real_stores(names).stores()) for names in self._others
            }
            backups = {
                game: Backups(self._shelf.folder, game).add(present[game], reason)
                for game in changing
                if self._shelf.folder and present[game]["stores"]
            }
            with ExitStack() as transactions:
                for game in changing:
                    transactions.enter_context(self._shelf.suite_stores(game).transaction())
                    self._shelf.suite_stores(game).replace_all(wanted[game])
        self._live, self._own = True, self._shelf.suite_stores(self.game)
        self._first_snapshots = reached | (replaced._first_snapshots if replaced else {})
        self._others.clear()
        for game, folder in backups.items():
            if game != self.game:
                self._warn(
                    f"a store that {printable(game.name)} shares went back too; its saves from"
                    f" before are {backup_name(folder)} in `midp saves`"
                )
        return backups.get(self.game)

    def save_to_backup(self) -> Path | None:
        """Move the copies to a new backup folder, so that what the run saves from now on is kept.

        Returns the folder, or None if there is no data folder.
        """
        if self.backups is None:
            return None
        self._backup_shelf = Shelf(self.backups.add_writable(self.snapshot(), "replay"))
        self._own = self._backup_shelf.suite_stores(self.game)
        return self._backup_shelf.folder

    def take_over_backup(self, replaced: "RunStorage") -> None:
        """After a load or rewind in a replay, go on saving to the replaced run's backup folder."""
        if replaced._backup_shelf is not None:
            replaced._backup_shelf.write(self.game, self.snapshot())
            self._backup_shelf, replaced._backup_shelf = replaced._backup_shelf, None
            self._own = self._backup_shelf.suite_stores(self.game)

    def detach(self) -> None:
        """Cut the run off from its stores, because a loaded state has replaced it.

        Its threads may still write as they are unwound, and that must not be kept.
        """
        self._live, self._own = False, SuiteStores()
        self._others.clear()

    def close_backup(self) -> None:
        """Close and finalize the run's backup folder, if any. Call it once the run has ended."""
        if self._backup_shelf and self._backup_shelf.folder and self.backups:
            with closing(self._backup_shelf), suppress(BadInput):
                self.backups.finalize(self._backup_shelf.folder)

    def _wanted_for_other_games(
        self, replaced: "RunStorage | None"
    ) -> dict[Game, dict[str, Store]]:
        """The stores that other games must have once this run is live.

        A shared store that either run wrote to becomes this run's copy of it. If this run never
        reached that suite, the store goes back to how the replaced run first found it.
        """
        changed = self._written_in_others | (replaced._written_in_others if replaced else set())
        wanted: dict[Game, dict[str, Store]] = {}
        for names, name in sorted(changed):
            game = self._shelf.games.find_by_name(names)
            if names in self._others:
                source = self._others[names].stores()
            else:
                source = _stores_from(replaced._first_snapshots[names]) if replaced else {}
            stores = wanted.setdefault(game, dict(self._shelf.suite_stores(game).stores()))
            if name in source and source[name].header.shared:
                stores[name] = source[name]
        return {game: stores for game, stores in wanted.items() if game.id != self.game.id}

    def _find_stores(self, vendor: str, name: str) -> SuiteStores:
        """Implements `Storage.suite_stores`, and reports the first use of another suite."""
        names = vendor, name
        if names == self.suite:
            return self._own
        if names not in self._others:
            real = self._real_stores(names)
            shared = _shared_snapshot(real.stores())
            self._others[names] = real if self._live else SuiteStores(_stores_from(shared))
            self._report_snapshot(names, shared)
        return self._others[names]

    def _real_stores(self, names: Names) -> SuiteStores:
        try:
            return self._shelf.suite_stores(self._shelf.games.find_by_name(names))
        except BadInput as error:
            raise StorageError(str(error)) from None

    def _report_snapshot(self, names: Names, shared: dict[str, Any]) -> None:
        self._first_snapshots.setdefault(names, shared)
        self.on_other_suite(names, shared)


def _shared_snapshot(stores: dict[str, Store]) -> dict[str, Any]:
    """Make a shared snapshot: all that another suite can learn of these stores.

    Private records stay out of it, and so out of recordings. Their sizes are needed because they
    count against the quota.
    """
    hidden = {name: store for name, store in stores.items() if not store.header.shared}
    emptied = {name: Store(StoreHeader(0)) for name in hidden}
    sizes = {name: store.size for name, store in hidden.items()}
    return {**snapshots.dump(stores | emptied), "private_sizes": sizes}


def _stores_from(shared: dict[str, Any]) -> dict[str, Store]:
    """Make stores from a shared snapshot. The private ones are empty, with their recorded sizes."""
    stores, sizes = snapshots.load(shared), shared.get("private_sizes")
    for name, size in sizes.items() if isinstance(sizes, dict) else ():
        if name in stores and type(size) is int:
            stores[name].size = size
    return stores
