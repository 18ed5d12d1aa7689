"""Keeps track of which keys are down, and repeats a key that is held."""

from collections.abc import Callable

from midp.runtime.phone import Phone
from midp.runtime.profile import KeyName
from midp.runtime.scheduler import Entry


class KeypadState:
    """The keys that are `held`. While the last one pressed stays down, `on_repeat` is called."""

    def __init__(self, phone: Phone, on_repeat: Callable[[KeyName], None]) -> None:
        self.held: set[KeyName] = set()
        self._scheduler = phone.scheduler
        self._settings = phone.profile.keypad
        self._on_repeat = on_repeat
        self._repeating: KeyName | None = None
        self._alarm: Entry | None = None

    def update(self, name: KeyName, down: bool) -> bool:
        """Record that a key has gone down or up. Returns False if it was so already."""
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
