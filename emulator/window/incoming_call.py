"""The hotkey that simulates an incoming call."""

from collections.abc import Callable

from emulator.handset.handset import Handset, sessions_of
from emulator.inputs import Input
from emulator.window.panels.call_screen import RINGS, draw_call
from emulator.window.skin.phone_view import PhoneLook, shake_at

_BEAT_MS = 250
_BEATS = RINGS + 3
"""The rings spread out one a beat while the phone shakes, and then it rests."""


class IncomingCall:
    """Pauses the MIDlet, and has the window show a ringing phone until the call ends.

    The picture is the window's own. The LCD that screenshots and recordings see is not touched.
    """

    def __init__(self, handset: Handset, clock: Callable[[], float]) -> None:
        self._handset = handset
        self._sessions = sessions_of(handset)
        self._clock = clock
        self._began = 0.0
        self._session: int | None = None
        """The number of the session that the call has paused."""
        self._pictures: dict[int, bytes] = {}

    @property
    def ringing(self) -> bool:
        handset = self._handset
        if self._session != self._sessions.count or handset.state != "paused" or handset.error:
            self._session = None  # The left soft key also ends a call.
        return self._session is not None

    def toggle(self) -> None:
        """Start a call, or end one. A MIDlet that has paused itself is resumed."""
        handset = self._handset
        if handset.state == "destroyed" or handset.replaying:
            return
        if handset.state == "active":
            handset.send(Input("pause"))
            self._session, self._began, self._pictures = self._sessions.count, self._clock(), {}
        else:
            handset.send(Input("resume"))

    @property
    def look(self) -> PhoneLook | None:
        """The ringing phone, or None if there is no call."""
        if not self.ringing:
            return None
        handset, millis = self._handset, int((self._clock() - self._began) * 1000)
        beat = millis // _BEAT_MS % _BEATS
        rings = beat + 1 if beat < RINGS else 0
        if rings not in self._pictures:
            self._pictures[rings] = draw_call(handset.device.profile, handset.lcd, rings)
        shake = shake_at(millis) if beat < 2 else (0, 0)
        return PhoneLook.showing(self._pictures[rings])._replace(
            held=frozenset(handset.held), shake=shake
        )
