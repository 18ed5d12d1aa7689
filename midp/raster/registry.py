"""Lists the bitmaps of one phone, so that the emulator can report their memory and drawing."""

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
        self._counting = False

    def add(self, bitmap: Bitmap) -> None:
        self.bitmaps.add(bitmap)
        if self._counting:
            bitmap.on_draw, bitmap.active_token = self._count, None

    def count_draws(self) -> None:
        """Start to count drawing calls. This is off until asked for, because it slows each call."""
        if not self._counting:
            self._counting = True
            for bitmap in list(self.bitmaps):
                self.add(bitmap)

    def _count(self) -> None:
        self.draws += 1
