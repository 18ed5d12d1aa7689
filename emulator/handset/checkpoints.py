"""Decides when a session takes a checkpoint, and which one a state can start from."""

from time import perf_counter
from typing import TYPE_CHECKING

from emulator.checkpoint import background
from emulator.checkpoint.background import BackgroundJob
from emulator.checkpoint.cache import MemoryCache, Shortcut
from emulator.checkpoint.graph import CannotCheckpoint
from emulator.checkpoint.timeline import Checkpoint, Timeline
from emulator.replay.recording import Recording

if TYPE_CHECKING:
    from emulator.handset.session import Session

GAP_SECONDS = 0.22
"""How much of the computer's time a rewind may take, in loading a checkpoint and replaying from it.
It decides how long a run may work between two checkpoints."""

_LOADS_PER_COPY = 1.5
"""What a rewind spends besides its replay, as a multiple of what taking a checkpoint costs."""
_LEAST_SHARE, _EARLY_SHARE, _RETRY_SHARE = 0.3, 0.8, 0.02
"""Parts of a gap: the least, that after which an idle moment will do, and that between attempts."""
_PAUSE_SHARE = 0.15
"""The most of a run's time that may go on the part of each checkpoint that holds it up."""
_MOST_GAPS = 50
_EARLIER_BYTES = 8 << 20
"""The room in a state's shortcut for earlier checkpoints, which serve a rewind after a load."""


class RunCheckpoints:
    """The checkpoints of one session."""

    def __init__(self, session: "Session") -> None:
        self.timeline = Timeline()
        self.cache = MemoryCache()
        self.are_taken = True
        self.refusal = ""
        """Why the last attempt that was refused could not be made."""
        self._session = session
        self._work = self._clock = 0.0
        """The seconds that a replay from the last checkpoint would take, about."""
        self._not_before = 0.0
        """How much `_work` there must be before the next attempt, whatever the gap."""
        self._pending: tuple[Checkpoint, BackgroundJob] | None = None
        self._failures = 0
        self._last_pause = self._copy_seconds = 0.0

    def start_clock(self) -> None:
        """Note that the phone is about to run."""
        self._clock = perf_counter()

    def stop_clock(self) -> None:
        now = perf_counter()
        self._work, self._clock = self._work + now - self._clock, now

    def offer(self, time: int, idle_ms: int) -> None:
        """Start a checkpoint if one is due. The phone is at `time`, and its clock is running.

        No thread is to run for `idle_ms`. A pause that fits in that time delays no frame.
        """
        self.stop_clock()
        # Whether it is due is asked twice, since a job that has ended may change the answer.
        if not (self._is_due(idle_ms) and self._collect() and self._is_due(idle_ms)):
            return
        self._take(time, in_background=background.AVAILABLE)
        # The shorter of two, since the first pause at each new place has its source to read.
        pause, self._last_pause = self._last_pause, perf_counter() - self._clock
        least_gap = min(pause, self._last_pause) / _PAUSE_SHARE
        self._not_before = max(self._not_before, self._work + least_gap)
        self.start_clock()

    def _is_due(self, idle_ms: int) -> bool:
        gap = max(GAP_SECONDS - _LOADS_PER_COPY * self._copy_seconds, GAP_SECONDS * _LEAST_SHARE)
        if idle_ms >= 1000 * self._last_pause:
            gap *= _EARLY_SHARE
        return self.are_taken and self._work >= max(gap, self._not_before)

    def take_now(self) -> bool:
        """Take a checkpoint between two steps, and return whether that could be done."""
        self._collect(wait=True)
        return self._take(self._session.now, in_background=False)

    def remember(self, state: bytes, recording: bytes) -> None:
        """Keep a shortcut to a state that the run is now in, if a replay would be slow.

        `recording` is the run's own, which differs from a state that it was loaded from.
        """
        self._collect(wait=True)
        is_long = self.timeline.checkpoints or self._work > GAP_SECONDS / 2
        if is_long and not self._session.in_step:
            self.take_now()
        if self.timeline.checkpoints:
            shortcut = Shortcut(recording, self.timeline.sample(_EARLIER_BYTES))
            self.cache.put(state, shortcut, for_undo=False)

    def remember_for_undo(self, state: Recording) -> None:
        """Like `remember`, for any state that the run has been in. It takes no new checkpoint."""
        if shortcut := self.shortcut_to(state, wait=False):
            self.cache.put(state.data, shortcut, for_undo=True)

    def shortcut_to(self, state: Recording, wait: bool = True) -> Shortcut | None:
        """Those of this run's checkpoints that are on the way to a state, if any."""
        shared = self._session.recorder.shared_with(state.data)

        def leads_there(each: Checkpoint) -> bool:
            return each.length <= shared and state.passes(each.length, each.time)

        self._collect(wait and self._pending is not None and leads_there(self._pending[0]))
        earlier = list(self.timeline.checkpoints)
        while earlier and not leads_there(earlier[-1]):
            earlier.pop()
        return Shortcut(state.data, earlier) if earlier else None

    def close(self) -> None:
        if self._pending is not None:
            self._pending[1].cancel()
        self._pending, self.timeline = None, Timeline()

    def _take(self, time: int, in_background: bool) -> bool:
        from emulator.handset import snapshot  # Most runs in tests are too short to need it.

        try:
            checkpoint, write = snapshot.begin(self._session, time)
        except CannotCheckpoint as error:  # A thread will probably be somewhere else soon.
            self.refusal, self._not_before = str(error), self._work + GAP_SECONDS * _RETRY_SHARE
            return False
        self._work = self._not_before = 0
        try:
            if in_background:
                self._pending = checkpoint, BackgroundJob(write)
                return True
            data = write()
        except (CannotCheckpoint, OSError) as error:
            self.refusal, data = str(error), None
        self._add(checkpoint, data)
        return data is not None

    def _collect(self, wait: bool = False) -> bool:
        """Take the result of the background job, and return whether none is left running."""
        if self._pending is not None and self._pending[1].is_done(wait):
            (checkpoint, job), self._pending = self._pending, None
            self._copy_seconds = job.seconds
            self._add(checkpoint, job.result)
        return self._pending is None

    def _add(self, checkpoint: Checkpoint, data: bytes | None) -> None:
        if data is None:  # The program may hold that object for good, so try less and less often.
            self._failures += 1
            self._not_before = GAP_SECONDS * min(self._failures - 1, _MOST_GAPS)
        else:
            self._failures = 0
            self.timeline.add(checkpoint._replace(data=data))
