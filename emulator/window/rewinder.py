"""The rewind hotkey, which goes back five seconds on a tap and runs backwards while it is held."""

import math
from collections.abc import Callable

from emulator.handset.handset import Handset, sessions_of
from emulator.window.film import Film, FilmFrame
from emulator.window.panels.overlay import Overlay
from emulator.window.skin.phone_view import PhoneLook

TAP_MS = 5_000
TAP_SECONDS = 0.3
"""A key that comes up within this time was tapped."""
_LAUNCH_MS = 1_000
"""A film that starts within this time of the launch counts as showing the whole run."""
_FIRST_SPEED = 1.5
_SPEED_GROWTH = 0.35
"""The speed is multiplied by e to this power each second, so it doubles in two."""


class Rewinder:
    """Films the run, and shows that film backwards while the key is held.

    The phone stands still meanwhile. Only when the key comes up is it really rewound, by one call
    of `rewind` with the milliseconds to go back. So one Undo reverses the whole hold.
    """

    def __init__(
        self,
        handset: Handset,
        overlay: Overlay,
        clock: Callable[[], float],
        rewind: Callable[[int], None],
    ) -> None:
        self.film = Film()
        self.look: PhoneLook | None = None
        """The picture from the film that is to be shown in place of the phone's, if any."""
        self._handset = handset
        self._sessions = sessions_of(handset)
        self._overlay = overlay
        self._clock = clock
        self._rewind = rewind
        self._filmed = self._sessions.count
        """The number of the session that the film shows."""
        self._pressed_at: float | None = None
        self._frame: FilmFrame | None = None
        self._back_ms = 0

    @property
    def active(self) -> bool:
        """Whether the key is down, so that the phone must not run."""
        return self._pressed_at is not None

    def record(self) -> None:
        """Add the phone's present picture to the film."""
        if self._filmed != self._sessions.count:
            self._filmed = self._sessions.count
            self.film.clear()
        if now := self._sessions.session.now:
            self.film.add(now, self._handset.lcd, self._handset.frames)

    def press(self) -> None:
        if not self.active:
            self.record()
            self._pressed_at, self._back_ms = self._clock(), 0

    def update(self, held: bool) -> None:
        """Go further back in the film if the key is still `held`, and otherwise rewind."""
        if self._pressed_at is None:
            return
        seconds = self._clock() - self._pressed_at
        if self._filmed != self._sessions.count:  # Another hotkey has replaced the run.
            self._pressed_at = self.look = self._frame = None
        elif not held:
            self._pressed_at = self.look = self._frame = None
            self._finish(self._back_ms or TAP_MS)
        elif seconds > TAP_SECONDS and self.film.frames:
            self._show(seconds - TAP_SECONDS)

    def _show(self, seconds: float) -> None:
        """Show the picture that the film has come back to, after running for `seconds`."""
        now, first = self._sessions.session.now, self.film.frames[0]
        gone = _FIRST_SPEED * math.expm1(_SPEED_GROWTH * min(seconds, 60)) / _SPEED_GROWTH
        time = max(now - math.ceil(gone * 1000), first.time if first.time < _LAUNCH_MS else 1)
        frame = self.film.frame_at(time)
        # What came after the picture may have been dropped, and the run must go on from this one.
        self._back_ms = now - min(time, frame.until)
        if self.look is None or frame is not self._frame:
            self._frame, self.look = frame, PhoneLook.showing(frame.rgb())
        unseen = time < first.time
        if unseen:
            self.look = self.look._replace(backlight=0)
        note = "\nThere is no picture from then" * unseen
        self._overlay.flash(f"Rewinding {self._back_ms / 1000:.1f} s{note}")

    def _finish(self, millis: int) -> None:
        self._rewind(millis)
        if self._filmed != self._sessions.count:  # It was neither refused nor cancelled.
            self._filmed = self._sessions.count
            self.film.cut_after(self._sessions.session.now)
