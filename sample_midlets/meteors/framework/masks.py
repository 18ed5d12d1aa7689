"""Collision masks."""

from typing import NamedTuple


class Mask(NamedTuple):
    """A box about an object's centre, grown by a radius, so one test serves every pairing."""

    half_width: float
    half_height: float
    radius: float


POINT = Mask(0, 0, 0)


def rectangle(width: float, height: float) -> Mask:
    return Mask(width / 2, height / 2, 0)


def circle(radius: float) -> Mask:
    return Mask(0, 0, radius)


def overlap(a: Mask | None, b: Mask | None, dx: float, dy: float) -> bool:
    """Whether masks whose centres are (dx, dy) apart touch. No mask touches nothing."""
    if a is None or b is None:
        return False
    gap_x = max(abs(dx) - a.half_width - b.half_width, 0)
    gap_y = max(abs(dy) - a.half_height - b.half_height, 0)
    return gap_x * gap_x + gap_y * gap_y <= (a.radius + b.radius) ** 2
