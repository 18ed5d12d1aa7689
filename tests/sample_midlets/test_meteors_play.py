"""Whole flights of `meteors`, by a pilot that sees the world and presses real keys."""

import random

import pytest

ALL = ("k700", "k800", "nokia6230", "p910")
FRAME_MS = 33
FIRST_WAVE = 795, 36, 2
"""Score, streak and power after 14 s, as recorded on the K700."""
MOVES = [(dx, dy) for dx in (0, -1, 1) for dy in (0, -1, 1)]


def showing(phone):
    return type(phone.midlet.engine.screen).__name__.removesuffix("Screen")


def launch(phone):
    """Stops midway between two frames, so that a key falls in the same frame on every run."""
    app = phone.launch("meteors").app
    while getattr(app.engine.screen, "age", 0) < 10 * FRAME_MS:
        phone.advance(1)
    phone.advance(FRAME_MS // 2)
    return app


def press(phone, *keys):
    for key in keys:
        phone.key_down(key)
        phone.advance(FRAME_MS)
        phone.key_up(key)
        phone.advance(FRAME_MS)


def best_move(world):
    """The way to steer that keeps clear of harm and nears a capsule or a target, and its risk."""
    ship = world.ship
    threats = [
        (each.x + each.vx * t, each.y + each.vy * t, getattr(each, "reach", 3) + 11, t)
        for each in world.orbs + world.foes
        if abs(each.x - ship.x) < 70 and -40 < each.y - ship.y < 90
        for t in (0.07, 0.18, 0.32)
    ]
    wanted = [each for each in world.pickups if each.look != "gem" and 10 < each.y < 120]
    targets = [each for each in world.foes if ship.y + 40 < each.y < 220]
    goal = (88, 34)
    if wanted:
        goal = wanted[0].x, wanted[0].y
    elif targets:
        goal = targets[0].x + targets[0].vx * (targets[0].y - ship.y) / 300, 34

    def cost(move):
        def place(t):
            x, y = ship.x + move[0] * 100 * t, ship.y + move[1] * 100 * t
            return min(max(x, 9), 167), max(y, 14)

        risk = 0
        for x, y, clear, t in threats:
            at = place(t)
            risk += max(clear**2 - (x - at[0]) ** 2 - (y - at[1]) ** 2, 0) / clear / t
        x, y = place(0.07)
        return risk * 10 + abs(x - goal[0]) + abs(y - goal[1]) / 2, risk, move

    _, risk, move = min(map(cost, MOVES))
    return move, risk


def fly(phone, world, until):
    for _ in range(4000):
        if until():
            break
        (dx, dy), risk = best_move(world)
        keys = {"LEFT": dx < 0, "RIGHT": dx > 0, "DOWN": dy < 0, "UP": dy > 0, "FIRE": risk > 60}
        for key, down in keys.items():
            if down != (key in phone.held):
                (phone.key_down if down else phone.key_up)(key)
        phone.advance(2 * FRAME_MS)
    for key in phone.held:
        phone.key_up(key)
    assert until()


def test_a_flight_to_the_end(phone, assert_screen):
    app = launch(phone)
    press(phone, "FIRE")
    world = app.flight
    assert (showing(phone), world.lives, world.novas, world.ship.power) == ("Play", 3, 2, 1)
    fly(phone, world, lambda: world.wave == 2 and world.wave_ms > 500)
    assert {"WAVE 2", "The pickets"} <= set(phone.text())
    assert (world.ship.power, world.ship.shielded) == (2, True)
    fly(phone, world, lambda: world.wave == 4 and world.wave_ms > 14_000)
    assert_screen("blockade")
    fly(phone, world, lambda: world.wave == 5 and world.foes)
    (breaker,) = world.foes
    assert app.feedback.tune == "breaker"
    fly(phone, world, lambda: breaker.health < 120)
    assert breaker.stage == 2
    assert_screen("breaker")
    fly(phone, world, lambda: showing(phone) != "Play")
    assert (showing(phone), world.outcome.name) == ("Ending", "WON")
    assert app.saves.scores == [(world.score, 5, True)]
    press(phone, "FIRE")
    assert showing(phone) == "Ending"
    phone.advance(100 * FRAME_MS)
    assert {"HOME SAFE", str(world.score)} <= set(phone.text())
    assert_screen("ending")
    press(phone, "FIRE")
    assert {"HIGH SCORES", str(world.score), "Victory"} <= set(phone.text())
    press(phone, "FIRE")
    assert showing(phone) == "Menu"


@pytest.mark.devices(*ALL)
def test_the_same_keys_fly_the_same_flight_on_every_handset(phone, assert_screen):
    app = launch(phone)
    assert_screen("menu")
    press(phone, "FIRE")
    world = app.flight
    fly(phone, world, lambda: world.clock > 14_000)
    assert (world.score, world.streak, world.ship.power) == FIRST_WAVE
    assert_screen("first-wave")


def test_flying_into_everything_loses_and_fire_starts_afresh(phone):
    app = launch(phone)
    press(phone, "FIRE")
    world = app.flight
    phone.key_down("UP")
    for _ in range(400):
        if showing(phone) == "Play":
            phone.advance(300)
    assert (showing(phone), world.lives, world.outcome.name) == ("Lost", 0, "LOST")
    press(phone, "FIRE")  # too soon: a last jab at the nova must not skip the result
    phone.advance(1000)
    assert {"GAME OVER", str(world.score), "Best score yet!"} <= set(phone.text())
    assert app.saves.scores == [(world.score, world.wave, False)]
    press(phone, "FIRE")
    assert (showing(phone), app.flight.score, app.flight.lives) == ("Play", 0, 3)


@pytest.mark.devices(*ALL)
def test_random_input_crashes_nothing(phone, soak):
    profile = phone.device.profile
    dice = random.Random(profile.name)
    keys = [*profile.keypad.keys, *["LEFT", "RIGHT", "UP", "DOWN", "FIRE"] * 5]
    seen = set()
    launch(phone)
    press(phone, "FIRE")
    while phone.now < (300_000 if soak else 6_000):
        seen.add(showing(phone))
        key, chance = dice.choice(keys), dice.random()
        if chance < 0.01:
            phone.pause()
            phone.advance(dice.randrange(100))
            phone.resume()
        elif chance < 0.3 and profile.screen.pointer:
            point = dice.randrange(profile.screen.width), dice.randrange(profile.screen.height)
            phone.pointer(dice.choice(["down", "drag", "up"]), *point)
        else:
            (phone.key_up if key in phone.held else phone.key_down)(key)
        phone.advance(dice.randrange(90))
        if phone.state == "destroyed":
            launch(phone)
    assert {"Play", "Pause"} <= seen
    assert (phone.error, phone.notices) == (None, [])
