"""The settings that are remembered for one game, and the device that they make."""

import re
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from emulator.devices import DEFAULT_DEVICE, Device, changed, load_device
from emulator.devices.changes import MAX_SIDE, DeviceChanges, split_spec
from emulator.guess import guess_device
from emulator.replay.header import Header
from emulator.suite.base import Suite
from midp.runtime.profile import Fonts
from midp.runtime.timing import Pace

FontSize = Literal["tiny", "small", "medium", "large"]
Side = Annotated[int, range(1, MAX_SIDE + 1)]

FONTS: dict[FontSize, Fonts] = {
    "tiny": Fonts(9, 9, 12),
    "small": Fonts(9, 12, 16),
    "medium": Fonts(15, 18, 22),
    "large": Fonts(18, 22, 26),
}


@dataclass(frozen=True)
class GameSettings:
    """What the user chose for one game. None means that nothing was chosen.

    The names of the fields are keys in library.db. `keyboard` and `gamepad` are as in
    settings.toml.
    """

    device: str | None = None
    size: tuple[Side, Side] | None = None
    pace: Pace | None = None
    encoding: str | None = None
    font: FontSize | None = None
    volume: Annotated[int, range(101)] = 100
    keyboard: dict[str, tuple[str, ...]] = field(default_factory=dict)
    gamepad: dict[str, tuple[str, ...]] = field(default_factory=dict)

    @property
    def at_start(self) -> tuple[object, ...]:
        """The settings that a run takes as it starts, and that its states then keep."""
        return self.device, self.size, self.pace, self.encoding, self.font

    def are_missing_from(self, run: Header) -> bool:
        """Whether a run lacks one of the chosen settings, which a new start would have."""
        if run.profile is None:
            return False
        screen = run.profile.screen
        return (
            self.device not in (None, re.split("[:+]", run.device)[0])
            or self.size not in (None, (screen.width, screen.height))
            or self.pace not in (None, run.pace)
            or self.encoding not in (None, run.encoding)
            or (self.font is not None and FONTS[self.font] != run.profile.fonts)
        )

    def without(self, options: frozenset[str]) -> "GameSettings":
        """A copy without the settings that these command-line options decide."""
        names = {*options, "size"} if "device" in options else options
        return replace(self, **dict.fromkeys(names))  # type: ignore[arg-type]

    def device_for(self, suite: Suite, default: Device | None) -> Device | None:
        """The device for a new run. `default` is for a game with no settings, and None is auto."""
        if (self.device, self.size, self.font) == (None, None, None):
            return default
        guess = guess_device(suite)
        device = default or (guess.device if guess else load_device(DEFAULT_DEVICE))
        if self.device is not None:
            # Without the APIs that it uses, the game would not start on the handset at all.
            apis = tuple(guess.apis) if guess else ()
            device = changed(load_device(self.device), DeviceChanges(self.size, apis))
        elif self.size is not None:
            device = _resized(device, self.size)
        if self.font is not None:
            device = replace(device, profile=replace(device.profile, fonts=FONTS[self.font]))
        return device


def _resized(device: Device, size: tuple[int, int]) -> Device:
    """A device with another screen, in place of any other size that it was given."""
    if device.fingerprint:  # A user's own device cannot be loaded again by its id.
        return changed(device, DeviceChanges(size))
    name, changes = split_spec(device.id)
    return changed(load_device(name), DeviceChanges(size, changes.apis))
