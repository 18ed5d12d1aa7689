"""Tracks the position in a clip by the phone clock, for `Player` and Nokia's `Sound`."""

from collections.abc import Callable

from midp.runtime.phone import Phone
from midp.runtime.scheduler import Entry
from midp.runtime.sound import FOREVER, Clip, Playback, Speaker

_SHORTEST_LOOP_US = 1_000
"""A shorter clip does not loop, or its end-of-pass alarms would take all of the phone's time."""


class Playhead:
    """Starts, stops, seeks and loops one clip, and tells the `Speaker` of each change.

    `on_end` is called at the end of each pass through the clip, with whether another has begun. It
    runs in a scheduler alarm, so it must not block. Times are microseconds.
    """

    def __init__(self, phone: Phone, clip: Clip, on_end: Callable[[bool], None]) -> None:
        self.clip = clip
        self.passes = 1
        """How many passes are left, counting the current one, or `FOREVER`."""
        self._phone = phone
        self._scheduler = phone.scheduler
        self._on_end = on_end
        self._gain = 1.0
        self._stopped_at = 0
        self._pass_began = 0
        self._playback: Playback | None = None
        self._alarm: Entry | None = None

    @property
    def playing(self) -> bool:
        return self._playback is not None

    def position(self) -> int:
        """The time from the start of the current pass."""
        if self._playback is None:
            return self._stopped_at
        # The limit at 0 matters: a thread may start a sound just past the end of an `advance`,
        # after which a test reads an earlier time.
        return min(max(self._scheduler.time() - self._pass_began, 0), self.clip.duration)

    def prepare(self) -> None:
        self._phone.service(Speaker).prepare(self.clip)

    def start(self) -> None:
        if self.clip.duration < _SHORTEST_LOOP_US:
            self.passes = 1
        self._pass_began = self._scheduler.time() - self._stopped_at
        self._playback = Playback(self.clip, self._pass_began, self.passes, self._gain)
        self._phone.service(Speaker).play(self._playback)
        self._schedule_end()

    def stop(self, gently: bool = False) -> None:
        """Stop and keep the position. With `gently`, the last notes may fade out."""
        if self._playback is not None:
            self._stopped_at = self.position()
            self._scheduler.cancel(self._alarm)
            self._phone.service(Speaker).stop(self._playback, gently)
            self._playback = self._alarm = None

    def seek(self, position: int) -> int:
        """Move to `position`, limited to the clip, and return where that is."""
        playing = self.playing
        self.stop()
        self._stopped_at = min(max(position, 0), self.clip.duration)
        if playing:
            self.start()
        return self._stopped_at

    def set_gain(self, gain: float) -> None:
        self._gain = gain
        if self._playback is not None:
            self._playback.gain = gain
            self._phone.service(Speaker).adjust(self._playback)

    def _schedule_end(self) -> None:
        self._alarm = self._scheduler.alarm(self._pass_began + self.clip.duration, self._end_pass)

    def _end_pass(self) -> None:
        if self.passes != FOREVER:
            self.passes -= 1
        if self.passes:
            self._pass_began += self.clip.duration
            self._schedule_end()
        else:
            self.stop(gently=True)
        self._on_end(self.playing)
