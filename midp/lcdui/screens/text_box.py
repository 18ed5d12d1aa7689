"""`TextBox`."""

from midp.base.construction import require_init
from midp.lcdui._widgets.screens.text_box import TextBoxView
from midp.lcdui.editable import Editable
from midp.lcdui.screens.screen import Screen


class TextBox(Screen, Editable):
    """A whole screen for editing text. Its constraints are those of `TextField`."""

    _midp: TextBoxView
    _midp_view = TextBoxView
    _midp_text = require_init()

    def __init__(self, title: str | None, text: str | None, maxSize: int, constraints: int) -> None:
        Screen.setTitle(self, title)
        self._midp_text = self._midp.model
        self._midp_text.start(text, maxSize, constraints)
