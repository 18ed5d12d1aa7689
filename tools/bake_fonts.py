"""Renders Debian's fonts into the bitmap font files in midp/raster/text/fonts.

Run it as `python -m tools.bake_fonts`. That folder's README names the packages that it needs.
"""

import gzip
import io
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path

import pygame.freetype
from PIL import Image, ImageDraw, ImageFont

from midp.raster.text.families import REDRAWN, WITH_BOLD, style_suffix
from midp.raster.text.font_file import Glyph, pack
from midp.runtime.fonts import SIZES
from tools.font_stems import with_stems

OUT = Path(__file__).parent.parent / "midp" / "raster" / "text" / "fonts"
BITMAP = Path("/usr/share/fonts/X11/misc")
OUTLINE = Path("/usr/share/fonts/truetype")
CANVAS, PEN_X, PEN_Y = 48, 8, 32
"""The side of the square in which each glyph is rendered, and where its baseline starts."""
UNEVEN_BOLD = (12, 13)
"""Sizes at which hinting rounds some bold stems to one pixel and others to two."""
DIAGONAL = "VWvwyУмαγλν"
"""Letters whose strokes lean or merge, and so look like stems of the wrong width."""


def characters_in(*ranges: tuple[int, int]) -> list[str]:
    """The characters in some ranges of code points, each of which includes both its ends."""
    return [chr(code) for first, last in ranges for code in range(first, last + 1)]


def encodable(encoding: str) -> set[str]:
    """The characters beyond ASCII that an encoding has."""
    return {char for char in characters_in((0xA0, 0xFFEF)) if char.encode(encoding, "ignore")}


def common_big5() -> set[str]:
    """Big5's symbols and its first level of characters, which are those in common use."""
    return {char for char in encodable("big5") if char.encode("big5") <= b"\xc6\x7e"}


LETTERS = characters_in(
    (0x20, 0x7E), (0xA0, 0x17F), (0x192, 0x192), (0x1A0, 0x1B0), (0x218, 0x21B), (0x2C6, 0x2DD),
    (0x384, 0x3CE), (0x400, 0x45F), (0x490, 0x4E9), (0x1EA0, 0x1EF9), (0x2010, 0x203A),
    (0x20AB, 0x20AC), (0x2116, 0x2116), (0x2122, 0x2122), (0x2212, 0x2212),
)  # fmt: skip
SYMBOLS = characters_in((0x180, 0x24F), (0x2070, 0x22FF), (0x2500, 0x266F), (0x2713, 0x2718))
KANA_AND_PUNCTUATION = characters_in((0x3000, 0x301F), (0x3041, 0x30FF), (0xFF01, 0xFF9F))


def render(path: Path, pixels: int, characters: Iterable[str]) -> dict[str, Glyph]:
    """Hinted one-bit glyphs, `pixels` high, for those of the characters that a font has."""
    data = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    # Only Pillow hints for a 1-bit target, and only pygame tells which characters are missing.
    font = ImageFont.truetype(io.BytesIO(data), pixels, layout_engine=ImageFont.Layout.BASIC)
    index = pygame.freetype.Font(io.BytesIO(data), pixels)
    glyphs = {}
    for char in sorted(set(characters)):
        if index.get_metrics(char)[0] is None:
            continue
        canvas = Image.new("1", (CANVAS, CANVAS))
        ImageDraw.Draw(canvas).text((PEN_X, PEN_Y), char, fill=1, font=font, anchor="ls")
        bits, step = canvas.tobytes("raw", "1;R"), CANVAS // 8
        rows = tuple(
            int.from_bytes(bits[at : at + step], "little") for at in range(0, len(bits), step)
        )
        glyphs[char] = Glyph(round(font.getlength(char, mode="1")), -PEN_X, PEN_Y, rows)
    return glyphs


def blank_columns(rows: Iterable[int]) -> int:
    """How many columns on the left are empty in every row."""
    return min(((row & -row).bit_length() - 1 for row in rows if row), default=0)


def crop(glyphs: dict[str, Glyph]) -> dict[str, Glyph]:
    """Remove the rows and left columns that are empty in every glyph of a font."""
    inked = {y for glyph in glyphs.values() for y, row in enumerate(glyph.rows) if row}
    top, bottom = min(inked), max(inked) + 1
    cut = min(PEN_X, blank_columns(row for glyph in glyphs.values() for row in glyph.rows))
    return {
        char: Glyph(advance, left + cut, ascent - top, tuple(r >> cut for r in rows[top:bottom]))
        for char, (advance, left, ascent, rows) in glyphs.items()
    }


def proportional(glyph: Glyph) -> Glyph:
    """A monospace glyph, with its advance cut down to its own width and a gap."""
    blank = blank_columns(glyph.rows)
    width = max(glyph.rows).bit_length() - blank
    rows = tuple(row >> blank << PEN_X for row in glyph.rows)
    return glyph._replace(advance=width + 1 if width else 3, rows=rows)


