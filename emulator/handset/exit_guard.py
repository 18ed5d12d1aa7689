"""Lets a MIDlet finish saving as it exits, and stops one that never would.

Many games save on a thread that is still running when `destroyApp` returns. Stopping it there would
leave half a save, so threads that seem to be saving get more time, within the limits below.
docs/saves.md gives the rules under "Saving on exit".
"""

import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from emulator.errors import BadInput
from emulator.saves.backups import backup_name
from emulator.saves.run_storage import Change, RunStorage
from midp.base.terminal import printable
from midp.runtime.life_cycle import LifeCycle
from midp.runtime.phone import Phone
from midp.runtime.scheduler import ENDLESS_WORK_US, Task, excused

# The limits of one exit. Times are phone time, so that it goes the same way on every computer.
MAX_WRITES = 50_000
MAX_SECONDS = 600
QUIET_SECONDS = 30
"""How long `destroyApp`, or a thread started during it, may go without a write."""
_OLDER_THREAD_QUIET_SECONDS = 3
"""How long after its last write a thread from before the exit still counts as saving."""
_SLOW_PHONE_SECONDS = 9
"""How much longer a thread may take at the `real` pace, if it has been working and not waiting."""

_SECOND_US = 1_000_000


@dataclass
class SavingThread:
    """What is known of a thread that may be in the middle of a save."""

    until: int
    """The phone time in microseconds at which it stops counting as saving, unless it writes."""
    pauses: int = 0
    """The thread's count of sleeps and waits at its last write."""
    real_work: int = 0
    """The CPU's count of work at the `real` pace, at that write."""
    written: set[Change] = field(default_factory=set)
    """What it has written during this save."""


