"""Draws batches of triangles on a frame buffer.

numpy is fast only on long arrays, so many batches go through each step together. Solid triangles
first compete for each pixel, and only the winner is coloured. The others are all coloured, and are
then laid on in rounds: the first fragment of every pixel, then the second, and so on.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np

from midp.raster3d.batch import Batch, Blend, DrawStyle
from midp.raster3d.charges import charge_pixels
from midp.raster3d.frame_buffer import FURTHEST, FrameBuffer, Viewport
from midp.raster3d.functions import Floats, Ints, limited
from midp.raster3d.shading import Shader
from midp.raster3d.triangles import CHUNK, Fragments, Triangles

_LOW_HALF = 0xFFFFFFFF
"""Two numbers share an `int64`, so that one comparison or sort goes by both."""


@np.errstate(all="ignore")
def draw(frame: FrameBuffer, viewport: Viewport, batches: Sequence[Batch]) -> None:
    """Draw triangles, with the result of drawing them one after another."""
    if not any(batch.corners.size for batch in batches):
        return
    drawing, depths, start = _Drawing(frame, viewport, batches), frame.depths, 0
    for solid, run in groupby(batches, lambda batch: batch.style.is_solid):
        end = start + sum(batch.corners.shape[2] for batch in run)
        if solid and depths is not None:
            drawing.nearest(np.arange(start, end), depths)
        else:
            drawing.in_order(np.arange(start, end), depths)
        start = end


@np.errstate(all="ignore")
def draw_far_to_near(
    frame: FrameBuffer, viewport: Viewport, batches: Sequence[Batch], distances: Floats
) -> None:
    """Draw each triangle whole, the furthest first, and leave the depth buffer alone.

    `distances` has a number for each triangle, batch after batch. Equal ones keep their order.
    """
    if not len(distances):
        return
    drawing, order = _Drawing(frame, viewport, batches), np.argsort(-distances, kind="stable")
    # With its place in the order as its depth, a solid triangle can be drawn at any time.
    places = np.empty(len(order), np.int64)
    places[order] = np.arange(len(order), 0, -1)
    drawing.placed.fix_depths(places)
    depths = np.full(frame.width * frame.height, FURTHEST, np.int32)
    solid = np.array([batch.style.is_solid for batch in batches])[drawing.batch_of[order]]
    drawing.nearest(order[solid], depths)
    drawing.in_order(order[~solid], depths)


class _Drawing:
    """The triangles of some batches, numbered from the first batch's to the last's."""

    def __init__(self, frame: FrameBuffer, viewport: Viewport, batches: Sequence[Batch]) -> None:
        self._frame, self._batches = frame, batches
        counts = np.array([batch.corners.shape[2] for batch in batches])
        left, top, right, bottom = box = frame.visible_part(viewport)
        table = [(*(b.clip or box), b.style.perspective, *b.style.depth_offset) for b in batches]
        each = np.array(table, float).T.repeat(counts, 1)
        boxes = limited(each[:4], [[left], [top]] * 2, [[right], [bottom]] * 2)
        corners = np.concatenate([batch.corners for batch in batches], axis=2, dtype=float)
        self.placed = Triangles(corners, viewport, frame.width, boxes, each[4] != 0, each[5:])
        self._shader = Shader(batches, self.placed)
        self.batch_of = self._shader.batch_of

    def nearest(self, chosen: Ints, depths: Ints) -> None:
        """Draw solid triangles. Of two at the same depth, the later one shows."""
        best = depths.astype(np.int64) << 32 | _LOW_HALF
        for triangles, pixels, new_depths in self.placed.fragments(chosen):
            np.minimum.at(best, pixels, (new_depths << 32) + (_LOW_HALF - 1 - triangles))
            charge_pixels(len(pixels))
        won = np.flatnonzero(best & _LOW_HALF != _LOW_HALF)
        depths[:] = best >> 32
        triangles = _LOW_HALF - 1 - (best[won] & _LOW_HALF)
        order = self._shader.by_batch(triangles)
        triangles, won = triangles[order], won[order]
        for start in range(0, len(won), CHUNK):
            pixels = won[start : start + CHUNK]
            colours = self._shader.colours(triangles[start : start + CHUNK], pixels)
            self._frame.put(pixels, (colours * 255 + 0.5).astype(np.uint8))

    def in_order(self, chosen: Ints, depths: Ints | None) -> None:
        """Draw triangles of any style."""
        flags = np.array([(b.style.depth_test, b.style.depth_write) for b in self._batches]).T
        tests, writes = flags.take(self.batch_of, 1)
        # Unless a depth can grow, a fragment that is hidden now will stay hidden.
        can_drop = not (writes[chosen] & ~tests[chosen]).any()
        for fragments in self.placed.fragments(chosen):
            charge_pixels(len(fragments.pixels))
            if depths is not None and can_drop:
                triangles, pixels, new_depths = fragments
                shown = np.flatnonzero((new_depths <= depths[pixels]) | ~tests[triangles])
                fragments = Fragments(triangles[shown], pixels[shown], new_depths[shown])
            if len(fragments.pixels):
                self._lay(fragments, depths, tests, writes)

    def _lay(self, fragments: Fragments, depths: Ints | None, tests: Ints, writes: Ints) -> None:
        triangles, pixels, new_depths = fragments
        order = np.arange(len(pixels))[self._shader.by_batch(triangles)]
        colours = self._shader.colours(triangles[order], pixels[order])
        added, kept = np.empty((2, *colours.shape), np.float32)
        passed, place = np.empty(len(order), bool), np.empty_like(order)
        place[order] = np.arange(len(order))
        for number, run in self._shader.runs(triangles[order]):
            style = self._batches[number].style
            passed[run] = colours[3, run] * 255 + 0.5 >= style.least_alpha
            added[:, run], kept[:, run] = _blend_terms(style, colours[:, run])
        for at in _rounds(pixels, np.flatnonzero(passed[place])):
            if depths is not None:
                at = at[(new_depths[at] <= depths[pixels[at]]) | ~tests[triangles[at]]]
                written = at[writes[triangles[at]]]
                depths[pixels[written]] = new_depths[written]
            under = self._frame.colours.take(pixels[at], 1)
            mixed = added.take(place[at], 1) * 255 + kept.take(place[at], 1) * under + 0.5
            self._frame.put(pixels[at], limited(mixed, 0, 255).astype(np.uint8))


def _rounds(pixels: Ints, chosen: Ints) -> Iterator[Ints]:
    """Of the `chosen` fragments, those that come first on their pixel, then second, and so on."""
    keys = np.sort(pixels[chosen] << 32 | chosen)
    fragments, pixels = keys & _LOW_HALF, keys >> 32
    has_next = np.append(pixels[1:] == pixels[:-1], False)
    at = np.flatnonzero(np.diff(pixels, prepend=-1))
    while len(at):
        yield fragments[at]
        at = at[has_next[at]] + 1


def _blend_terms(style: DrawStyle, colours: Floats) -> tuple[Floats, Floats]:
    """A blend as a colour to add, and the share of the old colour to keep."""
    added, kept = np.zeros((2, *colours.shape), np.float32)
    if style.blend is Blend.REPLACE:
        added = colours
    elif style.blend is Blend.MULTIPLY:
        kept = colours
    elif style.blend is Blend.MULTIPLY_TWICE:
        kept = 2 * colours
    else:
        added = colours * (-colours[3] if style.blend is Blend.SUBTRACT else colours[3])
        kept[:] = 1 - colours[3] if style.blend is Blend.ALPHA else 1
    if not style.colour_write:
        added[:3], kept[:3] = 0, 1
    if not style.alpha_write:
        added[3], kept[3] = 0, 1
    return added, kept
