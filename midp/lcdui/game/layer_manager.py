"""`LayerManager`."""

from __future__ import annotations

from typing import Any, Self

from midp.base.errors import IllegalArgumentException, IndexOutOfBoundsException, not_null
from midp.base.ints import i32
from midp.base.objects import Object
from midp.lcdui.game.layer import Layer
from midp.lcdui.graphics import Graphics


class LayerManager(Object):
    """Paints layers through a view window. The layer at index 0 is in front."""

    __layers: list[Layer]
    __members: set[int]  # By identity, whatever a subclass's equals says.
    __window = (0, 0, 0x7FFF_FFFF, 0x7FFF_FFFF)

    def __new__(cls, *args: Any, **named: Any) -> Self:
        self = super().__new__(cls)
        self.__layers, self.__members = [], set()
        return self

    def append(self, layer: Layer) -> None:
        self.__put(layer, self.__count_without(layer))

    def insert(self, layer: Layer, index: int) -> None:
        others, index = self.__count_without(layer), int(index)
        if not 0 <= index <= others:
            raise IndexOutOfBoundsException(f"index {index} must be from 0 to {others}")
        self.__put(layer, index)

    def remove(self, layer: Layer) -> None:
        self.__count_without(layer)
        self.__drop(layer)

    def __count_without(self, layer: Layer) -> int:
        if not isinstance(not_null(layer, "the layer"), Layer):
            raise TypeError(f"a layer must be a Sprite or a TiledLayer, not {type(layer).__name__}")
        return len(self.__layers) - (id(layer) in self.__members)

    def __put(self, layer: Layer, index: int) -> None:
        self.__drop(layer)
        self.__layers.insert(index, layer)
        self.__members.add(id(layer))

    def __drop(self, layer: Layer) -> None:
        if id(layer) in self.__members:
            self.__members.remove(id(layer))
            self.__layers = [other for other in self.__layers if other is not layer]

    def getLayerAt(self, index: int) -> Layer:
        index, size = int(index), len(self.__layers)
        if not 0 <= index < size:
            raise IndexOutOfBoundsException(f"there is no layer {index} among {size}")
        return self.__layers[index]

    def getSize(self) -> int:
        return len(self.__layers)

    def setViewWindow(self, x: float, y: float, width: float, height: float) -> None:
        width, height = int(width), int(height)
        if width < 0 or height < 0:
            raise IllegalArgumentException(
                f"the view window's size {width}x{height} must not be negative"
            )
        self.__window = (i32(x), i32(y), width, height)

    def paint(self, g: Graphics, x: float, y: float) -> None:
        """Paint the view window with its corner at (x, y). Clip and translation are restored."""
        painter = not_null(g, "the Graphics")._midp
        left, top, width, height = self.__window
        origin_x, origin_y, clip = painter.tx, painter.ty, painter.clip
        # On the painter, where sums do not wrap, so that a window anywhere shows its layers.
        x, y = int(x) + origin_x, int(y) + origin_y
        painter.set_clip(*painter.intersect(x, y, x + width, y + height))
        painter.tx, painter.ty = x - left, y - top
        try:
            # A copy, since a layer's paint may add or remove layers.
            for layer in self.__layers[::-1]:
                state = layer._midp
                if (
                    state.visible
                    and -state.width < state.x - left < width
                    and -state.height < state.y - top < height
                ):
                    layer.paint(g)
        finally:
            painter.tx, painter.ty = origin_x, origin_y
            painter.set_clip(*clip)
