"""The API's `ImageItem`: a picture in a form."""

from midp.lcdui._models.item import (
    ImageModel,
    checked_appearance,
    checked_layout,
)
from midp.lcdui._models.picture import Picture
from midp.lcdui._widgets.items.image_item import ImageWidget
from midp.lcdui.image import Image
from midp.lcdui.items.item import Item


class ImageItem(Item):
    """Shows an image as it was when it was set."""

    _midp: ImageModel

    def __init__(
        self,
        label: str | None,
        image: Image | None,
        layout: int,
        altText: str | None,
        appearanceMode: int = Item.PLAIN,
    ) -> None:
        model = self._midp = ImageModel(self, label)
        model.picture, model.alt_text = Picture(image), altText
        model.layout, model.appearance = checked_layout(layout), checked_appearance(appearanceMode)
        self._midp_widget = ImageWidget(model)

    def getImage(self) -> Image | None:
        return self._midp.picture.given

    def setImage(self, img: Image | None) -> None:
        self._midp.picture = Picture(img)
        self._midp.changed()

    def getAltText(self) -> str | None:
        return self._midp.alt_text

    def setAltText(self, text: str | None) -> None:
        self._midp.alt_text = text

    def getAppearanceMode(self) -> int:
        return self._midp.appearance
