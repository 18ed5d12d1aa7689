"""Finds the first mesh or sprite that a ray meets."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from midp.base.errors import IllegalStateException
from midp.m3g._costs import VECTOR, charge_floats
from midp.m3g._matrices import (
    IDENTITY,
    Matrix,
    applied,
    applied_to_all,
    inverse,
    product,
    projected,
)
from midp.m3g.appearance import Appearance
from midp.m3g.camera import Camera
from midp.m3g.mesh import Mesh
from midp.m3g.node import Node, enabled_nodes
from midp.m3g.ray_intersection import Hit
from midp.m3g.sprite3d import Sprite3D
from midp.m3g.vertex_buffer import COORDINATES, NORMALS, POSITIONS
from midp.raster3d.functions import Floats, cross, dot, normalised

_EDGE_SLACK = 1e-9
"""Keeps a ray from slipping between two triangles through their shared edge."""


class Sightline(NamedTuple):
    """A line of a camera's view, through (`x`, `y`) where the view runs from -1 to 1."""

    x: float
    y: float
    projection: Matrix
    from_group: Matrix
    """From the coordinates of the group that is being searched to the camera's."""
    near: tuple[float, ...]
    far: tuple[float, ...]
    """Its two ends, in the camera's coordinates."""

    @staticmethod
    def through(x: float, y: float, camera: Camera, group: Node) -> "Sightline":
        """The line through a point of the view, as `Group.pick` is given it."""
        if (from_group := group._midp_matrix_to(camera)) is None:
            raise IllegalStateException("the camera is in another scene")
        x, y, projection = 2 * x - 1, 1 - 2 * y, camera._midp_required_projection()
        back = inverse(projection)
        near, far = (projected(applied(back, x, y, z, 1)) for z in (-1, 1))
        return Sightline(x, y, projection, from_group, near, far)

    def ray(self) -> tuple[float, ...]:
        """Its origin and direction in the group's coordinates."""
        to_group = inverse(self.from_group)
        near, far = (applied(to_group, *(*end, 1))[:3] for end in (self.near, self.far))
        return *near, *(b - a for a, b in zip(near, far, strict=True))


@np.errstate(all="ignore")
def first_hit(
    group: Node, scope: int, ray: tuple[float, ...], sightline: Sightline | None
) -> Hit | None:
    """The nearest hit of a ray. Sprites count only if it is a camera's `sightline`."""
    hits: list[Hit] = []
    for node, to_group, _ in enabled_nodes(group, IDENTITY, picking=True):
        if node._midp_scope & scope:
            if isinstance(node, Mesh):
                hits += _mesh_hits(node, to_group, ray)
            elif sightline and isinstance(node, Sprite3D):
                hits += _sprite_hits(node, to_group, sightline)
    return min(hits, key=lambda hit: hit.distance, default=None)


def _mesh_hits(mesh: Mesh, to_group: Matrix, ray: tuple[float, ...]) -> Iterator[Hit]:
    """The nearest hit on each patch of a mesh, by the method of Möller and Trumbore."""
    if not (submeshes := mesh._midp_enabled_submeshes()):
        return
    table, origin, direction = mesh._midp_table(), np.array(ray[:3])[:, None], ray[3:]
    for number, triangles, appearance in submeshes:
        for patch in triangles._midp_patches(table.shape[1]):
            corners = patch.vertices[patch.triangles]
            charge_floats(VECTOR * corners.shape[1])
            points = applied_to_all(to_group, table[POSITIONS].take(patch.vertices, 1))[:3] - origin
            a, b, c = points.take(patch.triangles, 1).transpose(1, 0, 2)
            b, c = b - a, c - a
            p, q = cross(direction, c), cross(b, a)
            area = dot(b, p)
            u, v, distances = -dot(a, p) / area, dot(direction, q) / area, dot(c, q) / area
            inside = (u >= -_EDGE_SLACK) & (v >= -_EDGE_SLACK) & (u + v <= 1 + _EDGE_SLACK)
            shown = appearance._midp_faces().are_shown(area > 0)
            if len(met := np.flatnonzero(inside & shown & (distances >= 0))):
                at = met[distances[met].argmin()]
                vertex = dot(
                    table[:, corners[:, at]].T.astype(float),
                    np.array([1 - u[at] - v[at], u[at], v[at]]),
                )
                normal = tuple(normalised(vertex[NORMALS]).tolist())
                yield Hit(mesh, distances[at], number, normal, _coordinates(vertex, appearance))


def _coordinates(vertex: Floats, appearance: Appearance) -> tuple[float, ...]:
    """A point's s and t for each texture unit, after that texture's transformation."""
    found: tuple[float, ...] = ()
    for rows, texture in zip(COORDINATES, appearance._midp_textures, strict=True):
        matrix = texture._midp_composite() if texture else IDENTITY
        found += projected(applied(matrix, *(*vertex[rows].tolist(), 1)))[:2]
    return found


def _sprite_hits(sprite: Sprite3D, to_group: Matrix, line: Sightline) -> Iterator[Hit]:
    if not (sprite._midp_scaled and (appearance := sprite._midp_appearance)):
        return
    place = sprite._midp_placement(product(line.from_group, to_group), line.projection)
    if not (place and place.width and place.height):
        return
    s, t = 0.5 + (line.x - place.x) / place.width, 0.5 - (line.y - place.y) / place.height
    if not (0 <= s < 1 and 0 <= t < 1):
        return
    left, top, width, height = sprite._midp_crop
    x, y = left + _texel(s, width), top + _texel(t, height)
    alphas = sprite._midp_image._midp_pixels[3]
    if not (0 <= y < alphas.shape[0] and 0 <= x < alphas.shape[1]):
        return
    point = projected(applied(inverse(line.projection), line.x, line.y, place.z, 1))
    along = np.subtract(line.far, line.near)
    distance = float(dot(np.subtract(point, line.near), along) / dot(along, along))
    if distance >= 0 and alphas[y, x] >= appearance._midp_style().least_alpha:
        yield Hit(sprite, distance, coordinates=(s, t, *Hit().coordinates[2:]))


def _texel(share: float, size: int) -> int:
    """The pixel at a share of the way across a crop, which a negative `size` mirrors."""
    pixel = int(share * abs(size))
    return pixel if size > 0 else -size - 1 - pixel
