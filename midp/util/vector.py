"""`Vector`, Java's growable array, and the enumeration of its elements."""

from collections.abc import Iterator
from typing import Any, Self

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments
from midp.base.arrays import check_range
from midp.base.errors import (
    ArrayIndexOutOfBoundsException,
    IllegalArgumentException,
    NoSuchElementException,
)
from midp.base.generics import E, Generic
from midp.base.limits import check_length
from midp.base.objects import MaybeNone, Object
from midp.io.values import equal, object_text
from midp.runtime.library_locks import SynchronizedObject, wait_for_lock
from midp.util.enumeration import Enumeration


class Vector(SynchronizedObject, Generic[E]):
    """A list of objects that grows as they are added.

    It has room for `initialCapacity` elements at first. When it is full, the room grows by
    `capacityIncrement`, or doubles if that is 0. It works with `len`, `in` and `for`, but is truthy
    even when empty, and a negative index is an error. Searches compare with `equals`, or with `==`
    for Python's own values, except that a list or `bytearray` equals only itself.

    For a type checker, `Vector[int]` says what the elements are.

    Raises:
        IllegalArgumentException: If `initialCapacity` is negative.

    Examples:
        >>> from midp.util import Vector
        >>> scores: Vector[int] = Vector()
        >>> scores.addElement(70)
        >>> scores.insertElementAt(95, 0)
        >>> scores.size(), scores.elementAt(0), list(scores)
        (2, 95, [95, 70])
    """

    elementData: list[E | MaybeNone]
    """The elements, and then None for each spare place. In Java this field is protected."""

    elementCount: int
    """The number of elements. In Java this field is protected."""

    capacityIncrement: int
    """The places added when it is full, or 0 to double. In Java this field is protected."""

    def __new__(cls, *args: Any, **named: Any) -> Self:
        self = super().__new__(cls)
        self.elementData, self.elementCount, self.capacityIncrement = [None] * 10, 0, 0
        return self

    def __init__(self, initialCapacity: int = 10, capacityIncrement: int = 0) -> None:
        try:
            if initialCapacity < 0:
                raise IllegalArgumentException(f"capacity {initialCapacity} must not be negative")
            self.elementData = [None] * check_length(int(initialCapacity))
            self.capacityIncrement = int(capacityIncrement)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Vector.__init__, initialCapacity, capacityIncrement)

    def __outside(self, index: int) -> ArrayIndexOutOfBoundsException:
        return ArrayIndexOutOfBoundsException(f"index {index} is outside size {self.elementCount}")

    def __index(self, index: int, spare: int = 0) -> int:
        """Check an index. With a `spare` of 1, the position after the last element is allowed."""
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
        """The number of elements."""
        return self.elementCount

    def isEmpty(self) -> bool:
        """Whether there are no elements."""
        return self.elementCount == 0

    def capacity(self) -> int:
        """How many elements there is room for before the vector must grow."""
        return len(self.elementData)

    def ensureCapacity(self, minCapacity: int) -> None:
        """Make room for at least `minCapacity` elements."""
        if self._midp_locked_once:
            wait_for_lock(self)
        try:
            self.__reserve(int(minCapacity))
        except ARGUMENT_ERRORS:
            raise_for_arguments(Vector.ensureCapacity, minCapacity)

    def trimToSize(self) -> None:
        """Reduce the capacity to the number of elements."""
        if self._midp_locked_once:
            wait_for_lock(self)
        del self.elementData[self.elementCount :]

    def setSize(self, newSize: int) -> None:
        """Cut the vector to `newSize` elements, or pad it to that many with None.

        Raises:
            ArrayIndexOutOfBoundsException: If `newSize` is negative.
        """
        if self._midp_locked_once:
            wait_for_lock(self)
        try:
            if (size := int(newSize)) < 0:
                raise ArrayIndexOutOfBoundsException(f"size {size} must not be negative")
        except ARGUMENT_ERRORS:
            raise_for_arguments(Vector.setSize, newSize)
        self.__reserve(size)
        self.elementData[size : self.elementCount] = [None] * (self.elementCount - size)
        self.elementCount = size

    def elementAt(self, index: int) -> E:
        """The element at `index`, counted from 0.

        Raises:
            ArrayIndexOutOfBoundsException: If `index` is negative, or not less than the size.
        """
        if self._midp_locked_once:
            wait_for_lock(self)
        try:
            if 0 <= (index := int(index)) < self.elementCount:
                return self.elementData[index]
        except ARGUMENT_ERRORS:
            raise_for_arguments(Vector.elementAt, index)
        raise self.__outside(index)

    def firstElement(self) -> E:
        """The element at index 0.

        Raises:
            NoSuchElementException: If the vector is empty.
        """
        if self._midp_locked_once:
            wait_for_lock(self)
        if not self.elementCount:
            raise NoSuchElementException("the vector is empty")
        return self.elementData[0]

    def lastElement(self) -> E:
        """The element at the highest index.

        Raises:
            NoSuchElementException: If the vector is empty.
        """
        if self._midp_locked_once:
            wait_for_lock(self)
        if not self.elementCount:
            raise NoSuchElementException("the vector is empty")
        return self.elementData[self.elementCount - 1]

    def setElementAt(self, obj: E, index: int) -> None:
        """Put `obj` in place of the element at `index`. The index comes second.

        Raises:
            ArrayIndexOutOfBoundsException: If `index` is negative, or not less than the size.
        """
        if self._midp_locked_once:
            wait_for_lock(self)
        try:
            self.elementData[self.__index(index)] = obj
        except ARGUMENT_ERRORS:
            raise_for_arguments(Vector.setElementAt, obj, index)

    def addElement(self, obj: E) -> None:
        """Add `obj`, which may be None, at the end."""
        if self._midp_locked_once:
            wait_for_lock(self)
        count = self.elementCount
        if count >= len(self.elementData):
            self.__reserve(count + 1)
        self.elementData[count] = obj
        self.elementCount = count + 1

    def insertElementAt(self, obj: E, index: int) -> None:
        """Insert `obj` at `index`, and move the later elements up. The index comes second.

        Raises:
            ArrayIndexOutOfBoundsException: If `index` is negative, or greater than the size.
        """
        if self._midp_locked_once:
            wait_for_lock(self)
        try:
            index = self.__index(index, spare=1)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Vector.insertElementAt, obj, index)
        self.__reserve(self.elementCount + 1)
        self.elementData.pop()
        self.elementData.insert(index, obj)
        self.elementCount += 1

    def removeElementAt(self, index: int) -> None:
        """Remove the element at `index`, and move the later ones down.

        Raises:
            ArrayIndexOutOfBoundsException: If `index` is negative, or not less than the size.
        """
        if self._midp_locked_once:
            wait_for_lock(self)
        try:
            del self.elementData[self.__index(index)]
        except ARGUMENT_ERRORS:
            raise_for_arguments(Vector.removeElementAt, index)
        self.elementData.append(None)
        self.elementCount -= 1

    def removeElement(self, obj: object) -> bool:
        """Remove the first element that equals `obj`, and return whether there was one."""
        if (index := self.indexOf(obj)) >= 0:
            self.removeElementAt(index)
        return index >= 0

    def removeAllElements(self) -> None:
        """Empty the vector. Its capacity stays as it is."""
        Vector.setSize(self, 0)

    def contains(self, elem: object) -> bool:
        """Whether any element equals `elem`."""
        return self.indexOf(elem) >= 0

    def indexOf(self, elem: object, index: int = 0) -> int:
        """The index of the first element that equals `elem`, at or after `index`, or -1.

        Raises:
            ArrayIndexOutOfBoundsException: If `index` is negative.
        """
        if self._midp_locked_once:
            wait_for_lock(self)
        try:
            if (index := int(index)) < 0:
                raise self.__outside(index)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Vector.indexOf, elem, index)
        return self.__find(elem, range(index, self.elementCount))

    def lastIndexOf(self, elem: object, index: int | None = None) -> int:
        """The index of the last element that equals `elem`, at or before any `index`, or -1.

        Raises:
            ArrayIndexOutOfBoundsException: If `index` is not less than the size.
        """
        if self._midp_locked_once:
            wait_for_lock(self)
        try:
            index = self.elementCount - 1 if index is None else int(index)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Vector.lastIndexOf, elem, index)
        if index >= self.elementCount:
            raise self.__outside(index)
        return self.__find(elem, range(index, -1, -1))

    def copyInto(self, anArray: list[Any]) -> None:
        """Copy the elements over the start of the list `anArray`.

        Raises:
            ArrayIndexOutOfBoundsException: If the list is shorter than the vector.
            NullPointerException: If `anArray` is None.
        """
        if self._midp_locked_once:
            wait_for_lock(self)
        try:
            _, count = check_range(anArray, 0, self.elementCount, ArrayIndexOutOfBoundsException)
            anArray[:count] = self.elementData[:count]
        except ARGUMENT_ERRORS:
            raise_for_arguments(Vector.copyInto, anArray)

    def elements(self) -> Enumeration[E]:
        """An enumeration of the elements in order. It sees changes that are made while it runs."""
        if self._midp_locked_once:
            wait_for_lock(self)
        return VectorEnumerator(self)

    def toString(self) -> str:
        """The elements as text, as in `[1, two, null]`."""
        if self._midp_locked_once:
            wait_for_lock(self)
        return f"[{', '.join(map(object_text, VectorEnumerator(self)))}]"

    def __len__(self) -> int:
        return self.size()

    def __contains__(self, elem: object) -> bool:
        return self.contains(elem)

    def __iter__(self) -> Iterator[E]:
        return Enumeration.__iter__(self.elements())


class VectorEnumerator(Object, Enumeration[E]):
    """Steps through a vector by index, and so sees its changes, as Java's enumeration does."""

    def __init__(self, vector: Vector[E]) -> None:
        self._vector = vector
        self._index = 0

    def hasMoreElements(self) -> bool:
        return self._index < self._vector.elementCount

    def nextElement(self) -> E:
        if self._index >= self._vector.elementCount:
            raise NoSuchElementException("the vector has no more elements")
        self._index += 1
        return self._vector.elementData[self._index - 1]
