"""Draws a flight: the world, and the instruments over it."""

from midp.lcdui import Graphics

from ..framework.space import CENTRE, HEIGHT, WIDTH
from ..framework.viewport import Viewport
from ..game.breaker import FULL_HEALTH, Breaker
from ..game.pickups import Gift
from ..game.waves import WAVES
from ..game.world import SPARE_POINTS, World
from .backdrop import Backdrop

WHITE, GOLD, PALE, RED = 0xFFFFFF, 0xFFD050, 0xA8BCF0, 0xFF6058
PANEL, RAIL = 0x0C1028, 0x405098
GAINS = {
    Gift.POWER: ("Power up", GOLD),
    Gift.SHIELD: ("Shield", 0x70FFB0),
    Gift.NOVA: ("Nova", 0x80D0FF),
    Gift.LIFE: ("Extra ship", 0xFF90B0),
    Gift.GEM: (f"+{SPARE_POINTS}", GOLD),
}
WARP_MS = 2200
"""How long the stars streak at the start of a wave."""


def warp(world: World) -> float:
    """From 1 at the start of a wave down to 0."""
    return max(1 - world.wave_ms / WARP_MS, 0)


def draw_world(view: Viewport, backdrop: Backdrop, world: World) -> None:
    backdrop.present(world.wave, 2 + int(warp(world) * 24))
    if world.wave > 1 and world.wave_ms < 200:
        view.tile("veil")  # softens the change of sky
    if world.wave == 1 and world.clock < 9000:
        view.draw("home", 140, 24 - world.clock / 70)
    elif world.wave in (2, 4):
        view.draw("giant", 36 if world.wave == 2 else 140, HEIGHT + 30 - world.wave_ms / 70)
    if world.wreck is not None and world.wreck.alive:
        view.draw_all([world.wreck])
    view.draw_all([*world.pickups, *world.bolts, *world.foes])
    ship = world.ship
    if ship.alive and ship.safe_ms // 66 % 3 != 1:
        view.draw_all([ship])
        if ship.shielded:
            view.draw("shield", ship.x, ship.y, ship.age)
    view.draw_all([*world.effects, *world.orbs])
    if nova := world.nova:
        for inset, colour in ((0, WHITE), (1, 0xA0E8FF), (4, 0x50A0FF), (10, 0x3050C0)):
            view.ring(colour, nova.x, nova.y, nova.radius - inset)


def floor(view: Viewport) -> float:
    """Where the view of space ends: at a deck, if the screen has room for one."""
    return -8 if view.bottom < -46 else view.bottom


def draw_frame(view: Viewport) -> None:
    """Panels over the parts of the screen that the world does not reach."""
    if view.left < 0:
        for x, rail in ((view.left, -2), (WIDTH, WIDTH)):
            view.fill(PANEL, x, view.bottom, -view.left, HEIGHT - view.bottom)
            view.fill(RAIL, rail, view.bottom, 1, HEIGHT - view.bottom)
    if (deck := floor(view)) > view.bottom:
        view.fill(PANEL, 0, view.bottom, WIDTH, deck - view.bottom)
        view.fill(RAIL, 0, deck - 1, WIDTH, 1)


def draw_instruments(view: Viewport, world: World) -> None:
    top = HEIGHT - 9
    view.text(str(world.score), 4, top, WHITE, view.bold, Graphics.LEFT)
    if world.multiple > 1:
        view.text(f"x{world.multiple}", CENTRE, top, GOLD, view.bold)
    for n in range(world.lives):
        view.draw("life-badge", WIDTH - 8 - n * 11, top)
    for n in range(world.novas):
        view.draw("nova-badge", WIDTH - 8 - n * 11, top - 13)
    if world.foes and isinstance(breaker := world.foes[0], Breaker):
        view.fill(0x401828, 4, top - 15, 108, 4)
        view.fill(RED, 4, top - 15, 108 * breaker.health / FULL_HEALTH, 4)


def draw_news(view: Viewport, world: World) -> None:
    if world.wave_ms < WARP_MS:
        last = world.wave == len(WAVES)
        x = CENTRE + 160 * warp(world) ** 16
        view.text(
            "WARNING" if last else f"WAVE {world.wave}", x, 156, RED if last else GOLD, view.large
        )
        view.text(WAVES[world.wave - 1].name, WIDTH - x, 135, WHITE, view.bold)
    if world.gained is not None and (age := world.clock - world.gained[1]) < 900:
        text, colour = GAINS[world.gained[0]]
        x = min(max(world.ship.x, 44), WIDTH - 44)
        view.text(text, x, world.ship.y + 22 + age / 60, colour, view.bold)
