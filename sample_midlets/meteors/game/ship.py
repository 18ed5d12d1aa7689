"""The player's ship."""

import math

from ..framework.masks import circle
from ..framework.objects import MovingObject
from ..framework.space import CENTRE, HEIGHT, WIDTH
from .shots import Shot, bolt

SPEED = 115
STYLUS_SPEED = 190
RELOAD_MS = 198
SAFE_MS = 2500
START = CENTRE, 34
# Far smaller than the picture: a near miss should be a miss.
HULL = circle(4)
GUNS = [
    [(0, 0)],
    [(-4, 0), (4, 0)],
    [(-7, -28), (0, 0), (7, 28)],
    [(-10, -55), (-4, 0), (4, 0), (10, 55)],
]
"""For each level of power, where each bolt starts and how fast it drifts aside."""


class Ship(MovingObject):
    def __init__(self) -> None:
        super().__init__("ship", *START, HULL)
        self.power = 1
        self.shielded = True
        self.safe_ms = 0
        self.reload_ms = 0

    def steer(self, dx: int, dy: int) -> None:
        speed = SPEED / math.sqrt(2) if dx and dy else SPEED
        self.vx, self.vy = dx * speed, dy * speed

    def steer_to(self, x: float, y: float) -> None:
        """Slows as it arrives, so it never overshoots."""
        dx, dy = x - self.x, y - self.y
        rate = min(14, STYLUS_SPEED / (math.hypot(dx, dy) or 1))
        self.vx, self.vy = dx * rate, dy * rate

    def update(self, elapsed: int) -> None:
        super().update(elapsed)
        self.x = min(max(self.x, 9), WIDTH - 9)
        self.y = min(max(self.y, 14), HEIGHT - 34)
        self.look = "ship-left" if self.vx < -40 else "ship-right" if self.vx > 40 else "ship"
        self.safe_ms = max(self.safe_ms - elapsed, 0)

    def fire(self, elapsed: int) -> list[Shot]:
        self.reload_ms -= elapsed
        if self.reload_ms > 0:
            return []
        self.reload_ms += RELOAD_MS
        return [bolt(self.x + dx, self.y + 14 - abs(dx), vx) for dx, vx in GUNS[self.power - 1]]

    def relaunch(self) -> None:
        self.x, self.y = START
        self.alive, self.safe_ms = True, SAFE_MS
        self.power = max(self.power - 1, 1)
