"""`Boolean`."""

from __future__ import annotations

from typing import ClassVar

from midp.base.objects import SHARED_HASH, Object
from midp.io.values import hash_of, object_text


class Boolean(Object):
    """A boxed boolean. Like every object it is truthy, so test `booleanValue()`."""

    TRUE: ClassVar[Boolean]
    FALSE: ClassVar[Boolean]

    def __init__(self, value: bool) -> None:
        self.__value = bool(value)

    def booleanValue(self) -> bool:
        return self.__value

    def equals(self, other: object) -> bool:
        return isinstance(other, Boolean) and self.__value == other.__value

    def hashCode(self) -> int:
        return hash_of(self.__value)

    def toString(self) -> str:
        return object_text(self.__value)


Boolean.TRUE = Boolean(True)
Boolean.FALSE = Boolean(False)
Boolean.TRUE._midp_hash = Boolean.FALSE._midp_hash = SHARED_HASH
