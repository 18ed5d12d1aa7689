"""4x4 matrices as tuples of 16 floats, row after row. At this size, numpy would be slower."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np

from midp.base.errors import ArithmeticException
from midp.m3g._quaternions import Quaternion
from midp.raster3d.functions import Floats, cross, dot

Matrix: TypeAlias = tuple[float, ...]

IDENTITY: Matrix = tuple(float(at % 5 == 0) for at in range(16))

_CANCELLED = 1e-13
"""A determinant that is this small beside its own terms is only their rounding error."""


def product(a: Matrix, b: Matrix) -> Matrix:
    """The transformation that does `b` and then `a`."""
    if a is IDENTITY or b is IDENTITY:
        return b if a is IDENTITY else a
    b0, b1, b2, b3, b4, b5, b6, b7, b8, b9, b10, b11, b12, b13, b14, b15 = b
    result: list[float] = []
    for x, y, z, w in a[:4], a[4:8], a[8:12], a[12:]:
        result += (
            x * b0 + y * b4 + z * b8 + w * b12,
            x * b1 + y * b5 + z * b9 + w * b13,
            x * b2 + y * b6 + z * b10 + w * b14,
            x * b3 + y * b7 + z * b11 + w * b15,
        )
    return tuple(result)


def transposed(m: Matrix) -> Matrix:
    return m[0::4] + m[1::4] + m[2::4] + m[3::4]


def inverse(m: Matrix) -> Matrix:
    """The matrix that undoes `m`. If there is none, this raises `ArithmeticException`."""
    if m is IDENTITY:
        return m
    # Each cofactor is made of the 2x2 determinants of the top two rows, or of the bottom two.
    a, b, c, d, e, f, g, h, i, j, k, n, o, p, q, r = m
    pairs = ((0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3))
    top, bottom = (
        [(m[row + x] * m[row + 4 + y], m[row + y] * m[row + 4 + x]) for x, y in pairs]
        for row in (0, 8)
    )
    s0, s1, s2, s3, s4, s5 = (x - y for x, y in top)
    t0, t1, t2, t3, t4, t5 = (x - y for x, y in bottom)
    determinant = s0 * t5 - s1 * t4 + s2 * t3 + s3 * t2 - s4 * t1 + s5 * t0
    largest_term = max(
        (abs(w) + abs(x)) * (abs(y) + abs(z))
        for (w, x), (y, z) in zip(top, reversed(bottom), strict=True)
    )
    if abs(determinant) <= _CANCELLED * largest_term or determinant == 0:
        raise ArithmeticException("the transformation has no inverse, as when a scale is zero")
    cofactors = (
        f * t5 - g * t4 + h * t3, c * t4 - b * t5 - d * t3,
        p * s5 - q * s4 + r * s3, k * s4 - j * s5 - n * s3,
        g * t2 - e * t5 - h * t1, a * t5 - c * t2 + d * t1,
        q * s2 - o * s5 - r * s1, i * s5 - k * s2 + n * s1,
        e * t4 - f * t2 + h * t0, b * t2 - a * t4 - d * t0,
        o * s4 - p * s2 + r * s0, j * s2 - i * s4 - n * s0,
        f * t1 - e * t3 - g * t0, a * t3 - b * t1 + c * t0,
        p * s1 - o * s3 - q * s0, i * s3 - j * s1 + k * s0,
    )  # fmt: skip
    result = tuple([each / determinant for each in cofactors])
    # Exactly, since a node accepts no other bottom row.
    return result[:12] + IDENTITY[12:] if is_affine(m) else result


def is_affine(m: Matrix) -> bool:
    """Whether the bottom row is (0, 0, 0, 1), so that there is no perspective."""
    return m[12:] == IDENTITY[12:]


def from_parts(translation: Sequence[float], turn: Quaternion, scale: Sequence[float]) -> Matrix:
    """The matrix that scales, then turns, and then translates."""
    (tx, ty, tz), (x, y, z, w), (sx, sy, sz) = translation, turn, scale
    return (
        (1 - 2 * (y * y + z * z)) * sx, 2 * (x * y - z * w) * sy, 2 * (x * z + y * w) * sz, tx,
        2 * (x * y + z * w) * sx, (1 - 2 * (x * x + z * z)) * sy, 2 * (y * z - x * w) * sz, ty,
        2 * (x * z - y * w) * sx, 2 * (y * z + x * w) * sy, (1 - 2 * (x * x + y * y)) * sz, tz,
        0.0, 0.0, 0.0, 1.0,
    )  # fmt: skip


def applied(m: Matrix, x: float, y: float, z: float, w: float) -> tuple[float, ...]:
    """One vector, transformed."""
    return tuple(
        [m[at] * x + m[at + 1] * y + m[at + 2] * z + m[at + 3] * w for at in (0, 4, 8, 12)]
    )


def projected(vector: Sequence[float]) -> tuple[float, ...]:
    """x, y and z over w. A point at infinity, where w is 0, is taken to be very far away."""
    x, y, z, w = vector
    w = w or 1e-30
    return x / w, y / w, z / w


def applied_to_all(m: Matrix | Floats, vectors: Floats) -> Floats:
    """Many vectors, transformed. With only x, y and z, they are points, whose w is 1.

    `m` may also be an array with 16 rows, and a column for each vector.
    """
    rows = np.reshape(m, (4, 4, -1))
    last = rows[:, 3] * vectors[3] if len(vectors) == 4 else rows[:, 3]
    result: Floats = dot(rows.transpose(1, 0, 2), vectors) + last
    return result


def for_normals(matrices: Floats) -> Floats:
    """For each of such an array's matrices, the columns of the 3x3 one that transforms normals."""
    x, y, z = matrices.reshape(4, 4, -1).transpose(1, 0, 2)[:3]
    columns = np.array([cross(y, z), cross(z, x), cross(x, y)])
    determinants = dot(x, columns[0])
    result: Floats = columns / np.where(determinants == 0, 1, determinants)
    return result
