"""The two ways in which a flight ends."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..framework.space import CENTRE
from ..framework.viewport import Viewport
from ..game.world import World
from .page import Page
from .scene import GOLD, PALE, RED, WHITE

if TYPE_CHECKING:
    from ..app import App

STORY = "The Breaker is dust.", "Tonight, falling stars", "are only for wishing on."
FLIGHT_HOME_MS = 3000


class LostScreen(Page):
    tune = None
    wait_ms = 900

    def __init__(self, app: App, world: World, row: int | None) -> None:
        actions = {
            "Play again": app.show_play,
            "High scores": lambda: app.show_scores(row),
            "Menu": app.show_menu,
        }
        super().__init__(app, 80, actions)
        self.world, self.row = world, row
        app.feedback.cue("lost")

    def draw(self, view: Viewport) -> None:
        self.app.backdrop.present(self.world.wave)
        self.heading(view, "GAME OVER", colour=RED)
        view.text(f"Wave {self.world.wave}", CENTRE, 162 + self.drop, PALE, view.small)
        view.text(str(self.world.score), CENTRE, 140 + self.drop, WHITE, view.large)
        if self.row is not None:
            praise = f"High score no. {self.row + 1}" if self.row else "Best score yet!"
            view.text(praise, CENTRE, 116 + self.drop, GOLD, view.bold)


class EndingScreen(Page):
    tune = "home"
    wait_ms = FLIGHT_HOME_MS

    def __init__(self, app: App, world: World, row: int | None) -> None:
        super().__init__(app, 16, {"High scores": lambda: app.show_scores(row)})
        self.world = world

    def draw(self, view: Viewport) -> None:
        super().draw(view)
        far = max(1 - self.age / FLIGHT_HOME_MS, 0) ** 2
        view.draw("home", 128, 74 + self.drop + 50 * far)
        view.draw("ship", 48, 58 + self.drop - 130 * far, self.age)
        self.heading(view, "HOME SAFE", 200)
        for n, line in enumerate(STORY[: self.age // 900]):
            view.text(line, CENTRE, 172 - n * 16 + self.drop, WHITE, view.small)
        if not far:
            view.text(str(self.world.score), 48, 100 + self.drop, GOLD, view.large)
