"""A clip's position on the phone clock, shared by `Player` and Nokia's `Sound`."""

from collections.abc import Callable

from midp.runtime.phone import Phone
from midp.runtime.scheduler import Entry
from midp.runtime.sound import FOREVER, Clip, Playback, Speaker

_SHORTEST_LOOP_US = 1_000
"""A shorter clip plays once, or its ends would leave the phone time for nothing else."""


class Transport:
    """`on_end` is told, from an alarm, whether another pass has begun."""

    def __init__(self, phone: Phone, clip: Clip, on_end: Callable[[bool], None]) -> None:
        self.clip = clip
        self.passes = 1
        """How many are left, counting the one under way."""
        self._phone = phone
        self._scheduler = phone.scheduler
        self._on_end = on_end
        self._gain = 1.0
        self._resting_at = 0
        self._pass_began = 0
        self._playback: Playback | None = None
        self._alarm: Entry | None = None

    @property
    def playing(self) -> bool:
        return self._playback is not None

    def position(self) -> int:
        if self._playback is None:
            return self._resting_at
        # The clock can be seen to step back from a thread that ran past the end of an advance.
        return min(max(self._scheduler.time() - self._pass_began, 0), self.clip.duration)

    def prepare(self) -> None:
        self._phone.service(Speaker).prepare(self.clip)

    def start(self) -> None:
        if self.clip.duration < _SHORTEST_LOOP_US:
            self.passes = 1
        self._pass_began = self._scheduler.time() - self._resting_at
        self._playback = Playback(self.clip, self._pass_began, self.passes, self._gain)
        self._phone.service(Speaker).play(self._playback)
        self._await_end()

    def stop(self, gently: bool = False) -> None:
        if self._playback is not None:
            self._resting_at = self.position()
            self._scheduler.cancel(self._alarm)
            self._phone.service(Speaker).stop(self._playback, gently)
            self._playback = self._alarm = None

    def seek(self, position: int) -> int:
        playing = self.playing
        self.stop()
        self._resting_at = min(max(position, 0), self.clip.duration)
        if playing:
            self.start()
        return self._resting_at

    def set_gain(self, gain: float) -> None:
        self._gain = gain
        if self._playback is not None:
            self._playback.gain = gain
            self._phone.service(Speaker).adjust(self._playback)

    def _await_end(self) -> None:
        self._alarm = self._scheduler.alarm(self._pass_began + self.clip.duration, self._end_pass)

    def _end_pass(self) -> None:
        if self.passes != FOREVER:
            self.passes -= 1
        if self.passes:
            self._pass_began += self.clip.duration
            self._await_end()
        else:
            self.stop(gently=True)
        self._on_end(self.playing)
