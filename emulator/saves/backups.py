"""Copies of a game's record stores, made before something replaces them.

Each is a data folder of its own, so that a player can also play from it with `--data`.
"""

import json
import shutil
import time
from collections import Counter
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from emulator.backends.storage.files import write_atomically
from emulator.backends.storage.games import FILE_NAME, Game
from emulator.backends.storage.shelf import Shelf
from emulator.errors import BadInput
from emulator.host.digest import json_digest
from emulator.host.toml_schema import from_table, to_table

KEPT_OF_EACH = 10
"""Counted by reason, so that many rewinds cannot push out what one load replaced."""

Reason = Literal[
    "load", "rewind", "undo", "repeat", "exit", "restore", "replay", "request", "upgrade"
]
"""A "repeat" is a load, rewind or undo that follows another with no play between. Counted apart,
they cannot push out the first, which has the player's progress."""
_KEPT_FOR_GOOD = ("replay", "request", "upgrade")
_LABEL_FILE = "backup.json"


@dataclass(frozen=True)
class Label:
    """The content of backup.json. A backup made by 0.1.0 has none, and is never removed."""

    format: int = 1
    digest: str = ""
    reasons: dict[Reason, int] = field(default_factory=dict)
    """When these stores were last backed up for each reason, in nanoseconds since 1970."""


@dataclass(frozen=True)
class Backup:
    number: int
    folder: Path
    label: Label


class Backups:
    """The backups of one game in the data folder `root`."""

    def __init__(self, root: Path, game: Game) -> None:
        self._folder = root / "backups"
        self._game = game

    def all(self) -> list[Backup]:
        """In the order in which they were first made."""
        paths = self._folder.glob(f"{self._game.stem}-*")
        ends = ((path.name.rpartition("-")[2], path) for path in paths)
        found = [Backup(int(end), path, _label(path)) for end, path in ends if end.isdecimal()]
        return sorted(found, key=lambda backup: backup.number)

    def add(self, stores: dict[str, Any], reason: Reason) -> Path:
        """Returns the folder that holds these stores, which may be an earlier backup's."""
        digest = _digest(stores)
        same = (each for each in self.all() if each.label.digest == digest)
        backup = next(filter(self._is_untouched, same), None) or self._make(stores)
        self._relabel(backup, digest, backup.label.reasons | {reason: time.time_ns()})
        self._prune()
        return backup.folder

    def begin(self, stores: dict[str, Any], reason: Reason) -> Path:
        """A new folder, for stores that will go on changing. Call `settle` when they stop."""
        backup = self._make(stores)
        self._relabel(backup, "", {reason: time.time_ns()})
        return backup.folder

    def settle(self, folder: Path) -> None:
        """Note what a folder from `begin` came to hold, and drop any older one that is the same."""
        backups = self.all()
        for backup in (each for each in backups if each.folder == folder):
            digest, reasons = _digest(self.stores(backup)), backup.label.reasons
            for twin in backups:
                if twin.label.digest == digest and self._is_untouched(twin):
                    reasons = twin.label.reasons | reasons
                    shutil.rmtree(twin.folder, ignore_errors=True)
            self._relabel(backup, digest, reasons)

    def withdraw(self, folder: Path, reason: Reason) -> None:
        """That reason has gone, and so does the backup if it has no other."""
        for backup in (each for each in self.all() if each.folder == folder):
            reasons = {why: when for why, when in backup.label.reasons.items() if why != reason}
            if reasons:
                self._relabel(backup, backup.label.digest, reasons)
            else:
                shutil.rmtree(folder, ignore_errors=True)
                with suppress(OSError):
                    self._folder.rmdir()

    def stores(self, backup: Backup) -> dict[str, Any]:
        with closing(Shelf(backup.folder)) as shelf:
            return shelf.read(self._game)

    def _make(self, stores: dict[str, Any]) -> Backup:
        number = max((backup.number for backup in self.all()), default=0) + 1
        folder = self._folder / f"{self._game.stem}-{number}"
        try:
            folder.mkdir(parents=True)
        except OSError as error:
            raise BadInput(
                f"cannot back up the saved games in {folder}: {error.strerror}"
            ) from None
        try:
            with closing(Shelf(folder)) as shelf:
                shelf.write(self._game, stores)
                shelf.games.add(self._game)
        except BaseException:
            shutil.rmtree(folder, ignore_errors=True)
            raise
        return Backup(number, folder, Label())

    def _relabel(self, backup: Backup, digest: str, reasons: dict[Reason, int]) -> None:
        label = replace(backup.label, digest=digest, reasons=reasons)
        write_atomically(backup.folder / _LABEL_FILE, json.dumps(to_table(label)).encode())

    def _prune(self) -> None:
        backups = self.all()
        uses = [
            (when, why, backup.number)
            for backup in backups
            for why, when in backup.label.reasons.items()
        ]
        counts: Counter[Reason] = Counter()
        kept = set()
        for _, why, number in sorted(uses, reverse=True):
            counts[why] += 1
            if counts[why] <= KEPT_OF_EACH or why in _KEPT_FOR_GOOD:
                kept.add(number)
        for backup in backups:
            if backup.number not in kept and self._is_untouched(backup):
                shutil.rmtree(backup.folder, ignore_errors=True)

    def _is_untouched(self, backup: Backup) -> bool:
        """False once someone has played from it, which makes it theirs to keep."""
        usual = {_LABEL_FILE, FILE_NAME, f"{self._game.stem}.sqlite"}
        with suppress(BadInput, OSError):
            if backup.label.digest and usual.issuperset(p.name for p in backup.folder.iterdir()):
                return _digest(self.stores(backup)) == backup.label.digest
        return False


def backup_name(folder: Path) -> str:
    """What `midp saves` calls the backup in this folder."""
    return f"backup-{folder.name.rpartition('-')[2]}"


def _digest(snapshot: dict[str, Any]) -> str:
    """Equal for equal records, however often and whenever they were written."""
    ignored = {"modified": 0, "version": 0}
    return json_digest({name: store | ignored for name, store in snapshot["stores"].items()})


def _label(folder: Path) -> Label:
    with suppress(OSError, ValueError):
        label = from_table(Label, json.loads((folder / _LABEL_FILE).read_bytes()))
        if label.format == 1:
            return label
    return Label()
