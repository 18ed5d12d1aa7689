"""Keeps phone time in step with the wall."""

from collections.abc import Callable, Iterator

MAX_BACKLOG_MS = 100
_LONGEST_STEP_SECONDS = 0.05


class Pacer:
    """Turns the wall's time, in seconds from `clock`, into whole milliseconds to run."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._last = clock()
        self._due_ms = 0.0

    def skip(self) -> None:
        """The time since the last turn was not the phone's."""
        self._last = self._clock()

    def slices(self, speed: float) -> Iterator[int]:
        """What is due, in pieces. A speed beyond the host's reach must not freeze the window."""
        now = self._clock()
        # A game that raced to catch up after a hitch would be lost before it was seen.
        self._due_ms += min((now - self._last) * 1000, MAX_BACKLOG_MS) * speed
        self._last = now
        due, self._due_ms = divmod(self._due_ms, 1)
        for start in range(0, int(due), MAX_BACKLOG_MS):
            yield min(int(due) - start, MAX_BACKLOG_MS)
            if self._clock() - now > _LONGEST_STEP_SECONDS:
                return
