"""Multi-tap text entry: typing letters by pressing a number key several times."""

from midp.lcdui._models import text as rules
from midp.lcdui._models.text import TextModel

TIMEOUT_US = 1_000_000
"""A second tap within this time changes the letter; a later one starts another."""

_KEYS = {
    "1": ".,?!'\"-()@/:_;1",
    "2": "abc2äåàç",
    "3": "def3éè",
    "4": "ghi4ì",
    "5": "jkl5",
    "6": "mno6ñöò",
    "7": "pqrs7",
    "8": "tuv8üù",
    "9": "wxyz9",
    "0": "+0=*#%&$<>\n",
}
"""The characters that each key steps through."""
_PUNCTUATION = {rules.EMAILADDR: ".@_-1", rules.URL: "./:-_?@~1"}
"""What the 1 key gives instead in a field for an address."""
_MODES = ("abc", "ABC", "123", "Abc")
"""The entry modes that the * key steps through. `Abc` capitalises each sentence or word."""
_INITIAL_MODES = {
    "MIDP_UPPERCASE_LATIN": "ABC",
    "MIDP_LOWERCASE_LATIN": "abc",
    "IS_LATIN_DIGITS": "123",
}
"""The mode for each name that `setInitialInputMode` knows."""
_NUMBERS = (rules.NUMERIC, rules.DECIMAL, rules.PHONENUMBER)


class MultiTap:
    """Turns presses of the number keys into edits of one `TextModel`.

    A letter goes into the text at its first tap, and further taps before `deadline` replace it.
    """

    def __init__(self, model: TextModel) -> None:
        self._model = model
        self._mode = "abc"
        self._key: str | None = None  # The key whose letter may still be replaced.
        self._letters = ""
        self._taps = self._revision = self.deadline = 0

    @property
    def mode(self) -> str:
        return "123" if self._model.kind in _NUMBERS else self._mode

    def begin(self) -> None:
        """Choose the starting mode, when the field gains the focus."""
        capitals = self._model.constraints & (rules.CAPS_WORD | rules.CAPS_SENTENCE)
        self._mode = _INITIAL_MODES.get(
            self._model.initial_input_mode or "", "Abc" if capitals else "abc"
        )
        self.commit()

    def commit(self) -> None:
        """Accept the last letter, so that the next tap starts another."""
        self._key = None

    def pending(self, now: int) -> bool:
        """Whether the character before the caret can still change."""
        return self._can_replace(self._key) and now < self.deadline

    def press(self, key: str, now: int) -> None:
        """Handle a press of a digit, STAR or POUND at the phone time `now`."""
        model = self._model
        if key not in _KEYS:
            self.commit()
            self._press_star_or_pound(key)
        elif key == self._key and self.pending(now) and len(self._letters) > 1:
            self._taps += 1
            self._put(key, self._letters[self._taps % len(self._letters)], 1)
        else:
            letters = _PUNCTUATION.get(model.kind, _KEYS[key]) if key == "1" else _KEYS[key]
            self._letters = key if self.mode == "123" else self._cased(letters)
            self._taps = 0
            self._put(key, self._letters[0], 0)
        self.deadline = now + (TIMEOUT_US if self.mode != "123" else 0)

    def hold(self, key: str) -> None:
        """Replace a held key's letter with its digit, or a held 0 with the + of a phone number."""
        if self._can_replace(key):
            self._put(key, "+" if (key, self._model.kind) == ("0", rules.PHONENUMBER) else key, 1)
            self.commit()

    def _can_replace(self, key: str | None) -> bool:
        """Whether the character before the caret is still the one that `key` typed."""
        # A listener may have rewritten the text since the last tap.
        return key is not None and key == self._key and self._revision == self._model.revision

    def _put(self, key: str | None, char: str, replacing: int) -> None:
        """Type `char` over the `replacing` characters before the caret, if the field allows it."""
        model = self._model
        self._key = key if model.edit(model.caret - replacing, model.caret, char) else None
        self._revision = model.revision

    def _press_star_or_pound(self, key: str) -> None:
        """Type a space or a decimal point for #, and change the mode or the sign for *.

        In a phone number, both keys type themselves.
        """
        model = self._model
        if model.kind == rules.PHONENUMBER:
            self._put(None, "*" if key == "STAR" else "#", 0)
        elif key == "POUND":
            self._put(None, "." if model.kind == rules.DECIMAL else " ", 0)
        elif model.kind in _NUMBERS:
            caret, negative = model.caret, model.shown.startswith("-")
            if model.edit(0, int(negative), "" if negative else "-"):
                model.caret = max(0, caret - 1) if negative else caret + 1
        else:
            self._mode = _MODES[(_MODES.index(self._mode) + 1) % len(_MODES)]

    def _cased(self, letters: str) -> str:
        """`letters` in the case that the mode gives them at the caret."""
        before = self._model.shown[: self._model.caret]
        new_word = not before or before[-1].isspace()
        new_sentence = new_word and before.rstrip(" ")[-1:] in ("", ".", "!", "?", "\n")
        starts = new_word if self._model.constraints & rules.CAPS_WORD else new_sentence
        capital = self._mode == "ABC" or (self._mode == "Abc" and starts)
        return letters.upper() if capital else letters
