"""The checkpoints of one run, kept in memory within a limit."""

from collections.abc import Iterable
from typing import NamedTuple

MAX_BYTES = 64 << 20
MAX_COUNT = 1_000

_GROWTHS = (1, 1.03, 1.06, 1.1, 1.15, 1.25, 1.5, 2, 4, 16)
"""How many times as far back as the one after it each checkpoint of a sample may have to be."""


class Checkpoint(NamedTuple):
    """A run as it was at `time`, in ms, when its recording had `length` bytes."""

    time: int
    length: int
    package: str
    folder: str
    """The private package and the folder of the program, which another launch has other ones of."""
    data: bytes


class Timeline:
    """Checkpoints, oldest first. When it is full, the further back they are, the fewer it keeps."""

    def __init__(self, checkpoints: Iterable[Checkpoint] = ()) -> None:
        self.checkpoints = list(checkpoints)

    def add(self, new: Checkpoint) -> None:
        """Add a checkpoint, unless it alone would take half of the room."""
        kept = self.checkpoints
        if len(new.data) > MAX_BYTES // 2:
            return
        kept[:] = [*(each for each in kept if each[:2] != new[:2]), new]
        kept.sort(key=lambda each: (each.time, each.length))
        size = sum(len(each.data) for each in kept)
        while size > MAX_BYTES or len(kept) > MAX_COUNT:
            size -= len(kept.pop(self._least_missed()).data)

    def _least_missed(self) -> int:
        """The index of the one that leaves the smallest gap for its age. Never the newest."""
        times = [0, *(each.time for each in self.checkpoints)]
        now = times[-1] + 1
        gaps = [(b - a) / (now - a) for a, b in zip(times, times[2:], strict=False)]
        return gaps.index(min(gaps))

    def sample(self, size: int) -> list[Checkpoint]:
        """The newest, and as many at growing distances before it as fit in `size` more bytes."""
        for growth in _GROWTHS:
            chosen = self.checkpoints[-1:]
            for each in reversed(self.checkpoints[:-1]):
                if chosen[0].time - each.time > growth * (chosen[0].time - chosen[-1].time):
                    chosen.append(each)
            if sum(len(each.data) for each in chosen[1:]) <= size:
                return chosen[::-1]
        return self.checkpoints[-1:]
