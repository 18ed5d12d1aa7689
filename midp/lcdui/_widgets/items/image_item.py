"""Measures and draws an `ImageItem`."""

from midp.lcdui._models.item import (
    BUTTON,
    ImageModel,
)
from midp.lcdui._system.drawing import TOP_LEFT, clipped
from midp.lcdui._widgets.item_widget import ItemWidget, inset
from midp.lcdui._widgets.style import current_style
from midp.lcdui.graphics import Graphics


class ImageWidget(ItemWidget[ImageModel]):
    """An image, plain or on a button. One that is wider than the form is cropped at both sides."""

    def _frame(self) -> int:
        """The pixels on each side of the image for its button or its focus ring."""
        if self.model.picture.snapshot is None:
            return 0
        return 5 if self.model.appearance == BUTTON else 2 if self.focusable() else 0

    def body_width(self) -> int:
        return self.model.picture.width + 2 * self._frame()

    def min_body_width(self) -> int:
        return self.body_width()

    def body_height(self, width: int) -> int:
        return self.model.picture.height + 2 * self._frame()

    def names(self) -> list[str | None]:
        return [self.model.label, self.model.alt_text]

    def paint_body(self, g: Graphics, focused: bool) -> None:
        picture = self.model.picture
        if picture.snapshot is None:
            return
        if self.model.appearance == BUTTON:
            current_style().draw_button(g, inset(self.body, 1, 1), focused)
        elif focused:
            current_style().draw_field(g, self.body, True, current_style().theme.background)
        x, y, width, height = area = inset(self.body, self._frame(), self._frame())
        x, y = x + (width - picture.width) // 2, y + (height - picture.height) // 2
        with clipped(g, area):
            g.drawImage(picture.snapshot, x, y, TOP_LEFT)
