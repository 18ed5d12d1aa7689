"""The artwork of the bricks sample."""

import random
import re

from PIL import ImageDraw

from .pixels import Picture, blank, digits, frames, grid, outlined, over, rgba, save, strip

# Light, face and shade, in the order of levels.BRICKS.
GLAZES = [
    (0xFF9CA0, 0xF03C58, 0x981C48),
    (0xFFCC88, 0xF88830, 0xB04820),
    (0xFFF8B0, 0xF8D038, 0xB88420),
    (0xB8F8A0, 0x48C858, 0x187C50),
    (0xA8ECFF, 0x30A0F0, 0x2054B0),
    (0xE8B8FF, 0xA860E8, 0x6030A8),
    (0xFFFFFF, 0xB0BCD0, 0x606C90),
]
NIGHT = 0x080820
INK = {
    "k": NIGHT, "w": 0xFFFFFF, "s": 0xB0BCD0, "d": 0x606C90, "n": 0x303860,
    "p": 0xFF9CA0, "r": 0xF03C58, "m": 0x981C48, "y": 0xF8D038, "o": 0xF88830,
    "c": 0xA8ECFF, "b": 0x30A0F0, "g": 0x48C858,
}  # fmt: skip

LETTERS = """
    #####. #####. #### .##### ##..## .#####
    ##..## ##..## .##. ##.... ##.##. ##....
    #####. ##..## .##. ##.... ####.. .####.
    ##..## #####. .##. ##.... ####.. ....##
    ##..## ##.##. .##. ##.... ##.##. ....##
    #####. ##..## #### .##### ##..## #####.
"""
BALL = """
    .cwc.
    cwwwc
    wwwwc
    cwwcb
    .ccb.
"""
HEART = """
    .rr.rr..
    rprrrrr.
    rprrrrr.
    rrrrrrm.
    .rrrrm..
    ..rrm...
    ...m....
"""
FLAG = """
    sgggg..
    sgggggg
    sgggggg
    s...ggg
    s......
    s......
    s......
"""
BURST = """
    ............. ............. ......y...... .o....o....o.
    ............. ......w...... ..y...y...y.. .............
    ............. ...y..w..y... ...o.....o... .............
    ......w...... ....w.y.w.... ............. .............
    ....wwwww.... .....y.y..... ............. .............
    ...wwwwwww... .wwyy...yyww. yyo.......oyy m...........m
    ....wwwww.... .....y.y..... ............. .............
    ......w...... ....w.y.w.... ............. .............
    ............. ...y..w..y... ...o.....o... .............
    ............. ......w...... ..y...y...y.. .............
    ............. ............. ......y...... .m....m....m.
"""
# Wide, split, slow and life, in the order of game.Gift.
SIGNS = """
    ..w...w.. ....w.... ..wwwww.. ..ww.ww..
    .ww...ww. ...www... ...www... ..wwwww..
    wwwwwwwww .w..w..w. ....w.... ..wwwww..
    .ww...ww. www...www ...w.w... ...www...
    ..w...w.. .w.....w. ..wwwww.. ....w....
"""
PADDLE_END = """
    ..ppppkw
    .pwwprks
    prrrrrks
    rrrrrmks
    .mmmmmkd
    ..mmmmkn
"""
PIPE = """
    nsdn
    nsdn
    nsdn
    nsdn
    nsdn
    nsdn
    nsdn
    nsdn
    nsdn
    nsdn
    nsdn
    kkkk
    dwsd
    dcbd
    dwsd
    kkkk
"""


def block(width: int, height: int, glaze: tuple[int, int, int]) -> Picture:
    light, face, shade = map(rgba, glaze)
    picture = blank(width, height)
    draw = ImageDraw.Draw(picture)
    draw.rectangle((0, 0, width - 1, height - 1), shade)
    draw.rectangle((0, 0, width - 2, height - 2), light)
    draw.rectangle((1, 1, width - 2, height - 2), face)
    return picture


def bricks() -> Picture:
    """Drawn at their largest: the game cuts the middle out to fit the screen."""
    glint = grid("ww.w", INK)
    row = [over(blank(24, 14), over(block(23, 13, glaze), glint, 1, 0)) for glaze in GLAZES]
    rivet = grid("n", INK)
    for x in (2, 20):
        row[-1] = over(row[-1], rivet, x, 2)
    crack = grid("....n..\n...nw..\n..n.nn.\n.nw...n\n.n.....", INK)
    cracked = over(blank(24, 14), block(23, 13, (0xB0BCD0, 0x8088A8, 0x485078)))
    return strip([*row, over(over(cracked, crack), crack.rotate(180), 16, 8)])


