"""`Image`, which makes and reads pictures. Its pixels are in a `midp.raster.bitmap.Bitmap`."""

from __future__ import annotations

from collections.abc import MutableSequence, Sequence
from typing import TYPE_CHECKING, Any, Protocol, overload

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments
from midp.base.errors import (
    ArrayIndexOutOfBoundsException,
    IllegalArgumentException,
    IllegalStateException,
    IOException,
    OutOfMemoryError,
    not_null,
)
from midp.base.objects import Object
from midp.lcdui._models.pixel_checks import check_region, check_rows, check_transform, checked_size
from midp.raster import argb
from midp.raster.bitmap import Bitmap
from midp.raster.decode import BadImage, decode
from midp.raster.limits import MAX_FILE_BYTES, check_size
from midp.raster.registry import BitmapRegistry
from midp.raster.text import index
from midp.runtime import phone
from midp.runtime.heap import Heap
from midp.runtime.rules import Rule

if TYPE_CHECKING:
    from midp.lcdui.graphics import Graphics

_SOURCE_FIX = 'Name a resource, such as "/name.png", or pass bytes as (data, 0, len(data))'


class _InputStream(Protocol):
    """The part of `midp.io.InputStream` that is needed to read an image from one."""

    def read(self, buffer: bytearray, offset: int, length: int, /) -> int: ...


class Image(Object):
    """A picture in memory, which `Graphics.drawImage` draws.

    Make one with `createImage` or `createRGBImage`. The constructor, and its `bitmap`, are for the
    emulator alone. A mutable image starts white and can be drawn on. An immutable one never
    changes, and may have transparent and translucent pixels.

    Colours are stored as the display shows them, in 16 bits, so `getRGB` may not give back exactly
    the colour that was put in. An image may have up to 4,194,304 pixels, and 16,384 on a side.

    Examples:
        >>> from midp.lcdui import Image
        >>> from midp.lcdui.game import Sprite
        >>> flag = Image.createImage(30, 20)
        >>> flag.getGraphics().fillRect(0, 0, 10, 20)
        >>> upright = Image.createImage(flag, 0, 0, 30, 20, Sprite.TRANS_ROT90)
        >>> upright.getWidth(), upright.getHeight(), upright.isMutable()
        (20, 30, False)
    """

    _midp_how_to_get = 'Load one with Image.createImage("/name.png")'

    def __init__(self, bitmap: Bitmap) -> None:
        if not isinstance(bitmap, Bitmap):
            raise TypeError("Image has no constructor: use Image.createImage(...)")
        self._midp = bitmap
        current = phone.current()
        current.service(Heap).allocate_image(bitmap)
        _charge_pixels(bitmap.width * bitmap.height)
        registry = current.service(BitmapRegistry)
        registry.add(bitmap)
        registry.of_program.add(bitmap)

    @overload
    @staticmethod
    def createImage(width: float, height: float, /) -> Image: ...
    @overload
    @staticmethod
    def createImage(source: Image | str | _InputStream, /) -> Image: ...
    @overload
    @staticmethod
    def createImage(data: Sequence[int], offset: float, length: float, /) -> Image: ...
    @overload
    @staticmethod
    def createImage(
        image: Image, x: float, y: float, width: float, height: float, transform: int, /
    ) -> Image: ...
    @staticmethod
    def createImage(*args: Any) -> Image:
        """Make a blank image to draw on, or load or copy an immutable one.

        - `createImage(width, height)` makes a white, mutable image of that many pixels.
        - `createImage(source)` loads an image file, if `source` is a resource's name, such as
          `"/ship.png"`, or an `InputStream`. A stream is read to its end and left open. If `source`
          is a mutable `Image` the result is a copy, and an immutable one is returned as it is.
        - `createImage(data, offset, length)` decodes the file in `length` bytes of `data`, from
          index `offset`. `data` is `bytes`, a `bytearray` or a list of ints.
        - `createImage(image, x, y, width, height, transform)` copies a rectangle of `image`,
          flipped or rotated by one of the `Sprite.TRANS_` constants.

        A file may be a PNG, JPEG, GIF or BMP. Of an animated GIF, only the first frame is used.

        Raises:
            IOException: If the resource is missing, or it or the stream does not hold an image.
            IllegalArgumentException: If `width` or `height` is less than 1, the rectangle does not
                lie inside `image`, `transform` is not valid, or `data` does not hold an image.
            ArrayIndexOutOfBoundsException: If the range does not lie within `data`.
            NullPointerException: If `source`, `data` or `image` is None.
            OutOfMemoryError: If the image is too large.
        """
        try:
            match args:
                case (width, height):
                    return Image(Bitmap.blank(*checked_size(width, height)))
                case (Image() as source,):
                    if not source._midp.mutable:
                        return source
                    return _from_region(
                        source._midp, 0, 0, source._midp.width, source._midp.height, 0
                    )
                case (str(name),):
                    return _from_resource(name)
                case (stream,) if stream is None or hasattr(stream, "read"):
                    return _from_file(
                        _read_all(not_null(stream, "the image's source")), "the stream"
                    )
                case (data, offset, length):
                    return _from_bytes(not_null(data, "imageData"), int(offset), int(length))
                case (image, *region) if len(region) == 5:
                    return _from_region(not_null(image, "image")._midp, *map(int, region))
            raise TypeError("no form of createImage takes these arguments")
        except ARGUMENT_ERRORS:
            raise_for_arguments(Image.createImage, *args, source=_SOURCE_FIX)

    @staticmethod
    def createRGBImage(
        rgb: Sequence[int], width: float, height: float, processAlpha: bool
    ) -> Image:
        """Make an immutable image of `width` by `height` pixels from a list of 0xAARRGGBB values.

        `rgb` holds the rows one after another, from the top. The values may be signed, as in Java,
        or unsigned. If `processAlpha` is false, their alpha is ignored and the image is opaque.

        Raises:
            IllegalArgumentException: If `width` or `height` is less than 1.
            ArrayIndexOutOfBoundsException: If `rgb` is too short.
            NullPointerException: If `rgb` is None.
            OutOfMemoryError: If the image is too large.
        """
        try:
            not_null(rgb, "rgb")
            width, height = checked_size(width, height)
            check_rows(len(rgb), 0, width, width, height)
            check_size(width, height)
            pixels = argb.gather(rgb, 0, width, width, height)
            return Image(Bitmap(argb.to_surface(pixels, processAlpha)))
        except ARGUMENT_ERRORS:
            raise_for_arguments(Image.createRGBImage, rgb, width, height, processAlpha)

    def getGraphics(self) -> Graphics:
        """A new `Graphics` that draws on this image.

        Each has its own origin, clip, colour, stroke and font.

        Raises:
            IllegalStateException: If the image is immutable.
        """
        from midp.lcdui.graphics import Graphics  # Late, because that module imports this one.

        if not self._midp.mutable:
            raise IllegalStateException(
                "the image is immutable: only createImage(width, height) makes one to draw on"
            )
        return Graphics(self._midp)

    def getWidth(self) -> int:
        """The image's width in pixels."""
        return self._midp.width

    def getHeight(self) -> int:
        """The image's height in pixels."""
        return self._midp.height

    def isMutable(self) -> bool:
        """Whether the image can be drawn on."""
        return self._midp.mutable

    def getRGB(
        self,
        rgbData: MutableSequence[int],
        offset: float,
        scanlength: float,
        x: float,
        y: float,
        width: float,
        height: float,
    ) -> None:
        """Copy `width` by `height` pixels, from (`x`, `y`) onwards, into the list `rgbData`.

        The list must already be long enough. The top row is stored from index `offset`, and each
        row starts `scanlength` elements after the one above, or before it if that is negative.

        The values are 0xAARRGGBB, signed as in Java, so an opaque pixel is negative. Use
        `value & 0xFFFFFFFF` to compare one with a Python literal such as `0xFFFF0000`.

        Raises:
            IllegalArgumentException: If the rectangle does not lie inside the image, or
                `abs(scanlength)` is less than `width`.
            ArrayIndexOutOfBoundsException: If any pixel would lie outside `rgbData`.
            NullPointerException: If `rgbData` is None.
        """
        try:
            not_null(rgbData, "rgbData")
            offset, scan, x, y, width, height = map(int, (offset, scanlength, x, y, width, height))
            bitmap = self._midp
            if x < 0 or y < 0 or x + width > bitmap.width or y + height > bitmap.height:
                check_region(bitmap, x, y, width, height)
            if abs(scan) < width:
                raise IllegalArgumentException(
                    f"scan length {scan} must be at least the width, {width}, in either direction"
                )
            if width > 0 and height > 0:
                check_rows(len(rgbData), offset, scan, width, height)
                _charge_pixels(width * height)
                argb.scatter(
                    argb.read(bitmap.surface, (x, y, width, height)), rgbData, offset, scan
                )
        except ARGUMENT_ERRORS:
            raise_for_arguments(Image.getRGB, rgbData, offset, scanlength, x, y, width, height)


