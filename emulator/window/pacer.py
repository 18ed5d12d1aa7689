"""Keeps phone time in step with real time."""

from collections.abc import Callable, Iterator

MAX_BACKLOG_MS = 100
_LONGEST_STEP_SECONDS = 0.05


class Pacer:
    """Works out how many milliseconds the phone must run. `clock` gives real time in seconds."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._last = clock()
        self._due_ms = 0.0

    def skip(self) -> None:
        """Drop the real time since the last step, such as that spent loading a state."""
        self._last = self._clock()

    def slices(self, speed: float) -> Iterator[int]:
        """Yield the phone time that is due at this speed, in pieces of whole milliseconds.

        If running them takes too long, the rest are dropped, so that a speed that the computer
        cannot reach does not freeze the window.
        """
        now = self._clock()
        # After a delay, only a little is made up: a player cannot react to a game that races.
        self._due_ms += min((now - self._last) * 1000, MAX_BACKLOG_MS) * speed
        self._last = now
        due, self._due_ms = divmod(self._due_ms, 1)
        for start in range(0, int(due), MAX_BACKLOG_MS):
            yield min(int(due) - start, MAX_BACKLOG_MS)
            if self._clock() - now > _LONGEST_STEP_SECONDS:
                return
