"""`IndexBuffer` and `TriangleStripArray`, which join vertices into triangles."""

from collections.abc import MutableSequence, Sequence
from functools import cached_property
from typing import Any, NamedTuple, overload

import numpy as np

from midp.base.arguments import names_wrong_arguments
from midp.base.construction import require_init
from midp.base.errors import (
    IllegalArgumentException,
    IllegalStateException,
    IndexOutOfBoundsException,
    not_null,
)
from midp.base.limits import allocate
from midp.m3g._checks import check_room, fill
from midp.m3g._limits import MAX_VERTICES
from midp.m3g.object3d import Object3D
from midp.raster3d.functions import Ints

PATCH_TRIANGLES = 8192
"""About the most triangles that are worked on at once, which bounds the memory used."""


class Patch(NamedTuple):
    """Some triangles: the vertices that they use, and three rows of indices among those."""

    vertices: Ints
    triangles: Ints


@names_wrong_arguments
class IndexBuffer(Object3D):
    """Triangles, each of which names three vertices of a `VertexBuffer`.

    `TriangleStripArray` is the only kind.
    """

    _midp_how_to_get = "Make a TriangleStripArray"
    _midp_triangles: Ints = require_init()
    """A row of three indices for each."""
    _midp_highest: int = require_init()

    def __init__(self) -> None:
        raise TypeError("IndexBuffer is abstract: make a TriangleStripArray")

    def getIndexCount(self) -> int:
        """Three times the number of triangles."""
        return self._midp_triangles.size

    def getIndices(self, indices: MutableSequence[int]) -> None:
        """Put the three vertices of each triangle in `indices`.

        Raises:
            IllegalArgumentException: If `indices` is too short.
        """
        fill(indices, self._midp_triangles.ravel().tolist(), "indices")

    def _midp_patches(self, vertex_count: int) -> list[Patch]:
        """The triangles that can have an area, once checked against the number of vertices."""
        if self._midp_highest >= vertex_count:
            raise IllegalStateException(
                f"a triangle uses vertex {self._midp_highest}, and there are only {vertex_count}"
            )
        return self._midp_split

    @cached_property
    def _midp_split(self) -> list[Patch]:
        a, b, c = triangles = self._midp_triangles.T
        triangles = triangles[:, (a != b) & (b != c) & (c != a)]
        patches = []
        for start in range(0, triangles.shape[1], PATCH_TRIANGLES):
            part = triangles[:, start : start + PATCH_TRIANGLES].ravel()
            vertices, indices = np.unique(part, return_inverse=True)
            patches.append(Patch(vertices, indices.reshape(3, -1).astype(np.int32)))
        return patches


@names_wrong_arguments
class TriangleStripArray(IndexBuffer):
    """Strips of triangles. After a strip's first two vertices, each makes one with the two before.

    - `TriangleStripArray(indices, stripLengths)` takes the strips' vertices from `indices`.
    - `TriangleStripArray(firstIndex, stripLengths)` counts up from `firstIndex`.

    `stripLengths` has the number of vertices in each strip. For separate triangles, each is 3.

    Raises:
        IllegalArgumentException: If there are no strips, one is shorter than 3, or `indices` is too
            short for them.
        IndexOutOfBoundsException: If an index is outside 0 to 65,535.
    """

    @overload
    def __init__(self, indices: Sequence[int], stripLengths: Sequence[int], /) -> None: ...
    @overload
    def __init__(self, firstIndex: int, stripLengths: Sequence[int], /) -> None: ...
    def __init__(self, first: Any, stripLengths: Sequence[int], /) -> None:
        not_null(first, "indices")
        lengths = _integers(not_null(stripLengths, "stripLengths"))
        if not len(lengths) or lengths.min() < 3:
            raise IllegalArgumentException("there must be a strip, and each needs 3 vertices")
        total = sum(lengths.tolist())
        if hasattr(first, "__len__"):
            check_room(first, total, "indices")
            indices = _integers(first)
            in_range = indices.min() >= 0 and indices.max() <= MAX_VERTICES
        elif in_range := 0 <= int(first) <= MAX_VERTICES - total:
            indices = np.arange(int(first), int(first) + total)
        if not in_range:
            raise IndexOutOfBoundsException(f"the indices must lie from 0 to {MAX_VERTICES}")
        allocate(20 * total)
        place_in_strip = np.arange(total) - (lengths.cumsum() - lengths).repeat(lengths)
        last = np.flatnonzero(place_in_strip >= 2)
        odd = place_in_strip[last] & 1  # These have two corners swapped, to face as the rest do.
        corners = np.stack([last - 2 + odd, last - 1 - odd, last], axis=1)
        self._midp_triangles = indices.astype(np.uint16)[corners]
        self._midp_highest = int(indices[:total].max())


def _integers(values: Sequence[int]) -> Ints:
    return np.array(list(map(int, values)), np.int64)
