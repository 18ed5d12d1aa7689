"""Matches what the user types, on a keyboard or on the phone's number keys, against names."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property

_KEY_LETTERS = {
    "0": " ", "1": "", "2": "abc", "3": "def", "4": "ghi",
    "5": "jkl", "6": "mno", "7": "pqrs", "8": "tuv", "9": "wxyz",
}  # fmt: skip
_MAX_LENGTH = 40
_PUNCTUATION = re.compile(r"[\W_]+")


def folded(text: str) -> str:
    """Text in lower case, without accents, and with one space for each run of punctuation."""
    if not (text := text.casefold()).isascii():
        parts = unicodedata.normalize("NFKD", text)
        text = "".join(each for each in parts if not unicodedata.combining(each))
    return _PUNCTUATION.sub(" ", text)


@dataclass(frozen=True)
class Query:
    """What has been typed so far. Each step is the text to show, and the letters that it may be."""

    steps: tuple[tuple[str, str], ...] = ()

    def __bool__(self) -> bool:
        return bool(self.steps)

    def __str__(self) -> str:
        return "".join(shown for shown, _ in self.steps)

    def typed(self, text: str) -> "Query":
        """This query, followed by text from a keyboard. A backspace deletes."""
        steps = self.steps
        for char in text:
            steps = steps[:-1] if char == "\b" else (*steps, *((c, c) for c in folded(char)))
        return Query(steps[:_MAX_LENGTH])

    def pressed(self, digit: str) -> "Query":
        """This query, followed by a number key, which stands for its digit and all its letters."""
        return Query((*self.steps, (digit, digit + _KEY_LETTERS[digit]))[:_MAX_LENGTH])

    def matches(self, text: str) -> bool:
        """Whether the query is somewhere in `folded` text."""
        return self._pattern.search(text) is not None

    def begins(self, text: str) -> bool:
        """Whether `folded` text starts with the query."""
        return self._pattern.match(text) is not None

    def next_letters(self, text: str) -> set[str]:
        """The letters and digits that could be typed next, and still match `folded` text."""
        return set(self._with_next.findall(text))

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        # Spaces never count, so "space ship" and "SpaceShip" find each other.
        letters = (letters for _, letters in self.steps if letters != " ")
        return re.compile(" ?".join(f"[{re.escape(each)}]" for each in letters))

    @cached_property
    def _with_next(self) -> re.Pattern[str]:
        return re.compile(rf"(?={self._pattern.pattern} ?(\w))")
