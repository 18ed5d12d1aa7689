"""`Ticker`."""

from midp.base.construction import require_init
from midp.base.objects import Object
from midp.lcdui._models.checks import required_text


class Ticker(Object):
    """Text that runs across the status bar. Several screens may share one."""

    _midp_text: str = require_init()

    def __init__(self, text: str) -> None:
        self._midp_text = required_text(text, "the ticker's string")

    def getString(self) -> str:
        return self._midp_text

    def setString(self, text: str) -> None:
        self._midp_text = required_text(text, "the ticker's string")
