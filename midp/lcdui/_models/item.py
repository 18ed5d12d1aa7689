"""What every item has, and the state of the simple ones."""

from typing import Any, Protocol

from midp.base.errors import IllegalArgumentException
from midp.lcdui._models.checks import optional_text
from midp.lcdui._models.picture import Picture
from midp.lcdui.command import Command
from midp.lcdui.font import Font

LEFT, RIGHT, CENTER, HORIZONTAL = 1, 2, 3, 3
TOP, BOTTOM, VCENTER, VERTICAL = 0x10, 0x20, 0x30, 0x30
NEWLINE_BEFORE, NEWLINE_AFTER = 0x100, 0x200
SHRINK, EXPAND, VSHRINK, VEXPAND, LAYOUT_2 = 0x400, 0x800, 0x1000, 0x2000, 0x4000
PLAIN, HYPERLINK, BUTTON = 0, 1, 2
UNLOCKED = (-1, -1)

_LAYOUT_BITS = 0x7F33


class Container(Protocol):
    """All that an item may ask of the screen that holds it."""

    def item_changed(self, model: "ItemModel") -> None:
        """The item's size or commands may have changed."""

    def redraw(self) -> None: ...
    def follow_focus(self) -> None:
        """Keep the highlight or the caret in view."""

    def redraw_after(self, millis: int) -> None:
        """From a paint: paint again after this long."""

    def edited(self, item: Any) -> None:
        """On the event thread: the user has changed the item's value."""

    def set_popup(self, popup: Any) -> None:
        """Put a pop-up over the screen, or close it with None."""

    def viewport(self) -> tuple[int, int, int]:
        """How far the contents are scrolled, and the width and height that show."""


def checked_layout(layout: int) -> int:
    if int(layout) & ~_LAYOUT_BITS:
        raise IllegalArgumentException(f"layout {layout} must combine only LAYOUT_ constants")
    return int(layout)


def checked_appearance(mode: int) -> int:
    if mode not in (PLAIN, HYPERLINK, BUTTON):
        raise IllegalArgumentException(f"appearance {mode} must be PLAIN, HYPERLINK or BUTTON")
    return int(mode)


class ItemModel:
    def __init__(self, owner: Any = None, label: str | None = None) -> None:
        self.owner = owner
        self.host: Container | None = None
        self.in_alert = False
        self.label = optional_text(label, "the label")
        self.layout = 0
        self.locked = UNLOCKED
        """The preferred width and height that the MIDlet has set."""
        self.commands: list[Command] = []
        self.default: Command | None = None
        self.listener: object = None

    def changed(self) -> None:
        if self.host:
            self.host.item_changed(self)

    def redraw(self) -> None:
        if self.host:
            self.host.redraw()

    def edited(self) -> None:
        if self.host:
            self.host.edited(self.owner)


class StringModel(ItemModel):
    text: str | None = None
    font: Font | None = None
    appearance = PLAIN


class ImageModel(ItemModel):
    picture = Picture()
    alt_text: str | None = None
    appearance = PLAIN


class SpacerModel(ItemModel):
    size = (0, 0)
