"""Makes up a player's input from a seed, knowing nothing of the program."""

import heapq
import random
from collections.abc import Iterator

from emulator.inputs import Input
from midp.runtime.profile import Profile

_FIRST_MS = 300
_TOUCH = "touch"
# Most games are played with the joystick or 2, 4, 5, 6 and 8. The other keys often leave the game.
_WEIGHTS = {
    **dict.fromkeys(("UP", "DOWN", "LEFT", "RIGHT"), 10.0),
    **dict.fromkeys("24568", 3.0),
    **dict.fromkeys(("SOFT_LEFT", "SOFT_RIGHT"), 2.5),
    **dict.fromkeys(("BACK", "CLEAR"), 0.5),
    "FIRE": 16.0,
    _TOUCH: 16.0,
}
_LONG_HOLDS = 0.25
_PAUSES = 0.03


def random_inputs(seed: int, profile: Profile) -> Iterator[tuple[int, Input]]:
    """Endless taps, holds and pauses, in order of their time in ms. Holds may overlap."""
    dice = random.Random(seed)
    controls = [*sorted(profile.keypad.keys), *[_TOUCH] * profile.screen.pointer]
    weights = [_WEIGHTS.get(control, 1.0) for control in controls]
    releases: list[tuple[int, str, Input]] = []
    now = _FIRST_MS
    while True:
        while releases and releases[0][0] <= now:
            at, _, release = heapq.heappop(releases)
            yield at, release
        (control,) = dice.choices(controls, weights)
        if all(control != held for _, held, _ in releases):
            hold = dice.randint(200, 1200) if dice.random() < _LONG_HOLDS else dice.randint(40, 150)
            if control == _TOUCH:
                point = dice.randrange(profile.screen.width), dice.randrange(profile.screen.height)
                press, release = (Input("pointer", (way, *point)) for way in ("down", "up"))
            else:
                press, release = (Input("key", (control, down)) for down in (True, False))
            yield now, press
            heapq.heappush(releases, (now + hold, control, release))
        now += dice.randint(1000, 2500) if dice.random() < _PAUSES else dice.randint(60, 350)
