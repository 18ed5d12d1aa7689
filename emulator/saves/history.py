"""The steps that Undo and Redo can take. Each is a file, so they outlast the emulator.

A step's file is one line of JSON that holds a `Step`, followed by a save state.
"""

import json
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from emulator.host.file_formats import json_line
from emulator.host.toml_schema import from_table, to_table
from emulator.saves.files import Files

FORMAT = {"format": "pymidp undo step", "version": 1}
KEPT_OF_EACH = 10
"""How many steps of each kind are kept. Kinds are counted separately, so that many rewinds cannot
push out the slot that one save replaced."""

Action = Literal["save", "load", "rewind", "restart", "exit"]

_SUFFIX = ".step"
_FIRST_LINE_BYTES = 256


@dataclass(frozen=True)
class Step:
    """Describes what one action replaced: the old content of `slot` for a save, or else the run.

    The names of the fields are keys in the step's file.
    """

    number: int
    action: Action
    slot: int
    redo: bool
    """Whether the step was made by undoing `action`, so that taking it is a redo."""
    minor: bool
    """Whether little was replaced: a run in which no key was pressed, or a slot that the same run
    had filled. Such steps are counted separately, so that pressing a hotkey many times cannot push
    out the step of the first press."""


class History:
    """The undo and redo steps of one MIDlet, in the folder `undo/prefix`.

    No step depends on another, so any of them may be deleted.
    """

    def __init__(self, files: Files, prefix: str) -> None:
        self._files = files
        self._folder = f"undo/{prefix}"

    def steps(self) -> list[Step]:
        """All steps, oldest first. A file that is damaged or too new is skipped, not deleted."""
        found = []
        for number in self._numbers():
            start = self._files.read(self.file(number), _FIRST_LINE_BYTES) or b""
            with suppress(ValueError, TypeError):
                table = dict(json.loads(start.partition(b"\n")[0]))
                if all(table.pop(name, None) == value for name, value in FORMAT.items()):
                    found.append(from_table(Step, table | {"number": number}))
        return found

    def add(self, action: Action, state: bytes, slot: int, redo: bool, minor: bool) -> None:
        """Add a step, and delete the oldest of any kind that now has too many.

        `state` is the finished recording that was replaced, or no bytes if the slot was empty.
        """
        step = Step(max(self._numbers(), default=0) + 1, action, slot, redo, minor)
        self._files.write(self.file(step.number), json_line(FORMAT | to_table(step)) + state)
        counts: Counter[object] = Counter()
        for old in reversed(self.steps()):
            kind = "undo" if old.redo else old.action, old.slot, old.minor
            counts[kind] += 1
            if counts[kind] > KEPT_OF_EACH:
                self.remove(old)

    def state(self, step: Step) -> bytes:
        """The save state that a step holds, or no bytes for a slot that was empty."""
        return (self._files.read(self.file(step.number)) or b"").partition(b"\n")[2]

    def remove(self, step: Step) -> None:
        self._files.remove(self.file(step.number))

    def file(self, number: int) -> str:
        """The path of a step's file within the data folder."""
        return f"{self._folder}/{number}{_SUFFIX}"

    def _numbers(self) -> list[int]:
        names = self._files.names_in(self._folder)
        numbers = (name.removesuffix(_SUFFIX) for name in names if name.endswith(_SUFFIX))
        return sorted(int(number) for number in numbers if number.isdecimal())
