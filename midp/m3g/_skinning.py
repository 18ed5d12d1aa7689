"""Moves a mesh's vertices with its bones."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from midp.base.limits import allocate
from midp.m3g._limits import MAX_BONES_PER_VERTEX
from midp.m3g._matrices import IDENTITY, Matrix, applied_to_all, for_normals
from midp.m3g.vertex_buffer import NORMALS, POSITIONS
from midp.raster3d.functions import Floats, Ints, dot


class WeightedRange(NamedTuple):
    """A bone's weight for the vertices from `start` to just before `end`."""

    weight: int
    start: int
    end: int


class Influences(NamedTuple):
    """For each vertex, a column with its strongest bones and their shares, which add up to 1.

    Bones count from 1. Bone 0 is the mesh itself, which has the vertices that no other has.
    """

    bones: Ints
    shares: Floats


def influences(ranges_by_bone: Sequence[Sequence[WeightedRange]]) -> Influences:
    """The influences on each vertex up to the last that a bone moves."""
    count = max(each.end for ranges in ranges_by_bone for each in ranges)
    allocate(count * MAX_BONES_PER_VERTEX * 16)
    bones, weights = np.zeros((2, MAX_BONES_PER_VERTEX, count), np.int64)
    for number, ranges in enumerate(ranges_by_bone, 1):
        strengths, starts, ends = np.array(ranges, np.int64).T
        first = starts.min()
        steps = np.zeros(ends.max() - first + 1, np.int64)
        np.add.at(steps, starts - first, strengths)
        np.add.at(steps, ends - first, -strengths)
        own = steps.cumsum()[:-1]
        # It takes the place of each vertex's weakest bone, where it is stronger.
        theirs = weights[:, first : ends.max()]
        at = np.flatnonzero(own > theirs.min(0))
        places = theirs[:, at].argmin(0), first + at
        bones[places], weights[places] = number, own[at]
    weights[0, weights[0] == 0] = 1
    used = int(weights.any(1).sum())
    return Influences(bones[:used], weights[:used] / weights.sum(0))


@np.errstate(all="ignore")
def skinned(table: Floats, bindings: Influences, movements: list[Matrix]) -> Floats:
    """A vertex table with its positions and normals moved by each bone's movement from rest."""
    matrices = np.array([IDENTITY, *movements]).T
    both = np.concatenate([matrices, for_normals(matrices).reshape(9, -1)])
    blended = both.take(bindings.bones[0], 1) * bindings.shares[0]
    for bones, shares in zip(bindings.bones[1:], bindings.shares[1:], strict=True):
        blended += both.take(bones, 1) * shares
    allocate(table.nbytes)
    table = table.copy()
    moved = table[:, : blended.shape[1]]
    moved[POSITIONS] = applied_to_all(blended[:16], moved[POSITIONS])[:3]
    moved[NORMALS] = dot(blended[16:].reshape(3, 3, -1), moved[NORMALS])
    return table
