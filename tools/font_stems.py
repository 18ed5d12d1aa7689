"""Gives the stems (upright strokes) of a one-bit glyph one width, without changing its advance.

`bake_fonts` uses this. Liberation Sans is hinted for grey pixels, so at one bit a stem's width is
rounded up or down by where it happens to fall.
"""

import itertools
import re
from collections.abc import Iterator
from typing import NamedTuple

from midp.raster.text.font_file import Glyph

Ink = set[tuple[int, int]]
"""The pixels that a glyph covers, each as its column from the pen and its row from the top."""


class Stem(NamedTuple):
    """An upright block of pixels. Its `bare` rows are those in which no other stroke joins it."""

    columns: range
    rows: list[int]
    bare: list[int]


def with_stems(glyph: Glyph, width: int) -> Glyph:
    """Thin or thicken each stem by a pixel to `width`, where no stroke breaks and no gap closes."""
    ink = {
        (glyph.left + bit, y)
        for y, row in enumerate(glyph.rows)
        for bit in range(row.bit_length())
        if row >> bit & 1
    }
    for stem in _stems(glyph, width):
        if abs(len(stem.columns) - width) == 1:
            tries = _thinner(ink, stem) if len(stem.columns) > width else _thicker(ink, stem, glyph)
            ink = next((new for new in tries if _topology(new) == _topology(ink)), ink)
    rows = (sum(1 << x - glyph.left for x, y in ink if y == row) for row in range(len(glyph.rows)))
    return glyph._replace(rows=tuple(rows))


def _stems(glyph: Glyph, width: int) -> Iterator[Stem]:
    """The blocks of a glyph that are tall enough to be stems."""
    runs = [{run.span() for run in re.finditer("1+", f"{row:b}"[::-1])} for row in glyph.rows]
    for start, stop in sorted(set().union(*runs)):
        mask = (1 << stop) - (1 << start)
        # A bar may cross a stem, as in H, and both parts must then lose the same side.
        filled = [row & mask == mask for row in glyph.rows]
        for solid, block in itertools.groupby(range(len(filled)), filled.__getitem__):
            rows = list(block)
            bare = [y for y in rows if (start, stop) in runs[y]]
            # The side of a bowl is at its thinnest for only a row or two.
            least_bare = 2 if stop - start < width and len(rows) > 5 else 3
            if solid and len(rows) >= (4 if width > 1 else 3) and len(bare) >= least_bare:
                yield Stem(range(glyph.left + start, glyph.left + stop), rows, bare)


def _sides(ink: Ink, stem: Stem) -> list[tuple[int, int]]:
    """The column of each edge of a stem, and the direction (-1 or 1) that leads away from it.

    The edge that faces the middle of the glyph is first, since changing it keeps the outline.
    """
    columns = [x for x, _ in ink]
    left, right = (stem.columns[0], -1), (stem.columns[-1], 1)
    return [right, left] if left[0] + right[0] <= min(columns) + max(columns) else [left, right]


def _thinner(ink: Ink, stem: Stem) -> Iterator[Ink]:
    """The ways to make a stem one pixel thinner, best first."""
    for edge, _ in _sides(ink, stem):
        yield ink - {(edge, y) for y in stem.bare}


def _thicker(ink: Ink, stem: Stem, glyph: Glyph) -> Iterator[Ink]:
    """The ways to make a stem one pixel thicker, best first."""
    free = []
    for edge, out in _sides(ink, stem):
        if 0 <= edge + out < glyph.advance - 1:  # The last column parts it from the next letter.
            # Growing outwards takes the stem's whole height, or its corners would be notched.
            outwards = all((x - edge) * out <= 0 for x, _ in ink)
            rows = stem.rows if outwards else stem.bare
            free.append({(edge + out, y) for y in rows if (edge + 2 * out, y) not in ink})
    for added in sorted(free, key=lambda added: -sum(y in stem.bare for _, y in added)):
        yield ink | added


def _topology(ink: Ink) -> tuple[int, int]:
    """How many separate pieces the glyph has, and how many its background has."""
    columns, rows = (range(min(axis) - 1, max(axis) + 2) for axis in zip(*ink, strict=True))
    background = set(itertools.product(columns, rows)) - ink
    sides = [(0, 1), (0, -1), (1, 0), (-1, 0)]
    return _count_components(ink, [*sides, (1, 1), (1, -1), (-1, 1), (-1, -1)]), _count_components(
        background, sides
    )


def _count_components(pixels: Ink, steps: list[tuple[int, int]]) -> int:
    """How many connected groups the pixels form, when `steps` lead to a pixel's neighbours."""
    left, count = set(pixels), 0
    while left:
        edge, count = {left.pop()}, count + 1
        while edge:
            edge = {(x + dx, y + dy) for x, y in edge for dx, dy in steps} & left
            left -= edge
    return count
