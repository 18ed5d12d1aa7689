"""Caches small shapes and plain fills as surfaces, since one blit is faster than drawing them."""

from functools import lru_cache

import pygame

from midp.raster.colour import new_565, new_drawable_565
from midp.raster.shapes.straight import Shape


@lru_cache(512)
def _stencil(shape: Shape, width: int, height: int, args: tuple[int, ...]) -> pygame.Surface:
    """A shape as a surface with a two-entry palette, so that it can be given any colour."""
    cells, ones = bytearray(width * height), b"\1" * width
    for y, first, last in shape((0, 0, width, height), *args):
        at = y * width
        cells[at + first : at + last + 1] = ones[first : last + 1]
    return pygame.image.frombuffer(cells, (width, height), "P")


@lru_cache(512)
def shape_surface(
    shape: Shape, width: int, height: int, args: tuple[int, ...], rgb: int
) -> pygame.Surface:
    """A shape in one colour, on a transparent background."""
    stencil, surface = _stencil(shape, width, height, args), new_565(width, height)
    key = tuple((rgb ^ 0xFFFFFF).to_bytes(3))
    stencil.set_palette([key, tuple(rgb.to_bytes(3))])
    surface.blit(stencil)
    surface.set_colorkey(key, pygame.RLEACCEL)
    return surface


@lru_cache(8)
def solid_surface(width: int, height: int, rgb565: int) -> pygame.Surface:
    """A surface of one colour. Blitting it clears a screen four times as fast as any fill."""
    surface = new_drawable_565(width, height)
    surface.fill(rgb565)
    return surface
