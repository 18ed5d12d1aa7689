"""Transforms, culls and lights submeshes, many at a time, to make the rasteriser's batches."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from midp.m3g._lighting import Lamp, Reflectance, lit_colours
from midp.m3g._matrices import IDENTITY, Matrix, applied_to_all, for_normals, is_affine
from midp.m3g.index_buffer import Patch
from midp.m3g.polygon_mode import Faces
from midp.m3g.vertex_buffer import COLOURS, COORDINATES, NORMALS, POSITIONS
from midp.raster3d.batch import Batch, DrawStyle, is_anticlockwise
from midp.raster3d.functions import Flags, Floats, Ints, dot, limited, normalised


class Lighting(NamedTuple):
    """The lamps that light a submesh, and whether its vertices' colours replace its material's."""

    lamps: tuple[Lamp, ...]
    uses_vertex_colours: bool


class VertexSetup(NamedTuple):
    """What submeshes must have in common for their vertices to be worked on together."""

    projection: Matrix
    faces: Faces
    lighting: Lighting | None


class Submesh(NamedTuple):
    """A patch of a mesh, as it was when it was to be drawn."""

    setup: VertexSetup
    style: DrawStyle
    textures: tuple[tuple[int, Matrix], ...]
    """The number and the transformation of each texture unit that is in use."""
    table: Floats
    patch: Patch
    to_camera: Matrix
    alpha: float
    material: tuple[float, ...]
    """If it is lit, the four channels of each of its four colours, and then its shininess."""


@np.errstate(all="ignore")
def batches_of_submeshes(submeshes: Sequence[Submesh]) -> list[Batch]:
    """The triangles that show, of submeshes that have one setup."""
    how = submeshes[0].setup
    table = np.concatenate([each.table.take(each.patch.vertices, 1) for each in submeshes], axis=1)
    counts = np.array([len(each.patch.vertices) for each in submeshes])
    starts = zip(submeshes, (counts.cumsum() - counts).tolist(), strict=True)
    triangles = np.concatenate([each.patch.triangles + start for each, start in starts], axis=1)

    def for_each_vertex(columns: Floats) -> Floats:
        return columns if len(submeshes) == 1 else columns.repeat(counts, -1)

    matrices = np.array([each.to_camera for each in submeshes]).T
    positions = applied_to_all(for_each_vertex(matrices), table[POSITIONS])
    corners = applied_to_all(how.projection, positions).take(triangles, 1)
    anticlockwise = is_anticlockwise(corners)
    shown = np.flatnonzero(how.faces.are_shown(anticlockwise))
    corners, triangles = corners.take(shown, 2), triangles.take(shown, 1)
    positions = positions[:3] / positions[3]

    colours, coloured = table[COLOURS], triangles[2:] if how.faces.flat else triangles
    if how.lighting:
        normals = normalised(dot(for_each_vertex(for_normals(matrices)), table[NORMALS]))
        material = for_each_vertex(np.array([each.material for each in submeshes]).T)
        from_behind = anticlockwise[shown] == how.faces.clockwise
        colours, coloured = _lit(how, material, colours, positions, normals, coloured, from_behind)
    colours = limited(colours, 0, 1).reshape(4, -1, table.shape[1])
    colours[3] *= for_each_vertex(np.array([each.alpha for each in submeshes]))
    colours = colours.reshape(4, -1).take(coloured, 1)

    batches, start, given = [], 0, 0
    for (style, textures), run in groupby(submeshes, lambda each: (each.style, each.textures)):
        given += sum(each.patch.triangles.shape[1] for each in run)
        part = np.s_[..., start : (start := int(shown.searchsorted(given)))]
        if (own := triangles[part]).size:
            coordinates = [_moved(m, table[COORDINATES[unit]].take(own, 1)) for unit, m in textures]
            distances = positions[2:].take(own, 1) if style.haze else None
            batches.append(Batch(style, corners[part], colours[part], (*coordinates,), distances))
    return batches


def _moved(matrix: Matrix, coordinates: Floats) -> Floats:
    """Texture coordinates after a texture's transformation: s, t, and q if that is not always 1."""
    if matrix == IDENTITY:
        return coordinates[:2]
    moved = applied_to_all(matrix, coordinates.reshape(3, -1)).reshape(4, 3, -1)
    return moved[:2] if is_affine(matrix) else moved[[0, 1, 3]]


def _lit(
    how: VertexSetup,
    material: Floats,
    own_colours: Floats,
    positions: Floats,
    normals: Floats,
    corners: Ints,
    from_behind: Flags,
) -> tuple[Floats, Ints]:
    """The vertices' colours, and where among them each of the triangles' `corners` finds its own.

    If the two sides are lit separately, the colours of the backs follow those of the fronts.
    """
    assert how.lighting is not None
    lamps, uses_vertex_colours = how.lighting
    ambient, diffuse, emissive, specular = material[:16].reshape(4, 4, -1)
    if uses_vertex_colours:
        ambient = diffuse = own_colours
    reflectance = Reflectance(ambient[:3], diffuse[:3], emissive[:3], specular[:3], material[16])
    sides = [normals, -normals] if how.faces.two_sided and from_behind.any() else [normals]
    colours = np.empty((4, len(sides), normals.shape[1]))
    colours[3] = diffuse[3]
    for side, facing in enumerate(sides):
        colours[:3, side] = lit_colours(
            lamps, reflectance, positions, facing, how.faces.local_camera
        )
    return colours, corners if len(sides) == 1 else corners + from_behind * normals.shape[1]
