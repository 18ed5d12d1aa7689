"""Measures a `Spacer`, which has nothing to draw."""

from midp.lcdui._models.item import (
    SpacerModel,
)
from midp.lcdui._widgets.item_widget import ItemWidget


class SpacerWidget(ItemWidget[SpacerModel]):
    """An empty rectangle of the model's size."""

    def body_width(self) -> int:
        return self.model.size[0]

    def min_body_width(self) -> int:
        return self.model.size[0]

    def body_height(self, width: int) -> int:
        return self.model.size[1]
