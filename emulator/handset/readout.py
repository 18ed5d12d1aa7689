"""What can be read off a handset without changing it."""

import os
from dataclasses import replace
from typing import Any

from emulator.devices import Device
from emulator.handset.session import Session
from emulator.handset.sessions import SessionManager
from emulator.handset.usage import ResourceUsage, measure
from midp.lcdui._system.effects import Effects
from midp.raster.bitmap import Bitmap
from midp.runtime.life_cycle import State


class Readout:
    """The observing half of `Handset`."""

    _sessions: SessionManager

    @property
    def _session(self) -> Session:
        return self._sessions.session

    @property
    def device(self) -> Device:
        """The model of phone. A replay or a loaded state has the profile that it was made with."""
        device, profile = self._sessions.device, self._session.phone.profile
        return device if profile is device.profile else replace(device, profile=profile)

    @property
    def now(self) -> int:
        """Milliseconds of phone time since the handset opened."""
        scheduler = self._session.phone.scheduler
        if scheduler.in_thread:  # The session's clock already stands at the end of this step.
            return self._sessions.time_before + scheduler.time() // 1000
        return self._sessions.now

    @property
    def midlet(self) -> Any:
        return self._session.phone.midlet

    @property
    def state(self) -> State:
        return self._session.life.state

    @property
    def error(self) -> Exception | None:
        """The exception that ended the MIDlet."""
        return self._session.phone.error

    @property
    def title(self) -> str:
        return self._session.suite.name if self._session.suite else ""

    @property
    def lcd(self) -> Bitmap:
        return self._session.lcd.bitmap

    @property
    def frames(self) -> int:
        """How many times the LCD has been drawn."""
        return self._sessions.frames_before + self._session.lcd.frames

    @property
    def held(self) -> set[str]:
        return set(self._session.input_router.keypad.held)

    @property
    def editing(self) -> bool:
        """Whether a text field has the focus."""
        return self._session.input_router.editing

    @property
    def vibrating(self) -> bool:
        return self.state != "destroyed" and self._session.phone.service(Effects).vibrating

    @property
    def backlight(self) -> int:
        return 100 if self.state == "destroyed" else self._session.phone.service(Effects).backlight

    @property
    def notices(self) -> list[str]:
        """The first line of each warning about this MIDlet."""
        return self._session.phone.notices

    @property
    def replaying(self) -> bool:
        """Whether a recording still has time to run."""
        return self._session.replaying

    @property
    def divergence(self) -> str | None:
        """When a replay's frames first differed from the recorded ones, in words."""
        replayer = self._session.replayer
        return replayer.divergence if replayer else None

    def vitals(self) -> ResourceUsage:
        """Frames, drawing, threads and memory, as the monitor shows them."""
        return measure(self._session)

    def pixel(self, x: float, y: float) -> int:
        """The colour at a point of the LCD, as 0xRRGGBB."""
        if problem := self._off_lcd(x, y):
            raise IndexError(problem)
        return self.lcd.pixel(int(x), int(y))

    def _off_lcd(self, x: float, y: float) -> str | None:
        lcd = self.lcd
        if 0 <= x < lcd.width and 0 <= y < lcd.height:
            return None
        return f"({x}, {y}) is off the {lcd.width}x{lcd.height} LCD"

    def text(self) -> list[str]:
        """The strings on the screen, in reading order."""
        return self.lcd.visible_text()

    def frame_hash(self) -> str:
        """Eight hex digits that depend only on the LCD's pixels."""
        return self._session.frame_hash()

    def screenshot(self, path: str | os.PathLike[str]) -> None:
        """Save the LCD as a PNG of its true size."""
        self.lcd.save_png(path)
