"""`Enumeration`, Java's interface for stepping through a collection."""

from collections.abc import Iterator

from midp.base.generics import E_co, Generic
from midp.base.objects import interface


@interface
class Enumeration(Generic[E_co]):
    """Gives a collection's elements one at a time, once. It also works in a `for` loop.

    For a type checker, `Enumeration[str]` says what the elements are.
    """

    def hasMoreElements(self) -> bool:
        """Whether `nextElement` has another element to give."""
        raise NotImplementedError

    def nextElement(self) -> E_co:
        """Return the next element, and move past it.

        Raises:
            NoSuchElementException: If there are no more.
        """
        raise NotImplementedError

    def __iter__(self) -> Iterator[E_co]:
        while self.hasMoreElements():
            yield self.nextElement()
