"""Runs a MIDlet's threads, one at a time, and keeps the phone's clock.

Each thread is a greenlet, so only this module decides when threads switch, and a run can be
repeated exactly. A thread keeps the CPU for one turn, which ends when it blocks or is pre-empted.
The clock moves by the work that threads do, and jumps ahead when all of them are waiting. The
pace decides what that work costs: see docs/pace.md.
"""

from __future__ import annotations

import heapq
import itertools
import sys
from collections.abc import Callable, Iterator
from functools import partial
from operator import call
from typing import Any

from greenlet import getcurrent, greenlet

from midp.base.errors import IllegalStateException, InterruptedException, OutOfMemoryError
from midp.base.tracebacks import format_stack
from midp.runtime.cpu_usage import CpuUsage
from midp.runtime.meters import CostMeter, TickMeter
from midp.runtime.timing import Pace, Timing

MAX_THREADS = 1_000
_KILL_TRIES = 5
_UNWOUND_FRAMES = 10
ENDLESS_WORK_US = 1_250_000
"""A thread whose `busy_us` has reached this is not expected to pause. At the `real` pace, that is
five seconds of phone time."""
_SLOW_PHONE_ALLOWANCE = 4
"""How many times as long as a time limit says a thread may work at the `real` pace."""

# Threads that would not be killed. Collecting one would hang the process, so they are kept.
_abandoned: list[greenlet] = []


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


def excused(real_work: int) -> int:
    """The part of some work at the `real` pace that does not count towards a time limit."""
    return real_work - real_work // _SLOW_PHONE_ALLOWANCE


class Killed(BaseException):
    """Raised inside each thread when its handset stops, to unwind it."""


class Task:
    """The scheduler's record of one thread."""

    def __init__(self, name: str, body: Callable[[], object] | None = None) -> None:
        self.name = name
        self.body = body
        """What it will run, until it starts."""
        self.fiber: greenlet | None = None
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
        """How long it has run, by `lenient_time`, since it last gave way of its own accord."""
        self.polling = False
        """Whether its last turn was ended by the cost of its polls."""
        self.cut_off = False
        """Whether its last turn was ended by the end of a time slice."""
        self.failed = False
        """Whether an exception ended it."""
        self.joiners: list[Task] = []


Entry = tuple[int, int, "Task | Callable[[], None]"]
"""A place in the queue: a time, a number that breaks ties, and the thread or callback to run."""


