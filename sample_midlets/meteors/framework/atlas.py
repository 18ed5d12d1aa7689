"""Named stills and animations, drawn from one image."""

from typing import NamedTuple

from midp.io import IOException
from midp.lang import getResourceAsStream
from midp.lcdui import Graphics, Image

TOP_LEFT = Graphics.TOP | Graphics.LEFT


class Look(NamedTuple):
    """An animation that loops, in pixels of the sheet. A still has a single frame."""

    corners: list[tuple[int, int]]
    frame_ms: int
    width: int
    height: int


class Atlas:
    """The looks in atlas.txt, for a world that is shown `screen_width` pixels wide."""

    def __init__(self, screen_width: int) -> None:
        self.sheet = Image.createImage(f"/atlas-{screen_width}.png")
        self.looks: dict[str, Look] = {}
        for line in _read("/atlas.txt").splitlines():
            if line.startswith(f"{screen_width} "):
                _, name, *numbers = line.split()
                frame_ms, width, height, *places = map(int, numbers)
                corners = list(zip(places[::2], places[1::2], strict=True))
                self.looks[name] = Look(corners, frame_ms or 1, width, height)

    def draw(
        self, g: Graphics, look: str, x: float, y: float, age: int = 0, transform: int = 0
    ) -> None:
        """Draw the frame for an age in milliseconds, centred on a pixel."""
        corners, frame_ms, width, height = self.looks[look]
        u, v = corners[age // frame_ms % len(corners)]
        x, y = x - width // 2, y - height // 2
        g.drawRegion(self.sheet, u, v, width, height, transform, x, y, TOP_LEFT)


def _read(name: str) -> str:
    stream = getResourceAsStream(name)
    if stream is None:
        raise IOException(f"there is no resource named {name!r}")
    data = bytearray(stream.available())
    stream.read(data)
    return data.decode()
