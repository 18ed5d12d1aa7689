"""The look of windows, text and gauges. Every size follows from the phone's font."""

import re
from functools import lru_cache

from midp.lcdui import Font, Graphics
from midp.lcdui.game import Sprite

NIGHT = 0x181830
PANEL = 0x282858
GLOW = 0x484890
CREAM = 0xFFF4D8
GOLD = 0xFFD060
DIM = 0x9898C0
GREEN = 0x70E078
RED = 0xFF6858
BLUE = 0x70C0FF

LEFT = Graphics.TOP | Graphics.LEFT
RIGHT = Graphics.TOP | Graphics.RIGHT
CENTRE = Graphics.TOP | Graphics.HCENTER
MIDDLE = Graphics.VCENTER | Graphics.HCENTER

FONT = Font.getFont(Font.FACE_PROPORTIONAL, Font.STYLE_PLAIN, Font.SIZE_SMALL)
LARGE = Font.getFont(Font.FACE_PROPORTIONAL, Font.STYLE_BOLD, Font.SIZE_LARGE)
if FONT.getHeight() < 12:  # too small for Chinese
    FONT = Font.getFont(Font.FACE_PROPORTIONAL, Font.STYLE_PLAIN, Font.SIZE_MEDIUM)
LINE = FONT.getHeight()
PAD = LINE // 3 + 1

# A line may break after a space or a Chinese character, but not before closing punctuation.
WORD = re.compile(r"[“《（]*(?:[^\s\u2e80-\uffff]+|\S)[，。！？、：；…”》）～]*\s*")
SENTENCE = re.compile(r".+?(?:[.!?]\s+|[。！？]”?|$)")


@lru_cache(maxsize=64)
def wrap(text: str, width: int) -> tuple[str, ...]:
    lines = [""]
    for word in WORD.findall(text):
        for piece in [word] if FONT.stringWidth(word.rstrip()) <= width else word:
            if FONT.stringWidth((lines[-1] + piece).rstrip()) > width:
                lines.append("")
            lines[-1] += piece
    return tuple(line.rstrip() for line in lines)


def paginate(text: str, width: int, rows: int) -> list[tuple[str, ...]]:
    """Pages of at most `rows` lines, which turn between sentences where they can."""
    parts = [""]
    for sentence in SENTENCE.findall(text):
        if parts[-1] and len(wrap(parts[-1] + sentence, width)) > rows:
            parts.append("")
        parts[-1] += sentence
    wrapped = [wrap(part, width) for part in parts]
    return [lines[n : n + rows] for lines in wrapped for n in range(0, len(lines), rows)]


def window(g: Graphics, x: int, y: int, width: int, height: int) -> None:
    g.setColor(NIGHT)
    g.fillRoundRect(x, y, width, height, 6, 6)
    g.setColor(PANEL)
    g.fillRect(x + 3, y + 3, width - 6, height - 6)
    g.setColor(CREAM)
    g.drawRoundRect(x + 1, y + 1, width - 3, height - 3, 4, 4)


def write(
    g: Graphics,
    text: str,
    x: int,
    y: int,
    colour: int = CREAM,
    anchor: int = LEFT,
    font: Font = FONT,
) -> None:
    g.setFont(font)
    g.setColor(colour)
    g.drawString(text, x, y, anchor)


def write_edged(g: Graphics, text: str, x: int, y: int, colour: int, font: Font) -> None:
    """Centred, and legible on any picture."""
    for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1), (1, 1)):
        write(g, text, x + dx, y + dy, NIGHT, CENTRE, font)
    write(g, text, x, y, colour, CENTRE, font)


def paragraph_height(text: str, width: int) -> int:
    return len(wrap(text, width - 2 * PAD)) * LINE + 2 * PAD


def paragraph(g: Graphics, text: str, x: int, y: int, width: int, colour: int = CREAM) -> None:
    """A window that is as tall as its text."""
    window(g, x, y, width, paragraph_height(text, width))
    for index, line in enumerate(wrap(text, width - 2 * PAD)):
        write(g, line, x + PAD, y + PAD + index * LINE, colour)


def gauge(g: Graphics, x: int, y: int, width: int, value: int, most: int, colour: int) -> None:
    g.setColor(NIGHT)
    g.fillRect(x, y, width, 4)
    g.setColor(colour)
    g.fillRect(x + 1, y + 1, -(-(width - 2) * value // max(most, 1)), 2)


def down_arrow(g: Graphics, x: int, y: int) -> None:
    g.setColor(NIGHT)
    g.fillTriangle(x - 5, y - 1, x + 5, y - 1, x, y + 4)
    g.setColor(GOLD)
    g.fillTriangle(x - 3, y, x + 3, y, x, y + 3)


def stamp(g: Graphics, sprite: Sprite, frame: int, x: int, y: int) -> None:
    sprite.setFrame(frame)
    sprite.setPosition(x, y)
    sprite.paint(g)
