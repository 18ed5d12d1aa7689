"""What the engine runs. It makes every one of these calls on the game's thread."""

from typing import Protocol

from .input import Event, Key
from .viewport import Viewport


class Screen:
    """A life is `resume`, frames, `pause`, any number of times over, and then `dispose`."""

    def resume(self) -> None:
        """The screen has come into view."""

    def handle(self, event: Event) -> None:
        """A key went down, or the stylus did something."""

    def update(self, elapsed: int, keys: list[Key]) -> None:
        """Let milliseconds pass, with these keys down."""

    def present(self, view: Viewport) -> None:
        """Draw the whole screen."""

    def pause(self) -> None:
        """The screen is going out of view."""

    def dispose(self) -> None:
        """The screen will not be shown again."""


class Game(Protocol):
    """What lasts from screen to screen."""

    def first_screen(self) -> Screen: ...
    def pause(self) -> None: ...
    def dispose(self) -> None: ...
