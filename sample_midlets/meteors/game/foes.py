"""Everything that can be shot, but for the final foe."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from ..framework.masks import Mask, circle, rectangle
from ..framework.objects import MovingObject
from ..framework.space import CENTRE, HEIGHT, WIDTH
from .pickups import Gift, Pickup
from .shots import DOWN, bearing, orb

if TYPE_CHECKING:
    from .world import World

ENTRY = HEIGHT + 14
"""The height at which a foe is just out of sight."""


class Foe(MovingObject):
    health = 1
    points = 0
    burst = "puff"
    gift: Gift | None = None

    def __init__(
        self, look: str, x: float, y: float, mask: Mask, vx: float = 0, vy: float = 0
    ) -> None:
        super().__init__(look, x, y, mask, vx, vy)
        self.reach = max(mask.half_width, mask.half_height) + mask.radius

    def act(self, world: World, elapsed: int) -> None:
        """Steer and fire, after moving."""

    def die(self, world: World) -> None:
        if self.gift is not None:
            world.pickups.append(Pickup(self.gift, self.x, self.y))

    def every(self, period: int, elapsed: int, first: int = 0) -> bool:
        """Whether this update crossed a beat, counted from the age `first`."""
        return self.age >= first and (self.age - first) % period < elapsed


class Rock(Foe):
    """Sizes 3 and 2 split in two. Size 1 may hold a gem."""

    def __init__(self, size: int, x: float, y: float, vx: float, vy: float) -> None:
        super().__init__(f"rock-{size}", x, y, circle(3.5 * size + 1.5), vx, vy)
        self.size = size
        self.health = (1, 2, 5)[size - 1]
        self.points = 10 * size
        self.burst = "blast" if size == 3 else "puff"
        self.age = int(x) * 37  # or they would all turn in step

    def act(self, world: World, elapsed: int) -> None:
        if not 6 < self.x < WIDTH - 6:
            self.vx = math.copysign(self.vx, CENTRE - self.x)

    def die(self, world: World) -> None:
        if self.size > 1:
            for side in (-1, 1):
                vx, vy = side * world.roll(14, 36), self.vy * 1.1 - world.roll(0, 10)
                world.foes.append(Rock(self.size - 1, self.x + side * 6, self.y, vx, vy))
        elif world.roll(0, 2) == 0:
            world.pickups.append(Pickup(Gift.GEM, self.x, self.y))


class Dart(Foe):
    """Weaves down a lane."""

    points = 30

    def __init__(self, lane: float) -> None:
        super().__init__("dart", lane, ENTRY, circle(7), 0, -62)
        self.lane = lane

    def act(self, world: World, elapsed: int) -> None:
        self.x = self.lane + 30 * math.sin(self.age / 380)


class Raider(Foe):
    """Dives from a corner, fires once and climbs away across the world."""

    health = 2
    points = 50

    def __init__(self, side: int) -> None:
        super().__init__("raider", CENTRE + side * 78, ENTRY, circle(7), -side * 44, -135)

    def act(self, world: World, elapsed: int) -> None:
        self.vy += 75 * elapsed / 1000
        if self.every(60_000, elapsed, 1100):
            world.orbs.append(orb(self.x, self.y - 6, bearing(self, world.ship), 76))


class Comet(Foe):
    """Waits out of sight, while a warning marks its lane."""

    health = 3
    points = 60
    gift = Gift.GEM

    def __init__(self, x: float) -> None:
        super().__init__("comet", x, ENTRY, circle(6))

    def act(self, world: World, elapsed: int) -> None:
        self.vy = -185 if self.age > 800 else 0


class Mine(Foe):
    """Best shot from afar, or left alone."""

    health = 3
    points = 40

    def __init__(self, x: float) -> None:
        super().__init__("mine", x, ENTRY, circle(7), 0, -36)

    def die(self, world: World) -> None:
        world.orbs += [orb(self.x, self.y, 22.5 + 45 * n, 54) for n in range(8)]


class Gunship(Foe):
    """Holds its place for a while, and carries a capsule."""

    health = 20
    points = 200
    burst = "blast"

    def __init__(self, x: float, gift: Gift) -> None:
        super().__init__("gunship", x, ENTRY, rectangle(30, 18))
        self.gift = gift
        self.post = x

    def act(self, world: World, elapsed: int) -> None:
        self.x = self.post + 22 * math.sin(self.age / 800)
        self.vy = (172 - self.y) * 1.6 if self.age < 9000 else 45
        if self.every(1500, elapsed, 1000) and self.age < 9000:
            aim = bearing(self, world.ship)
            world.orbs += [orb(self.x, self.y - 8, aim + turn, 68) for turn in (-24, 0, 24)]
        if self.every(3000, elapsed, 1750) and self.age < 9000:
            world.orbs += [orb(self.x + dx, self.y - 12, DOWN, 90) for dx in (-12, 12)]
