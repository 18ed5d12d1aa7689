"""Holds the pixels of one image, and the copies of them that drawing and collisions cache."""

from __future__ import annotations

import os
import zlib
from collections.abc import Callable

import pygame

from midp.raster import argb
from midp.raster.alpha_surface import new_alpha_surface
from midp.raster.colour import bytes_to_888, new_drawable_565, to_565, to_888
from midp.raster.geometry import FLIP_X, FLIP_Y, SWAP_AXES
from midp.raster.limits import check_size
from midp.raster.text.index import TextIndex, visible_text

BLEND = pygame.BLEND_ALPHA_SDL2
"""The flag for every blit. On RGB565 it is the fastest blend, and is the same on x86 and ARM.

Even a single image is drawn with `fblits`, pygame's call for a batch of blits, because that has a
third of the overhead of `blit`.
"""

# The limits on one bitmap's cached regions and masks.
_CACHED_REGIONS = 2048
_CACHED_PIXELS = 1 << 20

_ENCODED = 8
"""Added to a region's transform, for the cache key of its run-length encoded copy."""

Mask = pygame.Mask

Region = tuple[int, int, int, int, int]
"""x, y, width, height and one of Sprite's transforms."""


def transformed(surface: pygame.Surface, region: Region) -> pygame.Surface:
    """A copy of a region of a surface, flipped or rotated by the region's transform."""
    x, y, width, height, transform = region
    flip_x, flip_y, swap = (
        bool(transform & FLIP_X),
        bool(transform & FLIP_Y),
        bool(transform & SWAP_AXES),
    )
    # A clockwise quarter turn is a flip of y followed by the swap.
    part = pygame.transform.flip(surface.subsurface(x, y, width, height), flip_x, flip_y != swap)
    return pygame.transform.rotate(part, -90) if swap else part


