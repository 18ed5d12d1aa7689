"""Bundles: the files that `midp saves --export` writes, and `--restore` puts back.

Restoring a backup or an undo step goes through a bundle too, which is then only in memory.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any

from emulator.backends.storage import snapshot as snapshots
from emulator.backends.storage.game_index import Game
from emulator.backends.storage.identity import Identity, is_same_game
from emulator.backends.storage.shelf import Shelf
from emulator.errors import BadInput
from emulator.host.file_formats import json_line, refuse_utf16, tagged_table
from emulator.host.toml_schema import from_table, to_table
from emulator.saves.backups import Backups, backup_name
from emulator.saves.catalogue import Item, StoresItem
from emulator.saves.files import Files
from emulator.saves.states import SLOTS, States, parse_state

FORMAT = "pymidp saves"
VERSION = 1
MAX_BYTES = 256 << 20


@dataclass(frozen=True)
class State:
    """A save state in a bundle: its MIDlet's number in the suite, its slot and its recording.

    If `slot` is 0, it is restored to the first empty slot.
    """

    midlet: Annotated[int, range(1, 1000)]
    slot: Annotated[int, range(SLOTS.stop)]
    recording: str


@dataclass(frozen=True)
class Bundle:
    """Some or all of one game's saves. The names of the fields are the keys of the file."""

    name: str
    stem: str
    """The game's id."""
    identity: Identity | None = None
    stores: dict[str, Any] | None = None
    """A snapshot of the record stores, or None if the bundle leaves them out."""
    states: tuple[State, ...] = ()

    def to_bytes(self) -> bytes:
        return json_line({"format": FORMAT, "version": VERSION, **to_table(self)})

    def is_of(self, game: Game) -> bool:
        """Whether these are saves of `game`: by identity where both have one, or else by id."""
        if self.identity is None or not game.copies:
            return self.stem == game.id
        return any(is_same_game(copy, self.identity) for copy in game.copies)


def make_bundle(game: Game, items: Iterable[Item]) -> Bundle:
    """Read some items of a game's catalogue into a bundle."""
    # The file may be given away, so it does not say where the game is.
    identity = replace(game.copies[-1], place="") if game.copies else None
    bundle = Bundle(game.name, game.id, identity)
    for item in items:
        if isinstance(item, StoresItem):
            bundle = replace(bundle, stores=item.read())
        else:
            text = parse_state(item.read(), item.name).to_bytes().decode()
            bundle = replace(bundle, states=(*bundle.states, State(item.midlet, item.slot, text)))
    return bundle


def read_bundle(path: Path) -> Bundle:
    """Read an exported file, or raise BadInput that says what is wrong with it."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}") from None
    if len(data) > MAX_BYTES:
        raise BadInput(f"{path}: a file of saves may be at most {MAX_BYTES >> 20} MB")
    refuse_utf16(data, str(path))
    table = tagged_table(
        data, FORMAT, f"{path} is damaged, or was not made by `midp saves --export`"
    )
    if (version := table.pop("version", None)) != VERSION:
        raise BadInput(f"{path} has version {version!r:.20}, and this pymidp reads {VERSION}")
    try:
        return from_table(Bundle, table)
    except ValueError as error:
        raise BadInput(f"{path} is damaged: {error}") from None


def restore_bundle(bundle: Bundle, shelf: Shelf, game: Game, slot: int | None = None) -> list[str]:
    """Make a bundle's content the game's saves, and return lines that say what was done.

    What it replaces is kept as a backup or an undo step. `slot` chooses where a lone state goes.
    """
    assert shelf.folder is not None
    if slot is not None and len(bundle.states) != 1:
        raise BadInput("--slot is for restoring one state")
    # Everything is checked before anything is changed.
    stores = None if bundle.stores is None else snapshots.dump(snapshots.load(bundle.stores))
    moves = []
    for state in bundle.states:
        data = state.recording.encode(errors="replace")
        _ = parse_state(data, "a state to restore").entries
        states = States(Files(shelf.folder), game, state.midlet)
        empty = (number for number in SLOTS if states.read(number) is None)
        if not (number := slot or state.slot or next(empty, 0)):
            raise BadInput("no slot is empty: choose one with --slot")
        moves.append((states, number, data))
    done = []
    if stores is not None:
        done.append(f"Restored the saved games of {game.name}.")
        if (present := shelf.read(game)) != stores:
            if present["stores"]:
                backup = Backups(shelf.folder, game).add(present, "restore")
                done[-1] += f" Those that they replaced are {backup_name(backup)}."
            shelf.write(game, stores)
    for states, number, data in moves:
        done.append(f"Restored a state of {game.name} to slot {number}.")
        if (before := states.read(number)) != data:
            states.save(number, data)
            done[-1] += " The one that it replaced is kept as an undo step." * (before is not None)
    return done
