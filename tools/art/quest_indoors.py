"""The tiles of rooms and of the cave. The maps number them in the order given here."""

from .pixels import Picture
from .quest_outdoors import barrel, chest
from .quest_pen import (
    BLUE,
    GOLD,
    INK,
    LEAF,
    PINK,
    PLASTER,
    PLUM,
    RED,
    ROCK,
    SEA,
    STONE,
    TEAL,
    WHITE,
    WOOD,
    Pen,
)

VOID = 0x181830
LOAF = (WOOD[1], GOLD[0], GOLD[1])


def wall(width: int = 16) -> Pen:
    pen = Pen(width, 32, PLASTER[1]).slab(0, 0, width + 1, 4, WOOD).box(0, 4, width, 2, PLASTER[0])
    for x in range(0, width, 4):
        pen.slab(x, 22, 4, 10, (WOOD[0], WOOD[1], WOOD[2]))
    return pen.box(0, 31, width, 1, WOOD[0])


def oven(beat: int) -> Pen:
    pen = Pen(32, 32).bricks(9, 0, (14, 10), (6, 3), RED).bricks(1, 9, (30, 22), (6, 3), RED).edge()
    pen.oval(7, 17, 18, 14, INK).box(7, 24, 18, 7, INK)
    for x, tall in ((9, 6 + 2 * beat), (18, 8 - 2 * beat), (13, 10 - beat)):
        pen.oval(x, 30 - tall, 6, tall, GOLD[0]).oval(x + 1, 33 - tall, 4, tall - 3, GOLD[2])
    return wall(32).put(pen.slab(5, 29, 22, 3, STONE))


def room() -> dict[str, list[Picture]]:
    floor = Pen().bricks(0, 0, (16, 16), (16, 4), (0xB07848, 0xC89058, 0xC89058))
    night = wall().box(2, 7, 12, 13, WOOD[0]).box(3, 8, 10, 11, PLUM[1]).box(3, 13, 10, 2, PINK[1])
    night.box(3, 15, 10, 4, SEA[0]).dot(5, 9, WHITE).box(8, 8, 1, 11, WOOD[0])
    shelf = wall()
    for y in (12, 19):
        shelf.slab(0, y, 17, 3, WOOD).ball(1, y - 4, 7, 5, LOAF).ball(9, y - 4, 6, 5, LOAF)
    bed = Pen(16, 32).slab(1, 1, 14, 29, WOOD).slab(2, 4, 12, 9, PLASTER).ball(4, 5, 8, 5, PLASTER)
    bed.bricks(2, 13, (12, 14), (4, 4), BLUE).box(2, 12, 12, 2, WHITE).edge()
    table = Pen(32).box(3, 10, 2, 5, WOOD[0]).box(27, 10, 2, 5, WOOD[0]).slab(1, 2, 30, 10, PLASTER)
    table.box(1, 10, 30, 1, RED[2]).ball(5, 3, 11, 6, LOAF).ball(20, 2, 7, 6, TEAL).edge()
    rug = (
        Pen(48, 32)
        .oval(0, 1, 48, 30, RED[0])
        .oval(2, 3, 44, 26, GOLD[0])
        .oval(4, 4, 40, 24, RED[1])
    )
    plant = (
        Pen()
        .slab(5, 10, 6, 5, RED)
        .ball(2, 3, 7, 7, LEAF)
        .ball(7, 3, 7, 7, LEAF)
        .ball(5, 1, 6, 7, LEAF)
    )
    lamp = Pen(48, 32).ball(7, 21, 34, 10, STONE).ball(11, 1, 26, 26, (BLUE[1], BLUE[2], SEA[2]))
    lamp.oval(16, 6, 16, 16, BLUE[0]).box(23, 13, 2, 8, WHITE).dot(23, 12, INK).slab(
        14, 21, 20, 5, GOLD
    )
    things = {
        "floor": floor,
        "mat": Pen().slab(1, 3, 14, 13, TEAL).text("wwwww/.www./..w..", 5, 8).on(floor),
        "rug": rug.oval(13, 10, 22, 12, RED[2]).oval(18, 13, 12, 6, GOLD[1]).on(floor),
        "void": Pen(colour=VOID),
        "beam": Pen(colour=VOID).slab(0, 0, 17, 4, WOOD),
        "wall": wall(),
        "window": night,
        "shelf": shelf,
        "oven": oven(0),
        "embers": oven(1),
        "bed": bed.on(floor),
        "table": table.on(floor),
        "plant": plant.edge().on(floor),
        "barrel": barrel().on(floor),
        "chest": chest(False).on(floor),
        "opened": chest(True).on(floor),
        "lamp": lamp.edge().on(floor),
    }
    return {name: pen.tiles() for name, pen in things.items()}


def crystal(beat: int) -> Pen:
    pen = Pen()
    for x, top in ((2, 7), (10, 5), (6, 1)):
        pen.shape(TEAL[1], x, top + 3, x + 2, top, x + 4, top + 3, x + 3, 14, x + 1, 14)
        pen.line(TEAL[2], x + 2, top + 1, x + 1, top + 3, x + 1, 11)
    return pen.edge().text(".w./www/.w.", 6 + 4 * beat, 2 + 4 * beat)


def cave() -> dict[str, list[Picture]]:
    floor = Pen(colour=0x887898).scatter(4, 4, 0x786888, 3).scatter(7, 3, 0x9888A8, 2)
    face = Pen(colour=ROCK[0])
    for x, y in ((-4, 6), (4, 7), (12, 6), (0, -1), (8, 0)):
        face.ball(x, y, 8, 10, ROCK)
    caps = (
        Pen()
        .box(4, 8, 2, 5, WHITE)
        .box(10, 10, 2, 4, WHITE)
        .ball(1, 4, 8, 5, PINK)
        .ball(8, 7, 6, 4, PINK)
    )
    nest = (
        Pen()
        .ball(1, 8, 14, 7, PLASTER)
        .ball(2, 4, 6, 7, PLUM)
        .ball(8, 4, 6, 7, PINK)
        .text("k.k...k.k", 3, 7)
    )
    things = {
        "floor": floor,
        "pebbles": Pen().text("ut/TT", 3, 4).text("utt/TTT", 9, 10).on(floor),
        "daylight": Pen().put(floor).fade(0, 16, [0x887898, 0xC8B8A8, GOLD[2]]),
        "silk": Pen(colour=0x685888).line(0x8070A0, 0, 8, 8, 0, 16, 8, 8, 16, 0, 8),
        "roof": Pen().bricks(0, 0, (16, 16), (8, 8), (0x201830, 0x282040, ROCK[0])),
        "face": face,
        "crystal": Pen(32).put(crystal(0)).put(crystal(1), 16).on(floor),
        "caps": caps.edge().on(floor),
        "spring": Pen()
        .ball(0, 3, 16, 12, STONE)
        .ball(2, 4, 12, 8, SEA)
        .text(".w./www/.w.", 8, 2)
        .on(floor),
        "nest": nest.edge().on(floor),
        "chest": chest(False).on(floor),
        "opened": chest(True).on(floor),
    }
    return {name: pen.tiles() for name, pen in things.items()}
