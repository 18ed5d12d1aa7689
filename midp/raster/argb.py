"""Blocks of 0xAARRGGBB pixels, to and from surfaces. numpy is slow to import, so it waits."""

from __future__ import annotations

import struct
from collections.abc import MutableSequence, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

import pygame

from midp.raster.colour import new_565, new_argb

if TYPE_CHECKING:
    from numpy.typing import NDArray

Pixels: TypeAlias = "NDArray[Any]"
"""Unsigned pixels, indexed by row and then column."""

Rect = tuple[int, int, int, int]

_RUN = 4096
"""Copies of a whole screen of ints are fetched from the system each time, at twice the cost."""


def gather(values: Sequence[int], offset: int, scan: int, width: int, height: int) -> Pixels:
    """Read rows that start `scan` apart from a Java `int[]`."""
    import numpy

    data = _rows(values, offset, scan, width, height)
    return numpy.frombuffer(data, numpy.uint32).reshape(height, width)


def gather_opaque(
    values: Sequence[int], offset: int, scan: int, width: int, height: int
) -> pygame.Surface:
    """`gather` as a surface to blit from, with the alpha ignored."""
    data = _rows(values, offset, scan, width, height)
    surface = pygame.image.frombuffer(data, (width, height), "BGRA")
    surface.set_alpha(None)
    return surface


def _rows(values: Sequence[int], offset: int, scan: int, width: int, height: int) -> bytes:
    if scan == width:
        end = offset + width * height
        runs = (values[at : min(at + _RUN, end)] for at in range(offset, end, _RUN))
    else:
        runs = (values[offset + row * scan : offset + row * scan + width] for row in range(height))
    return b"".join(map(_packed, runs))


def _packed(values: Sequence[int]) -> bytes:
    # struct reads a list several times faster than numpy, if all is signed or all unsigned.
    for code in "iI":
        try:
            return struct.Struct(f"{len(values)}{code}").pack(*values)
        except struct.error:
            pass
    return struct.pack(f"{len(values)}I", *[int(value) & 0xFFFFFFFF for value in values])


def scatter(pixels: Pixels, values: MutableSequence[int], offset: int, scan: int) -> None:
    """Write rows that start `scan` apart into a Java `int[]`, signed."""
    for index, row in enumerate(pixels.view("i4").tolist()):
        start = offset + index * scan
        if isinstance(values, list):
            values[start : start + len(row)] = row
        else:
            for at, value in enumerate(row, start):
                values[at] = value


def turned(pixels: Pixels, transform: int) -> Pixels:
    """A view under one of Sprite's transforms."""
    flipped = pixels[:: -1 if transform & 1 else 1, :: -1 if transform & 2 else 1]
    return flipped.T if transform & 4 else flipped


def narrowed(pixels: Pixels) -> Pixels:
    return pixels >> 8 & 0xF800 | pixels >> 5 & 0x07E0 | pixels >> 3 & 0x001F


def _widened(pixels: Pixels) -> Pixels:
    pixels = pixels.astype("u4")
    top = (pixels & 0xF800) << 8 | (pixels & 0x07E0) << 5 | (pixels & 0x001F) << 3
    return top | top >> 5 & 0x070007 | top >> 6 & 0x000300


def _view(surface: pygame.Surface, rect: Rect | None = None) -> Pixels:
    """The surface's own memory. It is locked, and cannot be blitted, while the view lives."""
    view: Pixels = pygame.surfarray.pixels2d(surface).T
    if rect is None:
        return view
    x, y, width, height = rect
    return view[y : y + height, x : x + width]


def read(surface: pygame.Surface, rect: Rect | None = None) -> Pixels:
    view = _view(surface, rect)
    return _widened(view) | 0xFF000000 if surface.get_bitsize() == 16 else view.copy()


def to_surface(pixels: Pixels, use_alpha: bool) -> pygame.Surface:
    """Reduce the colours to 565. A transparent pixel keeps its colour."""
    height, width = pixels.shape
    if use_alpha and pixels.min() < 0xFF000000:
        surface = new_argb(width, height)
        _view(surface)[:] = _widened(narrowed(pixels)) | pixels & 0xFF000000
    else:
        surface = new_565(width, height)
        _view(surface)[:] = narrowed(pixels)
    return surface


def wrapped(pixels: Pixels) -> pygame.Surface:
    """A surface to blit from, on the memory of a contiguous block."""
    return pygame.image.frombuffer(pixels.data, pixels.shape[::-1], "BGRA")


def prepared(surface: pygame.Surface) -> pygame.Surface:
    """A colour-keyed copy of an ARGB surface that needs no blending; otherwise the surface."""
    import numpy

    pixels = read(surface)
    clear, solid = pixels < 0x01000000, pixels >= 0xFF000000
    if not (clear | solid).all():
        return surface
    colours = narrowed(pixels)
    # The key is chosen among 565 colours, since reducing could merge it with a used one.
    used = numpy.zeros(0x10000, bool)
    used[colours[solid]] = True
    key = int(used.argmin())
    if used[key]:
        return surface
    colours[clear] = key
    keyed = new_565(*surface.get_size())
    _view(keyed)[:] = colours
    keyed.set_colorkey(key)
    return keyed


def draw(surface: pygame.Surface, x: int, y: int, pixels: Pixels, use_alpha: bool) -> None:
    """Put pixels wholly inside a surface, blending at 8 bits a channel as drawRGB does."""
    height, width = pixels.shape
    view = _view(surface, (x, y, width, height))
    if surface.get_bitsize() == 32:
        view[:] = _over(pixels if use_alpha else pixels | 0xFF000000, view)
        return
    if use_alpha and pixels.min() < 0xFF000000:
        alpha, under = pixels >> 24, _widened(view)
        rest = 255 - alpha
        red, green, blue = (
            ((pixels >> shift & 255) * alpha + (under >> shift & 255) * rest) // 255
            for shift in (16, 8, 0)
        )
        pixels = red << 16 | green << 8 | blue
    view[:] = narrowed(pixels)


def _over(top: Pixels, under: Pixels) -> Pixels:
    """Porter and Duff's "source over destination", with the colours reduced to 565."""
    import numpy

    share = (top >> 24) * 255
    rest = (under >> 24) * (255 - (top >> 24))
    total = share + rest
    divisor = numpy.maximum(total, 1)
    red, green, blue = (
        ((top >> shift & 255) * share + (under >> shift & 255) * rest) // divisor
        for shift in (16, 8, 0)
    )
    mixed = _widened(narrowed(red << 16 | green << 8 | blue)) | (total + 127) // 255 << 24
    return numpy.where(share, mixed, under)


def copy_into(surface: pygame.Surface, source: pygame.Surface) -> None:
    """Copy every pixel between surfaces of one size and depth, blending none."""
    _view(surface)[:] = _view(source)
