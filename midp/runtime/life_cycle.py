"""The paused, active and destroyed states of a MIDlet, and the calls that move it between them."""

from collections.abc import Callable
from typing import Literal

from midp.base.errors import Exception as JavaException
from midp.base.tracebacks import format_exception
from midp.runtime.phone import Phone
from midp.runtime.rules import Rule
from midp.runtime.scheduler import Entry, Task

State = Literal["paused", "active", "destroyed"]

_PATIENCE_US = 3_000_000
"""The longest that a life-cycle call waits, from the start of the one before it."""
_LOOP_PAUSES = 3
"""A `startApp` that has slept or waited this often is taken to be the game's loop."""
_RECHECK_US = 5_000


class MIDletStateChangeException(JavaException, package="javax.microedition.midlet"):
    """Raised by a MIDlet to say that it cannot start now, or does not want to end."""


class LifeCycle:
    """Calls a MIDlet's constructor, `startApp`, `pauseApp` and `destroyApp`, and tracks its state.

    Each call runs on a thread of its own, once the call before it has returned. It waits only so
    long for that, since many games never return from `startApp`.
    """

    def __init__(self, phone: Phone) -> None:
        self.state: State = "paused"
        self.creating = False
        """True from the loading of the MIDlet's class until its one instance is made."""
        self.survives_exceptions = False
        """Set for a JAR: once under way, it outlives an exception in `startApp` or `pauseApp`."""
        self.on_foreground: Callable[[bool], None] = lambda foreground: None
        self.destroying: Task | None = None
        """The thread that calls `destroyApp`."""
        self.destroy_failed = False
        self.calls: dict[Task, str] = {}
        """The threads that are in the constructor, `startApp` or `pauseApp`, and in which."""
        self.waiting: list[Callable[[], None]] = []
        """The changes of state that wait for a call to return."""
        self._phone = phone
        self._latest: Task | None = None
        self._patient_until = 0
        self._recheck: Entry | None = None
        self._started = False
        self._ending = False

    def launch(self, load: Callable[[], type]) -> None:
        """Start the first thread, which gets the class from `load`, makes it and starts it."""

        def construct_and_start() -> None:
            cls = load()
            self.creating = True
            self._phone.instantiate(cls)
            self._started = True
            self._begin_call(self._phone.scheduler.current, "startApp")
            if self.state == "paused" and not self._ending:
                self.state = "active"
                self._start()

        self._begin_call(self._call(construct_and_start, "main"), "the constructor")

    def pause(self) -> None:
        """Send the MIDlet to the background, and call `pauseApp`."""
        self._withdraw(self._resume)
        if self.state == "active":
            self.paused_itself()
            self._request(self._pause)

    def resume(self) -> None:
        """Bring a paused MIDlet back, and call `startApp`."""
        if self.state == "paused" and self._started and self._destroy not in self.waiting:
            self._request(self._resume)

    def destroy(self) -> None:
        """Call `destroyApp`, and then stop the phone."""
        self._withdraw(self._resume)
        self._request(self._destroy)

    def paused_itself(self) -> None:
        """Enter the paused state with no call of `pauseApp`, as `notifyPaused` does."""
        if self.state == "active":
            self.state = "paused"
            self.on_foreground(False)

    def destroyed_itself(self) -> None:
        """Enter the destroyed state with no call of `destroyApp`. No turn follows this one."""
        self.state = "destroyed"
        self._phone.scheduler.stopped = True

    def _request(self, change: Callable[[], None]) -> None:
        if change not in self.waiting:
            self.waiting.append(change)
        self._proceed()

    def _withdraw(self, change: Callable[[], None]) -> None:
        if change in self.waiting:
            self.waiting.remove(change)

    def _proceed(self) -> None:
        """Make the waiting changes that may go ahead, and look again soon if any are left."""
        scheduler = self._phone.scheduler
        scheduler.cancel(self._recheck)
        while self.waiting and not self._must_wait():
            self.waiting.pop(0)()
        if self.waiting:
            self._recheck = scheduler.alarm(scheduler.time() + _RECHECK_US, self._proceed)

    def _must_wait(self) -> bool:
        """Whether the latest call is still running, and is likely to return."""
        task = self._latest
        if task not in self.calls or not (self._started and self._phone.follows(Rule.LIFE_CYCLE)):
            return False
        loops = self.calls[task] == "startApp" and task.pauses >= _LOOP_PAUSES
        return not loops and self._phone.scheduler.lenient_time() < self._patient_until

    def _begin_call(self, task: Task, name: str) -> None:
        self.calls[task], self._latest = name, task
        self._patient_until = self._phone.scheduler.lenient_time() + _PATIENCE_US

    def _pause(self) -> None:
        if not self._ending:
            self._begin_call(self._call(self._phone.midlet.pauseApp, "pauseApp"), "pauseApp")

    def _resume(self) -> None:
        if self.state == "paused" and not self._ending:
            self.state = "active"
            self._begin_call(self._call(self._start, "startApp"), "startApp")
            self.on_foreground(True)

    def _destroy(self) -> None:
        if self.state != "destroyed" and not self._ending:
            self.destroying = self._phone.scheduler.spawn("destroyApp", self._end)

    def _start(self) -> None:
        try:
            self._phone.midlet.startApp()
        except MIDletStateChangeException as refusal:
            reason = refusal.getMessage() or "startApp raised MIDletStateChangeException"
            self._phone.warn_once(f"the MIDlet cannot start now: {reason}")
            self._withdraw(self._pause)  # It never became active.
            self.paused_itself()

    def _call(self, method: Callable[[], object], name: str) -> Task:
        """Run a life-cycle method on a new thread, and deal with any exception from it."""

        def guarded() -> None:
            try:
                method()
            except Exception as error:
                # It has got going if it has started a thread, or shown a screen, which starts one.
                going = name != "main" or (self._started and len(self._phone.scheduler.tasks) > 1)
                if self.survives_exceptions and going:
                    self._phone.report_uncaught(error)
                    return
                self._phone.on_uncaught(error)
                # The specification of MIDlet says to destroy it at once, by way of destroyApp.
                self._phone.error = self._phone.error or error
                self._end()
            finally:
                del self.calls[task]

        task = self._phone.scheduler.spawn(name, guarded)
        return task

    def _end(self) -> None:
        try:
            if self._started and not self._ending and self.state != "destroyed":
                self._ending, self.destroying = True, self._phone.scheduler.current
                self._phone.midlet.destroyApp(True)
        except MIDletStateChangeException:
            pass
        except Exception as error:
            self.destroy_failed = True
            self._phone.on_uncaught(error)
            if self._phone.error is None:
                self._phone.warn_once(f"destroyApp failed\n{format_exception(error)}")
        self.destroyed_itself()
