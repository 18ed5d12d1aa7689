"""`Mesh`, a node made of triangles."""

from collections.abc import Iterable, Sequence
from typing import Any, overload

from midp.base.arguments import names_wrong_arguments, of_kind
from midp.base.construction import require_init
from midp.base.errors import IllegalArgumentException, not_null
from midp.base.objects import MaybeNone
from midp.m3g._checks import check_room, index_within, required
from midp.m3g.appearance import Appearance
from midp.m3g.index_buffer import IndexBuffer
from midp.m3g.node import Node
from midp.m3g.object3d import Object3D
from midp.m3g.vertex_buffer import VertexBuffer
from midp.raster3d.functions import Floats


@names_wrong_arguments
class Mesh(Node):
    """A rigid shape: some vertices, and "submeshes" of triangles that each have an appearance.

    - `Mesh(vertices, submesh, appearance)` has one submesh.
    - `Mesh(vertices, submeshes, appearances)` takes two lists. The second may be None.

    A submesh whose appearance is None is neither drawn nor picked.

    Raises:
        IllegalArgumentException: If there are no submeshes, or fewer appearances.
    """

    _midp_vertices: VertexBuffer = require_init()
    _midp_submeshes: tuple[IndexBuffer, ...] = require_init()
    _midp_appearances: tuple[Appearance | None, ...] = require_init()

    @overload
    def __init__(
        self, vertices: VertexBuffer, submesh: IndexBuffer, appearance: Appearance | None, /
    ) -> None: ...
    @overload
    def __init__(
        self,
        vertices: VertexBuffer,
        submeshes: Sequence[IndexBuffer],
        appearances: Sequence[Appearance | None] | None,
        /,
    ) -> None: ...
    def __init__(self, vertices: VertexBuffer, submeshes: Any, appearances: Any, /) -> None:
        self._midp_set_parts(vertices, submeshes, appearances)

    def getVertexBuffer(self) -> VertexBuffer:
        """The vertices, as they are before any morphing or skinning."""
        return self._midp_vertices

    def getSubmeshCount(self) -> int:
        """The number of submeshes."""
        return len(self._midp_submeshes)

    def getIndexBuffer(self, index: int) -> IndexBuffer:
        """The triangles of the submesh at `index`.

        Raises:
            IndexOutOfBoundsException: If there is none. So do the next two methods.
        """
        return self._midp_submeshes[self.__index(index)]

    def setAppearance(self, index: int, appearance: Appearance | None) -> None:
        """Draw the submesh at `index` with `appearance`."""
        appearances = list(self._midp_appearances)
        appearances[self.__index(index)] = of_kind(appearance, Appearance)
        self._midp_appearances = tuple(appearances)

    def getAppearance(self, index: int) -> Appearance | MaybeNone:
        """The appearance of the submesh at `index`, or None."""
        return self._midp_appearances[self.__index(index)]

    def __index(self, index: int) -> int:
        return index_within(index, len(self._midp_submeshes), "submesh")

    def _midp_set_parts(self, vertices: VertexBuffer, submeshes: Any, appearances: Any) -> None:
        self._midp_vertices = required(vertices, VertexBuffer, "the VertexBuffer")
        if isinstance(not_null(submeshes, "the submesh"), IndexBuffer):
            submeshes, appearances = [submeshes], [appearances]
        self._midp_submeshes = tuple(required(each, IndexBuffer, "a submesh") for each in submeshes)
        if not (count := len(self._midp_submeshes)):
            raise IllegalArgumentException("a mesh needs a submesh")
        appearances = [None] * count if appearances is None else appearances
        check_room(appearances, count, "appearances")
        self._midp_appearances = tuple(of_kind(each, Appearance) for each in appearances[:count])

    def _midp_table(self) -> Floats:
        """The vertex table of the mesh as it is now shaped."""
        return self._midp_vertices._midp_table()

    def _midp_enabled_submeshes(self) -> list[tuple[int, IndexBuffer, Appearance]]:
        pairs = enumerate(zip(self._midp_submeshes, self._midp_appearances, strict=True))
        return [(at, triangles, appearance) for at, (triangles, appearance) in pairs if appearance]

    def _midp_references(self) -> Iterable[Object3D | None]:
        parts = self._midp_vertices, *self._midp_submeshes, *self._midp_appearances
        return *super()._midp_references(), *parts
