"""The base class of the widgets that measure, draw and operate a form's items."""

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
"""The most pixels that an item is given, whatever it asks for."""


class ItemWidget(Generic[M]):
    """The on-screen side of one item: a label above a body.

    This class handles the label. A subclass measures and paints the body, and overrides the input
    hooks that it needs. Coordinates are measured from the corner of the form's whole contents, so
    scrolling does not change them.
    """

    is_control = False
    """Whether the item has a row to itself unless LAYOUT_2 is set."""
    is_static = True
    """Whether the size changes only with the model or the focus.

    Any other widget is measured at every layout, and then has `after_layout` called.
    """
    editing = False
    """Whether the user can type in the item."""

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
        """The width that the body would like."""
        return current_style().form_width

    def min_body_width(self) -> int:
        return 3 * current_style().line_height

    @abstractmethod
    def body_height(self, width: int) -> int:
        """The height that the body would like when it is `width` pixels wide."""

    def min_body_height(self, width: int) -> int:
        return self.body_height(width)

    def place(self, area: Rect) -> None:
        """Take the area that the layout has given to the label and the body together."""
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

    def paint_body(self, g: Graphics, focused: bool) -> None:
        """Draw the item within `body`."""

    def set_visible(self, visible: bool) -> None:
        """Called when the item comes into view or leaves it."""

    def after_layout(self, focused: bool) -> None:
        """Called when the form has been laid out again, for a widget that is not static."""

    # Focus and input

    def focusable(self) -> bool:
        return bool(self.model.commands)

    def focus_span(self) -> tuple[int, int]:
        """The top and bottom of what must be in view while the item has the focus."""
        return self.top, self.bottom

    def scrolls_itself(self) -> bool:
        """Whether `focus_span` alone decides what is in view, even if it is too tall to show."""
        return False

    def on_focus(self, direction: Direction) -> None:
        """Called when the item gains the focus."""

    def on_blur(self) -> None:
        """Called when the item loses the focus."""

    def key(self, stroke: Stroke, name: KeyName, key: Key) -> None:
        """Handle a key that neither a command nor the movement of the focus took."""

    def type(self, text: str) -> None:
        """Handle text that is typed on a full keyboard."""

    def touch(self, touch: Touch, x: int, y: int) -> None:
        """Handle a stylus event of a gesture that `captures_pointer` accepted."""

    def handles_direction(self, name: KeyName) -> bool:
        """Whether this joystick direction goes to `key`, and so does not move the focus."""
        return False

    def traverse(self, direction: KeyName) -> bool:
        """Move a highlight or a caret inside the item. Returning False lets the focus move on."""
        return False

    def captures_pointer(self, x: int, y: int) -> bool:
        """Whether a gesture that starts at this point goes to `touch`, and so does not scroll."""
        return False

    def tap(self, x: int, y: int) -> None:
        """Handle a tap: run the primary action, or else the item's foremost command."""
        if action := self.primary_action():
            action.run()
        elif self.model.commands:
            min(self.bound_commands(), key=Command.getPriority).run()

    def primary_action(self) -> BoundCommand | None:
        """What the joystick press does to the item itself, such as Mark or Edit."""
        return None

    def takes_fire(self) -> bool:
        """Whether the joystick press goes to the item, and not to a command."""
        return self.primary_action() is not None

    def input_mode(self) -> str:
        """The text entry mode for the status bar, such as `abc`, or an empty string."""
        return ""

    def names(self) -> list[str | None]:
        """The texts by which `Handset.select` finds the item."""
        return [self.model.label]

    def bound_commands(self) -> list[BoundCommand]:
        """The commands that the item adds to the screen's while it has the focus."""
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
    """`area` less a margin of `dx` at the left and right, and `dy` at the top and bottom."""
    x, y, width, height = area
    return x + dx, y + dy, max(0, width - 2 * dx), max(0, height - 2 * dy)
