"""Lists all that a data folder holds for one game, under the names that `midp saves` shows."""

import os
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from emulator.backends.storage.game_index import Game
from emulator.backends.storage.shelf import Shelf
from emulator.errors import BadInput
from emulator.saves.backups import Backups, Reason, backup_name
from emulator.saves.files import Files
from emulator.saves.places import PlaceName, Places
from emulator.saves.states import SLOTS, States
from midp.base.terminal import printable

RECORDS = "records"
"""The name of the item that is the game's own record stores."""

_REASON_TEXT: dict[Reason, str] = {
    "load": "from before a load",
    "rewind": "from before a rewind",
    "undo": "from before an undo",
    "repeat": "from before a repeated load or rewind",
    "exit": "from before an exit that was cut short",
    "restore": "from before a restore",
    "replay": "saved after a replay",
    "request": "backed up on request",
    "upgrade": "as they were found",
    "continue": "saved on exit, before the game was continued",
}
_PLACE_TEXT: dict[PlaceName, str] = {
    "place": "where it was left",
    "earlier": "where an earlier run was left",
}


@dataclass(frozen=True)
class StoresItem:
    """A listed set of record stores: the game's own, or a backup. `read` gives their snapshot."""

    name: str
    date: float
    note: str
    read: Callable[[], dict[str, Any]]


@dataclass(frozen=True)
class StateItem:
    """A listed save state, from a slot or an undo step. `read` gives its recording.

    `midlet` is its MIDlet's number in the suite. `slot` is 0 if it did not come from a slot.
    """

    name: str
    date: float
    note: str
    read: Callable[[], bytes]
    midlet: int
    slot: int
    in_use: bool = False
    """Whether it is now in one of the player's slots, as opposed to a replay's or an undo step."""


Item = StoresItem | StateItem


def items_of(shelf: Shelf, game: Game) -> list[Item]:
    """List a game's record stores and slots, and then its backups and undo steps, newest first."""
    folder, path = shelf.folder, shelf.path(game)
    assert folder is not None
    assert path is not None
    found: list[Item] = []
    if path.exists():
        log = Path(f"{path}-wal")
        date = max(os.path.getmtime(each) for each in (path, log) if each.exists())
        found.append(StoresItem(RECORDS, date, "the game's own saves", partial(shelf.read, game)))
    files, kept = Files(folder), list[Item](_backup_items(Backups(folder, game)))
    for states in _states_on_disk(files, folder, game):
        found += _slot_items(folder, states)
        found += _place_items(states, Places(states, shelf))
        kept += _undo_items(folder, states)
    return found + sorted(kept, key=lambda item: -item.date)


def find_item(items: list[Item], name: str, game: Game) -> Item:
    """The item with this name, or BadInput that lists the names that there are."""
    for item in items:
        if item.name == name.lower():
            return item
    names = ", ".join(item.name for item in items) or "nothing"
    raise BadInput(f"{printable(game.name)} has no {name!r}; it has {names}")


def _backup_items(backups: Backups) -> Iterator[StoresItem]:
    for backup in backups.all():
        reasons = backup.metadata.reasons
        if reasons:
            last = max(reasons, key=reasons.__getitem__)
            date, note = reasons[last] / 1e9, _REASON_TEXT[last]
        else:
            date, note = os.path.getmtime(backup.folder), "from before a load or rewind"
        yield StoresItem(backup_name(backup.folder), date, note, partial(backups.stores, backup))


def _states_on_disk(files: Files, folder: Path, game: Game) -> Iterator[States]:
    """A `States` for each MIDlet of the game that has files, and another for its replays' files."""
    paths = (path for each in ("states", "undo") for path in folder.glob(f"{each}/{game.id}*"))
    ends = (re.match(r"(?:-midlet(\d+))?(-replay)?", path.name[len(game.id) :]) for path in paths)
    for of_replay, midlet in sorted({(bool(end[2]), int(end[1] or 1)) for end in ends if end}):
        yield States(files, game, midlet, of_replay)


def _item_name(states: States, name: str) -> str:
    """Put a MIDlet's number and "replay" before a name where they apply, as in midlet2-slot-1."""
    return f"{states.prefix.removeprefix(states.game.id)}-{name}".lstrip("-")


def _slot_items(folder: Path, states: States) -> Iterator[StateItem]:
    for slot in SLOTS:
        path = folder / states.file(slot)
        if path.exists():
            yield StateItem(
                _item_name(states, f"slot-{slot}"),
                os.path.getmtime(path),
                "saved during a replay" if states.of_replay else "a save state",
                partial(lambda number: states.read(number) or b"", slot),
                states.midlet,
                slot,
                in_use=not states.of_replay,
            )


def _place_items(states: States, places: Places) -> Iterator[StateItem]:
    for name, note in _PLACE_TEXT.items():
        if preview := places.preview(name):
            read = partial(lambda file: states.files.read(file) or b"", places.file(name))
            yield StateItem(
                _item_name(states, name), preview.note.date, note, read, states.midlet, 0
            )


def _undo_items(folder: Path, states: States) -> Iterator[StateItem]:
    for step in states.history.steps():
        if step.action == "save" and not states.history.state(step):
            continue  # The slot was empty.
        what = f"slot {step.slot}" if step.action == "save" else "the run"
        cause = "undo" if step.redo else step.action
        yield StateItem(
            _item_name(states, f"undo-{step.number}"),
            os.path.getmtime(folder / states.history.file(step.number)),
            f"{what} from before {'an' if cause[0] in 'eu' else 'a'} {cause}",
            partial(states.history.state, step),
            states.midlet,
            step.slot,
        )
