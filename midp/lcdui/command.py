"""`Command` and `CommandListener`."""

from typing import Any, overload

from midp.base.construction import require_init
from midp.base.errors import IllegalArgumentException, not_null, of_kind
from midp.base.objects import Object, interface


class Command(Object):
    """An action that the phone puts on a soft key, in the menu or on the back key."""

    SCREEN = 1
    BACK = 2
    CANCEL = 3
    OK = 4
    HELP = 5
    STOP = 6
    EXIT = 7
    ITEM = 8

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
        if len(rest) not in (2, 3):
            raise TypeError("Command takes a label, an optional long label, a type and a priority")
        self.__label = not_null(of_kind(label, str, "the label"), "the command's label")
        self.__long_label = of_kind(rest[0], str, "the long label") if len(rest) == 3 else None
        self.__type, self.__priority = int(rest[-2]), int(rest[-1])
        if not Command.SCREEN <= self.__type <= Command.ITEM:
            raise IllegalArgumentException(f"{self.__type} is not a command type")

    def getLabel(self) -> str:
        return self.__label

    def getLongLabel(self) -> str | None:
        return self.__long_label

    def getCommandType(self) -> int:
        return self.__type

    def getPriority(self) -> int:
        return self.__priority


@interface
class CommandListener:
    def commandAction(self, command: Command, displayable: Any, /) -> None:
        raise NotImplementedError(f"{type(self).__name__} must define commandAction()")
