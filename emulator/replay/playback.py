"""Feeds a recording's inputs to a run, and holds the run's frames against the recorded ones."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import cast

from emulator.inputs import Input, Kind
from emulator.replay.recording import END, FRAME, Recording


class Playback:
    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self.divergence: str | None = None
        """When the frames first differed, in words."""
        self._entries = deque(recording.entries)
        self._matched = 0

    @property
    def next_time(self) -> int:
        return self._entries[0].time if self._entries else self.recording.duration

    def due(self, now: int, frame: Callable[[], str]) -> Iterator[Input]:
        while self._entries and self._entries[0].time <= now:
            time, kind, values = self._entries.popleft()
            if kind not in (FRAME, END):
                yield Input(cast(Kind, kind), values)
            elif values[0] in ("", frame()):
                self._matched = time
            elif self.divergence is None:
                self.divergence = (
                    f"the frames diverge from {self.recording.source} between"
                    f" {self._matched / 1000:g} s and {time / 1000:g} s"
                )
