"""Lets a MIDlet finish saving as it exits, and stops one that never would."""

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
from midp.runtime.scheduler import Task

# Times are phone time, so that an exit goes the same way on every computer.
MAX_WRITES = 50_000
MAX_SECONDS = 600
QUIET_SECONDS = 30
"""How long `destroyApp`, or a thread started during it, may go without a write."""
_THREAD_QUIET_SECONDS = 3
"""An older thread is taken to be in the middle of a save for this long after a write."""

_SECOND = 1_000_000


@dataclass
class _Saver:
    """A thread that may be in the middle of a save, until the clock reaches `until`."""

    until: int
    pauses: int = 0
    """The thread's count of sleeps and waits at its last write."""
    written: set[Change] = field(default_factory=set)


class ExitGuard:
    """Watches one run's record writes, from the request to exit until the run has ended."""

    def __init__(self, phone: Phone, storage: RunStorage, name: str) -> None:
        self.requested = False
        """May be set at any moment, even from a signal handler."""
        self.writes = 0
        """All that the run has made."""
        self.writes_since_request = 0
        self.on_wait: Callable[[], None] = lambda: None
        """Called often while the exit is awaited, sometimes on one of the MIDlet's threads."""
        self.report: str | None = None
        """Why the MIDlet had to be stopped, in words."""
        self._phone = phone
        self._scheduler = phone.scheduler
        self._life = phone.service(LifeCycle)
        self._storage = storage
        self._name = printable(name)
        self._savers: WeakKeyDictionary[Task, _Saver] = WeakKeyDictionary()
        self._older: set[Task] = set()
        self._written_on_exit: set[Change] = set()
        """By `destroyApp`, and by the threads that were started after it."""
        self._began: int | None = None
        self._last_write = 0
        self._backup: Path | None = None
        self._as_destroyed: dict[str, Any] | None = None
        self._problem: str | None = None
        self._finished = self._concluded = self._saver_failed = False

    @property
    def has_begun(self) -> bool:
        return self._began is not None

    def begin(self) -> None:
        """`destroyApp` is about to be called."""
        self.requested = True
        self._began = self._last_write = self._scheduler.time()
        self._older = set(self._scheduler.tasks)

    def withdraw_request(self) -> None:
        """The MIDlet goes on after all, as when a restart finds its file gone."""
        if self.requested and not self.has_begun:
            self.requested, self.writes_since_request = False, 0
            self._drop_backup()

    def before_write(self, change: Change) -> None:
        if self._concluded:
            return
        self.writes += 1
        self._last_write = self._scheduler.time()
        self._note_saver(change)
        if not self.requested:
            return
        if not self.writes_since_request and self._storage.is_live and self._storage.backups:
            with suppress(BadInput):  # A full disk must not also cost the save itself.
                self._backup = self._storage.backups.add(self._storage.snapshot(), "exit")
        self.writes_since_request += 1
        if self.writes_since_request > MAX_WRITES and self._scheduler.in_thread:
            self._problem = f"was still saving after {MAX_WRITES:,} writes"
            self._scheduler.stopped = True
            self._scheduler.block("stopped")
        self.on_wait()

    def may_go_on(self) -> bool:
        """Whether `destroyApp` deserves more time."""
        self._check_time()
        return self._problem is None

    def _check_time(self) -> None:
        assert self._began is not None
        now = self._scheduler.time()
        if now - self._last_write > QUIET_SECONDS * _SECOND and self._is_destroying:
            self._problem = self._problem or "is stuck in destroyApp"
        elif now - self._began > MAX_SECONDS * _SECOND:
            self._problem = self._problem or f"was still saving after {MAX_SECONDS // 60} minutes"

    def finish_saves(self) -> None:
        """The phone has stopped. Run on just the threads that are in the middle of a save."""
        self._phone.uncaught = lambda error: None  # The MIDlet has released what they may need.
        while self._problem is None and (due := self._due_threads()):
            if not self._is_destroying and self._as_destroyed is None:
                with suppress(BadInput):
                    self._as_destroyed = self._storage.snapshot()
            task = min(due, key=lambda task: task.entry or ())
            self._scheduler.run_turn(task)
            self._saver_failed |= task.failed and bool(self._savers.get(task, _Saver(0)).written)
            self._check_time()
            self.on_wait()
        if self._is_destroying:
            self._problem = self._problem or "is stuck in destroyApp"
        self._finished = True

    def conclude(self) -> None:
        """The run has ended. Tell the user if that cut anything off."""
        self._concluded = True
        if not self.requested:
            return
        if self._problem and self._as_destroyed is not None:
            # It ran on past its end and never finished, so none of that can be trusted.
            with suppress(BadInput):
                self._storage.put_back(self._as_destroyed)
        failed = self._life.destroy_failed or self._phone.error
        if self._problem or (self.has_begun and not self._finished):
            self._tell(f"{self._problem or 'had not finished destroyApp'}, so it was stopped")
        elif not self.has_begun and self._life.state != "destroyed":
            self._tell("was not responding, so it was stopped without destroyApp")
        elif self._saver_failed or (self.writes_since_request and failed):
            self._tell("failed while it was saving")
        else:
            self._drop_backup()

    @property
    def way_back(self) -> str:
        """What became of the saved games, in words."""
        if self._backup is not None:
            return f"Its saved games from before are {backup_name(self._backup)} in `midp saves`"
        if self.writes_since_request:
            return "Its last save may be incomplete"
        return "It saved nothing on the way out"

    @property
    def _is_destroying(self) -> bool:
        return self._life.destroying in self._scheduler.tasks

    def _tell(self, what: str) -> None:
        self.report = f"{self._name} {what}. {self.way_back}"
        self._phone.notices.append(self.report)  # However many warnings there have been.
        print(f"midp: {self.report}", file=sys.stderr, flush=True)

    def _drop_backup(self) -> None:
        backup, self._backup = self._backup, None
        if backup is not None and self._storage.backups:
            with suppress(BadInput):
                self._storage.backups.withdraw(backup, "exit")

    def _note_saver(self, change: Change) -> None:
        """Let a thread run on for this write, unless it would undo the MIDlet's last save."""
        task, now = self._scheduler.current, self._scheduler.time()
        saver = self._savers.get(task)
        if saver is None or now > saver.until:
            saver = self._savers[task] = _Saver(now)
        if task in self._older and self._as_destroyed is not None:
            # An autosave that starts again would save a game that `destroyApp` has taken apart.
            again = change in saver.written and task.pauses > saver.pauses
            if again or self._would_overwrite(change):
                del self._savers[task]
                self._scheduler.block("stopped")
        elif self.has_begun and task not in self._older:
            self._written_on_exit.add(change)
        saver.written.add(change)
        saver.until, saver.pauses = self._allowance(task), task.pauses

    def _would_overwrite(self, change: Change) -> bool:
        if change.record is None:
            return any(change[:2] == other[:2] for other in self._written_on_exit)
        return change in self._written_on_exit

    def _allowance(self, task: Task) -> int:
        is_new = self.has_begun and task not in self._older
        seconds = QUIET_SECONDS if is_new else _THREAD_QUIET_SECONDS
        return self._scheduler.time() + seconds * _SECOND

    def _due_threads(self) -> list[Task]:
        """The threads that are saving, or those that they wait for, if they can run in time."""
        tasks = self._scheduler.tasks
        if self._is_destroying:  # Another thread has ended the MIDlet under it.
            return [task for task in tasks if task.entry]
        due = []
        for task in tasks:
            if task not in self._older and task not in self._savers:
                self._savers[task] = _Saver(self._last_write + QUIET_SECONDS * _SECOND)
            saver, runner = self._savers.get(task), _unblocker(task)
            if saver and runner and runner.entry:
                due += [runner] * (max(runner.entry[0], self._scheduler.time()) <= saver.until)
        return due


def _unblocker(task: Task) -> Task | None:
    """The thread that must run for `task` to get on: itself, or the last that it waits for."""
    seen = []
    link: Task | None = task
    while link is not None and link.entry is None and link not in seen:
        seen.append(link)
        link = link.blocker() if link.blocker else None
    return link if link is not None and link.entry else None
