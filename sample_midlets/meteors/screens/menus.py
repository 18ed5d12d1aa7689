"""The menu, the options, the high scores and the pause."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from midp.lcdui import Graphics

from ..framework.input import Key
from ..framework.objects import MovingObject
from ..framework.space import CENTRE, HEIGHT
from ..framework.viewport import Viewport
from ..game.world import World
from ..saves import OPTIONS, PLACES
from . import scene
from .page import Page
from .scene import GOLD, PALE, WHITE

if TYPE_CHECKING:
    from ..app import App


class MenuScreen(Page):
    def __init__(self, app: App) -> None:
        actions = {
            "Play": app.show_play,
            "High scores": app.show_scores,
            "Options": app.show_options,
            "Exit": app.engine.quit,
        }
        super().__init__(app, 94, actions)
        self.rocks = [
            MovingObject(look, x, y, vy=-speed)
            for look, x, y, speed in [
                ("rock-1", 60, 60, 9),
                ("rock-1", 124, 215, 11),
                ("rock-2", 164, 90, 15),
                ("rock-2", 44, 212, 17),
                ("rock-3", 18, 136, 22),
                ("comet", 156, 290, 120),
            ]
        ]

    def back(self) -> None:
        """One key too many on the way out of a page should not end the program."""
        self.buttons.focus = len(self.buttons.all) - 1

    def update(self, elapsed: int, keys: list[Key]) -> None:
        super().update(elapsed, keys)
        for rock in self.rocks:
            rock.update(elapsed)
            if rock.y < -90:
                rock.y = HEIGHT - rock.vy

    def draw(self, view: Viewport) -> None:
        super().draw(view)
        view.draw("home", 146, 128 + self.drop)
        view.draw_all(self.rocks)
        view.draw("logo", CENTRE, 184 + self.drop)
        view.draw("ship", 72, 134 + self.drop + abs(self.age // 200 % 8 - 4), self.age)


class OptionsScreen(Page):
    def __init__(self, app: App) -> None:
        actions = {name: partial(self.toggle, name) for name in OPTIONS}
        super().__init__(app, 150, {**actions, "Back": app.show_menu})
        self.relabel()

    def toggle(self, option: str) -> None:
        self.app.saves.toggle(option)
        self.app.feedback.music(self.tune)
        if option == "Vibration" and self.app.saves.options[option]:
            self.app.feedback.cue("knock")
        self.relabel()

    def relabel(self) -> None:
        for button, name in zip(self.buttons.all, OPTIONS, strict=False):
            button.label = f"{name}: {'on' if self.app.saves.options[name] else 'off'}"

    def draw(self, view: Viewport) -> None:
        super().draw(view)
        self.heading(view, "OPTIONS")
        for n, (gift, (text, colour)) in enumerate(list(scene.GAINS.items())[:4]):
            x, y = 12 + n % 2 * 90, 40 - n // 2 * 22 + self.drop
            view.draw(gift.value, x, y, self.age)
            view.text(text, x + 12, y, colour, view.small, Graphics.LEFT)


class ScoresScreen(Page):
    def __init__(self, app: App, new_row: int | None) -> None:
        super().__init__(app, 26, {"Menu": app.show_menu})
        self.new_row = new_row

    def draw(self, view: Viewport) -> None:
        super().draw(view)
        self.heading(view, "HIGH SCORES")
        scores = self.app.saves.scores
        for row in range(PLACES):
            y, new = 158 - row * 24 + self.drop, row == self.new_row
            view.fill(0x983018 if new else 0x182050, 12, y - 10, 152, 20)
            view.fill(GOLD if new else scene.RAIL, 12, y - 10, 2, 20)
            view.text(str(row + 1), 24, y, PALE, view.bold)
            if row < len(scores):
                points, wave, won = scores[row]
                view.text(str(points), 90, y, WHITE, view.bold, Graphics.RIGHT)
                reached, colour = ("Victory", GOLD) if won else (f"Wave {wave}", PALE)
                view.text(reached, 158, y, colour, view.small, Graphics.RIGHT)


class PauseScreen(Page):
    tune = None

    def __init__(self, app: App, world: World) -> None:
        super().__init__(app, 116, {"Continue": app.show_play, "Give up": self.give_up})
        self.world = world

    def give_up(self) -> None:
        self.app.show_result(self.world)

    def back(self) -> None:
        self.app.show_play()

    def update(self, elapsed: int, keys: list[Key]) -> None:
        """Even the stars stand still."""

    def draw(self, view: Viewport) -> None:
        scene.draw_world(view, self.app.backdrop, self.world)
        view.tile("veil")
        scene.draw_frame(view)
        scene.draw_instruments(view, self.world)
        self.heading(view, "PAUSED", 156)
