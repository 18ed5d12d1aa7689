"""Where save states are kept, and the record stores that loading one displaces."""

import itertools
import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from emulator.backends.storage import Shelf, file_name
from emulator.errors import BadInput
from emulator.replay.recording import Recording

SLOTS = range(1, 10)

Owner = tuple[str, str]
"""A suite's vendor and name."""


class Slot(NamedTuple):
    """Each MIDlet of a suite has its own, though they share record stores."""

    owner: Owner
    midlet: int
    number: int


class States:
    """Keeps states in the data folder, or with None in memory."""

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._memory: dict[Slot, bytes] = {}

    def save(self, slot: Slot, data: bytes) -> None:
        path = self._path(slot)
        if path is None:
            self._memory[slot] = data
            return
        draft = path.with_suffix(f".{os.getpid()}.part")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        except OSError as error:
            with suppress(OSError):
                draft.unlink()
            raise BadInput(f"cannot save {path}: {error.strerror}") from None

    def load(self, slot: Slot) -> Recording:
        path, name = self._path(slot), f"slot {slot.number}"
        if path is not None and os.path.exists(path):
            return replace(Recording.read(path), source=name)  # Only damage calls for its path.
        if slot in self._memory:
            return Recording.parse(self._memory[slot], name)
        raise BadInput(f"{name} of {slot.owner[1]} is empty")

    def back_up(self, owner: Owner, stores: dict[str, Any]) -> Path | None:
        """Put stores in a new data folder of their own, and return it."""
        if self._folder is None:
            return None
        places = (self._folder / "backups" / f"{_stem(owner)}-{n}" for n in itertools.count(1))
        folder = next(place for place in places if not place.exists())
        shelf = Shelf(folder)
        try:
            shelf.restore(*owner, stores)
        finally:
            shelf.close()
        return folder

    def _path(self, slot: Slot) -> Path | None:
        owner, midlet, number = slot
        if number not in SLOTS:
            raise BadInput(f"a slot is a number from {SLOTS[0]} to {SLOTS[-1]}, not {number!r}")
        stem = _stem(owner) if midlet == 1 else f"{_stem(owner)}-midlet{midlet}"
        return self._folder and self._folder / "states" / f"{stem}-{number}.midprec"


def _stem(owner: Owner) -> str:
    return Path(file_name(*owner)).stem
