"""From the world to pixels: the view transform, the frustum, near clipping and perspective.

The camera never leaves the origin, where it looks along -z. The world moves instead, by the
inverse of what the player did.
"""

from collections.abc import Sequence

from .vectors import Vector, cos, cross, direction, sin, unit

Pixel = tuple[float, float]

NEAR = 0.1
"""Close enough that no wall pokes through the corners of the widest view."""


class Camera:
    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.middle = width / 2, height / 2
        self.set_fov(90)
        self.place((0, 0, 0), 0, 0)

    def set_fov(self, degrees: float) -> None:
        """The angle between the left and right edges of the screen."""
        across, down = self.middle
        self.focal = across * cos(degrees / 2) / sin(degrees / 2)
        # The outward normals of the frustum's right and top planes. The others mirror them.
        self.side = unit((self.focal, 0, across))
        self.top = unit((0, self.focal, down))

    def place(self, eye: Vector, yaw: float, pitch: float) -> None:
        self.eye = eye
        self.yaw = yaw
        self.pitch = pitch
        right, back = direction(yaw - 90), direction(yaw + 180, -pitch)
        # The player's axes are the columns of their rotation, so as rows they are its inverse.
        self.rotation = (*right, *cross(back, right), *back)

    def to_view(self, points: Sequence[Vector], from_eye: bool = True) -> list[Vector]:
        """Undo the player's steps, then their turns. A direction needs only the turns undone."""
        eye_x, eye_y, eye_z = self.eye if from_eye else (0, 0, 0)
        a, _, c, d, e, f, g, h, i = self.rotation  # The head never rolls, so one entry is 0.
        seen = []
        for x, y, z in points:
            x, y, z = x - eye_x, y - eye_y, z - eye_z
            seen.append((a * x + c * z, d * x + e * y + f * z, g * x + h * y + i * z))
        return seen

    def sees(self, centre: Vector, radius: float) -> bool:
        """Whether a sphere in view space reaches inside each plane of the frustum."""
        x, y, z = centre
        side, top = self.side, self.top
        return (
            z + NEAR < radius
            and abs(x) * side[0] + z * side[2] < radius
            and abs(y) * top[1] + z * top[2] < radius
        )

    def project(self, points: Sequence[Vector]) -> list[Pixel]:
        """Points in view space, none nearer than the near plane. The screen's y points down."""
        focal, (across, down) = self.focal, self.middle
        return [(across - focal * x / z, down + focal * y / z) for x, y, z in points]


def clip_near(corners: list[Vector]) -> list[Vector]:
    """The part of a convex polygon in view space that lies beyond the near plane."""
    kept = []
    last = corners[-1]
    last_inside = last[2] <= -NEAR
    for corner in corners:
        inside = corner[2] <= -NEAR
        if inside != last_inside:
            # Always from the inner end, so that neighbours cut a shared edge at the same point.
            (x, y, z), (out_x, out_y, out_z) = (corner, last) if inside else (last, corner)
            part = (-NEAR - z) / (out_z - z)
            kept.append((x + (out_x - x) * part, y + (out_y - y) * part, -NEAR))
        if inside:
            kept.append(corner)
        last, last_inside = corner, inside
    return kept
