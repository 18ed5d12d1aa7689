"""The phone's heap and image memory: what `Runtime` reports, and the limits of a strict phone."""

from typing import Any

from midp.base.errors import OutOfMemoryError
from midp.base.limits import strict_heaps
from midp.raster.bitmap import Bitmap
from midp.raster.registry import BitmapRegistry
from midp.runtime.footprint import Footprint, measure
from midp.runtime.phone import Phone
from midp.runtime.reachable import NUMBERS

_GROWTH_BYTES = 64 << 10
"""The step by which the heap grows, once the program has used what was free at the start."""
_SLACK_BYTES = 4 << 10
"""How much may be allocated between two measurements of a heap that is all but full."""
_GUESS_SLACK_BYTES = 64 << 10
_LONGEST_UNMEASURED_US = 1_000_000
"""Guesses may be far too low, so a strict heap is also measured this often."""

# A program may ask for the free memory in a tight loop, and measuring is slow. So it has a budget
# of objects to visit, which grows back as phone time passes.
_MOST_VISITS = 200_000
_MICROS_PER_VISIT = 40
_VISITS_TO_THE_PHONE = 500


def image_bytes(bitmap: Bitmap) -> int:
    """The size of an image on the real phone: two bytes a pixel, and a third for alpha."""
    return bitmap.width * bitmap.height * (2 if bitmap.opaque else 3)


class Heap:
    """A phone service that follows what the program holds.

    Allocations are added up as they are reported. The program is measured only when that sum says
    that a limit may have been passed, or when it asks. As on a real phone, garbage may count until
    then.
    """

    def __init__(self, phone: Phone) -> None:
        self._phone = phone
        memory = phone.profile.memory
        self._first_total = (memory.total_kb or memory.heap_kb) << 10
        self._first_free = memory.free_kb << 10 if memory.free_kb else self._first_total
        self.limit = (memory.usable_kb or memory.heap_kb) << 10
        """The most bytes that a program can hold on the real phone."""
        self.image_limit = memory.image_kb << 10
        self._used = self._images = 0
        """The bytes that were last measured, and those that have been allocated since."""
        self._guessed = 0
        self._may_have_missed = False
        """Whether the last check may have come in the middle of a comprehension, whose unfinished
        result cannot be seen."""
        self._least_to_check = 0
        """Below this much in use, a strict heap is not measured again."""
        self._visits_left, self._visited_at = _MOST_VISITS, 0
        self._check_due = _LONGEST_UNMEASURED_US
        self._midp_restored()

    def _midp_restored(self) -> None:
        if self._phone.strict:
            strict_heaps[self._phone] = self.allocate

    def close(self) -> None:
        strict_heaps.pop(self._phone, None)

    def total(self) -> int:
        """What `Runtime.totalMemory` gives."""
        return self._first_total + _growth(self._reported() - self._first_free)

    def free(self) -> int:
        """What `Runtime.freeMemory` gives."""
        used = self._reported()
        return self._first_free + _growth(used - self._first_free) - used

    def collect(self) -> None:
        """Make sure that the next report leaves out garbage, as after `System.gc`."""
        self._visits_left = max(self._visits_left, 1)

    def read(self) -> tuple[int, int]:
        """The bytes of heap and of images that are held now. The program cannot tell of this."""
        found = measure(self._phone)
        return found.heap_bytes, self._image_bytes(found)

    def allocate(self, size: int) -> None:
        """Count a new array or string that the program does not yet hold. It may be refused."""
        if self._phone.strict and self._used + size > max(self.limit, self._least_to_check):
            self._check(size)
        self._used += size

    def adopt(self, value: object, size: int) -> None:
        """Like `allocate`, for a collection of `size` bytes that has just been made."""
        if self._phone.strict:
            reveals = self._may_have_missed and _holds_objects(value)
            if reveals or self._used + size > max(self.limit, self._least_to_check):
                self._check(size, value)
                self._may_have_missed = not reveals
        self._used += size

    def suspect(self, size: int) -> None:
        """Note that a strict phone's program may have allocated up to about `size` bytes."""
        self._guessed += size
        if self._phone.scheduler.turn_start >= self._check_due or (
            self._guessed > _GUESS_SLACK_BYTES and self._used + self._guessed > self.limit
        ):
            self._check(0)

    def allocate_image(self, bitmap: Bitmap) -> None:
        """Count a new image that is not yet registered. A strict phone may refuse it."""
        size = image_bytes(bitmap)
        if self._phone.strict and self._images + size > self.image_limit:
            self._images, self._may_have_missed = self._image_bytes(measure(self._phone)), True
            if self._images + size > self.image_limit:
                raise self._error("image memory", self._images, size, self.image_limit)
        self._images += size

    def _check(self, wanted: int, value: object = None) -> None:
        """Measure the program, and raise if it does not fit.

        It must have room for `wanted` more bytes, or else for a `value` that is of that size.
        """
        found = measure(self._phone, value)
        total = found.heap_bytes + (wanted if value is None else 0)
        self._used, self._guessed, self._images = total - wanted, 0, self._image_bytes(found)
        self._check_due = self._phone.scheduler.turn_start + _LONGEST_UNMEASURED_US
        self._may_have_missed = True
        # A handler needs a little room, but one that keeps allocating must not get it each time.
        self._least_to_check = min(total, self.limit) + _SLACK_BYTES
        if total > self.limit:
            raise self._error("heap", self._used, wanted, self.limit)
        if self._images > self.image_limit:
            raise self._error("image memory", self._images, 0, self.image_limit)

    def _reported(self) -> int:
        """The bytes in use, measured afresh if the budget allows."""
        scheduler = self._phone.scheduler
        if not scheduler.in_thread:  # A test is asking, which must not change the run.
            return measure(self._phone).heap_bytes
        earned = (scheduler.time() - self._visited_at) // _MICROS_PER_VISIT
        if self._visits_left + earned > 0:
            found = measure(self._phone)
            self._used, self._visited_at = found.heap_bytes, scheduler.time()
            self._visits_left = min(self._visits_left + earned, _MOST_VISITS)
            self._visits_left -= found.objects + _VISITS_TO_THE_PHONE
        return self._used

    def _image_bytes(self, found: Footprint) -> int:
        own = self._phone.service(BitmapRegistry).of_program
        return sum(image_bytes(each) for each in found.bitmaps if each in own)

    def _error(self, what: str, held: int, wanted: int, limit: int) -> OutOfMemoryError:
        more = f", and asks for {_kilobytes(wanted)} more" if wanted else ""
        return OutOfMemoryError(
            f"the {self._phone.profile.name} has {_kilobytes(limit)} of {what}, of which the"
            f" MIDlet holds {_kilobytes(held)}{more}"
        )


def _holds_objects(value: Any) -> bool:
    """Whether a value is a collection whose first element is not a number."""
    if type(value) not in (list, tuple, set, dict):
        return False
    items = value.values() if type(value) is dict else value
    return type(next(iter(items), 0)) not in NUMBERS


def _growth(shortfall: int) -> int:
    """The whole steps by which the heap must have grown to have some room left."""
    return 0 if shortfall < 0 else (shortfall // _GROWTH_BYTES + 2) * _GROWTH_BYTES


def _kilobytes(size: int) -> str:
    return f"{-(-size // 1024):,} KB"
