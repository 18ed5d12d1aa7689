"""Lights vertices, by the equation of OpenGL 1.3. Places are in the camera's coordinates."""

from typing import NamedTuple

import numpy as np

from midp.raster3d.functions import Floats, dot, limited, normalised, power

_TO_DISTANT_CAMERA = np.array([[0.0], [0.0], [1.0]])


class Lamp(NamedTuple):
    """A light as it is now. Ambient light has no position or direction, and a spot has both."""

    colour: tuple[float, ...]
    position: tuple[float, ...] | None = None
    direction: tuple[float, ...] | None = None
    attenuation: tuple[float, ...] = (1, 0, 0)
    cone_cosine: float = -1
    cone_exponent: float = 0

    @property
    def is_ambient(self) -> bool:
        return self.position is None and self.direction is None


class Reflectance(NamedTuple):
    """The colours of a material, each of them three rows, and its shininess."""

    ambient: Floats
    diffuse: Floats
    emissive: Floats
    specular: Floats
    shininess: Floats


def lit_colours(
    lamps: tuple[Lamp, ...],
    material: Reflectance,
    positions: Floats,
    normals: Floats,
    local_camera: bool,
) -> Floats:
    """Red, green and blue for each vertex. The normals must have a length of 1."""
    total = material.emissive + np.zeros_like(normals)
    shines = bool(material.specular.any())
    to_camera = -normalised(positions) if local_camera and shines else _TO_DISTANT_CAMERA
    for lamp in lamps:
        light = np.array(lamp.colour)[:, None]
        if lamp.is_ambient:
            total += material.ambient * light
            continue
        to_lamp, strength = _reach(lamp, positions)
        facing = dot(normals, to_lamp)
        reflected = material.diffuse * np.fmax(facing, 0)
        if shines:
            halfway = normalised(to_lamp + to_camera)
            highlight = power(dot(normals, halfway), material.shininess)
            reflected += material.specular * (highlight * (facing > 0))
        total += reflected * (light * strength)
    return limited(total, 0, 1)


def _reach(lamp: Lamp, positions: Floats) -> tuple[Floats, Floats | float]:
    """The direction from each vertex to a lamp, and the share of its light that gets there."""
    backwards = -normalised(np.array(lamp.direction or (0.0, 0.0, 0.0))[:, None])
    if lamp.position is None:
        return backwards, 1
    offsets = np.array(lamp.position)[:, None] - positions
    to_lamp, squares = normalised(offsets), dot(offsets, offsets)
    constant, linear, quadratic = lamp.attenuation
    strength = 1 / (constant + linear * np.sqrt(squares) + quadratic * squares)
    if lamp.direction is not None:
        cosine = dot(to_lamp, backwards)
        strength = strength * power(cosine, lamp.cone_exponent) * (cosine >= lamp.cone_cosine)
    return to_lamp, strength
