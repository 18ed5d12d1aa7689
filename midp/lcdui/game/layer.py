"""`Layer`."""

from __future__ import annotations

from typing import Any, Self, cast

from midp.base.construction import MissingState
from midp.base.ints import i32
from midp.base.objects import Object
from midp.lcdui.graphics import Graphics


class LayerState:
    """What a layer knows, kept apart from the attributes of a user's subclass."""

    __slots__ = ("height", "visible", "width", "x", "y")

    def __init__(self, width: int, height: int) -> None:
        self.x = self.y = 0
        self.width, self.height = width, height
        self.visible = True


class Layer(Object):
    """Something with a position, a size and a visibility, which a `LayerManager` can paint."""

    _midp: LayerState

    def __new__(cls, *args: Any, **named: Any) -> Self:
        self = super().__new__(cls)
        # Not a descriptor on the class, which would slow every read of `_midp`.
        self._midp = cast(LayerState, MissingState(cls))
        return self

    def __init__(self, width: int, height: int) -> None:
        self._midp = LayerState(int(width), int(height))

    def setPosition(self, x: float, y: float) -> None:
        state = self._midp
        # Games call this for every sprite in every frame, and the test is cheaper than i32.
        state.x = x if type(x) is int and -0x3FFF_FFFF < x < 0x3FFF_FFFF else i32(x)
        state.y = y if type(y) is int and -0x3FFF_FFFF < y < 0x3FFF_FFFF else i32(y)

    def move(self, dx: float, dy: float) -> None:
        state = self._midp
        state.x, state.y = i32(state.x + int(dx)), i32(state.y + int(dy))

    def getX(self) -> int:
        return self._midp.x

    def getY(self) -> int:
        return self._midp.y

    def getWidth(self) -> int:
        return self._midp.width

    def getHeight(self) -> int:
        return self._midp.height

    def setVisible(self, visible: bool) -> None:
        self._midp.visible = bool(visible)

    def isVisible(self) -> bool:
        return self._midp.visible

    def paint(self, g: Graphics) -> None:
        """Abstract: draw the layer at its position, if it is visible."""
        raise NotImplementedError(f"{type(self).__name__} must define paint(self, g)")
