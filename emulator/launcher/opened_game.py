"""What the screens need to know of one game, and of the library that it is in."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from emulator.devices import Device
from emulator.handset.sessions import SessionManager
from emulator.library.collection import GameLibrary
from emulator.library.scan import LibraryScan
from emulator.library.settings import GameSettings
from emulator.library.summary import key_of
from emulator.saves.places import Places
from emulator.saves.states import States
from emulator.suite.base import Suite
from emulator.suite.finder import Target, open_suite
from midp.runtime.timing import Pace


class KeyListing(NamedTuple):
    """One key of the phone, with the keys and buttons of the computer that press it."""

    action: str
    meaning: str
    bound: str


@dataclass
class GameSetup:
    """The library, and the rest of what decides how each of its games runs.

    `device`, `pace` and `encoding` are for a game that has no settings of its own. `given` names
    those of them that the command line gave, which win over any game's.
    """

    library: GameLibrary
    scan: LibraryScan
    sessions: SessionManager
    device: Device | None
    pace: Pace
    encoding: str | None
    given: frozenset[str]
    list_keys: Callable[[GameSettings], list[KeyListing]] = field(default=lambda settings: [])
    """The window sets this, since only it knows the computer's keys."""

    def settings(self, key: str) -> GameSettings:
        """A game's settings, without those that the command line overrides."""
        return self.library.settings(key).without(self.given)

    def open(self, target: Target, midlet: int | None = None) -> "OpenedGame":
        """Open a program in the encoding that it is to run with, or raise BadInput."""
        suite = open_suite(target, midlet, self.encoding)
        key = key_of(suite)
        if encoding := self.settings(key).encoding:
            suite = open_suite(target, midlet, encoding)
        return OpenedGame(self, key, suite)


@dataclass(frozen=True)
class OpenedGame:
    """A program whose files have been opened, with its key in the library."""

    setup: GameSetup
    key: str
    suite: Suite

    @property
    def settings(self) -> GameSettings:
        return self.setup.settings(self.key)

    def device(self) -> Device | None:
        """The device of a new run, or None if that is left to the guess."""
        return self.settings.device_for(self.suite, self.setup.device)

    def states(self) -> States:
        sessions = self.setup.sessions
        return sessions.states_of(sessions.shelf.games.find(self.suite), self.suite.chosen)

    def places(self, states: States) -> Places:
        return Places(states, self.setup.sessions.shelf)
