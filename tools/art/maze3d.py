"""Draws the pictures of the maze3d sample: python -m tools.art.maze3d"""

from PIL import ImageDraw

from tools.art.pixels import Picture, blank, frames, grid, outlined, over, rgba, save, strip

INK = {
    "k": 0x101428,
    "w": 0xFFF0F8,
    "p": 0xFF80C0,
    "r": 0xF82890,
    "d": 0xA01070,
    "g": 0x485078,
    "s": 0x70BCF8,
    "h": 0x409C40,
    "H": 0x246030,
    "f": 0xE8D4A0,
    "y": 0xFFD848,
}

GEMS = """
    ....ggg.... ....wpr....
    ...ggggg... ...wwprr...
    ..ggggggg.. ..wwpprrr..
    .ggggggggg. .pwppprrrd.
    ggggggggggg pppppprrrdd
    .ggggggggg. .rrrrrdddd.
    ..ggggggg.. ..rrrrddd..
    ...ggggg... ...rrrdd...
    ...ggggg... ...rrrdd...
    ....ggg.... ....rrd....
    .....g..... .....r.....
"""

ICON = """
    ssssssssssssssss
    hssssssssssssssH
    hhhssssssssssHHH
    hhhhhssssssHHHHH
    hhhhhHHHHHHHHHHH
    hhhhhHHyyHhHHHHH
    hhhhhHyyyyhHHHHH
    hhhhhHywwyhHHHHH
    hhhhhHywwyhHHHHH
    hhhhhHywwyhHHHHH
    hhhhhffffffHHHHH
    hhhhffffffffHHHH
    hhhffffffffffHHH
    hhffffffffffffHH
    hffffffffffffffH
    ffffffffffffffff
"""

MAZE = """
    #...# .###. ##### #####
    ##.## #...# ...## #....
    #.#.# ##### .###. ####.
    #...# #...# ##... #....
    #...# #...# ##### #####
"""

THREE_D = """
    ####. ####.
    ....# #...#
    .###. #...#
    ....# #...#
    ####. ####.
"""


def blocks(text: str, size: int, top: int, face: int, side: int) -> Picture:
    """Letters built of cubes, whose depth runs down and to the right."""
    letters = strip(over(blank(6, 5), each) for each in frames(text, {"#": face}))
    cubes = [
        (x * size, y * size)
        for y in range(5)
        for x in range(letters.width)
        if letters.getpixel((x, y)) == rgba(face)
    ]
    picture = blank(letters.width * size - size + 3, 5 * size + 3)
    draw = ImageDraw.Draw(picture)
    for depth, colour in (3, side), (2, side), (1, side), (0, face):
        for x, y in cubes:
            corner = x + depth, y + depth
            draw.rectangle((*corner, corner[0] + size - 1, corner[1] + size - 1), rgba(colour))
    for x, y in cubes:
        if (x, y - size) not in cubes:
            draw.line((x, y, x + size - 1, y), rgba(top))
    return outlined(picture, INK["k"])


def logo() -> Picture:
    word = blocks(MAZE, 5, 0xFFFFE0, 0xFFD848, 0xB85020)
    mark = blocks(THREE_D, 3, 0xE0FFFF, 0x48E0D8, 0x106878)
    picture = over(blank(word.width, word.height + mark.height + 1), word)
    return over(picture, mark, (word.width - mark.width) // 2, word.height + 1)


def orb(colour: int, halo: int, radius: int) -> Picture:
    picture = blank(48, 48)
    draw = ImageDraw.Draw(picture)
    for extra, alpha in (12, 24), (7, 56), (3, 110):
        low, high = 24 - radius - extra, 23 + radius + extra
        draw.ellipse((low, low, high, high), (*rgba(halo)[:3], alpha))
    draw.ellipse((24 - radius, 24 - radius, 23 + radius, 23 + radius), rgba(colour))
    return picture


def moon() -> Picture:
    picture = orb(0xF0F4E8, 0x6890D8, 10)
    draw = ImageDraw.Draw(picture)
    for x, y, size in (18, 19, 4), (26, 25, 3), (21, 28, 2), (27, 18, 1):
        draw.ellipse((x, y, x + size, y + size), rgba(0xC0CCD8))
    return picture


def cloud(puffs: list[tuple[int, int, int, int]], top: int, underside: int) -> Picture:
    picture = blank(56, 20)
    draw = ImageDraw.Draw(picture)
    for lift, colour in (0, underside), (2, top):
        for x, y, width, height in puffs:
            draw.ellipse((x + lift // 2, y, x + width - lift // 2, y + height - lift), rgba(colour))
    return picture


def smoke() -> Picture:
    picture = blank(128, 32, INK["k"])
    picture.putalpha(184)
    return picture


def pictures() -> dict[str, Picture]:
    heaped = [(2, 10, 20, 8), (11, 3, 18, 14), (23, 0, 16, 16), (33, 7, 20, 11), (10, 10, 36, 9)]
    streaked = [(0, 9, 40, 5), (16, 5, 30, 6), (28, 14, 27, 4)]
    return {
        "clouds": cloud(heaped, 0xFFFFFF, 0xC8DCF8),
        "embers": cloud(streaked, 0xC05888, 0xFFB080),
        "gems": strip(outlined(gem, INK["k"]) for gem in frames(GEMS, INK)),
        "icon": grid(ICON, INK),
        "logo": logo(),
        "moon": moon(),
        "smoke": smoke(),
        "sun": orb(0xFFFCD8, 0xFFE890, 11),
    }


if __name__ == "__main__":
    save("maze3d", pictures())
