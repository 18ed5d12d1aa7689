"""The samples, played on a touch screen with no key."""

import pytest

from sample_midlets.bricks.game import ONE
from sample_midlets.snake.gardens import NORTH, WEST
from tests.sample_midlets.quest_player import Player

pytestmark = pytest.mark.devices("p910")


def tap(phone, x, y):
    phone.tap(x, y, hold=10)
    phone.advance(120)


def tap_on(phone, words):
    """Taps the middle of the place where these words were drawn."""
    assert words in phone.text()
    *_, (x, top, face) = (
        (x, top, face)
        for (x, top, _), (text, face, _) in phone.lcd.text_index.items()
        if text == words
    )
    tap(phone, x + face.width(words) // 2, top + face.height // 2)


@pytest.fixture
def player(phone):
    player = Player(phone)
    tap_on(phone, "New game")
    phone.advance(400)
    return player


def test_quest_walks_after_a_held_stylus_and_talks_to_who_is_tapped(phone, player):
    x, y = phone.lcd.width // 2, phone.lcd.height // 2
    tap(phone, x - 60, y)
    phone.advance(200)
    assert player.place == ("town", 6, 7)
    tap(phone, x, y - 16)
    assert "Gran" in phone.text()
    for _ in range(60):
        if player.waiting_in == "show_page":
            tap(phone, 5, y)
        elif player.waiting_in != "paint_hint":
            phone.advance(200)
    assert (player.state.step, player.place) == ("friend", ("town", 6, 7))
    phone.tap(5, y, hold=1500)
    assert player.place == ("town", 2, 7)


def test_quests_menus_take_taps_and_a_tap_outside_goes_back(phone, player):
    state = player.state
    state.join("miso")
    state.add_item("cracker", 1)
    state.add_item("bun", 1)
    state.party[1].health = 1
    for words in ("Menu", "Items", player.game.ui.name("bun")):
        tap_on(phone, words)
    assert player.waiting_in == "choose"
    for name in ("bun", "miso"):
        tap_on(phone, player.game.ui.name(name))
    assert (state.bag, state.party[1].health > 1) == ({"cracker": 1}, True)
    tap(phone, 100, 200)
    tap_on(phone, "Quit")
    tap(phone, 5, 5)  # A question is not answered by a tap that was meant to turn a page.
    tap_on(phone, "Yes")
    phone.advance(400)
    tap_on(phone, "Exit")
    assert phone.state == "destroyed"


def test_quests_battles_take_taps_on_a_command_and_an_enemy(phone, player):
    walk = player.game.walk
    walk.menus.main = lambda: walk.director.ambush(["snail", "snail"])
    tap_on(phone, "Menu")
    phone.advance(2000)
    view = player.game.screen.painters[0].__self__
    tap_on(phone, "Attack")
    tap(phone, 2, 2)
    assert (view.target, player.waiting_in) == (None, "choose_command")
    tap_on(phone, "Attack")
    first, second = view.sprites
    tap(phone, *view.centres[second])
    phone.advance(500)
    assert second.health < first.health == first.stats.health


def test_bricks_serves_on_a_tap_and_its_paddle_follows_the_stylus(phone):
    game = phone.launch("bricks").canvas.game
    tap(phone, 100, 100)
    phone.tap(50, 100, hold=600)
    assert (game.served, game.paddle_x // ONE) == (True, pytest.approx(50, abs=5))


def test_snake_starts_on_a_tap_and_turns_towards_the_next(phone):
    canvas = phone.launch("snake").canvas
    tap(phone, 100, 100)
    while not canvas.game.moves:
        phone.advance(100)
    for way in (NORTH, WEST):
        x, y = canvas.scene.centre_of(canvas.game.snake[0])
        tap(phone, x - 12, y - 12)
        phone.advance(200)
        assert canvas.game.heading == way


@pytest.mark.devices("p910+m3g")
def test_lighthouse_takes_taps_for_the_time_of_day_and_its_exit(phone):
    phone.launch("lighthouse")
    tap(phone, 100, 100)
    assert "Night" in phone.text()
    tap_on(phone, "Exit")
    assert phone.state == "destroyed"
