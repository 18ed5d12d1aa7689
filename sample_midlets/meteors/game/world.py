"""One flight, from the first wave to the last."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import TypeVar

from midp.util import Random

from ..framework.objects import GameObject
from ..framework.space import HEIGHT
from .effects import Effect
from .foes import Foe
from .pickups import Gift, Pickup
from .ship import GUNS, Ship
from .shots import Nova, Shot
from .waves import WAVES

MOST_IN_STOCK = 5
KILLS_PER_MULTIPLE = 25
GEM_POINTS = 25
SPARE_POINTS = 250
"""For a capsule that the ship has no room for."""
SHIP_BONUS = 2000
RELAUNCH_MS = 1300
WRECK_MS = 2600
VICTORY_MS = 4400

Thing = TypeVar("Thing", bound=GameObject)


class Outcome(Enum):
    WON = auto()
    LOST = auto()


class World:
    def __init__(self) -> None:
        self.random = Random(5)  # the same flight for everyone, so that scores compare
        self.ship = Ship()
        self.foes: list[Foe] = []
        self.bolts: list[Shot] = []
        self.orbs: list[Shot] = []
        self.pickups: list[Pickup] = []
        self.effects: list[GameObject] = []
        self.nova: Nova | None = None
        self.wreck: GameObject | None = None
        self.lives, self.novas, self.score, self.streak = 3, 2, 0, 0
        self.wave, self.wave_ms, self.arrived = 1, 0, 0
        self.clock = self.down_ms = 0
        self.outcome: Outcome | None = None
        self.cues: list[str] = []
        """What has just happened, for whoever makes the noises."""
        self.gained: tuple[Gift, int] | None = None
        """The last capsule, and when it was taken."""

    @property
    def multiple(self) -> int:
        """Kills in a row, with no hit taken, multiply the points."""
        return min(1 + self.streak // KILLS_PER_MULTIPLE, 5)

    def roll(self, low: int, high: int) -> int:
        return low + self.random.nextInt(high - low + 1)

    def update(self, elapsed: int) -> None:
        self.clock += elapsed
        if self.wreck is None:
            self.follow_timetable(elapsed)
        else:
            self.celebrate(self.wreck, elapsed)
        self.fly(elapsed)
        for each in (*self.bolts, *self.orbs, *self.effects):
            each.update(elapsed)
        for foe in self.foes[:]:
            foe.update(elapsed)
            foe.act(self, elapsed)
            if foe.y < -56 or (foe.y > HEIGHT + 20 and foe.vy > 0):
                foe.alive = False
        for pickup in self.pickups:
            pickup.drift(self.ship, elapsed)
        if self.nova is not None:
            self.sweep(self.nova, elapsed)
        self.land_bolts()
        if self.ship.alive:
            self.meet_ship()
        self.foes = [each for each in self.foes if each.alive]
        self.bolts = [each for each in self.bolts if each.alive]
        self.orbs = [each for each in self.orbs if each.alive]
        self.pickups = [each for each in self.pickups if each.alive]
        self.effects = [each for each in self.effects if each.alive]

    def follow_timetable(self, elapsed: int) -> None:
        self.wave_ms += elapsed
        timetable = WAVES[self.wave - 1].timetable
        while self.arrived < len(timetable) and timetable[self.arrived][0] <= self.wave_ms:
            timetable[self.arrived][1](self)
            self.arrived += 1
        if self.arrived == len(timetable) and self.lives and not self.foes:
            self.wave, self.wave_ms, self.arrived = self.wave + 1, 0, 0
            self.cues.append("alarm" if self.wave == len(WAVES) else "clear")

    # The ship

    def fly(self, elapsed: int) -> None:
        ship = self.ship
        if not ship.alive:
            self.down_ms += elapsed
            if self.down_ms >= RELAUNCH_MS and self.lives:
                ship.relaunch()
                self.novas = max(self.novas, 1)
            elif self.down_ms >= RELAUNCH_MS and self.wreck is None:
                self.outcome = Outcome.LOST
        elif self.wreck is not None and self.wreck.age > WRECK_MS:
            ship.look, ship.age = "ship", ship.age + elapsed
            ship.y += (self.wreck.age - WRECK_MS) * elapsed / 5000
        else:
            ship.update(elapsed)
            if self.wreck is None:
                self.bolts += ship.fire(elapsed)

    def set_off_nova(self) -> None:
        if self.novas and self.ship.alive and self.nova is None and self.wreck is None:
            self.novas -= 1
            self.nova = Nova(self.ship.x, self.ship.y)
            self.ship.safe_ms = max(self.ship.safe_ms, 600)
            self.cues.append("nova")

    def meet_ship(self) -> None:
        ship = self.ship
        for pickup in self.touching_ship(self.pickups):
            pickup.alive = False
            self.collect(pickup.gift)
        if ship.safe_ms or self.wreck is not None:
            return
        if orbs := self.touching_ship(self.orbs):
            orbs[0].alive = False
            self.hurt()
        elif foes := self.touching_ship(self.foes):
            self.hurt()
            self.strike(foes[0], 5)

    def touching_ship(self, objects: Iterable[Thing]) -> list[Thing]:
        ship, y = self.ship, self.ship.y
        return [
            each for each in objects if -24 < each.y - y < 24 and each.alive and ship.touches(each)
        ]

    def hurt(self) -> None:
        ship = self.ship
        if ship.shielded:
            ship.shielded, ship.safe_ms = False, 1200
            self.explode("puff", ship.x, ship.y)
            self.cues.append("knock")
        else:
            ship.alive, self.down_ms, self.streak = False, 0, 0
            self.lives -= 1
            self.effects.append(Effect("blast", ship.x, ship.y))
            self.cues.append("hurt")

    def collect(self, gift: Gift) -> None:
        ship = self.ship
        if gift is Gift.GEM:
            self.score += GEM_POINTS * self.multiple
            self.cues.append("gem")
            return
        if gift is Gift.POWER and ship.power < len(GUNS):
            ship.power += 1
        elif gift is Gift.SHIELD and not ship.shielded:
            ship.shielded = True
        elif gift is Gift.NOVA and self.novas < MOST_IN_STOCK:
            self.novas += 1
        elif gift is Gift.LIFE and self.lives < MOST_IN_STOCK:
            self.lives += 1
        else:
            self.score += SPARE_POINTS
            gift = Gift.GEM
        self.gained = gift, self.clock
        self.cues.append("capsule")

    # The foes

    def land_bolts(self) -> None:
        for foe in self.foes[:]:
            # Two comparisons rule out nearly every pair before the masks are asked.
            reach = foe.reach + 6
            left, right, low, high = foe.x - reach, foe.x + reach, foe.y - reach, foe.y + reach
            for bolt in [b for b in self.bolts if left < b.x < right and low < b.y < high]:
                if bolt.alive and foe.alive and foe.y < HEIGHT and bolt.touches(foe):
                    bolt.alive = False
                    self.effects.append(Effect("spark", bolt.x, bolt.y + 6))
                    self.strike(foe, 1)

    def sweep(self, nova: Nova, elapsed: int) -> None:
        nova.update(elapsed)
        for orb in filter(nova.touches, self.orbs):
            orb.alive = False
            self.effects.append(Effect("spark", orb.x, orb.y))
        for foe in self.foes[:]:
            if foe.alive and foe.y < HEIGHT and foe not in nova.struck and nova.touches(foe):
                nova.struck.append(foe)
                self.strike(foe, Nova.DAMAGE)
        if not nova.alive:
            self.nova = None

    def strike(self, foe: Foe, damage: int) -> None:
        foe.health -= damage
        if foe.health <= 0:
            foe.alive = False
            self.score += foe.points * self.multiple
            self.streak += 1
            self.explode(foe.burst, foe.x, foe.y)
            foe.die(self)

    def explode(self, look: str, x: float, y: float) -> None:
        self.effects.append(Effect(look, x, y))
        self.cues.append(look)

    def win(self, breaker: Foe) -> None:
        self.wreck = GameObject(breaker.look, breaker.x, breaker.y)
        self.score += SHIP_BONUS * self.lives
        for each in (*self.foes, *self.orbs):
            each.alive = False
            self.effects.append(Effect("puff", each.x, each.y))

    def celebrate(self, wreck: GameObject, elapsed: int) -> None:
        wreck.update(elapsed)
        if wreck.alive:
            wreck.y -= elapsed / 90
            wreck.alive = wreck.age < WRECK_MS
            for _ in range(int(wreck.age % 165 < elapsed) if wreck.alive else 9):
                self.explode("blast", wreck.x + self.roll(-38, 38), wreck.y + self.roll(-20, 20))
            if not wreck.alive:
                self.nova = Nova(wreck.x, wreck.y)
                self.cues.append("nova")
        if wreck.age >= VICTORY_MS:
            self.outcome = Outcome.WON
