"""`DeviceControl`."""

from midp.base.errors import IllegalArgumentException
from midp.base.objects import Object
from midp.lcdui._system.effects import Effects
from midp.lcdui.display import Display
from midp.runtime.phone import running

LONGEST_VIBRATION_MS = 10_000


def _percent(value: float, what: str) -> int:
    if not 0 <= int(value) <= 100:
        raise IllegalArgumentException(f"{what} {value} must be from 0 to 100")
    return int(value)


class DeviceControl(Object):
    """The backlight and the vibrator. No call waits for its effect to end."""

    @staticmethod
    def setLights(num: int, level: float) -> None:
        if num != 0:
            raise IllegalArgumentException(f"there is no light {num}: the backlight is 0")
        running("DeviceControl").service(Effects).level = _percent(level, "level")

    @staticmethod
    def flashLights(duration: float) -> None:
        running("DeviceControl").service(Display).flashBacklight(duration)

    @staticmethod
    def startVibra(freq: float, duration: float) -> None:
        """There is one strength, so any frequency above 0 feels the same."""
        longest = LONGEST_VIBRATION_MS if _percent(freq, "frequency") else 0
        running("DeviceControl").service(Display).vibrate(min(duration, longest))

    @staticmethod
    def stopVibra() -> None:
        running("DeviceControl").service(Effects).vibrate(0)
