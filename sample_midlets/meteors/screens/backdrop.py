"""Space: a far sky that is painted once and scrolled, and near stars that pass faster."""

from midp.lcdui import Image
from midp.lcdui.game import Sprite
from midp.util import Random

from ..framework.atlas import TOP_LEFT
from ..framework.viewport import Viewport

SKIES = [
    (0x080820, "violet", "teal"),
    (0x041420, "teal", "teal"),
    (0x081838, "teal", "violet"),
    (0x180820, "violet", "violet"),
    (0x200810, "violet", "violet"),
]
"""For each wave, the colour of space and its two clouds."""
CLOUDS = [
    (0.1, 0.14, Sprite.TRANS_NONE),
    (0.3, 0.26, Sprite.TRANS_NONE),
    (0.54, 0.36, Sprite.TRANS_ROT180),
    (0.74, 0.46, Sprite.TRANS_MIRROR),
    (0.92, 0.6, Sprite.TRANS_ROT90),
    (0.1, 0.74, Sprite.TRANS_ROT270),
    (0.3, 0.86, Sprite.TRANS_MIRROR),
]
"""Where each lies, in shares of the screen. They overlap and turn, to hide that there are two."""
STARLIGHT = 0x404878, 0x606CA8, 0x8898D0, 0xE0D0C0
NEAR_STARS = 12


class Backdrop:
    def __init__(self, view: Viewport) -> None:
        self.view = view
        # One spare column: SDL copies rows of a multiple of 16 bytes many times more slowly.
        self.sky = Image.createImage(view.width + 1, view.height)
        self.wave = 0
        self.travel = 0.0
        random = Random(1)
        self.stars = [
            (random.nextInt(view.width), random.nextInt(view.height), 4 + n / 2)
            for n in range(NEAR_STARS)
        ]

    def update(self, elapsed: int, speed: float = 1) -> None:
        self.travel += elapsed * speed * self.view.scale / 100

    def present(self, wave: int = 1, streak: int = 2) -> None:
        """Near stars are `streak` pixels long."""
        if wave != self.wave:
            self.paint_sky(wave)
        g, height, travel = self.view.g, self.view.height, self.travel
        top = int(travel) % height
        g.drawImage(self.sky, 0, top, TOP_LEFT)
        g.drawImage(self.sky, 0, top - height, TOP_LEFT)
        g.setColor(0x90A0D8)
        for x, y, speed in self.stars:
            g.fillRect(x, (y + travel * speed) % height, 1, streak)

    def paint_sky(self, wave: int) -> None:
        self.wave = wave
        colour, *clouds = SKIES[wave - 1]
        view, g, random = self.view, self.sky.getGraphics(), Random(wave)
        g.setColor(colour)
        g.fillRect(0, 0, view.width, view.height)
        for n, (across, down, transform) in enumerate(CLOUDS):
            for lap in (-1, 0, 1):  # what leaves one edge comes in at the other
                x, y = int(across * view.width), int((down + lap) * view.height)
                view.atlas.draw(g, clouds[n % 2], x, y, transform=transform)
        for _ in range(90):
            g.setColor(STARLIGHT[random.nextInt(len(STARLIGHT))])
            g.fillRect(random.nextInt(view.width), random.nextInt(view.height), 1, 1)
