"""The game, played through its keys."""

import random
from collections import deque
from itertools import pairwise

import pytest

from sample_midlets.maze3d import player as walker
from sample_midlets.maze3d.game import Game
from sample_midlets.maze3d.levels import COURTYARD, LEVELS
from sample_midlets.maze3d.maze import EXIT, GEM, ORNAMENT, START, Maze, beside
from tests.emulator.device_folders import OWN_SKINS
from tests.sample_midlets import driving
from tools.art import maze3d as art

YAW_OF = {(0, -1): 0, (-1, 0): 90, (0, 1): 180, (1, 0): 270}
KEYS = ["FIRE", "UP", "LEFT", "1", "UP", "POUND", "RIGHT", "9", "FIRE", "DOWN"]


@pytest.fixture
def canvas(phone):
    return phone.launch("maze3d").canvas


@pytest.fixture
def player(phone, canvas):
    phone.press("FIRE")
    return canvas.game.player


def routes(maze, start):
    """The shortest way to each cell that can be walked to, and to the exit."""
    found, queue = {start: [start]}, deque([start])
    while queue:
        cell = queue.popleft()
        for near in beside(cell):
            if near not in found and maze.marks[near] in f".{START}{GEM}{EXIT}":
                found[near] = [*found[cell], near]
                if near in maze.floor:
                    queue.append(near)
    return found


def hold(phone, key, until):
    phone.key_down(key)
    for _ in range(500):
        if until():
            return phone.key_up(key)
        phone.advance(40)
    pytest.fail(f"{key} did not get there in 20 s of phone time")


def walk(phone, game, goal):
    """Turns to each stretch of the shortest way, and walks it."""
    player = game.player
    way = routes(game.maze, player.cell)[goal]
    steps = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(way)]
    for (x, z), step, after in zip(way[1:], steps, [*steps[1:], None], strict=True):
        if step == after:
            continue

        def to_turn(step=step):
            return (YAW_OF[step] - player.yaw + 180) % 360 - 180

        def arrived(x=x, z=z, step=step):
            ahead = (x + 0.5 - player.x) * step[0] + (z + 0.5 - player.z) * step[1]
            return game.escaped or ahead < 0.16

        hold(
            phone, "LEFT" if to_turn() > 0 else "RIGHT", lambda: abs(to_turn()) < 5 or game.escaped
        )
        hold(phone, "UP", arrived)


def clearance(maze, player):
    """How far the player is from the nearest wall."""
    return min(
        player.distance_to(min(max(player.x, x), x + 1), min(max(player.z, z), z + 1))
        for x, z in maze.marks.keys() - maze.floor
    )


@pytest.mark.devices(*OWN_SKINS)
def test_fire_starts_play_and_the_joystick_walks(phone, canvas, assert_screen):
    phone.advance(500)
    assert_screen("title")
    phone.press("FIRE")
    assert "1. Morning Garden" in phone.text()
    assert not canvas.map_open
    phone.press("UP", hold=600)
    phone.advance(200)
    assert canvas.game.player.cell == (4, 8)
    assert_screen("start")


def test_a_walk_to_each_exit_reaches_the_ending(phone, canvas, player, assert_screen):
    for number, found in (1, 0), (2, 0), (3, 1):  # One gem lies on the way through the last.
        game = canvas.game
        assert f"{number}. {LEVELS[number - 1].name}" in phone.text()
        walk(phone, game, routes(game.maze, game.player.cell)[game.exit][-3])
        assert not game.escaped
        assert_screen(f"maze{number}")
        walk(phone, game, game.exit)
        phone.advance(100)
        assert {"Way out found", f"{found} of 3"} <= set(phone.text())
        phone.press("FIRE", hold=100)
    assert {"Home by morning", "1 of 9"} <= set(phone.text())
    assert_screen("ending")
    phone.press("FIRE")
    assert (canvas.mode.name, canvas.game.number, canvas.game.found) == ("PLAYING", 0, 0)
    assert phone.notices == []


def test_finding_every_gem_earns_another_ending(phone, canvas, player, soak):
    for _ in LEVELS:
        game = canvas.game
        for goal in (*game.gems, game.exit):
            if not soak:  # Start from two cells away.
                x, z = routes(game.maze, game.player.cell)[goal][-3]
                game.player.x, game.player.z = x + 0.5, z + 0.5
            walk(phone, game, goal)
            assert goal not in game.gems
        phone.advance(100)
        phone.press("FIRE")
    assert {"Master of mazes", "9 of 9"} <= set(phone.text())


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.name)
def test_a_maze_is_walled_in_and_all_of_it_can_be_reached(level):
    maze = Maze(level.plan)
    (start,) = maze.find(START)
    assert len(maze.marks) == maze.columns * maze.rows
    assert set(routes(maze, start)) == set(maze.find(f".{START}{GEM}{EXIT}"))
    assert (start[0], start[1] - 1) in maze.floor


def test_the_courtyard_is_walled_in():
    maze = Maze(COURTYARD)
    assert all(near in maze.marks for cell in maze.floor for near in beside(cell))


def test_a_wall_stops_the_player(phone, player):
    phone.press("DOWN", hold=2000)
    assert (player.x, player.z) == pytest.approx((4.5, 10 - walker.RADIUS))


def test_an_ornament_stops_the_player(phone, canvas, player):
    assert canvas.game.maze.marks[4, 6] == ORNAMENT
    phone.press("UP", hold=3000)
    assert player.z == pytest.approx(6.5 + walker.RADIUS + walker.ORNAMENT_RADIUS)


