"""Ellipses, round rectangles and arcs, as spans of pixels.

Each is a quarter of an ellipse, mirrored into the corners of a box. Its horizontal radius is `a`
and its vertical radius is `b`. A point (u, v) of the curve lies u columns and v rows out from its
corner's centre. The names and the rounding rules are those of tests/conformance/README.md, which
describes "the reference", Sun's implementation of MIDP.
"""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import lru_cache, partial

from midp.raster.geometry import Box
from midp.raster.shapes import straight
from midp.raster.shapes.straight import Spans

Run = tuple[int, int]
"""The first and last u of a curve on one row."""

Quarter = Callable[[int], Run]
"""A quarter curve, as a function from a row v to its run."""

# The reference steps along a curve point by point. When the radii add up to more than this, each
# row is solved for instead, so that only visible rows cost time. No match with the reference is
# lost, as its arithmetic overflows on much smaller curves.
_LONGEST_WALK = 1024

# Whether each quadrant is on the right and at the top, anticlockwise from three o'clock.
_QUADRANTS = ((True, True), (False, True), (False, False), (True, False))


def _ellipse_path(a: int, b: int) -> Iterator[tuple[int, int]]:
    """The points of a quarter curve, from (0, b), for whole ellipses and round rectangles."""

    def error(u2: int, v2: int) -> int:
        """Four times the ellipse's equation, which is negative inside, at (u2 / 2, v2 / 2)."""
        return b * b * u2 * u2 + a * a * v2 * v2 - 4 * a * a * b * b

    u, v = 0, b
    while v >= 0 and u < a and error(2 * u + 2, 2 * v - 3) <= 0:
        yield u, v
        u += 1
        v -= error(2 * u, 2 * v - 1) > 0
    while v >= 0:
        yield u, v
        v -= 1
        u += 2 * error(2 * u + 1, 2 * v) <= b * b - a * a


def _arc_path(a: int, b: int) -> Iterator[tuple[int, int]]:
    """The points of a quarter curve for partial arcs, which the reference rounds differently."""

    def error(u: int, v: int) -> int:
        return b * b * u * u + a * a * v * v - a * a * b * b

    u, v = 0, b
    while v >= 0:
        yield u, v
        if error(u + 1, v) + error(u + 1, v - 1) < 0:
            u += 1
        else:
            u += error(u, v - 1) + error(u + 1, v - 1) < 0
            v -= 1


