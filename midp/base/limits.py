"""The size past which no array, string or collection may grow, and a count of what does."""

from collections.abc import Callable

from midp.base import objects
from midp.base.errors import OutOfMemoryError

MAX_LENGTH = 1 << 23
CELL_BYTES = 8

meters: dict[object, Callable[[int], None]] = {}
"""For each phone whose memory is limited, what to tell of an allocation. It may refuse."""


def allocate(size: int) -> None:
    """Announce that about this many bytes are to be taken."""
    if meters and (meter := meters.get(objects.current_phone())):
        meter(size)


def check_length(length: int) -> int:
    if length > MAX_LENGTH:
        raise OutOfMemoryError(f"{length} elements are more than the limit of {MAX_LENGTH}")
    allocate(length * CELL_BYTES)
    return length
