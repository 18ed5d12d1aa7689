"""The state that every item has, and the models of strings, images and spacers."""

from typing import Any, Protocol

from midp.base.arguments import of_kind
from midp.base.errors import IllegalArgumentException
from midp.lcdui._models.checks import unknown_constant
from midp.lcdui._models.picture import Picture
from midp.lcdui.command import Command
from midp.lcdui.font import Font

# The bits of an item's layout. HORIZONTAL and VERTICAL are the masks of the two alignments.
LEFT, RIGHT, CENTER, HORIZONTAL = 1, 2, 3, 3
TOP, BOTTOM, VCENTER, VERTICAL = 0x10, 0x20, 0x30, 0x30
NEWLINE_BEFORE, NEWLINE_AFTER = 0x100, 0x200
SHRINK, EXPAND, VSHRINK, VEXPAND, LAYOUT_2 = 0x400, 0x800, 0x1000, 0x2000, 0x4000
PLAIN, HYPERLINK, BUTTON = 0, 1, 2
UNLOCKED = (-1, -1)
"""The preferred size of an item whose MIDlet has set neither a width nor a height."""

_LAYOUT_BITS = 0x7F33


class Container(Protocol):
    """All that an item may ask of the screen that holds it. `ScreenView` implements it."""

    def item_changed(self, model: "ItemModel") -> None:
        """Lay the item out again, since its size or commands may have changed."""

    def redraw(self) -> None:
        """Paint the screen again, with the same layout."""

    def follow_focus(self) -> None:
        """Scroll to keep the highlight or the caret in view."""

    def redraw_after(self, millis: int) -> None:
        """Paint again after `millis`. An animation calls this from each of its paints."""

    def edited(self, item: Any) -> None:
        """Tell the MIDlet that the user has changed an item. Call it on the event thread."""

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
        raise unknown_constant(mode, f"appearance {mode} must be PLAIN, HYPERLINK or BUTTON")
    return int(mode)


class ItemModel:
    """An item's label, layout and commands. Its methods notify its screen, if it is on one."""

    def __init__(self, owner: Any = None, label: str | None = None) -> None:
        self.owner = owner
        """The API object that the MIDlet holds, or None for a part of the phone's own screens."""
        self.container: Container | None = None
        """The screen that holds the item."""
        self.in_alert = False
        self.label = of_kind(label, str)
        self.layout = 0
        self.locked = UNLOCKED
        """The preferred width and height that the MIDlet has set."""
        self.commands: list[Command] = []
        self.default: Command | None = None
        """The command that the joystick press sends."""
        self.listener: object = None

    def changed(self) -> None:
        if self.container:
            self.container.item_changed(self)

    def redraw(self) -> None:
        if self.container:
            self.container.redraw()

    def edited(self) -> None:
        if self.container:
            self.container.edited(self.owner)


class StringModel(ItemModel):
    """The state of a `StringItem`, or of an alert's text."""

    text: str | None = None
    font: Font | None = None
    appearance = PLAIN


class ImageModel(ItemModel):
    """The state of an `ImageItem`, or of an alert's image."""

    picture = Picture()
    alt_text: str | None = None
    appearance = PLAIN


class SpacerModel(ItemModel):
    """The state of a `Spacer`: its least width and height."""

    size = (0, 0)
