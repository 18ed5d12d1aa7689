"""Gives a JAR `OutOfMemoryError` before it can exhaust the host.

Measuring what a JAR holds means visiting all its objects, which is too slow to do often. So each
allocation is only subtracted from an allowance, and the JAR is measured when that runs out. The
less room a measurement finds, the smaller the next allowance. A game that allocates less than a
quarter of the limit in all is never measured.

Sizes are estimates from the objects' types and lengths, and never come from the process. The same
run therefore meets the limit at the same allocation, whatever else the process holds.
"""

import gc
import sys
from collections.abc import Iterable
from typing import Any

from midp.base.errors import OutOfMemoryError
from midp.base.limits import CELL_BYTES, check_length
from midp.base.objects import Class
from midp.raster.bitmap import Bitmap
from midp.raster.limits import PIXEL_BYTES
from midp.runtime.phone import Phone
from midp.runtime.reachable import held_objects, is_numpy_array, numbers_in

MAX_BYTES = 256 << 20
"""How much of the host's memory a JAR may hold. Python spends eight bytes on a `byte`."""

_STEPS = 16
"""An allowance is a whole number of steps, of which the limit has this many."""
_SWEEP_BYTES = 2 << 20
_HANDLER_BYTES = 1 << 20
_OBJECT_BYTES = 64
"""What any object takes, besides its fields or elements."""
_NUMBER_BYTES = 32
_SMALL_INTEGERS = frozenset(map(id, range(-5, 257)))
_LONG_TEXT = 256


class MemoryLimit:
    """Counts a JAR's allocations, and measures what it holds whenever the limit could be near.

    `variables` are the globals of its translated code, which include its static fields.
    """

    def __init__(self, phone: Phone, variables: dict[str, Any]) -> None:
        self._phone, self._variables = phone, variables
        self._allowance = self._left = _allowance_for(MAX_BYTES)
        """The bytes allowed between two measurements, and how many of them are left."""
        self._after_error = _HANDLER_BYTES
        """The allowance that the next `OutOfMemoryError` will leave."""
        self._uncollected = 0
        """The bytes allocated since Python's collector was last made to run."""
        self._texts: dict[int, str] = {}
        """The long strings made since the last measurement, by `id`."""
        self._until_sweep = _SWEEP_BYTES

    def _midp_restored(self) -> None:
        self._texts = {id(text): text for text in self._texts.values()}

    def spend(self, size: int) -> None:
        """Count an allocation of `size` bytes that is about to be made. It may be refused."""
        self._left -= size + _OBJECT_BYTES
        if self._left < 0:
            self._measure(size)

    def count_text(self, text: str) -> str:
        """Count a string that has just been made, and return it.

        A long one counts only while it is alive, against an allowance of the same size as that of
        `spend`. A loop of `log += line` would otherwise set off one measurement after another.
        """
        if len(text) < _LONG_TEXT:
            self.spend(len(text))
        elif id(text) not in self._texts:
            check_length(len(text), element_bytes=0)
            self._texts[id(text)] = text
            self._until_sweep -= len(text)
            if self._until_sweep < 0:
                self._check_texts()
        return text

    def _check_texts(self) -> None:
        self._until_sweep = min(self._allowance, _SWEEP_BYTES)
        if self._sweep() > self._allowance:
            # Garbage may hold some of them, and how much garbage is about differs from run to run.
            gc.collect()
            if self._sweep() > self._allowance:
                self._measure(0)

    def _sweep(self) -> int:
        """Forget the long strings that nothing else holds, and return the size of the rest."""
        texts = self._texts
        # The two references are the table's and the call's.
        self._texts = {key: texts[key] for key in texts if sys.getrefcount(texts[key]) > 2}
        return sum(map(_text_bytes, self._texts.values()))

    def _measure(self, wanted: int) -> None:
        """Set the next allowance, or raise if the JAR has no room for `wanted` more bytes."""
        self._uncollected += self._allowance - self._left
        self._allow(self._after_error)  # It stands unless there proves to be room.
        self._texts.clear()
        free = MAX_BYTES - wanted - self.held_bytes()
        if self._uncollected > free:
            # Garbage in a cycle does not count against the JAR, but it does fill the host. Python
            # decides when to collect by the number of objects, however large they are.
            gc.collect()
            self._uncollected = 0
        if free < 0:
            # The handler needs some room, but one that keeps it all must get less each time.
            self._after_error //= 2
            raise OutOfMemoryError(f"a JAR may hold {MAX_BYTES >> 20} MB")
        self._after_error = _HANDLER_BYTES
        self._allow(_allowance_for(free))

    def _allow(self, size: int) -> None:
        self._allowance = self._left = size
        self._until_sweep = min(size, _SWEEP_BYTES)

    def held_bytes(self) -> int:
        """Measure what the JAR holds now."""
        types = (each for each in self._variables.values() if isinstance(each, type))
        # The `Class` of an enum keeps its constants.
        classes = [Class.of(each) for each in types if hasattr(each, "_jvm_name")]
        return _total_bytes(held_objects(self._phone, [self._variables, *classes]))


def _allowance_for(free: int) -> int:
    """A quarter of the room, as the numbers put in an array take room that `spend` never sees.

    It is at least one step, since measuring is slowest near the limit. Whole steps also keep a few
    bytes of the phone's own, such as a warning, from moving it.
    """
    step = MAX_BYTES // _STEPS
    return max(free // 4 // step, 1) * step


def _total_bytes(objects: Iterable[Any]) -> int:
    total = 0
    # Python keeps an object's attributes in a dict or without one, as it sees fit.
    fixed_sizes = {dict: 0, int: _NUMBER_BYTES, float: _NUMBER_BYTES}
    for each in objects:
        if (size := fixed_sizes.get(cls := type(each))) is not None:
            total += size
        elif issubclass(cls, str):
            total += _text_bytes(each)
        elif issubclass(cls, list):
            total += _OBJECT_BYTES + len(each) * CELL_BYTES + _number_bytes(each)
        elif issubclass(cls, bytes | bytearray):
            total += _OBJECT_BYTES + len(each)
        elif is_numpy_array(cls):  # The 3D APIs keep their data in these.
            total += _OBJECT_BYTES + (each.nbytes if each.base is None else 0)
        elif issubclass(cls, Bitmap):  # One may be half made, and so have no size.
            total += getattr(each, "width", 0) * getattr(each, "height", 0) * PIXEL_BYTES
            total += _OBJECT_BYTES + cls.__basicsize__
        else:
            fixed_sizes[cls] = size = _OBJECT_BYTES + cls.__basicsize__
            total += size
    return total


def _text_bytes(text: str) -> int:
    return _OBJECT_BYTES + len(text) * (1 if text.isascii() else 2)


def _number_bytes(array: list[Any]) -> int:
    """Estimate, from a sample, what the numbers in an array take besides the array itself.

    Each is an object of its own, unless several elements share it or it is one of the small
    integers that Python makes only once.
    """
    if not (sample := numbers_in(array)):
        return 0
    distinct = set(map(id, sample)) - _SMALL_INTEGERS
    return len(distinct) * len(array) // len(sample) * _NUMBER_BYTES
