"""Pictures that are kept because one blit of them is faster than drawing."""

from functools import lru_cache

import pygame

from midp.raster.colour import new_565
from midp.raster.shapes.straight import Shape


@lru_cache(512)
def _stencil(shape: Shape, width: int, height: int, args: tuple[int, ...]) -> pygame.Surface:
    """A small shape as a picture with a palette, which can be given any colour."""
    cells, ink = bytearray(width * height), b"\1" * width
    for y, first, last in shape((0, 0, width, height), *args):
        at = y * width
        cells[at + first : at + last + 1] = ink[first : last + 1]
    return pygame.image.frombuffer(cells, (width, height), "P")


@lru_cache(512)
def stamp(shape: Shape, width: int, height: int, args: tuple[int, ...], rgb: int) -> pygame.Surface:
    """A small shape in one colour, which a single blit draws."""
    stencil, picture = _stencil(shape, width, height, args), new_565(width, height)
    key = tuple((rgb ^ 0xFFFFFF).to_bytes(3))
    stencil.set_palette([key, tuple(rgb.to_bytes(3))])
    picture.blit(stencil)
    picture.set_colorkey(key, pygame.RLEACCEL)
    return picture


@lru_cache(8)
def backdrop(width: int, height: int, ink: int) -> pygame.Surface:
    """A picture of one colour. Copying it clears a screen four times as fast as any fill."""
    picture = new_565(width, height)
    picture.fill(ink)
    return picture
