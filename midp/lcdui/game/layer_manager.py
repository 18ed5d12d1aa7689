"""`LayerManager`, which paints a stack of layers."""

from __future__ import annotations

from typing import Any, Self

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments
from midp.base.errors import IllegalArgumentException, IndexOutOfBoundsException, not_null
from midp.base.ints import i32
from midp.base.objects import Object
from midp.lcdui.game.layer import Layer
from midp.lcdui.graphics import Graphics


class LayerManager(Object):
    """An ordered stack of layers, which it paints through a view window.

    A new one is empty. The layer at index 0 is in front, and each later one is behind those before
    it. To scroll a game's world, move the view window and leave the layers where they are.

    Examples:
        >>> from midp.lcdui import Image
        >>> from midp.lcdui.game import LayerManager, Sprite, TiledLayer
        >>> picture = Image.createImage(16, 16)
        >>> hero, ground = Sprite(picture), TiledLayer(40, 10, picture, 16, 16)
        >>> layers = LayerManager()
        >>> layers.append(ground)
        >>> layers.insert(hero, 0)
        >>> hero.setPosition(300, 80)
        >>> layers.setViewWindow(hero.getX() - 88, 0, 176, 160)
        >>> layers.paint(Image.createImage(176, 160).getGraphics(), 0, 0)
        >>> layers.getSize(), layers.getLayerAt(0) is hero
        (2, True)
    """

    __layers: list[Layer]
    __members: set[int]  # The `id` of each layer, since a subclass may redefine `equals`.
    __window = (0, 0, 0x7FFF_FFFF, 0x7FFF_FFFF)

    def __new__(cls, *args: Any, **named: Any) -> Self:
        # Not in `__init__`, which a subclass need not call.
        self = super().__new__(cls)
        self.__layers, self.__members = [], set()
        return self

    def append(self, layer: Layer) -> None:
        """Put `layer` behind all the others. If it is already here, it is moved.

        Raises:
            NullPointerException: If `layer` is None.
        """
        try:
            self.__put_at(layer, self.__count_without(layer))
        except ARGUMENT_ERRORS:
            raise_for_arguments(LayerManager.append, layer)

    def insert(self, layer: Layer, index: int) -> None:
        """Put `layer` at `index`, where 0 is the front. If it is already here, it is moved.

        Raises:
            IndexOutOfBoundsException: If `index` is negative, or more than the number of other
                layers.
            NullPointerException: If `layer` is None.
        """
        try:
            others, index = self.__count_without(layer), int(index)
            if not 0 <= index <= others:
                raise IndexOutOfBoundsException(f"index {index} must be from 0 to {others}")
            self.__put_at(layer, index)
        except ARGUMENT_ERRORS:
            raise_for_arguments(LayerManager.insert, layer, index)

    def remove(self, layer: Layer) -> None:
        """Take `layer` out of the stack. Nothing happens if it is not there.

        Raises:
            NullPointerException: If `layer` is None.
        """
        try:
            self.__count_without(layer)
            self.__take_out(layer)
        except ARGUMENT_ERRORS:
            raise_for_arguments(LayerManager.remove, layer)

    def _midp_restored(self) -> None:
        self.__members = set(map(id, self.__layers))

    def __count_without(self, layer: Layer) -> int:
        """Check that `layer` is one, and return how many other layers there are."""
        if not isinstance(not_null(layer, "the layer"), Layer):
            raise TypeError("a layer must be a Layer")
        return len(self.__layers) - (id(layer) in self.__members)

    def __put_at(self, layer: Layer, index: int) -> None:
        self.__take_out(layer)
        self.__layers.insert(index, layer)
        self.__members.add(id(layer))

    def __take_out(self, layer: Layer) -> None:
        if id(layer) in self.__members:
            self.__members.remove(id(layer))
            self.__layers = [other for other in self.__layers if other is not layer]

    def getLayerAt(self, index: int) -> Layer:
        """The layer at `index`, where 0 is the front.

        Raises:
            IndexOutOfBoundsException: If there is none. A negative index does not count from the
                end.
        """
        try:
            index, size = int(index), len(self.__layers)
            if not 0 <= index < size:
                raise IndexOutOfBoundsException(f"there is no layer {index} among {size}")
            return self.__layers[index]
        except ARGUMENT_ERRORS:
            raise_for_arguments(LayerManager.getLayerAt, index)

    def getSize(self) -> int:
        """The number of layers."""
        return len(self.__layers)

    def setViewWindow(self, x: float, y: float, width: float, height: float) -> None:
        """Choose the area that `paint` shows: `width` by `height` pixels at (`x`, `y`).

        These are the same coordinates as the layers' positions. Until this is called, the window
        starts at (0, 0) and has no practical limit to the right or below.

        Raises:
            IllegalArgumentException: If `width` or `height` is negative.
        """
        try:
            width, height = int(width), int(height)
            if width < 0 or height < 0:
                raise IllegalArgumentException(
                    f"the view window's size {width}x{height} must not be negative"
                )
            self.__window = (i32(x), i32(y), width, height)
        except ARGUMENT_ERRORS:
            raise_for_arguments(LayerManager.setViewWindow, x, y, width, height)

    def paint(self, g: Graphics, x: float, y: float) -> None:
        """Draw what is in the view window on `g`, with the window's top left corner at (`x`, `y`).

        Visible layers are painted from back to front, within the clip of `g`. Pixels that no layer
        covers are left as they were. Afterwards `g` has the clip and origin that it had before.

        Raises:
            NullPointerException: If `g` is None.
        """
        try:
            painter = not_null(g, "the Graphics")._midp
            origin_x, origin_y, clip = painter.tx, painter.ty, painter.clip
            x, y = int(x) + origin_x, int(y) + origin_y
        except ARGUMENT_ERRORS:
            raise_for_arguments(LayerManager.paint, g, x, y)
        left, top, width, height = self.__window
        # Set on the painter, because `g.translate` wraps at 32 bits and would lose a far window.
        painter.set_clip(*painter.intersect(x, y, x + width, y + height))
        painter.tx, painter.ty = x - left, y - top
        right, bottom = left + width, top + height
        try:
            # A copy, since a layer's paint may add or remove layers.
            for layer in self.__layers[::-1]:
                state = layer._midp
                if (
                    state.visible
                    and (state.x < right and state.x + state.width > left)
                    and (state.y < bottom and state.y + state.height > top)
                ):
                    layer.paint(g)
        finally:
            painter.tx, painter.ty = origin_x, origin_y
            painter.set_clip(*clip)
