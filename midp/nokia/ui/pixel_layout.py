"""Reads and writes a rectangle of pixels in a Java array, where several may share one byte."""

from __future__ import annotations

from typing import Any, NamedTuple

from midp.base.arrays import fill_bytes, to_bytes
from midp.base.errors import ArrayIndexOutOfBoundsException, IllegalArgumentException, not_null
from midp.lcdui._models.pixel_checks import check_rows
from midp.nokia.ui.pixel_formats import PixelFormat
from midp.raster import argb
from midp.raster.argb import Pixels
from midp.raster.geometry import Rect


class PixelLayout(NamedTuple):
    """Where a picture lies in an array.

    `offset` is its first pixel, and `scan` is the step from one row to the next. Both count pixels,
    not elements.
    """

    pixel_format: PixelFormat
    offset: int
    scan: int

    def check(self, array: Any, width: int, height: int) -> None:
        """Raise Java's exception unless a picture of this size fits in `array`."""
        length = len(not_null(array, "the array of pixels"))
        if width < 0 or height < 0:
            raise IllegalArgumentException(f"the size {width}x{height} must not be negative")
        if not (width and height):
            return
        if not self.pixel_format.vertical:
            check_rows(
                length * max(1, 8 // self.pixel_format.bits), self.offset, self.scan, width, height
            )
        elif self.scan < 1:
            raise IllegalArgumentException(f"a vertical scan length of {self.scan} must be above 0")
        elif self.offset < 0 or self._locate(width - 1, height - 1)[0] >= length:
            raise ArrayIndexOutOfBoundsException(
                f"{width}x{height} pixels at offset {self.offset} with scan length {self.scan} "
                f"must lie inside an array of {length}"
            )

    def read(self, array: Any, part: Rect) -> Pixels:
        """The values in a rectangle of the picture. A short keeps its sign in the bits above 16."""
        x, y, width, height = part
        if self.pixel_format.element != "byte":
            return argb.gather(array, self.offset + x + y * self.scan, self.scan, width, height)
        data, _, index, shift = self._bytes(array, part)
        values: Pixels = (data[index] >> shift & (1 << self.pixel_format.bits) - 1).astype("u4")
        return values

    def write(self, array: Any, x: int, y: int, values: Pixels) -> None:
        """Store `values` at (`x`, `y`) in the picture. Other pixels in the same bytes are kept."""
        import numpy

        if self.pixel_format.element != "byte":
            signed = values.astype("i2").astype("i4") if self.pixel_format.bits == 16 else values
            argb.scatter(signed, array, self.offset + x + y * self.scan, self.scan)
            return
        data, first, index, shift = self._bytes(array, (x, y, values.shape[1], values.shape[0]))
        numpy.bitwise_and.at(data, index, ~((1 << self.pixel_format.bits) - 1 << shift))
        numpy.bitwise_or.at(data, index, values << shift)
        fill_bytes(array, first, data.astype("u1").tobytes())

    def _bytes(self, array: Any, part: Rect) -> tuple[Pixels, int, Pixels, Pixels]:
        """Copy the bytes that hold a rectangle.

        Returns the copy, its index in `array`, and each pixel's index in the copy and bit shift.
        """
        import numpy

        x, y, width, height = part
        index, shift = self._locate(
            numpy.arange(x, x + width), numpy.arange(y, y + height)[:, None]
        )
        first = int(index.min())
        data = numpy.frombuffer(to_bytes(array, first, int(index.max()) + 1 - first), "u1")
        return data.astype("i8"), first, index - first, shift + 0 * index

    def _locate(self, x: Any, y: Any) -> tuple[Any, Any]:
        """The index of a pixel's byte, and its bit shift. `x` and `y` may be numpy arrays."""
        if self.pixel_format.vertical:
            row, column = divmod(self.offset, self.scan)
            return (row + y) // 8 * self.scan + column + x, (row + y) % 8
        bit = (self.offset + x + y * self.scan) * self.pixel_format.bits
        return bit // 8, 8 - self.pixel_format.bits - bit % 8
