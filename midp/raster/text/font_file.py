"""Reads and writes the files under `fonts/`, each of which is one font at one size.

Format 1 is a zlib stream of: `HEADER`; the characters, in UTF-16-LE; one byte of advance for each;
and one cell for each. A cell is `height` rows of `row_bytes`, lowest bit leftmost, whose pen
position is `margin` pixels from its left and whose baseline lies under `ascent` rows.
"""

import struct
import zlib
from collections.abc import Mapping
from functools import lru_cache
from importlib.resources import files
from typing import NamedTuple

MAGIC = b"midpfnt1"
HEADER = struct.Struct("<8sHBBBB")  # magic, count, row_bytes, height, ascent, margin


class Glyph(NamedTuple):
    """The one-bit picture of a character.

    `rows` run from the top, and the first `ascent` of them are above the baseline. Bit n of a row
    is the pixel in column `left + n`, counted from the pen.
    """

    advance: int
    left: int
    ascent: int
    rows: tuple[int, ...]


class BitmapFont:
    """One font file. Glyphs are unpacked on demand: a game uses a few hundred of its thousands."""

    def __init__(self, packed: bytes) -> None:
        data = zlib.decompress(packed)
        magic, count, self._row_bytes, height, self._ascent, self._margin = HEADER.unpack_from(data)
        if magic != MAGIC:
            raise ValueError(f"the font's format is {magic!r}, and only {MAGIC!r} can be read")
        advances = HEADER.size + 2 * count
        self.characters = data[HEADER.size : advances].decode("utf-16-le")
        self._advances = data[advances : advances + count]
        self._cells = data[advances + count :]
        self._cell_bytes = height * self._row_bytes

    def glyph(self, char: str) -> Glyph | None:
        index = self.characters.find(char)
        if index < 0:
            return None
        start, step = index * self._cell_bytes, self._row_bytes
        rows = tuple(
            int.from_bytes(self._cells[at : at + step], "little")
            for at in range(start, start + self._cell_bytes, step)
        )
        return Glyph(self._advances[index], -self._margin, self._ascent, rows)


@lru_cache(maxsize=1)
def names() -> frozenset[str]:
    """The names of all the font files, as `load` takes them."""
    found = (each.name for each in (files("midp.raster.text") / "fonts").iterdir())
    return frozenset(name.removesuffix(".bin") for name in found if name.endswith(".bin"))


@lru_cache(maxsize=64)
def load(name: str) -> BitmapFont:
    return BitmapFont((files("midp.raster.text") / "fonts" / f"{name}.bin").read_bytes())


def pack(glyphs: Mapping[str, Glyph]) -> bytes:
    """The bytes of a font file. The glyphs must share one `left`, `ascent` and number of rows."""
    first = next(iter(glyphs.values()))
    row_bytes = (max(row for glyph in glyphs.values() for row in glyph.rows).bit_length() + 7) // 8
    parts = [
        HEADER.pack(MAGIC, len(glyphs), row_bytes, len(first.rows), first.ascent, -first.left),
        "".join(glyphs).encode("utf-16-le"),
        bytes(glyph.advance for glyph in glyphs.values()),
        *(row.to_bytes(row_bytes, "little") for glyph in glyphs.values() for row in glyph.rows),
    ]
    return zlib.compress(b"".join(parts), 9)
