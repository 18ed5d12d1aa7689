"""`DeviceControl`, Nokia's way to the backlight and the vibrator."""

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments, wrong_type
from midp.base.errors import IllegalArgumentException
from midp.base.objects import Object
from midp.lcdui._system.effects import Effects
from midp.lcdui.display import Display
from midp.runtime.phone import require_phone

LONGEST_VIBRATION_MS = 10_000


def _percent(value: float, what: str) -> int:
    if not 0 <= int(value) <= 100:
        raise IllegalArgumentException(f"{what} {value} must be from 0 to 100")
    return int(value)


class DeviceControl(Object):
    """Controls the backlight and the vibrator. No call waits for its effect to end.

    A test can see the effects in `Handset.backlight` and `Handset.vibrating`.
    """

    @staticmethod
    def setLights(num: int, level: float) -> None:
        """Set the brightness of light number `num` to `level`, from 0 to 100.

        The only light is the backlight, which is number 0.

        Raises:
            IllegalArgumentException: If `num` is not 0, or `level` is out of range.
        """
        if num != 0:
            if not isinstance(num, int | float):
                fix = "The backlight is 0"
                raise wrong_type("DeviceControl.setLights(num, level)", "num", num, int, fix)
            raise IllegalArgumentException(f"there is no light {num}: the backlight is 0")
        try:
            require_phone("DeviceControl").service(Effects).level = _percent(level, "level")
        except ARGUMENT_ERRORS:
            raise_for_arguments(DeviceControl.setLights, num, level)

    @staticmethod
    def flashLights(duration: float) -> None:
        """Flash the backlight for `duration` milliseconds, or stop flashing if that is 0.

        It is ignored while the MIDlet is in the background.

        Raises:
            IllegalArgumentException: If `duration` is negative.
        """
        try:
            require_phone("DeviceControl").service(Display).flashBacklight(duration)
        except ARGUMENT_ERRORS:
            raise_for_arguments(DeviceControl.flashLights, duration)

    @staticmethod
    def startVibra(freq: float, duration: float) -> None:
        """Vibrate for `duration` milliseconds, or ten seconds if that is less.

        `freq` is the strength, from 0 to 100. The emulator has only one, so any value above 0 is
        the same, and 0 stops the vibrator. It is ignored while the MIDlet is in the background.

        Raises:
            IllegalArgumentException: If `freq` is out of range, or `duration` is negative.
        """
        try:
            longest = LONGEST_VIBRATION_MS if _percent(freq, "frequency") else 0
            require_phone("DeviceControl").service(Display).vibrate(min(duration, longest))
        except ARGUMENT_ERRORS:
            raise_for_arguments(DeviceControl.startVibra, freq, duration)

    @staticmethod
    def stopVibra() -> None:
        """Stop the vibrator."""
        require_phone("DeviceControl").service(Effects).vibrate(0)
