"""Works out the colours of fragments, from their triangles' corners, textures and haze."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from midp.raster3d.batch import Batch, Haze
from midp.raster3d.charges import charge_pixels
from midp.raster3d.functions import LN2, Floats, Ints, exp2, limited, log2
from midp.raster3d.textures import Mipmapping, TextureUnit, combine, sample
from midp.raster3d.triangles import Triangles


class Shader:
    """Colours the fragments of some batches, whose triangles are those of `placed`, in order."""

    def __init__(self, batches: Sequence[Batch], placed: Triangles) -> None:
        self._batches, self._placed = batches, placed
        counts = np.array([batch.corners.shape[2] for batch in batches])
        self._firsts: list[int] = (counts.cumsum() - counts).tolist()
        # The narrowest type, since numpy sorts that fastest.
        numbers = np.arange(len(batches), dtype=np.min_scalar_type(len(batches)))
        self.batch_of = numbers.repeat(counts)
        """For each triangle, the number of its batch."""
        colours = np.empty((4, 3, len(self.batch_of)), np.float32)
        for batch, first in zip(batches, self._firsts, strict=True):
            colours[..., first : first + batch.corners.shape[2]] = batch.colours
        self._colours = _from_first_corner(colours)
        if not self._colours[1:].any():  # Each triangle is of one colour, as when nothing is lit.
            self._colours = self._colours[:1]

    def by_batch(self, triangles: Ints) -> Ints | slice:
        """An order of fragments that brings those of each batch together, as `colours` needs."""
        if len(self._batches) == 1:
            return slice(None)
        return np.argsort(self.batch_of[triangles], kind="stable")

    def runs(self, triangles: Ints) -> Iterator[tuple[int, slice]]:
        """For fragments in that order, the number of each batch, and where its own are."""
        numbers = self.batch_of[triangles]
        changes = (np.flatnonzero(numbers[1:] != numbers[:-1]) + 1).tolist()
        for start, end in pairwise([0, *changes, len(numbers)]):
            yield int(numbers[start]), slice(start, end)

    def colours(self, triangles: Ints, pixels: Ints) -> Floats:
        """Red, green, blue and alpha for each fragment, from 0 to 1."""
        all_weights = self._placed.weights(triangles, pixels)
        all_colours = _interpolate(self._colours, triangles, all_weights)
        for number, at in self.runs(triangles):
            batch, own = self._batches[number], triangles[at] - self._firsts[number]
            colours, weights = all_colours[:, at], all_weights[:, at]
            charge_pixels(0, len(own) * batch.style.effort)
            for unit, coordinates in zip(batch.style.units, batch.coordinates, strict=True):
                corners = _from_first_corner(coordinates)
                here, level = _projected(_interpolate(corners, own, weights)), None
                if unit.mipmapping is not Mipmapping.NONE:
                    beside = (self._placed.weights(triangles[at], pixels[at], *s) for s in _STEPS)
                    steps = [_projected(_interpolate(corners, own, each)) - here for each in beside]
                    level = _level(unit, steps)
                combine(unit, colours, sample(unit, here[0], here[1], level))
            if (haze := batch.style.haze) and batch.distances is not None:
                (distances,) = abs(_interpolate(_from_first_corner(batch.distances), own, weights))
                colour = np.array(haze.colour, np.float32)[:, None]
                colours[:3] = colour + (colours[:3] - colour) * _clearness(haze, distances)
        return limited(all_colours, 0, 1)


_STEPS = (1, 0), (0, 1)


def _level(unit: TextureUnit, steps: list[Floats]) -> Floats:
    """The level of mipmap at which the longer of two steps in s and t is one texel."""
    size = np.array([[unit.texels.width], [unit.texels.height]])
    return log2(np.fmax(*(s * s + t * t for s, t in (step * size for step in steps)))) / 2


def _from_first_corner(values: Floats) -> Floats:
    """The values with the corners as the first axis, and the later two as differences."""
    corners = np.array(values.transpose(1, 0, 2), np.float32, order="C")
    corners[1:] -= corners[0]
    return corners


def _interpolate(corners: Floats, triangles: Ints, weights: Floats) -> Floats:
    values: Floats = corners[0].take(triangles, 1, mode="clip")  # That mode is the fastest.
    for difference, weight in zip(corners[1:], weights, strict=False):
        values += difference.take(triangles, 1, mode="clip") * weight
    return values


def _projected(coordinates: Floats) -> Floats:
    return coordinates if len(coordinates) == 2 else coordinates[:2] / coordinates[2]


def _clearness(haze: Haze, distances: Floats) -> Floats:
    """How much of a fragment's own colour is left, at each distance."""
    # The numbers have the array's type, since versions of numpy differ over a large Python float.
    if haze.density is not None:
        return exp2(distances * np.float32(-haze.density / LN2))
    return limited((np.float32(haze.far) - distances) / np.float32(haze.far - haze.near), 0, 1)
