"""Finds each glyph among the baked fonts, and makes the styles and glyphs that they lack."""

import itertools
import unicodedata
from typing import NamedTuple

from midp.raster.text import font_file
from midp.raster.text.font_file import Glyph
from midp.runtime.fonts import Size

WITH_BOLD = ("mono-7x13", "mono-7x14", "mono-9x15")
"""The bitmap fonts that have a bold of their own. Each `sans` has all four styles."""

REDRAWN = {
    "sans-10-even": ("-bold",),
    "sans-12-even": ("",),
    "sans-13-even": ("",),
    "sans-15-even": ("", "-bold"),
    "sans-18-even": ("", "-bold"),
    "sans-21-even": ("", "-bold"),
}
"""The styles that a font with even stems has of its own. It shares the rest with its original."""

_FIRST_SYMBOL = "\u2190"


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
    """Finds the glyph for any character, in one size, face and style."""

    size: Size
    monospace: bool
    bold: bool
    italic: bool

    def glyph(self, char: str) -> Glyph:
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
        """Where to look, in order, and whether that strike already has our weight and slant."""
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
        advance = self.glyph("0").advance
        height = self.size.baseline * 3 // 4
        edge, sides = (1 << advance - 1) - 1, 1 | 1 << advance - 2
        return Glyph(advance, 0, height, (edge, *[sides] * (height - 2), edge))


def _embolden(glyph: Glyph, widen: bool) -> Glyph:
    # A stroke does not grow into a one-pixel gap, or dense characters would become blots.
    rows = tuple(row | (row << 1 & ~(row >> 1)) for row in glyph.rows)
    return glyph._replace(advance=glyph.advance + widen, rows=rows)


def _slant(glyph: Glyph) -> Glyph:
    """Lean one pixel in four, with the middle of a small letter staying where it was."""
    shifts = [(glyph.ascent - 2 - y) // 4 for y in range(len(glyph.rows))]
    rows = tuple(row << shift - shifts[-1] for row, shift in zip(glyph.rows, shifts, strict=True))
    return glyph._replace(left=glyph.left + shifts[-1] - (glyph.ascent > 10), rows=rows)
