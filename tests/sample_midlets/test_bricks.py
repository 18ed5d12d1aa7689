import pytest

from emulator import Handset
from sample_midlets.bricks.animation import Animation
from sample_midlets.bricks.game import GIFT_MS, ONE, STEP_MS, Ball, Capsule, Game, Gift
from sample_midlets.bricks.layout import Layout
from sample_midlets.bricks.levels import COLUMNS, CRACKED, STEEL, WALLS
from tests.sample_midlets import driving
from tools.art import bricks as art

KEYS = ["FIRE", "LEFT", "FIRE", "RIGHT", "RIGHT", "SOFT_LEFT", "FIRE", "LEFT", "RIGHT", "LEFT"]


@pytest.fixture
def canvas(phone):
    return phone.launch("bricks").canvas


def start_and_serve(phone):
    for _ in range(2):
        phone.press("FIRE")
        phone.advance(50)


def chase(game):
    """Which way a player would push to get under the lowest ball."""
    gap = (max(game.balls, key=lambda ball: ball.y).x - game.paddle_x) // ONE
    return (gap > 4) - (gap < -4)


def test_the_title_waits_for_fire(phone, canvas):
    phone.advance(1000)
    assert "Press FIRE" in phone.text()
    assert canvas.game.time == 0
    phone.press("FIRE")
    phone.advance(100)
    assert "Level 1: FIRE" in phone.text()
    assert (canvas.game.score, canvas.game.lives, canvas.game.served) == (0, 3, False)


@pytest.mark.devices("k700", "nokia6230")
def test_frames(phone, canvas, assert_screen):
    assert_screen("title")
    start_and_serve(phone)
    phone.advance(1500)
    assert_screen("play")
    phone.select("Pause")
    phone.advance(100)
    assert_screen("paused")


def test_title_and_pause_screens_do_not_repaint(phone, canvas):
    drawn = []
    canvas.draw = drawn.append
    phone.advance(2000)
    assert not drawn
    start_and_serve(phone)
    phone.select("Pause")
    phone.advance(100)
    assert drawn
    drawn.clear()
    phone.advance(2000)
    assert not drawn


@pytest.mark.parametrize(("key", "sign"), [("LEFT", -1), ("4", -1), ("RIGHT", 1), ("6", 1)])
def test_the_paddle_moves_only_while_a_key_is_held(phone, canvas, key, sign):
    phone.press("FIRE")
    start = canvas.game.paddle_x
    phone.press(key, hold=150)
    phone.advance(50)
    stopped = canvas.game.paddle_x
    assert (stopped - start) * sign > 10 * ONE
    phone.advance(300)
    assert canvas.game.paddle_x == stopped


def test_a_served_ball_breaks_a_brick_and_scores(phone, canvas):
    bricks = len(canvas.game.bricks)
    start_and_serve(phone)
    phone.advance(1500)
    assert 0 < canvas.game.score == 10 * (bricks - len(canvas.game.bricks))


def test_three_lost_balls_end_the_game_and_fire_starts_another(phone, canvas):
    phone.press("FIRE")
    phone.key_down("LEFT")
    lives = []
    while canvas.mode.name != "OVER" and phone.now < 60_000:
        lives.append(canvas.game.lives)
        phone.press("FIRE")
        phone.advance(500)
    assert set(lives) >= {3, 2, 1}
    assert canvas.game.score > 0
    assert {"Game over", f"Best {canvas.game.score}"} <= set(phone.text())
    phone.press("FIRE")
    assert (canvas.mode.name, canvas.game.score, canvas.game.lives) == ("PLAYING", 0, 3)


@pytest.mark.parametrize("cause", ["command", "call", "hidden"])
def test_a_pause_stops_the_game_and_its_time_is_not_caught_up(phone, canvas, cause):
    start_and_serve(phone)
    if cause == "command":
        phone.select("Pause")
    elif cause == "call":
        phone.pause()
        phone.advance(500)
        phone.resume()
    else:
        canvas.hideNotify()
    stopped = canvas.game.time
    phone.advance(3000)
    assert "Paused" in phone.text()
    assert canvas.game.time == stopped
    resumed = phone.now
    phone.press("FIRE")
    phone.advance(200)
    assert 150 < canvas.game.time - stopped <= phone.now - resumed