def with_side_gaps(glyph: Glyph) -> Glyph:
    """Keep an upright letter from touching the next, as hinting at small sizes lets some do."""
    if not any(glyph.rows):
        return glyph
    rows = tuple(row << max(0, PEN_X - blank_columns(glyph.rows)) for row in glyph.rows)
    return glyph._replace(advance=max(glyph.advance, max(rows).bit_length() - PEN_X + 1), rows=rows)


def with_two_pixel_strokes(glyph: Glyph) -> Glyph:
    """Make each stroke two pixels wide, growing inwards, wherever that closes no gap."""
    first, last = blank_columns(glyph.rows), max(glyph.rows).bit_length() - 1
    first = min(first, max(last - 1, PEN_X))  # An I has no inside, so it takes its left margin.
    rows = []
    for row in glyph.rows:
        for x in range(first, last + 1):
            if row >> x - 1 & 0b111 == 0b010:
                steps = (1, -1) if 2 * x <= first + last else (-1, 1)
                free = (s for s in steps if first <= x + s <= last and not row >> x + 2 * s & 1)
                row |= 1 << x + next(free, 0)
        rows.append(row)
    return glyph._replace(rows=tuple(rows))


def sans(pixels: int, bold: bool, italic: bool) -> dict[str, Glyph]:
    """The glyphs of Liberation Sans in one size and style, respaced to be legible."""
    style = "Bold" * bold + "Italic" * italic or "Regular"
    glyphs = render(OUTLINE / "liberation2" / f"LiberationSans-{style}.ttf", pixels, LETTERS)
    glyphs[" "] = glyphs[" "]._replace(advance=round(pixels / 3 + 0.1))
    if not italic:
        glyphs.update(
            {char: with_side_gaps(glyph) for char, glyph in glyphs.items() if char.isalpha()}
        )
    if bold and not italic and pixels in UNEVEN_BOLD:
        glyphs.update(
            {
                char: with_two_pixel_strokes(glyph)
                for char, glyph in glyphs.items()
                if char.isalnum()
            }
        )
    return glyphs


def with_even_stems(glyphs: dict[str, Glyph], skipped: str) -> dict[str, Glyph]:
    """Give every letter and digit, except those `skipped`, stems as wide as that of "l"."""
    width = max(glyphs["l"].rows).bit_count()
    return glyphs | {
        char: with_stems(glyph, width)
        for char, glyph in glyphs.items()
        if char.isalnum() and unicodedata.normalize("NFD", char)[0] not in skipped
    }


def all_fonts() -> Iterator[tuple[str, dict[str, Glyph]]]:
    """The name and glyphs of every font file."""
    for name, redrawn in REDRAWN.items():
        pixels = int(name.split("-")[1])
        for bold in (False, True):
            for italic in (False, True):
                glyphs, style = sans(pixels, bold, italic), style_suffix(bold, italic)
                yield f"sans-{pixels}{style}", glyphs
                if style in redrawn:
                    # Only at this size do the stems of M stand clear of its diagonals.
                    skipped = DIAGONAL + ("" if (pixels, bold) == (21, False) else "MМΜ")
                    yield name + style, with_even_stems(glyphs, skipped)
    # No outline font is legible in a line of nine pixels.
    tiny = render(BITMAP / "5x8.pcf.gz", 8, LETTERS)
    yield "tiny-8", {char: proportional(glyph) for char, glyph in tiny.items()}

    for name in sorted({size.mono for size in SIZES}):
        cell, pixels = name[5:], int(name.split("x")[1])
        yield name, render(BITMAP / f"{cell}.pcf.gz", pixels, LETTERS + SYMBOLS)
        if name in WITH_BOLD:
            yield f"{name}-bold", render(BITMAP / f"{cell}B.pcf.gz", pixels, LETTERS)

    common = encodable("gb2312") | common_big5() | {*KANA_AND_PUNCTUATION}
    everything = common | encodable("gbk")
    droid = OUTLINE / "droid" / "DroidSansFallbackFull.ttf"
    yield "han-9", render(droid, 9, common)
    yield "symbols-9", render(BITMAP / "6x12.pcf.gz", 12, SYMBOLS)
    yield "han-12", render(BITMAP / "wenquanyi_9pt.pcf", 12, everything)
    yield "han-16", render(BITMAP / "wenquanyi_12pt.pcf", 16, everything)
    yield "han-20", render(droid, 20, common)


def main() -> None:
    pygame.freetype.init()
    for name, glyphs in all_fonts():
        size = (OUT / f"{name}.bin").write_bytes(pack(crop(glyphs)))
        print(f"{name}: {len(glyphs)} glyphs, {size} bytes")


if __name__ == "__main__":
    main()
