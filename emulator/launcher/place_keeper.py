"""Keeps the place of each game as it exits."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from emulator.errors import BadInput
from emulator.handset.session import Session
from emulator.handset.sessions import SessionManager
from emulator.saves.places import Places


class PlaceKeeper:
    """Watches the exits of a handset's MIDlets. `warn` is told if a place cannot be kept."""

    def __init__(self, sessions: SessionManager, warn: Callable[[str], None]) -> None:
        self._sessions = sessions
        self._warn = warn
        self._seen: Session | None = None

    @contextmanager
    def around_exit(self) -> Iterator[None]:
        """Take the game's state before it exits, and write that once it has finished saving."""
        keep = None
        with self._reporting():
            keep = self._prepare()
        try:
            yield
        finally:
            if keep is not None:
                with self._reporting():
                    keep()

    def _prepare(self) -> Callable[[], None] | None:
        """What to do after the exit that is about to begin, if anything."""
        sessions, session = self._sessions, self._sessions.session
        first_time, self._seen = session is not self._seen, session
        if not (first_time and session.suite and session.suite.keeps_saves):
            return None
        if session.began_as_replay or session.phone.error:
            return None
        places = Places(sessions.launched.states, sessions.shelf)
        was_loaded = session.replayer is not None
        if session.ended:  # The player chose the game's own Exit, and so has finished this run.
            return places.retire if session.played and was_loaded else None
        state, note = session.state(), sessions.note()
        before = places.hashes(state)
        only_looked = not (session.played or was_loaded)

        def keep() -> None:
            # A look at the title screen must not replace hours of play.
            if not (only_looked and places.can_continue()):
                places.keep(state, note, before)

        return keep

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except BadInput as error:
            self._warn(f"the place in this game was not kept, but its own saves were: {error}")
