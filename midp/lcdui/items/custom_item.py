"""`CustomItem`."""

from typing import overload

from midp.base.callbacks import misspelt
from midp.base.errors import IllegalArgumentException
from midp.lcdui._models.item import ItemModel
from midp.lcdui._system.view import KEY_CALLBACKS, POINTER_CALLBACKS
from midp.lcdui._widgets.items.custom_item import CustomWidget
from midp.lcdui.canvas import game_action
from midp.lcdui.graphics import Graphics
from midp.lcdui.items.item import Item
from midp.runtime.phone import current, running

_CALLBACKS = (
    *KEY_CALLBACKS.values(),
    *POINTER_CALLBACKS.values(),
    *("paint", "sizeChanged", "showNotify", "hideNotify", "traverse", "traverseOut"),
    *("getMinContentWidth", "getMinContentHeight", "getPrefContentWidth", "getPrefContentHeight"),
)


class CustomItem(Item):
    """An item that the MIDlet draws. Subclasses define `paint` and the four content sizes."""

    TRAVERSE_HORIZONTAL = 1
    TRAVERSE_VERTICAL = 2
    KEY_PRESS = 4
    KEY_RELEASE = 8
    KEY_REPEAT = 0x10
    POINTER_PRESS = 0x20
    POINTER_RELEASE = 0x40
    POINTER_DRAG = 0x80
    NONE = 0

    _midp_widget: CustomWidget

    def __init__(self, label: str | None) -> None:
        self._midp = ItemModel(self, label)
        self._midp_widget = CustomWidget(self._midp)
        for advice in misspelt(type(self), _CALLBACKS):
            current().warn_once(advice)

    def getGameAction(self, keyCode: int) -> int:
        for key in running("The keypad").profile.keypad.keys.values():
            if key.code == keyCode:
                return game_action(key)
        raise IllegalArgumentException(f"this phone has no key with code {keyCode}")

    def getInteractionModes(self) -> int:
        profile, c = current().profile, CustomItem
        modes = c.TRAVERSE_HORIZONTAL | c.TRAVERSE_VERTICAL | c.KEY_PRESS | c.KEY_RELEASE
        if profile.keypad.repeats:
            modes |= c.KEY_REPEAT
        if profile.screen.pointer:
            modes |= c.POINTER_PRESS | c.POINTER_RELEASE | c.POINTER_DRAG
        return modes

    def invalidate(self) -> None:
        """Have the sizes asked for again, and `traverse` called if the item has the focus."""
        self._midp_widget.invalid = True
        self._midp.changed()

    @overload
    def repaint(self) -> None: ...
    @overload
    def repaint(self, x: float, y: float, w: float, h: float, /) -> None: ...
    def repaint(self, *area: float) -> None:
        """`paint` always gets the whole visible part of the item as its clip."""
        current().scheduler.charge()
        if self._midp_widget.visible and all(int(side) > 0 for side in area[2:]):
            self._midp.redraw()

    def getMinContentWidth(self) -> int:
        raise self.__missing("getMinContentWidth(self)")

    def getMinContentHeight(self) -> int:
        raise self.__missing("getMinContentHeight(self)")

    def getPrefContentWidth(self, height: int, /) -> int:
        raise self.__missing("getPrefContentWidth(self, height)")

    def getPrefContentHeight(self, width: int, /) -> int:
        raise self.__missing("getPrefContentHeight(self, width)")

    def paint(self, g: Graphics, w: int, h: int, /) -> None:
        raise self.__missing("paint(self, g, w, h)")

    def traverse(
        self, direction: int, viewportWidth: int, viewportHeight: int, visRect_inout: list[int], /
    ) -> bool:
        """Return True to keep the focus, with the rectangle to show left in `visRect_inout`."""
        return False

    def traverseOut(self) -> None: ...
    def sizeChanged(self, w: int, h: int, /) -> None: ...
    def keyPressed(self, keyCode: int, /) -> None: ...
    def keyRepeated(self, keyCode: int, /) -> None: ...
    def keyReleased(self, keyCode: int, /) -> None: ...
    def pointerPressed(self, x: int, y: int, /) -> None: ...
    def pointerDragged(self, x: int, y: int, /) -> None: ...
    def pointerReleased(self, x: int, y: int, /) -> None: ...
    def showNotify(self) -> None: ...
    def hideNotify(self) -> None: ...

    def __missing(self, method: str) -> NotImplementedError:
        return NotImplementedError(f"{type(self).__name__} must define {method}")
