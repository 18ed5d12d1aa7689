"""`Screen`."""

from midp.lcdui._widgets.screens.screen import ScreenView
from midp.lcdui.displayable import Displayable


class Screen(Displayable):
    """A displayable that the phone draws and works: an `Alert`, `Form`, `List` or `TextBox`."""

    _midp_view = ScreenView
