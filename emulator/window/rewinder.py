"""The rewind hotkey, which goes back five seconds on a tap and runs backwards while it is held."""

import math
from collections.abc import Callable
from dataclasses import dataclass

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
_LONGEST_STEP_SECONDS = 0.25
"""A slow rewind counts as no longer than this, or the next would leap far back."""
_LEAST_STEP_MS = 40


@dataclass
class _Hold:
    """One press of the key, which began when the run was at `start` ms."""

    start: int
    updated_at: float
    seconds: float = 0
    """How long the key has been down."""
    frame: FilmFrame | None = None
    time: int | None = None
    """The moment of the film that is on show, once the press is more than a tap."""
    has_rewound: bool = False


class Rewinder:
    """Films the run, and shows that film backwards while the key is held.

    The phone stands still meanwhile, and is really rewound when the key comes up. Past the film's
    start, as after a load, it is rewound for each picture, which is less smooth.

    `rewind` is given the milliseconds to go back, and whether this hold has already called it. So
    one Undo can reverse the whole hold.
    """

    def __init__(
        self,
        handset: Handset,
        overlay: Overlay,
        clock: Callable[[], float],
        rewind: Callable[[int, bool], None],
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
        self._hold: _Hold | None = None

    @property
    def active(self) -> bool:
        """Whether the key is down, so that the phone must not run."""
        return self._hold is not None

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
            self._hold = _Hold(self._sessions.session.now, self._clock())

    def update(self, held: bool) -> None:
        """Go further back if the key is still `held`, and otherwise go on from what is shown."""
        if (hold := self._hold) is None:
            return
        before, hold.updated_at = hold.updated_at, self._clock()
        hold.seconds += min(hold.updated_at - before, _LONGEST_STEP_SECONDS)
        if self._filmed != self._sessions.count:  # Another hotkey has replaced the run.
            self._hold = self.look = None
        elif not held:
            self._hold = self.look = None
            if not hold.has_rewound:
                self._go_back(hold, hold.start - TAP_MS if hold.time is None else hold.time)
        elif hold.seconds > TAP_SECONDS and self._sessions.session.now > 1:
            self._run_backwards(hold)

    def _run_backwards(self, hold: _Hold) -> None:
        """Show the moment that the hold has come back to."""
        seconds = min(hold.seconds - TAP_SECONDS, 60)
        gone = _FIRST_SPEED * math.expm1(_SPEED_GROWTH * seconds) / _SPEED_GROWTH
        time = max(hold.start - math.ceil(gone * 1000), 1)
        first = self.film.frames[0].time if self.film.frames else math.inf
        if time >= first or first < _LAUNCH_MS:
            frame = self.film.frame_at(time)
            # What came after the picture may have been dropped, and the run must go on from it.
            hold.time = min(max(time, frame.time), frame.until)
            if frame is not hold.frame:
                hold.frame, self.look = frame, PhoneLook.showing(frame.rgb())
            self._overlay.flash(f"Rewinding {(hold.start - hold.time) / 1000:.1f} s")
        elif time == 1 or self._sessions.session.now - time >= _LEAST_STEP_MS:
            self._hold = self.look = None  # A rewind that is refused or cancelled ends the hold.
            if self._go_back(hold, time):
                self._hold, hold.has_rewound = hold, True

    def _go_back(self, hold: _Hold, time: int) -> bool:
        """Rewind the phone to `time`, and return False if that was cancelled."""
        self._rewind(self._sessions.session.now - time, hold.has_rewound)
        if self._filmed == self._sessions.count:
            return False
        self._filmed = self._sessions.count
        self.film.cut_after(self._sessions.session.now)
        return True