def _charge_pixels(count: int) -> None:
    if costs := phone.current().costs:
        costs.spend(count * costs.speed.pixel_ns)


def _from_region(source: Bitmap, x: int, y: int, width: int, height: int, transform: int) -> Image:
    """An immutable image that is a transformed copy of part of a bitmap."""
    check_region(source, x, y, *checked_size(width, height))
    check_transform(transform)
    copy = source.copy((x, y, width, height, transform))
    if transform == 0:  # Flipped or rotated text can no longer be read.
        index.copy_entries(source.text_index, copy.text_index, -x, -y, (0, 0, width, height))
    return Image(copy)


def _from_resource(name: str) -> Image:
    data = phone.current().find_resource(name, None)
    if data is None:
        raise IOException(f"there is no resource named {name!r}")
    return _from_file(data, repr(name))


def _decoded(data: bytes) -> Image:
    """The image in a file. Damage is repaired, except in recordings older than that rule."""
    return Image(decode(data, repair=phone.current().follows(Rule.DAMAGED_MEDIA)))


def _from_file(data: bytes, what: str) -> Image:
    """Decode a resource or a stream, for which MIDP reports bad data as an `IOException`."""
    try:
        return _decoded(data)
    except BadImage as error:
        raise IOException(f"{what} is {error}") from None


def _from_bytes(data: Sequence[int], offset: int, length: int) -> Image:
    """Decode part of a `byte[]`, for which MIDP reports bad data as an illegal argument."""
    if not 0 <= offset < len(data) or not 0 <= length <= len(data) - offset:
        raise ArrayIndexOutOfBoundsException(
            f"{length} bytes at offset {offset} must lie inside an array of {len(data)}"
        )
    part = data[offset : offset + length]
    try:
        return _decoded(bytes([b & 255 for b in part] if isinstance(part, list) else part))
    except BadImage as error:
        raise IllegalArgumentException(f"the data is {error}") from None


def _read_all(stream: _InputStream) -> bytes:
    data, buffer = bytearray(), bytearray(1 << 16)
    while (count := stream.read(buffer, 0, len(buffer))) > 0:
        data += buffer[:count]
        if len(data) > MAX_FILE_BYTES:
            raise OutOfMemoryError(f"an image's stream may hold {MAX_FILE_BYTES >> 20} MB at most")
    return bytes(data)
