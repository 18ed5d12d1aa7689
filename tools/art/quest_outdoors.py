"""The tiles of the town and the meadow. The maps number them in the order of `tiles`."""

from .pixels import Picture
from .quest_pen import (
    BLUE,
    GOLD,
    GRASS,
    INK,
    LEAF,
    PINK,
    PLASTER,
    RED,
    SAND,
    SEA,
    STONE,
    TEAL,
    TILE,
    WHITE,
    WOOD,
    Pen,
    Ramp,
)

CLIFF = (0x685058, 0x987868, 0xB89878)


def grass() -> Pen:
    return Pen(colour=GRASS[1]).scatter(3, 3, GRASS[2], 2).scatter(8, 2, 0x68B050, 2)


def water(beat: int) -> Pen:
    pen = Pen(colour=SEA[1]).box(9 - beat, 4, 4, 1, 0x3880C8).box(1 + beat, 12, 5, 1, 0x3880C8)
    return pen.line(0x68B0E8, 1 + beat, 3, 3 + beat, 2, 5 + beat, 3).box(
        10, 10, 3 - beat, 1, SEA[2]
    )


def patch(inside: Pen, rims: list[int]) -> Pen:
    """Twenty tiles of `inside` in grass.

    The first sixteen have grass on the sides whose bits are set in their index: north 1, east 2,
    south 4, west 8. The last four have it in one corner, clockwise from the north-west.
    """
    strip = Pen(20 * TILE).on(grass())
    corners = ((0, 0), (15, 0), (15, 15), (0, 15))
    for index in range(20):
        for y in range(TILE):
            for x in range(TILE):
                if index < 16:
                    across = min(15 - x if index & 2 else 9, x if index & 8 else 9)
                    down = min(y if index & 1 else 9, 15 - y if index & 4 else 9)
                    depth = 7 - abs(complex(max(0, 7 - across), max(0, 7 - down)))
                else:
                    depth = abs(complex(x, y) - complex(*corners[index - 16]))
                rim = round(depth) - 1 - ((x + y) % 8 in (3, 4, 5))
                if rim >= len(rims):
                    strip.put(inside.picture.crop((x, y, x + 1, y + 1)), index * TILE + x, y)
                elif rim >= 0:
                    strip.dot(index * TILE + x, y, rims[rim])
    return strip


def tall_grass() -> Pen:
    pen = Pen(colour=0x60A848)
    for x, y in ((0, 0), (8, 2), (0, 8), (8, 10)):
        pen.text("...l..../l..l..l./Gl.G.lG./.G.G.G../.GGGGG../..GGG...", x, y)
    return pen


def flowers(petal: str, beat: int) -> Pen:
    pen = grass()
    for x, y in ((2, 1), (9, 8)):
        pen.text("G.G/.G.", x, y + 3).text(".P./PyP/.P.".replace("P", petal), x + beat, y)
    return pen


def shadowed(thing: Pen) -> Pen:
    width, height = thing.picture.size
    return Pen(width, height).oval(1, height - 6, width - 2, 6, GRASS[0]).put(thing).on(grass())


def pine() -> Pen:
    pen = Pen().box(7, 12, 2, 3, WOOD[0])
    for top, half in ((6, 6), (3, 5), (1, 3)):
        foot = top + half + (half > 3) - (half == 6)
        pen.shape(LEAF[0], 7, top, 8, top, 8 + half, foot, 7 - half, foot)
        pen.shape(LEAF[1], 7, top, 8, top, 5 + half, foot - 1, 8 - half, foot - 1)
        pen.line(LEAF[2], 7, top, 9 - half, foot - 2)
    return pen.edge(0x183830)


def tree(leaves: Ramp, fruit: int) -> Pen:
    pen = Pen(32, 32).slab(13, 20, 6, 9, WOOD).box(11, 28, 10, 2, WOOD[0])
    for x, y, size in ((1, 9, 14), (17, 9, 14), (4, 2, 14), (14, 1, 14), (8, 8, 16)):
        pen.ball(x, y, size, size, leaves)
    for x, y in ((7, 8), (22, 7), (16, 16), (5, 17), (25, 16)):
        pen.box(x, y, 2, 2, fruit)
    return pen.edge()


def window() -> Pen:
    pen = Pen(10, 11).box(0, 0, 10, 9, WOOD[0]).box(1, 1, 8, 7, GOLD[1]).box(1, 1, 8, 3, GOLD[2])
    return (
        pen.box(4, 1, 1, 7, WOOD[0])
        .box(1, 4, 8, 1, WOOD[0])
        .text("GrGGwGrGpG/nnnnnnnnnn/NNNNNNNNNN", 0, 8)
    )


