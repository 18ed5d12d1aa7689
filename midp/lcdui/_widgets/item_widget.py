"""The base of every item's widget: its place in a form, its label, and the hooks to fill in."""

from abc import abstractmethod
from functools import partial
from typing import Generic, TypeVar

from midp.base.callbacks import callback
from midp.lcdui._models.item import LAYOUT_2, ItemModel
from midp.lcdui._system.drawing import draw_label, wrap
from midp.lcdui._system.view import Rect, Stroke, Touch
from midp.lcdui._widgets.bound_command import DEFAULT_RANK, ITEM_RANK, BoundCommand
from midp.lcdui._widgets.style import current_style
from midp.lcdui.command import Command
from midp.lcdui.graphics import Graphics
from midp.runtime.profile import Key, KeyName

M = TypeVar("M", bound=ItemModel, covariant=True)
Direction = KeyName | None
"""A joystick key, or None when the focus arrives in some other way."""

MAX_HEIGHT = 1 << 20


class ItemWidget(Generic[M]):
    """An item is a label above a body. Coordinates are those of the form's whole contents."""

    is_control = False
    """Whether the item has a row to itself unless LAYOUT_2 is set."""
    is_static = True
    """Whether the size changes only with the model or the focus, and it needs no `settle`."""
    editing = False

    def __init__(self, model: M) -> None:
        self.model: M = model
        self.top = self.bottom = 0
        self.body: Rect = (0, 0, 0, 0)

    # Sizes

    def label_lines(self, width: int) -> list[str]:
        text = self.model.label
        return wrap(text.rstrip("\n"), current_style().small, width) if text else []

    def label_height(self, width: int) -> int:
        lines = len(self.label_lines(width))
        return lines * current_style().small.getHeight() + current_style().pad if lines else 0

    def needs_own_row(self) -> bool:
        return (self.is_control or bool(self.model.label)) and not self.model.layout & LAYOUT_2

    def min_width(self) -> int:
        least = max(
            self.min_body_width(), min(self._label_width(), 3 * current_style().line_height)
        )
        return min(least, current_style().form_width)

    def preferred_width(self) -> int:
        width = self.model.locked[0]
        if width < 0:
            width = max(self.body_width(), self._label_width())
        return min(max(width, self.min_width()), current_style().form_width)

    def min_height(self, width: int) -> int:
        return min(self.label_height(width) + self.min_body_height(width), MAX_HEIGHT)

    def preferred_height(self, width: int) -> int:
        height = self.model.locked[1]
        if height < 0:
            height = self.label_height(width) + self.body_height(width)
        return min(max(height, self.min_height(width)), MAX_HEIGHT)

    def body_width(self) -> int:
        return current_style().form_width

    def min_body_width(self) -> int:
        return 3 * current_style().line_height

    @abstractmethod
    def body_height(self, width: int) -> int: ...

    def min_body_height(self, width: int) -> int:
        return self.body_height(width)

    def place(self, area: Rect) -> None:
        x, y, width, height = area
        above = min(height, self.label_height(width))
        self.top, self.bottom = y, y + height
        self.body = (x, y + above, width, height - above)

    def _label_width(self) -> int:
        lines = self.label_lines(current_style().form_width)
        return max(map(current_style().small.stringWidth, lines), default=0)

    # Drawing

    def paint(self, g: Graphics, focused: bool) -> None:
        x, _, width, _ = self.body
        self.paint_label(g, x, width, focused)
        self.paint_body(g, focused)

    def paint_label(self, g: Graphics, x: int, width: int, focused: bool, align: float = 0) -> None:
        style = current_style()
        height, colour = style.small.getHeight(), style.accent if focused else style.theme.muted
        for row, line in enumerate(self.label_lines(width)):
            y = self.top + style.pad + row * height
            draw_label(g, line, (x, y, width, height), style.small, colour, align)

    def paint_body(self, g: Graphics, focused: bool) -> None: ...
    def set_visible(self, visible: bool) -> None: ...
    def after_layout(self, focused: bool) -> None:
        """The form has been laid out again."""

    # Focus and input

    def focusable(self) -> bool:
        return bool(self.model.commands)

    def focus_span(self) -> tuple[int, int]:
        """The top and bottom of what must be in view while the item has the focus."""
        return self.top, self.bottom

    def scrolls_itself(self) -> bool:
        """Whether the item chooses what is in view, by its `spot`, even one too tall to show."""
        return False

    def on_focus(self, direction: Direction) -> None: ...
    def on_blur(self) -> None: ...
    def key(self, stroke: Stroke, name: KeyName, key: Key) -> None: ...
    def type(self, text: str) -> None: ...
    def touch(self, touch: Touch, x: int, y: int) -> None: ...

    def handles_direction(self, name: KeyName) -> bool:
        """Whether this joystick key goes to `key`, and so does not traverse."""
        return False

    def traverse(self, direction: KeyName) -> bool:
        """Move inside the item. False lets the focus go on."""
        return False

    def captures_pointer(self, x: int, y: int) -> bool:
        """Whether a stroke that starts here goes to `touch`, and so does not scroll."""
        return False

    def tap(self, x: int, y: int) -> None:
        if action := self.primary_action():
            action.run()
        elif self.model.commands:
            min(self.bound_commands(), key=Command.getPriority).run()

    def primary_action(self) -> BoundCommand | None:
        """What the joystick press does to the item itself."""
        return None

    def takes_fire(self) -> bool:
        return self.primary_action() is not None

    def input_mode(self) -> str:
        """The input mode, for the status bar."""
        return ""

    def names(self) -> list[str | None]:
        """What a user would call the item."""
        return [self.model.label]

    def bound_commands(self) -> list[BoundCommand]:
        return [
            BoundCommand(
                each.getLabel(),
                partial(self._send_command, each),
                priority=DEFAULT_RANK
                if each is self.model.default
                else ITEM_RANK + each.getPriority(),
                source=each,
            )
            for each in self.model.commands
        ]

    def _send_command(self, command: Command) -> None:
        if self.model.listener is not None:
            callback(self.model.listener, "commandAction")(command, self.model.owner)


AnyWidget = ItemWidget[ItemModel]


def inside(area: Rect, x: int, y: int) -> bool:
    return 0 <= x - area[0] < area[2] and 0 <= y - area[1] < area[3]


def inset(area: Rect, dx: int, dy: int) -> Rect:
    x, y, width, height = area
    return x + dx, y + dy, max(0, width - 2 * dx), max(0, height - 2 * dy)
