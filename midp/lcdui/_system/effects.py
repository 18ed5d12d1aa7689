"""The state of the vibrator and the backlight."""

from midp.runtime.phone import Phone

_FLASH_US = 150_000
"""How long a flashing backlight stays off, and then on."""


class Effects:
    """Records when each effect ends. Its state is worked out from the clock, with no timers."""

    def __init__(self, phone: Phone) -> None:
        self.level = 100
        """How bright the backlight is when it is not flashing, from 0 to 100."""
        self._time = phone.scheduler.time
        self._vibrating_until = 0
        self._flashing = (0, 0)

    def vibrate(self, millis: int) -> None:
        self._vibrating_until = self._time() + millis * 1000

    def flash(self, millis: int) -> None:
        self._flashing = (self._time(), self._time() + millis * 1000)

    @property
    def vibrating(self) -> bool:
        return self._time() < self._vibrating_until

    @property
    def backlight(self) -> int:
        """The brightness now, from 0 to 100."""
        now, (start, end) = self._time(), self._flashing
        if now >= end:
            return self.level
        return 100 if max(0, now - start) // _FLASH_US % 2 else 0
