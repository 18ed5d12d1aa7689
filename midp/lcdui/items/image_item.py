"""The API's `ImageItem`: a picture in a form."""

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments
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
    """An item that shows an image, as it was at the moment when it was set.

    `label`, `image` and `altText` may each be None. `layout` is as for `Item.setLayout`.
    `appearanceMode` is `Item.PLAIN`, which is the default, `Item.HYPERLINK` or `Item.BUTTON`. An
    image that is wider than the form is cropped at both sides.

    Raises:
        IllegalArgumentException: If `layout` or `appearanceMode` is not valid.
    """

    _midp: ImageModel

    def __init__(
        self,
        label: str | None,
        image: Image | None,
        layout: int,
        altText: str | None,
        appearanceMode: int = Item.PLAIN,
    ) -> None:
        try:
            model = self._midp = ImageModel(self, label)
            model.picture, model.alt_text = Picture(image), altText
            model.layout = checked_layout(layout)
            model.appearance = checked_appearance(appearanceMode)
            self._midp_widget = ImageWidget(model)
        except ARGUMENT_ERRORS:
            raise_for_arguments(
                ImageItem.__init__,
                label,
                image,
                layout,
                altText,
                appearanceMode,
                layout="Use a constant, such as Item.LAYOUT_CENTER",
                appearanceMode="Use a constant, such as Item.BUTTON",
            )

    def getImage(self) -> Image | None:
        """The image that was set, or None."""
        return self._midp.picture.given

    def setImage(self, img: Image | None) -> None:
        """Show `img`, or nothing if it is None. Set a mutable image again to show its changes."""
        try:
            self._midp.picture = Picture(img)
            self._midp.changed()
        except ARGUMENT_ERRORS:
            raise_for_arguments(ImageItem.setImage, img)

    def getAltText(self) -> str | None:
        """The text that stands for the image, or None."""
        return self._midp.alt_text

    def setAltText(self, text: str | None) -> None:
        """Set the `text` that stands for the image, or None.

        It is never drawn here, but `Handset.select` finds the item by it.
        """
        self._midp.alt_text = text

    def getAppearanceMode(self) -> int:
        """The appearance: `Item.PLAIN`, `Item.HYPERLINK` or `Item.BUTTON`."""
        return self._midp.appearance
