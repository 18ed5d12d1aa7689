from collections import deque

import pytest

from emulator import Handset
from sample_midlets.snake.game import APPLES_PER_GARDEN, START_LENGTH, Game, Phase
from sample_midlets.snake.gardens import EAST, GARDENS, NORTH, SOUTH, WEST
from sample_midlets.snake.scene import lawn_size
from tests.sample_midlets import driving
from tools.art import snake as art

KEY_OF = {EAST: "RIGHT", SOUTH: "DOWN", WEST: "LEFT", NORTH: "UP"}
KEYS = ["FIRE", "RIGHT", "RIGHT", *["UP", "LEFT", "DOWN", "RIGHT"] * 3]


@pytest.fixture
def canvas(phone):
    return phone.launch("snake").canvas


def until(phone, condition):
    for _ in range(2000):
        if condition():
            return
        phone.advance(25)
    pytest.fail("it did not happen in 50 s of phone time")


def start(phone, game):
    phone.press("FIRE")
    until(phone, lambda: game.moves)


def neighbours(cell):
    return {way: (cell[0] + way[0], cell[1] + way[1]) for way in KEY_OF}


def distances(game, goal, blocked=()):
    found = {goal: 0}
    queue = deque([goal])
    while queue:
        cell = queue.popleft()
        for near in neighbours(cell).values():
            if game.is_open(near) and near not in found and near not in blocked:
                found[near] = found[cell] + 1
                queue.append(near)
    return found


def eat(phone, game, apples):
    """Steers by the shortest way, with real keys, until that many apples are eaten."""
    for _ in range(apples):
        left = game.apples_left
        while game.apples_left == left:
            assert game.lives == 3
            far = distances(game, game.apple, set(game.snake))
            ways = neighbours(game.snake[0])
            way = min(ways, key=lambda way: far.get(ways[way], 999))
            before = game.moves, game.lives
            if way != game.heading:
                phone.press(KEY_OF[way], hold=20)
            until(phone, lambda before=before: (game.moves, game.lives) != before)


def test_the_title_waits_for_fire(phone, canvas):
    phone.advance(3000)
    assert "Press FIRE" in phone.text()
    assert canvas.game.moves == 0
    phone.press("FIRE")
    phone.advance(100)
    assert "Garden 1" in phone.text()
    phone.advance(1500)
    assert canvas.game.snake[0][0] > START_LENGTH


@pytest.mark.devices("k700", "nokia6230")
def test_frames(phone, canvas, assert_screen):
    assert_screen("title")
    start(phone, canvas.game)
    eat(phone, canvas.game, 2)
    assert_screen("play")
    until(phone, lambda: canvas.mode.name == "OVER")
    phone.advance(100)
    assert_screen("over")


def test_title_and_pause_screens_are_not_redrawn(phone, canvas):
    phone.advance(200)
    drawn = []
    canvas.draw = lambda: drawn.append(phone.now)
    phone.advance(2000)
    assert not drawn
    start(phone, canvas.game)
    phone.select("Pause")
    phone.advance(100)
    assert drawn
    drawn.clear()
    phone.advance(2000)
    assert not drawn


def test_apples_score_and_lengthen_and_ten_open_the_next_garden(phone, canvas):
    game = canvas.game
    start(phone, game)
    eat(phone, game, 1)
    assert game.score == 10
    assert len(game.snake) + game.growth == START_LENGTH + 2
    eat(phone, game, APPLES_PER_GARDEN - 1)
    phone.advance(100)
    assert "Garden 2" in phone.text()
    assert game.obstacles
    assert len(game.snake) == START_LENGTH


def test_two_quick_turns_are_both_taken(phone, canvas):
    game = canvas.game
    start(phone, game)
    x, y = game.snake[0]
    phone.press("UP", hold=30)
    phone.press("LEFT", hold=30)
    until(phone, lambda: game.moves == 3)
    assert game.snake[0] == (x - 1, y - 1)


