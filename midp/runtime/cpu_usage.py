"""Keeps account of how busy the phone's CPU has been."""

from collections import deque

_SECOND_US = 1_000_000
_SAMPLE_US = 10_000


class CpuUsage:
    """Totals of the turns that have run. Times are µs of phone time."""

    def __init__(self) -> None:
        self.free_at = 0
        """When the last turn ends. No other can start before that."""
        self.busy = 0
        """The length of all the turns."""
        self.real_work = 0
        """The part of that which the `real` pace charged by the device's speed. The rest is mostly
        spent in polling and yielding."""
        self._samples = deque([(0, 0)], maxlen=2 * _SECOND_US // _SAMPLE_US)
        """The start of a recent turn, and `busy` before it."""
        self._next_sample = _SAMPLE_US

    def add_turn(self, start: int, length: int) -> None:
        if start >= self._next_sample:
            self._samples.append((start, self.busy))
            self._next_sample = start + _SAMPLE_US
        self.busy += length
        self.free_at = start + length

    def busy_until(self, time: int) -> int:
        """`busy` as it was at a time in the last second, to within one sample."""
        later = self.busy
        for start, before in reversed(self._samples):
            if start <= time:
                return min(later, before + time - start)
            later = before
        return later

    def load(self, now: int) -> float:
        """The share of the last second in which the CPU was busy."""
        start = max(0, now - _SECOND_US)
        return min(1.0, (self.busy_until(now) - self.busy_until(start)) / max(1, now - start))
