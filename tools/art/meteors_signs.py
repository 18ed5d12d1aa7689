"""The logo, buttons and pickups of `meteors`."""

import math
from collections.abc import Sequence

from PIL import ImageChops, ImageFilter

from tools.art.meteors_sketch import INK, Sketch
from tools.art.pixels import Picture

WHITE = 0xFFFFFF
LETTERS: dict[str, list[Sequence[float]]] = {
    "M": [(0, 4, 0, 0, 2, 2.6, 4, 0, 4, 4)],
    "E": [(3, 0, 0, 0, 0, 4, 3, 4), (0, 2, 2.2, 2)],
    "T": [(0, 0, 3, 0), (1.5, 0, 1.5, 4)],
    "O": [(0.6, 0, 2.4, 0, 3, 0.6, 3, 3.4, 2.4, 4, 0.6, 4, 0, 3.4, 0, 0.6, 0.6, 0)],
    "R": [(0, 4, 0, 0, 2.4, 0, 3, 0.6, 3, 1.6, 2.4, 2.2, 0, 2.2), (1.6, 2.2, 3, 4)],
    "S": [(3, 0, 0.6, 0, 0, 0.6, 0, 1.4, 0.6, 2, 2.4, 2, 3, 2.6, 3, 3.4, 2.4, 4, 0, 4)],
}
SYMBOLS: dict[str, list[Sequence[float]]] = {
    "power": [(-3, 0, 0, -3, 3, 0), (-3, 3.5, 0, 0.5, 3, 3.5)],
    "shield": [(0, -3.5, 3, -2.5, 3, 1, 0, 4, -3, 1, -3, -2.5, 0, -3.5)],
    "nova": [(0, -4, 0, 4), (-3.5, -2, 3.5, 2), (-3.5, 2, 3.5, -2)],
    "life": [(0, -3.5, 0, 3.5), (-3.5, 0, 3.5, 0)],
    "pause": [(-2, -3, -2, 3), (2, -3, 2, 3)],
}
TINTS = {
    "power": (0xFFB030, 0xD04808),
    "shield": (0x40E890, 0x087850),
    "nova": (0x58B8FF, 0x2038C0),
    "life": (0xFF7090, 0xB81040),
    "pause": (0x6878B8, 0x283060),
}


def logo() -> Picture:
    s = Sketch(172, 40)
    lines, left = [], -73.0
    for letter in "METEORS":
        for stroke in LETTERS[letter]:
            line: list[float] = []
            for x, y in zip(stroke[::2], stroke[1::2], strict=True):
                line += left + x * 4.4 + (2 - y) * 1.3, (y - 2) * 5.4 - 1
            lines.append(line)
        left += (4 if letter == "M" else 3) * 4.4 + 8.3
    face = s.strokes(lines, 5)
    for depth in (10, 5):
        s.paint(ImageChops.offset(face, depth // 2, depth), (0x901838, 0x601038), depth == 10)
    s.paint(face, (WHITE, 0xFFF0A0, 0xFFC030, 0xFF7018, 0xF04020), True)
    rim = ImageChops.subtract(face, ImageChops.offset(face, 2, 3))
    s.paint(rim, (WHITE, 0xFFD070))
    s.halo(0xE04030, 2.4)
    return s.picture


def button(lit: bool) -> Picture:
    s = Sketch(126, 26)
    for inset, colours in (
        (0, (0xFFF0B0, 0xFF9030) if lit else (0x6078C8, 0x303C78)),
        (1, (0xF08828, 0xC84018, 0x982418) if lit else (0x242C60, 0x101430)),
    ):
        x, y = 60 - inset * 1.3, 10 - inset
        corners = (-x + 6, -y, x, -y, x, y - 6, x - 6, y, -x, y, -x, -y + 6)
        s.shape(corners, *colours, edge=False)
    if lit:
        s.halo(0xFF6020, 1.4)
    return s.picture


def veil() -> Picture:
    """A tile that dims what lies under it."""
    s = Sketch(32, 32)
    s.picture.paste((4, 6, 24, 160), (0, 0, *s.picture.size))
    return s.picture


def capsule(kind: str, frame: int) -> Picture:
    s = Sketch(22, 22)
    s.glow(0, 0, 10 + frame, 10 + frame, WHITE, TINTS[kind][0], TINTS[kind][0])
    s.oval(0, 0, 7.3, 7.3, WHITE, (0xA0B0D0, WHITE)[frame])
    s.paint(s.strokes([(0, 0, 0, 0)], 12.4), TINTS[kind])
    s.paint(s.strokes(SYMBOLS[kind], 1.7), [WHITE])
    return s.picture


def pad(kind: str) -> Picture:
    """A round button for the stylus."""
    s = Sketch(32, 32)
    s.oval(0, 0, 14.5, 14.5, 0xD0E0FF, 0x5060A0)
    s.paint(s.strokes([(0, 0, 0, 0)], 26), TINTS[kind])
    s.paint(s.strokes([[p * 1.8 for p in line] for line in SYMBOLS[kind]], 3), [WHITE])
    return s.picture


def gem(frame: int) -> Picture:
    s = Sketch(12, 12)
    ridge = 3.5 * math.cos((frame + 0.5) * math.pi / 4)
    s.glow(0, 0, 6, 6, 0xFFE060, 0xFFA020)
    s.shape((0, -5, 3.5, 0, 0, 5, -3.5, 0), 0xFFC020, 0xD07010, edge=False)
    s.shape((0, -5, ridge, 0, 0, 5, -3.5, 0), WHITE, 0xFFE040, edge=False)
    return s.picture


def warning(frame: int) -> Picture:
    s = Sketch(16, 16)
    s.shape((-7, -6, 7, -6, 0, 7), *((0xFFE040, 0xFF9020), (0xFF5040, 0xC01020))[frame])
    s.paint(s.strokes([(0, -4, 0, -0.8), (0, 2.2, 0, 2.2)], 1.8), [(INK, WHITE)[frame]])
    return s.picture


def life_badge() -> Picture:
    s = Sketch(10, 12)
    s.hull((0, -5, 1.8, -0.5, 4.3, 2, 4.3, 5, 0, 3.3), WHITE, 0xE0ECFF, 0xFF8030)
    return s.picture


def nova_badge() -> Picture:
    s = Sketch(10, 12)
    star = s.strokes(SYMBOLS["nova"], 1.6)
    s.paint(star.filter(ImageFilter.MaxFilter(5)), TINTS["nova"])
    s.paint(star, (WHITE, 0xB0E0FF))
    return s.picture
