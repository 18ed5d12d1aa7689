"""The view of a `List`: its rows, and the command that selecting one sends."""

from collections.abc import Sequence
from typing import Any

from midp.base.objects import SHARED_HASH
from midp.lcdui._models.choice import IMPLICIT, ChoiceModel
from midp.lcdui._system.view import Stroke
from midp.lcdui._widgets.bound_command import BoundCommand
from midp.lcdui._widgets.item_widget import AnyWidget
from midp.lcdui._widgets.items.choice_group import ChoiceWidget
from midp.lcdui._widgets.screens.screen import ScreenView
from midp.lcdui.command import Command
from midp.runtime.profile import Key, KeyName

SELECT_COMMAND = Command("", Command.SCREEN, 0)
SELECT_COMMAND._midp_hash = SHARED_HASH


class ListView(ScreenView):
    """Shows one `ChoiceWidget` across the whole screen."""

    padded = False

    def __init__(self, owner: Any) -> None:
        super().__init__(owner)
        self.model = ChoiceModel(owner)
        self.model.container, self.model.is_list = self, True
        self.select_command: Command | None = SELECT_COMMAND
        self._rows = ChoiceWidget(self.model)

    def contents(self) -> Sequence[AnyWidget]:
        return (self._rows,)

    def selection(self) -> BoundCommand | None:
        """The command for choosing the highlighted element of an IMPLICIT list, if it has one."""
        command = self.select_command
        if command is None or self.model.kind != IMPLICIT or not self.model.elements:
            return None
        if command is SELECT_COMMAND:
            return BoundCommand("Select", lambda: self.send_command(command))
        return BoundCommand(command.getLabel(), lambda: self.send_command(command), source=command)

    def screen_commands(self) -> list[Command]:
        selection = self.selection()
        hidden = (
            (self.select_command, SELECT_COMMAND)
            if self.model.kind == IMPLICIT
            else (SELECT_COMMAND,)
        )
        others = [each for each in self.commands if not any(each is one for one in hidden)]
        return [selection, *others] if selection and not self._hides_select() else others

    def _hides_select(self) -> bool:
        """Whether the phone's Select gets no soft key, because the MIDlet has an OK command.

        The two would seem to do the same. The joystick press still sends `SELECT_COMMAND`.
        """
        return self.select_command is SELECT_COMMAND and any(
            Command.getCommandType(each) == Command.OK for each in self.commands
        )

    def takes_fire(self) -> bool:
        return super().takes_fire() or (self._hides_select() and self.selection() is not None)

    def key(self, stroke: Stroke, name: KeyName, key: Key) -> None:
        if (stroke, name) == ("press", "FIRE") and (selection := self.selection()):
            selection.run()
        else:
            super().key(stroke, name, key)

    def tapped(self, x: int, y: int) -> None:
        if self._rows.point_at(x, y) and (
            command := self.selection() or self._rows.primary_action()
        ):
            command.run()