def test_exit_ends_the_midlet(phone, canvas):
    start_and_serve(phone)
    phone.select("Exit")
    phone.select("Yes")
    assert phone.state == "destroyed"


@pytest.mark.parametrize("frame_ms", [16, 70])
def test_the_game_keeps_time_at_any_frame_rate(tmp_path, frame_ms):
    with Handset(driving.k700_with(tmp_path, frame_ms=frame_ms)) as phone:
        game = phone.launch("bricks").canvas.game
        phone.press("FIRE")
        phone.advance(500)
        start = game.time
        phone.advance(2000)
        assert game.time - start == pytest.approx(2000, abs=frame_ms + STEP_MS)


def test_its_own_back_buffer_gives_the_same_frames(tmp_path, phone, canvas):
    assert canvas.buffer is None
    expected = driving.hashes(phone, KEYS)
    with Handset(driving.k700_with(tmp_path, double_buffered="false")) as unbuffered:
        assert unbuffered.launch("bricks").canvas.buffer is not None
        assert driving.hashes(unbuffered, KEYS) == expected
    assert len(set(expected)) > 30


def test_the_same_keys_give_the_same_frames_in_two_processes():
    here = driving.play("bricks", KEYS)
    assert driving.play_in_another_process("bricks", KEYS) == here
    assert driving.play("bricks", KEYS[::-1]) != here


@pytest.mark.parametrize("size", driving.CANVAS_SIZES)
def test_it_plays_on_other_screens(tmp_path, size):
    with Handset(driving.k700_with_canvas(tmp_path, *size)) as phone:
        canvas = phone.launch("bricks").canvas
        assert (canvas.layout.width, canvas.layout.height) == size
        start_and_serve(phone)
        phone.advance(1500)
        assert canvas.game.score > 0


@pytest.mark.parametrize("size", driving.CANVAS_SIZES)
def test_following_the_ball_clears_the_first_wall(size):
    game = Game(Layout(*size))
    while game.level == 1 and game.lives and game.time < 300_000:
        game.serve()
        game.step(chase(game))
    assert game.level == 2
    assert not game.served


def test_every_wall_fills_the_columns():
    assert {len(row) for wall in WALLS for row in wall.split()} == {COLUMNS}


def test_steel_takes_two_hits():
    game = Game(Layout(176, 176))
    game.bricks = {(5, 0): STEEL}
    x, y = game.layout.corner_of((5, 0))
    assert game.strike(x + 5, y + 3)
    assert game.bricks == {(5, 0): CRACKED}
    assert game.strike(x + 5, y + 3)
    assert not game.bricks


@pytest.mark.parametrize("side", [-1, 1])
def test_the_ball_leaves_towards_the_end_of_the_paddle_that_it_hit(side):
    game = Game(Layout(176, 176))
    game.serve()
    ball = Ball(game.paddle_x + side * 14 * ONE, (game.layout.paddle_top - 2) * ONE, 0, ONE)
    game.balls = [ball]
    game.step(0)
    assert ball.dy < 0 < ball.dx * side


@pytest.mark.parametrize(
    ("gift", "measure"),
    [
        (Gift.WIDE, Game.paddle_width),
        (Gift.SLOW, lambda game: -game.ball_speed()),
        (Gift.SPLIT, lambda game: len(game.balls)),
        (Gift.LIFE, lambda game: game.lives),
    ],
)
def test_a_caught_capsule_gives_its_gift(gift, measure):
    game = Game(Layout(176, 176))
    game.serve()
    before = measure(game)
    game.capsules.append(Capsule(game.paddle_x, game.layout.paddle_top * ONE, gift))
    game.step(0)
    assert measure(game) > before
    game.time += GIFT_MS
    assert (measure(game) == before) == (gift in (Gift.WIDE, Gift.SLOW))


def test_each_frame_of_an_animation_has_its_own_duration():
    animation = Animation((7, 10), (3, 100))
    assert [animation.frame_at(ms) for ms in (0, 9, 10, 109, 110)] == [7, 7, 3, 3, 7]


def test_the_pngs_are_what_the_art_script_draws():
    assert driving.stale_pictures("bricks", art.pictures()) == []
