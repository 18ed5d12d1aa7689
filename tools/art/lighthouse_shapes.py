"""Builds the lighthouse sample's meshes from coloured triangles, and its animation tracks."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from midp.m3g import AnimationTrack, KeyframeSequence
from tools import m3g_file as file

Point = tuple[float, float, float]

STEPS = 256
"""The steps of a stored position in one unit of the scene."""


class Face(NamedTuple):
    """A triangle, counter-clockwise from outside, and its colour as 0xRRGGBB."""

    corners: tuple[Point, ...]
    colour: int


def polar(radius: float, degrees: float, y: float = 0) -> Point:
    """A point around the Y axis. At 0 degrees it is towards the camera, and at 90 on the right."""
    return radius * math.sin(math.radians(degrees)), y, radius * math.cos(math.radians(degrees))


def ring(radius: float, y: float, sides: int, start: float = 0) -> list[Point]:
    return [polar(radius, start + 360 * side / sides, y) for side in range(sides)]


def polygon(colour: int, *corners: Point) -> list[Face]:
    """A convex shape as a fan, without any triangle that has no area."""
    fan = ((corners[0], *pair) for pair in pairwise(corners[1:]))
    return [Face(each, colour) for each in fan if len(set(each)) == 3]


def skin(rings: Sequence[Sequence[Point]], colour: Callable[[int, int], int]) -> list[Face]:
    """The surface from each ring to the next above it. `colour` takes the band and the side."""
    faces = []
    for band, (low, high) in enumerate(pairwise(rings)):
        for side in range(len(low)):
            before = side - 1
            faces += polygon(colour(band, side), low[before], low[side], high[side], high[before])
    return faces


def lathe(sides: int, *profile: tuple[float, float, int], start: float = 0) -> list[Face]:
    """A round solid, from the radius and height of each ring and the colour above that ring."""
    rings = [ring(radius, y, sides, start) for radius, y, _ in profile]
    return skin(rings, lambda band, side: profile[band][2])


def box(width: float, height: float, depth: float, colour: int, top: bool = True) -> list[Face]:
    """A box that stands on the origin, and has no bottom."""
    plan = [(-width / 2, depth / 2), (width / 2, depth / 2)]
    plan += [(-x, -z) for x, z in plan]
    low, high = ([(x, y, z) for x, z in plan] for y in (0.0, height))
    return skin([low, high], lambda band, side: colour) + (polygon(colour, *high) if top else [])


def placed(faces: Iterable[Face], at: Point, turn: float = 0, size: float = 1) -> list[Face]:
    """The faces scaled, turned about the Y axis by `turn` degrees, and moved."""
    sine, _, cosine = polar(size, turn)

    def move(x: float, y: float, z: float) -> Point:
        return at[0] + x * cosine + z * sine, at[1] + y * size, at[2] + z * cosine - x * sine

    return [Face(tuple(move(*each) for each in face.corners), face.colour) for face in faces]


def normal(corners: Sequence[Point]) -> Point:
    (ux, uy, uz), (vx, vy, vz) = (
        [b - a for a, b in zip(corners[0], each, strict=True)] for each in corners[1:]
    )
    x, y, z = uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx
    length = math.sqrt(x * x + y * y + z * z)
    return x / length, y / length, z / length


def mix(first: int, second: int, share: float) -> int:
    """The colour that is `share` of the way from one to the other."""
    pairs = zip(first.to_bytes(3), second.to_bytes(3), strict=True)
    return int.from_bytes(bytes(round(a + (b - a) * share) for a, b in pairs))


def scaled(values: Iterable[Sequence[float]], factor: float, size: int = 2) -> file.VertexArray:
    vertices = [[round(each * factor) for each in vertex] for vertex in values]
    return file.VertexArray(size=size, vertices=vertices)


def buffer(points: Iterable[Point], **more: Any) -> file.VertexBuffer:
    return file.VertexBuffer(positions=scaled(points, STEPS), scale=1 / STEPS, **more)


def faceted(faces: Sequence[Face], coloured: bool = True) -> file.VertexBuffer:
    """Three vertices for each face, with its normal, so that the faces look flat."""
    normals = scaled((normal(face.corners) for face in faces for _ in range(3)), 127, size=1)
    colours = scaled((face.colour.to_bytes(3) for face in faces for _ in range(3)), 1, size=1)
    return buffer(corners(faces), normals=normals, colours=colours if coloured else None)


def corners(faces: Iterable[Face]) -> list[Point]:
    return [corner for face in faces for corner in face.corners]


def triangles(count: int) -> file.TriangleStripArray:
    return file.TriangleStripArray(lengths=[3] * count)


def mesh(faces: Sequence[Face], appearance: file.Appearance, **more: Any) -> file.Mesh:
    return file.Mesh(
        vertices=faceted(faces), submeshes=[(triangles(len(faces)), appearance)], **more
    )


def rotation(degrees: float, axis: Point) -> tuple[float, ...]:
    """A quaternion, as an orientation's keyframe holds it."""
    half = math.radians(degrees) / 2
    return tuple(round(each, 6) for each in (*(a * math.sin(half) for a in axis), math.cos(half)))


def track(
    controller: file.AnimationController,
    target: int,
    duration: int,
    keyframes: Mapping[int, Sequence[float]],
    interpolation: int = KeyframeSequence.LINEAR,
) -> file.AnimationTrack:
    sequence = file.KeyframeSequence(
        interpolation=interpolation, duration=duration, keyframes=keyframes
    )
    return file.AnimationTrack(sequence=sequence, controller=controller, target=target)


MOTION = file.AnimationController()
"""Runs everything that moves by itself, on a clock of milliseconds."""


def cycle(
    target: int, period: int, values: Sequence[Sequence[float]], delay: int = 0
) -> file.AnimationTrack:
    """A smooth loop through evenly spaced values."""
    times = [(delay + period * at // len(values)) % period for at in range(len(values))]
    keyframes = dict(sorted(zip(times, values, strict=True)))
    turning = target == AnimationTrack.ORIENTATION
    interpolation = KeyframeSequence.SQUAD if turning else KeyframeSequence.SPLINE
    return track(MOTION, target, period, keyframes, interpolation)


def sway(degrees: float, axis: Point, period: int, delay: int = 0) -> file.AnimationTrack:
    turns = [rotation(degrees * share, axis) for share in (0, 1, 0, -1)]
    return cycle(AnimationTrack.ORIENTATION, period, turns, delay)


def spin(axis: Point, period: int, start: float = 0) -> file.AnimationTrack:
    """A steady turn. It has two revolutions, since only then is a quaternion what it was."""
    keyframes = {period * at // 4: rotation(start + 90 * at, axis) for at in range(8)}
    return track(MOTION, AnimationTrack.ORIENTATION, 2 * period, keyframes, KeyframeSequence.SLERP)
