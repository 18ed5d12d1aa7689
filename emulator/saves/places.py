"""Keeps the state in which a MIDlet was left, so that the player can continue from there."""

import json
import re
from dataclasses import replace
from typing import Literal, get_args

from emulator.backends.storage.game_index import Game
from emulator.backends.storage.shelf import Shelf
from emulator.errors import BadInput
from emulator.host.digest import json_digest
from emulator.replay.recording import MAX_BYTES, MAX_HOURS, MAX_LINES, Recording
from emulator.saves.notes import StateNote, StatePreview
from emulator.saves.states import States, parse_state

PlaceName = Literal["place", "earlier"]
"""Where the MIDlet was left, or where it was left in the run before that."""

_OWNER = "place"
_NEARLY_FULL = 0.8
"""The rest is some hours of hard play, so nobody is likely to use it up in one sitting."""
_SHARED = re.compile(rb'^\[\d+,"shared",.*', re.MULTILINE)


class Places:
    """The last place of one MIDlet, and the one before, which a new start would otherwise lose."""

    def __init__(self, states: States, shelf: Shelf) -> None:
        self._states, self._files, self._shelf = states, states.files, shelf

    def file(self, name: PlaceName) -> str:
        return f"states/{self._states.prefix}-{name}.midprec"

    def preview(self, name: PlaceName) -> StatePreview | None:
        return self._states.notes.preview(_OWNER, self.file(name))

    def load(self, name: PlaceName) -> Recording:
        """Parse a place's state, or raise BadInput."""
        if (data := self._files.read(self.file(name))) is None:
            raise BadInput("that place is no longer kept")
        return replace(parse_state(data, self._files.label(self.file(name))), source="the place")

    def can_continue(self) -> bool:
        """Whether there is a place, and no record store has been written since it was left."""
        preview = self.preview("place")
        if preview is None or preview.millis is None or not preview.note.saves:
            return False
        known = {self._states.game.id: self._states.game}
        if preview.note.saves.keys() - known.keys():
            known = {game.id: game for game in self._shelf.games.all()}
        return all(
            game_id in known and self._hash(known[game_id]) in hashes
            for game_id, hashes in preview.note.saves.items()
        )

    def hashes(self, state: bytes) -> dict[str, str]:
        """The present hash of the record stores of each game that loading `state` could change."""
        names = {(entry[2], entry[3]) for entry in map(json.loads, _SHARED.findall(state))}
        games = (self._states.game, *map(self._shelf.games.find_by_name, names))
        return {game.id: self._hash(game) for game in games}

    def keep(self, state: bytes, note: StateNote, before: dict[str, str]) -> None:
        """Make `state` the place. Call it once the MIDlet has exited.

        `before` is the result of `hashes` from when the state was taken. What the MIDlet saved on
        its way out is no newer than the state, since that holds all that it was saved from.
        """
        saves = {game: (before[game], after) for game, after in self.hashes(state).items()}
        self._states.notes.write(_OWNER, state, replace(note, saves=saves))
        if not _goes_on_from(self._files.read(self.file("place")) or b"", state):
            self.retire()
        self._files.write(self.file("place"), state)
        self._states.notes.keep_only(_OWNER, [self.file(name) for name in get_args(PlaceName)])

    def retire(self) -> None:
        """Make the place the earlier one, so that nothing offers to continue from it."""
        self._files.move(self.file("place"), self.file("earlier"))

    def _hash(self, game: Game) -> str:
        return json_digest(self._shelf.read(game))


def is_nearly_full(state: Recording) -> bool:
    """Whether a run is near a recording's limits, past which it can have no place."""
    return (
        max(
            len(state.data) / MAX_BYTES,
            state.data.count(b"\n") / MAX_LINES,
            state.duration / (MAX_HOURS * 3_600_000),
        )
        >= _NEARLY_FULL
    )


def _goes_on_from(old: bytes, new: bytes) -> bool:
    """Whether the run in `new` began as the one in `old`, and showed all of its frames."""
    same_start = new.startswith(old[: old.find(b"\n")])
    # The last frame entry hashes all frames before it. A replay may date other entries differently.
    at = old.rfind(b',"frame",')
    return same_start and (at < 0 or old[old.rfind(b"\n", 0, at) : old.find(b"\n", at)] in new)
