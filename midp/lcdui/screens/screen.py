"""The API's `Screen`, the base class of the displayables that the phone draws."""

from midp.lcdui._widgets.screens.screen import ScreenView
from midp.lcdui.displayable import Displayable


class Screen(Displayable):
    """The base class of `Alert`, `Form`, `List` and `TextBox`.

    The phone draws these, scrolls them and handles their keys. The MIDlet supplies the contents,
    and hears from the user through listeners. A change of the contents shows by itself.
    """

    _midp_view = ScreenView
