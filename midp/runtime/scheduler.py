"""Runs a MIDlet's threads, one at a time, and keeps the phone's clock.

Each thread is a greenlet, so only this module decides when threads switch, and a run can be
repeated exactly. A thread keeps the CPU for one turn, which ends when it blocks or is pre-empted.
The clock moves by the work that threads do, and jumps ahead when all of them are waiting.
"""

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

# Threads that would not be killed. Collecting one would hang the process, so they are kept.
_abandoned: list[greenlet] = []


@lru_cache(maxsize=4)
def _tick_list(slice_ticks: int) -> list[bool]:
    """For each loop turn of a time slice, whether to pre-empt the thread.

    Pre-empting can fail when the Python stack is nearly full. The extra `True` entries let the
    next loop turn try again, since an exhausted iterator cannot be reset.
    """
    return [False] * slice_ticks + [True] * slice_ticks


def _new_fiber(run: Callable[[], None]) -> greenlet:
    """A greenlet for `run`, with some spare C stack frames below it, one for each `map`.

    For an array over 256 KB, numpy walks back through the C stack to see who called it. Below a
    greenlet's base lies another greenlet's memory, and reading that as frames crashes the process.
    The spare frames make numpy stop before it gets there.
    """
    steps: Iterator[object] = map(call, [run])
    for _ in range(_UNWOUND_FRAMES):
        steps = map(bool, steps)
    return greenlet(partial(next, steps))


class Killed(BaseException):
    """Raised inside each thread when its handset stops, to unwind it."""


class Task:
    """The scheduler's record of one thread."""

    def __init__(self, name: str, fiber: greenlet | None = None) -> None:
        self.name = name
        self.fiber = fiber
        self.thread: Any = None
        """The `Thread` that the MIDlet knows it by."""
        self.doing = "ready to run"
        self.blocker: Callable[[], Task | None] | None = None
        """While it waits for another thread, a function that gives that thread."""
        self.entry: Entry | None = None
        """Its place in the scheduler's queue, if it is due to run at some time."""
        self.resting = False
        """Whether it is blocked in a way that `interrupt` can end."""
        self.interrupted = False
        self.pauses = 0
        """How often it has slept or waited. Being pre-empted does not count."""
        self.busy_us = 0
        """How long it has run since it last gave way of its own accord."""
        self.failed = False
        """Whether an exception ended it."""
        self.joiners: list[Task] = []


Entry = tuple[int, int, "Task | Callable[[], None]"]
"""A place in the queue: a time, a number that breaks ties, and the thread or callback to run."""


