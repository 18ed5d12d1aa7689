"""Players that keep each sample in play until a phone time, by pressing keys."""

import random

from tests.sample_midlets import (
    quest_player,
    test_bricks,
    test_maze3d,
    test_meteors_play,
    test_snake,
)


def bricks(phone, canvas, end):
    while phone.now < end:
        if canvas.mode.name != "PLAYING" or not canvas.game.served:
            phone.press("FIRE")
        else:
            way = test_bricks.chase(canvas.game)
            for key, down in (("LEFT", way < 0), ("RIGHT", way > 0)):
                if down != (key in phone.held):
                    (phone.key_down if down else phone.key_up)(key)
        phone.advance(20)


def snake(phone, canvas, end):
    steered = None
    while phone.now < end:
        game = canvas.game
        if canvas.mode.name != "PLAYING":
            phone.press("FIRE")
        elif steered != (game.moves, game.lives):
            steered = game.moves, game.lives
            far = test_snake.distances(game, game.apple, set(game.snake))
            ways = test_snake.neighbours(game.snake[0])
            way = min(ways, key=lambda way: far.get(ways[way], 999))
            if way != game.heading:
                phone.press(test_snake.KEY_OF[way], hold=20)
        phone.advance(25)


def meteors(phone, app, end):
    def in_flight():
        return test_meteors_play.showing(phone) == "Play"

    while phone.now < end:
        if in_flight():
            test_meteors_play.fly(phone, app.flight, lambda: phone.now >= end or not in_flight())
        else:
            phone.advance(400)
            phone.press("FIRE")


def maze3d(phone, canvas, end):
    while phone.now < end:
        phone.press("FIRE")
        game = canvas.game
        for goal in (*game.gems, game.exit):
            if phone.now < end:
                test_maze3d.walk(phone, game, goal)
        phone.advance(100)


def quest(phone, game, end):
    """Walks about without a stop, and deals with whatever it meets."""
    player, chance = quest_player.Player.__new__(quest_player.Player), random.Random(1)
    player.phone, player.game, player.turns = phone, game, 0
    phone.advance(300)
    player.start()
    while phone.now < end:
        player.carry_on()
        state = player.state
        ways = quest_player.WAYS.items()
        keys = [key for key, (dx, dy) in ways if state.is_open(state.x + dx, state.y + dy)]
        phone.press(chance.choice(keys), hold=400)


def notes(phone, _, end):
    while phone.now < end:
        phone.select("New note")
        for key in "8446660777733":
            phone.press(key)
            phone.advance(200)
        phone.select("Save")


def lighthouse(phone, _, end):
    while phone.now < end:
        for key in "LEFT", "UP", "FIRE", "LEFT", "DOWN":
            phone.press(key, hold=800)


PLAYERS = {
    # The player, the MIDlet's attribute that it watches, and the multiple of real time due.
    "bricks": (bricks, "canvas", 50),
    "snake": (snake, "canvas", 50),
    "meteors": (meteors, "app", 50),
    "quest": (quest, "game", 50),
    "notes": (notes, "book", 50),
    "maze3d": (maze3d, "canvas", 15),
    "lighthouse": (lighthouse, "screen", 1.5),
}


def play(phone, sample, seconds, record=None):
    player, watched, _ = PLAYERS[sample]
    player(phone, getattr(phone.launch(sample, record=record), watched), seconds * 1000)
