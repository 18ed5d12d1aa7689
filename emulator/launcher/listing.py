"""Describes what a launcher can start, and the menus that lead to it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from emulator.replay.recording import Recording
from emulator.saves.places import PlaceName
from emulator.suite.base import Suite

Start = int | PlaceName | Literal["continue"]
"""A state to go on from: a slot, or a place. "continue" is the last place, provided that
loading it would lose no newer save."""


@dataclass(frozen=True)
class Launch:
    """A program to run. With no `midlet`, the user chooses among several."""

    target: str | Path
    midlet: int | None = None
    replay: Recording | None = None
    start: Start | None = None


@dataclass
class Listing:
    """A menu that is on the way to the running program."""

    suite: Suite | None = None
    """The suite whose MIDlets it lists, or None for the library."""
    last_chosen: object = None
    """The key of the row on which the highlight starts."""

    @property
    def is_library(self) -> bool:
        return self.suite is None
