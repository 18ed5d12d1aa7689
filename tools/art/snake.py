"""The artwork of the snake sample. Tiles are 10x10."""

from itertools import pairwise

from PIL import ImageDraw

from .pixels import Picture, blank, digits, frames, grid, outlined, over, rgba, save, strip

INK = {
    "k": 0x301818, "w": 0xFFFFFF, "y": 0xFFE060, "o": 0xF89828, "n": 0xC85818, "e": 0x682818,
    "r": 0xE82838, "p": 0xFF9890, "m": 0x981830, "l": 0x98D868, "g": 0x58A840, "h": 0x307838,
    "d": 0x184828, "s": 0xD8D8D0, "t": 0x9898A0, "u": 0x585868, "b": 0x3888D8, "c": 0xA8E0F8,
    "v": 0x9858E0, "x": 0x482888, "z": 0x2868B8,
}  # fmt: skip
LAWNS = (0x80C858, 0x78BC50)

PLANTS = """
    .......... ..........
    .......... ..........
    .......... ..........
    .......... .....l....
    ....g..... ....lsl...
    ..g.g.g... .....l....
    ...ggg.... .....g....
    .......... ..l.......
    .......... ..g.......
    .......... ..........
"""
HEDGE_AND_ROCK = """
    dhhhddhggd ...uuuu...
    hgghhdhghh ..usssstu.
    hglghddhhd .uswsssttu
    hgghhdhddd .ussssttuu
    dhhhdhghhd usssttsttu
    ddddhglghd ustttttutu
    hghdhgghhd uttttuttuu
    gghhdhhhdh uuttttuuuu
    hhhddddddh huuuuuuuuh
    dhddhhdhhd .hhhhhhhh.
"""
WATER = """
    bbbbbbbbbb bbbbbbbbbb
    bbccbbbbbb bbbbbbbbbb
    bcbbcbbbbb bbcccbbbbb
    bbbbbbbzzb bbbbbbbbzz
    bbbbbbbbbb bbbbbbbbbb
    bbbbbbbbbb bbbbbbbbbb
    bbbbbbbbbb bbbbbbccbb
    bzzbbbcccb zzbbbcbbcb
    bbbbbbbbbb bbbbbbbbbb
    bbbbbbbbbb bbbbbbbbbb
"""
# Joined to the east; to east and west; to east and south.
BODY = """
    .......... .......... ..........
    .......eee eeeeeeeeee ....eeeeee
    ....eeeooo oooonnoooo ..eeoonooo
    ..eeoonooo ooonyynooo ..eoonynoo
    eeyoonynoy yonywwynoy .eoonywyny
    eeyoonynoy yonyyyynoy .eonywynoy
    ..eennnooo ooonyynooo .eoonynooo
    ....eeennn nnnnnnnnnn .eooonooon
    .......eee eeeeeeeeee .enooyyone
    .......... .......... .enooyyone
"""
# Facing east: plain, tongue out, mouth open, dazed. The cell is the middle 10x10 of 16x16.
HEAD = """
    ..eeeee...... ..eeeee...... ..eeeee.ee... ..eeeee......
    eeowwwoee.... eeowwwoee.... eeowwwoeooe.. eeokwkoee....
    ooowkkoooe... ooowkkoooe... ooowkkoooe... ooowkwoooe...
    ooowkkooeoe.. ooowkkooeoe.r ooowkkomwe... oookwkooeoe..
    yyoooooyooe.. yyoooooyoorr. yyoooommm.... yyoooooyooe..
    yyoooooyooe.. yyoooooyoorr. yyoooomrr.... yyoooooyoorr.
    ooowkkooeoe.. ooowkkooeoe.r ooowkkomwe... oookwkooeoer.
    nnowkkonne... nnowkkonne... nnowkkonne... nnowkwonne...
    eenwwwnee.... eenwwwnee.... eenwwwnenne.. eenkwknee....
    ..eeeee...... ..eeeee...... ..eeeee.ee... ..eeeee......
"""
APPLE = """
    .....edd.. ..........
    ....edhh.. .....edd..
    .mmmemmm.. .mmmedhhm.
    mrpprrrrm. mrpprerrrm
    mpwprrrrm. mpwprrrrrm
    mrprrrrrm. mrprrrrrrm
    mrrrrrrmm. mrrrrrrrmm
    .mrrrrmm.. .mrrrrrmm.
    .hmmmmmh.. .hmmmmmmh.
    ..hhhhh... ..hhhhhh..
"""
BUTTERFLY = """
    xxx.k..k.xxx ..x.k..k.x..
    xvvx.kk.xvvx ..xx.kk.xx..
    xwvvxkkxvvwx ..xvxkkxvx..
    xvcvvkkvvcvx ..xwvkkvwx..
    .xvvvkkvvvx. ...xvkkvx...
    ..xxvkkvxx.. ....xkkx....
    .xvvxkkxvvx. ...xvkkvx...
    .xyvx..xvyx. ...xy..yx...
    ..xx....xx.. ....x..x....
    ............ ............
"""
SPARKLE = """
    .............. ......ww...... .y....yy....y.
    .............. ..y...ww...y.. ..............
    ...w..ww..w... ...w......w... ..............
    ....w....w.... .............. ..............
    ..ww......ww.. ww..........ww y............y
    ..ww......ww.. ww..........ww y............y
    ....w....w.... .............. ..............
    ...w..ww..w... ...w......w... ..............
    .............. ..y...ww...y.. ..............
    .............. ......ww...... .y....yy....y.
"""
BADGES = """
    .rr.rr.. ...eg... syyyy...
    rprrrrr. .rrerr.. syyyyyy.
    rprrrrr. rpprrrr. syyyyyy.
    rrrrrrm. rprrrrr. s...yyy.
    .rrrrm.. rrrrrrm. s.......
    ..rrm... rrrrrrm. s.......
    ...m.... .mmmmm.. s.......
"""
ICON = """
    .....eeeeeeee...
    ...eeooooowwoe..
    ..eooyoyoowkooer
    ..eoyeeeeoooorr.
    ..eooe...eeeee.r
    ..eoyeeeeee.....
    ..enooyoyooee...
    ...eennnnoyoe...
    .....eeeeeooe...
    ..h......eyoe...
    .mem.....eooe...
    mprrm.eeeoyoe...
    mrrrmeoyoyone...
    mrrrm.ennnee....
    .mmm...eee......
    ................
"""
# The centre lines of S, N, A, K and E.
STROKES = [
    [(20, 6), (8, 6), (4, 9), (4, 13), (8, 16), (14, 17), (18, 20), (18, 24), (14, 27), (3, 27)],
    [(32, 27), (32, 11), (44, 27), (44, 11)],
    [(54, 27), (54, 16), (58, 11), (62, 11), (66, 16), (66, 27)],
    [(54, 22), (66, 22)],
    [(76, 11), (76, 27)],
    [(88, 11), (78, 19), (88, 27)],
    [(109, 11), (98, 11), (98, 27), (109, 27)],
    [(98, 19), (106, 19)],
]


