"""`DirectUtils`, which makes a `DirectGraphics`, and mutable images that have alpha."""

from collections.abc import Sequence
from typing import Any, overload

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments, wrong_type
from midp.base.errors import not_null
from midp.base.objects import Object
from midp.lcdui._models.pixel_checks import checked_size
from midp.lcdui.graphics import Graphics
from midp.lcdui.image import Image
from midp.nokia.ui.direct_graphics import ARGB_FIX, DirectGraphics
from midp.raster.bitmap import Bitmap


class _Context(Object, DirectGraphics):
    """The class of `DirectGraphics` objects. The methods are written in the interface."""

    def __init__(self, g: Graphics) -> None:
        self._midp = g


class DirectUtils(Object):
    """Makes a `DirectGraphics`, and images that can be drawn on and still be transparent."""

    @staticmethod
    def getDirectGraphics(g: Graphics) -> DirectGraphics:
        """A `DirectGraphics` that draws through `g`, with its clip, origin, colour and stroke.

        Raises:
            NullPointerException: If `g` is `None`.
        """
        if not isinstance(g, Graphics):
            not_null(g, "the Graphics")
            raise wrong_type("DirectUtils.getDirectGraphics(g)", "g", g, Graphics)
        return _Context(g)

    @overload
    @staticmethod
    def createImage(width: float, height: float, ARGBcolor: int, /) -> Image: ...
    @overload
    @staticmethod
    def createImage(data: Sequence[int], offset: float, length: float, /) -> Image: ...
    @staticmethod
    def createImage(first: Any, second: float, third: float, /) -> Image:
        """Make a mutable image that keeps its alpha, which `Image.createImage` cannot do.

        - `createImage(width, height, ARGBcolor)` is filled with one colour, as 0xAARRGGBB. Pass 0
          for a transparent image.
        - `createImage(data, offset, length)` is decoded from the `length` bytes of an image file
          that start at `offset` in `data`.

        Drawing on an image with alpha is much slower than on an opaque one, so it suits preparing
        sprites better than a back buffer.

        Raises:
            IllegalArgumentException: If the size is not positive, or the data cannot be decoded.
            ArrayIndexOutOfBoundsException: If the range is not inside `data`.
            NullPointerException: If `data` is `None`.
        """
        try:
            if isinstance(first, int | float):
                return Image(Bitmap.blank(*checked_size(first, second), int(third)))
            return Image(Image.createImage(first, second, third)._midp.mutable_copy())
        except ARGUMENT_ERRORS:
            raise_for_arguments(DirectUtils.createImage, first, second, third, ARGBcolor=ARGB_FIX)
