"""Lines, rectangles, triangles and polygons, as spans of pixels.

A dotted stroke has two pixels on and then one off.
"""

from array import array
from collections.abc import Callable, Iterator
from functools import lru_cache
from math import gcd

from midp.raster.geometry import Box

Spans = Iterator[tuple[int, int, int]]
"""Horizontal runs of pixels, each as its row, first column and last column."""

Shape = Callable[..., Spans]
"""Takes a window and then its own measurements, as the package's docstring explains."""


def line(window: Box, dx: int, dy: int, dotted: bool) -> Spans:
    """A line from the origin to (dx, dy). A point halfway between pixels rounds away from it."""
    left, top, right, bottom = window
    steps = max(abs(dx), abs(dy))
    length, low, high = (dx, left, right) if abs(dx) == steps else (dy, top, bottom)
    if length < 0:
        low, high = 1 - high, 1 - low
    sign_x, sign_y, divisor = (-1 if dx < 0 else 1), (-1 if dy < 0 else 1), 2 * steps or 1
    for i in range(max(low, 0), min(high, steps + 1)):
        if not (dotted and i % 3 == 2):
            x = sign_x * ((2 * i * abs(dx) + steps) // divisor)
            yield sign_y * ((2 * i * abs(dy) + steps) // divisor), x, x


def row(window: Box, y: int, first: int, last: int, dotted: bool) -> Spans:
    """A horizontal edge, whose dot pattern starts at column `first`."""
    if not window[1] <= y < window[3]:
        return
    if not dotted:
        yield y, first, last
        return
    start = first + max(window[0] - first, 0) // 3 * 3
    for x in range(start, min(last + 1, window[2]), 3):
        yield y, x, min(x + 1, last)


def sides(window: Box, width: int, first: int, last: int, dotted: bool) -> Spans:
    """The left and right edges of a box, whose dot pattern starts at row `first`."""
    for y in range(max(first, window[1]), min(last + 1, window[3])):
        if not (dotted and (y - first) % 3 == 2):
            yield y, 0, 0
            yield y, width, width


def rectangle(window: Box, width: int, height: int, dotted: bool) -> Spans:
    """The outline of a rectangle from the origin to (width, height), inclusive."""
    yield from row(window, 0, 0, width, dotted)
    yield from row(window, height, 0, width, dotted)
    yield from sides(window, width, 1, height - 1, dotted)


def triangle(window: Box, x1: int, y1: int, x2: int, y2: int, x3: int, y3: int) -> Spans:
    """A filled triangle, including its edges."""
    (y1, x1), (y2, x2), (y3, x3) = sorted(((y1, x1), (y2, x2), (y3, x3)))
    first, end = max(y1, window[1]), min(y3 + 1, window[3])
    if y1 == y3:
        yield y1, x1, x3
        return
    long = _edge(x1, y1, x3, y3, first, end)
    short = _edge(x1, y1, x2, y2, first, min(y2, end))
    short += _edge(x2, y2, x3, y3, max(y2, first), end)
    for y, a, b in zip(range(first, end), long, short, strict=True):
        yield (y, a, b) if a < b else (y, b, a)


def polygon(window: Box, *points: int) -> Spans:
    """A polygon filled by the even-odd rule, whose edges are rounded as a triangle's are.

    `points` is every x, followed by every y.
    """
    count = len(points) // 2
    corners = list(zip(points[count:], points[:count], strict=True))
    first, end = max(min(corners)[0], window[1]), min(max(corners)[0], window[3])
    crossings: list[list[int]] = [[] for _ in range(first, end)]
    for ends in zip(corners, corners[1:] + corners[:1], strict=True):
        (y1, x1), (y2, x2) = sorted(ends)
        # An edge stops short of its lower end, or a row through a corner would cross twice.
        yield y2, (x1 if y1 == y2 else x2), x2
        start = max(y1, first)
        for at, x in enumerate(_edge(x1, y1, x2, y2, start, min(y2, end)), start - first):
            crossings[at].append(x)
    for y, xs in enumerate(crossings, first):
        xs.sort()
        for at in range(0, len(xs), 2):
            yield y, xs[at], xs[at + 1]


def _edge(x1: int, y1: int, x2: int, y2: int, first: int, end: int) -> list[int]:
    """An edge's column on each row from `first` up to `end`, rounded towards its upper end."""
    run, rise = abs(x2 - x1), y2 - y1 or 1
    if x2 < x1:
        return [x1 - run * i // rise for i in range(first - y1, end - y1)]
    return [x1 + run * i // rise for i in range(first - y1, end - y1)]


@lru_cache(4096)
def survives_float(dx: int, dy: int) -> bool:
    """Whether pygame, which holds a slope in a 32-bit float, gets every column of an edge right.

    A long edge is assumed not to survive.
    """
    run, rise = abs(dx), abs(dy)
    if run > 4096 or rise > 4096 or run * rise >= 1 << 22:
        return False
    if not run or not rise:
        return True
    slope = array("f", (run / rise,))[0]
    if slope * rise >= run:
        return True
    # So small an error shows only on rows where the exact column is a whole number.
    step = rise // gcd(run, rise)
    return all(map(float.is_integer, array("f", [slope * i for i in range(step, rise + 1, step)])))
