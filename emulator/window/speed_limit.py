"""The hotkey that lifts the phone's speed limit, and the notice that tells the player of it."""

from emulator.errors import BadInput
from emulator.handset.handset import Handset, sessions_of
from emulator.window.input.bindings import Bindings
from emulator.window.panels.overlay import Overlay

_HELD_BACK_US = 3_000_000
_HELD_BACK_SHARE = 0.85
"""A game is held back if the real phone's costs take this share of that much phone time."""


class SpeedLimit:
    """Lifts and restores the limit of the pace that a MIDlet was launched at."""

    def __init__(self, handset: Handset, overlay: Overlay, bindings: Bindings) -> None:
        self._handset, self._overlay = handset, overlay
        self._sessions = sessions_of(handset)
        self._keys = bindings.keys_for("pace")
        self._told: set[str] = set()
        """The programs that the player has had the notice for."""
        self._notice = ""
        self._busy_since = self._last = (0, 0)
        """Readings of phone time, and of the work done by then."""

    @property
    def badges(self) -> list[str]:
        return ["No limit"] if self._lifted else []

    @property
    def _lifted(self) -> bool:
        return self._handset.pace != self._sessions.session.header.pace

    def toggle(self) -> None:
        """Lift the limit, or put it back. Raises BadInput if there is none, or it is a replay's."""
        handset = self._handset
        if handset.replaying:
            raise BadInput("a replay runs at the pace that it was recorded at")
        if self._sessions.session.header.pace == "instant":
            raise BadInput("the instant pace has no limit: start with --pace real for the phone's")
        if handset.state != "destroyed":
            handset.lift_limit(not self._lifted)
            self._told.add(handset.title)
            self._overlay.withdraw([self._notice])
            self._overlay.flash("Speed limit lifted" if self._lifted else "Speed limit restored")

    def on_new_session(self) -> None:
        self._overlay.withdraw([self._notice])
        self._busy_since = self._last = self._reading()

    def update(self) -> None:
        """Tell the player, once for each program, when the real pace has held it back a while."""
        handset, now = self._handset, self._reading()
        if now[0] - self._last[0] < _HELD_BACK_US // 6:
            return
        if now[1] - self._last[1] < _HELD_BACK_SHARE * (now[0] - self._last[0]):
            self._busy_since = now
        self._last = now
        held_back = now[0] - self._busy_since[0] >= _HELD_BACK_US
        if held_back and handset.title not in self._told and not handset.replaying:
            self._told.add(handset.title)
            way = self._keys[0] if self._keys else "--pace instant"
            self._notice = (
                f"The {handset.device.profile.name}'s speed is holding this program back."
                f" {way} lifts the limit."
            )
            self._overlay.report(self._notice)

    def _reading(self) -> tuple[int, int]:
        """Phone time, to the end of the last turn, and the work that the real pace has charged."""
        scheduler = self._sessions.session.phone.scheduler
        return max(scheduler.time(), scheduler.cpu.free_at), scheduler.cpu.real_work
