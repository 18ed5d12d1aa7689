"""The speed at which the window runs the phone, and whether its sound is on."""

from dataclasses import dataclass

from emulator.errors import BadInput

SLOWEST, FASTEST = 0.05, 20.0
_SLOW_MOTION = 0.25
_FAST_FORWARD = 4.0


def check_speed(speed: float) -> None:
    if not SLOWEST <= speed <= FASTEST:
        raise BadInput(f"the speed must be from {SLOWEST:g} to {FASTEST:g}, not {speed:g}")


@dataclass
class SpeedControl:
    """The state of the speed and mute hotkeys. `base` is the speed that `--speed` gave."""

    base: float = 1.0
    muted: bool = False
    paused: bool = False
    slow: bool = False
    fast: bool = False

    def __post_init__(self) -> None:
        check_speed(self.base)

    @property
    def speed(self) -> float:
        """Phone time against real time. Fast-forward overrides a pause while it is held."""
        if self.fast:
            return self.base * _FAST_FORWARD
        return 0 if self.paused else self.base * (_SLOW_MOTION if self.slow else 1)

    @property
    def silent(self) -> bool:
        """Whether the sound is off, as it is at any speed but 1."""
        return self.muted or self.speed != 1

    @property
    def badges(self) -> list[str]:
        """The labels that tell the user of a changed speed, or of muting."""
        speed = [] if self.speed == 1 else [f"{self.speed:g}×" if self.speed else "Paused"]
        return [*speed, "Muted"] if self.muted else speed

    def toggle_pause(self) -> None:
        self.paused = not self.paused

    def toggle_slow(self) -> None:
        self.slow = not self.slow

    def toggle_mute(self) -> None:
        self.muted = not self.muted
