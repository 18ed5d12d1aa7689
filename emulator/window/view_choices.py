"""The user's choices of how the phone is shown, and the file that keeps them until next time."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any

from emulator.errors import BadInput
from emulator.host.file_formats import json_line, tagged_table
from emulator.host.toml_schema import from_table, to_table
from emulator.saves.files import Files

FILE_NAME = "window.json"
_TAG = "pymidp window"
_VERSION = 1
_MAX_BYTES = 1 << 20

_Length = Annotated[int, range(1, 1 << 15)]


@dataclass(frozen=True)
class ChosenSize:
    """A size that the user gave the `window`, and the size at scale 1 of what was `shown` in it."""

    window: tuple[_Length, _Length]
    shown: tuple[_Length, _Length]


@dataclass(frozen=True)
class ViewChoices:
    """The fields of window.json, which docs/window.md describes."""

    fullscreen: bool = False
    maximized: bool = False
    body: bool = True
    body_in_fullscreen: bool = False
    whole_scales: bool = False
    size: ChosenSize | None = None
    turns: dict[str, Annotated[int, range(4)]] = field(default_factory=dict)
    """Quarter turns clockwise, for each program that is not upright."""


class ViewMemory:
    """Holds the choices that apply `now`, and saves each change in the data folder `folder`.

    With no folder, nothing is read or written. `fullscreen`, if given, applies to this run and is
    not saved.
    """

    def __init__(self, folder: Path | None = None, fullscreen: bool | None = None) -> None:
        self._files = Files(folder)
        self.now = self._read() or ViewChoices()
        if fullscreen is not None:
            self.now = replace(self.now, fullscreen=fullscreen)

    def change(self, **changes: Any) -> None:
        """Change some fields. The others stay in the file as they are, for any other window."""
        self.now = replace(self.now, **changes)
        if (saved := self._read()) is not None:
            table = {"format": _TAG, "version": _VERSION, **to_table(replace(saved, **changes))}
            with suppress(BadInput):  # A full disk must not keep the picture from changing.
                self._files.write(FILE_NAME, json_line(table))

    def _read(self) -> ViewChoices | None:
        """The saved choices, or the defaults. None if the file is a later release's to keep."""
        with suppress(BadInput, ValueError):
            table = tagged_table(self._files.read(FILE_NAME, _MAX_BYTES) or b"", _TAG, "")
            version = table.pop("version", None)
            if isinstance(version, int) and version > _VERSION:
                return None
            return from_table(ViewChoices, table)
        return ViewChoices()
