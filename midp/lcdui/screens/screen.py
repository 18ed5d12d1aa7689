"""`Screen`."""

from midp.lcdui.displayable import Displayable
from midp.lcdui.look.screen import ScreenView


class Screen(Displayable):
    """A displayable that the phone draws and works: an `Alert`, `Form`, `List` or `TextBox`."""

    _midp_view = ScreenView
