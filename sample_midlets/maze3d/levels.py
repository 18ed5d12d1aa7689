"""The mazes. North is at the top, and the player starts facing it.

# wall      r b y  a wall with a red, blue or yellow banner      S start    * gem
. floor     R B Y  a wall with a tower of that colour            E exit     o ornament
"""

from typing import NamedTuple

from .themes import GARDEN, KEEP, TEMPLE, Theme


class Level(NamedTuple):
    name: str
    theme: Theme
    plan: str


LEVELS = [
    Level(
        "Morning Garden",
        GARDEN,
        """
        #########E###
        #*..#.....#*#
        ###.#.#####.#
        #...R...#...#
        #.#r#r#.#.#B#
        #.#...#.....#
        #...o...#b#.#
        ###...#.#*#.#
        #.##.##.#.#.#
        #...S.#.#...#
        #############
        """,
    ),
    Level(
        "Sunset Temple",
        TEMPLE,
        """
        ###############
        #*....#.....#.E
        #####.#.###.#.#
        #...#...#*#...#
        #.#.##r.r.###y#
        #.#.....#.....#
        #.#Y#.#b#B###.#
        #...#.....#...#
        ###.#.o.o.#.#r#
        #...y.........#
        #.###b#.#b###.#
        #.#...#.#.....#
        #.#.#.#.#.###R#
        #...#*#S#....o#
        ###############
        """,
    ),
    Level(
        "Midnight Keep",
        KEEP,
        """
        #################
        #...#.....#....*#
        #.#.#.###.#.###B#
        E.#...#*........#
        ###r#######b###.#
        #.....#.......#.#
        #.###.#.##Y##.#.#
        #.#...#.#...#...#
        #.#.#R#.y.o.y.###
        #.#.....#...#...#
        #.#######b.b###.#
        #.....#...*...#.#
        #####.#.#r.r#.#.#
        #o..#...##.##...#
        ###.#.####.####y#
        ###...#o..S..o###
        #################
        """,
    ),
]

# The camera circles the middle of this behind the title and the ending.
COURTYARD = """
    ###R#E###
    #.......#
    r.o...o.b
    #.......B
    #...*...#
    Y.......#
    y.o...o.r
    #.......#
    ###b#R###
"""
