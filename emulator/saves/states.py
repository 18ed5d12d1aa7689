"""The nine slots in which a MIDlet's save states are kept."""

from dataclasses import replace

from emulator.backends.storage.files import Files
from emulator.backends.storage.games import Game
from emulator.errors import BadInput
from emulator.replay.recording import Recording
from emulator.saves.history import History
from midp.base.terminal import printable

SLOTS = range(1, 10)


class States:
    """Each MIDlet of a suite has its own, though they share record stores.

    A replay has a second set, so that it never saves over the player's.
    """

    def __init__(self, files: Files, game: Game, midlet: int = 1, of_replay: bool = False) -> None:
        self.game = game
        self.midlet = midlet
        self.of_replay = of_replay
        self.prefix = game.stem + f"-midlet{midlet}" * (midlet != 1) + "-replay" * of_replay
        self.history = History(files, self.prefix)
        self._files = files

    def save(self, slot: int, state: bytes, redo: bool = False, minor: bool = False) -> None:
        """What the slot held becomes an undo step, or a redo step. No bytes empty the slot."""
        self.history.add("save", self.read(slot) or b"", slot, redo, minor)
        if state:
            self._files.write(self.file(slot), state)
        else:
            self._files.remove(self.file(slot))

    def read(self, slot: int) -> bytes | None:
        return self._files.read(self.file(slot))

    def load(self, slot: int) -> Recording:
        """An empty slot of a replay gives the player's own."""
        data = self.read(slot)
        if data is None and self.of_replay:
            return States(self._files, self.game, self.midlet).load(slot)
        if data is None:
            raise BadInput(f"slot {slot} of {printable(self.game.name)} is empty")
        # Only damage calls for the file's path.
        state = parse_state(data, self._files.label(self.file(slot)))
        return replace(state, source=f"slot {slot}")

    def file(self, slot: int) -> str:
        if type(slot) is not int or slot not in SLOTS:
            raise BadInput(f"a slot is a number from {SLOTS[0]} to {SLOTS[-1]}, not {slot!r}")
        return f"states/{self.prefix}-{slot}.midprec"


def parse_state(data: bytes, source: str) -> Recording:
    """A recording that was cut off would load as an earlier moment, so it is no state."""
    recording = Recording.parse(data, source)
    if not recording.finished:
        raise BadInput(f"{source} is damaged: it is cut off before its end")
    return recording
