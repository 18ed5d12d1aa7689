"""Keeps the window responsive while a MIDlet blocks its loop, by being stuck or slow to exit."""

from collections.abc import Callable

from emulator.handset.exit_guard import QUIET_SECONDS
from emulator.handset.handset import Handset, sessions_of
from emulator.window.panels.overlay import Overlay

STUCK = "The MIDlet is not responding. Close the window to stop it."
SAVING = "The MIDlet is saving. Please wait."
EXITING = "Waiting for the MIDlet to exit."

STALLS_ALLOWED = 16
"""How many stalls in a row a MIDlet is allowed once the user wants to leave it.

A stall is a quarter of a second in which it neither gives way nor writes a record. A slow save may
compute for several seconds.
"""
_REDRAW_SECONDS = 0.03
_BRIEF_EXIT_SECONDS = 0.5


class StallHandler:
    """Tells the user why the MIDlet is not running on, and stops it if they want to leave.

    The window's loop cannot turn until the handset's call returns, so the handset calls `on_stall`
    and `on_exit_wait` from inside that call. They call `keep_alive`, which redraws the window and
    returns whether the user has asked to leave the MIDlet.
    """

    def __init__(
        self,
        handset: Handset,
        overlay: Overlay,
        clock: Callable[[], float],
        keep_alive: Callable[[], bool],
    ) -> None:
        self.aborted = False
        """Whether a MIDlet was stopped by force in this step of the window's loop."""
        self._handset = handset
        self._sessions = sessions_of(handset)
        self._overlay = overlay
        self._clock = clock
        self._keep_alive = keep_alive
        self.reset()

    def reset(self, leaving: bool = False) -> None:
        """Call before running the MIDlet. With `leaving`, it is stopped if it gets stuck."""
        self._leaving = leaving
        self._session_count = self._sessions.count
        self._stalls = 0
        self._writes = self._sessions.session.exit.writes
        self._last_write: float | None = None
        self._next_draw = 0.0

    def on_stall(self) -> None:
        """Called four times a second while one of the MIDlet's threads never gives way."""
        if self._sessions.count != self._session_count:
            self.reset()  # The MIDlet that the user wanted to leave is gone, and this one is new.
        # A MIDlet still counts as saving for a second after a write.
        saving = self._has_written() or (self._overlay.banner == SAVING and self._stalls < 4)
        self._overlay.banner = SAVING if saving else EXITING if self._leaving else STUCK
        if self._keep_alive():
            self._leaving = self._sessions.session.exit.requested = True
        self._stalls += 1
        if self._leaving and self._stalls > STALLS_ALLOWED:
            self._abort()

    def on_exit_wait(self) -> None:
        """Called whenever a MIDlet that is exiting writes a record or gives way."""
        now, self._stalls = self._clock(), 0
        if self._has_written() or self._last_write is None:
            self._last_write = now
        # The handset has this limit in phone time, which a heavy game may take far longer to reach.
        if now - self._last_write > QUIET_SECONDS:
            self._abort()
        saving = self._sessions.session.exit.writes_since_request > 0
        if now >= self._next_draw and (saving or now - self._last_write > _BRIEF_EXIT_SECONDS):
            self._overlay.banner = SAVING if saving else EXITING
            self._keep_alive()
            self._next_draw = self._clock() + _REDRAW_SECONDS

    def _has_written(self) -> bool:
        """Whether a record was written since the last call. If so, stalls are counted afresh."""
        before, self._writes = self._writes, self._sessions.session.exit.writes
        if before != self._writes:
            self._stalls = 0
        return before != self._writes

    def _abort(self) -> None:
        self.aborted = True
        self._handset.abort()
