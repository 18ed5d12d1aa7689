"""`Timer` and `TimerTask`."""

from __future__ import annotations

import heapq
import itertools
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol, Self

from midp.base.callbacks import callback
from midp.base.errors import IllegalArgumentException, IllegalStateException, not_null
from midp.base.objects import Object
from midp.lang.thread import Runnable, Runs
from midp.runtime.phone import running
from midp.runtime.rules import Rule
from midp.runtime.scheduler import Task


class _Date(Protocol):
    def getTime(self) -> int: ...


@dataclass
class _Plan:
    """When one task runs, in microseconds of phone time."""

    run: Callable[[], object] | None = None
    period: int = 0
    fixed_rate: bool = False
    pending: bool = False
    used: bool = False
    last_millis: int = 0


class TimerTask(Object, Runnable):
    _midp: _Plan

    def __new__(cls, *args: Any, **kwargs: Any) -> Self:
        self = super().__new__(cls)
        self._midp = _Plan()
        return self

    def cancel(self) -> bool:
        """Returns whether this prevented at least one run."""
        plan = self._midp
        prevented, plan.pending, plan.used = plan.pending, False, True
        return prevented

    def scheduledExecutionTime(self) -> int:
        return self._midp.last_millis


class _Queue:
    """A timer's tasks and its thread, which lives only while there are any."""

    def __init__(self) -> None:
        self.phone = running("Timer")
        self.cancelled = False
        self._heap: list[tuple[int, int, _Plan]] = []
        self._order = itertools.count()
        self._thread: Task | None = None
        self._identity: object = None
        """The `Thread` that tasks know the timer by, which outlasts the pauses between them."""
        self._waiting = False

    def add(self, due: int, plan: _Plan) -> None:
        if len(self._heap) % 256 == 255:  # Or tasks cancelled long before their time pile up.
            self._heap = sorted(entry for entry in self._heap if entry[2].pending)
        heapq.heappush(self._heap, (due, next(self._order), plan))
        if self._thread is None:
            self._thread = self.phone.scheduler.spawn("Timer", self._serve)
            if self.phone.follows(Rule.TIMERS):
                self._thread.thread = self._identity
        self._nudge()

    def cancel(self) -> None:
        self.cancelled = True
        self._heap.clear()
        self._nudge()

    def _nudge(self) -> None:
        if self._thread is not None and self._waiting:
            self.phone.scheduler.wake(self._thread)

    def _serve(self) -> None:
        scheduler = self.phone.scheduler
        thread = scheduler.current
        try:
            while self._heap:
                due, _, plan = self._heap[0]
                if plan.pending and due > scheduler.time():
                    self._waiting = True
                    scheduler.current.interrupted = False
                    scheduler.rest("waiting for its next task", due)
                    self._waiting = False
                    continue
                heapq.heappop(self._heap)
                if plan.pending:
                    self._run(due, plan)
                    scheduler.preempt()
        except Exception:
            self.cancel()  # Timer: as if cancelled, once its thread has died.
            raise
        finally:
            self._thread, self._identity = None, thread.thread

    def _run(self, due: int, plan: _Plan) -> None:
        phone = self.phone
        started = due if plan.fixed_rate else phone.scheduler.time()
        told = started if plan.period and not phone.follows(Rule.TIMERS) else due
        plan.last_millis = phone.start_millis + told // 1000
        if plan.period:
            self.add(started + plan.period, plan)
        else:
            plan.pending = False
        assert plan.run is not None
        try:
            plan.run()
        except Exception as error:
            # Another run would repeat whatever the task did before it failed.
            plan.pending = False
            if phone.scheduler.stopped or not phone.follows(Rule.TIMERS):
                raise
            phone.uncaught(error)
            if phone.scheduler.stopped:  # The failure ended the MIDlet, and so ends this thread.
                raise


class Timer(Object):
    """Runs tasks one after another on a thread of its own. A plain callable serves as a task."""

    __queue: _Queue

    def __new__(cls, *args: Any, **kwargs: Any) -> Self:
        self = super().__new__(cls)
        self.__queue = _Queue()
        return self

    def schedule(self, task: Runs, when: float | _Date, period: float | None = None) -> None:
        """Run after a delay or at a `Date`; with `period`, again that long after each start."""
        self.__add(task, when, period, False)

    def scheduleAtFixedRate(self, task: Runs, when: float | _Date, period: float) -> None:
        """Like `schedule`, but late runs are made up for."""
        self.__add(task, when, not_null(period, "period"), True)

    def cancel(self) -> None:
        self.__queue.cancel()

    def __add(self, task: Runs, when: float | _Date, period: float | None, fixed: bool) -> None:
        phone = self.__queue.phone
        when = not_null(when, "the time")
        delay = isinstance(when, int | float)
        millis = int(when) if isinstance(when, int | float) else when.getTime()
        if millis < 0:
            raise IllegalArgumentException(f"the time must not be negative, but is {millis}")
        if delay and phone.start_millis + phone.scheduler.time() // 1000 + millis >= 1 << 63:
            raise IllegalArgumentException(f"a delay of {millis} ms overflows the clock")
        if period is not None and int(period) <= 0:
            raise IllegalArgumentException(f"the period must be positive, but is {period}")
        run = callback(task, "run")
        plan = task._midp if isinstance(task, TimerTask) else _Plan()
        if self.__queue.cancelled:
            raise IllegalStateException("this Timer was cancelled")
        if plan.used:
            raise IllegalStateException("this TimerTask was already scheduled or cancelled")
        plan.run, plan.period, plan.fixed_rate = run, int(period or 0) * 1000, fixed
        plan.used = plan.pending = True
        origin = phone.scheduler.time() if delay else -phone.start_millis * 1000
        self.__queue.add(origin + millis * 1000, plan)
