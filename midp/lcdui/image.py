"""`Image`."""

from __future__ import annotations

from collections.abc import MutableSequence, Sequence
from typing import TYPE_CHECKING, Any, Protocol, overload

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
from midp.runtime.rules import Rule

if TYPE_CHECKING:
    from midp.lcdui.graphics import Graphics


class _Stream(Protocol):
    def read(self, buffer: bytearray, offset: int, length: int, /) -> int: ...


class Image(Object):
    """RGB565 pixels, with 8 bits of alpha where needed. Made by `createImage`."""

    def __init__(self, bitmap: Bitmap) -> None:
        if not isinstance(bitmap, Bitmap):
            raise TypeError("Image has no constructor: use Image.createImage(...)")
        self._midp = bitmap
        phone.current().service(BitmapRegistry).add(bitmap)

    @overload
    @staticmethod
    def createImage(width: float, height: float, /) -> Image: ...
    @overload
    @staticmethod
    def createImage(source: Image | str | _Stream, /) -> Image: ...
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
        """A white, mutable image of a size; every other form makes an immutable one.

        Those copy an image or a transformed region of it, or decode a PNG, JPEG, GIF or BMP from
        a resource, a stream or a range of bytes.
        """
        match args:
            case (width, height):
                return Image(Bitmap.blank(*checked_size(width, height)))
            case (Image() as source,):
                if not source._midp.mutable:
                    return source
                return _from_region(source._midp, 0, 0, source._midp.width, source._midp.height, 0)
            case (str(name),):
                return _from_resource(name)
            case (stream,) if stream is None or hasattr(stream, "read"):
                return _from_file(_read_all(not_null(stream, "the image's source")), "the stream")
            case (data, offset, length):
                return _from_bytes(not_null(data, "imageData"), int(offset), int(length))
            case (image, *region) if len(region) == 5:
                return _from_region(not_null(image, "image")._midp, *map(int, region))
        raise TypeError(
            "createImage takes (width, height), (name), (stream), (image), (data, offset, length) "
            "or (image, x, y, width, height, transform), "
            f"not ({', '.join(type(arg).__name__ for arg in args)})"
        )

    @staticmethod
    def createRGBImage(
        rgb: Sequence[int], width: float, height: float, processAlpha: bool
    ) -> Image:
        """An immutable image from rows of 0xAARRGGBB values."""
        not_null(rgb, "rgb")
        width, height = checked_size(width, height)
        check_rows(len(rgb), 0, width, width, height)
        check_size(width, height)
        pixels = argb.gather(rgb, 0, width, width, height)
        return Image(Bitmap(argb.to_surface(pixels, processAlpha)))

    def getGraphics(self) -> Graphics:
        from midp.lcdui.graphics import Graphics

        if not self._midp.mutable:
            raise IllegalStateException(
                "the image is immutable: only createImage(width, height) makes one to draw on"
            )
        return Graphics(self._midp)

    def getWidth(self) -> int:
        return self._midp.width

    def getHeight(self) -> int:
        return self._midp.height

    def isMutable(self) -> bool:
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
        """Fill `rgbData` with a region's pixels, as signed 0xAARRGGBB values."""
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
            argb.scatter(argb.read(bitmap.surface, (x, y, width, height)), rgbData, offset, scan)


def _from_region(source: Bitmap, x: int, y: int, width: int, height: int, transform: int) -> Image:
    check_region(source, x, y, *checked_size(width, height))
    check_transform(transform)
    copy = source.copy((x, y, width, height, transform))
    if transform == 0:
        index.copy_entries(source.text_index, copy.text_index, -x, -y, (0, 0, width, height))
    return Image(copy)


def _from_resource(name: str) -> Image:
    data = phone.current().find_resource(name, None)
    if data is None:
        raise IOException(f"there is no resource named {name!r}")
    return _from_file(data, repr(name))


def _decoded(data: bytes) -> Image:
    return Image(decode(data, repair=phone.current().follows(Rule.DAMAGED_MEDIA)))


def _from_file(data: bytes, what: str) -> Image:
    try:
        return _decoded(data)
    except BadImage as error:
        raise IOException(f"{what} is {error}") from None


def _from_bytes(data: Sequence[int], offset: int, length: int) -> Image:
    if not 0 <= offset < len(data) or not 0 <= length <= len(data) - offset:
        raise ArrayIndexOutOfBoundsException(
            f"{length} bytes at offset {offset} must lie inside an array of {len(data)}"
        )
    part = data[offset : offset + length]
    try:
        return _decoded(bytes([b & 255 for b in part] if isinstance(part, list) else part))
    except BadImage as error:
        raise IllegalArgumentException(f"the data is {error}") from None


def _read_all(stream: _Stream) -> bytes:
    data, buffer = bytearray(), bytearray(1 << 16)
    while (count := stream.read(buffer, 0, len(buffer))) > 0:
        data += buffer[:count]
        if len(data) > MAX_FILE_BYTES:
            raise OutOfMemoryError(f"an image's stream may hold {MAX_FILE_BYTES >> 20} MB at most")
    return bytes(data)
