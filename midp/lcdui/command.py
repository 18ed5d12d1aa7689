"""The API's `Command`, an action that the user can choose, and the listener that hears of it."""

from typing import Any, overload

from midp.base.arguments import ARGUMENT_ERRORS, of_kind, raise_for_arguments
from midp.base.construction import require_init
from midp.base.errors import IllegalArgumentException, not_null
from midp.base.objects import Object, interface


class Command(Object):
    """An action that the phone puts on a soft key, in the menu or on the back key.

    A command only describes the action. Add it to a screen or an item, whose listener is told when
    the user chooses it.

    - `Command(label, commandType, priority)` makes one with a short label.
    - `Command(shortLabel, longLabel, commandType, priority)` adds a longer label, or None, which
      the menu shows if it fits.

    `commandType` is one of the constants, and decides which key suits the command. Among commands
    that compete for a place, the lowest `priority` comes first.

    Raises:
        IllegalArgumentException: If `commandType` is not one of the constants.
        NullPointerException: If the short label is None.

    Examples:
        >>> from midp.lcdui import Command, Form
        >>> leave = Command("Exit", Command.EXIT, 1)
        >>> def on_command(command, screen):
        ...     if command is leave:
        ...         midlet.notifyDestroyed()
        >>> form = Form("Hello")
        >>> form.addCommand(leave)
        >>> form.setCommandListener(on_command)
        >>> leave.getLabel(), leave.getCommandType() == Command.EXIT
        ('Exit', True)
    """

    SCREEN = 1
    """The type for any action on the screen as a whole, such as Save or New game."""
    BACK = 2
    """The type for going to the previous screen. It gets the back key, if the phone has one."""
    CANCEL = 3
    """The type for declining what a screen asks. It gets the back key if there is no BACK."""
    OK = 4
    """The type for accepting what a screen asks."""
    HELP = 5
    """The type for showing help."""
    STOP = 6
    """The type for stopping something that is under way."""
    EXIT = 7
    """The type for leaving the MIDlet. The listener must still call `notifyDestroyed`."""
    ITEM = 8
    """The type for an action on the highlighted item or list element."""

    _midp_how_to_get = 'Make one first, such as Command("Exit", Command.EXIT, 1)'
    __label: str = require_init()
    __long_label: str | None = require_init()
    __type: int = require_init()
    __priority: int = require_init()

    @overload
    def __init__(self, label: str, commandType: int, priority: int, /) -> None: ...
    @overload
    def __init__(
        self, shortLabel: str, longLabel: str | None, commandType: int, priority: int, /
    ) -> None: ...
    def __init__(self, label: str, *rest: Any) -> None:
        try:
            if len(rest) not in (2, 3):
                raise TypeError("Command takes three or four arguments")
            self.__label = not_null(of_kind(label, str), "the command's label")
            self.__long_label = of_kind(rest[0], str) if len(rest) == 3 else None
            self.__type, self.__priority = int(rest[-2]), int(rest[-1])
            if not Command.SCREEN <= self.__type <= Command.ITEM:
                raise IllegalArgumentException(f"{self.__type} is not a command type")
        except ARGUMENT_ERRORS:
            raise_for_arguments(
                Command.__init__, label, *rest, commandType="Use a constant, such as Command.EXIT"
            )

    def getLabel(self) -> str:
        """The short label, which a soft key shows."""
        return self.__label

    def getLongLabel(self) -> str | None:
        """The long label, or None."""
        return self.__long_label

    def getCommandType(self) -> int:
        """The type, such as `Command.BACK`."""
        return self.__type

    def getPriority(self) -> int:
        """The priority. A lower number comes first."""
        return self.__priority


@interface
class CommandListener:
    """The interface for `Displayable.setCommandListener`.

    In Python, any object with a `commandAction` method serves, and so does a plain function.
    """

    def commandAction(self, command: Command, displayable: Any, /) -> None:
        """Called on the event thread when the user chooses `command` on `displayable`."""
        raise NotImplementedError(f"{type(self).__name__} must define commandAction()")
