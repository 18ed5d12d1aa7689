"""The ships of `meteors`, and what they fire."""

import math

import numpy as np

from tools.art.meteors_sketch import Sketch, ramp
from tools.art.pixels import Picture

WHITE = 0xFFFFFF
FLAME = WHITE, 0x70E8FF, 0x2060FF
EMBER = WHITE, 0xFFD040, 0xFF4010


def ship(bank: int, frame: int) -> Picture:
    """`bank` is -1, 0 or 1: the wing on that side dips and looks shorter."""
    s = Sketch(26, 36)
    for side in (-1, 1):
        s.glow(side * 3, 11, 3, 5.5 + 2 * frame, *FLAME)
        span = side * (0.68 if side == bank else 0.94 if bank else 1)
        tones = (0xF0F6FF, 0x90A8D8) if side < 0 else (0xB8C8E8, 0x6078B0)
        s.shape((side * 2, -4, span * 11, 4, span * 11, 8, side * 2, 6), *tones)
        tip = (span * 9, 0, span * 10.5, -4, span * 12, 1, span * 12, 9, span * 9, 7)
        s.shape(tip, 0xFFB040, 0xF04818)
    s.pair((1.5, 4, 5, 4, 4.5, 9.5, 1.5, 9.5), 0x90A0C8, 0x404C78)
    s.hull((0, -13, 2, -9, 4, 0, 3.5, 6, 0, 8), WHITE, 0xE0ECFF, 0x98B0E0)
    s.oval(bank * 0.8, -2, 1.7, 4, 0xC0FFFF, 0x20A8F0, 0x1048B0)
    return s.picture


def dart(frame: int, *colours: int) -> Picture:
    s = Sketch(20, 24)
    s.glow(0, -6 - frame, 3.5, 4 + frame, *EMBER)
    s.pair((1, -4, 8.5, -8, 8.5, 0, 5.5, 7, 5, 1, 1, 3), *colours)
    s.hull((0, -6, 3, -4, 3, 3, 0, 9), 0xE8E0F0, 0x887898)
    s.oval(0, 1, 1.4, 2.4, 0xFFFFA0, 0xFF9020)
    return s.picture


def gunship(frame: int) -> Picture:
    s = Sketch(36, 32)
    for side in (-1, 1):
        s.glow(side * 7, -10 - frame, 4, 4 + frame, *EMBER)
    s.pair((11, 0, 14, 0, 14, 12, 11, 12), 0x9090A8, 0xE0E0F0)
    s.pair((3, -9, 11, -9, 17, -3, 16, 6, 9, 4, 3, 6), 0xD090FF, 0x8040D0, 0x482088)
    s.pair((10, -5, 14, -2, 14, 1, 10, -2), 0xFFE060, edge=False)
    s.hull((0, -11, 5, -8, 7, 2, 3, 11, 0, 12), 0xE0D8F0, 0x686088)
    s.oval(0, 1, 3.2, 3.2, 0x801030)
    s.glow(0, 1, 4 + frame, 4 + frame, WHITE, 0xFF5070, 0xFF1040)
    return s.picture


def mine(frame: int) -> Picture:
    s = Sketch(20, 20)
    angles = [(spike + frame / 4) * math.pi / 4 for spike in range(8)]
    spikes = [(0, 0, 8 * math.cos(a), 8 * math.sin(a)) for a in angles]
    s.paint(s.strokes(spikes, 1.6), (0xFFE890, 0xD08020), True)
    s.oval(0, 0, 5.5, 5.5, 0xA8B0C8, 0x505870, 0x282C40)
    size = (3, 4.5, 5.5, 4.5)[frame]
    s.glow(0, 0, size, size, WHITE, 0xFF4040, 0xE00020)
    return s.picture


def breaker(*core: int) -> Picture:
    """The final foe: a mining ship with two claws."""
    s = Sketch(92, 62)
    steel, dark, red = (0xC8CCE0, 0x7880A0, 0x484C68), (0x585C78, 0x282A40), (0xFF7050, 0xA01830)
    for x in (-28, -11, 11, 28):
        s.glow(x, -23, 5, 8, *EMBER)
    s.pair((7, -23, 15, -23, 16, -14, 6, -14), *dark)
    s.pair((24, -21, 32, -21, 33, -10, 23, -10), *dark)
    s.pair((20, 0, 24, 0, 24, 17, 20, 17), 0x585C78, 0xE0E0F0)
    s.pair((8, -15, 34, -12, 36, 3, 26, 8, 8, 8), *dark)
    for x in (19, 23, 27):
        s.pair((x, -8, x + 2, -8, x + 2, 3, x, 3), *core[1:], edge=False)
    s.pair((36, 6, 43, 6, 40, 21, 30, 30, 35, 18), 0x9098B8, WHITE)
    s.pair((31, -16, 38, -17, 45, -6, 44, 11, 37, 14, 31, 5), *red)
    for y in (-7, -2, 3):
        s.pair((35, y - 2, 42, y + 1, 42, y + 3, 35, y), 0xFFD848, edge=False)
    s.pair((3, 12, 9, 10, 8, 20, 4, 25), 0x9098B8, WHITE)
    s.hull((0, -20, 10, -19, 17, -10, 17, 5, 9, 15, 0, 17), *steel)
    s.hull((0, -22, 7, -20, 11, -13, 0, -11), *red)
    s.oval(0, 1, 9, 9, *dark)
    s.oval(0, 1, 6, 6, core[-1])
    s.glow(0, 1, 10, 10, *core)
    return s.picture


def bolt() -> Picture:
    s = Sketch(6, 16)
    s.glow(0, 0, 3, 8, *FLAME)
    s.paint(s.strokes([(0, -5, 0, 2)], 1.5), (WHITE, 0xA0F0FF))
    return s.picture


def orb(frame: int) -> Picture:
    s = Sketch(10, 10)
    s.glow(0, 0, 5, 5, 0xFF4060, 0xFF2040)
    s.oval(0, 0, 3.1, 3.1, (0xFF2858, 0xFF5030)[frame])
    s.glow(0, 0, 2.6, 2.6, WHITE, WHITE, 0xFFB080)
    return s.picture


def shield(frame: int) -> Picture:
    s = Sketch(32, 32)
    r = np.hypot(s.x, s.y)
    shimmer = 0.85 + 0.15 * np.cos(2 * np.arctan2(s.y, s.x) - frame * math.pi)
    alpha = np.where(r < 15, (r / 15) ** 6 * 0.9 + 0.06, 16 - r) * shimmer
    s.add(ramp(alpha, (0x20C080, 0x60FFB0, 0xE0FFF0), alpha))
    return s.picture
