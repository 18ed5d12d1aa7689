"""The event queue: one thread that makes the MIDlet's callbacks, one at a time."""

from collections import deque
from collections.abc import Callable

from midp.runtime.phone import Phone
from midp.runtime.scheduler import Task

Event = Callable[[], object]

BLOCKED_SECONDS = 3
"""A callback that has not returned after this much of `lenient_time` is reported."""


DueTime = Callable[[], int]
"""Gives the phone time before which an event must not run. It may change while the event waits."""


class EventQueue:
    """Runs events in order on the event thread, which starts with the first of them.

    There are two queues. Urgent events (input and changes of screen) run before routine ones
    (frames, key repeats, alarms and `callSerially`). The queue object is also the lock that keeps
    callbacks from overlapping, since `call` can make one on another thread.
    """

    def __init__(self, phone: Phone) -> None:
        self._phone = phone
        self._scheduler = phone.scheduler
        self._urgent: deque[Event] = deque()
        self._routine: deque[tuple[Event, DueTime | None]] = deque()
        self._thread: Task | None = None
        self._asleep = False
        self._busy_since: int | None = None  # When the running event began.
        self._watching = False  # Whether an alarm is set for `_check_blocked`.

    @property
    def has_urgent(self) -> bool:
        return bool(self._urgent)

    def post(self, event: Event, not_before: DueTime | None = None, first: bool = False) -> None:
        """Add a routine event at the back of its queue, or with `first` at the front.

        While it waits at the front for `not_before`, the routine events behind it wait too.
        """
        if first:
            self._routine.appendleft((event, not_before))
        else:
            self._routine.append((event, not_before))
        if first or len(self._routine) == 1:
            self._wake(False)

    def post_urgent(self, event: Event, is_input: bool = True) -> None:
        """Add an urgent event.

        For input from the handset, the event thread also runs before any other thread that is due
        at the same instant, so that a game's loop sees the key in that turn.
        """
        self._urgent.append(event)
        self._wake(is_input and not self._scheduler.in_thread)

    def call(self, event: Event) -> None:
        """Make a callback on this thread, as soon as no other is under way.

        Games call `serviceRepaints` while they hold a lock that `paint` or `keyPressed` takes, so
        the callback that is under way may borrow this thread's locks.
        """
        self._phone.monitors.enter_lending(self)
        try:
            event()
        except Exception as error:
            self._phone.report_uncaught(error)
            if self._scheduler.stopped and self._scheduler.in_thread:
                self._scheduler.block("stopped")  # The error has ended the MIDlet.
        finally:
            self._phone.monitors.exit(self)

    def is_calling(self) -> bool:
        """Whether the running thread is inside a callback."""
        return self._phone.monitors.holds(self)

    def _wake(self, first: bool) -> None:
        """Start or wake the event thread; with `first`, ahead of other threads that are due."""
        if self._thread is None:
            self._thread = self._scheduler.spawn("events", self._run)
        elif self._asleep:
            self._scheduler.wake(self._thread, first)

    def _run(self) -> None:
        """The event thread's loop. Other threads get a turn between events."""
        scheduler = self._scheduler
        while True:
            if self._urgent:
                event = self._urgent.popleft()
            elif self._routine:
                event, not_before = self._routine[0]
                if not_before and (due := not_before()) > scheduler.time():
                    self._sleep("waiting for the next frame", due)
                    continue
                self._routine.popleft()
            else:
                self._sleep("waiting for events", None)
                continue
            self._busy_since = scheduler.lenient_time()
            if not self._watching:
                self._check_blocked()
            self.call(event)
            self._busy_since = None
            if self._urgent or self._routine:
                scheduler.preempt()

    def _sleep(self, doing: str, until: int | None) -> None:
        self._asleep = True
        self._scheduler.block(doing, until)
        self._asleep = False

    def _check_blocked(self) -> None:
        """Warn if the running callback has taken too long, or else check again later."""
        self._watching = False
        if self._busy_since is None:
            return
        left = self._busy_since + BLOCKED_SECONDS * 1_000_000 - self._scheduler.lenient_time()
        if left > 0:
            self._watching = True
            self._scheduler.alarm(self._scheduler.time() + left, self._check_blocked)
        else:
            self._phone.warn_once(
                f"a callback has blocked the event queue for {BLOCKED_SECONDS} seconds, so keys"
                f" and paints must wait; do long work in a Thread\n{self._scheduler.describe()}"
            )
