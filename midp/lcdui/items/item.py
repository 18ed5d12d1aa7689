"""`Item` and its listeners."""

from typing import Any

from midp.base.callbacks import callback
from midp.base.construction import require_init
from midp.base.errors import IllegalArgumentException, IllegalStateException, not_null, of_kind
from midp.base.objects import Object, interface
from midp.lcdui._models import item
from midp.lcdui._models.checks import optional_text
from midp.lcdui._models.item import ItemModel
from midp.lcdui._system.events import EventQueue
from midp.lcdui._widgets.item_widget import AnyWidget
from midp.lcdui.command import Command
from midp.runtime.phone import current


class Item(Object):
    """One part of a `Form`, with its label, layout and commands."""

    LAYOUT_DEFAULT = 0
    LAYOUT_LEFT = item.LEFT
    LAYOUT_RIGHT = item.RIGHT
    LAYOUT_CENTER = item.CENTER
    LAYOUT_TOP = item.TOP
    LAYOUT_BOTTOM = item.BOTTOM
    LAYOUT_VCENTER = item.VCENTER
    LAYOUT_NEWLINE_BEFORE = item.NEWLINE_BEFORE
    LAYOUT_NEWLINE_AFTER = item.NEWLINE_AFTER
    LAYOUT_SHRINK = item.SHRINK
    LAYOUT_EXPAND = item.EXPAND
    LAYOUT_VSHRINK = item.VSHRINK
    LAYOUT_VEXPAND = item.VEXPAND
    LAYOUT_2 = item.LAYOUT_2
    PLAIN = item.PLAIN
    HYPERLINK = item.HYPERLINK
    BUTTON = item.BUTTON

    _midp: ItemModel = require_init()
    _midp_widget: AnyWidget = require_init()

    def getLabel(self) -> str | None:
        return self._midp.label

    def setLabel(self, label: str | None) -> None:
        self.__changeable_model().label = optional_text(label, "the label")
        self._midp.changed()

    def getLayout(self) -> int:
        return self._midp.layout

    def setLayout(self, layout: int) -> None:
        self.__changeable_model().layout = item.checked_layout(layout)
        self._midp.changed()

    def addCommand(self, cmd: Command) -> None:
        commands = self.__changeable_model().commands
        if not any(each is cmd for each in commands):
            commands.append(of_kind(not_null(cmd, "the command"), Command, "the command"))
            self._midp.changed()

    def removeCommand(self, cmd: Command | None) -> None:
        model = self._midp
        model.commands = [each for each in model.commands if each is not cmd]
        if model.default is cmd:
            model.default = None
        model.changed()

    def setDefaultCommand(self, cmd: Command | None) -> None:
        self.__changeable_model().default = of_kind(cmd, Command, "the command")
        if cmd is not None:
            Item.addCommand(self, cmd)
        self._midp.changed()

    def setItemCommandListener(self, listener: object) -> None:
        """Takes an object with `commandAction(command, item)`, a callable, or None."""
        if listener is not None:
            callback(listener, "commandAction")
        self.__changeable_model().listener = listener

    def getMinimumWidth(self) -> int:
        return self._midp_widget.min_width()

    def getMinimumHeight(self) -> int:
        return self._midp_widget.min_height(self._midp_widget.preferred_width())

    def getPreferredWidth(self) -> int:
        return self._midp_widget.preferred_width()

    def getPreferredHeight(self) -> int:
        return self._midp_widget.preferred_height(self._midp_widget.preferred_width())

    def setPreferredSize(self, width: float, height: float) -> None:
        """Lock the width and the height; -1 leaves one to the contents."""
        if min(int(width), int(height)) < -1:
            raise IllegalArgumentException(f"neither of {width} and {height} may be below -1")
        self.__changeable_model().locked = int(width), int(height)
        self._midp.changed()

    def notifyStateChanged(self) -> None:
        host = self._midp.host
        if host is None or self._midp.in_alert:
            raise IllegalStateException("notifyStateChanged needs the item to be in a Form")
        # Urgent, so that the listener hears of it before a command that is chosen next.
        current().service(EventQueue).post_urgent(lambda: host.edited(self))

    def __changeable_model(self) -> ItemModel:
        if self._midp.in_alert:
            raise IllegalStateException("a Gauge in an Alert may change only its value and range")
        return self._midp


@interface
class ItemCommandListener:
    def commandAction(self, command: Command, item: Any, /) -> None:
        raise NotImplementedError(f"{type(self).__name__} must define commandAction()")


@interface
class ItemStateListener:
    def itemStateChanged(self, item: Any, /) -> None:
        raise NotImplementedError(f"{type(self).__name__} must define itemStateChanged()")
