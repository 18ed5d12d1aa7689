"""Advances two runs together, and matches their events until some do not match."""

from collections import Counter
from typing import get_args

from emulator.compare.events import Aspect, Happening
from emulator.compare.explanation import Mismatch
from emulator.compare.run import STEP_MS, ProgramRun

_LOOK_AHEAD_MS = 2_000
"""How long a program is given to do what the other has done, to show that it is merely late."""


class Matcher:
    """Compares two runs. Events are dropped as they match, so a long run needs no more memory."""

    def __init__(self, runs: list[ProgramRun]) -> None:
        self.runs = runs
        self.counts: Counter[Aspect] = Counter()
        """How many events have matched."""
        self.first: dict[Aspect, Happening] = {}
        self.last: dict[Aspect, Happening] = {}
        """The first and the last event that matched."""
        self.mismatches: list[Mismatch] = []
        """What differs in the first step in which anything does, with the earliest first."""
        self.screens: list[Happening] = []
        """The frame that each program showed at the first mismatch."""
        self.overflowed_at: int | None = None
        """When the comparison stopped, if that is because both stacks overflowed."""

    def run(self) -> None:
        """Go on until the first difference, or until both programs have finished."""
        while not self.mismatches and not all(run.finished for run in self.runs):
            for run in self.runs:
                run.step()
            self.last = self.last or dict(self.runs[0].initial)
            frames = [[self.last["screen"], *run.events["screen"]] for run in self.runs]
            found = map(self._match, get_args(Aspect))
            self.mismatches = sorted(filter(None, found), key=lambda each: each.time)
        if self.mismatches:
            time = self.mismatches[0].time
            self.screens = [
                [each[0], *(frame for frame in each if frame.time <= time)][-1] for each in frames
            ]
            for each in self.mismatches:
                if each.aspect == "screen" and each.time == time:
                    self.screens = each.current
            self._look_ahead()
            if self._both_overflow(time):
                self.mismatches, self.overflowed_at = [], time

    def _both_overflow(self, time: int) -> bool:
        """Whether the first difference is only in how deep each stack goes before it overflows."""
        thrown = (e for e in self.mismatches if e.aspect == "exception" and e.time == time)
        return any(all(e and e.key == "StackOverflowError" for e in m.events) for m in thrown)

    def _match(self, aspect: Aspect) -> Mismatch | None:
        a, b = queues = [run.events[aspect] for run in self.runs]
        while a and b and (a[0].time, a[0].key) == (b[0].time, b[0].key):
            self.counts[aspect] += 1
            self.first.setdefault(aspect, a[0])
            self.last[aspect] = a.popleft()
            b.popleft()
        if not (a or b):
            return None
        time = min(queue[0].time for queue in queues if queue)
        # A thread's turn may run past the end of a step, and the other's may be still to come.
        if time >= self.runs[0].now and not all(run.finished for run in self.runs):
            return None
        return Mismatch(
            aspect, time, [each[0] if each else None for each in queues], self.last[aspect]
        )

    def _look_ahead(self) -> None:
        """Fill in the event that a program is missing, if it comes soon."""
        for side, run in enumerate(self.runs):
            for _ in range(_LOOK_AHEAD_MS // STEP_MS):
                lacking = [each for each in self.mismatches if each.events[side] is None]
                if not lacking or run.finished or any(each.hung for each in self.runs):
                    break
                for events in run.events.values():
                    events.clear()
                run.step()
                for each in lacking:
                    each.events[side] = next(iter(run.events[each.aspect]), None)
