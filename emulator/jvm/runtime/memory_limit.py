"""Gives a JAR `OutOfMemoryError` before it can exhaust the host."""

import gc
import sys

from midp.base.errors import OutOfMemoryError
from midp.base.limits import CELL_BYTES, check_length
from midp.io import ByteArrayOutputStream
from midp.raster.bitmap import Bitmap
from midp.raster.limits import PIXEL_BYTES

MAX_BYTES = 256 << 20
"""Of the host's memory. Python spends up to eight bytes where a phone spends one."""

_STEP_BYTES = 2 << 20
_BLOCK_BYTES = 64
_LONG_TEXT = 256


class MemoryLimit:
    """Counts what is allocated, and measures what is alive when the limit could be near."""

    def __init__(self) -> None:
        self._until_census = 4 * _STEP_BYTES
        self._grace = _STEP_BYTES
        self._baseline: int | None = None
        self._texts: dict[int, str] = {}
        """The long strings, which Python's collector does not list."""
        self._recent: set[int] = set()
        """Those of them that were counted since the last census."""
        self._until_sweep = _STEP_BYTES

    def spend(self, size: int) -> None:
        """Allow for this many more bytes."""
        self._until_census -= size + _BLOCK_BYTES
        if self._until_census < 0:
            self._census(size)

    def count_text(self, text: str) -> str:
        if len(text) < _LONG_TEXT:
            self.spend(len(text))
        elif id(text) not in self._texts:
            self._recent.add(id(text))
            check_length(len(text))
            self._texts[id(text)] = text
            self._until_sweep -= len(text)
            if self._until_sweep < 0:
                self._sweep()
        return text

    def _sweep(self) -> int:
        """Let go of the strings that nothing else holds, and weigh the rest."""
        texts = self._texts
        # The two references are the table's and the call's.
        self._texts = {key: texts[key] for key in texts if sys.getrefcount(texts[key]) > 2}
        dropped = (self._recent & texts.keys()) - self._texts.keys()
        self._recent -= dropped
        # Or a loop of `log += line` would set off census after census.
        self._until_census += sum(len(texts[key]) for key in dropped) * CELL_BYTES
        size = sum(map(sys.getsizeof, self._texts.values()))
        self._until_sweep = max(size, _STEP_BYTES)
        return size

    def _census(self, wanted: int) -> None:
        self._until_census = _STEP_BYTES
        self._recent.clear()
        if self._baseline is None:
            self._baseline = self._live_bytes()
            return
        limit = self._baseline + MAX_BYTES - wanted
        if (free := limit - self._live_bytes()) < 0:
            gc.collect()
            free = limit - self._live_bytes()
        if free < 0:
            # The handler needs some room, but one that keeps it all must get less each time.
            self._until_census = self._grace = self._grace // 2
            raise OutOfMemoryError(f"a JAR may hold {MAX_BYTES >> 20} MB")
        # A quarter, as the numbers in an array take room that nothing counts in advance.
        self._until_census, self._grace = max(free // 4, _STEP_BYTES), _STEP_BYTES

    def _live_bytes(self) -> int:
        size = self._sweep() + sys.getallocatedblocks() * _BLOCK_BYTES
        for each in gc.get_objects():
            if not issubclass(type(each), (list, Bitmap, ByteArrayOutputStream)):
                continue
            if isinstance(each, list):
                size += len(each) * CELL_BYTES
            elif isinstance(each, Bitmap):  # One may be half made, and so have no size.
                size += getattr(each, "width", 0) * getattr(each, "height", 0) * PIXEL_BYTES
            else:
                size += len(each.buf or ())
        return size
