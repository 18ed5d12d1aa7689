"""The API's `Displayable`, the base class of canvases and screens."""

from typing import Any, ClassVar, Self

from midp.base.arguments import ARGUMENT_ERRORS, of_kind, raise_for_arguments
from midp.base.callbacks import misspelt
from midp.base.errors import not_null
from midp.base.objects import Object
from midp.lcdui._models.checks import check_listener
from midp.lcdui._system.view import View
from midp.lcdui.command import Command
from midp.lcdui.ticker import Ticker


class Displayable(Object):
    """Anything that can fill the display, with its title, ticker and commands.

    It is the base class of `Canvas` and `Screen`. Show one with `Display.setCurrent`.
    """

    _midp: View
    _midp_view: ClassVar[type[View]] = View
    """The class of the view that the phone shows this object through."""
    _midp_callbacks: ClassVar[tuple[str, ...]] = ("sizeChanged", "commandAction")
    """The methods that the phone calls. A subclass that misspells one gets a warning."""

    def __new__(cls, *args: Any, **kwargs: Any) -> Self:
        # The view is made here so that a canvas works even if it never calls `super().__init__`.
        self = super().__new__(cls)
        self._midp = cls._midp_view(self)
        for advice in misspelt(cls, cls._midp_callbacks):
            self._midp.phone.warn_once(advice)
        return self

    def getTitle(self) -> str | None:
        """The title, or None."""
        return self._midp.title

    def setTitle(self, s: str | None) -> None:
        """Set the title to `s`, or remove it with None.

        A canvas shows it in the status bar. A `Screen` shows it above its contents, which get less
        height.
        """
        try:
            self._midp.title = of_kind(s, str)
            self._midp.changed()
        except ARGUMENT_ERRORS:
            raise_for_arguments(Displayable.setTitle, s)

    def getTicker(self) -> Ticker | None:
        """The ticker, or None."""
        return self._midp.ticker

    def setTicker(self, ticker: Ticker | None) -> None:
        """Run `ticker` across the status bar, or remove it with None.

        It takes the place of a canvas's title, and a full-screen canvas does not show it.
        """
        try:
            self._midp.ticker = of_kind(ticker, Ticker)
            self._midp.changed()
        except ARGUMENT_ERRORS:
            raise_for_arguments(Displayable.setTicker, ticker)

    def isShown(self) -> bool:
        """Whether this is on the display now, and not behind the command menu or paused."""
        self._midp.phone.scheduler.charge()
        return self._midp.display is not None

    def addCommand(self, cmd: Command) -> None:
        """Let the user choose `cmd` on this screen. Adding the same one again does nothing.

        Raises:
            NullPointerException: If `cmd` is None.
        """
        try:
            of_kind(not_null(cmd, "the command"), Command)
            if not any(each is cmd for each in self._midp.commands):
                self._midp.commands.append(cmd)
                self._midp.changed()
        except ARGUMENT_ERRORS:
            raise_for_arguments(Displayable.addCommand, cmd)

    def removeCommand(self, cmd: Command | None) -> None:
        """Remove `cmd`. Nothing happens if it is None or was never added."""
        self._midp.commands = [each for each in self._midp.commands if each is not cmd]
        self._midp.changed()

    def setCommandListener(self, listener: object) -> None:
        """Set what is called when the user chooses a command, in place of any earlier listener.

        `listener` is an object with `commandAction(command, displayable)`, a function with those
        two arguments, or None.
        """
        call = "Displayable.setCommandListener(listener)"
        check_listener(listener, call, "commandAction", "command, displayable")
        self._midp.listener = listener

    def getWidth(self) -> int:
        """The width in pixels that a canvas can paint, or that a screen's contents can use."""
        return self._midp.size()[0]

    def getHeight(self) -> int:
        """The height in pixels that a canvas can paint, or that a screen shows at one time."""
        return self._midp.size()[1]

    def sizeChanged(self, w: int, h: int) -> None:
        """Called with the width `w` and height `h` before the first paint, and when they change."""
