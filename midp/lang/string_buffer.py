"""`StringBuffer`."""

from typing import Any, Self

from midp.base.arrays import check_range
from midp.base.errors import NegativeArraySizeException, StringIndexOutOfBoundsException, not_null
from midp.base.limits import check_length
from midp.base.variants import variant
from midp.io.floats import float_text
from midp.io.utf16 import char, join_chars, units, whole
from midp.io.values import object_text, text_of
from midp.runtime.library_locks import SynchronizedObject, wait_for_lock


class StringBuffer(SynchronizedObject):
    """A string that can change. A number is added as its digits, and a float as a `double`."""

    __chars: list[str]
    __capacity = 16

    def __new__(cls, *args: Any, **named: Any) -> Self:
        self = super().__new__(cls)
        self.__chars = []
        return self

    def __init__(self, initial: str | int = 16) -> None:
        if isinstance(initial, str):
            self.__chars += units(initial)
            self.__capacity = check_length(len(self.__chars)) + 16
        elif not_null(initial, "the string") < 0:
            raise NegativeArraySizeException(f"capacity {initial} must not be negative")
        else:
            self.__capacity = check_length(int(initial))

    def __index(self, index: int, spare: int = 0) -> int:
        index, length = int(index), len(self.__chars)
        if not 0 <= index < length + spare:
            raise StringIndexOutOfBoundsException(f"index {index} is outside length {length}")
        return index

    def length(self) -> int:
        return len(self.__chars)

    __len__ = length

    def capacity(self) -> int:
        return self.__capacity

    def ensureCapacity(self, minimumCapacity: int) -> None:
        if self._midp_locked_once:
            wait_for_lock(self)
        if minimumCapacity > self.__capacity:
            self.__capacity = max(check_length(int(minimumCapacity)), 2 * self.__capacity + 2)

    def setLength(self, newLength: int) -> None:
        if self._midp_locked_once:
            wait_for_lock(self)
        if (length := int(newLength)) < 0:
            raise StringIndexOutOfBoundsException(f"length {length} must not be negative")
        self.ensureCapacity(length)
        self.__chars[length:] = "\0" * (length - len(self.__chars))

    def charAt(self, index: int) -> str:
        if self._midp_locked_once:
            wait_for_lock(self)
        return self.__chars[self.__index(index)]

    def setCharAt(self, index: int, ch: str | int) -> None:
        if self._midp_locked_once:
            wait_for_lock(self)
        self.__chars[self.__index(index)] = char(ch)

    def getChars(self, srcBegin: int, srcEnd: int, dst: list[str], dstBegin: int) -> None:
        if self._midp_locked_once:
            wait_for_lock(self)
        length = int(srcEnd) - int(srcBegin)
        begin, length = check_range(self.__chars, srcBegin, length, StringIndexOutOfBoundsException)
        at, length = check_range(dst, dstBegin, length)
        dst[at : at + length] = self.__chars[begin : begin + length]

    def append(self, value: Any, offset: int = 0, length: int | None = None) -> Self:
        if self._midp_locked_once:
            wait_for_lock(self)
        self.__chars += units(
            text_of(value) if length is None else join_chars(value, offset, length)
        )
        self.ensureCapacity(len(self.__chars))
        return self

    def insert(self, offset: int, value: object) -> Self:
        if self._midp_locked_once:
            wait_for_lock(self)
        offset = self.__index(offset, spare=1)
        self.__chars[offset:offset] = units(text_of(value))
        self.ensureCapacity(len(self.__chars))
        return self

    def delete(self, start: int, end: int) -> Self:
        if self._midp_locked_once:
            wait_for_lock(self)
        start, end = self.__index(start, spare=1), int(end)
        if start > end:
            raise StringIndexOutOfBoundsException(f"start {start} must not be after end {end}")
        del self.__chars[start:end]
        return self

    def deleteCharAt(self, index: int) -> Self:
        if self._midp_locked_once:
            wait_for_lock(self)
        del self.__chars[self.__index(index)]
        return self

    def reverse(self) -> Self:
        """CLDC reverses every `char`, so the halves of a surrogate pair swap too."""
        if self._midp_locked_once:
            wait_for_lock(self)
        self.__chars.reverse()
        return self

    def toString(self) -> str:
        if self._midp_locked_once:
            wait_for_lock(self)
        return whole("".join(self.__chars))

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