def door() -> Pen:
    pen = Pen(12, 15).oval(0, 0, 12, 10, INK).box(0, 5, 12, 10, INK)
    pen.oval(1, 1, 10, 8, WOOD[1]).box(1, 5, 10, 9, WOOD[1])
    return (
        pen.box(4, 2, 1, 12, WOOD[0])
        .box(7, 2, 1, 12, WOOD[0])
        .box(9, 8, 1, 2, GOLD[1])
        .box(0, 14, 12, 1, STONE[2])
    )


def house(roof: Ramp, sign: bool = False) -> Pen:
    """Four tiles by three, with the door in the second."""
    pen = Pen(64, 48).box(3, 24, 58, 23, PLASTER[1]).box(3, 27, 58, 3, PLASTER[0])
    pen.bricks(3, 43, (58, 4), (6, 4), STONE).box(3, 27, 2, 20, WOOD[1]).box(59, 27, 2, 20, WOOD[0])
    pen.bricks(1, 6, (62, 20), (6, 4), roof).box(1, 26, 62, 1, roof[0]).slab(
        1, 4, 62, 3, (roof[0], roof[2], roof[2])
    )
    pen.bricks(47, 2, (7, 9), (4, 3), STONE).box(46, 1, 9, 2, STONE[0]).edge()
    pen.put(door(), 18, 33).put(window(), 34, 31).put(window(), 47, 31)
    if sign:
        pen.put(Pen(24, 14).oval(1, 1, 22, 12, PLASTER[2]).edge(), 12, 13)
        pen.ball(16, 16, 16, 8, (WOOD[1], GOLD[0], GOLD[1])).text(".w..w..w/w..w..w.", 20, 18)
    return pen.put(window(), 6, 31).on(grass())


def lighthouse(lit: bool = False) -> Pen:
    """Three tiles by five."""
    pen = Pen(48, 80)
    for y in range(26, 79):
        half, ramp = 10 + (y - 26) // 9, (PLASTER, RED)[(y - 26) // 11 % 2]
        pen.box(24 - half, y, 2 * half, 1, ramp[1]).box(19 + half, y, 5, 1, ramp[0])
        pen.box(26 - half, y, 3, 1, ramp[2])
    pen.bricks(7, 73, (34, 6), (6, 3), STONE)
    pen.box(16, 10, 16, 12, GOLD[2] if lit else BLUE[0]).box(
        18, 12, 2, 5, WHITE if lit else BLUE[2]
    )
    pen.box(16, 10, 1, 12, INK).box(31, 10, 1, 12, INK).box(21, 10, 1, 12, INK).box(
        26, 10, 1, 12, INK
    )
    pen.shape(RED[0], 23, 3, 24, 3, 34, 10, 13, 10).shape(RED[1], 23, 3, 27, 9, 14, 9).box(
        23, 1, 2, 2, GOLD[1]
    )
    pen.slab(10, 22, 28, 4, STONE).edge().box(10, 18, 28, 1, INK)
    for x in range(10, 38, 3):
        pen.box(x, 18, 1, 4, INK)
    return pen.text(".kk./kBik/kBBk/kBBk/kkkk", 22, 40).put(door(), 18, 65)


def stall() -> Pen:
    """Three tiles by two."""
    pen = (
        Pen(48, 32).box(3, 10, 2, 20, WOOD[0]).box(43, 10, 2, 20, WOOD[0]).slab(2, 23, 44, 7, WOOD)
    )
    for index, ramp in enumerate((RED, GOLD, TEAL, PINK, GRASS)):
        pen.ball(6 + 7 * index, 18, 6, 6, ramp)
    for index in range(7):
        ramp = (TEAL, PLASTER)[index % 2]
        pen.oval(3 + 6 * index, 9, 6, 6, ramp[0]).box(3 + 6 * index, 2, 6, 9, ramp[1]).box(
            3 + 6 * index, 2, 6, 2, ramp[2]
        )
    return pen.edge()


def chest(is_open: bool) -> Pen:
    pen = Pen().slab(2, 8, 12, 6, WOOD)
    if is_open:
        pen.box(2, 2, 12, 4, WOOD[0]).box(3, 6, 10, 3, INK)
    else:
        pen.slab(2, 4, 12, 5, RED).box(4, 4, 1, 10, GOLD[1]).box(11, 4, 1, 10, GOLD[1]).text(
            "YY/oo", 7, 8
        )
    return pen.edge()


def barrel() -> Pen:
    pen = Pen().oval(3, 9, 10, 6, WOOD[0]).slab(3, 4, 10, 8, WOOD).box(3, 7, 10, 1, STONE[0])
    return (
        pen.box(3, 11, 10, 1, STONE[0]).oval(3, 1, 10, 5, WOOD[2]).oval(5, 2, 6, 3, WOOD[0]).edge()
    )


