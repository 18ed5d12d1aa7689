"""`FullCanvas`, Nokia's canvas that fills the screen."""

from typing import Any

from midp.base.errors import IllegalStateException
from midp.lcdui._system.view import Rect
from midp.lcdui.canvas import Canvas, CanvasView
from midp.lcdui.command import Command

_NO_COMMANDS = "a FullCanvas has no commands: its soft keys arrive in keyPressed"


class _FullView(CanvasView):
    """A canvas view that is always full screen, and centred if the profile limits its height."""

    def __init__(self, owner: Any) -> None:
        super().__init__(owner)
        self.full_screen = True

    def area(self) -> Rect:
        x, y, width, height = super().area()
        shown = min(height, self.phone.profile.screen.nokia_height or height)
        return x, y + (height - shown) // 2, width, shown


class FullCanvas(Canvas):
    """A `Canvas` with no title, status bar or commands. Subclass it and write `paint`.

    The soft keys arrive in `keyPressed`, like any other key. It covers the whole screen, unless the
    handset gives Nokia's games less: on the K700 it is 176×208, centred.
    """

    KEY_UP_ARROW = -1
    KEY_DOWN_ARROW = -2
    KEY_LEFT_ARROW = -3
    KEY_RIGHT_ARROW = -4
    """The key codes of the joystick's four directions."""
    KEY_SOFTKEY3 = -5
    """The key code of pressing the joystick in, which is Nokia's middle soft key."""
    KEY_SOFTKEY1 = -6
    KEY_SOFTKEY2 = -7
    """The key codes of the left and the right soft key."""
    KEY_SEND = -10
    KEY_END = -11
    """The key codes of Nokia's call and hang-up keys. Sony Ericsson's Back key is also -11."""

    _midp_view = _FullView

    def addCommand(self, cmd: Command) -> None:
        """Refuse the command `cmd`. Handle the soft keys in `keyPressed` instead.

        Raises:
            IllegalStateException: Always.
        """
        raise IllegalStateException(_NO_COMMANDS)

    def setCommandListener(self, listener: object) -> None:
        """Refuse the `listener`, since there are no commands to listen for.

        Raises:
            IllegalStateException: Always.
        """
        raise IllegalStateException(_NO_COMMANDS)
