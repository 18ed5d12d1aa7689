"""The API's `TextBox`: a screen in which the user types."""

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments
from midp.base.construction import require_init
from midp.lcdui._widgets.screens.text_box import TextBoxView
from midp.lcdui.editable import Editable
from midp.lcdui.screens.screen import Screen


class TextBox(Screen, Editable):
    """A whole screen for editing one text.

    `title` and the starting `text` may each be None. `maxSize` and `constraints` are as for a
    `TextField`, whose constants it uses. Add a command, or the user cannot leave the screen.

    Raises:
        IllegalArgumentException: If `maxSize` is not positive, the constraint is unknown, or `text`
            is too long or breaks the constraint.

    Examples:
        >>> from midp.lcdui import Display, TextBox, TextField
        >>> note = TextBox("Note", "Buy milk", 160, TextField.ANY)
        >>> Display.getDisplay(midlet).setCurrent(note)
        >>> note.insert("more ", 4)
        >>> note.getString()
        'Buy more milk'
    """

    _midp: TextBoxView
    _midp_view = TextBoxView
    _midp_text = require_init()

    def __init__(self, title: str | None, text: str | None, maxSize: int, constraints: int) -> None:
        try:
            Screen.setTitle(self, title)
            self._midp_text = self._midp.model
            self._midp_text.start(text, maxSize, constraints)
        except ARGUMENT_ERRORS:
            fix = "Use a constant, such as TextField.ANY"
            raise_for_arguments(
                TextBox.__init__, title, text, maxSize, constraints, constraints=fix
            )
