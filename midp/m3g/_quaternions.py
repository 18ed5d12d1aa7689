"""Rotations as quaternions: (x, y, z, w), where w is the scalar part."""

import math
from collections.abc import Sequence
from typing import TypeAlias

from midp.base.errors import IllegalArgumentException

Quaternion: TypeAlias = tuple[float, ...]

NO_ROTATION: Quaternion = (0.0, 0.0, 0.0, 1.0)


def length(vector: Sequence[float]) -> float:
    total = 0.0
    for each in vector:  # Not `sum`, whose rounding depends on Python's version.
        total += each * each
    return math.sqrt(total)


def unit(q: Sequence[float]) -> Quaternion:
    """The quaternion at a length of 1, or no rotation if it has no length."""
    size = length(q)
    return tuple([each / size for each in q]) if 0 < size < math.inf else NO_ROTATION


def about_axis(degrees: float, x: float, y: float, z: float) -> Quaternion:
    """The rotation that is clockwise to someone who looks along an axis."""
    degrees, size = float(degrees), length((float(x), float(y), float(z)))
    if size == 0 and degrees != 0:
        raise IllegalArgumentException("the axis of a rotation must not be zero")
    if size == 0 or not math.isfinite(degrees):
        return NO_ROTATION
    half = math.radians(degrees) / 2
    sine = math.sin(half) / size
    return float(x) * sine, float(y) * sine, float(z) * sine, math.cos(half)


def angle_and_axis(q: Quaternion) -> tuple[float, ...]:
    """The reverse of `about_axis`."""
    size = length(q[:3])
    if not size > 0:
        return 0.0, 0.0, 0.0, 0.0
    return math.degrees(2 * math.atan2(size, q[3])), q[0] / size, q[1] / size, q[2] / size


def compose(a: Quaternion, b: Quaternion) -> Quaternion:
    """The product: the rotation `b` and then `a`."""
    (ax, ay, az, aw), (bx, by, bz, bw) = a, b
    return (
        aw * bx + ax * bw + ay * bz - az * by,
        aw * by - ax * bz + ay * bw + az * bx,
        aw * bz + ax * by - ay * bx + az * bw,
        aw * bw - ax * bx - ay * by - az * bz,
    )


def opposite(q: Quaternion) -> Quaternion:
    """The rotation that undoes `q`."""
    return -q[0], -q[1], -q[2], q[3]


def logarithm(q: Quaternion) -> tuple[float, ...]:
    """The axis of a rotation, at a length of half its angle in radians."""
    size = length(q[:3])
    scale = math.atan2(size, q[3]) / size if size > 0 else 0
    return q[0] * scale, q[1] * scale, q[2] * scale


def exponential(vector: Sequence[float]) -> Quaternion:
    """The reverse of `logarithm`."""
    size = length(vector)
    return about_axis(math.degrees(2 * size), *vector)


def slerp(share: float, a: Quaternion, b: Quaternion) -> Quaternion:
    """The point that is a `share` of the way from `a` to `b`, along the great circle."""
    cosine = a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3]
    from_a, from_b = 1 - share, share
    if abs(cosine) < 1 - 1e-12:
        angle = math.acos(cosine)
        sine = math.sin(angle)
        from_a, from_b = math.sin(from_a * angle) / sine, math.sin(from_b * angle) / sine
    return tuple([p * from_a + q * from_b for p, q in zip(a, b, strict=True)])
