"""Lists the bitmaps of one phone, so that the emulator can report their memory and drawing."""

from collections.abc import Callable
from weakref import WeakSet

from midp.raster.bitmap import Bitmap


class BitmapRegistry:
    """A phone service that holds the bitmap of every live `Image`, without keeping any alive."""

    def __init__(self, _phone: object) -> None:
        self.bitmaps: WeakSet[Bitmap] = WeakSet()
        self.of_program: WeakSet[Bitmap] = WeakSet()
        """Those that count as the MIDlet's memory, which the phone's own do not."""
        self.draws = 0
        """The number of drawing calls on these bitmaps since `count_draws` was called."""
        self._watcher: Callable[[Bitmap], Callable[[], None]] | None = None

    def add(self, bitmap: Bitmap) -> None:
        self.bitmaps.add(bitmap)
        if self._watcher is not None:
            bitmap.on_draw, bitmap.active_token = self._watcher(bitmap), None

    def watch_draws(self, watcher: Callable[[Bitmap], Callable[[], None]]) -> None:
        """From now on, call the function that `watcher` gives for a bitmap before drawing on it."""
        self._watcher = watcher
        for bitmap in list(self.bitmaps):
            self.add(bitmap)

    def count_draws(self) -> None:
        """Start to count drawing calls. This is off until asked for, because it slows each call."""
        if self._watcher is None:
            self.watch_draws(lambda bitmap: self._count)

    def _count(self) -> None:
        self.draws += 1
