"""Checks the sizes, regions and pixel arrays that `Graphics` and `Image` are given.

Each function raises the exception that MIDP specifies.
"""

from midp.base.errors import ArrayIndexOutOfBoundsException, IllegalArgumentException
from midp.raster.bitmap import Bitmap


def checked_size(width: float, height: float) -> tuple[int, int]:
    """The size of a new image as ints, which must both be positive."""
    width, height = int(width), int(height)
    if width <= 0 or height <= 0:
        raise IllegalArgumentException(
            f"an image's size must be at least 1x1, not {width}x{height}"
        )
    return width, height


def check_region(bitmap: Bitmap, x: int, y: int, width: int, height: int) -> None:
    """Check that a rectangle lies inside a bitmap."""
    if not (0 <= x <= x + width <= bitmap.width and 0 <= y <= y + height <= bitmap.height):
        raise IllegalArgumentException(
            f"the region of {width}x{height} at ({x}, {y}) must lie inside "
            f"the image of {bitmap.width}x{bitmap.height}"
        )


def check_transform(transform: int) -> None:
    if not 0 <= transform <= 7:
        raise IllegalArgumentException(f"transform {transform} must be a Sprite.TRANS_ constant")


def check_rows(length: int, offset: int, scan: int, width: int, height: int) -> None:
    """Check that an array of `length` holds every row of pixels, when rows start `scan` apart."""
    last_row = offset + (height - 1) * scan
    first, last = min(offset, last_row), max(offset, last_row) + width - 1
    if first < 0 or last >= length:
        raise ArrayIndexOutOfBoundsException(
            f"{width}x{height} pixels at offset {offset} with scan length {scan} "
            f"use indexes {first} to {last}, but the array's length is {length}"
        )
