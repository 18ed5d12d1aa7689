"""Measures and draws lines of text.

Each glyph is rendered once for each colour, and then blitted. A "label" is a string without any
digits at its end, such as the "Score: " of "Score: 120". One that is drawn repeatedly is cached
whole, so that it takes a single blit.
"""

from functools import lru_cache

import pygame

from midp.raster.text.families import Family
from midp.runtime.fonts import Size, size_for

_MASKS_565 = (0xF800, 0x07E0, 0x001F, 0)
_BITS_OF_565 = 0xF8FCF8
"""The bits of 0xRRGGBB that RGB565 keeps. Inverting them gives a colour key unlike the text."""

_BITS_TO_BYTES = bytes.maketrans(b"01", b"\0\1")
_OVERHANG = 8
"""No glyph reaches more than this many pixels outside its advance."""

MAX_ADVANCES = 8192
MAX_RENDERED = 4096
"""The sizes of the caches: advances for each typeface, and rendered glyphs for all together."""

_LONGEST_LABEL = 48
_DRAWS_BEFORE_CACHING = 3
_MAX_COUNTED_LABELS = 256

_Rendered = tuple[pygame.Surface | None, int, int, int]
"""A glyph or label in one colour: its surface, or None if it is blank; the surface's offset from
the pen and from the top of the line; and its advance."""


class _Advances(dict[str, int]):
    """Each character's advance, looked up in the font files on first use."""

    def __init__(self, family: Family) -> None:
        self._family = family

    def __missing__(self, char: str) -> int:
        if len(self) >= MAX_ADVANCES:
            self.clear()
        advance = self[char] = self._family.glyph(char).advance
        return advance


class _RenderedCache(dict[tuple["Typeface", int], dict[str, _Rendered]]):
    """Rendered glyphs and labels, by typeface and colour, and then by their text.

    Its size is limited, because text that fades in or out uses new colours without end.
    """

    size = 0

    def make_room(self, glyphs: int = 1) -> None:
        self.size += glyphs
        if self.size > MAX_RENDERED:
            self.clear()
            self.size = 0


_rendered = _RenderedCache()
_label_draws: dict[tuple[str, int], int] = {}
"""How often each recent label was drawn in a colour. Caching pays only if it is drawn again."""


