"""Holds a sprite's frames and geometry, and works out what it collides with."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from midp.base.ints import i32
from midp.lcdui.game.collision import intersect, masks_touch
from midp.lcdui.game.layer import LayerState
from midp.lcdui.game.sheet import Sheet
from midp.lcdui.game.tiled_state import TiledState
from midp.raster.bitmap import Mask
from midp.raster.geometry import FLIP_X, FLIP_Y, SWAP_AXES, Box


class SpriteState(LayerState):
    """The data of one `Sprite`.

    `index` is the position in the frame `sequence`, and `frame` is the sheet's frame at that
    position. `surface` is that frame as the sheet keeps it, or None if it must be looked up.

    `reference` (the reference pixel) and `rectangle` (the collision rectangle) are as the MIDlet
    defined them, in the untransformed frame. `ref_x`, `ref_y` and the four `hit_` edges are the
    same after the transform, measured from the sprite's top left corner. `hits_all_over` says that
    the rectangle is the whole frame.
    """

    __slots__ = (
        "frame", "hit_bottom", "hit_left", "hit_right", "hit_top", "hits_all_over", "index",
        "rectangle", "ref_x", "ref_y", "reference", "sequence", "sheet", "surface", "transform",
    )  # fmt: skip

    def __init__(self, sheet: Sheet) -> None:
        super().__init__(sheet.width, sheet.height)
        self.sheet = sheet
        self.sequence: Sequence[int] = range(sheet.count)
        self.index = self.frame = self.transform = 0
        self.surface: Any = None
        self.reference = (0, 0)
        self.rectangle: Box = (0, 0, sheet.width, sheet.height)
        self.update_geometry()

    def select(self, index: int) -> None:
        """Show the frame at this position in the sequence."""
        self.index, self.frame, self.surface = index, self.sequence[index], None

    def update_geometry(self) -> None:
        """Work out the transformed size and points again, without moving the top left corner."""
        x, y = self.reference
        self.ref_x, self.ref_y, _, _ = self._transformed((x, y, x + 1, y + 1))
        _, _, self.width, self.height = self._transformed(
            (0, 0, self.sheet.width, self.sheet.height)
        )
        hit = self._transformed(self.rectangle)
        self.hit_left, self.hit_top, self.hit_right, self.hit_bottom = hit
        self.hits_all_over = hit == (0, 0, self.width, self.height)

    def update_geometry_about_reference(self) -> None:
        """Like `update_geometry`, but move the sprite so that its reference pixel stays put."""
        x, y = self.x + self.ref_x, self.y + self.ref_y
        self.update_geometry()
        self.x, self.y = i32(x - self.ref_x), i32(y - self.ref_y)

    def _transformed(self, box: Box) -> Box:
        """Where a box in the original frame lies in the transformed one."""
        left, top, right, bottom = box
        if self.transform & FLIP_X:
            left, right = self.sheet.width - right, self.sheet.width - left
        if self.transform & FLIP_Y:
            top, bottom = self.sheet.height - bottom, self.sheet.height - top
        return (
            (top, left, bottom, right) if self.transform & SWAP_AXES else (left, top, right, bottom)
        )

    def hit_box(self) -> Box:
        """The collision rectangle, in the same coordinates as the sprite's position."""
        x, y = self.x, self.y
        return x + self.hit_left, y + self.hit_top, x + self.hit_right, y + self.hit_bottom

    def _within_frame(self, area: Box | None) -> Box | None:
        """The part of an area that the frame covers. Outside that, a sprite is transparent."""
        return area and intersect(area, (self.x, self.y, self.x + self.width, self.y + self.height))

    def _mask(self) -> Mask:
        return self.sheet.mask(self.frame, self.transform)

    def hits_sprite(self, other: SpriteState, pixel_level: bool) -> bool:
        if pixel_level and self.hits_all_over and other.hits_all_over:
            offset = other.x - self.x, other.y - self.y
            return self._mask().overlap(other._mask(), offset) is not None
        area = intersect(self.hit_box(), other.hit_box())
        if not pixel_level:
            return area is not None
        area = other._within_frame(self._within_frame(area))
        return area is not None and masks_touch(
            area, self._mask(), self.x, self.y, other._mask(), other.x, other.y
        )

    def hits_image(self, image: Sheet, x: int, y: int, pixel_level: bool) -> bool:
        area = intersect(self.hit_box(), (x, y, x + image.width, y + image.height))
        if not pixel_level:
            return area is not None
        area = self._within_frame(area)
        return area is not None and masks_touch(
            area, self._mask(), self.x, self.y, image.mask(0, 0), x, y
        )

    def hits_tiles(self, tiles: TiledState, pixel_level: bool) -> bool:
        area = self._within_frame(self.hit_box()) if pixel_level else self.hit_box()
        if area is None:
            return False
        sheet = tiles.sheet
        for cell, x, y in tiles.filled_cells(area):
            if not pixel_level:
                return True
            tile = cell if cell > 0 else tiles.animated[~cell]
            part = intersect(area, (x, y, x + sheet.width, y + sheet.height))
            if (
                tile
                and part
                and masks_touch(part, self._mask(), self.x, self.y, sheet.mask(tile - 1, 0), x, y)
            ):
                return True
        return False
