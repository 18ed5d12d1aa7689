"""What is fired: the ship's bolts and novas, and the foes' orbs."""

import math

from ..framework.masks import circle, rectangle
from ..framework.objects import GameObject, MovingObject
from ..framework.space import HEIGHT, WIDTH

BOLT, ORB = rectangle(5, 12), circle(2.5)
DOWN = 270


class Shot(MovingObject):
    def update(self, elapsed: int) -> None:
        self.age += elapsed
        x = self.x = self.x + self.vx * elapsed / 1000
        y = self.y = self.y + self.vy * elapsed / 1000
        if not (-8 < x < WIDTH + 8 and -20 < y < HEIGHT):
            self.alive = False


def bolt(x: float, y: float, vx: float) -> Shot:
    return Shot("bolt", x, y, BOLT, vx, 300)


def orb(x: float, y: float, degrees: float, speed: float) -> Shot:
    """Angles run anticlockwise from the right."""
    angle = math.radians(degrees)
    return Shot("orb", x, y, ORB, speed * math.cos(angle), speed * math.sin(angle))


def bearing(source: GameObject, target: GameObject) -> float:
    return math.degrees(math.atan2(target.y - source.y, target.x - source.x))


class Nova(GameObject):
    """A circle that grows until it has swept the world, and strikes each foe once."""

    DAMAGE = 30

    def __init__(self, x: float, y: float) -> None:
        super().__init__("blast", x, y, circle(0))
        self.radius = 0.0
        self.struck: list[GameObject] = []

    def update(self, elapsed: int) -> None:
        self.age += elapsed
        self.radius = self.age * 0.5
        self.mask = circle(self.radius)
        self.alive = self.radius < 260
