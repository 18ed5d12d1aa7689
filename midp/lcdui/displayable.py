"""`Displayable`."""

from typing import Any, ClassVar, Self

from midp.base.callbacks import callback, misspelt
from midp.base.errors import not_null, of_kind
from midp.base.objects import Object
from midp.lcdui._models.checks import optional_text
from midp.lcdui._system.view import View
from midp.lcdui.command import Command
from midp.lcdui.ticker import Ticker


class Displayable(Object):
    """Anything that can fill the display, with its title and commands."""

    _midp: View
    _midp_view: ClassVar[type[View]] = View
    _midp_callbacks: ClassVar[tuple[str, ...]] = ("sizeChanged", "commandAction")

    def __new__(cls, *args: Any, **kwargs: Any) -> Self:
        self = super().__new__(cls)
        self._midp = cls._midp_view(self)
        for advice in misspelt(cls, cls._midp_callbacks):
            self._midp.phone.warn_once(advice)
        return self

    def getTitle(self) -> str | None:
        return self._midp.title

    def setTitle(self, s: str | None) -> None:
        self._midp.title = optional_text(s, "the title")
        self._midp.changed()

    def getTicker(self) -> Ticker | None:
        return self._midp.ticker

    def setTicker(self, ticker: Ticker | None) -> None:
        """It runs in the status bar, so a full-screen canvas does not show it."""
        self._midp.ticker = of_kind(ticker, Ticker, "the ticker")
        self._midp.changed()

    def isShown(self) -> bool:
        self._midp.phone.scheduler.charge()
        return self._midp.host is not None

    def addCommand(self, cmd: Command) -> None:
        of_kind(not_null(cmd, "the command"), Command, "the command")
        if not any(each is cmd for each in self._midp.commands):
            self._midp.commands.append(cmd)
            self._midp.changed()

    def removeCommand(self, cmd: Command | None) -> None:
        self._midp.commands = [each for each in self._midp.commands if each is not cmd]
        self._midp.changed()

    def setCommandListener(self, listener: object) -> None:
        """Takes an object with `commandAction(command, displayable)`, a callable, or None."""
        if listener is not None:
            callback(listener, "commandAction")
        self._midp.listener = listener

    def getWidth(self) -> int:
        return self._midp.size()[0]

    def getHeight(self) -> int:
        return self._midp.size()[1]

    def sizeChanged(self, w: int, h: int) -> None:
        """Called before the first showing, and whenever the size changes."""
