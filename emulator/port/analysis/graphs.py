"""Two algorithms on graphs, which several analyses need."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from typing import Generic, TypeVar

T = TypeVar("T", bound=Hashable)


class Groups(Generic[T]):
    """Things that are merged into groups. One of each group stands for it."""

    def __init__(self) -> None:
        self._above: dict[T, T] = {}

    def find(self, item: T) -> T:
        path = []
        while item in self._above:
            path.append(item)
            item = self._above[item]
        self._above.update(dict.fromkeys(path, item))
        return item

    def merge(self, one: T, other: T) -> None:
        one, other = self.find(one), self.find(other)
        if one != other:
            self._above[other] = one


def components(needs: Mapping[T, Iterable[T]]) -> Iterator[list[T]]:
    """The groups of nodes that all need each other, each after every group that it needs.

    This is Tarjan's algorithm, without recursion.
    """
    order: dict[T, int] = {}
    lowest: dict[T, int] = {}
    stack: list[T] = []
    for root in needs:
        calls = [] if root in order else [(root, iter(needs[root]), 0)]
        while calls:
            node, rest, height = calls[-1]
            if node not in order:
                order[node] = lowest[node] = len(order)
                stack.append(node)
            for other in rest:
                if other not in order:
                    calls.append((other, iter(needs.get(other, ())), len(stack)))
                    break
                if other in lowest:
                    lowest[node] = min(lowest[node], order[other])
            else:
                calls.pop()
                if lowest[node] < order[node]:
                    lowest[calls[-1][0]] = min(lowest[calls[-1][0]], lowest[node])
                    continue
                group, stack[height:] = stack[height:], []
                for each in group:
                    del lowest[each]
                yield group