def planks(upright: bool) -> Pen:
    pen = water(0).box(0, 14, 16, 2, SEA[0])
    for x in range(0, 16, 4):
        pen.slab(x, 2, 4, 12, (WOOD[1], WOOD[2], SAND[1]))
    pen.box(0, 1, 16, 1, WOOD[0]).box(0, 13, 16, 1, WOOD[0]).text("mm/NN/NN", 7, 0).text(
        "mm/NN/NN", 7, 12
    )
    return Pen().put(pen.picture.rotate(90)) if upright else pen


def cliff(width: int = TILE) -> Pen:
    pen = (
        Pen(width, 32).bricks(0, 0, (width, 32), (8, 6), CLIFF).scatter(2, width // 2, CLIFF[0], 2)
    )
    for x in range(0, width, 8):
        pen.oval(x, -3, 8, 8, LEAF[1]).oval(x, -4, 8, 7, GRASS[1]).text("..g...g./g.gg.ggg", x, 30)
    return pen


def tiles() -> dict[str, list[Picture]]:
    path = Pen(colour=SAND[1]).scatter(5, 3, SAND[2], 2).scatter(6, 3, 0xD8B478)
    signpost = Pen().box(7, 9, 2, 5, WOOD[0]).slab(2, 2, 12, 8, (WOOD[1], WOOD[2], SAND[2]))
    fence = Pen().box(0, 6, 16, 2, PLASTER[0]).box(0, 10, 16, 2, PLASTER[0])
    lamp = Pen().text(".TTTT./TTTTTT/.YYYy./.YYyy./.Yyyo./..TT..", 5, 1).box(7, 7, 2, 7, STONE[0])
    well = (
        Pen(32, 32).ball(4, 16, 24, 14, STONE).oval(7, 17, 18, 7, BLUE[0]).box(5, 8, 2, 14, WOOD[0])
    )
    well.box(25, 8, 2, 14, WOOD[0]).bricks(2, 2, (28, 8), (6, 4), BLUE).box(
        15, 10, 1, 4, SAND[0]
    ).slab(13, 14, 5, 4, WOOD)
    boat = Pen(32).oval(1, 3, 30, 11, RED[0]).oval(1, 2, 30, 9, WHITE).oval(4, 3, 24, 6, WOOD[0])
    mouth = (
        cliff(48)
        .oval(13, 7, 22, 40, CLIFF[0])
        .oval(15, 9, 18, 40, INK)
        .oval(18, 15, 12, 30, 0x100818)
    )
    things = {
        "grass": grass(),
        "tuft": grass().text("g..g./.g.g./.ggg.", 3, 4).text("g.g/.g.", 10, 11),
        "tall": tall_grass(),
        "daisies": Pen(32).put(flowers("w", 0)).put(flowers("w", 1), 16),
        "poppies": Pen(32).put(flowers("r", 0)).put(flowers("r", 1), 16),
        "bridge": planks(False),
        "pier": planks(True),
        "path": patch(path, [GRASS[0], SAND[0]]),
        "water": patch(water(0), [GRASS[0], SAND[1], SAND[0], 0xD8F0F8]),
        "ripple": patch(water(1), [GRASS[0], SAND[1], SAND[0], SEA[2], 0xD8F0F8]),
        "pine": shadowed(pine()),
        "bush": shadowed(
            Pen().ball(1, 3, 14, 11, LEAF).text("p....../....p../.p....p", 4, 6).edge(0x183830)
        ),
        "rock": shadowed(Pen().ball(2, 4, 12, 10, STONE).line(STONE[0], 8, 7, 10, 9, 9, 11).edge()),
        "sign": shadowed(signpost.box(4, 4, 8, 1, WOOD[0]).box(4, 6, 5, 1, WOOD[0]).edge()),
        "fence": fence.slab(2, 3, 3, 11, PLASTER)
        .slab(10, 3, 3, 11, PLASTER)
        .edge(LEAF[1])
        .on(grass()),
        "lamp": lamp.box(6, 13, 4, 2, STONE[0]).edge().on(grass()),
        "barrel": shadowed(barrel()),
        "chest": shadowed(chest(False)),
        "opened": shadowed(chest(True)),
        "boat": boat.box(11, 3, 3, 6, WOOD[2]).box(19, 3, 3, 6, WOOD[2]).edge().on(water(0)),
        "apple": shadowed(tree(LEAF, RED[2])),
        "cherry": shadowed(tree(PINK, WHITE)),
        "well": shadowed(well.edge()),
        "stall": stall().on(grass()),
        "bakery": house(RED, sign=True),
        "cottage": house(BLUE),
        "lighthouse": lighthouse().on(grass()),
        "cliff": cliff(),
        "mouth": mouth,
    }
    return {name: pen.tiles() for name, pen in things.items()}
