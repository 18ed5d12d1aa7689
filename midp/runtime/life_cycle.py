"""The paused, active and destroyed states of a MIDlet, and the calls that move it between them."""

from collections.abc import Callable
from typing import Literal

from midp.base.errors import Exception as JavaException
from midp.base.tracebacks import format_exception
from midp.runtime.phone import Phone
from midp.runtime.scheduler import Task

State = Literal["paused", "active", "destroyed"]


class MIDletStateChangeException(JavaException, package="javax.microedition.midlet"):
    """A MIDlet cannot start now, or does not want to end."""


class LifeCycle:
    """Each call has a thread of its own, since many games never return from `startApp`."""

    def __init__(self, phone: Phone) -> None:
        self.state: State = "paused"
        self.creating = False
        """True from the loading of the MIDlet's class until its one instance is made."""
        self.forgiving = False
        """Whether a MIDlet that has got going outlives an exception in startApp or pauseApp."""
        self.on_foreground: Callable[[bool], None] = lambda foreground: None
        self.destroying: Task | None = None
        """The thread that calls `destroyApp`."""
        self.destroy_failed = False
        self._phone = phone
        self._started = False
        self._ending = False

    def launch(self, load: Callable[[], type]) -> None:
        def construct_and_start() -> None:
            cls = load()
            self.creating = True
            self._phone.instantiate(cls)
            self._started = True
            if self.state == "paused" and not self._ending:
                self.state = "active"
                self._start()

        self._call(construct_and_start, "main")

    def pause(self) -> None:
        if self.state == "active":
            self.paused_itself()
            self._call(self._phone.midlet.pauseApp, "pauseApp")

    def resume(self) -> None:
        if self.state == "paused" and self._started and not self._ending:
            self.state = "active"
            self._call(self._start, "startApp")
            self.on_foreground(True)

    def destroy(self) -> None:
        if self.state != "destroyed" and not self._ending:
            self.destroying = self._phone.scheduler.spawn("destroyApp", self._end)

    def paused_itself(self) -> None:
        if self.state == "active":
            self.state = "paused"
            self.on_foreground(False)

    def destroyed_itself(self) -> None:
        """The caller runs on until it gives way; nothing runs after that."""
        self.state = "destroyed"
        self._phone.scheduler.stopped = True

    def _start(self) -> None:
        try:
            self._phone.midlet.startApp()
        except MIDletStateChangeException as refusal:
            reason = refusal.getMessage() or "startApp raised MIDletStateChangeException"
            self._phone.warn_once(f"the MIDlet cannot start now: {reason}")
            self.paused_itself()

    def _call(self, method: Callable[[], object], name: str) -> None:
        def guarded() -> None:
            try:
                method()
            except Exception as error:
                # A second thread is either the MIDlet's own, or the one that shows its screen.
                going = name != "main" or (self._started and len(self._phone.scheduler.tasks) > 1)
                if self.forgiving and going:
                    self._phone.uncaught(error)
                    return
                # MIDlet: an exception here destroys it at once, by way of destroyApp.
                self._phone.error = self._phone.error or error
                self._end()

        self._phone.scheduler.spawn(name, guarded)

    def _end(self) -> None:
        try:
            if self._started and not self._ending and self.state != "destroyed":
                self._ending, self.destroying = True, self._phone.scheduler.current
                self._phone.midlet.destroyApp(True)
        except MIDletStateChangeException:
            pass
        except Exception as error:
            self.destroy_failed = True
            if self._phone.error is None:
                self._phone.warn_once(f"destroyApp failed\n{format_exception(error)}")
        self.destroyed_itself()
