"""The thread that calls the listeners of `Player` and of Nokia's `Sound`."""

from collections import deque
from collections.abc import Callable
from functools import partial

from midp.runtime.phone import Phone
from midp.runtime.scheduler import Task


class ListenerThread:
    """A phone service that calls sound listeners one at a time, in the order they were posted.

    Events often arise in a scheduler alarm, where a MIDlet's code must not run. The thread is
    started by the first event.
    """

    def __init__(self, phone: Phone) -> None:
        self._phone = phone
        self._calls: deque[Callable[[], object]] = deque()
        self._thread: Task | None = None
        self._asleep = False

    def post(self, listener: Callable[..., object], *args: object) -> None:
        """Queue a call of `listener(*args)`, and return at once."""
        scheduler = self._phone.scheduler
        if scheduler.stopped:
            return
        self._calls.append(partial(listener, *args))
        if self._thread is None:
            self._thread = scheduler.spawn("sound events", self._serve)
        elif self._asleep:
            scheduler.wake(self._thread)

    def _serve(self) -> None:
        scheduler = self._phone.scheduler
        while True:
            if self._calls:
                try:
                    self._calls.popleft()()
                except Exception as error:
                    self._phone.report_uncaught(error)
                scheduler.preempt()
            else:
                self._asleep = True
                scheduler.block("waiting for sound events")
                self._asleep = False