def paddle(lamp: int) -> Picture:
    picture = blank(72, 6)
    draw = ImageDraw.Draw(picture)
    for y, mark in enumerate("wsnsdn"):
        draw.line((7, y, 64, y), rgba(INK[mark]))
    draw.line((9, 2, 62, 2), rgba(lamp))
    end = grid(PADDLE_END, INK)
    mirrored = grid("\n".join(row[::-1] for row in PADDLE_END.split()), INK)
    return over(over(picture, end), mirrored, 64, 0)


def gifts() -> Picture:
    """Two frames of each capsule: plain, then lit."""
    row = []
    for sign, colour in zip(frames(SIGNS, INK), (4, 5, 3, 0), strict=True):
        light, face, shade = GLAZES[colour]
        for fill, edge in ((shade, light), (face, 0xFFFFFF)):
            capsule = blank(15, 9)
            ImageDraw.Draw(capsule).rounded_rectangle((0, 0, 14, 8), 3, rgba(fill), rgba(edge))
            row.append(over(capsule, sign, 3, 2))
    return strip(row)


def logo() -> Picture:
    """Each run of marks is laid with bricks two marks long."""
    picture = blank(117, 30)
    for y, line in enumerate(LETTERS.strip().splitlines()):
        for run in re.finditer("##?", line.strip()):
            picture.paste(block(3 * len(run[0]), 5, GLAZES[y]), (3 * run.start(), 5 * y))
    return outlined(picture, NIGHT)


def stars() -> Picture:
    picture = blank(88, 88, 0x101430)
    rng = random.Random(7)
    for colour in [0x283058] * 30 + [0x485088] * 10 + [0x8890C0] * 3:
        picture.putpixel((int(rng.random() * 88), int(rng.random() * 88)), rgba(colour))
    return over(picture, grid(".n.\nndn\n.n.", INK), 60, 23)


def skyline() -> Picture:
    """A dim town, so that the ball stands out against it."""
    picture = blank(96, 40)
    draw = ImageDraw.Draw(picture)
    for top, colour in ((0, 0x181838), (10, 0x201C48), (20, 0x302050)):
        draw.rectangle((0, top + 3, 95, 39), rgba(colour))
        draw.point([(x, top + y) for y in range(3) for x in range(y % 2, 96, 2)], rgba(colour))
    rng = random.Random(3)
    left = 0
    for width, height in ((12, 18), (9, 28), (15, 12), (12, 23), (9, 15), (12, 31), (15, 19)):
        draw.rectangle((left, 40 - height, left + width, 39), rgba(0x100C28))
        for y in range(43 - height, 38, 4):
            for x in range(left + 2, left + width - 1, 3):
                if rng.random() < 0.35:
                    draw.line((x, y, x, y + 1), rgba(0x584858))
        left += width + 2
    return picture


def icon() -> Picture:
    picture = blank(16, 16, 0x101430)
    for x, y, colour in ((0, 0, 0), (5, 0, 0), (11, 0, 0), (0, 3, 2), (11, 3, 2), (0, 6, 4)):
        picture.paste(block(5 + (x == 5), 3, GLAZES[colour]), (x, y))
    picture = over(picture, grid(".wc.\nwwwc\ncwcb\n.cb.", INK), 7, 7)
    return over(picture, grid("prwwwwwwrp\nrmddddddmr", INK), 3, 13)


def pictures() -> dict[str, Picture]:
    return {
        "ball": grid(BALL, INK),
        "bricks": bricks(),
        "burst": strip(frames(BURST, INK)),
        "digits": digits(0xFFFFFF),
        "flag": grid(FLAG, INK),
        "gifts": gifts(),
        "heart": grid(HEART, INK),
        "icon": icon(),
        "logo": logo(),
        "paddle": strip(paddle(lamp) for lamp in (0x2054B0, 0x30A0F0, 0xA8ECFF)),
        "pipe": grid(PIPE, INK),
        "skyline": skyline(),
        "stars": stars(),
    }


if __name__ == "__main__":
    save("bricks", pictures())