class Scheduler:
    """Runs threads and timed callbacks as they fall due. Times are µs since the launch."""

    def __init__(self, uncaught: Callable[[Exception], None], timing: Timing) -> None:
        self._timing = timing
        self._tick_count = 2 * timing.slice_ticks
        self.ticks: Iterator[bool] = iter(_tick_list(timing.slice_ticks))
        """Counts loop turns. Each loop of a MIDlet is compiled with `if next(ticks): preempt()`."""
        self.driver_task = Task("main")
        """`current` between turns. It stands for the driving code, and cannot block."""
        self.current = self.driver_task
        self.tasks: list[Task] = []
        self.switches = 0
        self.stopped = False
        self.killing = False
        """True once the threads are being unwound for good."""
        self._uncaught = uncaught
        self._rewind_ticks = self.ticks.__setstate__  # type: ignore[attr-defined]
        self._ticks_left = self.ticks.__length_hint__  # type: ignore[attr-defined]
        self._queue: list[Entry] = []
        self._order = itertools.count()
        self._driver = getcurrent()
        """The greenlet that called `run_until`, to which a thread switches when its turn ends."""
        self._started = 0
        self._charged = 0
        self._cpu_free = 0
        """When the last turn ended. No other can start before that."""

    @property
    def in_thread(self) -> bool:
        """Whether a thread of the MIDlet is running, and not the code that drives the phone."""
        return self.current is not self.driver_task

    @property
    def turn_start(self) -> int:
        """The clock when the running thread was given the CPU."""
        return self._started

    def time(self) -> int:
        """The phone clock, with the work of the present turn so far. Reading it here is free."""
        if self.current is self.driver_task:
            return self._started
        return self._started + self._charged + self._tick_count - int(self._ticks_left())

    def spawn(self, name: str, body: Callable[[], object]) -> Task:
        """Start a thread that runs `body`. The caller keeps the CPU for now."""
        if len(self.tasks) >= MAX_THREADS:
            raise OutOfMemoryError(f"a handset runs at most {MAX_THREADS} threads at once")
        task = Task(name, _new_fiber(lambda: self._run_body(task, body)))
        self.tasks.append(task)
        self.wake(task)
        return task

    def alarm(self, due: int, callback: Callable[[], None]) -> Entry:
        """Call `callback` at the time `due`, between two turns and at no cost.

        It runs on no thread, so it must not block or call the MIDlet. Returns an entry for
        `cancel`.
        """
        entry = (due, next(self._order), callback)
        heapq.heappush(self._queue, entry)
        return entry

    def cancel(self, entry: Entry | None) -> None:
        """Take an entry out of the queue, if it is still there."""
        if entry is not None and entry in self._queue:
            self._queue.remove(entry)
            heapq.heapify(self._queue)

    def wake(self, task: Task, first: bool = False) -> None:
        """Make a thread ready to run now. With `first`, it goes ahead of all else that is due."""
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
        heapq.heappush(self._queue, task.entry)

    def block(self, doing: str, until: int | None = None) -> None:
        """Give up the CPU until `wake`, or until the clock reaches `until`.

        `doing` completes "the thread is ...", for the monitor and for reports of a stuck MIDlet.
        """
        task = self.current
        if task is self.driver_task:
            raise IllegalStateException(
                f"only a MIDlet's threads can be {doing}: run this code in a MIDlet on a Handset,"
                " and pass time with phone.advance()"
            )
        task.doing = doing
        task.pauses += until != 0  # `preempt` passes 0.
        if until is not None:
            task.entry = (max(until, self.time()), next(self._order), task)
            heapq.heappush(self._queue, task.entry)
        self._driver.switch()

    def rest(self, doing: str, until: int | None = None) -> None:
        """Like `block`, but `interrupt` ends it too. Java's `sleep`, `wait` and `join` use this."""
        task = self.current
        if not task.interrupted:
            task.resting = True
            self.block(doing, until)
            task.resting = False

    def check_interrupt(self) -> None:
        """Raise `InterruptedException` if the running thread has been interrupted."""
        if self.current.interrupted:
            self.current.interrupted = False
            raise InterruptedException()

    def interrupt(self, task: Task) -> None:
        task.interrupted = True
        if task.resting:
            self.wake(task)

    def preempt(self) -> None:
        """End the running thread's turn, so that every other thread that is due can have one."""
        if self.current is self.driver_task:
            self._rewind_ticks(0)
        else:
            self.block("ready to run", 0)

    def charge(self, cost: int | None = None) -> None:
        """Add `cost` to the running thread's turn, and end the turn once enough has been charged.

        The default is the cost of a call that a loop may poll, such as `getKeyStates`. So a loop
        that waits by polling moves the clock, and lets other threads run.
        """
        if self.current is not self.driver_task:
            self._charged += self._timing.poll_us if cost is None else cost
            if self._charged >= self._timing.clock_debt_us:
                self.preempt()

    def run_until(self, end: int) -> None:
        """Run everything that is due strictly before `end`.

        A turn that starts before `end` runs whole. So a run gives the same result however the
        caller divides the time into steps.
        """
        if self.in_thread:
            raise IllegalStateException("a MIDlet cannot advance its own handset")
        self._driver = getcurrent()
        queue = self._queue
        while queue and not self.stopped:
            start = max(queue[0][0], self._cpu_free)
            if start >= end:
                break
            job = heapq.heappop(queue)[2]
            self._started = start
            if isinstance(job, Task):
                self._run(job)
            else:
                job()
        if not self.stopped:
            self._started = end

    def run_turn(self, task: Task) -> None:
        """Give one more turn to a queued thread after the phone has stopped, to finish a save."""
        assert task.entry is not None
        self._driver = getcurrent()
        self._started = max(task.entry[0], self._cpu_free)
        self.cancel(task.entry)
        self._run(task)

    def idle(self) -> bool:
        """Whether every thread is blocked or asleep."""
        return all(
            task.entry is None or (task.resting and task.entry[0] > self._started)
            for task in self.tasks
        )

    def describe(self) -> str:
        """A report of each thread: what it waits for, and its stack."""
        return "\n".join(
            f'Thread "{task.name}", {task.doing}\n{self.stack(task)}'.rstrip()
            for task in self.tasks
        )

    def stack(self, task: Task) -> str:
        """The MIDlet's part of the stack of a thread that is not running."""
        return format_stack(task.fiber.gr_frame) if task.fiber else ""

    def kill_all(self) -> None:
        """Unwind every thread. One that keeps catching `Killed` is abandoned."""
        self.stopped = self.killing = True
        self._driver = getcurrent()
        while self.tasks:
            task = self.tasks.pop()
            for _ in range(_KILL_TRIES):
                if task.fiber:
                    self._run(task, kill=True)
            if task.fiber:
                _abandoned.append(task.fiber)
        self._queue.clear()

    def _run(self, task: Task, kill: bool = False) -> None:
        """Give a thread one turn, and work out when the CPU is next free."""
        fiber = task.fiber
        assert fiber is not None
        fiber.parent = self._driver
        task.entry = None
        self.current = task
        self.switches += 1
        self._charged = 0
        self._rewind_ticks(0)
        try:
            if kill:
                fiber.throw(Killed)
            else:
                fiber.switch()
        finally:
            timing, used = self._timing, self.time() - self._started
            pre_empted = self._charged >= timing.clock_debt_us or used > timing.slice_ticks
            task.busy_us = task.busy_us + used if pre_empted else 0
            self._cpu_free = self._started + max(used, timing.switch_us)
            self.current = self.driver_task

    def _run_body(self, task: Task, body: Callable[[], object]) -> None:
        """The whole life of a thread: run its body, report a failure, and wake its joiners."""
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
