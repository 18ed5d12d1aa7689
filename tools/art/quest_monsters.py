"""The enemies, each as two frames side by side."""

from collections.abc import Callable

from PIL import ImageOps

from .pixels import Picture, strip
from .quest_figures import flame
from .quest_pen import GOLD, GRASS, INK, LEAF, PINK, PLASTER, PLUM, RED, SEA, WHITE, Pen


def eyes(pen: Pen, middle: int, y: int, gap: int) -> Pen:
    for x in (middle - gap - 3, middle + gap):
        pen.text("wkk/kkk/kkk/kkk", x, y)
    return pen.box(middle - gap - 6, y + 5, 3, 1, PINK[1]).box(
        middle + gap + 3, y + 5, 3, 1, PINK[1]
    )


def both_sides(half: Pen) -> Pen:
    return half.put(ImageOps.mirror(half.picture))


def snail(beat: int) -> Pen:
    pen = Pen(40, 36).ball(3, 26, 35, 9, GOLD).ball(15, 7 + beat, 23, 23, SEA)
    pen.draw.arc((19, 11 + beat, 33, 25 + beat), 150, 90, "#304888")
    pen.draw.arc((23, 16 + beat, 30, 25 + beat), 90, 330, "#304888")
    for x in (6, 13):
        pen.line(GOLD[0], x, 16, x - 2 + 2 * beat, 8, width=2).ball(x - 4 + 2 * beat, 5, 5, 5, PINK)
    return eyes(pen.ball(1, 14, 19, 18, GOLD), 10, 20, 2).text("k..k/.kk.", 8, 26)


def puffcap(beat: int) -> Pen:
    pen = (
        Pen(40, 40).ball(10, 34, 9, 5, GOLD).ball(21, 34, 9, 5, GOLD).ball(10, 15, 20, 22, PLASTER)
    )
    pen.ball(2 - beat, 2 + 2 * beat, 36 + 2 * beat, 20 - beat, RED)
    for x, y, size in ((8, 8, 7), (20, 4, 6), (27, 11, 6), (17, 14, 4)):
        pen.oval(x, y + 2 * beat, size, size - 2, WHITE)
    return eyes(pen, 20, 25, 3).text(".kk./k..k", 18, 31)


def crab(beat: int) -> Pen:
    pen = Pen(42, 34)
    for y in (0, 3, 6):
        pen.line(RED[0], 13, 22 + y, 6 + y // 2, 23 + y, 4 + y, 26 + y, width=2)
    pen.line(RED[0], 12, 21, 6, 13, width=3).ball(1, 3 + 2 * beat, 12, 12, RED)
    pen.draw.polygon((7, 9 + 2 * beat, 5 + beat, 2, 10 - beat, 2), (0, 0, 0, 0))
    both_sides(pen.box(16, 11, 2, 6, RED[0]).oval(14, 7, 6, 7, WHITE).box(17, 9, 2, 3, INK))
    return pen.ball(8, 15, 26, 15, RED).text("k....k/.kkkk.", 18, 22)


def bat(beat: int) -> Pen:
    pen, tip = Pen(42, 42), 4 + 9 * beat
    pen.shape(PLUM[0], 15, 14, 7, tip, 1, tip + 8, 2, tip + 15, 6, tip + 11, 9, 24, 12, 21, 15, 24)
    pen.line(PLUM[1], 15, 14, 7, tip, 1, tip + 8).line(PLUM[1], 7, tip, 6, tip + 10)
    both_sides(pen.shape(PLUM[1], 13, 13, 13, 3, 19, 10).shape(PINK[1], 14, 11, 14, 6, 17, 10))
    return eyes(pen.ball(11, 9, 20, 19, (PLUM[1], 0x9870C8, PLUM[2])), 21, 15, 2).text(
        "kkkkkk/w....w", 18, 22
    )


def toad(beat: int) -> Pen:
    pen = both_sides(Pen(60, 50).ball(2, 31, 18, 17, LEAF).oval(1, 44, 16, 5, LEAF[2]))
    pen.ball(7, 14, 46, 34, GRASS).ball(16 - beat, 29, 28 + 2 * beat, 18, PLASTER)
    for x in (11, 35):
        pen.ball(x, 7, 14, 14, GRASS).oval(x + 3, 10, 8, 8, GOLD[2]).box(x + 4, 13, 6, 3, INK)
        pen.box(x + 3, 10, 8, 2 + beat, LEAF[1]).ball(x + 2, 40, 10, 9, GRASS)
    pen.line(LEAF[0], 13, 25, 18, 28, 41, 28, 46, 25).text("G....G", 27, 22).text(
        "rr...rr/rrrRrrr/rr...rr", 27, 31
    )
    return (
        pen.shape(GOLD[1], 24, 14, 23, 4, 27, 8, 30, 2, 32, 8, 36, 4, 35, 14)
        .box(24, 13, 12, 2, GOLD[0])
        .box(29, 9, 2, 2, RED[1])
    )


def moth(beat: int) -> Pen:
    pen, fold = Pen(88, 52), 4 * beat
    pen.ball(14 + fold, 27, 28 - fold, 22, PINK).oval(21 + fold, 36, 9, 8, PLUM[1]).oval(
        23 + fold, 38, 4, 4, WHITE
    )
    pen.oval(1 + fold, 3 + beat, 41 - fold, 30, PINK[2]).ball(
        3 + fold, 5 + beat, 39 - fold, 26, PLUM
    )
    pen.oval(10 + fold, 11, 14, 14, GOLD[1]).oval(13 + fold, 14, 8, 8, PLUM[0]).box(
        15 + fold, 16, 2, 2, WHITE
    )
    pen.line(GOLD[0], 41, 11, 38, 4, 33, 2)
    both_sides(pen.text("y.y.y../.yyyyy./y.y.yyy", 32, 1))
    pen.ball(37, 26, 14, 24, PLUM).ball(32, 20, 24, 12, PLASTER).ball(34, 9, 20, 17, PLASTER)
    eyes(pen, 44, 15, 2).text("y..yy..y/yyyrryyy/oooooooo", 40, 7)
    return pen.put(flame().edge(), 36, 31 + beat)


def monsters() -> dict[str, Picture]:
    drawings: list[Callable[[int], Pen]] = [snail, puffcap, crab, bat, toad, moth]
    return {draw.__name__: strip(draw(beat).edge().picture for beat in (0, 1)) for draw in drawings}
