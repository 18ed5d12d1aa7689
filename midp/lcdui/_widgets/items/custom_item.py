"""Connects a `CustomItem` to its form, by calling the methods that the MIDlet has defined."""

from midp.lcdui._models.item import ItemModel
from midp.lcdui._system.drawing import TOP_LEFT, fill
from midp.lcdui._system.own_images import blank_image
from midp.lcdui._system.paint_graphics import PaintGraphics
from midp.lcdui._system.view import KEY_CALLBACKS, POINTER_CALLBACKS, Rect, Stroke, Touch
from midp.lcdui._widgets.item_widget import Direction, ItemWidget, inset, inside
from midp.lcdui._widgets.style import current_style
from midp.lcdui.canvas import Canvas
from midp.lcdui.graphics import Graphics
from midp.lcdui.image import Image
from midp.runtime.phone import current
from midp.runtime.profile import Key, KeyName
from midp.runtime.rules import Rule

_FRAME = 2
"""Room for the focus ring, on each side of the content."""


class CustomWidget(ItemWidget[ItemModel]):
    """Asks the MIDlet's item for its sizes and its picture, and passes input on to it.

    The item's content is the widget's body less a frame, in which the focus is shown.
    """

    is_static = False

    def __init__(self, model: ItemModel) -> None:
        super().__init__(model)
        self.visible = False
        self.invalid = False
        """Whether the item has called `invalidate` since the last layout."""
        self._reported_size: tuple[int, int] | None = None
        self._has_inner_focus = False
        """Whether `traverse` has returned True, so that the item draws its own highlight."""
        self._location = (0, 0)
        """The top and height of the item's own highlight, within its content."""
        self._buffer: Image | None = None
        self._graphics = PaintGraphics()

    def _ask_size(self, method: str, *args: int) -> int:
        """Call one of the item's size methods, and add the frame to the result."""
        return max(0, int(getattr(self.model.owner, method)(*args))) + 2 * _FRAME

    def min_body_width(self) -> int:
        return self._ask_size("getMinContentWidth")

    def min_body_height(self, width: int) -> int:
        return self._ask_size("getMinContentHeight")

    def body_width(self) -> int:
        height = self.model.locked[1]
        if height >= 0:
            height = max(0, height - self.label_height(current_style().form_width) - 2 * _FRAME)
        return self._ask_size("getPrefContentWidth", height)

    def body_height(self, width: int) -> int:
        return self._ask_size("getPrefContentHeight", max(0, width - 2 * _FRAME))

    def _content(self) -> Rect:
        return inset(self.body, _FRAME, _FRAME)

    def after_layout(self, focused: bool) -> None:
        size, invalid, self.invalid = self._content()[2:], self.invalid, False
        if size != self._reported_size:
            self._reported_size = size
            self.model.owner.sizeChanged(*size)
        if invalid and focused:
            self._ask_location()

    def _ask_location(self) -> None:
        """Call `traverse` with no direction after `invalidate`, and scroll to what it reports."""
        before = self._location
        moved = self._call_traverse(None)
        if current().follows(Rule.FORMS):
            # A `traverse` that always invalidates would otherwise be called for ever.
            self.invalid = False
            if (
                moved
                and self.model.container
                and (self._location != before or not self._has_inner_focus)
            ):
                self._has_inner_focus = True
                self.model.container.follow_focus()

    def set_visible(self, visible: bool) -> None:
        self.visible = visible
        if visible:
            self.model.owner.showNotify()
        else:
            self._buffer = None
            self.model.owner.hideNotify()

    def paint_body(self, g: Graphics, focused: bool) -> None:
        style, (x, y, width, height) = current_style(), self._content()
        if focused and not self._has_inner_focus:
            style.draw_field(g, self.body, True, style.theme.background)
        top = max(y, g.getClipY())
        rows = min(y + height, g.getClipY() + g.getClipHeight()) - top
        if width <= 0 or rows <= 0:
            return
        # The item paints in a buffer of just its visible part, so no clip that it sets lets it
        # draw over the rest of the form.
        buffer = self._buffer
        if buffer is None or (buffer.getWidth(), buffer.getHeight()) != (width, rows):
            buffer = self._buffer = blank_image(width, rows)
        buffer._midp.text_index.clear()
        fill(buffer.getGraphics(), (0, 0, width, rows), style.theme.background)
        item_graphics = self._graphics.reset(buffer)
        item_graphics.translate(0, y - top)
        self.model.owner.paint(item_graphics, width, height)
        g.drawImage(buffer, x, top, TOP_LEFT)

    def focusable(self) -> bool:
        return True

    def takes_fire(self) -> bool:
        return self.model.default is None

    def scrolls_itself(self) -> bool:
        return self._has_inner_focus and current().follows(Rule.FORMS)

    def focus_span(self) -> tuple[int, int]:
        if not self._has_inner_focus:
            return super().focus_span()
        _, y, _, height = self._content()
        top = max(0, min(self._location[0], height - 1))
        end = min(top + max(1, self._location[1]), height)
        # With the highlight at the very top, the label is kept in view too, if both fit.
        fits = self.model.container and y + end - self.top <= self.model.container.viewport()[2]
        return self.top if top == 0 and fits else y + top, y + end

    def on_focus(self, direction: Direction) -> None:
        self._has_inner_focus = self._call_traverse(direction)

    def on_blur(self) -> None:
        self.model.owner.traverseOut()

    def traverse(self, direction: KeyName) -> bool:
        moved = self._call_traverse(direction)
        self._has_inner_focus |= moved
        return moved

    def _call_traverse(self, direction: Direction) -> bool:
        """Call the item's `traverse`. Returns whether it keeps the focus inside itself."""
        if self.model.container is None:
            return False
        scroll, view_width, view_height = self.model.container.viewport()
        _, y, width, height = self._content()
        top, end = (max(0, min(edge - y, height)) for edge in (scroll, scroll + view_height))
        rect = [0, top, width, end - top]
        code = getattr(Canvas, direction) if direction else 0
        moved = bool(self.model.owner.traverse(code, view_width, view_height, rect))
        if moved:
            self._location = int(rect[1]), int(rect[3])
        return moved

    def key(self, stroke: Stroke, name: KeyName, key: Key) -> None:
        getattr(self.model.owner, KEY_CALLBACKS[stroke])(key.code)

    def captures_pointer(self, x: int, y: int) -> bool:
        return inside(self._content(), x, y)

    def touch(self, touch: Touch, x: int, y: int) -> None:
        left, top, _, _ = self._content()
        getattr(self.model.owner, POINTER_CALLBACKS[touch])(x - left, y - top)

    def tap(self, x: int, y: int) -> None:
        """Do nothing: a tap comes only from the label or the frame, and just gives the focus."""
