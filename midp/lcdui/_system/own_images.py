"""Makes images for the phone's own use, which take neither the MIDlet's memory nor its time."""

from collections.abc import Sequence

from midp.lcdui.graphics import Graphics
from midp.lcdui.image import Image
from midp.raster import argb
from midp.raster.bitmap import Bitmap
from midp.raster.colour import new_565
from midp.raster.registry import BitmapRegistry
from midp.runtime.phone import current


def blank_image(width: int, height: int) -> Image:
    """A white, mutable image."""
    return _image_of(Bitmap.blank(width, height))


def screen_image(width: int, height: int) -> Image:
    """A mutable image with no padding after its rows, so that it can be hashed without a copy."""
    return _image_of(Bitmap(new_565(width, height), mutable=True))


def argb_image(pixels: Sequence[int], width: int, height: int) -> Image:
    """An immutable image of 0xAARRGGBB values, row by row."""
    return _image_of(Bitmap(argb.to_surface(argb.gather(pixels, 0, width, width, height), True)))


def free_of_charge(g: Graphics) -> Graphics:
    """Return `g`, which from now on takes no phone time to draw with."""
    g._midp.charges = None
    return g


def _image_of(bitmap: Bitmap) -> Image:
    image = Image.__new__(Image)
    image._midp = bitmap
    current().service(BitmapRegistry).add(bitmap)
    return image
