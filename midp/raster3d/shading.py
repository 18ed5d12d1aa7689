"""Works out the colours of fragments, from their triangles' corners, textures and haze."""

import numpy as np

from midp.raster3d.batch import Batch, Haze
from midp.raster3d.functions import LN2, Floats, Ints, exp2, limited, log2
from midp.raster3d.textures import Mipmapping, combine, sample
from midp.raster3d.triangles import Triangles


class Shader:
    """Colours the fragments of one batch, whose triangles are those of `placed` from `first` on."""

    def __init__(self, batch: Batch, placed: Triangles, first: int) -> None:
        self.style, self._placed, self._first = batch.style, placed, first
        self._colours = _from_first_corner(batch.colours)
        self._coordinates = [_from_first_corner(each) for each in batch.coordinates]
        self._distances = None if batch.distances is None else _from_first_corner(batch.distances)

    def colours(self, triangles: Ints, pixels: Ints) -> Floats:
        """Red, green, blue and alpha for each fragment, from 0 to 1."""
        own, weights = triangles - self._first, self._placed.weights(triangles, pixels)
        colours = _interpolate(self._colours, own, weights)
        for unit, coordinates in zip(self.style.units, self._coordinates, strict=True):
            here, level = _projected(_interpolate(coordinates, own, weights)), None
            if unit.mipmapping is not Mipmapping.NONE:
                # The level is that at which a step of one pixel is a step of one texel.
                size, squares = np.array([[unit.texels.width], [unit.texels.height]]), []
                for step in (1, 0), (0, 1):
                    beside = self._placed.weights(triangles, pixels, *step)
                    s, t = (_projected(_interpolate(coordinates, own, beside)) - here) * size
                    squares.append(s * s + t * t)
                level = log2(np.fmax(*squares)) / 2
            combine(unit, colours, sample(unit, here[0], here[1], level))
        if self.style.haze and self._distances is not None:
            distances = abs(_interpolate(self._distances, own, weights)[0])
            colour = np.array(self.style.haze.colour, np.float32)[:, None]
            colours[:3] = colour + (colours[:3] - colour) * _clearness(self.style.haze, distances)
        return limited(colours, 0, 1)


def _from_first_corner(values: Floats) -> Floats:
    """The values with the corners as the first axis, and the later two as differences."""
    corners = np.array(values.transpose(1, 0, 2), np.float32, order="C")
    corners[1:] -= corners[0]
    return corners


def _interpolate(corners: Floats, triangles: Ints, weights: Floats) -> Floats:
    values: Floats = corners[0].take(triangles, 1, mode="clip")  # One triangle may stand for all.
    for difference, weight in zip(corners[1:], weights, strict=False):
        values += difference.take(triangles, 1, mode="clip") * weight
    return values


def _projected(coordinates: Floats) -> Floats:
    return coordinates if len(coordinates) == 2 else coordinates[:2] / coordinates[2]


def _clearness(haze: Haze, distances: Floats) -> Floats:
    """How much of a fragment's own colour is left, at each distance."""
    if haze.density is not None:
        return exp2(distances * (-haze.density / LN2))
    return limited((haze.far - distances) / (haze.far - haze.near), 0, 1)
