"""The steps that Undo and Redo can take back. Each is a file, so they outlast the emulator."""

import json
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from emulator.backends.storage.files import Files
from emulator.host.toml_schema import from_table, to_table
from emulator.replay.recording import json_line

FORMAT = {"format": "pymidp undo step", "version": 1}
KEPT_OF_EACH = 10
"""Counted by action, so that many rewinds cannot push out the slot that one save replaced."""

Action = Literal["save", "load", "rewind", "restart", "exit"]

_SUFFIX = ".step"
_FIRST_LINE_BYTES = 256


@dataclass(frozen=True)
class Step:
    """What one action displaced: for a save the old content of `slot`, and otherwise the run."""

    number: int
    action: Action
    slot: int
    redo: bool
    """True if it was undoing the action that displaced this."""
    minor: bool
    """True for a run in which no key was pressed, or a slot that the same run had filled. These
    are counted apart, so that pressing a key many times cannot push out the first press."""


class History:
    """The steps of one MIDlet. Each stands alone, so any of them may be dropped."""

    def __init__(self, files: Files, prefix: str) -> None:
        self._files = files
        self._folder = f"undo/{prefix}"

    def steps(self) -> list[Step]:
        """Oldest first. A file that is damaged, or from a newer pymidp, is left out and kept."""
        found = []
        for number in self._numbers():
            start = self._files.read(self.file(number), _FIRST_LINE_BYTES) or b""
            with suppress(ValueError, TypeError):
                table = dict(json.loads(start.partition(b"\n")[0]))
                if all(table.pop(name, None) == value for name, value in FORMAT.items()):
                    found.append(from_table(Step, table | {"number": number}))
        return found

    def add(self, action: Action, state: bytes, slot: int, redo: bool, minor: bool) -> None:
        """`state` is a finished recording, or empty for a slot that was."""
        step = Step(max(self._numbers(), default=0) + 1, action, slot, redo, minor)
        self._files.write(self.file(step.number), json_line(FORMAT | to_table(step)) + state)
        counts: Counter[object] = Counter()
        for old in reversed(self.steps()):
            kind = "undo" if old.redo else old.action, old.slot, old.minor
            counts[kind] += 1
            if counts[kind] > KEPT_OF_EACH:
                self.remove(old)

    def state(self, step: Step) -> bytes:
        return (self._files.read(self.file(step.number)) or b"").partition(b"\n")[2]

    def remove(self, step: Step) -> None:
        self._files.remove(self.file(step.number))

    def file(self, number: int) -> str:
        return f"{self._folder}/{number}{_SUFFIX}"

    def _numbers(self) -> list[int]:
        names = self._files.names_in(self._folder)
        stems = (name.removesuffix(_SUFFIX) for name in names if name.endswith(_SUFFIX))
        return sorted(int(stem) for stem in stems if stem.isdecimal())