def test_the_snake_cannot_reverse(phone, canvas):
    start(phone, canvas.game)
    phone.press("LEFT")
    phone.advance(600)
    assert (canvas.game.heading, canvas.game.lives) == (EAST, 3)


def test_three_crashes_end_the_game_and_fire_starts_another(phone, canvas):
    start(phone, canvas.game)
    eat(phone, canvas.game, 1)
    for lives in (2, 1, 0):
        until(phone, lambda lives=lives: canvas.game.lives == lives)
    phone.advance(1500)
    assert canvas.game.score >= 10
    assert {"Game over", f"Best {canvas.game.score}"} <= set(phone.text())
    phone.press("FIRE")
    assert (canvas.mode.name, canvas.game.score, canvas.game.lives) == ("PLAYING", 0, 3)


@pytest.mark.parametrize("cause", ["command", "call"])
def test_a_pause_stops_the_snake_and_it_resumes_at_the_same_speed(phone, canvas, cause):
    game = canvas.game
    start(phone, game)
    if cause == "command":
        phone.select("Pause")
    else:
        phone.pause()
        phone.advance(500)
        phone.resume()
    moves = game.moves
    phone.advance(3000)
    assert "Paused" in phone.text()
    assert game.moves == moves
    phone.press("FIRE")
    phone.advance(1000)
    assert game.moves - moves in (5, 6)


def test_exit_ends_the_midlet_and_its_loop(phone, canvas):
    start(phone, canvas.game)
    phone.select("Exit")
    phone.select("Yes")
    assert phone.state == "destroyed"
    assert not canvas.running


def test_the_same_keys_give_the_same_frames_in_two_processes():
    here = driving.play("snake", KEYS)
    assert len(set(here)) > 20
    assert driving.play_in_another_process("snake", KEYS) == here


@pytest.mark.parametrize("size", driving.CANVAS_SIZES)
def test_it_plays_on_other_screens(tmp_path, size):
    with Handset(driving.k700_with_canvas(tmp_path, *size)) as phone:
        canvas = phone.launch("snake").canvas
        assert (canvas.getWidth(), canvas.getHeight()) == size
        start(phone, canvas.game)
        eat(phone, canvas.game, 2)
        assert canvas.game.score >= 20


@pytest.mark.parametrize("size", driving.CANVAS_SIZES)
@pytest.mark.parametrize("level", range(1, len(GARDENS) + 1))
def test_every_garden_has_a_clear_start_and_no_dead_end(size, level):
    game = Game(*lawn_size(*size))
    game.enter_garden(level)
    assert all(game.is_open((x, game.snake[0][1])) for x in range(game.columns))
    lawn = distances(game, game.snake[0])
    assert len(lawn) == game.columns * game.rows - len(game.obstacles)
    assert all(sum(map(game.is_open, neighbours(cell).values())) >= 2 for cell in lawn)


@pytest.mark.parametrize(("length", "phase"), [(4, Phase.MOVING), (5, Phase.CRASHED)])
def test_the_snake_may_follow_its_tail_but_not_bite_it(length, phase):
    game = Game(16, 15)
    game.snake = deque([(5, 5), (4, 5), (4, 6), (5, 6), (6, 6)][:length])
    game.steer([SOUTH])
    for _ in range(2):
        game.advance(game.wait_ms)
    assert game.phase is phase


def test_a_late_turn_saves_the_snake():
    game = Game(START_LENGTH + 1, 15)
    game.advance(game.wait_ms)
    assert game.moves == 0
    game.steer([NORTH])
    game.advance(game.wait_ms)
    assert (game.moves, game.lives) == (1, 3)


@pytest.mark.parametrize(("stay", "score"), [(1, 0), (2, 50)])
def test_a_butterfly_scores_only_until_it_leaves(stay, score):
    game = Game(16, 15)
    game.apple = (0, 0)
    game.butterfly, game.butterfly_moves = (START_LENGTH + 2, 7), stay
    game.move()
    game.move()
    assert (game.score, game.butterfly) == (score, None)


def test_the_pngs_are_what_the_art_script_draws():
    assert driving.stale_pictures("snake", art.pictures()) == []
