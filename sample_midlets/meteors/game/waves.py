"""The five waves, as timetables."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from ..framework.space import HEIGHT, WIDTH
from .breaker import Breaker
from .effects import Effect
from .foes import ENTRY, Comet, Dart, Gunship, Mine, Raider, Rock
from .pickups import Gift, Pickup

if TYPE_CHECKING:
    from .world import World

Arrival = Callable[["World"], None]
Timetable = list[tuple[int, Arrival]]


class Wave(NamedTuple):
    name: str
    timetable: Timetable


def wave(name: str, *parts: Timetable) -> Wave:
    return Wave(name, sorted((each for part in parts for each in part), key=lambda each: each[0]))


def stream(start: float, count: int, gap: float, arrival: Arrival) -> Timetable:
    """Times are in seconds from the start of the wave."""
    return [(int((start + n * gap) * 1000), arrival) for n in range(count)]


def rocks(start: float, count: int, gap: float, size: int, speed: int) -> Timetable:
    def arrive(world: World) -> None:
        x, vx, vy = world.roll(16, WIDTH - 16), world.roll(-12, 12), -speed - world.roll(0, 14)
        world.foes.append(Rock(size, x, ENTRY, vx, vy))

    return stream(start, count, gap, arrive)


def comets(start: float, count: int, gap: float) -> Timetable:
    def arrive(world: World) -> None:
        x = min(max(world.ship.x + world.roll(-50, 50), 10), WIDTH - 10)
        world.foes.append(Comet(x))
        world.effects.append(Effect("warning", x, HEIGHT - 28))

    return stream(start, count, gap, arrive)


def mines(start: float, count: int, gap: float) -> Timetable:
    return stream(start, count, gap, lambda w: w.foes.append(Mine(w.roll(20, WIDTH - 20))))


def darts(start: float, lane: int) -> Timetable:
    return stream(start, 6, 0.33, lambda world: world.foes.append(Dart(lane)))


def raiders(start: float, side: int) -> Timetable:
    return stream(start, 4, 0.42, lambda world: world.foes.append(Raider(side)))


def gunship(start: float, x: int, gift: Gift) -> Timetable:
    return stream(start, 1, 0, lambda world: world.foes.append(Gunship(x, gift)))


def capsule(start: float, x: int, gift: Gift) -> Timetable:
    return stream(start, 1, 0, lambda world: world.pickups.append(Pickup(gift, x, ENTRY)))


WAVES = [
    wave(
        "First stones",
        rocks(0.5, 7, 1.3, 2, 32), rocks(5, 6, 2.8, 3, 26), rocks(11, 7, 1.4, 1, 48),
        capsule(5, 88, Gift.POWER), darts(12, 50), capsule(16, 130, Gift.SHIELD), darts(18, 126),
    ),
    wave(
        "The pickets",
        darts(2, 44), darts(4.5, 132), raiders(7, -1), raiders(10, 1), rocks(3, 9, 2.4, 2, 40),
        gunship(13, 88, Gift.POWER), darts(17, 40), darts(17, 136), raiders(22, -1), raiders(24, 1),
    ),
    wave(
        "Ice storm",
        comets(2, 7, 1.3), rocks(2, 12, 1.9, 3, 36), capsule(8, 40, Gift.NOVA), comets(12, 9, 0.8),
        rocks(8, 20, 0.8, 1, 70), capsule(16, 140, Gift.SHIELD), comets(21, 10, 0.45),
    ),
    wave(
        "Blockade",
        mines(1.5, 10, 2.3), gunship(3, 50, Gift.POWER), raiders(7, 1), darts(9, 60),
        gunship(12, 126, Gift.LIFE), raiders(15, -1), rocks(6, 6, 3, 3, 34), darts(18, 116),
        gunship(22, 44, Gift.NOVA), gunship(22, 132, Gift.POWER), comets(23, 3, 1.5),
    ),
    wave("The Breaker", stream(2.5, 1, 0, lambda world: world.foes.append(Breaker()))),
]  # fmt: skip
