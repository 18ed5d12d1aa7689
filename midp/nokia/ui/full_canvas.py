"""`FullCanvas`."""

from typing import Any

from midp.base.errors import IllegalStateException
from midp.lcdui._system.view import Rect
from midp.lcdui.canvas import Canvas, CanvasView
from midp.lcdui.command import Command

_NO_COMMANDS = "a FullCanvas has no commands: its soft keys arrive in keyPressed"


class _FullView(CanvasView):
    def __init__(self, owner: Any) -> None:
        super().__init__(owner)
        self.full_screen = True

    def area(self) -> Rect:
        x, y, width, height = super().area()
        shown = min(height, self.phone.profile.screen.nokia_height or height)
        return x, y + (height - shown) // 2, width, shown


class FullCanvas(Canvas):
    """A canvas with no bars and no commands."""

    KEY_UP_ARROW = -1
    KEY_DOWN_ARROW = -2
    KEY_LEFT_ARROW = -3
    KEY_RIGHT_ARROW = -4
    KEY_SOFTKEY3 = -5
    KEY_SOFTKEY1 = -6
    KEY_SOFTKEY2 = -7
    KEY_SEND = -10
    KEY_END = -11

    _midp_view = _FullView

    def addCommand(self, cmd: Command) -> None:
        raise IllegalStateException(_NO_COMMANDS)

    def setCommandListener(self, listener: object) -> None:
        raise IllegalStateException(_NO_COMMANDS)