def garden() -> Picture:
    """In the order of the tile numbers in scene.py."""
    light, dark = (blank(10, 10, colour) for colour in LAWNS)
    tuft, daisy = frames(PLANTS, INK)
    hedge, rock = frames(HEDGE_AND_ROCK, INK)
    lawns = [light, dark, over(light, tuft), over(dark, daisy)]
    return strip([*lawns, hedge, over(dark, rock), *frames(WATER, INK)])


def body() -> Picture:
    """Tile n joins the sides in n's bits: 1 east, 2 south, 4 west, 8 north."""
    tiles = [blank(10, 10)] * 13
    for sides, tile in zip((1, 5, 3), frames(BODY, INK), strict=True):
        for turn in range(2 if sides == 5 else 4):
            tiles[(sides << turn | sides >> 4 - turn) & 15] = tile.rotate(-90 * turn)
    return strip(tiles[1:])


def logo() -> Picture:
    picture = blank(114, 32)
    draw = ImageDraw.Draw(picture)
    for mark, radius, drop in (("n", 2, 1), ("o", 2, 0), ("y", 0, -1)):
        for stroke in STROKES:
            for (x0, y0), (x1, y1) in pairwise(stroke):
                length = max(abs(x1 - x0), abs(y1 - y0))
                for step in range(length + 1):
                    x = round(x0 + (x1 - x0) * step / length)
                    y = round(y0 + (y1 - y0) * step / length) + drop
                    if radius:
                        draw.ellipse((x - 3, y - 3, x + 3, y + 2), rgba(INK[mark]))
                    elif step % 4 < 2:
                        draw.rectangle((x, y, x, y + 1), rgba(INK[mark]))
    picture = over(outlined(picture, INK["e"]), frames(HEAD, INK)[1], 20, 2)
    return outlined(picture, 0xFFF8D8)


def pictures() -> dict[str, Picture]:
    return {
        "apple": strip(frames(APPLE, INK)),
        "badges": strip(frames(BADGES, INK)),
        "body": body(),
        "butterfly": strip(frames(BUTTERFLY, INK)),
        "digits": digits(0xFFF8D8),
        "garden": garden(),
        "head": strip(over(blank(16, 16), head, 3, 3) for head in frames(HEAD, INK)),
        "icon": over(blank(16, 16, LAWNS[0]), grid(ICON, INK)),
        "logo": logo(),
        "sparkle": strip(frames(SPARKLE, INK)),
    }


if __name__ == "__main__":
    save("snake", pictures())
