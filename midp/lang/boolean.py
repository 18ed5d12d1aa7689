"""`Boolean`, the object that holds a `boolean`."""

from __future__ import annotations

from typing import ClassVar

from midp.base.objects import SHARED_HASH, Object
from midp.io.values import hash_of, object_text


class Boolean(Object):
    """A boolean `value` as an object. It is truthy even when false, so test `booleanValue()`.

    Python's own `bool` can go into a `Vector` or `Hashtable`, so only a port needs this class.
    """

    TRUE: ClassVar[Boolean]
    FALSE: ClassVar[Boolean]
    """The shared objects for true and false."""

    def __init__(self, value: bool) -> None:
        self.__value = bool(value)

    def booleanValue(self) -> bool:
        """The value, as a `bool`."""
        return self.__value

    def equals(self, other: object) -> bool:
        """Whether `other` is a `Boolean` with the same value. A plain `bool` is not."""
        return isinstance(other, Boolean) and self.__value == other.__value

    def hashCode(self) -> int:
        """1231 for true and 1237 for false, as in Java."""
        return hash_of(self.__value)

    def toString(self) -> str:
        """`"true"` or `"false"`."""
        return object_text(self.__value)


Boolean.TRUE = Boolean(True)
Boolean.FALSE = Boolean(False)
Boolean.TRUE._midp_hash = Boolean.FALSE._midp_hash = SHARED_HASH