def _solved_run(a: int, b: int, v: int) -> Run:
    """The run on row `v` of a very large curve, found from the ellipse's equation."""

    def last(v: int) -> int:
        if v == 0 or v > b:
            return -1 if v else a
        nearest = (math.isqrt(4 * a * a * (b * b - v * v)) // b + 1) // 2
        return max(nearest, math.isqrt(a * a * (4 * b * b - (2 * v - 1) ** 2)) // (2 * b))

    end = last(v)
    return min(last(v + 1) + 1, end), end


@lru_cache(256)
def _quarter(a: int, b: int, whole: bool) -> Quarter:
    """The quarter curve with these radii, for a `whole` ellipse or else for a partial arc."""
    if a + b > _LONGEST_WALK:
        return partial(_solved_run, a, b)
    runs: dict[int, Run] = {}
    for u, v in (_ellipse_path if whole else _arc_path)(a, b):
        runs[v] = (runs[v][0] if v in runs else u, u)
    # A thin curve runs out of rows early, but must still reach the side of its box.
    runs[0] = (runs[0][0], a)
    return runs.__getitem__


def _corner_rows(window: Box, height: int, b: int, upper: bool) -> Iterator[tuple[int, int]]:
    """The y and v of each row of the upper or lower corners that is in the window."""
    first = 0 if upper else height - b
    for y in range(max(first, window[1]), min(first + b + 1, window[3])):
        yield y, b - y if upper else y - first


def _mirror(
    window: Box, y: int, v: int, run: Run, width: int, a: int, b: int, right: bool, dotted: bool
) -> Spans:
    """The spans that a run becomes on row `y` of a left or right corner."""
    centre = width - a if right else a
    first, last = (centre + run[0], centre + run[1]) if right else (a - run[1], a - run[0])
    if not dotted:
        yield y, first, last
        return
    for x in range(max(first, window[0]), min(last + 1, window[2])):
        u = abs(x - centre)
        # The dot pattern follows u where the curve is flat, and v where it is steep.
        if (u if b * b * u <= a * a * v and a else v) % 3 != 2:
            yield y, x, x


def outline(window: Box, width: int, height: int, a: int, b: int, dotted: bool) -> Spans:
    """The outline of a round rectangle, or of an ellipse if the radii are half its size."""
    quarter = _quarter(a, b, True)
    for right, upper in _QUADRANTS:
        for y, v in _corner_rows(window, height, b, upper):
            yield from _mirror(window, y, v, quarter(v), width, a, b, right, dotted)
    for y in (0, height):
        yield from straight.row(window, y, a, width - a, dotted)
    yield from straight.sides(window, width, b, height - b, dotted)


def solid(window: Box, width: int, height: int, a: int, b: int) -> Spans:
    """The same shape as `outline`, with each row filled between its ends."""
    quarter = _quarter(a, b, True)
    for upper in (True, False):
        for y, v in _corner_rows(window, height, b, upper):
            inset = a - quarter(v)[1]
            yield y, min(inset, width - inset), max(inset, width - inset)
    for y in range(max(b, window[1]), min(height - b, window[3])):
        yield y, 0, width


def _split_by_quadrant(start: int, extent: int) -> Iterator[tuple[bool, bool, int, int]]:
    """An arc's part in each quadrant that it crosses.

    Each is whether the quadrant is on the right, whether it is at the top, and the part's smaller
    and larger angles from the horizontal axis.
    """
    start = (start + min(extent, 0)) % 360
    end = start + abs(extent)
    for index in range(start // 90, (end + 89) // 90):
        low, high = max(start - 90 * index, 0), min(end - 90 * index, 90)
        right, upper = _QUADRANTS[index % 4]
        yield (right, upper, low, high) if right == upper else (right, upper, 90 - high, 90 - low)


def _slope(angle: int, width: int, height: int) -> int | None:
    """A thousand times the slope of an angle that is stretched to fit a box. None is vertical."""
    if angle == 0:
        return 0
    if angle == 90 or width == 0:
        return None
    return height * round(1000 * math.tan(math.radians(angle))) // width


def _at_least(run: Run, v: int, slope: int | None) -> Run:
    """The part of a run whose points have a slope, `1000 * v // u`, of at least `slope`."""
    if slope == 0:
        return run
    return run[0], min(run[1], 0 if slope is None else 1000 * v // slope)


def _at_most(run: Run, v: int, slope: int | None) -> Run:
    """The part of a run whose points have a slope of at most `slope`."""
    if slope is None:
        return run
    return max(run[0], 1000 * v // (slope + 1) + 1), run[1]


def arc(window: Box, width: int, height: int, start: int, extent: int, dotted: bool) -> Spans:
    """The outline of an arc of less than 360 degrees."""
    a, b = width // 2, height // 2
    quarter = _quarter(a, b, False)
    for right, upper, low, high in _split_by_quadrant(start, extent):
        least, most = _slope(low, width, height), _slope(high, width, height)
        for y, v in _corner_rows(window, height, b, upper):
            run = _at_most(_at_least(quarter(v), v, least), v, most)
            if run[0] <= run[1]:
                yield from _mirror(window, y, v, run, width, a, b, right, dotted)


def _point_at_slope(quarter: Quarter, b: int, slope: int | None, first: bool) -> tuple[int, int]:
    """Where a wedge's straight edge meets the curve.

    That is the `first` point with at most this slope, or else the last with at least this slope.
    """

    def part(v: int) -> Run:
        return (_at_most if first else _at_least)(quarter(v), v, slope)

    def found(v: int) -> bool:
        start, end = part(v)
        return start <= end

    if first:
        v = b - bisect_left(range(b, 0, -1), True, key=found)
        return min(part(v)), v
    v = bisect_left(range(b), True, key=found)
    return part(v)[1], v


def _radius_column(point: tuple[int, int], v: int, upper: bool) -> int:
    """The u on row `v` of the edge from the centre to a point, rounded as a triangle's is."""
    return -(-point[0] * v // point[1]) if upper else point[0] * v // point[1]


def wedge(window: Box, width: int, height: int, start: int, extent: int) -> Spans:
    """A filled arc of less than 360 degrees, like a slice of a pie."""
    a, b = width // 2, height // 2
    quarter = _quarter(a, b, False)
    for right, upper, low, high in _split_by_quadrant(start, extent):
        flat = (
            _point_at_slope(quarter, b, _slope(low, width, height), right == upper) if low else None
        )
        steep = (
            _point_at_slope(quarter, b, _slope(high, width, height), right == upper)
            if high < 90
            else None
        )
        for y, v in _corner_rows(window, height, b, upper):
            first, last = 0, quarter(v)[1]
            if steep:
                if v > steep[1]:
                    continue
                first = _radius_column(steep, v, upper) if v else 0
            if flat:
                last = _radius_column(flat, v, upper) if v < flat[1] else min(last, flat[0])
            if first <= last:
                yield from _mirror(window, y, v, (first, last), width, a, b, right, False)
