"""Backups: copies of a game's record stores, made before something replaces them.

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

from emulator.backends.storage.game_index import FILE_NAME, Game
from emulator.backends.storage.shelf import Shelf
from emulator.errors import BadInput
from emulator.host.digest import json_digest
from emulator.host.toml_schema import from_table, to_table
from emulator.saves.files import write_atomically

KEPT_OF_EACH = 10
"""How many backups are kept for each reason. Reasons are counted separately, so that many rewinds
cannot push out what one load replaced."""

Reason = Literal[
    "load", "rewind", "undo", "repeat", "exit", "restore", "replay", "request", "upgrade",
    "continue",
]  # fmt: skip
"""Why a backup was made. `catalogue` has the words that the user sees for each.

A "repeat" is a load, rewind or undo that follows another with no play between. It has a reason of
its own so that it cannot push out the first one's backup, which has the player's progress.
"""
_NEVER_PRUNED = ("replay", "request", "upgrade")
_METADATA_FILE = "backup.json"


@dataclass(frozen=True)
class Metadata:
    """The content of backup.json. A backup made by 0.1.0 has none, and is never removed."""

    format: int = 1
    digest: str = ""
    """The hash of the stores as they were backed up. It is empty while they may still change."""
    reasons: dict[Reason, int] = field(default_factory=dict)
    """When these stores were last backed up for each reason, in nanoseconds since 1970."""


@dataclass(frozen=True)
class Backup:
    """One backup, in the folder `backups/ID-number`."""

    number: int
    folder: Path
    metadata: Metadata


class Backups:
    """The backups of one game in the data folder `root`."""

    def __init__(self, root: Path, game: Game) -> None:
        self._folder = root / "backups"
        self._game = game

    def all(self) -> list[Backup]:
        """The game's backups, in the order in which they were first made."""
        paths = self._folder.glob(f"{self._game.id}-*")
        ends = ((path.name.rpartition("-")[2], path) for path in paths)
        found = [
            Backup(int(end), path, _read_metadata(path)) for end, path in ends if end.isdecimal()
        ]
        return sorted(found, key=lambda backup: backup.number)

    def add(self, stores: dict[str, Any], reason: Reason) -> Path:
        """Back up a snapshot, prune old backups, and return the folder that holds it.

        If an earlier backup has the same records, that one is given the new reason and is reused.
        """
        digest = _digest(stores)
        same = (each for each in self.all() if each.metadata.digest == digest)
        backup = next(filter(self._is_untouched, same), None) or self._create(stores)
        self._write_metadata(backup, digest, backup.metadata.reasons | {reason: time.time_ns()})
        self._prune()
        return backup.folder

    def add_writable(self, stores: dict[str, Any], reason: Reason) -> Path:
        """Make a backup that a run will go on writing to. Call `finalize` when the run ends."""
        backup = self._create(stores)
        self._write_metadata(backup, "", {reason: time.time_ns()})
        return backup.folder

    def finalize(self, folder: Path) -> None:
        """Record the final content of a backup from `add_writable`, and merge in any duplicate."""
        backups = self.all()
        for backup in (each for each in backups if each.folder == folder):
            digest, reasons = _digest(self.stores(backup)), backup.metadata.reasons
            for duplicate in backups:
                if duplicate.metadata.digest == digest and self._is_untouched(duplicate):
                    reasons = duplicate.metadata.reasons | reasons
                    shutil.rmtree(duplicate.folder, ignore_errors=True)
            self._write_metadata(backup, digest, reasons)

    def remove_reason(self, folder: Path, reason: Reason) -> None:
        """Take one reason off a backup, and delete the backup if that was its only one."""
        for backup in (each for each in self.all() if each.folder == folder):
            reasons = {why: when for why, when in backup.metadata.reasons.items() if why != reason}
            if reasons:
                self._write_metadata(backup, backup.metadata.digest, reasons)
            else:
                shutil.rmtree(folder, ignore_errors=True)
                with suppress(OSError):
                    self._folder.rmdir()

    def stores(self, backup: Backup) -> dict[str, Any]:
        """A snapshot of the stores in a backup."""
        with closing(Shelf(backup.folder)) as shelf:
            return shelf.read(self._game)

    def _create(self, stores: dict[str, Any]) -> Backup:
        """Write a snapshot to the next numbered folder, which has no backup.json yet."""
        number = max((backup.number for backup in self.all()), default=0) + 1
        folder = self._folder / f"{self._game.id}-{number}"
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
        return Backup(number, folder, Metadata())

    def _write_metadata(self, backup: Backup, digest: str, reasons: dict[Reason, int]) -> None:
        metadata = replace(backup.metadata, digest=digest, reasons=reasons)
        write_atomically(backup.folder / _METADATA_FILE, json.dumps(to_table(metadata)).encode())

    def _prune(self) -> None:
        """Delete the backups that are not among the newest for any of their reasons."""
        backups = self.all()
        uses = [
            (when, why, backup.number)
            for backup in backups
            for why, when in backup.metadata.reasons.items()
        ]
        counts: Counter[Reason] = Counter()
        kept = set()
        for _, why, number in sorted(uses, reverse=True):
            counts[why] += 1
            if counts[why] <= KEPT_OF_EACH or why in _NEVER_PRUNED:
                kept.add(number)
        for backup in backups:
            if backup.number not in kept and self._is_untouched(backup):
                shutil.rmtree(backup.folder, ignore_errors=True)

    def _is_untouched(self, backup: Backup) -> bool:
        """Whether a backup is still as it was made, and so may be reused or deleted.

        One that someone has played from holds their progress, and must be left alone.
        """
        expected = {_METADATA_FILE, FILE_NAME, f"{self._game.id}.sqlite"}
        with suppress(BadInput, OSError):
            if backup.metadata.digest and expected.issuperset(
                p.name for p in backup.folder.iterdir()
            ):
                return _digest(self.stores(backup)) == backup.metadata.digest
        return False


def backup_name(folder: Path) -> str:
    """The name that `midp saves` shows for the backup in this folder, such as backup-3."""
    return f"backup-{folder.name.rpartition('-')[2]}"


def _digest(snapshot: dict[str, Any]) -> str:
    """A hash of a snapshot that ignores when, and how often, its records were written."""
    ignored = {"modified": 0, "version": 0}
    return json_digest({name: store | ignored for name, store in snapshot["stores"].items()})


def _read_metadata(folder: Path) -> Metadata:
    """Read backup.json. If it is missing, damaged or too new, the result is empty."""
    with suppress(OSError, ValueError):
        metadata = from_table(Metadata, json.loads((folder / _METADATA_FILE).read_bytes()))
        if metadata.format == 1:
            return metadata
    return Metadata()
