"""Hashes the frames that a run shows, so that a replay can be checked against its recording."""

from collections import deque

from xxhash import xxh3_64_digest, xxh3_64_intdigest

from midp.lcdui._system.lcd import Lcd
from midp.runtime.scheduler import Scheduler

_REMEMBERED_FRAMES = 2000


class FrameHashes:
    """Keeps a running hash of all the frames so far. A repeat of the last frame adds nothing."""

    def __init__(self, lcd: Lcd, scheduler: Scheduler) -> None:
        self._lcd = lcd
        self._scheduler = scheduler
        self._last_frame = b""
        self._running_hash = 0
        self._recent: deque[tuple[int, int]] = deque(maxlen=_REMEMBERED_FRAMES)
        """For each recent frame, when the turn that drew it began (µs), and the running hash."""

    def add_frame(self) -> None:
        """Add the frame that is now on the LCD to the running hash."""
        frame = xxh3_64_digest(self._lcd.bitmap.raw_view())  # Ten times as fast as CRC-32.
        if frame != self._last_frame:
            self._last_frame, self._running_hash = (
                frame,
                xxh3_64_intdigest(frame, self._running_hash),
            )
            self._recent.append((self._scheduler.turn_start, self._running_hash))

    def current(self) -> tuple[str, str]:
        """The CRC-32 of the frame on the LCD, and the running hash, as a recording has them."""
        return f"{self._lcd.bitmap.crc32():08x}", f"{self._running_hash:016x}"

    def running_hash_at(self, millis: int) -> str:
        """The running hash as it was at an earlier time, or "" if that is too long ago."""
        earlier = (running for start, running in reversed(self._recent) if start < millis * 1000)
        return next((f"{running:016x}" for running in earlier), "")