def test_the_player_slides_along_a_wall_and_past_its_seams():
    game = Game()
    player = game.player
    player.x, player.z, player.yaw = 4.5, 9.5, 120
    for _ in range(60):
        game.advance(walker.Intent(forward=1))
    assert (player.x, player.z) == pytest.approx((1 + walker.RADIUS, 10 - walker.RADIUS))


def test_keys_turn_look_sidestep_and_change_the_field_of_view(phone, canvas, player):
    camera = canvas.camera
    phone.press("9", hold=200)
    assert player.x > 4.6
    phone.press("7", hold=400)
    assert (player.x < 4.4, player.z, player.yaw) == (True, 9.5, 0)
    phone.press("LEFT", hold=400)
    assert 30 < camera.yaw < 60
    phone.press("RIGHT", hold=800)
    assert 300 < camera.yaw < 330
    for key, pitch in ("1", walker.STEEPEST), ("3", -walker.STEEPEST):
        phone.press(key, hold=1500)
        assert camera.pitch == pitch
    for key, focal in ("STAR", 88 / 1.1918), ("POUND", 88 / 0.4663):  # tan 50° and tan 25°
        phone.press(key, hold=1500)
        assert camera.focal == pytest.approx(focal, rel=1e-3)


def test_walking_levels_the_gaze_and_lines_up_with_the_corridor(phone, player):
    phone.press("1", hold=200)
    phone.press("LEFT", hold=120)
    assert min(player.pitch, player.yaw) > 0
    phone.press("UP", hold=800)
    assert (player.pitch, player.yaw) == (0, 0)


@pytest.mark.devices("p910")
def test_dragging_steers_and_tapping_is_fire(phone, canvas):
    player = canvas.game.player
    phone.tap(100, 150)
    phone.advance(50)
    assert canvas.mode.name == "PLAYING"
    phone.pointer("down", 100, 200)
    phone.pointer("drag", 103, 150)
    phone.advance(400)
    assert (player.z < 9, player.yaw) == (True, 0)
    phone.pointer("drag", 150, 200)
    phone.advance(400)
    phone.pointer("up", 150, 200)
    phone.advance(200)
    stopped = player.x, player.z, player.yaw
    phone.advance(500)
    assert 300 < player.yaw < 330
    assert ((player.x, player.z, player.yaw), canvas.map_open) == (stopped, False)
    phone.tap(100, 150)
    phone.advance(50)
    assert canvas.map_open
    phone.tap(10, 315)
    assert canvas.mode.name == "PAUSED"
    phone.tap(200, 315)
    assert phone.state == "active"
    phone.tap(10, 315)  # Yes
    assert phone.state == "destroyed"


def test_the_map_holds_only_what_has_been_seen(phone, canvas, player, assert_screen):
    seen = canvas.walk.chart.seen
    assert (4, 5) in seen
    assert not {(1, 9), (1, 1), (9, 1)} & seen
    phone.press("LEFT", hold=760)
    assert (1, 9) in seen
    phone.press("FIRE")
    assert_screen("map")


@pytest.mark.parametrize("cause", ["command", "call"])
def test_a_pause_stops_the_game_and_shows_the_controls(phone, canvas, player, cause):
    phone.key_down("UP")
    phone.advance(200)
    if cause == "command":
        phone.select("Pause")
        phone.key_up("UP")
    else:
        phone.pause()
        phone.key_up("UP")
        phone.resume()
    phone.advance(100)
    before = player.z, canvas.game.millis, phone.frames
    phone.advance(2000)
    assert (player.z, canvas.game.millis, phone.frames) == before
    assert {"Paused", "Look up, down"} <= set(phone.text())
    phone.press("FIRE")
    phone.advance(500)
    assert (canvas.mode.name, player.speed) == ("PLAYING", 0)


def test_exit_ends_the_midlet_and_its_loop(phone, canvas, player):
    phone.select("Exit")
    phone.select("Yes")
    assert (phone.state, canvas.running) == ("destroyed", False)


@pytest.mark.devices(*OWN_SKINS)
def test_it_draws_25_frames_in_each_second_of_phone_time(phone, player):
    phone.key_down("UP")
    phone.key_down("LEFT")
    for _ in range(3):
        frames = phone.frames
        phone.advance(1000)
        assert phone.frames - frames == 25


@pytest.mark.devices(*OWN_SKINS)
def test_random_keys_neither_crash_it_nor_pass_through_a_wall(phone, canvas, player, soak):
    dice = random.Random(phone.device.profile.name)
    keys = [key for key in phone.device.profile.keypad.keys if key != "SOFT_RIGHT"]  # Exit
    visited, end = set(), phone.now + (300_000 if soak else 6000)
    while phone.now < end:
        key = dice.choice([*keys, *["UP"] * 4])
        (phone.key_up if key in phone.held else phone.key_down)(key)
        phone.advance(dice.randrange(200))
        game = canvas.game
        assert clearance(game.maze, game.player) > walker.RADIUS - 0.02
        visited.add(game.player.eye)
    assert len(visited) > 3
    assert (phone.state, phone.notices) == ("active", [])


def test_the_same_keys_give_the_same_frames_in_two_processes():
    here = driving.play("maze3d", KEYS)
    assert len(set(here)) > 20
    assert driving.play_in_another_process("maze3d", KEYS) == here


def test_the_pngs_are_what_the_art_script_draws():
    assert driving.stale_pictures("maze3d", art.pictures()) == []
