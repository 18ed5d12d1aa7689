"""The 3D scene: loading it, moving its camera and drawing it."""

from typing import cast

from midp.lcdui import Graphics
from midp.m3g import AnimationController, Camera, Graphics3D, Group, Loader, World

from . import model

NEAREST, FARTHEST = 10.0, 22.0


class Scene:
    """The island. Every movement in it is an animation that comes with the file."""

    def __init__(self) -> None:
        # A file may hold many root objects. This one has a World, with everything else inside.
        self.world = cast(World, Loader.load("/island.m3g")[0])
        self.camera = cast(Camera, self.world.getActiveCamera())
        self.orbit = cast(Group, self.world.find(model.ORBIT))
        self.daylight = cast(AnimationController, self.world.find(model.DAYLIGHT))
        self.heading = 0.0
        self.distance = 13.0

    def move(self, degrees: float, closer: float) -> None:
        """Go around the island, and towards it."""
        self.heading = (self.heading + degrees) % 360
        self.distance = min(max(self.distance - closer, NEAREST), FARTHEST)

    def draw(self, g: Graphics, width: int, height: int, time: int, time_of_day: int) -> None:
        # The camera is a descendant of `orbit`, so turning that swings it around the island.
        self.orbit.setOrientation(self.heading, 0, 1, 0)
        self.camera.setTranslation(0, 0, self.distance)
        self.camera.setPerspective(48, width / height, 1, 120)

        # The daylight has a speed of 0, so it stays where it is put while all else follows `time`.
        self.daylight.setPosition(time_of_day, time)
        self.world.animate(time)

        # Nothing may be drawn in 2D between binding a Graphics and releasing it.
        g3d = Graphics3D.getInstance()
        g3d.bindTarget(g, True, Graphics3D.DITHER)
        try:
            g3d.render(self.world)
        finally:
            g3d.releaseTarget()
