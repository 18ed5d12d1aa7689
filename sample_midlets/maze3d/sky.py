"""What lies infinitely far away: it turns with the head, and stays put when the feet move."""

from collections.abc import Sequence

from midp.lcdui import Graphics, Image
from midp.util import Random

from .camera import Camera, Pixel
from .shading import mix
from .themes import Theme
from .vectors import Vector, cos, direction, sin

CENTRE = Graphics.HCENTER | Graphics.VCENTER
CLOUDS = [(5, 22), (-28, 33), (48, 36), (85, 20), (140, 30), (185, 19), (225, 35), (275, 24)]
STARS = 70


class Sky:
    def __init__(self, theme: Theme, width: int) -> None:
        self.colours = [theme.light.haze, *theme.sky]
        self.wash = Image.createImage(width, width)
        g = self.wash.getGraphics()
        for row in range(width):
            # Odd rows run a little ahead, which hides the steps between the LCD's colours.
            place = min((row + row % 2 * 3) / width, 0.999) * len(theme.sky)
            g.setColor(mix(self.colours[int(place)], self.colours[int(place) + 1], place % 1))
            g.fillRect(0, width - 1 - row, width, 1)

        self.orb = Image.createImage(theme.orb)
        self.orb_place = [direction(*theme.orb_place)]
        self.cloud = Image.createImage(theme.clouds) if theme.clouds else None
        dice = Random(7)
        stars = [(dice.nextInt(360), 8 + dice.nextInt(62)) for _ in range(STARS)]
        self.places = [direction(*place) for place in (CLOUDS if self.cloud else stars)]

    def paint(self, g: Graphics, camera: Camera) -> None:
        width, height = camera.width, camera.height
        horizon = int(height / 2 + camera.focal * sin(camera.pitch) / cos(camera.pitch))
        g.setColor(self.colours[-1])
        g.fillRect(0, 0, width, horizon - width)
        g.drawImage(self.wash, 0, horizon, Graphics.BOTTOM | Graphics.LEFT)
        g.setColor(self.colours[0])
        g.fillRect(0, horizon, width, height - horizon)

        g.setColor(0xD8E8FF)
        if self.cloud is None:
            for x, y in locate(camera, self.places):
                g.fillRect(x, y, 1, 1)
        for x, y in locate(camera, self.orb_place):
            g.drawImage(self.orb, x, y, CENTRE)
        if self.cloud is not None:
            for x, y in locate(camera, self.places):
                g.drawImage(self.cloud, x, y, CENTRE)


def locate(camera: Camera, directions: Sequence[Vector]) -> list[Pixel]:
    """Where on the screen those directions are that lie ahead."""
    turned = camera.to_view(directions, from_eye=False)
    return camera.project([each for each in turned if each[2] < -0.3])
