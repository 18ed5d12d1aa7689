"""The methods that `TextField` and `TextBox` share."""

from collections.abc import MutableSequence
from types import MethodType
from typing import Any, overload

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments
from midp.base.arrays import check_range
from midp.base.errors import ArrayIndexOutOfBoundsException, StringIndexOutOfBoundsException
from midp.io.utf16 import join_chars, join_surrogates
from midp.lcdui._models.checks import required_text
from midp.lcdui._models.text import TextModel


class Editable:
    """The text methods of `TextField` and `TextBox`. Java has no such base, and repeats them."""

    _midp_text: TextModel

    def getString(self) -> str:
        """The text, which is an empty string and never None if there is none."""
        return join_surrogates(self._midp_text.text)

    def setString(self, text: str | None) -> None:
        """Replace the whole text with `text`. None empties it.

        Raises:
            IllegalArgumentException: If the text is longer than the maximum size, or breaks the
                constraints.
        """
        try:
            self._midp_text.set_text(text)
        except ARGUMENT_ERRORS:
            raise_for_arguments(MethodType(Editable.setString, self), text)

    def getChars(self, data: MutableSequence[str]) -> int:
        """Copy the text to the start of the list `data`, and return the number of characters.

        Each place gets a one-character string. In Python, `getString` is simpler.

        Raises:
            ArrayIndexOutOfBoundsException: If `data` is shorter than the text.
            NullPointerException: If `data` is None.
        """
        try:
            text = self._midp_text.text
            check_range(data, 0, len(text), ArrayIndexOutOfBoundsException)
            data[: len(text)] = text
            return len(text)
        except ARGUMENT_ERRORS:
            raise_for_arguments(MethodType(Editable.getChars, self), data)

    def setChars(self, data: list[str] | None, offset: int, length: int) -> None:
        """Replace the whole text with `length` characters of the list `data`, from `offset`.

        If `data` is None, the text is emptied.

        Raises:
            ArrayIndexOutOfBoundsException: If the range is not within `data`.
            IllegalArgumentException: If the text is longer than the maximum size, or breaks the
                constraints.
        """
        try:
            text = ""
            if data is not None:
                text = join_chars(data, offset, length, ArrayIndexOutOfBoundsException)
            self._midp_text.set_text(text)
        except ARGUMENT_ERRORS:
            raise_for_arguments(MethodType(Editable.setChars, self), data, offset, length)

    @overload
    def insert(self, src: str, position: int, /) -> None: ...
    @overload
    def insert(self, data: list[str], offset: int, length: int, position: int, /) -> None: ...
    def insert(self, source: Any, *numbers: int) -> None:
        """Insert text before the character at `position`.

        - `insert(src, position)` inserts a string.
        - `insert(data, offset, length, position)` inserts a range of a list of characters.

        A position beyond either end of the text means that end. A caret at or after the position
        moves along with the text.

        Raises:
            ArrayIndexOutOfBoundsException: If the range is not within `data`.
            IllegalArgumentException: If the result is longer than the maximum size, or breaks the
                constraints.
            NullPointerException: If `src` or `data` is None.
        """
        try:
            match numbers:
                case (position,):
                    text = required_text(source, "the string")
                case (offset, length, position):
                    text = join_chars(source, offset, length, ArrayIndexOutOfBoundsException)
                case _:
                    raise TypeError(
                        "insert takes (string, position) or (chars, offset, length, position)"
                    )
            at = max(0, min(int(position), len(self._midp_text.text)))
            self._midp_text.splice(at, at, text)
        except ARGUMENT_ERRORS:
            raise_for_arguments(MethodType(Editable.insert, self), source, *numbers)

    def delete(self, offset: int, length: int) -> None:
        """Remove `length` characters, starting at `offset`.

        Raises:
            IllegalArgumentException: If what is left breaks the constraints.
            StringIndexOutOfBoundsException: If the range is not within the text.
        """
        try:
            model = self._midp_text
            start, count = check_range(model.text, offset, length, StringIndexOutOfBoundsException)
            model.splice(start, start + count, "")
        except ARGUMENT_ERRORS:
            raise_for_arguments(MethodType(Editable.delete, self), offset, length)

    def size(self) -> int:
        """The length of the text in UTF-16 units, as in Java, so an emoji counts as two."""
        return len(self._midp_text.text)

    def getMaxSize(self) -> int:
        """The most characters that the text may have."""
        return self._midp_text.capacity

    def setMaxSize(self, maxSize: int) -> int:
        """Allow at most `maxSize` characters, cutting off any more, and return the new maximum.

        Raises:
            IllegalArgumentException: If `maxSize` is not positive, or the cut text breaks the
                constraints.
        """
        try:
            self._midp_text.set_capacity(int(maxSize))
            return self._midp_text.capacity
        except ARGUMENT_ERRORS:
            raise_for_arguments(MethodType(Editable.setMaxSize, self), maxSize)

    def getCaretPosition(self) -> int:
        """The number of characters before the caret."""
        return min(self._midp_text.caret, len(self._midp_text.text))

    def getConstraints(self) -> int:
        """The constraint, with its modifiers. `TextField.CONSTRAINT_MASK` separates the two."""
        return self._midp_text.constraints

    def setConstraints(self, constraints: int) -> None:
        """Set what the text may be, and empty it if it does not comply.

        `constraints` is one of `TextField`'s constraints with any of its modifiers, such as
        `TextField.NUMERIC | TextField.PASSWORD`.

        Raises:
            IllegalArgumentException: If the constraint is unknown.
        """
        try:
            self._midp_text.set_constraints(int(constraints))
        except ARGUMENT_ERRORS:
            fix = "Use a constant, such as TextField.ANY"
            raise_for_arguments(
                MethodType(Editable.setConstraints, self), constraints, constraints=fix
            )

    def setInitialInputMode(self, characterSubset: str | None) -> None:
        """Choose the keypad's mode for when the user starts to edit.

        `characterSubset` is `"MIDP_UPPERCASE_LATIN"`, `"MIDP_LOWERCASE_LATIN"` or
        `"IS_LATIN_DIGITS"`. None, or any other name, gives the usual mode.
        """
        self._midp_text.initial_input_mode = characterSubset
