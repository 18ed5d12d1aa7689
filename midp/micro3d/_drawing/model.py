"""Holds a figure's polygons and bones, poses them, and picks the triangles that show."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from midp.micro3d._drawing.animation import UNCHANGED, BoneAction, BoneMatrix, matrix_product
from midp.micro3d._drawing.looks import Surfaces
from midp.micro3d._drawing.projection import Projector
from midp.raster3d.batch import is_anticlockwise
from midp.raster3d.functions import Floats, dot, limited

_TRIANGLES_OF = {3: [(0, 1, 2)], 4: [(0, 1, 2), (2, 1, 3)]}
"""A figure's quad has its corners in a zigzag, and not in order round its edge."""

_LARGEST = 2.0**31
"""Bounds a posed bone's numbers, which a long chain of bones could otherwise make infinite."""


class Bone(NamedTuple):
    """A bone, which owns the next so many vertices. `rest` takes them to its parent's space."""

    vertex_count: int
    parent: int
    rest: BoneMatrix


class ModelPolygon(NamedTuple):
    """A triangle or quad, as a file gives it."""

    texture: int | None
    attributes: int
    two_sided: bool
    pattern: int
    vertices: list[int]
    paint: list[float]
    """For each corner, a place in the texture or, if there is no texture, a colour."""


class ModelPart:
    """The triangles of a model that have one texture and the same attributes."""

    def __init__(self, polygons: Sequence[ModelPolygon]) -> None:
        self.texture, self.attributes = polygons[0].texture, polygons[0].attributes
        size = 3 if self.texture is None else 2
        owners, vertices, paint = [], [], []
        for polygon in polygons:
            for corners in _TRIANGLES_OF[len(polygon.vertices)]:
                owners.append(polygon)
                vertices.append([polygon.vertices[at] for at in corners])
                paint.append([polygon.paint[at * size : at * size + size] for at in corners])
        self._vertices, self._paint = np.array(vertices).T, np.array(paint, float).T
        self._two_sided = np.array([each.two_sided for each in owners])
        self._pattern_bits = np.array([1 << each.pattern for each in owners], np.int64)
        # Both halves of a quad are sorted by the middle of the whole.
        self._outlines = np.array([[*each.vertices, 0][:4] for each in owners]).T
        self._is_quad = np.array([len(each.vertices) == 4 for each in owners])

    def showing(self, at_vertices: Surfaces, patterns: int) -> tuple[Surfaces, Floats]:
        """The triangles that face the camera and are in `patterns`, and how far away each is.

        `at_vertices` has the values at each vertex of the model, with its distance as the paint.
        """
        corners, distances, normals, brightness = at_vertices
        corners = corners.take(self._vertices, 1)
        shows = self._two_sided | ~is_anticlockwise(corners)
        chosen = np.flatnonzero(shows & (self._pattern_bits & (patterns << 1 | 1) != 0))
        vertices, is_quad = self._vertices[:, chosen], self._is_quad[chosen]
        a, b, c, d = distances.take(self._outlines[:, chosen])
        lighting = (
            None if each is None else each.take(vertices, 1) for each in (normals, brightness)
        )
        surfaces = Surfaces(corners.take(chosen, 2), self._paint.take(chosen, 2), *lighting)
        return surfaces, (a + b + c + d * is_quad) / (3 + is_quad)


class PosedModel:
    """A figure's geometry. `vertices` and `normals` are given in their own bones' spaces."""

    def __init__(
        self,
        vertices: Floats,
        normals: Floats | None,
        polygons: Sequence[ModelPolygon],
        bones: Sequence[Bone],
        pattern_count: int,
        texture_count: int,
    ) -> None:
        self._own_vertices, self._own_normals, self._bones = vertices, normals, bones
        self.pattern_count, self.texture_count = pattern_count, texture_count
        self.patterns = 0
        """The bits of `Figure.setPattern`."""
        self.triangle_count = sum(len(each.vertices) - 2 for each in polygons)
        alike = defaultdict(list)
        for polygon in polygons:
            alike[polygon.texture, polygon.attributes].append(polygon)
        self.parts = [ModelPart(each) for each in alike.values()]
        self._place_bones([])

    def pose(self, action: BoneAction, time: float) -> None:
        self._place_bones(action.matrices(time))
        if (patterns := action.patterns(time)) is not None:
            self.patterns = patterns

    def _place_bones(self, changes: Sequence[BoneMatrix]) -> None:
        """Work out the vertices and normals. A bone with no entry in `changes` is at rest."""
        placed: list[BoneMatrix] = []
        for at, (_, parent, rest) in enumerate(self._bones):
            own = matrix_product(rest, changes[at] if at < len(changes) else UNCHANGED)
            placed.append(own if parent < 0 else matrix_product(placed[parent], own))
        matrices = limited(np.array(placed, float).reshape(-1, 3, 4), -_LARGEST, _LARGEST)
        rows = matrices.transpose(1, 2, 0).repeat([bone.vertex_count for bone in self._bones], 2)
        self.vertices = np.array([dot(row, self._own_vertices) + row[3] for row in rows])
        own_normals = self._own_normals
        self.normals = (
            None if own_normals is None else np.array([dot(r, own_normals) for r in rows])
        )

    def projected(self, projector: Projector, with_normals: bool) -> Surfaces:
        """The values at each vertex, for `ModelPart.showing`."""
        points = projector.into_view(self.vertices)
        corners = projector.into_clip_space(points)
        if self.normals is None or not with_normals:
            return Surfaces(corners, points[2])
        normals = projector.normals_into_view(self.normals)
        return Surfaces(corners, points[2], normals, projector.brightness(normals)[None])
