"""`Stack`."""

from typing import Any, TypeVar

from midp.base.errors import EmptyStackException
from midp.runtime.library_locks import wait_for_lock
from midp.util.vector import Vector

T = TypeVar("T")


class Stack(Vector):
    """A vector whose last element is the top."""

    def push(self, item: T) -> T:
        self.addElement(item)
        return item

    def pop(self) -> Any:
        top = self.peek()
        self.removeElementAt(self.size() - 1)
        return top

    def peek(self) -> Any:
        if self._midp_locked_once:
            wait_for_lock(self)
        if not self.size():
            raise EmptyStackException
        return self.elementAt(self.size() - 1)

    def empty(self) -> bool:
        return self.size() == 0

    def search(self, o: object) -> int:
        """The distance from the top, which is 1, or -1."""
        index = self.lastIndexOf(o)
        return self.size() - index if index >= 0 else -1
