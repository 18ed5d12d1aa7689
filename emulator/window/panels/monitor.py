"""The monitor panel, which shows a MIDlet's frame rate, CPU load, memory and threads."""

from collections import deque
from collections.abc import Callable

from emulator.handset.handset import Handset
from emulator.handset.usage import ResourceUsage
from emulator.window.panels.sidebar import SidebarRow

PERIOD_SECONDS = 0.5
MAX_THREADS = 8
_READINGS_AVERAGED = 3


class Monitor:
    """Reads `Handset.vitals` twice a second, and describes the readings as sidebar rows."""

    def __init__(self, handset: Handset, clock: Callable[[], float]) -> None:
        self._handset = handset
        self._clock = clock
        self._readings: deque[ResourceUsage] = deque(maxlen=_READINGS_AVERAGED)
        self._rows: tuple[SidebarRow, ...] = ()
        self._next_reading = 0.0

    def reset(self) -> None:
        """Drop the earlier readings, when they are of another run or too old to give a rate."""
        self._readings.clear()
        self._next_reading = 0.0

    def rows(self) -> tuple[SidebarRow, ...]:
        if self._clock() >= self._next_reading:
            self._next_reading = self._clock() + PERIOD_SECONDS
            reading = self._handset.vitals()
            # A paused phone keeps the rates that it had.
            if not self._readings or reading.time != self._readings[-1].time:
                self._readings.append(reading)
            self._rows = _describe(self._readings[0], reading, self._handset.pace)
        return self._rows


def _describe(earlier: ResourceUsage, now: ResourceUsage, pace: str) -> tuple[SidebarRow, ...]:
    millis, frames = now.time - earlier.time, now.frames - earlier.frames
    threads = [SidebarRow(*thread) for thread in now.threads]
    if len(threads) > MAX_THREADS:
        threads[MAX_THREADS - 1 :] = [SidebarRow("", f"and {len(threads) - MAX_THREADS + 1} more")]
    return (
        SidebarRow("Speed"),
        SidebarRow("Frames", f"{frames * 1000 / millis:.1f} a second" if millis else "-"),
        SidebarRow(
            "Draw calls", f"{(now.draws - earlier.draws) / frames:.0f} a frame" if frames else "-"
        ),
        SidebarRow("CPU", f"{now.cpu_load:.0%}, {pace} pace"),
        SidebarRow(meter=now.cpu_load),
        SidebarRow("Memory"),
        *_usage("Heap", now.heap_bytes, now.heap_limit),
        *_usage("Images", now.image_bytes, now.image_limit),
        *_usage("Storage", now.storage_bytes, now.storage_limit),
        SidebarRow("Threads"),
        *threads,
        # So that the panel has room for more threads than there are when it opens.
        *[SidebarRow("", "")] * (MAX_THREADS - len(threads)),
    )


def _usage(name: str, used: int, limit: int) -> tuple[SidebarRow, SidebarRow]:
    """A row of text and a meter, for the bytes that are used out of a limit."""
    text = f"{-(-used // 1024):,} of {limit // 1024:,} KB"
    return SidebarRow(name, text), SidebarRow(meter=used / max(limit, 1))
