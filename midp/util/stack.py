"""`Stack`, a `Vector` that is used last in, first out."""

from midp.base.errors import EmptyStackException
from midp.base.generics import E
from midp.runtime.library_locks import wait_for_lock
from midp.util.vector import Vector


class Stack(Vector[E]):
    """A last-in, first-out stack. It is a `Vector` whose last element is the top.

    For a type checker, `Stack[int]` says what the elements are.
    """

    def push(self, item: E) -> E:
        """Put `item` on the top, and return it."""
        self.addElement(item)
        return item

    def pop(self) -> E:
        """Remove the top item, and return it.

        Raises:
            EmptyStackException: If the stack is empty.
        """
        top = self.peek()
        self.removeElementAt(self.size() - 1)
        return top

    def peek(self) -> E:
        """The top item, which stays on the stack.

        Raises:
            EmptyStackException: If the stack is empty.
        """
        if self._midp_locked_once:
            wait_for_lock(self)
        if not self.size():
            raise EmptyStackException
        return self.elementAt(self.size() - 1)

    def empty(self) -> bool:
        """Whether the stack has no items."""
        return self.size() == 0

    def search(self, o: object) -> int:
        """How deep the topmost item that equals `o` is, where the top is 1, or else -1."""
        index = self.lastIndexOf(o)
        return self.size() - index if index >= 0 else -1
