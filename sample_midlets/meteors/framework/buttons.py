"""A column of buttons, for keys and for the stylus."""

from collections.abc import Callable

from .input import Event, Key, Stroke, Touch
from .masks import rectangle
from .objects import GameObject
from .space import CENTRE
from .viewport import Viewport

SPACING = 25


class Button(GameObject):
    def __init__(self, label: str, action: Callable[[], None], y: float) -> None:
        super().__init__("button", CENTRE, y, rectangle(120, SPACING - 1))
        self.label = label
        self.action = action


class Buttons:
    """A touch counts when it ends on the button where it began."""

    def __init__(self, top: float, actions: dict[str, Callable[[], None]]) -> None:
        self.all = [
            Button(label, action, top - row * SPACING)
            for row, (label, action) in enumerate(actions.items())
        ]
        self.focus = 0
        self._touched: Button | None = None

    def handle(self, event: Event) -> Button | None:
        """Move the focus, or give the button that the event chooses."""
        if isinstance(event, Touch):
            return self._touch(event)
        if event in (Key.UP, Key.DOWN):
            self.focus = (self.focus + (1 if event is Key.DOWN else -1)) % len(self.all)
        return self.all[self.focus] if event in (Key.FIRE, Key.SELECT) else None

    def _touch(self, touch: Touch) -> Button | None:
        under = next((each for each in self.all if each.contains(touch.x, touch.y)), None)
        if touch.stroke is Stroke.DOWN:
            self._touched = under
            if under is not None:
                self.focus = self.all.index(under)
        return under if touch.stroke is Stroke.UP and under is self._touched else None

    def present(self, view: Viewport) -> None:
        for row, button in enumerate(self.all):
            look, colour = ("button-lit", 0xFFFFFF) if row == self.focus else ("button", 0xA8BCF0)
            view.draw(look, button.x, button.y)
            view.text(button.label, button.x, button.y, colour, view.bold)
