"""What every screen with buttons has in common."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from ..framework.buttons import Buttons
from ..framework.input import Event, Key
from ..framework.screen import Screen
from ..framework.space import CENTRE
from ..framework.viewport import Viewport
from .scene import GOLD, RED

if TYPE_CHECKING:
    from ..app import App


class Page(Screen):
    tune: str | None = "title"
    wait_ms = 0
    """How long its buttons stay away, where a player may still be jabbing at FIRE."""

    def __init__(self, app: App, top: float, actions: dict[str, Callable[[], None]]) -> None:
        self.app = app
        self.age = 0
        self.drop = app.engine.view.bottom / 2
        """Added to heights, it centres the page on a tall screen."""
        self.buttons = Buttons(top + self.drop, actions)

    def resume(self) -> None:
        self.app.feedback.music(self.tune)

    def back(self) -> None:
        self.buttons.all[-1].action()

    def handle(self, event: Event) -> None:
        if self.age < self.wait_ms:
            return
        focus = self.buttons.focus
        if event is Key.BACK:
            self.back()
        elif chosen := self.buttons.handle(event):
            chosen.action()
            self.app.feedback.cue("choose")
        elif focus != self.buttons.focus:
            self.app.feedback.cue("move")

    def update(self, elapsed: int, keys: list[Key]) -> None:
        self.age += elapsed
        self.app.backdrop.update(elapsed, 0.5)

    def present(self, view: Viewport) -> None:
        self.draw(view)
        if self.age >= self.wait_ms:
            self.buttons.present(view)
        if self.app.saves.problem:
            view.text(self.app.saves.problem, CENTRE, 212, RED, view.small)

    def draw(self, view: Viewport) -> None:
        """Draw what lies behind the buttons."""
        self.app.backdrop.present()

    def heading(self, view: Viewport, text: str, y: float = 192, colour: int = GOLD) -> None:
        view.text(text, CENTRE, y + self.drop, colour, view.large)
        view.fill(0xC85020, 28, y - 15 + self.drop, 120, 1)
