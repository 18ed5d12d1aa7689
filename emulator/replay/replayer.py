"""Feeds a recording's inputs to a run, and holds the run's frames against the recorded ones."""

from collections import deque
from collections.abc import Callable, Iterator

from emulator.replay.recording import END, FRAME, READ, Entry, Recording


class Replayer:
    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self.divergence: str | None = None
        """When the frames first differed, in words."""
        self._entries = deque(entry for entry in recording.entries if entry.kind != READ)
        self._matched = 0

    @property
    def next_time(self) -> int:
        return self._entries[0].time if self._entries else self.recording.duration

    def due(self, now: int, hashes: Callable[[], tuple[str, str]]) -> Iterator[Entry]:
        """What the run must be given by `now`. `hashes` gives those of its frames."""
        while self._entries and self._entries[0].time <= now:
            entry = self._entries.popleft()
            if entry.kind not in (FRAME, END):
                yield entry
            elif all(was in ("", own) for was, own in zip(entry.values, hashes(), strict=False)):
                self._matched = entry.time
            elif self.divergence is None:
                self.divergence = (
                    f"the frames diverge from {self.recording.source} between"
                    f" {self._matched / 1000:g} s and {entry.time / 1000:g} s"
                )
