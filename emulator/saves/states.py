"""The nine slots in which a MIDlet's save states are kept. A state is a finished recording."""

from contextlib import suppress
from dataclasses import replace

from emulator.backends.storage.game_index import Game
from emulator.errors import BadInput
from emulator.replay.recording import Recording
from emulator.saves.files import Files
from emulator.saves.history import History
from emulator.saves.notes import StateNote, StateNotes, StatePreview
from midp.base.terminal import printable

SLOTS = range(1, 10)


class States:
    """The slots of one MIDlet, and its undo history.

    `midlet` is its number in the suite: each has its own slots, though they share record stores.
    `of_replay` selects a second set, which a replay uses so that it never saves over the player's.
    """

    def __init__(self, files: Files, game: Game, midlet: int = 1, of_replay: bool = False) -> None:
        self.game = game
        self.midlet = midlet
        self.of_replay = of_replay
        self.prefix = game.id + f"-midlet{midlet}" * (midlet != 1) + "-replay" * of_replay
        """The start of the names of these slots' files, and the name of their undo folder."""
        self.history = History(files, self.prefix)
        self.notes = StateNotes(files, self.prefix)
        self.files = files

    def save(
        self,
        slot: int,
        state: bytes,
        redo: bool = False,
        minor: bool = False,
        note: StateNote | None = None,
    ) -> None:
        """Write a state to a slot, or empty the slot if `state` has no bytes.

        What the slot held becomes a step of the history, with `redo` and `minor` as in `Step`.
        """
        self.history.add("save", self.read(slot) or b"", slot, redo, minor)
        if state:
            self.files.write(self.file(slot), state)
        else:
            self.files.remove(self.file(slot))
        if note is not None:
            with suppress(BadInput):  # The state is safe, and is listed without its picture.
                self.notes.write(slot, state, note)
                steps = (step for step in self.history.steps() if step.slot == slot)
                replaced = (self.history.file(step.number) for step in steps)
                self.notes.keep_only(slot, [self.file(slot), *replaced])

    def preview(self, slot: int) -> StatePreview | None:
        """A slot's picture, date and time played, or None if it is empty."""
        return self.notes.preview(slot, self.file(slot))

    def read(self, slot: int) -> bytes | None:
        """The bytes in a slot, unchecked, or None if it is empty."""
        return self.files.read(self.file(slot))

    def load(self, slot: int) -> Recording:
        """Parse a slot's state, or raise BadInput. A replay's empty slot gives the player's own."""
        data = self.read(slot)
        if data is None and self.of_replay:
            return States(self.files, self.game, self.midlet).load(slot)
        if data is None:
            raise BadInput(f"slot {slot} of {printable(self.game.name)} is empty")
        # A message about damage names the file. Later messages just name the slot.
        state = parse_state(data, self.files.label(self.file(slot)))
        return replace(state, source=f"slot {slot}")

    def file(self, slot: int) -> str:
        """The path of a slot's file in the data folder, or BadInput if there is no such slot."""
        if type(slot) is not int or slot not in SLOTS:
            raise BadInput(f"a slot is a number from {SLOTS[0]} to {SLOTS[-1]}, not {slot!r}")
        return f"states/{self.prefix}-{slot}.midprec"


def parse_state(data: bytes, source: str) -> Recording:
    """Parse a save state. One that is cut off is refused, as it would load an earlier moment.

    Other damage is found only by using its `entries`, which a load from a checkpoint never does.
    """
    recording = Recording.open(data, source)
    if not recording.finished:
        raise BadInput(f"{source} is damaged: it is cut off before its end")
    return recording
