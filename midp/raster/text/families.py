"""Finds each character's glyph among the font files, and makes up any style that they lack."""

import itertools
import unicodedata
from typing import NamedTuple

from midp.raster.text import font_file
from midp.raster.text.font_file import Glyph
from midp.runtime.fonts import Size

WITH_BOLD = ("mono-7x13", "mono-7x14", "mono-9x15")
"""The monospace fonts that have a bold file. Each `sans` font has all four styles."""

REDRAWN = {
    "sans-10-even": ("-bold",),
    "sans-12-even": ("",),
    "sans-13-even": ("",),
    "sans-15-even": ("", "-bold"),
    "sans-18-even": ("", "-bold"),
    "sans-21-even": ("", "-bold"),
}
"""The styles for which each "-even" font has a file of its own.

Such a font is its original with every upright stroke made the same width. Its other styles needed
no change, and use the original's files.
"""

_FIRST_SYMBOL = "\u2190"  # Unicode's arrows start here, and its other symbols follow.


def style_suffix(bold: bool, italic: bool) -> str:
    return "-bold" * bold + "-italic" * italic


def sans_file(sans: str, style: str) -> str:
    """The file that holds one style of a proportional font."""
    shared = sans in REDRAWN and style not in REDRAWN[sans]
    return (sans.removesuffix("-even") if shared else sans) + style


def files_of(size: Size) -> set[str]:
    """Every font file that a line of this size may draw from."""
    families = (Family(size, *style) for style in itertools.product((False, True), repeat=3))
    return {name for family in families for name, _, _ in family._sources(" ")}


class Family(NamedTuple):
    """One size, face and style, and the font files that together cover its characters."""

    size: Size
    monospace: bool
    bold: bool
    italic: bool

    def glyph(self, char: str) -> Glyph:
        """The glyph from the first file that has `char`, or else an empty box."""
        if char in "\t\xa0":
            char = " "
        elif unicodedata.category(char) in ("Cc", "Cf"):
            # Games leave line ends and byte order marks in the text that they read from files.
            return Glyph(0, 0, 0, ())
        for name, has_weight, has_slant in self._sources(char):
            if glyph := font_file.load(name).glyph(char):
                if self.bold and not has_weight:
                    glyph = _embolden(glyph, widen=not self.monospace)
                return _slant(glyph) if self.italic and not has_slant else glyph
        return self._missing_glyph()

    def _sources(self, char: str) -> list[tuple[str, bool, bool]]:
        """The files to look in, in order, each with whether it is already as bold and as italic."""
        size = self.size
        mono = [(size.mono, False, False)]
        if self.bold and size.mono in WITH_BOLD:
            mono.insert(0, (f"{size.mono}-bold", True, False))
        cjk = [(name, False, False) for name in size.cjk]
        if self.monospace:
            return mono + cjk
        styled = size.sans.startswith("sans")
        sans = sans_file(size.sans, style_suffix(self.bold, self.italic) if styled else "")
        # Stars, arrows and shapes are cramped in a monospace cell, so prefer the full-width ones.
        return [(sans, styled, styled), *(mono + cjk if char < _FIRST_SYMBOL else cjk + mono)]

    def _missing_glyph(self) -> Glyph:
        """The outlined box that stands for a character that no file has."""
        advance = self.glyph("0").advance
        height = self.size.baseline * 3 // 4
        edge, sides = (1 << advance - 1) - 1, 1 | 1 << advance - 2
        return Glyph(advance, 0, height, (edge, *[sides] * (height - 2), edge))


def _embolden(glyph: Glyph, widen: bool) -> Glyph:
    """Make a glyph bold by thickening its strokes one pixel to the right."""
    # A stroke does not grow into a one-pixel gap, or dense characters would become blots.
    rows = tuple(row | (row << 1 & ~(row >> 1)) for row in glyph.rows)
    return glyph._replace(advance=glyph.advance + widen, rows=rows)


def _slant(glyph: Glyph) -> Glyph:
    """Make a glyph italic by leaning it one pixel in four, about the middle of a small letter."""
    shifts = [(glyph.ascent - 2 - y) // 4 for y in range(len(glyph.rows))]
    rows = tuple(row << shift - shifts[-1] for row, shift in zip(glyph.rows, shifts, strict=True))
    return glyph._replace(left=glyph.left + shifts[-1] - (glyph.ascent > 10), rows=rows)
