"""Keeps the LCD's recent pictures, so that a rewind can show them backwards."""

import bisect
import zlib
from dataclasses import dataclass

from midp.raster.bitmap import Bitmap
from midp.raster.colour import bytes_to_888

MAX_BYTES = 32 << 20
MAX_FRAMES = 2_000
LONGEST_MS = 600_000
_LEAST_GAP_MS = 40


@dataclass
class FilmFrame:
    """A picture that was on the LCD from `time` to `until`, in milliseconds of its run."""

    time: int
    until: int
    packed: bytes

    def rgb(self) -> bytes:
        return bytes_to_888(zlib.decompress(self.packed))


class Film:
    """The pictures of one run, oldest first, within limits of bytes, number and age.

    When it is full it drops pictures so that the gaps between them grow with their age. A rewind
    gathers speed in the same way, and so it looks equally smooth all along.
    """

    def __init__(self) -> None:
        self.frames: list[FilmFrame] = []
        self.size = 0
        """The bytes that the pictures take."""
        self._frame_count: int | None = None

    def add(self, time: int, lcd: Bitmap, frame_count: int) -> None:
        """Note what the LCD shows at `time`. It is unchanged as long as `frame_count` is."""
        last = self.frames[-1] if self.frames else None
        if last and frame_count == self._frame_count:
            last.until = time
        elif last is None or time - last.time >= _LEAST_GAP_MS:
            self._frame_count, packed = frame_count, zlib.compress(lcd.raw(), 1)
            if last and packed == last.packed:
                last.until = time
                return
            self.frames.append(FilmFrame(time, time, packed))
            self.size += len(packed)
            if self.size > MAX_BYTES or len(self.frames) > MAX_FRAMES:
                self._thin(time)

    def frame_at(self, time: float) -> FilmFrame:
        """The last picture that was taken by `time`, or else the first. There must be one."""
        return self.frames[max(0, bisect.bisect(self.frames, time, key=lambda f: f.time) - 1)]

    def cut_after(self, time: int) -> None:
        """Drop all that came after `time`, to which the run has gone back."""
        self._keep([frame for frame in self.frames if frame.time <= time])
        if self.frames:
            self.frames[-1].until = min(self.frames[-1].until, time)
        self._frame_count = None

    def clear(self) -> None:
        self._keep([])

    def _thin(self, now: int) -> None:
        """Drop pictures until a fifth of the room is free, so that this is seldom needed."""
        self._keep([frame for frame in self.frames if now - frame.until <= LONGEST_MS])
        gap_per_age = 0.001
        while self.size > 0.8 * MAX_BYTES or len(self.frames) > 0.8 * MAX_FRAMES:
            kept = self.frames[:1]
            for frame in self.frames[1:]:
                if frame.until - kept[-1].until >= gap_per_age * (now - frame.until):
                    kept.append(frame)
            self._keep(kept)
            gap_per_age *= 1.3

    def _keep(self, frames: list[FilmFrame]) -> None:
        self.frames, self.size = frames, sum(len(frame.packed) for frame in frames)