class Bitmap:
    """The pixels of one `Image`, or of the display.

    `surface` is RGB565 if the bitmap is `opaque`. Otherwise it is ARGB, but still holds only the
    colours that RGB565 has.
    """

    __slots__ = (
        "__weakref__",
        "_cached_pixels",
        "_deferred",
        "_masks",
        "_regions",
        "active_token",
        "blit_source",
        "height",
        "mutable",
        "on_draw",
        "opaque",
        "shown_size",
        "surface",
        "text_index",
        "width",
    )

    def __init__(self, surface: pygame.Surface, mutable: bool = False) -> None:
        self.surface = surface
        self.width, self.height = surface.get_size()
        self.mutable = mutable
        self.opaque = surface.get_bitsize() == 16
        self.blit_source = surface if self.opaque or mutable else argb.colour_keyed(surface)
        """The same picture as `surface`, in the form that is fastest to blit from."""
        self.text_index: TextIndex = {}
        """The strings that were drawn here, so that `visible_text` can read them back."""
        self.active_token: object = None
        """The `token` of the painter that can draw here without preparing first, or None.

        Painters share the surface, which has only one clip. A painter that finds another's token
        here must set its own clip, and call `begin_drawing`. Filling a cache resets this to None,
        so the same single test also ensures that the next drawing call drops the caches.
        """
        self.on_draw: Callable[[], None] | None = None
        """Called before each drawing operation, while `BitmapRegistry` is watching them."""
        self.shown_size: Callable[[], tuple[int, int]] | None = None
        """For a `GameCanvas`'s buffer, a function that gives the size of the part that shows."""
        self._deferred: Callable[[], None] | None = None
        self._regions: dict[Region, pygame.Surface] = {}
        self._masks: dict[Region, pygame.Mask] = {}
        self._cached_pixels = 0

    @staticmethod
    def blank(width: int, height: int, colour: int = 0xFFFFFFFF) -> Bitmap:
        """A mutable bitmap of one 0xAARRGGBB colour."""
        check_size(width, height)
        alpha = colour & 0xFF000000
        if alpha == 0xFF000000:
            surface = new_drawable_565(width, height)
            surface.fill(to_565(colour))
        else:
            surface = new_alpha_surface(width, height)
            surface.fill(alpha | to_888(to_565(colour)))
        return Bitmap(surface, mutable=True)

    def mutable_copy(self) -> Bitmap:
        """A copy that can be drawn on, and that keeps any alpha."""
        surface = (new_drawable_565 if self.opaque else new_alpha_surface)(self.width, self.height)
        argb.copy_into(surface, self.surface)
        return Bitmap(surface, mutable=True)

    def copy(self, region: Region) -> Bitmap:
        """An immutable copy of a region that lies inside the bitmap."""
        return Bitmap(transformed(self.surface, region))

    def begin_drawing(self, token: object) -> None:
        """Drop the caches, because the painter with this token is about to change the pixels."""
        if self._deferred is not None:
            self._deferred()
        self.active_token = token
        if self.on_draw is not None:
            self.active_token = None  # So that the next drawing call comes here too.
            self.on_draw()
        if self._cached_pixels:
            self._clear_caches()

    def size_in_use(self) -> tuple[int, int]:
        """The size that a 3D view fills by default."""
        return self.shown_size() if self.shown_size else (self.width, self.height)

    def defer_drawing(self, finish: Callable[[], None] | None) -> None:
        """Note that 3D drawing is still to be copied here by `finish`, or with None that it has."""
        self._deferred, self.active_token = finish, None

    def finish_drawing(self) -> None:
        """Have any such drawing copied here now."""
        if self._deferred is not None:
            self._deferred()

    def region(self, x: int, y: int, width: int, height: int, transform: int) -> pygame.Surface:
        """A transformed copy of a region inside the bitmap, to blit from.

        It is cached until the bitmap is drawn on.
        """
        key = (x, y, width, height, transform)
        found = self._regions.get(key)
        if found is None:
            self._make_room(width * height)
            found = self._regions[key] = transformed(self.blit_source, key)
        return found

    def encoded_region(
        self, x: int, y: int, width: int, height: int, transform: int
    ) -> pygame.Surface:
        """Like `region`, but faster to blit and slower to make, and only for opaque targets."""
        if self.opaque:
            return self.region(x, y, width, height, transform)
        key = (x, y, width, height, transform + _ENCODED)
        found = self._regions.get(key)
        if found is None:
            self._make_room(width * height)
            found = transformed(self.blit_source, (x, y, width, height, transform))
            self._regions[key] = found
            argb.run_length_encode(found)
        return found

    def mask(self, x: int, y: int, width: int, height: int, transform: int) -> pygame.Mask:
        """Which pixels of a transformed region are fully opaque. It is cached as `region` is."""
        key = (x, y, width, height, transform)
        found = self._masks.get(key)
        if found is None:
            self._make_room(width * height)
            if self.opaque:
                found = pygame.Mask(
                    (height, width) if transform & SWAP_AXES else (width, height), True
                )
            else:
                found = pygame.mask.from_surface(transformed(self.surface, key), 254)
            self._masks[key] = found
        return found

    def _make_room(self, pixels: int) -> None:
        """Count a new cache entry of this many pixels, and empty the caches if they are full."""
        self.active_token = None
        entries = len(self._regions) + len(self._masks)
        if entries >= _CACHED_REGIONS or self._cached_pixels > _CACHED_PIXELS:
            self._clear_caches()
        self._cached_pixels += pixels + 1  # Never 0, which means that the caches are empty.

    def _clear_caches(self) -> None:
        self._regions.clear()
        self._masks.clear()
        self._cached_pixels = 0

    def pixel(self, x: int, y: int) -> int:
        """The colour at a point, as 0xRRGGBB."""
        value = self.surface.get_at_mapped((x, y))
        return to_888(value) if self.opaque else value & 0xFFFFFF

    def raw(self) -> bytes:
        """The colours as little-endian RGB565, with no padding between rows."""
        return bytes(self.raw_view())

    def raw_view(self) -> bytes | memoryview:
        """The same as `raw`, for a caller that only reads them, which saves a copy.

        Nothing can be drawn on the bitmap until the result has been dropped.
        """
        if not self.opaque:
            return argb.to_565(argb.read(self.surface)).astype("<u2").tobytes()
        surface = self.surface.copy() if self.surface.get_parent() else self.surface
        data = memoryview(surface.get_buffer())  # type: ignore[arg-type]
        row, pitch = 2 * self.width, surface.get_pitch()
        if pitch == row:
            return data
        return b"".join([data[at : at + row] for at in range(0, len(data), pitch)])

    def crc32(self) -> int:
        """A checksum of the colours, by which frames are compared."""
        return zlib.crc32(self.raw())

    def rgb_bytes(self) -> bytes:
        """The colours as three bytes a pixel, row by row."""
        return bytes_to_888(self.raw())

    def save_png(self, path: str | os.PathLike[str]) -> None:
        picture = pygame.image.frombuffer(self.rgb_bytes(), (self.width, self.height), "RGB")
        with open(path, "wb") as file:
            pygame.image.save(picture, file, "png")

    def visible_text(self) -> list[str]:
        """The strings drawn here that can still be read, in reading order."""
        return visible_text(self.text_index, self.surface)
