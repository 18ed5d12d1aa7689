"""The API's `Ticker`: a line of text that scrolls."""

from midp.base.construction import require_init
from midp.base.objects import Object
from midp.lcdui._models.checks import required_text


class Ticker(Object):
    """Text that scrolls across the status bar, over and over.

    `Ticker(text)` makes one for `Displayable.setTicker`. Several screens may share it, and it then
    carries on from the same place when the screen changes. Line breaks show as spaces.

    Raises:
        NullPointerException: If `text` is None.
    """

    _midp_text: str = require_init()

    def __init__(self, text: str) -> None:
        self._midp_text = required_text(text, "the ticker's string")

    def getString(self) -> str:
        """The text."""
        return self._midp_text

    def setString(self, text: str) -> None:
        """Replace the text with `text`, which starts scrolling afresh if it differs.

        Raises:
            NullPointerException: If `text` is None.
        """
        self._midp_text = required_text(text, "the ticker's string")
