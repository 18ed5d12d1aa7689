"""The API's `Item`, the base class of everything in a form, and the listeners of items."""

from typing import Any

from midp.base.arguments import ARGUMENT_ERRORS, of_kind, raise_for_arguments
from midp.base.construction import require_init
from midp.base.errors import IllegalArgumentException, IllegalStateException, not_null
from midp.base.objects import Object, interface
from midp.lcdui._models import item
from midp.lcdui._models.checks import check_listener
from midp.lcdui._models.item import ItemModel
from midp.lcdui._system.events import EventQueue
from midp.lcdui._widgets.item_widget import AnyWidget
from midp.lcdui.command import Command
from midp.runtime.phone import current


class Item(Object):
    """One part of a `Form`, with its label, layout and commands.

    Use one of the subclasses, or extend `CustomItem` to draw your own. An item can be in one form
    at a time. Its label is drawn above it.
    """

    LAYOUT_DEFAULT = 0
    """No layout flags: the item follows on from the one before."""
    LAYOUT_LEFT = item.LEFT
    LAYOUT_RIGHT = item.RIGHT
    LAYOUT_CENTER = item.CENTER
    """The alignment of the item's row. A change starts a new row, and holds for later items."""
    LAYOUT_TOP = item.TOP
    LAYOUT_BOTTOM = item.BOTTOM
    LAYOUT_VCENTER = item.VCENTER
    """Where the item stands in a row that is taller than it. The default is the bottom."""
    LAYOUT_NEWLINE_BEFORE = item.NEWLINE_BEFORE
    LAYOUT_NEWLINE_AFTER = item.NEWLINE_AFTER
    """Start a new row before the item, or after it."""
    LAYOUT_SHRINK = item.SHRINK
    LAYOUT_EXPAND = item.EXPAND
    """Let the item be narrowed to its minimum width, or widened to fill its row."""
    LAYOUT_VSHRINK = item.VSHRINK
    LAYOUT_VEXPAND = item.VEXPAND
    """Let the item be cut down to its minimum height, or stretched to the height of its row."""
    LAYOUT_2 = item.LAYOUT_2
    """Use MIDP 2's layout rules. Otherwise a field or a labelled item has a row to itself."""
    PLAIN = item.PLAIN
    HYPERLINK = item.HYPERLINK
    BUTTON = item.BUTTON
    """The appearances of a `StringItem` or an `ImageItem`. A link or a button needs a command."""

    _midp_how_to_get = "Make one first, such as StringItem(None, str(value))"
    _midp: ItemModel = require_init()
    _midp_widget: AnyWidget = require_init()

    def getLabel(self) -> str | None:
        """The label, or None."""
        return self._midp.label

    def setLabel(self, label: str | None) -> None:
        """Set the text above the item to `label`, or remove it with None.

        Raises:
            IllegalStateException: If the item is an alert's indicator.
        """
        try:
            self.__changeable_model().label = of_kind(label, str)
            self._midp.changed()
        except ARGUMENT_ERRORS:
            raise_for_arguments(Item.setLabel, label)

    def getLayout(self) -> int:
        """The item's `LAYOUT_` flags."""
        return self._midp.layout

    def setLayout(self, layout: int) -> None:
        """Set how the form places the item. `layout` is `LAYOUT_` constants joined with `|`.

        Raises:
            IllegalArgumentException: If `layout` has any other bits.
            IllegalStateException: If the item is an alert's indicator.
        """
        try:
            self.__changeable_model().layout = item.checked_layout(layout)
            self._midp.changed()
        except ARGUMENT_ERRORS:
            raise_for_arguments(
                Item.setLayout, layout, layout="Use a constant, such as Item.LAYOUT_CENTER"
            )

    def addCommand(self, cmd: Command) -> None:
        """Let the user choose `cmd` while this item has the focus.

        It goes to the item's own listener, not the form's. A command also lets a read-only item
        take the focus. Adding the same one again does nothing.

        Raises:
            IllegalStateException: If the item is an alert's indicator.
            NullPointerException: If `cmd` is None.
        """
        try:
            commands = self.__changeable_model().commands
            if not any(each is cmd for each in commands):
                commands.append(of_kind(not_null(cmd, "the command"), Command))
                self._midp.changed()
        except ARGUMENT_ERRORS:
            raise_for_arguments(Item.addCommand, cmd)

    def removeCommand(self, cmd: Command | None) -> None:
        """Remove `cmd`, also as the default. Nothing happens if it is None or was never added."""
        model = self._midp
        model.commands = [each for each in model.commands if each is not cmd]
        if model.default is cmd:
            model.default = None
        model.changed()

    def setDefaultCommand(self, cmd: Command | None) -> None:
        """Make `cmd` the command that pressing or tapping the item sends, adding it if needed.

        With None there is no default, but the old one remains a command of the item.

        Raises:
            IllegalStateException: If the item is an alert's indicator.
        """
        try:
            self.__changeable_model().default = of_kind(cmd, Command)
            if cmd is not None:
                Item.addCommand(self, cmd)
            self._midp.changed()
        except ARGUMENT_ERRORS:
            raise_for_arguments(Item.setDefaultCommand, cmd)

    def setItemCommandListener(self, listener: object) -> None:
        """Set what is called when the user chooses one of this item's commands.

        `listener` is an object with `commandAction(command, item)`, a function with those two
        arguments, or None.

        Raises:
            IllegalStateException: If the item is an alert's indicator.
        """
        call = "Item.setItemCommandListener(listener)"
        check_listener(listener, call, "commandAction", "command, item")
        self.__changeable_model().listener = listener

    def getMinimumWidth(self) -> int:
        """The least width in pixels that the item can be given, with its label."""
        return self._midp_widget.min_width()

    def getMinimumHeight(self) -> int:
        """The least height in pixels that the item can be given, with its label."""
        return self._midp_widget.min_height(self._midp_widget.preferred_width())

    def getPreferredWidth(self) -> int:
        """The width in pixels that the item asks for: as it was set, or else to fit its contents.

        It is at least the minimum width, and at most the width of a form.
        """
        return self._midp_widget.preferred_width()

    def getPreferredHeight(self) -> int:
        """The height in pixels that the item asks for: as it was set, or else to fit its contents.

        It is at least the minimum height.
        """
        return self._midp_widget.preferred_height(self._midp_widget.preferred_width())

    def setPreferredSize(self, width: float, height: float) -> None:
        """Fix the `width` and the `height` that the item asks for, in pixels, with its label.

        -1 lets either follow the contents again. A size below the minimum counts as the minimum.

        Raises:
            IllegalArgumentException: If either is below -1.
            IllegalStateException: If the item is an alert's indicator.
        """
        try:
            if min(int(width), int(height)) < -1:
                raise IllegalArgumentException(f"neither of {width} and {height} may be below -1")
            self.__changeable_model().locked = int(width), int(height)
            self._midp.changed()
        except ARGUMENT_ERRORS:
            raise_for_arguments(Item.setPreferredSize, width, height)

    def notifyStateChanged(self) -> None:
        """Have the form's `ItemStateListener` called for this item, as if the user had edited it.

        This is how a `CustomItem` reports a change. The listener runs later, on the event thread.

        Raises:
            IllegalStateException: If the item is not in a form.
        """
        container = self._midp.container
        if container is None or self._midp.in_alert:
            raise IllegalStateException("notifyStateChanged needs the item to be in a Form")
        # Urgent, so that the listener hears of it before a command that is chosen next.
        current().service(EventQueue).post_urgent(lambda: container.edited(self))

    def __changeable_model(self) -> ItemModel:
        """The model, for a change that an alert's indicator does not allow."""
        if self._midp.in_alert:
            raise IllegalStateException("a Gauge in an Alert may change only its value and range")
        return self._midp


@interface
class ItemCommandListener:
    """The interface for `Item.setItemCommandListener`.

    In Python, any object with a `commandAction` method serves, and so does a plain function. A
    class that is also a `CommandListener` has one `commandAction` for both.
    """

    def commandAction(self, command: Command, item: Any, /) -> None:
        """Called on the event thread when the user chooses `command` on `item`."""
        raise NotImplementedError(f"{type(self).__name__} must define commandAction()")


@interface
class ItemStateListener:
    """The interface for `Form.setItemStateListener`.

    In Python, any object with an `itemStateChanged` method serves, and so does a plain function.
    """

    def itemStateChanged(self, item: Any, /) -> None:
        """Called on the event thread each time that the user changes the value of `item`.

        Changes that the MIDlet makes itself are not reported.
        """
        raise NotImplementedError(f"{type(self).__name__} must define itemStateChanged()")
