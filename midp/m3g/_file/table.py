"""The objects that a file has given so far, and the reading of references to them (section 8)."""

from collections.abc import Sequence
from typing import TypeVar

from midp.base.errors import IOException
from midp.m3g._file.fields import FieldReader
from midp.m3g._file.limits import MAX_TREE_DEPTH, LoadLimits, check_limit
from midp.m3g.node import Node
from midp.m3g.object3d import Object3D

T = TypeVar("T", bound=Object3D)

_FIRST_INDEX = 2
"""Index 0 is null, and 1 is the header."""


class ObjectTable:
    """The objects of one file, by index.

    `heights` has, by `id`, the levels of the tree below each node that has children. All the files
    of a call share it, since a tree may go on in another file.
    """

    def __init__(self, limits: LoadLimits, heights: dict[int, tuple[Node, int]]) -> None:
        self.limits = limits
        self._heights = heights
        self._objects: list[Object3D] = []
        self._referenced: set[int] = set()

    @property
    def next_index(self) -> int:
        return _FIRST_INDEX + len(self._objects)

    def add(self, made: Object3D) -> None:
        self._objects.append(made)

    def refer_to(self, index: int) -> Object3D:
        """The object at an index, which is then no longer a root."""
        if not _FIRST_INDEX <= index < self.next_index:
            raise IOException(f"it refers to object {index}, which is not an earlier 3D object")
        self._referenced.add(index)
        return self._objects[index - _FIRST_INDEX]

    def roots(self) -> list[Object3D]:
        """The objects that no other refers to, in the file's order."""
        numbered = enumerate(self._objects, _FIRST_INDEX)
        return [each for index, each in numbered if index not in self._referenced]

    def check_height(self, parent: Node, children: Sequence[Node]) -> None:
        """Note how tall a new node's tree is, and refuse one that is too tall."""
        below = (self._heights.get(id(child), (child, 1))[1] for child in children)
        height = 1 + max(below, default=0)
        check_limit(height, MAX_TREE_DEPTH, "levels of nodes")
        self._heights[id(parent)] = parent, height  # Holding the node keeps its `id` its own.


class ObjectReader(FieldReader):
    """Reads the data of one object, which may refer to earlier ones."""

    def __init__(self, data: memoryview, table: ObjectTable) -> None:
        super().__init__(data)
        self.table = table
        self.limits = table.limits

    def count(self) -> int:
        """The length of a list, which is counted against the limit."""
        count = self.uint32()
        self.limits.entries.take(count)
        return count

    def optional(self, kind: type[T]) -> T | None:
        """A reference to an object of this class, or None."""
        if not (index := self.uint32()):
            return None
        found = self.table.refer_to(index)
        if not isinstance(found, kind):
            raise IOException(
                f"it refers to object {index}, of class {type(found).__name__}, where it needs"
                f" one of class {kind.__name__}"
            )
        return found

    def required(self, kind: type[T]) -> T:
        """A reference that must not be null."""
        if (found := self.optional(kind)) is None:
            raise IOException(f"it lacks its {kind.__name__}")
        return found
