"""The walls. After the last they come round again, with a faster ball."""

COLUMNS = 11

# A brick's place in this string is its frame in bricks.png.
BRICKS = "roygbv#%"
STEEL = BRICKS.index("#")
CRACKED = BRICKS.index("%")

WALLS = [
    """
    .rrrrrrrrr.
    .yyyyyyyyy.
    .ggggggggg.
    .bbbbbbbbb.
    """,
    """
    ..rrr.rrr..
    .rooorooor.
    .royyoyyor.
    ..roy#yor..
    ...royor...
    ....ror....
    .....r.....
    """,
    """
    ....bbb....
    ...bbbbb...
    .vvvvvvvvv.
    vv#vv#vv#vv
    .vvvvvvvvv.
    ...y.y.y...
    ..y..y..y..
    """,
    """
    ...ooo....b
    .oooyoo..bb
    oo#oyoyobb.
    ooooyoyobb.
    .oooyoo..bb
    ...ooo....b
    """,
    """
    r.r.y.y.r.r
    rrr.yyy.rrr
    ooo.ggg.ooo
    o#ogg#ggo#o
    ooogg.ggooo
    ###b...b###
    """,
]


def build_wall(level: int) -> dict[tuple[int, int], int]:
    """The bricks of a level, by column and row."""
    rows = WALLS[(level - 1) % len(WALLS)].split()
    return {
        (column, row): BRICKS.index(mark)
        for row, marks in enumerate(rows)
        for column, mark in enumerate(marks)
        if mark != "."
    }
