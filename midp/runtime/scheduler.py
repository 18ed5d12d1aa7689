"""Green threads that share one CPU, and the phone clock that their work moves."""

from __future__ import annotations

import heapq
import itertools
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from operator import call
from typing import Any

from greenlet import getcurrent, greenlet

from midp.base.errors import IllegalStateException, InterruptedException, OutOfMemoryError
from midp.base.tracebacks import format_stack
from midp.runtime.timing import Timing

MAX_THREADS = 1_000
_KILL_TRIES = 5
_UNWOUND_FRAMES = 10

# Collecting a greenlet that swallows its kill hangs the process, so these are never released.
_abandoned: list[greenlet] = []


@lru_cache(maxsize=4)
def _tick_list(slice_ticks: int) -> list[bool]:
    """For each loop turn of a time slice, whether to pre-empt the thread.

    Pre-empting can fail when the Python stack is nearly full. The extra `True` entries let the
    next loop turn try again, since an exhausted iterator cannot be reset.
    """
    return [False] * slice_ticks + [True] * slice_ticks


def _new_fiber(run: Callable[[], None]) -> greenlet:
    """Starts `run` above some spare C frames, one for each `map`.

    For an array over 256 KB, numpy unwinds the C stack to see who called it. Below a
    greenlet's base lies another's memory, and reading that as frames crashes the process.
    """
    steps: Iterator[object] = map(call, [run])
    for _ in range(_UNWOUND_FRAMES):
        steps = map(bool, steps)
    return greenlet(partial(next, steps))


class Killed(BaseException):
    """Unwinds a thread when its handset stops."""


class Task:
    """One thread of the phone."""

    def __init__(self, name: str, fiber: greenlet | None = None) -> None:
        self.name = name
        self.fiber = fiber
        self.thread: Any = None
        """The `Thread` that the MIDlet knows it by."""
        self.doing = "ready to run"
        self.blocker: Callable[[], Task | None] | None = None
        """Gives the task that must act before this one can."""
        self.entry: Entry | None = None
        self.resting = False
        """Asleep or waiting by its own choice, and so open to interruption."""
        self.interrupted = False
        self.pauses = 0
        """How often it has slept or waited. Being pre-empted does not count."""
        self.busy_us = 0
        """How long it has run since it last gave way of its own accord."""
        self.failed = False
        """Whether an exception ended it."""
        self.joiners: list[Task] = []


Entry = tuple[int, int, "Task | Callable[[], None]"]
"""When, in what order among equals, and the task to resume or the alarm to ring."""


