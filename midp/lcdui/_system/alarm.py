"""A timer on the phone clock that can be stopped, and that rings on the event thread."""

from collections.abc import Callable

from midp.lcdui._system.events import EventQueue
from midp.runtime.phone import Phone
from midp.runtime.scheduler import Entry


class Alarm:
    def __init__(self, ring: Callable[[], object]) -> None:
        self._ring = ring
        self._set: tuple[Phone, Entry] | None = None

    def no_later_than(self, phone: Phone, millis: int) -> None:
        """Ring after this long, unless it is set to ring sooner."""
        due = phone.scheduler.time() + millis * 1000
        if self._set is not None and self._set[0] is phone and self._set[1][0] <= due:
            return
        self.stop()

        def deliver() -> None:
            if self._set is setting:  # It may have been stopped while its event was waiting.
                self._set = None
                self._ring()

        entry = phone.scheduler.alarm(due, lambda: phone.service(EventQueue).post(deliver))
        setting = self._set = (phone, entry)

    def stop(self) -> None:
        if self._set is not None:
            (phone, entry), self._set = self._set, None
            phone.scheduler.cancel(entry)
