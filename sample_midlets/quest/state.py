"""One game in progress: everything that a save holds."""

from dataclasses import dataclass
from enum import Enum

from .content.model import Ability, Content, Enemy, Member, Person, Square, Stats

MOST_COINS = 9999
MOST_OF_AN_ITEM = 99


class Facing(Enum):
    """In the order of the sprite sheet."""

    DOWN = (0, 1)
    UP = (0, -1)
    LEFT = (-1, 0)
    RIGHT = (1, 0)

    @property
    def opposite(self) -> "Facing":
        return Facing((-self.value[0], -self.value[1]))


@dataclass(eq=False)
class Fighter:
    kind: Member | Enemy
    stats: Stats
    health: int
    spirit: int

    @staticmethod
    def fresh(kind: Member | Enemy, stats: Stats) -> "Fighter":
        return Fighter(kind, stats, stats.health, stats.spirit)

    def gain(self, health: int = 0, spirit: int = 0) -> None:
        self.health = max(0, min(self.health + health, self.stats.health))
        self.spirit = max(0, min(self.spirit + spirit, self.stats.spirit))


class State:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.map = content.maps[content.first_map]
        self.x, self.y = self.map.start
        self.facing = Facing.DOWN
        self.step = content.steps[0]
        self.coins = content.first_coins
        self.experience = 0
        self.bag: dict[str, int] = {}
        self.spent: set[tuple[str, int, int]] = set()  # the cells whose `once` has passed
        self.party: list[Fighter] = []
        for name in content.first_party:
            self.join(name)

    @property
    def level(self) -> int:
        return 1 + sum(self.experience >= needed for needed in self.content.levels)

    def ahead(self) -> tuple[int, int]:
        return self.x + self.facing.value[0], self.y + self.facing.value[1]

    def reached(self, step: str) -> bool:
        return self.content.steps.index(self.step) >= self.content.steps.index(step)

    def meets(self, condition: str) -> bool:
        return condition in self.bag if condition in self.content.items else self.reached(condition)

    def person_on(self, square: Square) -> Person | None:
        person = square.person
        if person is None or (person.since and not self.reached(person.since)):
            return None
        return None if person.until and self.reached(person.until) else person

    def is_open(self, x: int, y: int) -> bool:
        square = self.map.at(x, y)
        return not square.blocked and self.person_on(square) is None

    def items(self) -> list[Ability]:
        return [self.content.items[name] for name in self.bag]

    def add_item(self, name: str, count: int) -> None:
        self.bag[name] = min(self.bag.get(name, 0) + count, MOST_OF_AN_ITEM)
        if self.bag[name] <= 0:
            del self.bag[name]
        self.refresh_stats()

    def add_coins(self, count: int) -> None:
        self.coins = min(self.coins + count, MOST_COINS)

    def add_experience(self, points: int) -> None:
        self.experience = min(self.experience + points, max(self.content.levels))
        self.refresh_stats()

    def join(self, name: str) -> None:
        member = self.content.members[name]
        if all(fighter.kind is not member for fighter in self.party):
            self.party.append(Fighter.fresh(member, self.stats_of(member)))

    def heal(self) -> None:
        for fighter in self.party:
            fighter.gain(fighter.stats.health, fighter.stats.spirit)

    def stats_of(self, member: Member) -> Stats:
        def charms(effect: str) -> int:
            return sum(item.power for item in self.items() if item.effect == effect)

        pairs = zip(member.base, member.growth, strict=True)
        own = Stats(*(start + gain * (self.level - 1) for start, gain in pairs))
        return own._replace(
            attack=own.attack + charms("attack"), defence=own.defence + charms("defence")
        )

    def refresh_stats(self) -> None:
        for fighter in self.party:
            fighter.stats = self.stats_of(self.content.members[fighter.kind.name])
