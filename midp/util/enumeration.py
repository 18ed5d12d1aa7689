"""`Enumeration`."""

from collections.abc import Iterator
from typing import Any

from midp.base.objects import interface


@interface
class Enumeration:
    """Gives elements one at a time. It also serves in a `for` loop."""

    def hasMoreElements(self) -> bool:
        raise NotImplementedError

    def nextElement(self) -> Any:
        raise NotImplementedError

    def __iter__(self) -> Iterator[Any]:
        while self.hasMoreElements():
            yield self.nextElement()
