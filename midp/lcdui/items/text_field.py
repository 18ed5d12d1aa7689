"""The API's `TextField`: the item of a form in which the user types."""

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments
from midp.base.construction import require_init
from midp.lcdui._models import text as texts
from midp.lcdui._widgets.items.text_field import TextWidget
from midp.lcdui.editable import Editable
from midp.lcdui.items.item import Item


class TextField(Item, Editable):
    """An item in which the user edits text.

    `label` and the starting `text` may each be None. `maxSize` is the most characters that it
    holds. `constraints` is one constraint, such as `ANY` or `NUMERIC`, joined by `|` with any
    modifiers, such as `PASSWORD`. Sizes and positions count UTF-16 units, as in Java.

    Raises:
        IllegalArgumentException: If `maxSize` is not positive, the constraint is unknown, or `text`
            is too long or breaks the constraint.

    Examples:
        >>> from midp.lcdui import TextField
        >>> age = TextField("Age", "", 3, TextField.NUMERIC)
        >>> age.setString("41")
        >>> int(age.getString()) + 1
        42
    """

    ANY = texts.ANY
    """The constraint that allows any text."""
    EMAILADDR = texts.EMAILADDR
    """The constraint for an e-mail address. It allows any text, and puts `@` early on the 1 key."""
    NUMERIC = texts.NUMERIC
    """The constraint for a whole number that fits in 32 bits, with an optional minus sign."""
    PHONENUMBER = texts.PHONENUMBER
    """The constraint for a phone number: digits, spaces and `+*#pw()-`."""
    URL = texts.URL
    """The constraint for a web address. It allows any text, and puts `/` early on the 1 key."""
    DECIMAL = texts.DECIMAL
    """The constraint for a number with an optional minus sign and decimal point."""
    PASSWORD = texts.PASSWORD
    """The modifier that shows each character as a dot."""
    UNEDITABLE = texts.UNEDITABLE
    """The modifier that lets only the MIDlet change the text."""
    SENSITIVE = texts.SENSITIVE
    NON_PREDICTIVE = texts.NON_PREDICTIVE
    """The modifiers that keep text from a phone's word prediction. There is none here."""
    INITIAL_CAPS_WORD = texts.CAPS_WORD
    INITIAL_CAPS_SENTENCE = texts.CAPS_SENTENCE
    """The modifiers that make the keypad start each word, or each sentence, with a capital."""
    CONSTRAINT_MASK = texts.MASK
    """The bits of `getConstraints()` that hold the constraint, without the modifiers."""

    _midp_text = require_init()

    def __init__(self, label: str | None, text: str | None, maxSize: int, constraints: int) -> None:
        try:
            model = self._midp = self._midp_text = texts.TextModel(self, label)
            model.start(text, maxSize, constraints)
            self._midp_widget = TextWidget(model)
        except ARGUMENT_ERRORS:
            fix = "Use a constant, such as TextField.ANY"
            raise_for_arguments(
                TextField.__init__, label, text, maxSize, constraints, constraints=fix
            )
