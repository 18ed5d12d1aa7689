"""The methods that `TextField` and `TextBox` share."""

from collections.abc import MutableSequence
from typing import Any, overload

from midp.base.arrays import check_range
from midp.base.errors import ArrayIndexOutOfBoundsException, StringIndexOutOfBoundsException
from midp.io.utf16 import join_chars, whole
from midp.lcdui._models.checks import required_text
from midp.lcdui._models.text import TextModel


class Editable:
    _midp_text: TextModel

    def getString(self) -> str:
        return whole(self._midp_text.text)

    def setString(self, text: str | None) -> None:
        self._midp_text.set_text(text)

    def getChars(self, data: MutableSequence[str]) -> int:
        text = self._midp_text.text
        check_range(data, 0, len(text), ArrayIndexOutOfBoundsException)
        data[: len(text)] = text
        return len(text)

    def setChars(self, data: list[str] | None, offset: int, length: int) -> None:
        text = (
            "" if data is None else join_chars(data, offset, length, ArrayIndexOutOfBoundsException)
        )
        self._midp_text.set_text(text)

    @overload
    def insert(self, src: str, position: int, /) -> None: ...
    @overload
    def insert(self, data: list[str], offset: int, length: int, position: int, /) -> None: ...
    def insert(self, source: Any, *numbers: int) -> None:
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

    def delete(self, offset: int, length: int) -> None:
        model = self._midp_text
        start, count = check_range(model.text, offset, length, StringIndexOutOfBoundsException)
        model.splice(start, start + count, "")

    def size(self) -> int:
        return len(self._midp_text.text)

    def getMaxSize(self) -> int:
        return self._midp_text.capacity

    def setMaxSize(self, maxSize: int) -> int:
        self._midp_text.set_capacity(int(maxSize))
        return self._midp_text.capacity

    def getCaretPosition(self) -> int:
        return min(self._midp_text.caret, len(self._midp_text.text))

    def getConstraints(self) -> int:
        return self._midp_text.constraints

    def setConstraints(self, constraints: int) -> None:
        self._midp_text.set_constraints(int(constraints))

    def setInitialInputMode(self, characterSubset: str | None) -> None:
        self._midp_text.initial_input_mode = characterSubset
