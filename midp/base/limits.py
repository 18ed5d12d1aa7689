"""Stops a MIDlet from exhausting the host's memory.

No array, string or collection may be longer than `MAX_LENGTH`. Each allocation is also reported to
the phone's meter, if it has one, which is how a JAR's total is limited.
"""

from collections.abc import Callable

from midp.base import objects
from midp.base.errors import OutOfMemoryError

MAX_LENGTH = 1 << 23
CELL_BYTES = 8
"""What one element of a Python list costs the host: a pointer."""

meters: dict[object, Callable[[int], None]] = {}
"""For each phone with a memory limit, the function that is told the bytes of each allocation.

It raises `OutOfMemoryError` to refuse one.
"""

strict_heaps: dict[object, Callable[[int], None]] = {}
"""For each phone that enforces the real one's heap, the same for the bytes of each array there."""


def allocate(size: int) -> None:
    """Tell the current phone's meter, if any, that about `size` bytes are to be allocated."""
    if meters and (meter := meters.get(objects.current_phone())):
        meter(size)


def check_length(length: int, element_bytes: int = CELL_BYTES) -> int:
    """Return the `length` of a new array once it is counted, or raise `OutOfMemoryError`."""
    if length > MAX_LENGTH:
        raise OutOfMemoryError(f"{length} elements are more than the limit of {MAX_LENGTH}")
    if strict_heaps and element_bytes and (heap := strict_heaps.get(objects.current_phone())):
        heap(length)  # An element is a byte at least.
    allocate(length * element_bytes)
    return length
