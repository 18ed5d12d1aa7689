"""The sprite sheet and the icons. A look is two steps each of down, up, left and right."""

from PIL import ImageOps

from .pixels import Picture, frames, over
from .quest_pen import (
    BLUE,
    COLOURS,
    GOLD,
    GRASS,
    LEAF,
    PINK,
    PLASTER,
    PLUM,
    RED,
    SEA,
    STONE,
    TEAL,
    WHITE,
    WOOD,
    Pen,
    Ramp,
)

HEADS = """
    ................ ................ ................
    .....kkkkkk..... .....kkkkkk..... .....kkkkkk.....
    ...kkhHHHhhkk... ...kkhHHHhhkk... ...kkhHHHhhkk...
    ..khhHHhhhhhhk.. ..khhHHhhhhhhk.. ..khhHHhhhhhhk..
    ..khhhhhhhhhhk.. ..khhhhhhhhhhk.. ..khhhhhhhhhhk..
    ..khhshhhsshhk.. ..khhhhhhhhhhk.. ..khshshhhhhhk..
    ..khsksssskshk.. ..khhhhhhhhhhk.. ..ksskssshhhhk..
    ..kSskssssksSk.. ..kShhhhhhhhSk.. ..ksskssSShhhk..
    ...kpsssssspk... ...khhhhhhhhk... ...kssspsShhk...
    ....kkSSSSkk.... ....kkhhhhkk.... ....kkSSSkkk....
"""
BODIES = """
    ...kccaaaacck... ...kccccccCck... ....kaacccCk.... ....kaacccCk....
    ..kcCccaacCcsk.. ..kcCcccccCcsk.. ....kccCccCk.... ...kscccCccCk...
    ..ksCcccccCkk... ..ksCcccccCkk... ....kccCssCk.... ....kccccCssk...
    ...kCCCCCCCk.... ...kCCCCCCCk.... ....kCCCCCCk.... ...kNCCCCCCk....
    ....kNNkkkk..... ....kNNkkkk..... .....kNNNkk..... ...kNNkkkNNk....
    ....kkkk........ ....kkkk........ .....kkkkk...... ....kk...kk.....
"""
CAT = """
    ................ ................ ................ ................
    ................ ................ ................ ................
    ...kk......kk... ...kk......kk... ................ ................
    ..kpok....kopk.. ..kook....kook.. ..kk...kk....... ..kk...kk.......
    ..koookkkkoook.. ..koookkkkoook.. .kpok.kook...kk. .kpok.kook......
    ..koooNooNoook.. ..koooNooNoook.. .koookoook..kwwk .koookoook...kk.
    ..kooooooooook.. ..koooNooNoook.. .kooNoNook..kook .kooNoNook..kwwk
    ..kookowwokook.. ..kooooooooook.. kookoooook..kNk. kookoooook..kook
    ..kwwkwppwkwwk.. ..kooooooooook.. kpwkwooookkkkok. kpwkwooookkkkNk.
    ...kwwwwwwwwk... ...kooooooookkk. kwwwwwwrroNoNok. kwwwwwwrroNoNok.
    ....krryyrrk.kk. ....krrrrrrkkwwk .kkkyrrrooNoNok. .kkkyrrrooNoNok.
    ....kowwwwokkwk. ....koNNNNokkook ....kwwoooooook. ....kwwoooooook.
    ....kowwwwookok. ....kooooooooNk. ....kwwwwwwoook. ...kwwwwwwwoook.
    ....kowkkwookk.. ....koNNNNookk.. ....kwkkkkkkwk.. ..kwwkkkkkkkkwwk
    ....kwwkkkkk.... ....kwwkkkkk.... ....kwk....kwk.. ...kk........kk.
    .....kk......... .....kk......... .....k......k... ................
"""


def turnaround(down: Picture, up: Picture, left: list[Picture]) -> list[Picture]:
    mirror = ImageOps.mirror
    return [down, mirror(down), up, mirror(up), *left, *map(mirror, left)]


def person(hair: Ramp, coat: Ramp, collar: int, hat: Pen | None = None) -> list[Picture]:
    palette = COLOURS | {
        "h": hair[1], "H": hair[2], "c": coat[1], "C": coat[0], "a": collar,
        "s": 0xFFD8B0, "S": 0xE0A880,
    }  # fmt: skip
    front, back, side = (
        Pen().put(head).put(hat or Pen()).picture for head in frames(HEADS, palette)
    )
    chest, shoulders, *strides = (
        Pen().put(body, 0, 10).picture for body in frames(BODIES, palette)
    )
    bodies = turnaround(chest, shoulders, strides)
    heads = [front, front, back, back, side, side, *[ImageOps.mirror(side)] * 2]
    return [over(body, head) for body, head in zip(bodies, heads, strict=True)]


