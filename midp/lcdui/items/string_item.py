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
    """An item of text that the user can read but not edit.

    `label` and `text` may each be None. The text wraps, and carries on in the row of the item
    before it. `appearanceMode` is `Item.PLAIN`, which is the default, `Item.HYPERLINK` or
    `Item.BUTTON`. To make a link or a button work, give it a default command and a listener.

    Raises:
        IllegalArgumentException: If `appearanceMode` is another value.
    """

    _midp: StringModel

    def __init__(
        self, label: str | None, text: str | None, appearanceMode: int = Item.PLAIN
    ) -> None:
        model = self._midp = StringModel(self, label)
        model.text = optional_text(text, "the text")
        model.appearance = checked_appearance(appearanceMode)
        self._midp_widget = StringWidget(model)

    def getText(self) -> str | None:
        """The text, or None."""
        return self._midp.text

    def setText(self, text: str | None) -> None:
        """Show `text`, or nothing if it is None."""
        self._midp.text = optional_text(text, "the text")
        self._midp.changed()

    def getAppearanceMode(self) -> int:
        """The appearance: `Item.PLAIN`, `Item.HYPERLINK` or `Item.BUTTON`."""
        return self._midp.appearance

    def getFont(self) -> Font:
        """The font that was set, or else the default font."""
        return self._midp.font or Font.getDefaultFont()

    def setFont(self, font: Font | None) -> None:
        """Draw the text in `font`, or in the default font if that is None."""
        self._midp.font = of_kind(font, Font, "the font")
        self._midp.changed()
