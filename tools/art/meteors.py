"""Draws the atlas of `meteors`: python -m tools.art.meteors

MIDP cannot scale an image, so the atlas is saved at a size for each screen, and a phone loads one.
The K700's has to fit its image memory, beside two screenfuls.
"""

import functools
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

from sample_midlets.meteors.framework.space import SCREEN_WIDTHS, WIDTH
from tools.art import meteors_craft as craft
from tools.art import meteors_signs as signs
from tools.art import meteors_space as space
from tools.art.meteors_sketch import FINE
from tools.art.pixels import SAMPLES, Picture, blank, over, save

SEA_AND_LAND = 0x082870, 0x0C3C98, 0x1050B8, 0x2080D0, 0x48A050, 0x307838, 0xC0B078

Entry = tuple[int, list[Picture]]
"""Milliseconds for each frame, and the frames."""


class Place(NamedTuple):
    name: str
    x: int
    y: int
    frame: Picture


def still(picture: Picture) -> Entry:
    return 0, [picture]


def moving(millis: int, count: int, draw: Callable[[int], Picture]) -> Entry:
    return millis, [draw(frame) for frame in range(count)]


@functools.cache
def entries() -> dict[str, Entry]:
    found = {
        "ship": moving(66, 2, lambda n: craft.ship(0, n)),
        "ship-left": moving(66, 2, lambda n: craft.ship(-1, n)),
        "ship-right": moving(66, 2, lambda n: craft.ship(1, n)),
        "shield": moving(132, 2, craft.shield),
        "dart": moving(66, 2, lambda n: craft.dart(n, 0xFF8070, 0xC81840)),
        "raider": moving(66, 2, lambda n: craft.dart(n, 0xC0FF60, 0x189048)),
        "gunship": moving(99, 2, craft.gunship),
        "mine": moving(99, 4, craft.mine),
        "breaker": still(craft.breaker(0xFFFFFF, 0x60FFE0, 0x0890A0)),
        "breaker-hot": still(craft.breaker(0xFFFFFF, 0xFFB030, 0xF01830)),
        "bolt": still(craft.bolt()),
        "orb": moving(99, 2, craft.orb),
        "rock-3": moving(132, 16, lambda n: space.rock(28, n / 16)),
        "rock-2": moving(132, 12, lambda n: space.rock(20, -n / 12)),
        "rock-1": moving(99, 10, lambda n: space.rock(13, n / 10)),
        "comet": moving(66, 2, space.comet),
        "blast": moving(66, 7, lambda n: space.blast(40, n / 7)),
        "puff": moving(66, 5, lambda n: space.blast(24, n / 5)),
        "spark": moving(33, 3, space.spark),
        "violet": still(space.nebula(4, 0x201870, 0x5028A0, 0x9860D0)),
        "teal": still(space.nebula(14, 0x102868, 0x106898, 0x30A8B8)),
        "home": still(space.planet(88, 8, SEA_AND_LAND, 1, 0x70C0FF)),
        "giant": still(space.planet(48, 2, (0x181838, 0x384068, 0x607090), 4, 0x6078A8)),
        "logo": still(signs.logo()),
        "button": still(signs.button(False)),
        "button-lit": still(signs.button(True)),
        "veil": still(signs.veil()),
        "gem": moving(99, 4, signs.gem),
        "warning": moving(132, 2, signs.warning),
        "life-badge": still(signs.life_badge()),
        "nova-badge": still(signs.nova_badge()),
        "nova-pad": still(signs.pad("nova")),
        "pause-pad": still(signs.pad("pause")),
    }
    for kind in ("power", "shield", "nova", "life"):
        found[f"{kind}-capsule"] = moving(165, 2, functools.partial(signs.capsule, kind))
    return found


def layout(shown: int) -> list[Place]:
    """Each frame at the size for a world this wide, longest first, as high up as it will go."""
    frames = [(name, frame) for name, (_, pictures) in entries().items() for frame in pictures]
    scale = shown / WIDTH / FINE
    filled = np.zeros(2 * shown, int)  # how far down each column of the sheet is taken
    places = []
    for name, frame in sorted(frames, key=lambda each: -max(each[1].size)):
        width, height = round(frame.width * scale), round(frame.height * scale)
        tops = sliding_window_view(filled, width).max(axis=1)
        x, y = int(tops.argmin()), int(tops.min())
        filled[x : x + width] = y + height
        places.append(Place(name, x, y, frame.resize((width, height), Image.Resampling.BOX)))
    return places


def index() -> str:
    lines = ["# sheet, name, ms a frame, width, height, then x and y of each frame"]
    for shown in SCREEN_WIDTHS:
        places = layout(shown)
        for name, (millis, _) in entries().items():
            own = [place for place in places if place.name == name]
            width, height = own[0].frame.size
            corners = " ".join(f"{place.x} {place.y}" for place in own)
            lines.append(f"{shown} {name} {millis} {width} {height} {corners}")
    return "\n".join(lines) + "\n"


def sheet(shown: int) -> Picture:
    places = layout(shown)
    picture = blank(2 * shown, max(place.y + place.frame.height for place in places))
    for place in places:
        picture.paste(place.frame, (place.x, place.y))
    # The LCD drops these bits anyway, and the file is much smaller without them.
    colours = [value & bits for bits in (0xF8, 0xFC, 0xF8) for value in range(256)]
    return picture.point(colours + [min(255, (alpha + 4) & ~7) for alpha in range(256)])


def pictures() -> dict[str, Picture]:
    ship = craft.ship(0, 0).crop((0, 4 * FINE, 26 * FINE, 30 * FINE))
    icon = over(blank(16, 16, 0x141040), ship.resize((16, 16), Image.Resampling.BOX))
    return {"icon": icon} | {f"atlas-{width}": sheet(width) for width in SCREEN_WIDTHS}


if __name__ == "__main__":
    save("meteors", pictures())
    (SAMPLES / "meteors" / "atlas.txt").write_text(index(), encoding="utf-8")
