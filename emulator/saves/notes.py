"""Keeps a picture and a date beside each save state, and reads its length from its last line."""

import base64
import io
import json
import re
import time
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from emulator.errors import BadInput
from emulator.host.digest import digest
from emulator.host.file_formats import json_line
from emulator.host.toml_schema import from_table, to_table
from emulator.saves.files import Files
from midp.raster.bitmap import Bitmap

FORMAT = {"format": "pymidp state note", "version": 1}

_END = re.compile(rb'\[\s*(\d{1,12})\s*,\s*"end"')


@dataclass(frozen=True)
class StateNote:
    """What is known of a state besides its recording. The fields are the keys of the file."""

    date: float
    device: str = ""
    """The title of the handset."""
    picture: str = ""
    """A PNG of the LCD, in Base64."""
    saves: dict[str, tuple[str, str]] = field(default_factory=dict)
    """For a place, the hashes of the record stores that are no newer than it, by a game's id."""

    @classmethod
    def made_now(cls, device: str, lcd: Bitmap) -> "StateNote":
        from PIL import Image  # Not pygame, which never frees a file object that it has saved to.

        png = io.BytesIO()
        Image.frombytes("RGB", (lcd.width, lcd.height), lcd.rgb_bytes()).save(png, "png")
        return cls(time.time(), device, base64.b64encode(png.getvalue()).decode())

    @property
    def png(self) -> bytes | None:
        with suppress(ValueError):
            return base64.b64decode(self.picture) or None
        return None


class StatePreview(NamedTuple):
    """What a list shows of a state. One with no note, as 0.1.0 made, has only its file's date."""

    note: StateNote
    millis: int | None
    """The time played, or None if the state is cut off."""


class StateNotes:
    """The notes of one MIDlet's states, in the folder `notes/prefix`.

    A note is named after its `owner`, such as a slot's number, and the hash of its state's last
    line. So it is never shown for another state, and it comes back with one that Undo restores.
    """

    def __init__(self, files: Files, prefix: str) -> None:
        self._files = files
        self._folder = f"notes/{prefix}"

    def write(self, owner: object, state: bytes, note: StateNote) -> None:
        name = _name(owner, state.rstrip().rpartition(b"\n")[2])
        self._files.write(f"{self._folder}/{name}", json_line(FORMAT | to_table(note)))

    def preview(self, owner: object, file: str) -> StatePreview | None:
        """Describe the state in `file`, or return None if there is no such file."""
        if (end := self._files.last_line(file)) is None:
            return None
        note = StateNote(self._files.date(file))
        with suppress(BadInput, ValueError, TypeError):
            table = dict(json.loads(self._files.read(f"{self._folder}/{_name(owner, end)}") or b""))
            if all(table.pop(name, None) == value for name, value in FORMAT.items()):
                note = from_table(StateNote, table)
        found = _END.match(end)
        return StatePreview(note, int(found[1]) if found and end.endswith(b"]") else None)

    def keep_only(self, owner: object, files: Collection[str]) -> None:
        """Delete an owner's notes, except those of the states that these files end with."""
        wanted = {_name(owner, self._files.last_line(file) or b"") for file in files}
        for name in self._files.names_in(self._folder):
            if name.startswith(f"{owner}-") and name not in wanted:
                self._files.remove(f"{self._folder}/{name}")


def _name(owner: object, last_line: bytes) -> str:
    return f"{owner}-{digest(last_line)}.json"