def toad(beat: int) -> Pen:
    pen = Pen().ball(1, 5 + beat, 14, 10 - beat, GRASS).oval(4, 10, 8, 5, PLASTER[1])
    pen.ball(2, 2 + beat, 5, 5, GRASS).ball(9, 2 + beat, 5, 5, GRASS)
    return (
        pen.text(".wk....kw./.wk....kw./........../GGGGGGGGGG", 3, 4 + beat)
        .text("y.y.y/yyyyy", 6, 1 + beat)
        .edge()
    )


def moth(beat: int) -> Pen:
    pen = Pen()
    for x in (1, 9):
        pen.ball(x, 2 + 2 * beat, 6, 8 - beat, PLUM).ball(x + (x < 8), 9, 5, 5, PINK).box(
            x + 2, 5 + beat, 2, 2, GOLD[1]
        )
    return (
        pen.ball(6, 4, 4, 9, PLASTER)
        .text("y..y/.yy./..../k..k", 6, 2)
        .ball(6, 10, 4, 5, GOLD)
        .edge()
    )


def crab(beat: int) -> Pen:
    pen = Pen().text("R.R....R.R/.RR....RR.", 3, 12).ball(3, 7, 10, 7, RED)
    pen.text("r.r/rrr/.rR/..R", 1, 3 + beat).text("r.r/rrr/Rr./R..", 12, 4 - beat)
    return pen.text("ww..ww/wk..kw/.R..R.", 5, 5).edge()


def figures() -> list[Picture]:
    ginger, grey = (0, 0xC85030, 0xE87848), (0, STONE[2], WHITE)
    rain_hat = Pen().ball(4, 1, 8, 6, GOLD).box(2, 4, 12, 1, GOLD[0]).edge()
    rain_hat.picture.paste(0, (0, 5, 16, 16))  # the brim's outline would hide the fringe
    toque = Pen().text("..kkkkkkkk../.kwwwwwwwwk./kwwwuwwuwwwk/kwwwuwwuwwuk/kuuuuuuuuuuk", 2, 0)
    bun = Pen().text(".kkkk./kwwuuk/kuuuuk", 5, 0)
    cap = Pen().text("...kkkkkk.../.kkbbbbBBkk./kbbbbbbbBBBk/kBBBBBBBBBBk", 2, 1)
    scarf = Pen().text("...kkkkkk.../.kkrwrrrrkk./krrrrrwrrrRk/kRRRRRRRRRRk", 2, 1)
    bow = Pen().text("kk...kk/kpkkkpk/kpprppk/kkkkkkk", 7, 0)
    down, up, *left = frames(CAT, COLOURS | {"o": 0xF0A048, "N": 0xC06828})
    return [
        *person(ginger, GOLD, RED[1], rain_hat),
        *person(WOOD, BLUE, WHITE, toque),
        *turnaround(down, up, left),
        *person(grey, PLUM, PINK[2], bun),
        *person(grey, TEAL, WHITE, cap),
        *person((0, 0x484058, 0x686078), RED, WHITE, scarf),
        *person(GOLD, PINK, WHITE, bow),
        *person(WOOD, PLASTER, RED[1], toque),
        *[toad(0).picture, toad(1).picture] * 4,
        *[moth(0).picture, moth(1).picture] * 4,
        *[crab(0).picture, crab(1).picture] * 4,
    ]


def flame() -> Pen:
    pen = Pen().shape(RED[1], 8, 1, 12, 9, 3, 9).oval(3, 6, 10, 9, RED[1])
    return (
        pen.shape(GOLD[1], 8, 4, 10, 10, 5, 10).oval(5, 8, 6, 6, GOLD[1]).oval(6, 10, 4, 4, WHITE)
    )


def icons() -> list[Picture]:
    pens = [
        Pen().ball(1, 4, 14, 10, (WOOD[1], GOLD[0], GOLD[1])).text(".w..w..w/w..w..w.", 4, 6),
        Pen()
        .oval(10, 7, 5, 5, STONE[2])
        .ball(1, 4, 11, 11, PLASTER)
        .oval(2, 5, 9, 3, LEAF[2])
        .text(".w..w/w..w.", 4, 1),
        Pen().slab(2, 9, 12, 5, STONE).ball(1, 3, 14, 8, GOLD).text("r..r..r/.r..r..", 4, 6),
        Pen()
        .line(RED[1], 4, 12, 9, 6, width=4)
        .line(WHITE, 5, 8, 8, 11)
        .text("y.y/.Y./y.y", 11, 1)
        .dot(10, 4, WHITE),
        Pen().line(WOOD[1], 2, 13, 10, 5, width=2).text("..yY./.y..y/....y/.yyo./oo...", 9, 1),
        Pen()
        .bricks(2, 3, (12, 4), (2, 4), RED)
        .bricks(8, 7, (4, 6), (4, 2), RED)
        .text("w.w.", 8, 13),
        Pen()
        .slab(3, 4, 10, 11, (BLUE[0], BLUE[1], SEA[2]))
        .slab(4, 1, 8, 3, WOOD)
        .text("Y...../....Y./....../.Yy.../.yY..Y", 5, 6),
        flame(),
    ]
    return [pen.edge().picture for pen in pens]
