"""The base classes of a pop-up over a form, and of the drop-down field that opens one."""

from abc import abstractmethod
from typing import TypeVar

from midp.lcdui._models.item import ItemModel
from midp.lcdui._system.drawing import fill, mix
from midp.lcdui._system.view import Rect, Stroke, Touch
from midp.lcdui._widgets.bound_command import BoundCommand
from midp.lcdui._widgets.item_widget import AnyWidget, ItemWidget, inset
from midp.lcdui._widgets.style import arrow, current_style, outline
from midp.lcdui.command import Command
from midp.lcdui.graphics import Graphics
from midp.runtime.profile import KeyName

M = TypeVar("M", bound=ItemModel)


class PopupPanel:
    """A panel over a form, which gets all input until the user accepts or cancels it.

    `opener` is the widget whose value it edits, and `box` is its place on the screen.
    """

    accept_label = "OK"

    def __init__(self, opener: AnyWidget) -> None:
        self.opener = opener
        self.box: Rect = (0, 0, 0, 0)

    @abstractmethod
    def valid(self) -> bool:
        """Whether it may stay open, which it may not once the MIDlet has changed what it shows."""

    def arrange(self, room: Rect, field: Rect) -> None:
        """Choose `box` within `room`, near the field that opened the pop-up."""

    def paint(self, g: Graphics) -> None:
        """Draw the empty panel and its shadow."""
        style, (x, y, width, height) = current_style(), self.box
        fill(g, (x + 1, y + 1, width + 2, height + 2), mix(style.theme.background, 0, 0.55))
        fill(g, self.box, style.field_background)
        outline(g, inset(self.box, -1, -1), style.accent)

    def key(self, stroke: Stroke, name: KeyName) -> None: ...
    def touch(self, touch: Touch, x: int, y: int) -> None: ...
    def commit(self) -> None:
        """Store the user's choice in the opener's model."""

    def bound_commands(self) -> list[BoundCommand]:
        """The two commands that take the place of the screen's while the pop-up is open."""
        # STOP, unlike CANCEL, gets a labelled soft key on a phone that has a back key.
        return [
            BoundCommand(self.accept_label, self.accept),
            BoundCommand("Cancel", self.close, Command.STOP),
        ]

    def accept(self) -> None:
        self.close()
        self.commit()

    def close(self) -> None:
        if self.opener.model.container:
            self.opener.model.container.set_popup(None)


class DropDown(ItemWidget[M]):
    """A one-line field with an arrow, which shows a value that is edited in a pop-up."""

    is_control = True

    def body_height(self, width: int) -> int:
        return current_style().line_height + 2 * current_style().row_pad + 4

    def paint_frame(self, g: Graphics, focused: bool) -> Rect:
        """Draw the field and its arrow, and return the area that is left for the value."""
        style = current_style()
        x, y, width, height = frame = inset(self.body, 0, 1)
        side = style.line_height - 2
        style.draw_field(g, frame, focused)
        colour = style.draw_button(g, (x + width - side, y, side, height), focused)
        arrow(g, x + width - 1 - side // 2, y + height // 2, max(3, side // 4), True, colour)
        return x + style.pad + 1, y + 1, width - side - style.pad - 3, height - 2

    def open(self, popup: PopupPanel) -> None:
        if self.model.container:
            self.model.container.set_popup(popup)
