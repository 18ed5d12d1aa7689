"""The API's `StringItem`: read-only text in a form."""

from midp.base.errors import of_kind
from midp.lcdui._models.checks import optional_text
from midp.lcdui._models.item import (
    StringModel,
    checked_appearance,
)
from midp.lcdui._widgets.items.string_item import StringWidget
from midp.lcdui.font import Font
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
