"""Gems and capsules."""

import math
from enum import Enum

from ..framework.masks import circle
from ..framework.objects import GameObject, MovingObject
from ..framework.space import WIDTH

PULL_RANGE = 42
PULL_SPEED = 170


class Gift(Enum):
    """The value is its look."""

    GEM = "gem"
    POWER = "power-capsule"
    SHIELD = "shield-capsule"
    NOVA = "nova-capsule"
    LIFE = "life-capsule"


class Pickup(MovingObject):
    def __init__(self, gift: Gift, x: float, y: float) -> None:
        super().__init__(gift.value, min(max(x, 12), WIDTH - 12), y, circle(10), 0, -42)
        self.gift = gift

    def drift(self, ship: GameObject, elapsed: int) -> None:
        """It sinks, unless the ship is near enough to draw it in."""
        dx, dy = ship.x - self.x, ship.y - self.y
        distance = math.hypot(dx, dy)
        if ship.alive and 0 < distance < PULL_RANGE:
            self.vx, self.vy = dx / distance * PULL_SPEED, dy / distance * PULL_SPEED
        else:
            self.vx, self.vy = 0, -42
        self.update(elapsed)
        self.alive = self.y > -24
