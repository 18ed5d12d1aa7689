"""The API's `Form`: a screen of items."""

from collections.abc import Sequence

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments
from midp.base.construction import require_init
from midp.base.errors import IllegalStateException, not_null
from midp.lcdui._models.checks import check_listener, index_below
from midp.lcdui._widgets.item_widget import AnyWidget
from midp.lcdui._widgets.screens.form import FormView
from midp.lcdui.image import Image
from midp.lcdui.items.image_item import ImageItem
from midp.lcdui.items.item import Item
from midp.lcdui.items.string_item import StringItem
from midp.lcdui.screens.screen import Screen


class Form(Screen):
    """A scrolling screen of items, such as texts, images and fields, laid out in rows.

    `title` may be None. `items` is an optional list of the items to start with. Items are numbered
    from 0, and a negative index is an error, unlike in a Python list. An item can be in one form at
    a time.

    Raises:
        IllegalStateException: If an item is already in a form or an alert.
        NullPointerException: If an item is None.

    Examples:
        >>> from midp.lcdui import Display, Form, Gauge, TextField
        >>> form = Form("Settings", [TextField("Name", "Player 1", 12, TextField.ANY)])
        >>> form.append(Gauge("Volume", True, 10, 7))
        1
        >>> Display.getDisplay(midlet).setCurrent(form)
        >>> form.get(1).getValue()
        7
    """

    _midp: FormView
    _midp_view = FormView
    _midp_callbacks = (*Screen._midp_callbacks, "itemStateChanged")
    __items: list[AnyWidget] = require_init()

    def __init__(self, title: str | None, items: Sequence[Item] | None = None) -> None:
        self.__items = self._midp.items
        try:
            Screen.setTitle(self, title)
            for item in items or ():
                self.__splice(len(self.__items), 0, item)
        except Exception:
            Form.deleteAll(self)  # Free the items that were taken, so that they can be reused.
            raise_for_arguments(Form.__init__, title, items)

    def size(self) -> int:
        """The number of items."""
        return len(self.__items)

    def get(self, itemNum: int) -> Item:
        """The item at index `itemNum`.

        Raises:
            IndexOutOfBoundsException: If there is no such item.
        """
        try:
            item: Item = self.__items[index_below(itemNum, len(self.__items))].model.owner
            return item
        except ARGUMENT_ERRORS:
            raise_for_arguments(Form.get, itemNum)

    def append(self, item: Item | str | Image) -> int:
        """Add `item` at the end, and return its index.

        A string becomes a `StringItem`, and an `Image` an `ImageItem`, with no label.

        Raises:
            IllegalStateException: If the item is already in a form or an alert.
            NullPointerException: If `item` is None.
        """
        try:
            if isinstance(item, str):
                item = StringItem(None, item)
            elif isinstance(item, Image):
                item = ImageItem(None, item, Item.LAYOUT_DEFAULT, None)
            self.__splice(len(self.__items), 0, item)
            return len(self.__items) - 1
        except ARGUMENT_ERRORS:
            raise_for_arguments(Form.append, item)

    def insert(self, itemNum: int, item: Item) -> None:
        """Add `item` at index `itemNum`, moving the later items along.

        Raises:
            IllegalStateException: If the item is already in a form or an alert.
            IndexOutOfBoundsException: If `itemNum` is not from 0 to `size()`.
            NullPointerException: If `item` is None.
        """
        try:
            self.__check_free(item)
            self.__splice(index_below(itemNum, len(self.__items) + 1), 0, item)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Form.insert, itemNum, item)

    def set(self, itemNum: int, item: Item) -> None:
        """Put `item` in the place of the one at index `itemNum`.

        Raises:
            IllegalStateException: If the item is already in a form or an alert.
            IndexOutOfBoundsException: If there is no item at that index.
            NullPointerException: If `item` is None.
        """
        try:
            self.__check_free(item)
            self.__splice(index_below(itemNum, len(self.__items)), 1, item)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Form.set, itemNum, item)

    def delete(self, itemNum: int) -> None:
        """Remove the item at index `itemNum`, which can then go in another form.

        Raises:
            IndexOutOfBoundsException: If there is no such item.
        """
        try:
            self.__splice(index_below(itemNum, len(self.__items)), 1)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Form.delete, itemNum)

    def deleteAll(self) -> None:
        """Remove every item. The title and the form's commands stay."""
        self.__splice(0, len(self.__items))
        self._midp.pane.scroll = 0

    def setItemStateListener(self, listener: object) -> None:
        """Set what is called when the user changes the value of an item.

        `listener` is an object with `itemStateChanged(item)`, a function with that argument, or
        None.
        """
        check_listener(listener, "Form.setItemStateListener(listener)", "itemStateChanged", "item")
        self._midp.state_listener = listener

    def __check_free(self, item: Item) -> None:
        if not isinstance(not_null(item, "the item"), Item):
            raise TypeError("a Form holds only Items")
        if item._midp.container is not None:
            raise IllegalStateException("the item is already in a Form or an Alert")

    def __splice(self, index: int, removed: int, *added: Item) -> None:
        """Replace `removed` items, starting at `index`, with those that are `added`."""
        for item in added:
            self.__check_free(item)
            item._midp.container = self._midp
            item._midp.changed()  # It may have been here before, and have changed since.
        for widget in self.__items[index : index + removed]:
            widget.model.container = None
        self.__items[index : index + removed] = [item._midp_widget for item in added]
        self._midp.relayout()
