"""Java's monitors, for any object, and the deadlocks that they can form."""

from collections.abc import Callable

from midp.base import objects
from midp.base.errors import IllegalArgumentException, IllegalMonitorStateException
from midp.base.objects import java_name
from midp.runtime.scheduler import Scheduler, Task


class Deadlock(RuntimeError):
    """Threads wait for each other's locks. The message has each thread's stack."""


class _Monitor:
    """One object's lock. `entrants` are blocked on taking it, and `waiters` are in its `wait`."""

    __slots__ = ("depth", "entrants", "loans", "owner", "target", "waiters")

    def __init__(self, target: object, owner: Task) -> None:
        self.target = target  # Held, so that its id cannot pass to another object.
        self.owner: Task | None = owner
        self.depth = 1
        self.entrants: list[Task] = []
        self.waiters: list[Task] = []
        self.loans: tuple[tuple[Task, int], ...] = ()
        """The threads that have lent this lock, with their depths. It returns to the last."""


class Monitors:
    """The locks of one phone, for `synchronized`, `wait` and `notify`.

    An object has a monitor only while it is locked or waited on. Threads get a lock in the order in
    which they asked for it.
    """

    def __init__(self, scheduler: Scheduler, deadlocked: Callable[[Deadlock], None]) -> None:
        self._scheduler = scheduler
        self._deadlocked = deadlocked
        self._live: dict[int, _Monitor] = {}
        self._lenders: dict[Task, _Monitor] = {}
        """The threads inside `enter_lending`, and what each waits for."""

    def _midp_restored(self) -> None:
        self._live = {id(monitor.target): monitor for monitor in self._live.values()}

    def enter(self, target: object) -> None:
        """Take an object's lock, and block if another thread has it."""
        monitor = self._live.get(id(target))
        if monitor is None:
            self._live[id(target)] = _Monitor(target, self._scheduler.current)
        elif monitor.owner is self._scheduler.current:
            monitor.depth += 1
        else:
            self._acquire(monitor)

    def enter_lending(self, target: object) -> None:
        """Like `enter`, but while this thread waits, the owner of `target` may borrow its locks.

        This avoids a deadlock when that owner needs one of them. Each is given back when the
        borrower releases it.
        """
        task, wanted = self._scheduler.current, self._live.get(id(target))
        if wanted is None or wanted.owner in (task, None):
            self.enter(target)
            return
        for held in self._live.values():
            if held.owner is task and wanted.owner in held.entrants:
                held.entrants.remove(wanted.owner)
                _lend(held, wanted.owner)
                self._scheduler.wake(wanted.owner)
        self._lenders[task] = wanted
        try:
            self._acquire(wanted)
        finally:
            del self._lenders[task]

    def exit(self, target: object) -> None:
        if self._scheduler.killing:
            return  # A thread killed inside `wait` unwinds through locks that it does not hold.
        monitor = self._owned(target, "leave")
        monitor.depth -= 1
        if not monitor.depth:
            self._release(monitor)

    def holds(self, target: object) -> bool:
        monitor = self._live.get(id(target))
        return monitor is not None and monitor.owner is self._scheduler.current

    def wait(self, target: object, millis: int, nanos: int = 0) -> None:
        """Java's `wait`: release the lock until notified or timed out, and then take it again."""
        if millis < 0 or not 0 <= nanos <= 999_999:
            raise IllegalArgumentException(f"cannot wait for {millis} ms and {nanos} ns")
        scheduler = self._scheduler
        monitor = self._owned(target, "wait on")
        scheduler.check_interrupt()
        if not scheduler.in_thread:
            scheduler.block("waiting")
        task, depth = scheduler.current, monitor.depth
        monitor.waiters.append(task)
        self._release(monitor)
        until = scheduler.time() + millis * 1000 + nanos // 1000 if millis or nanos else None
        scheduler.rest(f"waiting on {_name(target)}", until)
        notified = task not in monitor.waiters
        if not notified:
            monitor.waiters.remove(task)
        # The monitor is dropped while nobody holds or waits on it, so look it up afresh.
        self.enter(target)
        self._live[id(target)].depth = depth
        if not notified:  # Otherwise the interrupt stays pending, and the wake-up is not lost.
            scheduler.check_interrupt()

    def notify(self, target: object, everyone: bool) -> None:
        if self._scheduler.killing:
            return
        monitor = self._owned(target, "notify")
        willing = [task for task in monitor.waiters if not task.interrupted]
        for task in willing if everyone else willing[:1]:
            monitor.waiters.remove(task)
            self._scheduler.wake(task)

    def block_on(self, doing: str, blocker: Callable[[], Task | None]) -> None:
        """Note which thread the running one is about to wait for, and report any deadlock."""
        task = self._scheduler.current
        task.blocker, task.doing = blocker, doing
        circle = [task]
        other = blocker()
        while other is not None and other not in circle:
            circle.append(other)
            other = other.blocker() if other.blocker else None
        if other is task:
            names = " and ".join(f'"{member.name}"' for member in circle)
            alone = len(circle) == 1
            text = (
                f"thread {names} joins itself" if alone else f"threads {names} wait for each other"
            )
            # Report after this turn, when this thread's stack can be read too.
            self._scheduler.alarm(0, lambda: self._report(text))

    def _report(self, text: str) -> None:
        self._deadlocked(Deadlock(f"{text}\n{self._scheduler.describe()}"))

    def _owned(self, target: object, verb: str) -> _Monitor:
        """The monitor of an object that the running thread must have locked."""
        monitor = self._live.get(id(target))
        if monitor is None or monitor.owner is not self._scheduler.current:
            in_java = objects.current_phone().java_words
            block = "a synchronized block" if in_java else "`with synchronized(...)`"
            raise IllegalMonitorStateException(
                f"to {verb} {_name(target)}, be inside {block} on it"
            )
        return monitor

    def _acquire(self, monitor: _Monitor) -> None:
        scheduler = self._scheduler
        awaited = self._lenders.get(monitor.owner) if monitor.owner else None
        if awaited is not None and awaited.owner is scheduler.current:
            _lend(monitor, scheduler.current)
        elif monitor.owner is not None:
            doing = f'blocked on {_name(monitor.target)}, taken by "{monitor.owner.name}"'
            if scheduler.in_thread:
                monitor.entrants.append(scheduler.current)
                self.block_on(doing, lambda: monitor.owner)
            scheduler.block(doing)
        monitor.owner, monitor.depth = scheduler.current, 1

    def _release(self, monitor: _Monitor) -> None:
        if monitor.loans:
            monitor.owner, monitor.depth = monitor.loans[-1]
            monitor.loans = monitor.loans[:-1]
        elif monitor.entrants:
            monitor.owner = monitor.entrants.pop(0)
            self._scheduler.wake(monitor.owner)
        else:
            monitor.owner = None
            if not monitor.waiters:
                del self._live[id(monitor.target)]


def need_stack(spare: int = 6) -> None:
    """Go a few calls deeper, before a lock is taken.

    If the stack is nearly full, it then overflows here, and not in the code that must release it.
    """
    if spare:
        need_stack(spare - 1)


def _lend(monitor: _Monitor, borrower: Task) -> None:
    assert monitor.owner is not None
    monitor.loans += ((monitor.owner, monitor.depth),)
    monitor.owner = borrower


def _name(target: object) -> str:
    """An object's class, for a message."""
    # Not `str`: that would run the MIDlet's code, and use up a serial number.
    if isinstance(target, str | list) and objects.current_phone().java_words:
        return "a string" if isinstance(target, str) else "an array"
    return f"class {java_name(target)}" if isinstance(target, type) else java_name(type(target))
