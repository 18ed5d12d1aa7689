"""What the data files describe. None of it changes during play."""

from dataclasses import dataclass
from typing import NamedTuple

from midp.lcdui import Image

from .table import Cell

TILE = 16
FRAMES_PER_LOOK = 8
MOST_FIGHTERS = 3
"""On each side of a battle: no more fit across a screen."""


class Picture(NamedTuple):
    """Loaded only while it is needed: together they would not fit a phone's image memory."""

    file: str
    width: int
    height: int

    def load(self) -> Image:
        return Image.createImage(f"/{self.file}")


class Event(NamedTuple):
    verb: str
    args: tuple[str, ...]
    source: Cell


@dataclass(frozen=True)
class Person:
    name: str
    look: int
    script: str
    since: str | None
    until: str | None


@dataclass(frozen=True)
class Square:
    """One cell of a map."""

    tile: int
    blocked: bool
    events: tuple[Event, ...] = ()
    on_fire: bool = False
    person: Person | None = None
    spent_tile: int = 0
    """The tile that shows after `once`, if it changes."""
    written: str = ""


@dataclass(frozen=True)
class TileSet:
    picture: Picture
    count: int
    solid: frozenset[int]
    wild: frozenset[int]
    animations: list[list[int]]


@dataclass(frozen=True)
class Map:
    name: str
    tiles: TileSet
    start: tuple[int, int]
    outside: Square
    music: str
    backdrop: Picture | None
    overlay: Picture | None
    calm_steps: int
    encounters: list[list[str]]
    rows: list[list[Square]]

    def at(self, x: int, y: int) -> Square:
        inside = 0 <= y < len(self.rows) and 0 <= x < len(self.rows[y])
        return self.rows[y][x] if inside else self.outside


class Stats(NamedTuple):
    health: int
    spirit: int
    attack: int
    defence: int
    speed: int


@dataclass(frozen=True)
class Ability:
    """An item or a skill. An item's cost is in coins, and a skill's in spirit."""

    name: str
    icon: int
    cost: int
    effect: str
    power: int


@dataclass(frozen=True)
class Member:
    name: str
    look: int
    base: Stats
    growth: Stats
    skill: Ability


@dataclass(frozen=True)
class Enemy:
    name: str
    picture: Picture
    stats: Stats
    skill: Ability | None
    experience: int
    coins: int


class Page(NamedTuple):
    speaker: str | None
    text: str


Language = dict[str, list[Page]]


@dataclass(frozen=True)
class Content:
    first_map: str
    first_party: list[str]
    first_coins: int
    steps: list[str]
    levels: list[int]
    defeat: str
    title: Picture
    sheet: Picture
    icons: Picture
    cues: dict[str, str]
    pictures: dict[str, Picture]
    maps: dict[str, Map]
    scripts: dict[str, list[Event]]
    people: dict[str, Person]
    members: dict[str, Member]
    enemies: dict[str, Enemy]
    items: dict[str, Ability]
    languages: dict[str, Language]
