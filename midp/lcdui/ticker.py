"""The API's `Ticker`: a line of text that scrolls."""

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments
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

    _midp_how_to_get = "Make one first, with Ticker(text)"
    _midp_text: str = require_init()

    def __init__(self, text: str) -> None:
        try:
            self._midp_text = required_text(text, "the ticker's string")
        except ARGUMENT_ERRORS:
            raise_for_arguments(Ticker.__init__, text)

    def getString(self) -> str:
        """The text."""
        return self._midp_text

    def setString(self, text: str) -> None:
        """Replace the text with `text`, which starts scrolling afresh if it differs.

        Raises:
            NullPointerException: If `text` is None.
        """
        try:
            self._midp_text = required_text(text, "the ticker's string")
        except ARGUMENT_ERRORS:
            raise_for_arguments(Ticker.setString, text)
