"""The bitmaps that one phone holds, for a monitor to measure."""

from weakref import WeakSet

from midp.raster.bitmap import Bitmap


class BitmapRegistry:
    def __init__(self, _phone: object) -> None:
        self.bitmaps: WeakSet[Bitmap] = WeakSet()
        self.draws = 0
        """Drawing operations on these bitmaps since `count_draws`."""
        self._counting = False

    def add(self, bitmap: Bitmap) -> None:
        self.bitmaps.add(bitmap)
        if self._counting:
            bitmap.on_draw, bitmap.active_token = self._count, None

    def count_draws(self) -> None:
        """Off until asked for, as it slows each call."""
        if not self._counting:
            self._counting = True
            for bitmap in list(self.bitmaps):
                self.add(bitmap)

    def _count(self) -> None:
        self.draws += 1
