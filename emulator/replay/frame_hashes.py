"""A running hash of every frame that a run has shown."""

from collections import deque

from xxhash import xxh3_64_digest, xxh3_64_intdigest

from midp.lcdui._system.lcd import Lcd
from midp.runtime.scheduler import Scheduler

_REMEMBERED_FRAMES = 2000


class FrameHashes:
    """A frame that looks like the one before it adds nothing to the hash."""

    def __init__(self, lcd: Lcd, scheduler: Scheduler) -> None:
        self._lcd = lcd
        self._scheduler = scheduler
        self._last = b""
        self._total = 0
        self._recent: deque[tuple[int, int]] = deque(maxlen=_REMEMBERED_FRAMES)
        """When the turn that drew each recent frame began, and the total after it."""

    def note_frame(self) -> None:
        frame = xxh3_64_digest(self._lcd.bitmap.raw())  # A tenth of a CRC-32's time.
        if frame != self._last:
            self._last, self._total = frame, xxh3_64_intdigest(frame, self._total)
            self._recent.append((self._scheduler.turn_start, self._total))

    def now(self) -> tuple[str, str]:
        """The hash of the frame on show, and that of all frames so far."""
        return f"{self._lcd.bitmap.crc32():08x}", f"{self._total:016x}"

    def total_at(self, millis: int) -> str:
        """What the hash of all frames was at a recent time, or "" if that is forgotten."""
        earlier = (total for start, total in reversed(self._recent) if start < millis * 1000)
        return next((f"{total:016x}" for total in earlier), "")
