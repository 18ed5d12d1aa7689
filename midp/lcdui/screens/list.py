"""`List`."""

from collections.abc import Sequence
from typing import Any, overload

from midp.base.construction import require_init
from midp.base.errors import IllegalArgumentException
from midp.lcdui._widgets.screens.list import SELECT_COMMAND, ListView
from midp.lcdui.choice import Choice
from midp.lcdui.command import Command
from midp.lcdui.image import Image
from midp.lcdui.screens.screen import Screen


class List(Screen, Choice):
    """A menu when IMPLICIT, and otherwise a screen of radio buttons or check boxes."""

    SELECT_COMMAND = SELECT_COMMAND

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
        if kind not in (Choice.IMPLICIT, Choice.EXCLUSIVE, Choice.MULTIPLE):
            raise IllegalArgumentException(
                f"list type {kind} must be IMPLICIT, EXCLUSIVE or MULTIPLE"
            )
        Screen.setTitle(self, title)
        model = self._midp_choice = self._midp.model
        model.kind = int(kind)
        model.fill(contents)

    def setSelectCommand(self, command: Command | None) -> None:
        """Choose what selecting an element of an IMPLICIT list sends; None for nothing."""
        if self._midp_choice.kind == Choice.IMPLICIT:
            if command is not None and command is not List.SELECT_COMMAND:
                Screen.addCommand(self, command)
            self._midp.select_command = command
            self._midp.changed()

    def removeCommand(self, cmd: Command | None) -> None:
        if cmd is self._midp.select_command:
            self._midp.select_command = None
        super().removeCommand(cmd)
