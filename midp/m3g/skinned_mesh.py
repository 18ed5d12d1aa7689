"""`SkinnedMesh`, a mesh that bends with a skeleton."""

from collections.abc import Iterable, MutableSequence, Sequence
from typing import Any, NamedTuple, overload

import numpy as np

from midp.base.arguments import names_wrong_arguments
from midp.base.construction import require_init
from midp.base.errors import (
    IllegalArgumentException,
    IllegalStateException,
    IndexOutOfBoundsException,
)
from midp.base.ints import i32
from midp.m3g._checks import check_room, fill, required, singles, within
from midp.m3g._costs import PRODUCT, VECTOR, charge_floats
from midp.m3g._limits import MAX_VERTICES
from midp.m3g._matrices import IDENTITY, Matrix, product
from midp.m3g._skinning import Influences, WeightedRange, influences, skinned
from midp.m3g.appearance import Appearance
from midp.m3g.group import Group
from midp.m3g.index_buffer import IndexBuffer
from midp.m3g.mesh import Mesh
from midp.m3g.node import Node
from midp.m3g.transform import Transform, give_matrix
from midp.m3g.vertex_buffer import VertexBuffer
from midp.raster3d.functions import Floats


class _Bone(NamedTuple):
    node: Node
    at_rest: Matrix
    """From the mesh's coordinates to the bone's, when it was first added."""
    ranges: list[WeightedRange]


@names_wrong_arguments
class SkinnedMesh(Mesh):
    """A mesh whose vertices follow "bones", which are nodes of its `skeleton`.

    - `SkinnedMesh(vertices, submesh, appearance, skeleton)` has one submesh.
    - `SkinnedMesh(vertices, submeshes, appearances, skeleton)` takes lists, as `Mesh` does.

    The skeleton is a `Group` that becomes the mesh's child, so any meshes in it are drawn too.

    Raises:
        IllegalArgumentException: If the skeleton is a `World`, or has a parent.
    """

    _midp_bones: list[_Bone] = require_init()
    _midp_influences: Influences | None = None

    @overload
    def __init__(
        self,
        vertices: VertexBuffer,
        submesh: IndexBuffer,
        appearance: Appearance | None,
        skeleton: Group,
        /,
    ) -> None: ...
    @overload
    def __init__(
        self,
        vertices: VertexBuffer,
        submeshes: Sequence[IndexBuffer],
        appearances: Sequence[Appearance | None] | None,
        skeleton: Group,
        /,
    ) -> None: ...
    def __init__(
        self, vertices: VertexBuffer, submeshes: Any, appearances: Any, skeleton: Group, /
    ) -> None:
        required(skeleton, Group, "skeleton")
        self._midp_set_parts(vertices, submeshes, appearances)
        self._midp_adopt(skeleton)
        self._midp_children, self._midp_bones = [skeleton], []

    def getSkeleton(self) -> Group:
        """The skeleton."""
        (skeleton,) = self._midp_children
        assert isinstance(skeleton, Group)
        return skeleton

    def addTransform(self, bone: Node, weight: int, firstVertex: int, numVertices: int) -> None:
        """Have `numVertices` vertices, from `firstVertex` on, follow `bone` from where it is now.

        A vertex is shared among its four strongest bones, by the `weight` of each.

        Raises:
            IllegalArgumentException: If `bone` is not in the skeleton, or `weight` or `numVertices`
                is not positive.
            IndexOutOfBoundsException: If the vertices do not lie among the first 65,535.
            ArithmeticException: If a transformation on the way down to `bone` has no inverse.
        """
        number = self.__number_of(bone)
        weight, first = int(within(i32(weight), 1, None, "weight")), int(firstVertex)
        end = first + int(within(int(numVertices), 1, None, "numVertices"))
        if first < 0 or end > MAX_VERTICES:
            raise IndexOutOfBoundsException(f"the vertices must lie from 0 to {MAX_VERTICES - 1}")
        if number is None:
            number = len(self._midp_bones)
            self._midp_bones.append(_Bone(bone, self._midp_matrix_to(bone) or IDENTITY, []))
        self._midp_bones[number].ranges.append(WeightedRange(weight, first, end))
        self._midp_influences = None

    def getBoneTransform(self, bone: Node, transform: Transform) -> None:
        """Put in `transform` the matrix from the mesh to `bone`, as it was when that was added.

        Raises:
            IllegalArgumentException: If `bone` is not in the skeleton.
        """
        required(transform, Transform, "transform")
        number = self.__number_of(bone)
        give_matrix(transform, IDENTITY if number is None else self._midp_bones[number].at_rest)

    def getBoneVertices(
        self,
        bone: Node,
        indices: MutableSequence[int] | None,
        weights: MutableSequence[float] | None,
    ) -> int:
        """Count the vertices that `bone` moves. Put them in `indices`, and its shares in `weights`.

        Pass None for either to get only the count.

        Raises:
            IllegalArgumentException: If `bone` is not in the skeleton, or a list is too short.
        """
        if (number := self.__number_of(bone)) is None:
            return 0
        bindings = self.__influences()
        is_its = np.equal(bindings.bones.T, number + 1)
        vertices = np.nonzero(is_its)[0].tolist()
        if indices is not None and weights is not None:
            check_room(weights, len(vertices), "weights")
            fill(indices, vertices, "indices")
            fill(weights, singles(bindings.shares.T[is_its]), "weights")
        return len(vertices)

    def __number_of(self, bone: Node) -> int | None:
        """The place among the bones of a node of the skeleton, or None if it moves nothing."""
        if required(bone, Node, "bone") is self or not self._midp_holds(bone):
            raise IllegalArgumentException("the bone is not in this mesh's skeleton")
        return next((at for at, each in enumerate(self._midp_bones) if each.node is bone), None)

    def __influences(self) -> Influences:
        if self._midp_influences is None:
            self._midp_influences = influences([bone.ranges for bone in self._midp_bones])
        return self._midp_influences

    def _midp_table(self) -> Floats:
        table = super()._midp_table()
        if not self._midp_bones:
            return table
        bindings = self.__influences()
        if (moved := bindings.bones.shape[1]) > table.shape[1]:
            raise IllegalStateException(
                f"a bone moves vertex {moved - 1}, and there are only {table.shape[1]}"
            )
        to_mesh = {id(self): IDENTITY}
        for node in self._midp_children[0]._midp_descendants():
            to_mesh[id(node)] = product(to_mesh[id(node._midp_parent)], node._midp_composite())
        movements = [product(to_mesh[id(bone.node)], bone.at_rest) for bone in self._midp_bones]
        charge_floats(PRODUCT * (len(to_mesh) + len(movements)) + VECTOR * moved)
        return skinned(table, bindings, movements)

    def _midp_bone_nodes(self) -> Iterable[Node]:
        return (bone.node for bone in self._midp_bones)

    def _midp_relink(self, copies: dict[int, Any]) -> None:
        super()._midp_relink(copies)
        self._midp_bones = [
            _Bone(copies[id(node)], at_rest, ranges.copy())
            for node, at_rest, ranges in self._midp_bones
        ]
