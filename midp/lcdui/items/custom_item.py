"""The API's `CustomItem`: an item of a form that the MIDlet draws."""

from typing import overload

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments
from midp.base.callbacks import misspelt
from midp.lcdui._models.checks import unknown_constant
from midp.lcdui._models.item import ItemModel
from midp.lcdui._system.view import KEY_CALLBACKS, POINTER_CALLBACKS
from midp.lcdui._widgets.items.custom_item import CustomWidget
from midp.lcdui.canvas import game_action
from midp.lcdui.graphics import Graphics
from midp.lcdui.items.item import Item
from midp.runtime.phone import current, require_phone

_CALLBACKS = (
    *KEY_CALLBACKS.values(),
    *POINTER_CALLBACKS.values(),
    *("paint", "sizeChanged", "showNotify", "hideNotify", "traverse", "traverseOut"),
    *("getMinContentWidth", "getMinContentHeight", "getPrefContentWidth", "getPrefContentHeight"),
)
"""The methods that the phone calls. A subclass that misspells one gets a warning."""


class CustomItem(Item):
    """An item of a form that the MIDlet draws, and that receives keys and touches.

    A subclass passes its `label`, or None, to `super().__init__`, and defines `paint` and the four
    methods that give the size of its content. The content is the part that the item draws. The
    phone adds the label, and a 2-pixel frame in which it shows the focus.

    Examples:
        >>> from midp.lcdui import CustomItem
        >>> class Swatch(CustomItem):
        ...     def getMinContentWidth(self):
        ...         return 10
        ...     def getMinContentHeight(self):
        ...         return 10
        ...     def getPrefContentWidth(self, height):
        ...         return 60
        ...     def getPrefContentHeight(self, width):
        ...         return 20
        ...     def paint(self, g, w, h):
        ...         g.setColor(0x3366CC)
        ...         g.fillRect(0, 0, w, h)
        >>> swatch = Swatch(None)
        >>> swatch.getPreferredWidth(), swatch.getPreferredHeight()
        (64, 24)
    """

    TRAVERSE_HORIZONTAL = 1
    TRAVERSE_VERTICAL = 2
    KEY_PRESS = 4
    KEY_RELEASE = 8
    KEY_REPEAT = 0x10
    POINTER_PRESS = 0x20
    POINTER_RELEASE = 0x40
    POINTER_DRAG = 0x80
    """The bits of `getInteractionModes`, one for each kind of input that an item can get."""
    NONE = 0
    """The direction that `traverse` is given when no joystick move caused the call."""

    _midp_widget: CustomWidget

    def __init__(self, label: str | None) -> None:
        try:
            self._midp = ItemModel(self, label)
            self._midp_widget = CustomWidget(self._midp)
            for advice in misspelt(type(self), _CALLBACKS):
                current().warn_once(advice)
        except ARGUMENT_ERRORS:
            raise_for_arguments(CustomItem.__init__, label)

    def getGameAction(self, keyCode: int) -> int:
        """The game action of the key with `keyCode`, such as `Canvas.FIRE`, or 0 if it has none.

        Raises:
            IllegalArgumentException: If the phone has no such key.
        """
        try:
            for key in require_phone("The keypad").profile.keypad.keys.values():
                if key.code == keyCode:
                    return game_action(key)
            raise unknown_constant(keyCode, f"this phone has no key with code {keyCode}")
        except ARGUMENT_ERRORS:
            raise_for_arguments(
                CustomItem.getGameAction, keyCode, keyCode="Use a constant, such as Canvas.KEY_NUM5"
            )

    def getInteractionModes(self) -> int:
        """The kinds of input that this phone gives a custom item, as bits such as `KEY_PRESS`."""
        profile, c = current().profile, CustomItem
        modes = c.TRAVERSE_HORIZONTAL | c.TRAVERSE_VERTICAL | c.KEY_PRESS | c.KEY_RELEASE
        if profile.keypad.repeats:
            modes |= c.KEY_REPEAT
        if profile.screen.pointer:
            modes |= c.POINTER_PRESS | c.POINTER_RELEASE | c.POINTER_DRAG
        return modes

    def invalidate(self) -> None:
        """Tell the form that the item's size or its inner highlight has changed.

        Later, the form asks for the sizes again, calls `traverse` with `NONE` if the item has the
        focus, and repaints.
        """
        self._midp_widget.invalid = True
        self._midp.changed()

    @overload
    def repaint(self) -> None: ...
    @overload
    def repaint(self, x: float, y: float, w: float, h: float, /) -> None: ...
    def repaint(self, *area: float) -> None:
        """Ask for `paint` to be called, if the item is in view.

        - `repaint()` asks for the whole item.
        - `repaint(x, y, w, h)` asks for one rectangle of the content, in pixels.

        Unless the rectangle is empty, all of the item that is in view is painted either way.
        """
        try:
            current().scheduler.charge()
            if self._midp_widget.visible and all(int(side) > 0 for side in area[2:]):
                self._midp.redraw()
        except ARGUMENT_ERRORS:
            raise_for_arguments(CustomItem.repaint, *area)

    def getMinContentWidth(self) -> int:
        """The least width of the content, in pixels. Every subclass defines this."""
        raise self.__missing("getMinContentWidth(self)")

    def getMinContentHeight(self) -> int:
        """The least height of the content, in pixels. Every subclass defines this."""
        raise self.__missing("getMinContentHeight(self)")

    def getPrefContentWidth(self, height: int, /) -> int:
        """The best width of the content, in pixels. Every subclass defines this.

        `height` is the content's height if `setPreferredSize` has fixed it, or else -1.
        """
        raise self.__missing("getPrefContentWidth(self, height)")

    def getPrefContentHeight(self, width: int, /) -> int:
        """The best height of content that is `width` pixels wide. Every subclass defines this."""
        raise self.__missing("getPrefContentHeight(self, width)")

    def paint(self, g: Graphics, w: int, h: int, /) -> None:
        """Draw the content, which is `w` by `h` pixels, with `g`. Every subclass defines this.

        The origin is the content's top left corner, and the clip is the part that is in view.
        """
        raise self.__missing("paint(self, g, w, h)")

    def traverse(
        self, direction: int, viewportWidth: int, viewportHeight: int, visRect_inout: list[int], /
    ) -> bool:
        """Called when the focus enters the item, and for each joystick move while it is there.

        Return True if the item has a highlight of its own that takes the move, as in a grid of
        cells. Return False, as the default does, to have the phone show the focus and move it on.

        `direction` is `Canvas.UP`, `DOWN`, `LEFT` or `RIGHT`, or `NONE`. `viewportWidth` and
        `viewportHeight` are the size of the form's visible area. `visRect_inout` is a list of the
        x, y, width and height of the content that is in view. Before returning True, change it in
        place to the rectangle that the form should scroll to.
        """
        return False

    def traverseOut(self) -> None:
        """Called when the item loses the focus."""

    def sizeChanged(self, w: int, h: int, /) -> None:
        """Called when the layout gives the content a new size, `w` by `h` pixels."""

    def keyPressed(self, keyCode: int, /) -> None:
        """Called when the key with `keyCode` goes down while the item has the focus.

        The joystick's directions go to `traverse` instead, and keys with commands to a listener.
        """

    def keyRepeated(self, keyCode: int, /) -> None:
        """Called again and again while the key with `keyCode` is held."""

    def keyReleased(self, keyCode: int, /) -> None:
        """Called when the key with `keyCode` comes up, if the item still has the focus."""

    def pointerPressed(self, x: int, y: int, /) -> None:
        """Called when the stylus touches the content at `x`, `y`."""

    def pointerDragged(self, x: int, y: int, /) -> None:
        """Called when the stylus moves to `x`, `y`, which may be outside the content."""

    def pointerReleased(self, x: int, y: int, /) -> None:
        """Called when the stylus is lifted at `x`, `y`."""

    def showNotify(self) -> None:
        """Called when some of the item comes into view, before it is painted."""

    def hideNotify(self) -> None:
        """Called when the item is no longer in view."""

    def __missing(self, method: str) -> NotImplementedError:
        return NotImplementedError(f"{type(self).__name__} must define {method}")
