"""The rules of `meteors`, with no phone."""

import pytest

from sample_midlets.meteors.game.breaker import Breaker
from sample_midlets.meteors.game.foes import Mine, Rock
from sample_midlets.meteors.game.pickups import Gift, Pickup
from sample_midlets.meteors.game.shots import orb
from sample_midlets.meteors.game.world import Outcome, World


@pytest.fixture
def world():
    world = World()
    world.wave_ms = -60_000  # nothing arrives by itself
    world.ship.shielded = False
    return world


def run(world, millis):
    for _ in range(millis // 33):
        world.update(33)


def hit(world):
    world.orbs.append(orb(world.ship.x, world.ship.y, 0, 0))
    world.update(33)


def take(world, gift):
    world.pickups.append(Pickup(gift, world.ship.x, world.ship.y))
    world.update(33)


def test_a_big_rock_takes_five_bolts_and_splits_in_two(world):
    rock = Rock(3, 88, 120, 0, 0)
    world.foes.append(rock)
    run(world, 900)
    assert (rock.health, world.score) == (1, 0)
    run(world, 200)
    assert ([each.size for each in world.foes], world.score) == ([2, 2], 30)


def test_a_shield_takes_one_hit_and_the_next_costs_a_ship_and_a_gun(world):
    for gift in (Gift.SHIELD, Gift.POWER, Gift.POWER):
        take(world, gift)
    world.streak = 50
    hit(world)
    assert (world.lives, world.ship.shielded, world.multiple) == (3, False, 3)
    run(world, 1100)
    assert world.lives == 3
    world.orbs.append(orb(88, 34, 0, 0))
    run(world, 1600)
    assert (world.lives, world.ship.power, world.multiple) == (2, 2, 1)
    hit(world)
    assert world.lives == 2


def test_a_capsule_that_does_not_fit_is_worth_points(world):
    for _ in range(4):
        take(world, Gift.POWER)
    assert (world.ship.power, world.score) == (4, 250)


def test_a_nova_clears_orbs_and_strikes_each_foe_once(world):
    breaker = Breaker()
    breaker.y, world.ship.reload_ms = 170, 9999
    full = breaker.health
    world.foes += [breaker, Mine(20)]
    world.foes[1].y = 100
    world.orbs.append(orb(170, 215, 0, 0))
    world.set_off_nova()
    world.set_off_nova()
    run(world, 700)
    assert (world.novas, world.orbs, world.foes, breaker.health) == (1, [], [breaker], full - 30)


def test_a_bolt_that_outlives_the_last_ship_still_wins(world):
    breaker = Breaker()
    breaker.y, breaker.health, breaker.stage, world.lives = 170, 1, 2, 1
    world.foes.append(breaker)
    hit(world)
    run(world, 5500)
    assert (world.lives, world.outcome) == (0, Outcome.WON)
