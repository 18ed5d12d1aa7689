"""The API's `StringItem`: read-only text in a form."""

from midp.base.arguments import ARGUMENT_ERRORS, of_kind, raise_for_arguments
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
        try:
            model = self._midp = StringModel(self, label)
            model.text = of_kind(text, str)
            model.appearance = checked_appearance(appearanceMode)
            self._midp_widget = StringWidget(model)
        except ARGUMENT_ERRORS:
            fix = "Use a constant, such as Item.BUTTON"
            raise_for_arguments(
                StringItem.__init__, label, text, appearanceMode, appearanceMode=fix
            )

    def getText(self) -> str | None:
        """The text, or None."""
        return self._midp.text

    def setText(self, text: str | None) -> None:
        """Show `text`, or nothing if it is None."""
        try:
            self._midp.text = of_kind(text, str)
            self._midp.changed()
        except ARGUMENT_ERRORS:
            raise_for_arguments(StringItem.setText, text)

    def getAppearanceMode(self) -> int:
        """The appearance: `Item.PLAIN`, `Item.HYPERLINK` or `Item.BUTTON`."""
        return self._midp.appearance

    def getFont(self) -> Font:
        """The font that was set, or else the default font."""
        return self._midp.font or Font.getDefaultFont()

    def setFont(self, font: Font | None) -> None:
        """Draw the text in `font`, or in the default font if that is None."""
        try:
            self._midp.font = of_kind(font, Font)
            self._midp.changed()
        except ARGUMENT_ERRORS:
            raise_for_arguments(StringItem.setFont, font)
