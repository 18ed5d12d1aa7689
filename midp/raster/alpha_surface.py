"""A surface that keeps its transparency when it is drawn on, for Nokia's mutable images."""

from collections.abc import Iterable
from typing import Any

import pygame

from midp.raster import argb
from midp.raster.colour import ARGB_MASKS, to_565


class AlphaSurface(pygame.Surface):
    """An ARGB surface whose blits use Porter and Duff's "source over" rule.

    SDL's own blit darkens the colours wherever the destination is not opaque.
    """

    def blit(
        self, source: pygame.Surface, dest: Any = (0, 0), area: Any = None, special_flags: int = 0
    ) -> pygame.Rect:
        x, y = dest
        part = pygame.Rect(area or source.get_rect())
        box = self.get_clip().clip(x, y, part.width, part.height)
        if box:
            pixels = argb.read(source, (part.x + box.x - x, part.y + box.y - y, *box.size))
            if key := source.get_colorkey():
                pixels[argb.to_565(pixels) == to_565(int.from_bytes(key[:3]))] = 0
            argb.draw(self, box.x, box.y, pixels, True)
        return box

    def fblits(self, blit_sequence: Iterable[Any], special_flags: int = 0, /) -> None:
        for source, dest in blit_sequence:
            self.blit(source, dest)


def new_alpha_surface(width: int, height: int) -> AlphaSurface:
    return AlphaSurface((width, height), pygame.SRCALPHA, 32, ARGB_MASKS)
