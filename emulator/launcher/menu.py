"""The MIDlet that shows a menu's screens, so that they look and work like the phone's own."""

from collections.abc import Callable
from typing import ClassVar, Literal

from emulator.errors import BadInput
from midp.lcdui import Alert, AlertType, Display, Displayable
from midp.lcdui._system.events import EventQueue
from midp.midlet import MIDlet
from midp.runtime.phone import current

InputKind = Literal["keyboard", "gamepad"]


class MenuMidlet(MIDlet):
    """Shows a stack of screens, and exits when the user chooses something or leaves the first.

    `chosen` is then the choice, or None. A screen that has a `refresh` method has it called each
    time that it comes to the top.
    """

    first_screen: ClassVar[Callable[["MenuMidlet"], Displayable]]
    # A menu has the name of the suite that it lists, and must not be taken for it in the saves.
    _midp_keeps_saves = False

    def __init__(self) -> None:
        self.chosen: object = None
        self.screens: list[Displayable] = []
        self.on_binding: Callable[[InputKind, str], None] | None = None
        """Set while a screen waits for a key or button of the computer. It is given its name."""
        self._events = current().service(EventQueue)

    def startApp(self) -> None:
        if not self.screens:
            self.push(type(self).first_screen(self))

    def push(self, screen: Displayable) -> None:
        self.screens.append(screen)
        self._show_top()

    def pop(self, count: int = 1) -> None:
        """Go back by `count` screens. Going back from the first ends the menu."""
        self.on_binding = None
        del self.screens[-count:]
        self._show_top() if self.screens else self.notifyDestroyed()

    def finish(self, choice: object) -> None:
        self.chosen = choice
        self.notifyDestroyed()

    def attempt(self, action: Callable[[], object]) -> None:
        """Do what the user has asked for, and show the reason if it cannot be done."""
        try:
            action()
        except BadInput as error:
            alert = Alert("Cannot do that", str(error), None, AlertType.ERROR)
            alert.setTimeout(Alert.FOREVER)
            Display.getDisplay(self).setCurrent(alert, self.screens[-1])

    def post(self, action: Callable[[], object]) -> None:
        """Have `action` attempted on the phone's event thread. Call this from outside the phone."""
        self._events.post_urgent(lambda: self.attempt(action))

    def refresh(self) -> None:
        """Bring the screen that is on show up to date."""
        for screen in self.screens[-1:]:
            getattr(screen, "refresh", lambda: None)()

    def _show_top(self) -> None:
        Display.getDisplay(self).setCurrent(self.screens[-1])
        self.refresh()


def menu_class(title: str, first_screen: Callable[[MenuMidlet], Displayable]) -> type:
    """Make a subclass of `MenuMidlet` for one menu.

    A handset launches a class with no arguments, and takes the class's name for the title.
    """
    return type(title, (MenuMidlet,), {"first_screen": staticmethod(first_screen)})
