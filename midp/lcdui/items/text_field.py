"""The API's `TextField`: the item of a form in which the user types."""

from midp.base.construction import require_init
from midp.lcdui._models import text as texts
from midp.lcdui._widgets.items.text_field import TextWidget
from midp.lcdui.editable import Editable
from midp.lcdui.items.item import Item


class TextField(Item, Editable):
    ANY = texts.ANY
    EMAILADDR = texts.EMAILADDR
    NUMERIC = texts.NUMERIC
    PHONENUMBER = texts.PHONENUMBER
    URL = texts.URL
    DECIMAL = texts.DECIMAL
    PASSWORD = texts.PASSWORD
    UNEDITABLE = texts.UNEDITABLE
    SENSITIVE = texts.SENSITIVE
    NON_PREDICTIVE = texts.NON_PREDICTIVE
    INITIAL_CAPS_WORD = texts.CAPS_WORD
    INITIAL_CAPS_SENTENCE = texts.CAPS_SENTENCE
    CONSTRAINT_MASK = texts.MASK

    _midp_text = require_init()

    def __init__(self, label: str | None, text: str | None, maxSize: int, constraints: int) -> None:
        model = self._midp = self._midp_text = texts.TextModel(self, label)
        model.start(text, maxSize, constraints)
        self._midp_widget = TextWidget(model)
