"""Tests whether boxes, or the opaque pixels within them, overlap.

Coordinates do not wrap here as Java's ints do, so things at opposite ends of the 32-bit range are
far apart.
"""

from midp.raster.bitmap import Mask
from midp.raster.geometry import Box


def intersect(a: Box, b: Box) -> Box | None:
    """The box that two boxes share, or None if they do not overlap."""
    # Four calls of min and max would cost as much as the rest of a collision.
    left = a[0] if a[0] > b[0] else b[0]
    top = a[1] if a[1] > b[1] else b[1]
    right = a[2] if a[2] < b[2] else b[2]
    bottom = a[3] if a[3] < b[3] else b[3]
    return (left, top, right, bottom) if left < right and top < bottom else None


def masks_touch(area: Box, a: Mask, ax: int, ay: int, b: Mask, bx: int, by: int) -> bool:
    """Whether mask `a` at (ax, ay) and mask `b` at (bx, by) share a pixel within `area`.

    The area must lie within both masks.
    """
    left, top, right, bottom = area
    width, height = right - left, bottom - top
    if (width, height) not in (a.get_size(), b.get_size()):
        # A collision rectangle may leave out part of where the two overlap.
        window = Mask((width, height), True)
        a, ax, ay = window.overlap_mask(a, (ax - left, ay - top)), left, top
    return a.overlap(b, (bx - ax, by - ay)) is not None
