"""`Layer`, the base class of `Sprite` and `TiledLayer`."""

from __future__ import annotations

from typing import Any, Self, cast

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments
from midp.base.construction import MissingState
from midp.base.ints import i32
from midp.base.objects import Object
from midp.lcdui.graphics import Graphics


class LayerState:
    """The data of one `Layer`, kept apart so that a subclass may have its own `x` or `width`."""

    __slots__ = ("height", "visible", "width", "x", "y")

    def __init__(self, width: int, height: int) -> None:
        self.x = self.y = 0
        self.width, self.height = width, height
        self.visible = True


class Layer(Object):
    """Something with a position, a size and a visibility, which a `LayerManager` can paint.

    Use its subclasses, `Sprite` and `TiledLayer`. A layer starts visible, at (0, 0). Its position
    is that of its top left corner, in pixels from the origin of whatever paints it.

    Unlike in Java, a class of your own may extend `Layer`: pass its `width` and `height` in pixels
    to the constructor, and define `paint`.
    """

    _midp: LayerState
    _midp_how_to_get = "To show an image as a layer, make a Sprite(image)"

    def __new__(cls, *args: Any, **named: Any) -> Self:
        self = super().__new__(cls)
        self._midp = cast(LayerState, MissingState(cls))
        return self

    def __init__(self, width: int, height: int) -> None:
        try:
            self._midp = LayerState(int(width), int(height))
        except ARGUMENT_ERRORS:
            raise_for_arguments(Layer.__init__, width, height)

    def setPosition(self, x: float, y: float) -> None:
        """Put the layer's top left corner at (`x`, `y`)."""
        try:
            state = self._midp
            # Games call this for every sprite in every frame, so skip `i32` for an ordinary int.
            state.x = x if type(x) is int and x < 0x3FFF_FFFF and x > -0x3FFF_FFFF else i32(x)
            state.y = y if type(y) is int and y < 0x3FFF_FFFF and y > -0x3FFF_FFFF else i32(y)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Layer.setPosition, x, y)

    def move(self, dx: float, dy: float) -> None:
        """Move the layer `dx` pixels to the right and `dy` down.

        Floats are cut towards zero, so a step of less than one pixel does nothing.
        """
        try:
            state = self._midp
            state.x, state.y = i32(state.x + int(dx)), i32(state.y + int(dy))
        except ARGUMENT_ERRORS:
            raise_for_arguments(Layer.move, dx, dy)

    def getX(self) -> int:
        """The x of the layer's left edge."""
        return self._midp.x

    def getY(self) -> int:
        """The y of the layer's top edge."""
        return self._midp.y

    def getWidth(self) -> int:
        """The layer's width in pixels. A quarter turn swaps a sprite's width and height."""
        return self._midp.width

    def getHeight(self) -> int:
        """The layer's height in pixels."""
        return self._midp.height

    def setVisible(self, visible: bool) -> None:
        """Show the layer if `visible` is true, or else hide it.

        A hidden layer is not painted, and collides with nothing.
        """
        self._midp.visible = bool(visible)

    def isVisible(self) -> bool:
        """Whether the layer is shown."""
        return self._midp.visible

    def paint(self, g: Graphics) -> None:
        """Draw the layer on `g` at its position, if it is visible. A subclass must define this."""
        raise NotImplementedError(f"{type(self).__name__} must define paint(self, g)")
