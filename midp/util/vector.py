"""`Vector`."""

from collections.abc import Iterator
from typing import Any, Self

from midp.base.arrays import check_range
from midp.base.errors import (
    ArrayIndexOutOfBoundsException,
    IllegalArgumentException,
    NoSuchElementException,
)
from midp.base.limits import check_length
from midp.base.objects import Object
from midp.io.values import equal, object_text
from midp.runtime.library_locks import SynchronizedObject, wait_for_lock
from midp.util.enumeration import Enumeration


class Vector(SynchronizedObject):
    """A growing array. It answers to `len`, `in` and `for`, and is truthy even when empty."""

    elementData: list[Any]
    elementCount: int
    capacityIncrement: int

    def __new__(cls, *args: Any, **named: Any) -> Self:
        self = super().__new__(cls)
        self.elementData, self.elementCount, self.capacityIncrement = [None] * 10, 0, 0
        return self

    def __init__(self, initialCapacity: int = 10, capacityIncrement: int = 0) -> None:
        if initialCapacity < 0:
            raise IllegalArgumentException(f"capacity {initialCapacity} must not be negative")
        self.elementData = [None] * check_length(int(initialCapacity))
        self.capacityIncrement = int(capacityIncrement)

    def __outside(self, index: int) -> ArrayIndexOutOfBoundsException:
        return ArrayIndexOutOfBoundsException(f"index {index} is outside size {self.elementCount}")

    def __index(self, index: int, spare: int = 0) -> int:
        if not 0 <= (index := int(index)) < self.elementCount + spare:
            raise self.__outside(index)
        return index

    def __reserve(self, wanted: int) -> None:
        if wanted > (capacity := len(self.elementData)):
            step = self.capacityIncrement if self.capacityIncrement > 0 else capacity
            self.elementData += [None] * check_length(max(step, wanted - capacity))

    def __find(self, element: object, indexes: range) -> int:
        data = self.elementData
        if element is None:
            return next((i for i in indexes if data[i] is None), -1)
        return next((i for i in indexes if equal(element, data[i])), -1)

    def size(self) -> int:
        return self.elementCount

    def isEmpty(self) -> bool:
        return self.elementCount == 0

    def capacity(self) -> int:
        return len(self.elementData)

    def ensureCapacity(self, minCapacity: int) -> None:
        if self._midp_locked_once:
            wait_for_lock(self)
        self.__reserve(int(minCapacity))

    def trimToSize(self) -> None:
        if self._midp_locked_once:
            wait_for_lock(self)
        del self.elementData[self.elementCount :]

    def setSize(self, newSize: int) -> None:
        if self._midp_locked_once:
            wait_for_lock(self)
        if (size := int(newSize)) < 0:
            raise ArrayIndexOutOfBoundsException(f"size {size} must not be negative")
        self.__reserve(size)
        self.elementData[size : self.elementCount] = [None] * (self.elementCount - size)
        self.elementCount = size

    def elementAt(self, index: int) -> Any:
        if self._midp_locked_once:
            wait_for_lock(self)
        if 0 <= (index := int(index)) < self.elementCount:
            return self.elementData[index]
        raise self.__outside(index)

    def firstElement(self) -> Any:
        if self._midp_locked_once:
            wait_for_lock(self)
        if not self.elementCount:
            raise NoSuchElementException("the vector is empty")
        return self.elementData[0]

    def lastElement(self) -> Any:
        if self._midp_locked_once:
            wait_for_lock(self)
        if not self.elementCount:
            raise NoSuchElementException("the vector is empty")
        return self.elementData[self.elementCount - 1]

    def setElementAt(self, obj: object, index: int) -> None:
        if self._midp_locked_once:
            wait_for_lock(self)
        self.elementData[self.__index(index)] = obj

    def addElement(self, obj: object) -> None:
        if self._midp_locked_once:
            wait_for_lock(self)
        count = self.elementCount
        if count >= len(self.elementData):
            self.__reserve(count + 1)
        self.elementData[count] = obj
        self.elementCount = count + 1

    def insertElementAt(self, obj: object, index: int) -> None:
        if self._midp_locked_once:
            wait_for_lock(self)
        index = self.__index(index, spare=1)
        self.__reserve(self.elementCount + 1)
        self.elementData.pop()
        self.elementData.insert(index, obj)
        self.elementCount += 1

    def removeElementAt(self, index: int) -> None:
        if self._midp_locked_once:
            wait_for_lock(self)
        del self.elementData[self.__index(index)]
        self.elementData.append(None)
        self.elementCount -= 1

    def removeElement(self, obj: object) -> bool:
        if (index := self.indexOf(obj)) >= 0:
            self.removeElementAt(index)
        return index >= 0

    def removeAllElements(self) -> None:
        Vector.setSize(self, 0)

    def contains(self, elem: object) -> bool:
        return self.indexOf(elem) >= 0

    def indexOf(self, elem: object, index: int = 0) -> int:
        if self._midp_locked_once:
            wait_for_lock(self)
        if (index := int(index)) < 0:
            raise self.__outside(index)
        return self.__find(elem, range(index, self.elementCount))

    def lastIndexOf(self, elem: object, index: int | None = None) -> int:
        if self._midp_locked_once:
            wait_for_lock(self)
        index = self.elementCount - 1 if index is None else int(index)
        if index >= self.elementCount:
            raise self.__outside(index)
        return self.__find(elem, range(index, -1, -1))

    def copyInto(self, anArray: list[Any]) -> None:
        if self._midp_locked_once:
            wait_for_lock(self)
        _, count = check_range(anArray, 0, self.elementCount, ArrayIndexOutOfBoundsException)
        anArray[:count] = self.elementData[:count]

    def elements(self) -> Enumeration:
        if self._midp_locked_once:
            wait_for_lock(self)
        return VectorEnumerator(self)

    def toString(self) -> str:
        if self._midp_locked_once:
            wait_for_lock(self)
        return f"[{', '.join(map(object_text, VectorEnumerator(self)))}]"

    def __len__(self) -> int:
        return self.size()

    def __contains__(self, elem: object) -> bool:
        return self.contains(elem)

    def __iter__(self) -> Iterator[Any]:
        return Enumeration.__iter__(self.elements())


class VectorEnumerator(Object, Enumeration):
    """Follows the vector as it changes, as Java's does."""

    def __init__(self, vector: Vector) -> None:
        self._vector = vector
        self._index = 0

    def hasMoreElements(self) -> bool:
        return self._index < self._vector.elementCount

    def nextElement(self) -> Any:
        if self._index >= self._vector.elementCount:
            raise NoSuchElementException("the vector has no more elements")
        self._index += 1
        return self._vector.elementData[self._index - 1]
