"""Fonts, fills, labels and word wrapping for everything that the phone itself draws."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from midp.lcdui._system.view import Rect
from midp.lcdui.font import Font
from midp.lcdui.graphics import Graphics

TOP_LEFT = Graphics.TOP | Graphics.LEFT

_LINE_END = re.compile(r"\r\n|\r|\n")
_PARAGRAPH = re.compile(r"([^\r\n]*)(?:\r\n|\r|\n|\Z)")
# Chinese punctuation that may not start a line, and that may not end one.
_CLOSING, _OPENING = "，。！？、：；）」』》】”…", "（「『《【“"


def system_font(size: int = Font.SIZE_SMALL, bold: bool = False) -> Font:
    return Font.getFont(Font.FACE_SYSTEM, Font.STYLE_BOLD if bold else Font.STYLE_PLAIN, size)


def font_within(height: int, bold: bool = False) -> Font:
    """The medium font where it fits with a margin, or else the small one."""
    medium = system_font(Font.SIZE_MEDIUM, bold)
    return medium if medium.getHeight() + 2 <= height else system_font(Font.SIZE_SMALL, bold)


def mix(one: int, other: int, share: float) -> int:
    """The colour `share` of the way from `one` to `other`."""
    return sum(
        round((one >> shift & 255) * (1 - share) + (other >> shift & 255) * share) << shift
        for shift in (16, 8, 0)
    )


def fill(g: Graphics, area: Rect, colour: int) -> None:
    g.setColor(colour)
    g.fillRect(*area)


def gradient(g: Graphics, area: Rect, colours: tuple[int, int]) -> None:
    """Fill `area` with a blend from the first colour at its top to the second at its bottom."""
    x, y, width, height = area
    top = g.getClipY() - y
    for row in range(max(0, top), min(height, top + g.getClipHeight())):
        g.setColor(_shade(colours, row, height))
        g.fillRect(x, y + row, width, 1)


@lru_cache(maxsize=1024)
def _shade(colours: tuple[int, int], row: int, height: int) -> int:
    return mix(*colours, row / max(1, height - 1))


@contextmanager
def clipped(g: Graphics, area: Rect) -> Iterator[None]:
    """Narrow the clip of `g` to `area` for the length of a `with` block."""
    before = g._midp.clip
    g.clipRect(*area)
    try:
        yield
    finally:
        g._midp.set_clip(*before)


def shorten(text: str, font: Font, width: int) -> str:
    """The first line of `text`, cut with an ellipsis where it is wider than `width`."""
    text = text.replace("\r", "\n").partition("\n")[0][: max(0, width) + 1]
    if font.stringWidth(text.rstrip(" ")) <= width:
        return text
    while text and font.stringWidth(text + "…") > width:
        text = text[:-1]
    return text.rstrip() + "…"


def draw_label(
    g: Graphics, text: str, area: Rect, font: Font, colour: int, align: float = 0
) -> None:
    """Draw one line of text, shortened to fit `area` and centred in its height.

    `align` is 0 for left, 0.5 for centred and 1 for right.
    """
    x, y, width, height = area
    text = shorten(text, font, width)
    g.setFont(font)
    g.setColor(colour)
    left = x + int((width - font.stringWidth(text)) * align)
    g.drawString(text, left, y + (height - font.getHeight()) // 2, TOP_LEFT)


def paragraphs(text: str) -> list[str]:
    """Split text at its line breaks."""
    return _LINE_END.split(text)


def wrap(text: str, font: Font, width: int, first: int | None = None) -> list[str]:
    """Break text into lines as `line_spans` does. Only the last keeps its trailing spaces."""
    *lines, last = (text[start:end] for start, end in line_spans(text, font, width, first))
    return [*(line.rstrip(" ") for line in lines), last]


def line_spans(
    text: str, font: Font, width: int, first: int | None = None
) -> list[tuple[int, int]]:
    """Wrap text to `width` pixels, and return each line's start and end index.

    Lines break at line ends, after spaces and hyphens, and between Chinese characters. A word that
    is wider than a line is broken anywhere. If `first` is given, the first line has only that many
    pixels, and is left empty if no whole word fits in them.
    """
    measure, spans = font._midp.width, []
    room = width if first is None else first
    for paragraph in _PARAGRAPH.finditer(text):
        start, stop = paragraph.span(1)
        if measure(paragraph[1]) > room:
            used, breakable = 0, start
            for at in range(start, stop):
                char = text[at]
                if at > start and _may_break(text[at - 1], char):
                    breakable = at
                used += measure(char)
                while used > room and char != " " and (at > start or room < width):
                    end = breakable if breakable > start or room < width else at
                    spans.append((start, end))
                    start, used, room = end, measure(text[end : at + 1]), width
        spans.append((start, stop))
        room = width
        if stop == len(text):
            break
    return spans


def _may_break(before: str, char: str) -> bool:
    """Whether a line may end between two characters. It never splits a surrogate pair."""
    if char == " " or char in _CLOSING or before in _OPENING or "\udc00" <= char < "\ue000":
        return False
    # The Chinese, Japanese and Korean blocks of Unicode start at U+2E80.
    return before == " " or max(before, char) >= "\u2e80" or (before == "-" and char.isalpha())
