"""Whole-screen pictures. They fit the largest phone, and smaller ones show their middle."""

from random import Random

from .pixels import Picture
from .quest_figures import figures, flame
from .quest_indoors import crystal
from .quest_monsters import moth
from .quest_outdoors import lighthouse, pine, tree
from .quest_pen import (
    BLUE,
    GOLD,
    GRASS,
    INK,
    LEAF,
    PINK,
    PLASTER,
    PLUM,
    RED,
    ROCK,
    WHITE,
    WOOD,
    Pen,
    dither,
)

WIDTH, HEIGHT = 240, 320
HORIZON = 172
LAMP = 170, 118


def cloud(pen: Pen, x: int, y: int, light: int, shade: int) -> None:
    for lift, colour in ((0, shade), (2, light)):
        pen.oval(x, y + 6 - lift, 46, 9, colour).oval(x + 8, y - lift, 18, 12, colour)
        pen.oval(x + 21, y + 3 - lift, 16, 9, colour)


def boat(sail: tuple[int, int, int]) -> Pen:
    pen = Pen(24, 26).shape(sail[1], 11, 1, 11, 17, 2, 17).shape(sail[0], 13, 4, 20, 17, 13, 17)
    return (
        pen.box(12, 1, 1, 19, WOOD[0])
        .shape(WOOD[1], 1, 19, 22, 19, 18, 23, 5, 23)
        .edge()
        .box(19, 16, 2, 2, GOLD[2])
    )


def harbour(lit: bool) -> Pen:
    pen = Pen(WIDTH, HEIGHT, 0x181838)
    pen.fade(40, HORIZON - 40, [0x181838, 0x282858, 0x403878, 0x704890, 0xC06888, 0xF8A878])
    pen.scatter(1, 70, PLUM[2], rows=range(130)).scatter(2, 30, WHITE, rows=range(115))
    cloud(pen, 22, 140, 0xA86090, 0xE89088)
    cloud(pen, 190, 146, 0xA86090, 0xE89088)
    if lit:
        for x in range(WIDTH):
            reach = abs(x - LAMP[0])
            for y in range(LAMP[1] - 3 - reach // 8, LAMP[1] + 3 + reach // 6):
                if 0.9 - reach / 190 > dither(x, y):
                    pen.dot(x, y, GOLD[2] if reach < 70 else GOLD[1])
    pen.fade(HORIZON, HEIGHT - HORIZON, [0x605098, 0x384080, 0x283068, 0x202850, 0x181838])
    pen.scatter(3, 40, 0xE89088, 7, range(HORIZON + 1, HORIZON + 14))
    pen.scatter(4, 130, BLUE[1], 6, range(HORIZON + 12, HEIGHT))
    pen.oval(112, 184, 140, 18, BLUE[2])
    for x, y, width in ((116, 182, 34), (196, 176, 50), (134, 174, 40), (160, 174, 50)):
        pen.ball(x, y, width, 200 - y, ROCK)
    pen.ball(128, 171, 104, 17, LEAF).put(pine(), 196, 162).put(pine(), 207, 165)
    return pen.put(lighthouse(lit), LAMP[0] - 24, LAMP[1] - 16)


def title() -> Pen:
    pen, looks = harbour(lit=True), figures()
    return pen.put(boat(PLASTER), 52, 156).put(looks[4], 134, 163).put(looks[20], 186, 167)


def theft() -> Pen:
    pen = harbour(lit=False).put(moth(0).edge(), 46, 92)
    for x, y in ((136, 126), (146, 119), (153, 123)):
        pen.text(".y./yYy/.y.", x, y)
    return pen


def homecoming() -> Pen:
    pen, looks = harbour(lit=True), figures()
    pen.put(boat(RED), 36, 158).put(boat(GOLD), 62, 166).put(boat(PLASTER), 88, 160)
    pen.put(looks[4], 128, 165).put(looks[12], 141, 167).put(looks[20], 184, 168).put(
        looks[72], 186, 96
    )
    for x, y in ((146, 100), (138, 108), (196, 130), (150, 134), (180, 92)):
        pen.text("pp.pp/ppwpp/.pwp.", x, y)
    return pen


def meadow() -> Pen:
    pen = Pen(WIDTH, 250).fade(0, 165, [0x4878C8, 0x68A0E0, 0x98C8F0, 0xD8E0E8, 0xFFE0B0])
    for x, y in ((10, 40), (160, 28), (44, 92), (150, 108)):
        cloud(pen, x, y, WHITE, PINK[2])
    for x, y, colour in ((-30, 134, 0x88A8C0), (110, 128, 0x88A8C0), (40, 144, 0x68A088)):
        pen.oval(x, y, 150, 70, colour)
    for x in range(-6, WIDTH, 11):
        pen.put(pine(), x, 148 + x * 7 % 5)
    pen.fade(163, 87, [GRASS[0], GRASS[1], GRASS[2], GRASS[1]])
    pen.put(tree(PINK, WHITE), 30, 137).put(tree(LEAF, RED[2]), 180, 139)
    random = Random(5)
    for mark in ("g.g/.g.", "g..g/.gg.", ".w./wyw/.w.", "g.g/.g.", ".r./ryr/.r.") * 14:
        pen.text(mark, random.randrange(WIDTH), random.randrange(170, 248))
    return pen


def hollow() -> Pen:
    pen, random = Pen(WIDTH, 250).fade(0, 165, [0x100818, 0x201830, ROCK[0], 0x384868]), Random(6)
    for colour, least in ((ROCK[1], 105), (0x201830, 80)):
        for x in range(-8, WIDTH, 21):
            pen.shape(colour, x - 12, 0, x + 30, 0, x + 9, least + random.randrange(36))
    for x in range(-8, WIDTH, 17):
        pen.ball(x, 148 + random.randrange(9), 26, 26, ROCK)
    pen.fade(165, 85, [ROCK[1], ROCK[2], 0x887898, ROCK[2]]).scatter(
        7, 60, ROCK[1], 4, range(170, 250)
    )
    for x, y in ((8, 160), (38, 156), (74, 151), (156, 152), (186, 158), (220, 162)):
        pen.put(crystal(x % 4 // 2), x, y)
    return pen.scatter(8, 26, GOLD[2], rows=range(90, 160))


def gloom() -> Pen:
    """Darkness, with a hole for the light that the hero carries."""
    pen = Pen(WIDTH, HEIGHT)
    for y in range(HEIGHT):
        for x in range(WIDTH):
            if (abs(complex(x - WIDTH // 2, y - HEIGHT // 2)) - 66) / 50 > dither(x, y):
                pen.dot(x, y, 0x100818)
    return pen


def scenes() -> dict[str, Picture]:
    pictures = {
        draw.__name__: draw().picture for draw in (title, theft, homecoming, meadow, hollow, gloom)
    }
    return pictures | {"icon": Pen(colour=INK).put(flame()).picture}
