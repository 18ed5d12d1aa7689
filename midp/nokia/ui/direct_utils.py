"""`DirectUtils`."""

from collections.abc import Sequence
from typing import Any, overload

from midp.base.errors import not_null
from midp.base.objects import Object
from midp.lcdui._models.pixel_checks import checked_size
from midp.lcdui.graphics import Graphics
from midp.lcdui.image import Image
from midp.nokia.ui.direct_graphics import DirectGraphics
from midp.raster.bitmap import Bitmap


class _Context(Object, DirectGraphics):
    def __init__(self, g: Graphics) -> None:
        self._midp = g


class DirectUtils(Object):
    @staticmethod
    def getDirectGraphics(g: Graphics) -> DirectGraphics:
        """Another way to draw with `g`: the two share a clip, an origin, a colour and a stroke."""
        return _Context(not_null(g, "the Graphics"))

    @overload
    @staticmethod
    def createImage(width: float, height: float, ARGBcolor: int, /) -> Image: ...
    @overload
    @staticmethod
    def createImage(data: Sequence[int], offset: float, length: float, /) -> Image: ...
    @staticmethod
    def createImage(first: Any, second: float, third: float, /) -> Image:
        """A mutable image that keeps its alpha: of one colour, or decoded from a file's bytes."""
        if isinstance(first, int | float):
            return Image(Bitmap.blank(*checked_size(first, second), int(third)))
        return Image(Image.createImage(first, second, third)._midp.mutable_copy())
