"""The API's `List`: a screen of elements to choose from."""

from collections.abc import Sequence
from typing import Any, overload

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments
from midp.base.construction import require_init
from midp.lcdui._models.checks import unknown_constant
from midp.lcdui._widgets.screens.list import SELECT_COMMAND, ListView
from midp.lcdui.choice import Choice
from midp.lcdui.command import Command
from midp.lcdui.image import Image
from midp.lcdui.screens.screen import Screen


class List(Screen, Choice):
    """A screen of elements to choose from: a menu, radio buttons or check boxes.

    - `List(title, listType)` makes an empty list.
    - `List(title, listType, stringElements, imageElements)` fills it from a list of texts, and None
      or a list with an image or None for each.

    `title` may be None. `listType` is `IMPLICIT`, `EXCLUSIVE` or `MULTIPLE`. An `IMPLICIT` list is
    a menu: choosing an element sends `SELECT_COMMAND` to the command listener. The other two send
    nothing, so they need a command of their own. The methods for the elements are those of
    `Choice`.

    Raises:
        IllegalArgumentException: If `listType` is another value, or the two lists differ in length.
        NullPointerException: If `stringElements` or any of its texts is None.

    Examples:
        >>> from midp.lcdui import Display, List
        >>> menu = List("Menu", List.IMPLICIT, ["Play", "Scores"], None)
        >>> def on_command(command, screen):
        ...     if command is List.SELECT_COMMAND:
        ...         print("You chose", menu.getString(menu.getSelectedIndex()))
        >>> menu.setCommandListener(on_command)
        >>> Display.getDisplay(midlet).setCurrent(menu)
        >>> menu.append("Help", None)
        2
    """

    SELECT_COMMAND = SELECT_COMMAND
    """The command that choosing an element of an `IMPLICIT` list sends, unless another is set."""

    _midp: ListView
    _midp_view = ListView
    _midp_choice = require_init()

    @overload
    def __init__(self, title: str | None, listType: int, /) -> None: ...
    @overload
    def __init__(
        self,
        title: str | None,
        listType: int,
        stringElements: Sequence[str],
        imageElements: Sequence[Image | None] | None,
        /,
    ) -> None: ...
    def __init__(self, title: str | None, kind: int, *contents: Any) -> None:
        try:
            if kind not in (Choice.IMPLICIT, Choice.EXCLUSIVE, Choice.MULTIPLE):
                raise unknown_constant(
                    kind, f"list type {kind} must be IMPLICIT, EXCLUSIVE or MULTIPLE"
                )
            Screen.setTitle(self, title)
            model = self._midp_choice = self._midp.model
            model.kind = int(kind)
            model.fill(contents, "List(title, listType, stringElements, imageElements)")
        except ARGUMENT_ERRORS:
            fix = "Use a constant, such as List.IMPLICIT"
            raise_for_arguments(List.__init__, title, kind, *contents, listType=fix)

    def setSelectCommand(self, command: Command | None) -> None:
        """Make choosing an element send `command`, or nothing if it is None.

        The command is added to the list if need be. Only an `IMPLICIT` list is affected.
        """
        try:
            if self._midp_choice.kind == Choice.IMPLICIT:
                if command is not None and command is not List.SELECT_COMMAND:
                    Screen.addCommand(self, command)
                self._midp.select_command = command
                self._midp.changed()
        except ARGUMENT_ERRORS:
            raise_for_arguments(List.setSelectCommand, command)

    def removeCommand(self, cmd: Command | None) -> None:
        """Remove `cmd`. If it was the select command, choosing an element then sends nothing."""
        if cmd is self._midp.select_command:
            self._midp.select_command = None
        super().removeCommand(cmd)
