"""`Form`."""

from collections.abc import Sequence

from midp.base.callbacks import callback
from midp.base.construction import require_init
from midp.base.errors import IllegalStateException, not_null
from midp.lcdui._models.checks import index_below
from midp.lcdui._widgets.item_widget import AnyWidget
from midp.lcdui._widgets.screens.form import FormView
from midp.lcdui.image import Image
from midp.lcdui.items.image_item import ImageItem
from midp.lcdui.items.item import Item
from midp.lcdui.items.string_item import StringItem
from midp.lcdui.screens.screen import Screen


class Form(Screen):
    """Items laid out in rows. An item can be in one form at a time."""

    _midp: FormView
    _midp_view = FormView
    _midp_callbacks = (*Screen._midp_callbacks, "itemStateChanged")
    __items: list[AnyWidget] = require_init()

    def __init__(self, title: str | None, items: Sequence[Item] | None = None) -> None:
        Screen.setTitle(self, title)
        self.__items = self._midp.items
        try:
            for item in items or ():
                self.__splice(len(self.__items), 0, item)
        except Exception:
            Form.deleteAll(self)  # Else the items would belong for ever to a form nobody has.
            raise

    def size(self) -> int:
        return len(self.__items)

    def get(self, itemNum: int) -> Item:
        item: Item = self.__items[index_below(itemNum, len(self.__items))].model.owner
        return item

    def append(self, item: Item | str | Image) -> int:
        """Add an item, or a string or an image as a plain item. Returns its index."""
        if isinstance(item, str):
            item = StringItem(None, item)
        elif isinstance(item, Image):
            item = ImageItem(None, item, Item.LAYOUT_DEFAULT, None)
        self.__splice(len(self.__items), 0, item)
        return len(self.__items) - 1

    def insert(self, itemNum: int, item: Item) -> None:
        self.__check_free(item)
        self.__splice(index_below(itemNum, len(self.__items) + 1), 0, item)

    def set(self, itemNum: int, item: Item) -> None:
        self.__check_free(item)
        self.__splice(index_below(itemNum, len(self.__items)), 1, item)

    def delete(self, itemNum: int) -> None:
        self.__splice(index_below(itemNum, len(self.__items)), 1)

    def deleteAll(self) -> None:
        self.__splice(0, len(self.__items))
        self._midp.pane.scroll = 0

    def setItemStateListener(self, listener: object) -> None:
        """Takes an object with `itemStateChanged(item)`, a callable, or None."""
        if listener is not None:
            callback(listener, "itemStateChanged")
        self._midp.state_listener = listener

    def __check_free(self, item: Item) -> None:
        if not isinstance(not_null(item, "the item"), Item):
            raise TypeError(f"a Form holds Items, not {item!r}")
        if item._midp.host is not None:
            raise IllegalStateException("the item is already in a Form or an Alert")

    def __splice(self, index: int, removed: int, *added: Item) -> None:
        for item in added:
            self.__check_free(item)
            item._midp.host = self._midp
            item._midp.changed()  # It may have been here before, and have changed since.
        for widget in self.__items[index : index + removed]:
            widget.model.host = None
        self.__items[index : index + removed] = [item._midp_widget for item in added]
        self._midp.relayout()
