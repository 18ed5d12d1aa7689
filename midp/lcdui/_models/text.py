"""The contents of a `TextField` or a `TextBox`, and the constraints on them."""

import re

from midp.base.arguments import of_kind
from midp.base.errors import IllegalArgumentException
from midp.io.utf16 import join_surrogates, units
from midp.lcdui._models.item import ItemModel

ANY, EMAILADDR, NUMERIC, PHONENUMBER, URL, DECIMAL = range(6)
PASSWORD, UNEDITABLE, SENSITIVE, NON_PREDICTIVE, CAPS_WORD, CAPS_SENTENCE = (
    1 << bit for bit in range(16, 22)
)
MASK = 0xFFFF

_NAMES = ("ANY", "EMAILADDR", "NUMERIC", "PHONENUMBER", "URL", "DECIMAL")
_SYNTAX = {
    NUMERIC: re.compile(r"-?0*[0-9]{1,10}"),
    DECIMAL: re.compile(r"-?([0-9]+(\.[0-9]*)?|\.[0-9]+)"),
    PHONENUMBER: re.compile(r"[0-9+*#pw() -]+"),
}
_UNFINISHED = {NUMERIC: ("-",), DECIMAL: ("-", ".", "-.")}
"""What the user may type on the way to a number, though it is not a number yet."""


def conforms(text: str, kind: int) -> bool:
    """Whether a constraint, such as NUMERIC, allows `text`."""
    if not text or kind not in _SYNTAX:
        return True
    if not _SYNTAX[kind].fullmatch(text):
        return False
    # The specification promises that Integer.parseInt accepts a NUMERIC field.
    return kind != NUMERIC or int(text.lstrip("-")[-10:]) < 2**31 + text.startswith("-")


class TextModel(ItemModel):
    """Editable text with its caret, maximum size and constraints.

    The text is held in UTF-16 units, as Java holds it, so that sizes and positions agree with
    Java's. `units` converts a Python string to that form, and `join_surrogates` back.
    """

    shown = ""
    """The text that the user sees, which may be a number with no digit yet."""
    caret = 0
    capacity = 1
    constraints = ANY
    initial_input_mode: str | None = None
    revision = 0
    """Grows at each change of the text."""
    measured = 0
    """How many leading characters have not changed since the widget wrapped them."""

    @property
    def kind(self) -> int:
        """The constraint without its modifier flags: ANY, NUMERIC and so on."""
        return self.constraints & MASK

    @property
    def text(self) -> str:
        """The text that the MIDlet sees, which always meets the constraints."""
        return "" if self.shown in _UNFINISHED.get(self.kind, ()) else self.shown

    def start(self, text: str | None, capacity: int, constraints: int) -> None:
        """Take the arguments of a constructor."""
        self.set_capacity(int(capacity))
        self.set_constraints(int(constraints))
        self.set_text(text)

    def set_text(self, text: str | None) -> None:
        self.splice(0, len(self.text), of_kind(text, str) or "")

    def splice(self, start: int, end: int, new: str) -> None:
        """Replace a range of the text for the MIDlet. Raises if the result is not allowed."""
        new = units(new)
        text = self.text[:start] + new + self.text[end:]
        if len(text) > self.capacity:
            raise IllegalArgumentException(
                f"{len(text)} characters do not fit the maximum size of {self.capacity}"
            )
        if not conforms(text, self.kind):
            raise IllegalArgumentException(
                f"{join_surrogates(text)[:40]!r} breaks the {_NAMES[self.kind]} constraint"
            )
        if text != self.shown:
            moved = max(self.caret, end) + len(new) - (end - start)
            self._store(text, self.caret if self.caret < start else moved, start)

    def edit(self, start: int, end: int, new: str) -> bool:
        """Replace a range of the text for the user, and put the caret after the new part.

        Returns False, and changes nothing, if the result is not allowed.
        """
        new = units(new)
        text = self.shown[:start] + new + self.shown[end:]
        legal = conforms(text, self.kind) or text in _UNFINISHED.get(self.kind, ())
        if not legal or len(text) > self.capacity:
            return False
        self._store(text, start + len(new), start)
        return True

    def beside_caret(self, step: int) -> int:
        """The position one character before the caret if `step` is -1, or after it if 1."""
        at = max(0, min(self.caret + step, len(self.shown)))
        around = self.shown[max(0, at - 1) : at + 1]
        # Never inside a surrogate pair.
        return at if join_surrogates(around) == around else at + step

    def set_capacity(self, capacity: int) -> None:
        if capacity <= 0:
            raise IllegalArgumentException(f"the maximum size {capacity} must be positive")
        if len(self.shown) > capacity:
            self.splice(min(capacity, len(self.text)), len(self.text), "")
        self.capacity = capacity

    def set_constraints(self, constraints: int) -> None:
        if constraints & MASK > DECIMAL:
            raise IllegalArgumentException(
                f"constraints {constraints} must be one of {', '.join(_NAMES)}, with any modifiers"
            )
        text, self.constraints = self.text, constraints
        self._store(text if conforms(text, self.kind) else "", self.caret, 0)

    def _store(self, text: str, caret: int, changed_from: int) -> None:
        self.measured = min(self.measured, changed_from)
        self.shown, self.caret = text, min(caret, len(text))
        self.revision += 1
        self.changed()
