"""Cuts an image into equal frames or tiles, and draws them, for `Sprite` and `TiledLayer`."""

from __future__ import annotations

from itertools import chain, compress, product
from typing import Any

from midp.base.arguments import of_kind
from midp.base.errors import IllegalArgumentException, not_null
from midp.lcdui.graphics import Graphics
from midp.lcdui.image import Image
from midp.raster.bitmap import Bitmap, Mask

_MAX_KEPT_SURFACES = 256
_LARGEST_KEPT_FRAME = 64 * 64
"""A sheet keeps its own table of small, immutable frames, which is quicker than the bitmap's."""


def _bitmap_of(image: Image) -> Bitmap:
    return of_kind(not_null(image, "the image"), Image)._midp


class Sheet:
    """An image seen as a grid of frames, which are numbered from 0, row by row.

    The frames are not copied in advance, so later drawing on a mutable image shows in them.
    """

    __slots__ = (
        "_bitmap",
        "_columns",
        "_keeps_surfaces",
        "_masks",
        "count",
        "height",
        "surfaces",
        "width",
    )

    def __init__(self, bitmap: Bitmap, width: int, height: int) -> None:
        self._bitmap = bitmap
        self.width, self.height = width, height
        self._keeps_surfaces = not bitmap.mutable and width * height <= _LARGEST_KEPT_FRAME
        self.surfaces: dict[int, Any] = {}
        """The frames kept ready to blit on an opaque bitmap, by `frame * 8 + transform`."""
        self._masks: dict[int, Mask] = {}
        self._columns = bitmap.width // width
        self.count = self._columns * (bitmap.height // height)

    @staticmethod
    def whole(image: Image) -> Sheet:
        """A sheet whose only frame is the whole image."""
        bitmap = _bitmap_of(image)
        return Sheet(bitmap, bitmap.width, bitmap.height)

    @staticmethod
    def cut(image: Image, width: float, height: float, part: str) -> Sheet:
        """A sheet with frames of this size. `part` is what an error message calls a frame."""
        bitmap, width, height = _bitmap_of(image), int(width), int(height)
        for side, size, whole in (
            ("width", width, bitmap.width),
            ("height", height, bitmap.height),
        ):
            if size < 1 or whole % size:
                raise IllegalArgumentException(
                    f"{part} {side} {size} must divide image {side} {whole}"
                )
        return Sheet(bitmap, width, height)

    def mask(self, frame: int, transform: int) -> Mask:
        """Which pixels of a transformed frame are fully opaque."""
        mask = self._masks.get(frame * 8 + transform)
        if mask is None:
            mask = self._bitmap.mask(*self._area(frame), transform)
            if self._keeps_surfaces and len(self._masks) < _MAX_KEPT_SURFACES:
                self._masks[frame * 8 + transform] = mask
        return mask

    def draw(self, g: Graphics, frame: int, transform: int, x: int, y: int) -> None:
        """Draw a transformed frame, with its top left at (x, y) from the origin of `g`."""
        painter = g._midp
        x, y = x + painter.tx, y + painter.ty
        if self._keeps_surfaces:
            painter.blit(self._surface(frame, transform, painter.bitmap), x, y)
        else:
            painter.draw_transformed(self._bitmap, self._area(frame), transform, x, y)

    def _surface(self, frame: int, transform: int, target: Bitmap) -> Any:
        """A transformed frame, ready to blit on `target`."""
        if not (self._keeps_surfaces and target.opaque):
            return self._bitmap.region(*self._area(frame), transform)
        surface = self.surfaces.get(frame * 8 + transform)
        if surface is None:
            surface = self._bitmap.encoded_region(*self._area(frame), transform)
            if len(self.surfaces) < _MAX_KEPT_SURFACES:
                self.surfaces[frame * 8 + transform] = surface
        return surface

    def draw_grid(self, g: Graphics, rows: list[list[int]], x: int, y: int) -> None:
        """Draw rows of tiles from (x, y). Tile n is frame n - 1, and 0 draws nothing.

        The caller must pass only the rows and columns that touch the clip.
        """
        painter, width, height = g._midp, self.width, self.height
        x, y = x + painter.tx, y + painter.ty
        # Built from iterators, so that no Python code runs for each cell. The cells go column by
        # column, to match the order in which `product` gives their positions.
        cells = list(chain.from_iterable(zip(*rows, strict=True)))
        tiles = {tile: tile and self._surface(tile - 1, 0, painter.bitmap) for tile in set(cells)}
        if painter.charges:
            painter.charges.blocks(len(cells) - cells.count(0), width * height)
        lefts = range(x, x + width * len(rows[0]), width) if rows else ()
        places = product(lefts, range(y, y + height * len(rows), height))
        batch = zip(map(tiles.__getitem__, cells), places, strict=True)
        painter.blit_batch(compress(batch, cells) if 0 in tiles else batch)

    def _area(self, frame: int) -> tuple[int, int, int, int]:
        """A frame's x, y, width and height in the image."""
        row, column = divmod(frame, self._columns)
        return column * self.width, row * self.height, self.width, self.height
