"""Right-handed space: x is east, y is up and z is south. A maze's cell is one unit across."""

from midp.lang import Math

Vector = tuple[float, float, float]


def sin(degrees: float) -> float:
    """Rounded, since computers disagree on the last bit and a replay must not."""
    return round(Math.sin(Math.toRadians(degrees)) * 65536) / 65536


def cos(degrees: float) -> float:
    return sin(degrees + 90)


def minus(a: Vector, b: Vector) -> Vector:
    return a[0] - b[0], a[1] - b[1], a[2] - b[2]


def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def cross(a: Vector, b: Vector) -> Vector:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def length(v: Vector) -> float:
    return Math.sqrt(dot(v, v))


def unit(v: Vector) -> Vector:
    size = length(v)
    return v[0] / size, v[1] / size, v[2] / size


def direction(yaw: float, pitch: float = 0) -> Vector:
    """Yaw turns left from north, anticlockwise about y; pitch rises from the horizon."""
    level = cos(pitch)
    return -sin(yaw) * level, sin(pitch), -cos(yaw) * level
