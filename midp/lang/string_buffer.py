"""`StringBuffer`, a string that can be changed in place."""

from collections.abc import Sequence
from typing import Any, Self, overload

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments
from midp.base.arrays import check_range
from midp.base.errors import NegativeArraySizeException, StringIndexOutOfBoundsException, not_null
from midp.base.limits import check_length
from midp.base.variants import variant
from midp.io.floats import float_text
from midp.io.utf16 import char, join_chars, join_surrogates, units
from midp.io.values import object_text, text_of
from midp.runtime.library_locks import SynchronizedObject, wait_for_lock


class StringBuffer(SynchronizedObject):
    """A string that can be changed in place. `str(buffer)` gives its text, and `len` its length.

    `initial` is either the first text, or the capacity of an empty buffer. Indexes count UTF-16
    units. The methods that add, delete or reverse return the buffer, so calls can be chained.

    Raises:
        NegativeArraySizeException: If the capacity is negative.
        NullPointerException: If `initial` is None.

    Examples:
        >>> from midp.lang import StringBuffer
        >>> line = StringBuffer("Score: ").append(120).append(", best: ").append(True)
        >>> line.insert(7, "00").toString()
        'Score: 00120, best: true'
    """

    __chars: list[str]
    __capacity = 16

    def __new__(cls, *args: Any, **named: Any) -> Self:
        self = super().__new__(cls)
        self.__chars = []
        return self

    def _midp_contents(self) -> tuple[int, list[object]]:
        """The bytes that its characters take on the real phone, and the objects that it holds."""
        return 2 * self.__capacity, []

    def __init__(self, initial: str | int = 16) -> None:
        try:
            if isinstance(initial, str):
                self.__chars += units(initial)
                self.__capacity = check_length(len(self.__chars)) + 16
            elif not_null(initial, "the string") < 0:
                raise NegativeArraySizeException(f"capacity {initial} must not be negative")
            else:
                self.__capacity = check_length(int(initial))
        except ARGUMENT_ERRORS:
            raise_for_arguments(StringBuffer.__init__, initial)

    def __index(self, index: int, spare: int = 0) -> int:
        """Check an index. With a `spare` of 1, the position after the last character is allowed."""
        index, length = int(index), len(self.__chars)
        if not 0 <= index < length + spare:
            raise StringIndexOutOfBoundsException(f"index {index} is outside length {length}")
        return index

    def length(self) -> int:
        """The number of characters."""
        return len(self.__chars)

    __len__ = length

    def capacity(self) -> int:
        """How many characters Java's buffer would have room for. It grows as they are added."""
        return self.__capacity

    def ensureCapacity(self, minimumCapacity: int) -> None:
        """Grow the capacity to at least `minimumCapacity`. If it grows, it at least doubles."""
        if self._midp_locked_once:
            wait_for_lock(self)
        try:
            if minimumCapacity > self.__capacity:
                self.__capacity = max(check_length(int(minimumCapacity)), 2 * self.__capacity + 2)
        except ARGUMENT_ERRORS:
            raise_for_arguments(StringBuffer.ensureCapacity, minimumCapacity)

    def setLength(self, newLength: int) -> None:
        """Cut the text to `newLength` characters, or pad it to that many with U+0000.

        Raises:
            StringIndexOutOfBoundsException: If `newLength` is negative.
        """
        if self._midp_locked_once:
            wait_for_lock(self)
        try:
            if (length := int(newLength)) < 0:
                raise StringIndexOutOfBoundsException(f"length {length} must not be negative")
        except ARGUMENT_ERRORS:
            raise_for_arguments(StringBuffer.setLength, newLength)
        self.ensureCapacity(length)
        self.__chars[length:] = "\0" * (length - len(self.__chars))

    def charAt(self, index: int) -> str:
        """The character at `index`.

        Raises:
            StringIndexOutOfBoundsException: If `index` is negative, or not less than the length.
        """
        if self._midp_locked_once:
            wait_for_lock(self)
        try:
            return self.__chars[self.__index(index)]
        except ARGUMENT_ERRORS:
            raise_for_arguments(StringBuffer.charAt, index)

    def setCharAt(self, index: int, ch: str | int) -> None:
        """Replace the character at `index` with `ch`, which may be given as its code.

        Raises:
            StringIndexOutOfBoundsException: If `index` is negative, or not less than the length.
        """
        if self._midp_locked_once:
            wait_for_lock(self)
        try:
            self.__chars[self.__index(index)] = char(ch)
        except ARGUMENT_ERRORS:
            raise_for_arguments(StringBuffer.setCharAt, index, ch)

    def getChars(self, srcBegin: int, srcEnd: int, dst: list[str], dstBegin: int) -> None:
        """Copy the characters from `srcBegin` up to `srcEnd` into the list `dst`, at `dstBegin`.

        Raises:
            IndexOutOfBoundsException: If the range lies outside the text, or does not fit in `dst`.
            NullPointerException: If `dst` is None.
        """
        if self._midp_locked_once:
            wait_for_lock(self)
        try:
            length = int(srcEnd) - int(srcBegin)
            begin, length = check_range(
                self.__chars, srcBegin, length, StringIndexOutOfBoundsException
            )
            at, length = check_range(dst, dstBegin, length)
            dst[at : at + length] = self.__chars[begin : begin + length]
        except ARGUMENT_ERRORS:
            raise_for_arguments(StringBuffer.getChars, srcBegin, srcEnd, dst, dstBegin)

    @overload
    def append(self, value: object) -> Self: ...
    @overload
    def append(self, value: Sequence[str | int], offset: int, length: int) -> Self: ...
    def append(self, value: Any, offset: int = 0, length: int | None = None) -> Self:
        """Add text at the end.

        - `append(value)` adds any value, written as `String.valueOf` would write it. An int is
          added as its digits, so use `chr` for a character's code.
        - `append(value, offset, length)` adds `length` of a list of characters, from index
          `offset`.

        Raises:
            IndexOutOfBoundsException: If that range lies outside the list.
        """
        if self._midp_locked_once:
            wait_for_lock(self)
        if length is None:
            self.__chars += units(text_of(value))
        else:
            try:
                self.__chars += units(join_chars(value, offset, length))
            except ARGUMENT_ERRORS:
                raise_for_arguments(StringBuffer.append, value, offset, length)
        self.ensureCapacity(len(self.__chars))
        return self

    def insert(self, offset: int, value: object) -> Self:
        """Insert `value` before index `offset`, written as `String.valueOf` would write it.

        Raises:
            StringIndexOutOfBoundsException: If `offset` is negative, or greater than the length.
        """
        if self._midp_locked_once:
            wait_for_lock(self)
        try:
            offset = self.__index(offset, spare=1)
        except ARGUMENT_ERRORS:
            raise_for_arguments(StringBuffer.insert, offset, value)
        self.__chars[offset:offset] = units(text_of(value))
        self.ensureCapacity(len(self.__chars))
        return self

    def delete(self, start: int, end: int) -> Self:
        """Remove the characters from `start` up to `end`, which may be past the end of the text.

        Raises:
            StringIndexOutOfBoundsException: If `start` is negative, or greater than the length or
                `end`.
        """
        if self._midp_locked_once:
            wait_for_lock(self)
        try:
            start, end = self.__index(start, spare=1), int(end)
        except ARGUMENT_ERRORS:
            raise_for_arguments(StringBuffer.delete, start, end)
        if start > end:
            raise StringIndexOutOfBoundsException(f"start {start} must not be after end {end}")
        del self.__chars[start:end]
        return self

    def deleteCharAt(self, index: int) -> Self:
        """Remove the character at `index`.

        Raises:
            StringIndexOutOfBoundsException: If `index` is negative, or not less than the length.
        """
        if self._midp_locked_once:
            wait_for_lock(self)
        try:
            del self.__chars[self.__index(index)]
        except ARGUMENT_ERRORS:
            raise_for_arguments(StringBuffer.deleteCharAt, index)
        return self

    def reverse(self) -> Self:
        """Reverse the text. As in CLDC, the two halves of a surrogate pair change places too."""
        if self._midp_locked_once:
            wait_for_lock(self)
        self.__chars.reverse()
        return self

    def toString(self) -> str:
        """The text as it is now."""
        if self._midp_locked_once:
            wait_for_lock(self)
        return join_surrogates("".join(self.__chars))

    @variant("append(F)")
    def __append_float(self, value: float) -> Self:
        return self.append(float_text(value))

    @variant("append([C)")
    def __append_chars(self, chars: list[str]) -> Self:
        return self.append(join_chars(chars))

    @variant("append(Ljava/lang/Object;)")
    def __append_object(self, value: object) -> Self:
        return self.append(object_text(value))

    @variant("insert(IF)")
    def __insert_float(self, offset: int, value: float) -> Self:
        return self.insert(offset, float_text(value))

    @variant("insert(I[C)")
    def __insert_chars(self, offset: int, chars: list[str]) -> Self:
        return self.insert(offset, join_chars(chars))

    @variant("insert(ILjava/lang/Object;)")
    def __insert_object(self, offset: int, value: object) -> Self:
        return self.insert(offset, object_text(value))
