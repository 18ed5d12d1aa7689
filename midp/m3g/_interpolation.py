"""Finds the value of a sequence of keyframes at any time, by the specification's formulas."""

import math
from bisect import bisect_right
from typing import NamedTuple, TypeAlias

from midp.m3g._quaternions import compose, exponential, logarithm, opposite, slerp

Values: TypeAlias = tuple[float, ...]

LINEAR, SLERP, SPLINE, SQUAD, STEP = range(176, 181)


class Sample(NamedTuple):
    """A value, and for how long before and after its time it stays the same."""

    value: Values
    steady_before: float = 0
    steady_after: float = 0


class Curve(NamedTuple):
    """Keyframes in order of time. They repeat every `period`, unless that is None."""

    times: list[int]
    values: list[Values]
    interpolation: int
    period: int | None

    def at(self, time: float) -> Sample:
        times, values = self.times, self.values
        if not math.isfinite(time):
            time = 0
        if len(times) == 1:
            return Sample(values[0], math.inf, math.inf)
        if self.period:
            time = time % self.period % self.period  # Once may round up to the period itself.
        elif time < times[0]:
            return Sample(values[0], math.inf, times[0] - time)
        elif time >= times[-1]:
            return Sample(values[-1], time - times[-1], math.inf)
        index = bisect_right(times, time) - 1
        (start, a), (end, b) = self._keyframe(index), self._keyframe(index + 1)
        share = (time - start) / (end - start)
        if self.interpolation == STEP or (a == b and self.interpolation in (LINEAR, SLERP)):
            return Sample(a, time - start, end - time)
        if self.interpolation == LINEAR:
            return Sample(tuple([p + (q - p) * share for p, q in zip(a, b, strict=True)]))
        if self.interpolation == SLERP:
            return Sample(slerp(share, a, b))
        (earlier, before), (later, after) = self._keyframe(index - 1), self._keyframe(index + 2)
        # How much of the slope through each end counts. A sequence that ends does so at rest.
        at_a = (end - start) / (end - earlier) if self.period or index > 0 else 0
        at_b = (end - start) / (later - start) if self.period or index + 2 < len(times) else 0
        spline = _spline if self.interpolation == SPLINE else _squad
        return Sample(spline(share, (before, a, b, after), at_a, at_b))

    def _keyframe(self, index: int) -> tuple[int, Values]:
        """A keyframe's time and value. Past either end are those of the neighbouring repeats."""
        repeat, index = divmod(index, len(self.times))
        return self.times[index] + repeat * (self.period or 0), self.values[index]


def _spline(s: float, keys: tuple[Values, ...], at_a: float, at_b: float) -> Values:
    """A point on the Catmull-Rom spline between the middle two of four keys."""
    rise = s * s * (3 - 2 * s)
    leaving, arriving = s * (1 - s) * (1 - s) * at_a, s * s * (s - 1) * at_b
    return tuple(
        a + (b - a) * rise + (b - before) * leaving + (after - a) * arriving
        for before, a, b, after in zip(*keys, strict=True)
    )


def _squad(s: float, keys: tuple[Values, ...], at_a: float, at_b: float) -> Values:
    """The same for quaternions."""
    _, a, b, _ = keys
    first, middle, last = (logarithm(compose(opposite(keys[i]), keys[i + 1])) for i in range(3))
    leaving = [((p + q) * at_a - q) / 2 for p, q in zip(first, middle, strict=True)]
    arriving = [(p - (p + q) * at_b) / 2 for p, q in zip(middle, last, strict=True)]
    guide = slerp(s, compose(a, exponential(leaving)), compose(b, exponential(arriving)))
    return slerp(2 * s * (1 - s), slerp(s, a, b), guide)