class ExitGuard:
    """Watches one run's record writes, to decide how long its exit may take.

    The session calls `before_write` for every write. An exit then goes through `begin`, before
    `destroyApp`; `finish_saves`, once the phone has stopped; and `conclude`. The stores are backed
    up before the first write of an exit, and the backup is kept only if the exit goes wrong.

    `name` is the game's name, for messages.
    """

    CHECKPOINTED = ("writes", "_saving_threads", "_last_write_at")

    def __init__(self, phone: Phone, storage: RunStorage, name: str) -> None:
        self.requested = False
        """Whether the user has asked to exit. It may be set at any time, even by a signal
        handler."""
        self.writes = 0
        """The number of writes since the launch."""
        self.writes_since_request = 0
        self.on_wait: Callable[[], None] = lambda: None
        """Called often while the exit is awaited, sometimes on one of the MIDlet's threads."""
        self.report: str | None = None
        """The message that told the user what went wrong with the exit, if anything did."""
        self._phone = phone
        self._scheduler = phone.scheduler
        self._life_cycle = phone.service(LifeCycle)
        self._storage = storage
        self._name = printable(name)
        self._saving_threads: WeakKeyDictionary[Task, SavingThread] = WeakKeyDictionary()
        self._older_threads: set[Task] = set()
        """The threads that existed before `destroyApp` was called."""
        self._written_on_exit: set[Change] = set()
        """What `destroyApp` has written, and the threads that were started during the exit."""
        self._began_at: int | None = None
        self._last_write_at = 0
        self._backup: Path | None = None
        self._stores_after_destroy: dict[str, Any] | None = None
        """A snapshot from when `destroyApp` had returned, taken if other threads then ran on."""
        self._problem: str | None = None
        """Why the MIDlet must be stopped, as words that follow its name."""
        self._saves_finished = self._concluded = self._save_failed = False

    @property
    def has_begun(self) -> bool:
        return self._began_at is not None

    def begin(self) -> None:
        """Start timing the exit. Call this just before `destroyApp`."""
        self.requested = True
        # At the `real` pace a slow turn may keep the CPU for some time yet, and so may each write.
        # Neither must use up the time that the MIDlet has for saving.
        start = self._scheduler.time()
        if costs := self._phone.costs:
            start, costs.charges_storage = max(start, self._scheduler.cpu.free_at), False
        self._began_at = self._last_write_at = start
        self._older_threads = set(self._scheduler.tasks)

    def withdraw_request(self) -> None:
        """Cancel an exit that has not begun, as when a restart finds that its file is gone."""
        if self.requested and not self.has_begun:
            self.requested, self.writes_since_request = False, 0
            self._drop_backup()

    def before_write(self, change: Change) -> None:
        """Count a write that is about to be made, or block its thread for good to prevent it."""
        if self._concluded:
            return
        self.writes += 1
        self._last_write_at = self._scheduler.time()
        self._track_write(change)
        if not self.requested:
            return
        if not self.writes_since_request and self._storage.is_live and self._storage.backups:
            with suppress(BadInput):  # If the backup fails, the save must still be tried.
                self._backup = self._storage.backups.add(self._storage.snapshot(), "exit")
        self.writes_since_request += 1
        if self.writes_since_request > MAX_WRITES and self._scheduler.in_thread:
            self._problem = f"was still saving after {MAX_WRITES:,} writes"
            self._scheduler.stopped = True
            self._scheduler.block("stopped")
        self.on_wait()

    def is_within_limits(self) -> bool:
        """Whether the exit is still within its limits, so that `destroyApp` may run on."""
        self._check_time()
        return self._problem is None

    def _check_time(self) -> None:
        """Set `_problem` if the exit has passed one of its time limits."""
        assert self._began_at is not None
        now = self._scheduler.time()
        if now - self._last_write_at > QUIET_SECONDS * _SECOND_US and self._is_destroying:
            self._problem = self._problem or "is stuck in destroyApp"
        elif now - self._began_at > MAX_SECONDS * _SECOND_US:
            self._problem = self._problem or f"was still saving after {MAX_SECONDS // 60} minutes"

    def finish_saves(self) -> None:
        """After the phone has stopped, run just the threads that are in the middle of a save."""
        # An exception is no crash now, since `destroyApp` may have released what a thread needs.
        self._phone.uncaught = lambda error: None
        while self._problem is None and (due := self._due_threads()):
            if not self._is_destroying and self._stores_after_destroy is None:
                with suppress(BadInput):
                    self._stores_after_destroy = self._storage.snapshot()
            task = min(due, key=lambda task: task.entry or ())
            self._scheduler.run_turn(task)
            self._save_failed |= task.failed and bool(
                self._saving_threads.get(task, SavingThread(0)).written
            )
            self._check_time()
            self.on_wait()
        if self._is_destroying:
            self._problem = self._problem or "is stuck in destroyApp"
        self._saves_finished = True

    def finish_work(self) -> None:
        """After a MIDlet has ended itself, run each thread that was cut off until it next pauses.

        This is for the `real` pace, at which a save is slow enough to be caught half done. A MIDlet
        that was written on a faster phone may not wait for it.
        """
        scheduler = self._scheduler
        self._phone.uncaught = lambda error: None
        pauses = {
            task: task.pauses
            for task in scheduler.tasks
            if task.busy_us < ENDLESS_WORK_US or task in self._saving_threads
        }
        began = max(scheduler.time(), scheduler.cpu.free_at)
        quiet = (_OLDER_THREAD_QUIET_SECONDS + _SLOW_PHONE_SECONDS) * _SECOND_US
        while due := [task for task in pauses if task.cut_off and task.pauses == pauses[task]]:
            end = min(max(began, self._last_write_at) + quiet, began + MAX_SECONDS * _SECOND_US)
            if scheduler.time() > end:
                break
            scheduler.run_turn(min(due, key=lambda task: task.entry or ()))

    def conclude(self) -> None:
        """Once the run has ended, tell the user if a save was cut off, or else drop the backup."""
        self._concluded = True
        if not self.requested:
            return
        if self._problem and self._stores_after_destroy is not None:
            # Threads wrote on after `destroyApp` and never finished, so their writes are undone.
            with suppress(BadInput):
                self._storage.restore(self._stores_after_destroy)
        failed = self._life_cycle.destroy_failed or self._phone.error
        if self._problem or (self.has_begun and not self._saves_finished):
            self._report(f"{self._problem or 'had not finished destroyApp'}, so it was stopped")
        elif not self.has_begun and self._life_cycle.state != "destroyed":
            self._report("was not responding, so it was stopped without destroyApp")
        elif self._save_failed or (self.writes_since_request and failed):
            self._report("failed while it was saving")
        else:
            self._drop_backup()

    @property
    def recovery_advice(self) -> str:
        """A sentence that tells the user what became of the saved games."""
        if self._backup is not None:
            return f"Its saved games from before are {backup_name(self._backup)} in `midp saves`"
        if self.writes_since_request:
            return "Its last save may be incomplete"
        return "It saved nothing on the way out"

    @property
    def _is_destroying(self) -> bool:
        """Whether the thread that called `destroyApp` is still running."""
        return self._life_cycle.destroying in self._scheduler.tasks

    def _report(self, what: str) -> None:
        self.report = f"{self._name} {what}. {self.recovery_advice}"
        # Not through `warn_once`, which drops messages once there have been too many.
        self._phone.notices.append(self.report)
        print(f"midp: {self.report}", file=sys.stderr, flush=True)

    def _drop_backup(self) -> None:
        backup, self._backup = self._backup, None
        if backup is not None and self._storage.backups:
            with suppress(BadInput):
                self._storage.backups.remove_reason(backup, "exit")

    def _track_write(self, change: Change) -> None:
        """Extend the writing thread's deadline, or block it if it would spoil the final save."""
        task, now = self._scheduler.current, self._scheduler.time()
        saving = self._saving_threads.get(task)
        if saving is None or now > self._until(saving):
            saving = self._saving_threads[task] = SavingThread(now)
        if task in self._older_threads and self._stores_after_destroy is not None:
            # An autosave that starts again would save a game that `destroyApp` has taken apart.
            again = change in saving.written and task.pauses > saving.pauses
            if again or self._would_overwrite(change):
                del self._saving_threads[task]
                self._scheduler.block("stopped")
        elif self.has_begun and task not in self._older_threads:
            self._written_on_exit.add(change)
        saving.written.add(change)
        saving.until, saving.pauses = self._deadline(task), task.pauses
        saving.real_work = self._scheduler.cpu.real_work

    def _until(self, saving: SavingThread) -> int:
        """When a thread stops counting as saving, with an allowance for a slow phone."""
        work = self._scheduler.cpu.real_work - saving.real_work
        return saving.until + min(excused(work), _SLOW_PHONE_SECONDS * _SECOND_US)

    def _would_overwrite(self, change: Change) -> bool:
        """Whether a write would replace a record that the exit saved, or delete its store."""
        if change.record is None:
            return any(change[:2] == other[:2] for other in self._written_on_exit)
        return change in self._written_on_exit

    def _deadline(self, task: Task) -> int:
        """The phone time until which a thread that writes now counts as saving."""
        is_new = self.has_begun and task not in self._older_threads
        seconds = QUIET_SECONDS if is_new else _OLDER_THREAD_QUIET_SECONDS
        return self._scheduler.time() + seconds * _SECOND_US

    def _due_threads(self) -> list[Task]:
        """The threads to run next: those that are saving, or that such a thread is waiting for.

        One that would not wake until after the saving thread's deadline is left out.
        """
        tasks = self._scheduler.tasks
        if self._is_destroying:  # Another thread ended the MIDlet while `destroyApp` was running.
            return [task for task in tasks if task.entry]
        due = []
        for task in tasks:
            if task not in self._older_threads and task not in self._saving_threads:
                self._saving_threads[task] = SavingThread(
                    self._last_write_at + QUIET_SECONDS * _SECOND_US
                )
            saving, runner = self._saving_threads.get(task), _runnable_for(task)
            if saving and runner and runner.entry:
                start = max(runner.entry[0], self._scheduler.time())
                due += [runner] * (start <= self._until(saving))
        return due


def _runnable_for(task: Task) -> Task | None:
    """The thread that must run for `task` to make progress, or None if none can.

    That is `task` itself if it is scheduled. Otherwise it is the first scheduled thread in the
    chain of those that it waits for.
    """
    seen = []
    link: Task | None = task
    while link is not None and link.entry is None and link not in seen:
        seen.append(link)
        link = link.blocker() if link.blocker else None
    return link if link is not None and link.entry else None
