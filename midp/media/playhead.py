"""Tracks the position in a clip by the phone clock, for `Player` and Nokia's `Sound`."""

from bisect import bisect_right
from collections.abc import Callable
from operator import itemgetter

from midp.lcdui import Display
from midp.media.channel_settings import ChannelSettings
from midp.media.speed import NORMAL_RATE, ClipSpeed
from midp.runtime.phone import Phone
from midp.runtime.scheduler import Entry
from midp.runtime.sound import FOREVER, Clip, Playback, Speaker

_SHORTEST_LOOP_US = 1_000
"""A shorter clip does not loop, or its end-of-pass alarms would take all of the phone's time."""


class Playhead:
    """Starts, stops, seeks and loops one clip, and tells the `Speaker` of each change.

    `on_end` is called at the end of each pass through the clip, with whether another has begun, and
    `on_stop_time` once it has stopped at `stop_time`. They run in a scheduler alarm, so they must
    not block. Times are microseconds, and positions are in the clip's own time at any speed.
    """

    def __init__(
        self,
        phone: Phone,
        clip: Clip,
        on_end: Callable[[bool], None],
        on_stop_time: Callable[[], None] = lambda: None,
    ) -> None:
        self.clip = clip
        self.passes = 1
        """How many passes are left, counting the current one, or `FOREVER`."""
        self.speed = ClipSpeed(clip.tempos)
        """Call `update` after changing this, `pitch` or `stop_time`."""
        self.pitch = 0.0
        self.stop_time: int | None = None
        self.settings = ChannelSettings(clip.events, self.position)
        self.playback: Playback | None = None
        self._phone = phone
        self._scheduler = phone.scheduler
        self._on_end, self._on_stop_time = on_end, on_stop_time
        self._gain = 1.0
        self._stopped_at = 0
        self._rate = NORMAL_RATE
        """The speed in force, in the units of `RateControl`."""
        self._pass_began = 0
        """When the current pass would have begun, had it all been played at `_rate`."""
        self._passes_done = 0
        self._vibrating = False
        self._alarm: Entry | None = None

    def _midp_restored(self) -> None:
        if self.playback is not None:
            self._phone.service(Speaker).play(self._described())

    @property
    def playing(self) -> bool:
        return self.playback is not None

    def position(self) -> int:
        """The time from the start of the current pass."""
        if self.playback is None:
            return self._stopped_at
        # The limit at 0 matters: a thread may start a sound just past the end of an `advance`,
        # after which a test reads an earlier time.
        elapsed = max(self._scheduler.time() - self._pass_began, 0)
        return min(elapsed * self._rate // NORMAL_RATE, self.clip.duration)

    def prepare(self) -> None:
        self._phone.service(Speaker).prepare(self.clip)

    def start(self) -> None:
        if self.clip.duration < _SHORTEST_LOOP_US:
            self.passes = 1
        self._passes_done = 0
        self._run_from(self._stopped_at, self._scheduler.time())
        self.playback = Playback(self.clip, self._pass_began, self.passes)
        self.playback.settings = self.settings.in_force
        self._phone.service(Speaker).play(self._described())
        self._schedule(self._stopped_at)

    def stop(self, gently: bool = False) -> None:
        """Stop and keep the position. With `gently`, the last notes may fade out."""
        if self.playback is not None:
            self._stopped_at = self.position()
            self._scheduler.cancel(self._alarm)
            self._phone.service(Speaker).stop(self.playback, gently)
            self.playback = self._alarm = None
            self._vibrate(0)

    def seek(self, position: int) -> int:
        """Move to `position`, limited to the clip, and return where that is."""
        playing = self.playing
        self.stop()
        position = min(max(position, 0), self.clip.duration)
        if position != self._stopped_at:
            self.speed.jump(self._stopped_at, position)
            self.settings.jump(position)
        self._stopped_at = position
        if playing:
            self.start()
        return position

    def set_gain(self, gain: float) -> None:
        self._gain = gain
        if self.playback is not None:
            self._phone.service(Speaker).adjust(self._described())

    def update(self) -> None:
        """Apply a change of `speed`, `pitch` or `stop_time`."""
        if self.playback is not None:
            self._scheduler.cancel(self._alarm)
            self._go_on(self.position(), self._scheduler.time())

    def _go_on(self, position: int, now: int) -> None:
        """Carry on from `position`, which is reached at `now`, at the speed that applies there."""
        assert self.playback is not None
        if self.speed.at(position) != self._rate or self.pitch != self.playback.pitch:
            self._run_from(position, now)
            self._phone.service(Speaker).adjust(self._described())
        self._schedule(position)

    def _run_from(self, position: int, now: int) -> None:
        self._rate = self.speed.at(position)
        self._pass_began = now - self._time_to_play(position)

    def _time_to_play(self, length: int) -> int:
        return -(-length * NORMAL_RATE // self._rate)

    def _described(self) -> Playback:
        """The playback, brought up to date for the speaker."""
        playback = self.playback
        assert playback is not None
        earlier_passes = self._time_to_play(self._passes_done * self.clip.duration)
        playback.origin, playback.speed = (
            self._pass_began - earlier_passes,
            self._rate / NORMAL_RATE,
        )
        playback.gain, playback.pitch = self._gain, self.pitch
        return playback

    def _schedule(self, position: int) -> None:
        """Set the vibrator for `position`, and an alarm for where anything next changes."""
        marks = [self.clip.duration, self.speed.next_change(position)]
        if self.stop_time is not None:
            marks.append(max(self.stop_time, position))
        spans = self.clip.vibrations
        if (index := bisect_right(spans, position, key=itemgetter(1))) < len(spans):
            start, end = spans[index]
            marks.append(start if position < start else end)
            self._vibrate(0 if position < start else self._time_to_play(end - position))
        mark = min(each for each in marks if each is not None)
        due = self._pass_began + self._time_to_play(mark)
        self._alarm = self._scheduler.alarm(due, lambda: self._reach(mark, due))

    def _vibrate(self, micros: int) -> None:
        if micros or self._vibrating:
            self._phone.service(Display).vibrate(-(-micros // 1000))
        self._vibrating = micros > 0

    def _reach(self, mark: int, now: int) -> None:
        if self.stop_time is not None and self.stop_time <= mark:
            self.stop()
            self._stopped_at, self.stop_time = mark, None
            self._on_stop_time()
        elif mark < self.clip.duration:
            self._go_on(mark, now)
        else:
            self._end_pass(now)

    def _end_pass(self, now: int) -> None:
        if self.passes != FOREVER:
            self.passes -= 1
        if self.passes:
            self.speed.jump(self.clip.duration, 0)
            self.settings.jump(0)
            self._passes_done += 1
            self._pass_began = now
            self._go_on(0, now)
        else:
            self.stop(gently=True)
        self._on_end(self.playing)
