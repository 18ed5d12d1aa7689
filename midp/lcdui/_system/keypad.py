"""Which keys are down, and their auto-repeat."""

from collections.abc import Callable

from midp.runtime.phone import Phone
from midp.runtime.profile import KeyName
from midp.runtime.scheduler import Entry


class KeypadState:
    """Only the key pressed last repeats."""

    def __init__(self, phone: Phone, on_repeat: Callable[[KeyName], None]) -> None:
        self.held: set[KeyName] = set()
        self._scheduler = phone.scheduler
        self._settings = phone.profile.keypad
        self._on_repeat = on_repeat
        self._repeating: KeyName | None = None
        self._alarm: Entry | None = None

    def update(self, name: KeyName, down: bool) -> bool:
        """Returns whether the key was not there already."""
        if down == (name in self.held):
            return False
        self.held ^= {name}
        if down or name == self._repeating:
            self._scheduler.cancel(self._alarm)
            self._repeating = name if down else None
        if down and self._settings.repeats:
            self._schedule_repeat(
                name, self._scheduler.time() + self._settings.repeat_delay_ms * 1000
            )
        return True

    def _schedule_repeat(self, name: KeyName, due: int) -> None:
        def ring() -> None:
            self._on_repeat(name)
            self._schedule_repeat(name, due + self._settings.repeat_interval_ms * 1000)

        self._alarm = self._scheduler.alarm(due, ring)
