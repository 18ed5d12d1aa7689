"""A timer for the user interface, which times alerts and animations."""

from collections.abc import Callable

from midp.lcdui._system.events import EventQueue
from midp.runtime.phone import Phone
from midp.runtime.scheduler import Entry


class Alarm:
    """Calls a function once on the event thread, after a delay on the phone's clock."""

    def __init__(self, callback: Callable[[], object]) -> None:
        self._callback = callback
        self._pending: tuple[Phone, Entry] | None = None

    def no_later_than(self, phone: Phone, millis: int) -> None:
        """Set the alarm to go off after `millis`, unless it is set to go off sooner."""
        due = phone.scheduler.time() + millis * 1000
        # A scheduler's entry starts with the time at which it is due.
        if self._pending is not None and self._pending[0] is phone and self._pending[1][0] <= due:
            return
        self.stop()

        def deliver() -> None:
            if self._pending is pending:  # It may have been stopped while its event was waiting.
                self._pending = None
                self._callback()

        entry = phone.scheduler.alarm(due, lambda: phone.service(EventQueue).post(deliver))
        pending = self._pending = (phone, entry)

    def stop(self) -> None:
        if self._pending is not None:
            (phone, entry), self._pending = self._pending, None
            phone.scheduler.cancel(entry)