class Scheduler:
    """Runs threads and timed callbacks as they fall due. Times are µs since the launch."""

    def __init__(
        self,
        uncaught: Callable[[Exception], None],
        timing: Timing,
        pace: Pace,
        meter: TickMeter | CostMeter,
    ) -> None:
        self._timing = timing
        self.pace = self._launch_pace = pace
        self.meter = meter
        self.cpu = CpuUsage()
        self.driver_task = Task("main")
        """`current` between turns. It stands for the driving code, and cannot block."""
        self.current = self.driver_task
        self.tasks: list[Task] = []
        self.switches = 0
        self.free_slices = 0
        """How many slices have ended without ending the turn, as at the `instant` pace."""
        self.stopped = False
        self.killing = False
        """True once the threads are being unwound for good."""
        self._uncaught = uncaught
        self._queue: list[Entry] = []
        self._order = itertools.count()
        self._driver = getcurrent()
        """The greenlet that called `run_until`, to which a thread switches when its turn ends."""
        self._started = 0
        self._charged = 0
        self._polls_left = self._slices_left = 0
        """How many more polls, and slices at the `instant` pace, are free in this turn."""
        self._waiting_loops: set[tuple[str, str, int]] = set()
        """The file, function and line of each loop that has used up a turn's free slices."""

    @property
    def in_thread(self) -> bool:
        """Whether a thread of the MIDlet is running, and not the code that drives the phone."""
        return self.current is not self.driver_task

    @property
    def turn_start(self) -> int:
        """The clock when the running thread was given the CPU."""
        return self._started

    @property
    def next_due(self) -> int | None:
        """The earliest time at which anything is to run."""
        return max(self._queue[0][0], self.cpu.free_at) if self._queue else None

    def time(self) -> int:
        """The phone clock, with the work of the present turn so far. Reading it here is free."""
        if self.current is self.driver_task:
            return self._started
        return self._started + self._charged + self._work()

    def lenient_time(self) -> int:
        """A clock for time limits on a MIDlet's code, which allows for a slow phone."""
        running = self._work() if self.pace == "real" and self.in_thread else 0
        return self.time() - excused(self.cpu.real_work + running)

    def _work(self) -> int:
        """What the code of the present turn has cost so far."""
        return 0 if self.pace == "instant" else self.meter.used_us()

    def lift_limit(self, lifted: bool) -> None:
        """Change to the `instant` pace, or back to that of the launch. Call it between turns."""
        self.pace = "instant" if lifted else self._launch_pace

    def spawn(self, name: str, body: Callable[[], object]) -> Task:
        """Start a thread that runs `body`. The caller keeps the CPU for now."""
        if len(self.tasks) >= MAX_THREADS:
            raise OutOfMemoryError(f"a handset runs at most {MAX_THREADS} threads at once")
        task = Task(name, body)
        self.prepare(task)
        self.tasks.append(task)
        self.wake(task)
        return task

    def prepare(self, task: Task) -> None:
        """Give a thread that has yet to start its greenlet."""
        task.fiber = _new_fiber(partial(self._run_body, task))

    def restore(self, task: Task, enter: Callable[[], None]) -> None:
        """Give a thread from a checkpoint its greenlet, and run `enter` as far as `suspend`."""
        self._driver = getcurrent()
        task.fiber = _new_fiber(enter)
        task.fiber.switch()

    def suspend(self) -> None:
        """Do what is left of `block` for a thread that was copied while it was in that."""
        self._driver.switch()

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
        if self.current is not self.driver_task:
            self.block("ready to run", 0)

    def end_slice(self) -> None:
        """Called by a loop of the MIDlet's when the meter has run out. It pre-empts the thread.

        At the `instant` pace a slice is free, and the thread runs on. But a loop that waits for
        another thread looks like any other, so one that goes on for too long is charged after all.
        """
        task = self.current
        if task is self.driver_task:
            self.meter.reset()
            return
        if self.pace == "instant":
            caller = sys._getframe(1)
            loop = caller.f_code.co_filename, caller.f_code.co_name, caller.f_lineno
            if self._slices_left and loop not in self._waiting_loops:
                self._slices_left -= 1
                self.free_slices += 1
                self.meter.reset()
                return
            self._waiting_loops.add(loop)
            self._charged += self._timing.wait_us
        task.cut_off = True
        self.preempt()
        task.cut_off = False

    def charge(self, cost: int | None = None) -> None:
        """Add `cost` to the running thread's turn, and end the turn once enough has been charged.

        The default is the cost of a call that a loop may poll, such as `getKeyStates`. So a loop
        that waits by polling moves the clock, and lets other threads run. Only the `simple` pace
        charges such calls before there have been enough to show that the thread is waiting.
        """
        if self._polls_left:
            self._polls_left -= 1
        elif self.current is not self.driver_task:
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
        queue, cpu = self._queue, self.cpu
        while queue and not self.stopped:
            start = max(queue[0][0], cpu.free_at)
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
        self._started = max(task.entry[0], self.cpu.free_at)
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
        self.meter.reset()
        timing = self._timing
        if self._launch_pace != "simple" or self.pace != "simple":
            self._polls_left = 0 if task.polling else timing.free_polls
            # With a limit lifted in play, threads still take turns, so the game stays responsive.
            self._slices_left = timing.free_slices if self._launch_pace == "instant" else 0
        try:
            if kill:
                fiber.throw(Killed)
            else:
                fiber.switch()
        finally:
            work = self._work()
            used = self._charged + work
            self.cpu.add_turn(self._started, used if used > timing.switch_us else timing.switch_us)
            if self.pace == "real":
                self.cpu.real_work += work
                used -= excused(work)
            task.polling = self._charged >= timing.clock_debt_us and not task.cut_off
            task.busy_us = task.busy_us + used if task.polling or task.cut_off else 0
            self._polls_left = 0
            self.current = self.driver_task

    def _run_body(self, task: Task) -> None:
        """The whole life of a thread: run its body, report a failure, and wake its joiners."""
        body, task.body = task.body, None
        assert body is not None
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