class Scheduler:
    """Runs tasks in the order they fall due. Times are microseconds since the handset opened."""

    def __init__(self, uncaught: Callable[[Exception], None], timing: Timing) -> None:
        self._timing = timing
        self._tick_count = 2 * timing.slice_ticks
        self.ticks: Iterator[bool] = iter(_tick_list(timing.slice_ticks))
        """Each loop iteration of a MIDlet does `if next(ticks): preempt()`."""
        self.host = Task("main")
        """Stands for the program that drives the handset, which can never block."""
        self.current = self.host
        self.tasks: list[Task] = []
        self.switches = 0
        self.stopped = False
        self.killing = False
        """True once the threads are being unwound for good."""
        self._uncaught = uncaught
        self._rewind_ticks = self.ticks.__setstate__  # type: ignore[attr-defined]
        self._ticks_left = self.ticks.__length_hint__  # type: ignore[attr-defined]
        self._agenda: list[Entry] = []
        self._order = itertools.count()
        self._hub = getcurrent()
        self._started = 0
        self._owed = 0
        self._cpu_free = 0

    @property
    def in_thread(self) -> bool:
        return self.current is not self.host

    @property
    def turn_start(self) -> int:
        """The clock when the running thread was given the CPU."""
        return self._started

    def time(self) -> int:
        """The phone clock. Reading it here costs nothing."""
        if self.current is self.host:
            return self._started
        return self._started + self._owed + self._tick_count - int(self._ticks_left())

    def spawn(self, name: str, body: Callable[[], object]) -> Task:
        """Start a thread. The caller keeps the CPU."""
        if len(self.tasks) >= MAX_THREADS:
            raise OutOfMemoryError(f"a handset runs at most {MAX_THREADS} threads at once")
        task = Task(name, _new_fiber(lambda: self._live(task, body)))
        self.tasks.append(task)
        self.wake(task)
        return task

    def alarm(self, due: int, ring: Callable[[], None]) -> Entry:
        """Call `ring` at `due`, on no thread and at no cost. It must not block or run a MIDlet."""
        entry = (due, next(self._order), ring)
        heapq.heappush(self._agenda, entry)
        return entry

    def cancel(self, entry: Entry | None) -> None:
        if entry is not None and entry in self._agenda:
            self._agenda.remove(entry)
            heapq.heapify(self._agenda)

    def wake(self, task: Task, first: bool = False) -> None:
        """Make a task runnable now; with `first`, ahead of all else due at this instant."""
        task.resting = False
        task.blocker = None
        task.doing = "ready to run"
        now = self.time()
        if task.entry is not None:
            if task.entry[0] <= now and not first:
                return
            now = min(now, task.entry[0])
            self.cancel(task.entry)
        order = next(self._order)
        task.entry = (now, ~order if first else order, task)
        heapq.heappush(self._agenda, task.entry)

    def block(self, doing: str, until: int | None = None) -> None:
        """Give up the CPU until woken, or until the clock reaches `until`."""
        task = self.current
        if task is self.host:
            raise IllegalStateException(
                f"only a MIDlet's threads can be {doing}: run this code in a MIDlet on a Handset,"
                " and pass time with phone.advance()"
            )
        task.doing = doing
        task.pauses += until != 0
        if until is not None:
            task.entry = (max(until, self.time()), next(self._order), task)
            heapq.heappush(self._agenda, task.entry)
        self._hub.switch()

    def rest(self, doing: str, until: int | None = None) -> None:
        """Block in a way that `interrupt` can end."""
        task = self.current
        if not task.interrupted:
            task.resting = True
            self.block(doing, until)
            task.resting = False

    def check_interrupt(self) -> None:
        if self.current.interrupted:
            self.current.interrupted = False
            raise InterruptedException()

    def interrupt(self, task: Task) -> None:
        task.interrupted = True
        if task.resting:
            self.wake(task)

    def preempt(self) -> None:
        """Let every other thread that is due have a turn."""
        if self.current is self.host:
            self._rewind_ticks(0)
        else:
            self.block("ready to run", 0)

    def charge(self, cost: int | None = None) -> None:
        """Bill the running thread, by default for a poll. It gives way once it owes enough."""
        if self.current is not self.host:
            self._owed += self._timing.poll_us if cost is None else cost
            if self._owed >= self._timing.clock_debt_us:
                self.preempt()

    def run_until(self, end: int) -> None:
        """Run what is due strictly before `end`, so that how time is sliced changes nothing."""
        if self.in_thread:
            raise IllegalStateException("a MIDlet cannot advance its own handset")
        self._hub = getcurrent()
        agenda = self._agenda
        while agenda and not self.stopped:
            start = max(agenda[0][0], self._cpu_free)
            if start >= end:
                break
            job = heapq.heappop(agenda)[2]
            self._started = start
            if isinstance(job, Task):
                self._run(job)
            else:
                job()
        if not self.stopped:
            self._started = end

    def run_turn(self, task: Task) -> None:
        """Give one turn to a task that is due some time, even though the phone has stopped."""
        assert task.entry is not None
        self._hub = getcurrent()
        self._started = max(task.entry[0], self._cpu_free)
        self.cancel(task.entry)
        self._run(task)

    def idle(self) -> bool:
        """Whether every thread has run out of things to do for now."""
        return all(
            task.entry is None or (task.resting and task.entry[0] > self._started)
            for task in self.tasks
        )

    def describe(self) -> str:
        """Each thread, what it waits for, and where in the MIDlet it stands."""
        return "\n".join(
            f'Thread "{task.name}", {task.doing}\n{self.stack(task)}'.rstrip()
            for task in self.tasks
        )

    def stack(self, task: Task) -> str:
        """Where in the MIDlet a thread that is not running stands."""
        return format_stack(task.fiber.gr_frame) if task.fiber else ""

    def kill_all(self) -> None:
        self.stopped = self.killing = True
        self._hub = getcurrent()
        while self.tasks:
            task = self.tasks.pop()
            for _ in range(_KILL_TRIES):
                if task.fiber:
                    self._run(task, kill=True)
            if task.fiber:
                _abandoned.append(task.fiber)
        self._agenda.clear()

    def _run(self, task: Task, kill: bool = False) -> None:
        fiber = task.fiber
        assert fiber is not None
        fiber.parent = self._hub
        task.entry = None
        self.current = task
        self.switches += 1
        self._owed = 0
        self._rewind_ticks(0)
        try:
            if kill:
                fiber.throw(Killed)
            else:
                fiber.switch()
        finally:
            timing, used = self._timing, self.time() - self._started
            pre_empted = self._owed >= timing.clock_debt_us or used > timing.slice_ticks
            task.busy_us = task.busy_us + used if pre_empted else 0
            self._cpu_free = self._started + max(used, timing.switch_us)
            self.current = self.host

    def _live(self, task: Task, body: Callable[[], object]) -> None:
        try:
            body()
        except Killed:
            pass
        except Exception as error:
            task.failed = True
            if not self.stopped:
                self._uncaught(error)
        finally:
            if task in self.tasks:
                self.tasks.remove(task)
            for joiner in task.joiners:
                self.wake(joiner)