class Typeface:
    """One face and style at one line height. Nothing is loaded until text is measured or drawn."""

    def __init__(
        self,
        height: int,
        size: Size | None = None,
        *,
        monospace: bool = False,
        bold: bool = False,
        italic: bool = False,
        underlined: bool = False,
    ) -> None:
        self.arguments = height, size, monospace, bold, italic, underlined
        """What `typeface` takes to give one like this."""
        size = size or size_for(height)
        self.height = height
        self.baseline = size.baseline + max(0, height - size.height) // 2
        self._family = Family(size, monospace, bold, italic)
        self._advance = _Advances(self._family).__getitem__
        self._underline = min(self.baseline + 1, height - 1) if underlined else None

    def width(self, text: str) -> int:
        """The width of `text` in pixels. There is no kerning, so it is the sum of the advances."""
        return sum(map(self._advance, text))

    def draw(self, surface: pygame.Surface, text: str, x: int, top: int, rgb: int) -> None:
        """Draw on an RGB565 surface, within its clip. The position may be of any magnitude."""
        clip_left, clip_top, clip_width, clip_height = surface.get_clip()
        if clip_top - self.height < top < clip_top + clip_height:
            self.draw_between(surface, text, x, top, rgb, clip_left, clip_left + clip_width)

    def draw_between(
        self, surface: pygame.Surface, text: str, x: int, top: int, rgb: int, left: int, right: int
    ) -> None:
        """Like `draw`, given the clip's sides, for a line that is known to be level with it."""
        if x < left - _OVERHANG:
            text, x = self._skip(text, x, left - _OVERHANG)
        start, stop = x, right + _OVERHANG
        rgb &= _BITS_OF_565
        cache = _rendered.get((self, rgb))
        if cache is None:
            _rendered.make_room()
            cache = _rendered[self, rgb] = {}
        # From frame to frame, most text stays the same but for a number at its end.
        label, blits = text.rstrip("0123456789") or text, []
        whole = label in cache or self._cache_label(label, rgb, cache)
        for part in (label, *text[len(label) :]) if whole else text:
            if x >= stop:
                break
            try:
                pixels, dx, dy, advance = cache[part]
            except KeyError:
                _rendered.make_room()
                pixels, dx, dy, advance = cache[part] = self._render(part, rgb)
            if pixels is not None:
                blits.append((pixels, (x + dx, top + dy)))
            x += advance
        surface.fblits(blits)
        if self._underline is not None and x > start:
            line = pygame.Rect(start, top + self._underline, x - start, 1)
            surface.fill(_channels(rgb), line.clip(surface.get_clip()))

    def _cache_label(self, label: str, rgb: int, cache: dict[str, _Rendered]) -> bool:
        """Count one use of a label, and cache it if it is now worth that. Return whether it is."""
        if not 1 < len(label) <= _LONGEST_LABEL:
            return False
        draws = _label_draws.get((label, rgb), 0)
        if draws < _DRAWS_BEFORE_CACHING:
            if len(_label_draws) >= _MAX_COUNTED_LABELS:
                _label_draws.clear()
            _label_draws[label, rgb] = draws + 1
            return False
        _rendered.make_room(len(label))
        advance = self.width(label)
        pixels = pygame.Surface((advance + 2 * _OVERHANG, self.height), 0, 16, _MASKS_565)
        pixels.fill(_channels(rgb ^ _BITS_OF_565))
        pixels.set_colorkey(_channels(rgb ^ _BITS_OF_565))
        x = _OVERHANG
        for char in label:
            glyph, dx, dy, step = cache.get(char) or self._render(char, rgb)
            if glyph is not None:
                pixels.blit(glyph, (x + dx, dy))
            x += step
        bounds = pixels.get_bounding_rect()
        pixels = pixels.subsurface(bounds).copy()
        pixels.set_colorkey(_channels(rgb ^ _BITS_OF_565), pygame.RLEACCEL)
        cache[label] = pixels, bounds.x - _OVERHANG, bounds.y, advance
        return True

    def _skip(self, text: str, x: int, edge: int) -> tuple[str, int]:
        """The text and its x, without the characters that end left of `edge`, as in a ticker."""
        for index, advance in enumerate(map(self._advance, text)):
            if x + advance > edge:
                return text[index:], x
            x += advance
        return "", x

    def _render(self, char: str, rgb: int) -> _Rendered:
        """A glyph in one colour, on a transparent background."""
        advance, left, top, size, bits = _glyph_bits(self._family, char, self.height, self.baseline)
        if not bits:
            return None, 0, 0, advance
        key = _channels(rgb ^ _BITS_OF_565)
        indexed = pygame.image.frombuffer(bits, size, "P")
        indexed.set_palette([key, _channels(rgb)])
        pixels = pygame.Surface(size, 0, 16, _MASKS_565)
        pixels.blit(indexed)
        pixels.set_colorkey(key, pygame.RLEACCEL)
        return pixels, left, top, advance


def _channels(rgb: int) -> tuple[int, int, int]:
    return rgb >> 16, rgb >> 8 & 0xFF, rgb & 0xFF


@lru_cache(maxsize=MAX_RENDERED)
def _glyph_bits(
    family: Family, char: str, height: int, baseline: int
) -> tuple[int, int, int, tuple[int, int], bytes]:
    """A glyph cropped to its pixels: the advance, left, top, size and a byte (0 or 1) a pixel.

    `left` is counted from the pen, and `top` from the top of the line.
    """
    advance, left, ascent, rows = family.glyph(char)
    filled = [y for y, row in enumerate(rows) if row]
    if not filled:
        return advance, 0, 0, (0, 0), b""
    # A tall accent pushes its letter down rather than being lost.
    rows = rows[filled[0] : filled[-1] + 1][:height]
    top = max(0, min(baseline - ascent + filled[0], height - len(rows)))
    blank = min((row & -row).bit_length() for row in rows if row) - 1
    width = max(rows).bit_length() - blank
    bits = "".join(f"{row >> blank:0{width}b}"[::-1] for row in rows)
    return advance, left + blank, top, (width, len(rows)), bits.encode().translate(_BITS_TO_BYTES)


@lru_cache(maxsize=128)
def typeface(
    height: int, size: Size, monospace: bool, bold: bool, italic: bool, underlined: bool
) -> Typeface:
    """A shared `Typeface`, so that handsets and faces that look alike use the same caches."""
    return Typeface(
        height, size, monospace=monospace, bold=bold, italic=italic, underlined=underlined
    )
