"""Measures, wraps and draws the window's own text."""

import functools
import re

import pygame

from emulator.window.panels.style import Colour
from midp.raster.text.typeface import Typeface
from midp.runtime.fonts import size_for

_MISSING = "?"
_DOUBLED_FROM = 30
"""The row height from which glyphs are drawn at twice their size, or more."""
# A row may end after a space, a Chinese character, or a mark that parts a path or a class's name.
# It may not start with a Chinese comma or full stop.
_WORD = re.compile(r"[^ \u2e80-\uffff]+ *|.[，。、：；！？）」]* *")
_PART = re.compile(r"[^./\\?&_-]+.?|.")


def drawable(text: str) -> str:
    """Replace what has no glyph: control characters, and a file name's undecodable bytes."""
    return "".join(c if c.isprintable() else " " if c.isspace() else _MISSING for c in text)


class PanelFont:
    """The largest of the phone's fonts that fits a row of `height` pixels.

    The phone's fonts are used because pygame's have no Chinese.
    """

    def __init__(self, height: int) -> None:
        # Bitmaps stay sharp only at whole multiples.
        self._zoom = 1 + height // _DOUBLED_FROM
        self._face = Typeface(size_for(height // self._zoom).height)
        self._rendered = functools.lru_cache(maxsize=128)(self._render)

    def width(self, text: str) -> int:
        return self._face.width(drawable(text)) * self._zoom

    def draw(self, target: pygame.Surface, text: str, x: int, middle: int, colour: Colour) -> int:
        """Draw one row of text, centred on the height `middle`, and return its right edge."""
        row = self._rendered(text, colour)
        return target.blit(row, row.get_rect(midleft=(x, middle))).right

    def _render(self, text: str, colour: Colour) -> pygame.Surface:
        glyphs = pygame.Surface((self._face.width(drawable(text)) + 1, self._face.height), depth=16)
        self._face.draw(glyphs, drawable(text), 0, 0, 0xFFFFFF)
        glyphs.set_colorkey("black")
        # The glyphs are only a mask for the colour, since the phone's 16 bits would round it.
        row = pygame.mask.from_surface(glyphs).to_surface(setcolor=colour, unsetcolor=(0, 0, 0, 0))
        return pygame.transform.scale_by(row, self._zoom)

    def wrap(self, text: str, width: int) -> tuple[str, ...]:
        """Break a text into rows of `width` pixels. Only a word wider than that is split."""
        rows = []
        for paragraph in text.splitlines() or [""]:
            row = ""
            for piece in self._pieces(drawable(paragraph), width):
                if row and self.width((row + piece).rstrip()) > width:
                    rows.append(row.rstrip())
                    row = ""
                row += piece
            rows.append(row.rstrip())
        return tuple(rows)

    def _pieces(self, text: str, width: int) -> list[str]:
        """Split a text into pieces that each fit: words, parts of words, or else characters."""
        pieces = [text]
        for finer in (_WORD.findall, _PART.findall, list):
            pieces = [
                part
                for piece in pieces
                for part in (finer(piece) if self.width(piece.rstrip()) > width else [piece])
            ]
        return pieces


@functools.lru_cache(maxsize=8)
def font_for(height: int) -> PanelFont:
    """The shared font for rows of this height."""
    return PanelFont(height)
