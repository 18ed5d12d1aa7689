"""The final foe: a mining ship gone wrong, which fights harder as it breaks up."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from ..framework.masks import rectangle
from ..framework.space import CENTRE, HEIGHT
from .foes import Foe, Rock
from .pickups import Gift, Pickup
from .shots import DOWN, bearing, orb

if TYPE_CHECKING:
    from .world import World

FULL_HEALTH = 540
ARRIVAL_MS = 2500


class Breaker(Foe):
    health = FULL_HEALTH
    points = 2000
    burst = "blast"

    def __init__(self) -> None:
        super().__init__("breaker", CENTRE, HEIGHT + 34, rectangle(80, 34))
        self.stage = 0

    def act(self, world: World, elapsed: int) -> None:
        self.x = CENTRE + 40 * math.sin(self.age / 1300)
        self.vy = (162 - self.y) * 1.2
        stage = (FULL_HEALTH - self.health) * 3 // FULL_HEALTH
        if stage > self.stage:
            self.stage = stage
            self.look = "breaker-hot" if stage == 2 else "breaker"
            world.orbs.clear()
            for side in (-1, 1):
                world.explode("blast", self.x + side * 30, self.y)
            world.pickups.append(Pickup((Gift.POWER, Gift.SHIELD)[stage - 1], self.x, self.y))
        if self.age > ARRIVAL_MS:
            (self.fan, self.hurl, self.whirl)[stage](world, elapsed)

    def fan(self, world: World, elapsed: int) -> None:
        if self.every(1700, elapsed):
            world.orbs += [orb(self.x, self.y - 14, DOWN + 20 * n, 60) for n in range(-3, 4)]
        if self.every(1700, elapsed, 850):
            self.snipe(world)

    def hurl(self, world: World, elapsed: int) -> None:
        if self.every(1300, elapsed):
            x = self.x + (34 if self.age // 1300 % 2 else -34)
            world.foes.append(Rock(2, x, self.y - 28, (world.ship.x - x) / 2.2, -56))
            world.explode("puff", x, self.y - 28)
        if self.every(2000, elapsed):
            world.orbs += [orb(self.x, self.y - 14, DOWN + 13 + 26 * n, 62) for n in range(-2, 2)]

    def whirl(self, world: World, elapsed: int) -> None:
        if self.every(264, elapsed):
            world.orbs += [orb(self.x, self.y, self.age / 12 + 90 * n, 58) for n in range(4)]
        if self.every(2400, elapsed):
            self.snipe(world)

    def snipe(self, world: World) -> None:
        aim = bearing(self, world.ship)
        world.orbs += [orb(self.x + dx, self.y - 16, aim, 88) for dx in (-22, 22)]

    def die(self, world: World) -> None:
        world.win(self)
