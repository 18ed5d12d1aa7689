"""The limits on an image's size, which protect the host. A K700's whole heap holds far less."""

from midp.base.errors import OutOfMemoryError
from midp.base.limits import allocate

MAX_SIDE = 16384
MAX_PIXELS = 2048 * 2048
MAX_FILE_BYTES = 64 << 20
PIXEL_BYTES = 4


def check_size(width: int, height: int) -> None:
    """Refuse an image that is too large, or else count it against the phone's memory limit."""
    if width > MAX_SIDE or height > MAX_SIDE or width * height > MAX_PIXELS:
        raise OutOfMemoryError(
            f"an image of {width}x{height} is too large: "
            f"the limit is {MAX_PIXELS:,} pixels, and {MAX_SIDE:,} on a side"
        )
    allocate(width * height * PIXEL_BYTES)
