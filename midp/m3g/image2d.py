"""`Image2D`, the picture of a texture, sprite or background."""

from typing import Any, Self, overload

import numpy as np

from midp.base.arguments import names_wrong_arguments
from midp.base.arrays import Bytes, to_bytes
from midp.base.construction import require_init
from midp.base.errors import IllegalArgumentException, IllegalStateException, not_null
from midp.base.limits import allocate
from midp.lcdui.image import Image
from midp.m3g._checks import check_room, one_of
from midp.m3g.object3d import Object3D
from midp.raster import argb
from midp.raster.limits import check_size
from midp.raster3d.charges import charge_pixels
from midp.raster3d.functions import Ints
from midp.raster3d.textures import Texels

_ALPHA, _LUMINANCE, _LUMINANCE_ALPHA, _RGB, _RGBA = range(96, 101)
_BYTES = {_ALPHA: 1, _LUMINANCE: 1, _LUMINANCE_ALPHA: 2, _RGB: 3, _RGBA: 4}
_WITH_ALPHA = _ALPHA, _LUMINANCE_ALPHA, _RGBA
_PALETTE_SIZE = 256


@names_wrong_arguments
class Image2D(Object3D):
    """A picture in one of five formats. It is limited in size as an `Image` is.

    - `Image2D(format, image)` copies an `Image`.
    - `Image2D(format, width, height, image)` takes the bytes of the pixels, row after row.
    - `Image2D(format, width, height, image, palette)` takes a byte for each pixel, which picks one
      of up to 256 from `palette`.
    - `Image2D(format, width, height)` is white. It alone is mutable: it can be set, or drawn on.

    Raises:
        IllegalArgumentException: If the size is not positive, there are too few bytes, the palette
            ends within an entry, or the first form is not given an `Image`.
    """

    ALPHA = _ALPHA
    LUMINANCE = _LUMINANCE
    LUMINANCE_ALPHA = _LUMINANCE_ALPHA
    RGB = _RGB
    RGBA = _RGBA
    """Formats, named for the bytes of a pixel. Luminance is a grey."""

    _midp_how_to_get = "Make one from an Image with Image2D(Image2D.RGB, image)"
    _midp_format: int = require_init()
    _midp_pixels: Ints = require_init()
    """As in `Texels`. A channel that the format lacks is 255."""
    _midp_mutable = False
    _midp_shared: Texels | None = None
    """What drawing has been given. While there is one, the pixels must be copied to be changed."""

    @overload
    def __init__(self, format: int, image: Image, /) -> None: ...
    @overload
    def __init__(self, format: int, width: int, height: int, /) -> None: ...
    @overload
    def __init__(self, format: int, width: int, height: int, image: Bytes, /) -> None: ...
    @overload
    def __init__(
        self, format: int, width: int, height: int, image: Bytes, palette: Bytes, /
    ) -> None: ...
    def __init__(self, format: int, /, *rest: Any) -> None:
        for each in rest[2:] if len(rest) > 1 else rest:
            not_null(each, "the image or palette")
        formats = "ALPHA LUMINANCE LUMINANCE_ALPHA RGB RGBA"
        self._midp_format = one_of(format, Image2D, formats, "format")
        if len(rest) == 1:
            self._midp_pixels = self.__converted(rest[0])
            return
        width, height = _checked_size(*rest[:2])
        if len(rest) == 2:
            check_size(width, height)
            self._midp_pixels, self._midp_mutable = np.full((4, height, width), 255, np.uint8), True
        elif len(rest) == 3:
            self._midp_pixels = self.__read(width, height, rest[2])
        else:
            self._midp_pixels = self.__looked_up(width, height, *rest[2:])

    def getFormat(self) -> int:
        """The format that the image was made with."""
        return self._midp_format

    def getWidth(self) -> int:
        """The width in pixels."""
        return int(self._midp_pixels.shape[2])

    def getHeight(self) -> int:
        """The height in pixels."""
        return int(self._midp_pixels.shape[1])

    def isMutable(self) -> bool:
        """Whether the image can be set, and drawn on."""
        return self._midp_mutable

    def set(self, x: int, y: int, width: int, height: int, image: Bytes) -> None:
        """Replace `width` by `height` pixels at (`x`, `y`) with the bytes of `image`.

        Raises:
            IllegalStateException: If this image is not mutable.
            IllegalArgumentException: If the area is empty or not inside it, or the bytes too few.
        """
        not_null(image, "image")
        if not self._midp_mutable:
            raise IllegalStateException("only an Image2D(format, width, height) can be changed")
        x, y, (width, height) = int(x), int(y), _checked_size(width, height)
        _, rows, columns = self._midp_pixels.shape
        if not (0 <= x <= columns - width and 0 <= y <= rows - height):
            raise IllegalArgumentException(
                f"{width}x{height} at ({x}, {y}) is not inside the image of {columns}x{rows}"
            )
        pixels = self.__read(width, height, image)
        self._midp_writable()[:, y : y + height, x : x + width] = pixels

    def _midp_writable(self) -> Ints:
        """The pixels, to be changed."""
        if self._midp_shared is not None:
            allocate(self._midp_pixels.nbytes)
            self._midp_pixels, self._midp_shared = self._midp_pixels.copy(), None
        return self._midp_pixels

    def _midp_texels(self) -> Texels:
        """The pixels as they are now, for drawing with."""
        if self._midp_shared is None:
            form = self._midp_format
            self._midp_shared = Texels(self._midp_pixels, form != _ALPHA, form in _WITH_ALPHA)
        return self._midp_shared

    def _midp_copy(self) -> Self:
        self._midp_texels()  # So that whichever of the two changes first makes its own pixels.
        return super()._midp_copy()

    def __read(self, width: int, height: int, image: Bytes) -> Ints:
        size = _BYTES[self._midp_format]
        check_room(image, width * height * size, "image")
        check_size(width, height)
        data = np.frombuffer(to_bytes(image, 0, width * height * size), np.uint8)
        return self.__widened(data.reshape(height, width, size).transpose(2, 0, 1))

    def __looked_up(self, width: int, height: int, image: Bytes, palette: Bytes) -> Ints:
        size = _BYTES[self._midp_format]
        check_room(image, width * height, "image")
        if len(palette) < _PALETTE_SIZE * size and len(palette) % size:
            raise IllegalArgumentException(f"the palette's length must be a multiple of {size}")
        check_size(width, height)
        entries = to_bytes(palette)[: _PALETTE_SIZE * size].ljust(_PALETTE_SIZE * size, b"\0")
        table = np.frombuffer(entries, np.uint8).reshape(-1, size).T
        indices = np.frombuffer(to_bytes(image, 0, width * height), np.uint8)
        return self.__widened(table[:, indices].reshape(size, height, width))

    def __converted(self, image: object) -> Ints:
        if not isinstance(image, Image):
            raise IllegalArgumentException("the image must be an Image, or come with its size")
        bitmap, form = image._midp, self._midp_format
        check_size(bitmap.width, bitmap.height)
        pixels = argb.read_channels(bitmap.surface)
        if form in (_RGB, _RGBA):
            return self.__widened(pixels[: _BYTES[form]])
        grey = pixels[:3].sum(0, np.uint16) // 3
        if form == _ALPHA:  # An image that can be drawn on has no alpha, so its grey serves.
            return self.__widened((grey if bitmap.mutable and bitmap.opaque else pixels[3])[None])
        return self.__widened(np.array([grey, pixels[3]][: _BYTES[form]]))

    def __widened(self, components: Ints) -> Ints:
        """All four channels, from those of this image's format."""
        pixels = np.full((4, *components.shape[1:]), 255, np.uint8)
        charge_pixels(pixels[0].size)
        if self._midp_format in _WITH_ALPHA:
            pixels[3], components = components[-1], components[:-1]
        if len(components):
            pixels[:3] = components
        return pixels


def _checked_size(width: int, height: int) -> tuple[int, int]:
    width, height = int(width), int(height)
    if width <= 0 or height <= 0:
        raise IllegalArgumentException(f"the size must be positive, not {width}x{height}")
    return width, height
