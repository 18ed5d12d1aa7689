"""`StringItem`, `ImageItem` and `Spacer`."""

from midp.base.errors import IllegalArgumentException, IllegalStateException, of_kind
from midp.lcdui._models.checks import Picture, optional_text
from midp.lcdui._models.item import (
    ImageModel,
    SpacerModel,
    StringModel,
    checked_appearance,
    checked_layout,
)
from midp.lcdui._widgets.items.string_item import ImageWidget, SpacerWidget, StringWidget
from midp.lcdui.command import Command
from midp.lcdui.font import Font
from midp.lcdui.image import Image
from midp.lcdui.items.item import Item


class StringItem(Item):
    """Text to read. With a command it takes the focus, as a link or a button."""

    _midp: StringModel

    def __init__(
        self, label: str | None, text: str | None, appearanceMode: int = Item.PLAIN
    ) -> None:
        model = self._midp = StringModel(self, label)
        model.text = optional_text(text, "the text")
        model.appearance = checked_appearance(appearanceMode)
        self._midp_widget = StringWidget(model)

    def getText(self) -> str | None:
        return self._midp.text

    def setText(self, text: str | None) -> None:
        self._midp.text = optional_text(text, "the text")
        self._midp.changed()

    def getAppearanceMode(self) -> int:
        return self._midp.appearance

    def getFont(self) -> Font:
        return self._midp.font or Font.getDefaultFont()

    def setFont(self, font: Font | None) -> None:
        self._midp.font = of_kind(font, Font, "the font")
        self._midp.changed()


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


class Spacer(Item):
    """Blank space, with no label and no commands."""

    _midp: SpacerModel

    def __init__(self, minWidth: float, minHeight: float) -> None:
        self._midp = SpacerModel(self)
        self._midp_widget = SpacerWidget(self._midp)
        Spacer.setMinimumSize(self, minWidth, minHeight)

    def setMinimumSize(self, minWidth: float, minHeight: float) -> None:
        if min(int(minWidth), int(minHeight)) < 0:
            raise IllegalArgumentException(f"neither of {minWidth} and {minHeight} may be negative")
        self._midp.size = int(minWidth), int(minHeight)
        self._midp.changed()

    def addCommand(self, cmd: Command) -> None:
        raise IllegalStateException("a Spacer cannot have commands")

    def setDefaultCommand(self, cmd: Command | None) -> None:
        raise IllegalStateException("a Spacer cannot have commands")

    def setLabel(self, label: str | None) -> None:
        raise IllegalStateException("a Spacer cannot have a label")
