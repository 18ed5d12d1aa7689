"""How each place looks. Walls and floors have no textures: their patterns are polygons too."""

from collections.abc import Sequence
from typing import NamedTuple

from .shading import Light
from .vectors import direction

Outline = Sequence[tuple[float, float]]
"""Anticlockwise corners on a wall: across from its left, and up from its foot, each 0 to 1."""


class Detail(NamedTuple):
    outline: Outline
    colour: int
    reach: int = 4
    """How many cells away it can still be made out."""


class Ring(NamedTuple):
    """Part of a shape turned on a lathe. The colour is of the band that ends here."""

    radius: float
    height: float
    colour: int = 0


class Theme(NamedTuple):
    light: Light
    sky: Sequence[int]
    """From just above the horizon up."""
    orb: str
    orb_place: tuple[int, int]
    """The yaw and pitch of the sun or the moon."""
    clouds: str | None
    """With none, there are stars."""
    floors: tuple[int, int]
    inlay: int
    wall: int
    patterns: Sequence[Sequence[Detail]]
    stone: int
    ornament: Sequence[Ring]
    ornament_sides: int


def box(left: float, foot: float, right: float, top: float) -> Outline:
    return (left, foot), (right, foot), (right, top), (left, top)


def diamond(x: float, y: float, across: float, up: float) -> Outline:
    return (x, y - up), (x + across, y), (x, y + up), (x - across, y)


def spike(x: float, y: float, across: float, down: float) -> Outline:
    return (x + across, y), (x - across, y), (x, y - down)


def _hedge(petal: int, *leaves: tuple[float, float]) -> list[Detail]:
    (x, y), greens = leaves[0], (0x2C7C38, 0x68C050, 0x2C7C38, 0x58B048)
    return [
        Detail(((0, 0), (1, 0), (1, 0.13), (0.5, 0.19), (0, 0.13)), 0x246030, 9),
        Detail(((0, 0.9), (0.5, 0.83), (1, 0.9), (1, 1), (0, 1)), 0x80D058, 12),
        *(
            Detail(diamond(*leaf, 0.13, 0.08), green)
            for leaf, green in zip(leaves, greens, strict=True)
        ),
        Detail(diamond(x, y + 0.03, 0.04, 0.045), petal, 5),
    ]


def _bricks(colours: Sequence[int], *places: tuple[float, float]) -> list[Detail]:
    return [
        Detail(box(x, y, x + 0.3, y + 0.12), colour)
        for (x, y), colour in zip(places, colours, strict=True)
    ]


def _temple(*bricks: tuple[float, float]) -> list[Detail]:
    return [
        Detail(box(0, 0, 1, 0.14), 0x98502C, 9),
        Detail(box(0, 0.76, 1, 0.92), 0x189098, 12),
        *(Detail(diamond(x, 0.84, 0.1, 0.06), 0xFFE070, 5) for x in (0.25, 0.75)),
        *_bricks((0xD89050, 0xFFD088, 0xD89050), *bricks),
    ]


def _keep(icicles: tuple[float, float], *bricks: tuple[float, float]) -> list[Detail]:
    return [
        Detail(box(0, 0, 1, 0.1), 0x304078, 9),
        *_bricks((0x7090D0, 0x4860A8, 0x7090D0), *bricks),
        Detail(box(0, 0.89, 1, 1), 0xE8F4FF, 12),
        Detail(spike(icicles[0], 0.9, 0.06, 0.2), 0xC0E4FF, 5),
        Detail(spike(icicles[1], 0.9, 0.045, 0.12), 0xC0E4FF, 5),
    ]


GARDEN = Theme(
    light=Light(direction(-60, 40), shadow=0xA0B0C8, haze=0xD8F0E8, clarity=8),
    sky=(0xB8E4F8, 0x70BCF8, 0x3C8CE8, 0x2868D0),
    orb="/sun.png",
    orb_place=(-60, 40),
    clouds="/clouds.png",
    floors=(0xE8D4A0, 0xD8C088),
    inlay=0xB89C70,
    wall=0x409C40,
    patterns=(
        _hedge(0xFF90B8, (0.24, 0.62), (0.7, 0.68), (0.76, 0.36), (0.36, 0.34)),
        _hedge(0xFFF8E0, (0.68, 0.42), (0.28, 0.66), (0.2, 0.36), (0.8, 0.68)),
        _hedge(0xFFD840, (0.42, 0.34), (0.82, 0.44), (0.62, 0.68), (0.18, 0.6)),
    ),
    stone=0xFFF4D8,
    ornament=(
        Ring(0.14, 0),
        Ring(0.2, 0.2, 0xD87848),
        Ring(0.06, 0.2, 0x583820),
        Ring(0.27, 0.42, 0x58B848),
        Ring(0, 0.89, 0x88E060),
    ),
    ornament_sides=6,
)

TEMPLE = Theme(
    light=Light(direction(25, 24), shadow=0xB888B0, haze=0xFF9868, clarity=8),
    sky=(0xFFC070, 0xF87868, 0xA04888, 0x482870),
    orb="/sun.png",
    orb_place=(25, 24),
    clouds="/embers.png",
    floors=(0xE0A068, 0xC88050),
    inlay=0x209098,
    wall=0xF0B468,
    patterns=(
        _temple((0.08, 0.54), (0.56, 0.4), (0.26, 0.24)),
        _temple((0.6, 0.56), (0.14, 0.42), (0.5, 0.22)),
    ),
    stone=0xFFD8A0,
    ornament=(
        Ring(0.28, 0),
        Ring(0.28, 0.1, 0x189098),
        Ring(0.17, 0.1, 0x40C0B8),
        Ring(0.11, 0.72, 0xFFE0A8),
        Ring(0, 0.89, 0xFFD030),
    ),
    ornament_sides=4,
)

KEEP = Theme(
    light=Light(direction(14, 32), shadow=0x8890C0, haze=0x182858, clarity=5),
    sky=(0x286880, 0x183068, 0x0C1440, 0x040820),
    orb="/moon.png",
    orb_place=(14, 32),
    clouds=None,
    floors=(0xC8DCF8, 0xA8C0E8),
    inlay=0x7898D8,
    wall=0x5878C0,
    patterns=(
        _keep((0.3, 0.44), (0.58, 0.6), (0.1, 0.44), (0.46, 0.24)),
        _keep((0.74, 0.2), (0.3, 0.58), (0.6, 0.38), (0.1, 0.22)),
    ),
    stone=0x98B0E8,
    ornament=(
        Ring(0.28, 0),
        Ring(0.12, 0.12, 0xF0F8FF),
        Ring(0.22, 0.58, 0x68E0F8),
        Ring(0, 0.89, 0xD8FFFF),
    ),
    ornament_sides=5,
)
