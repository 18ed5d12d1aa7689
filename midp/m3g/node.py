"""`Node`, the base of everything that has a place in a scene's tree."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, ClassVar, NamedTuple, Self

from midp.base.arguments import names_wrong_arguments, of_kind
from midp.base.errors import IllegalArgumentException, IllegalStateException
from midp.base.ints import i32
from midp.base.objects import MaybeNone
from midp.m3g._alignment import aligned
from midp.m3g._checks import clamped, one_of, required, within
from midp.m3g._costs import INVERSE, PRODUCT, charge_floats
from midp.m3g._matrices import IDENTITY, Matrix, inverse, product
from midp.m3g.animation_track import AnimationTrack
from midp.m3g.object3d import Object3D, walk
from midp.m3g.transform import Transform, give_matrix, matrix_of
from midp.m3g.transformable import Transformable

_PRECISION = 2.0**-17
"""The specification keeps 16 bits of a number, and exporters write such ones as 1.0000001."""


class _Aim(NamedTuple):
    """What one axis of a node is aligned with."""

    reference: Node | None
    target: int


@names_wrong_arguments
class Node(Transformable):
    """The base of `Group`, `Mesh`, `Sprite3D`, `Camera` and `Light`.

    Its transformation leads from its own coordinates to those of its parent.
    """

    NONE = 144
    ORIGIN = 145
    X_AXIS = 146
    Y_AXIS = 147
    Z_AXIS = 148
    """What an axis is aligned with: nothing, the way to another node, or an axis of that node."""

    _midp_animatable: ClassVar[tuple[int, ...]] = (
        *Transformable._midp_animatable,
        AnimationTrack.ALPHA,
        AnimationTrack.PICKABILITY,
        AnimationTrack.VISIBILITY,
    )
    _midp_may_have_parent = True
    _midp_parent: Node | None = None
    _midp_children: Sequence[Node] = ()
    _midp_rendered = _midp_pickable = True
    _midp_alpha = 1.0
    _midp_scope = -1
    _midp_z_aim = _midp_y_aim = _Aim(None, NONE)

    def getParent(self) -> Node | MaybeNone:
        """The `Group` or `SkinnedMesh` that holds this node, or None."""
        return self._midp_parent

    def setRenderingEnable(self, enable: bool) -> None:
        """Show or hide this node and its descendants, lights included, by `enable`."""
        self._midp_rendered = bool(enable)

    def isRenderingEnabled(self) -> bool:
        """Whether this node is shown, provided that its ancestors are. At first it is."""
        return self._midp_rendered

    def setPickingEnable(self, enable: bool) -> None:
        """Let `Group.pick` find this node and its descendants, or not, by `enable`."""
        self._midp_pickable = bool(enable)

    def isPickingEnabled(self) -> bool:
        """Whether this node can be picked, provided that its ancestors can. At first it can."""
        return self._midp_pickable

    def setAlphaFactor(self, alphaFactor: float) -> None:
        """Multiply the alpha of this node and its descendants by `alphaFactor`.

        That fades only what has a `CompositingMode` which blends by alpha.

        Raises:
            IllegalArgumentException: If it is outside 0 to 1.
        """
        self._midp_alpha = within(alphaFactor, 0, 1, "alphaFactor")

    def getAlphaFactor(self) -> float:
        """This node's own alpha factor, which is 1 at first."""
        return self._midp_alpha

    def setScope(self, scope: int) -> None:
        """Set the bits `scope`. A camera, light or pick affects only nodes that share a bit."""
        self._midp_scope = i32(scope)

    def getScope(self) -> int:
        """The scope, which is -1 at first and is not inherited."""
        return self._midp_scope

    def setTransform(self, transform: Transform | None) -> None:
        """Copy `transform` to the matrix part. None is the identity.

        Raises:
            IllegalArgumentException: If its bottom row is not (0, 0, 0, 1).
        """
        matrix, bottom = matrix_of(transform), IDENTITY[12:]
        if not all(abs(a - b) <= _PRECISION for a, b in zip(matrix[12:], bottom, strict=True)):
            raise IllegalArgumentException("the bottom row of a node's matrix must be (0, 0, 0, 1)")
        self._midp_matrix, self._midp_combined = matrix[:12] + bottom, None

    def getTransformTo(self, target: Node, transform: Transform) -> bool:
        """Put in `transform` the matrix from this node's coordinates to those of `target`.

        The result is whether the two are in one tree, without which there is no such matrix.

        Raises:
            ArithmeticException: If a transformation on the way down to `target` has no inverse.
        """
        required(transform, Transform, "transform")
        matrix = self._midp_matrix_to(required(target, Node, "target"))
        if matrix is not None:
            give_matrix(transform, matrix)
        return matrix is not None

    def setAlignment(
        self, zRef: Node | None, zTarget: int, yRef: Node | None, yTarget: int
    ) -> None:
        """Have `align` point the z axis at `zTarget` of `zRef`, and y at `yTarget` of `yRef`.

        A reference of None means the node that `align` is given. With both axes aligned, y gets
        only as near as z allows.

        Raises:
            IllegalArgumentException: If a reference is this node, or both axes have one target.
        """
        targets = "NONE ORIGIN X_AXIS Y_AXIS Z_AXIS"
        z = _Aim(of_kind(zRef, Node), one_of(zTarget, Node, targets, "zTarget"))
        y = _Aim(of_kind(yRef, Node), one_of(yTarget, Node, targets, "yTarget"))
        if zRef is self or yRef is self:
            raise IllegalArgumentException("a node cannot be aligned with itself")
        if zRef is yRef and z.target == y.target != Node.NONE:
            raise IllegalArgumentException("the z and y axes cannot have the same target")
        self._midp_z_aim, self._midp_y_aim = z, y

    def getAlignmentTarget(self, axis: int) -> int:
        """The target of `axis`, which is `Y_AXIS` or `Z_AXIS`."""
        return self.__aim(axis).target

    def getAlignmentReference(self, axis: int) -> Node | MaybeNone:
        """The reference of `axis`, which is `Y_AXIS` or `Z_AXIS`."""
        return self.__aim(axis).reference

    def align(self, reference: Node | None) -> None:
        """Set the orientation of this node and of its descendants, as `setAlignment` has asked.

        `reference`, such as the camera, serves those that name none. None means this node.

        Raises:
            IllegalArgumentException: If `reference` is in another tree.
            IllegalStateException: If a node's reference is in another tree, or is that node itself
                or one of its descendants.
            ArithmeticException: If a transformation that is needed has no inverse.
        """
        common = of_kind(reference, Node) or self
        if common._midp_ancestry()[-1] is not self._midp_ancestry()[-1]:
            raise IllegalArgumentException("the reference is in another scene")
        for node in self._midp_descendants():
            z, y = node._midp_z_aim, node._midp_y_aim
            if z.target != Node.NONE or y.target != Node.NONE:
                node._midp_orient(aligned(node.__direction(z, common), node.__direction(y, common)))

    def __aim(self, axis: int) -> _Aim:
        is_y = one_of(axis, Node, "Y_AXIS Z_AXIS", "axis") == Node.Y_AXIS
        return self._midp_y_aim if is_y else self._midp_z_aim

    def __direction(self, aim: _Aim, common: Node) -> Sequence[float] | None:
        """Which way an axis should point, in the parent's coordinates."""
        if aim.target == Node.NONE:
            return None
        reference = aim.reference or common
        if self._midp_holds(reference):
            raise IllegalStateException("a node cannot be aligned with itself or its descendant")
        matrix = reference._midp_matrix_to(self._midp_parent) if self._midp_parent else None
        if matrix is None:
            raise IllegalStateException("a node is aligned with one in another scene")
        if aim.target == Node.ORIGIN:
            return [
                to - own for to, own in zip(matrix[3:12:4], self._midp_translation, strict=True)
            ]
        return matrix[aim.target - Node.X_AXIS : 12 : 4]

    def _midp_ancestry(self) -> list[Node]:
        """This node, its parent, and so on up to the root."""
        nodes = [self]
        while parent := nodes[-1]._midp_parent:
            nodes.append(parent)
        return nodes

    def _midp_descendants(self) -> Iterator[Node]:
        """This node and all below it."""
        return walk(self, lambda node: node._midp_children)

    def _midp_holds(self, other: Node) -> bool:
        """Whether `other` is this node or is below it."""
        return any(each is self for each in other._midp_ancestry())

    def _midp_matrix_to(self, target: Node) -> Matrix | None:
        up, down = self._midp_ancestry(), target._midp_ancestry()
        if up[-1] is not down[-1]:
            return None
        while up and down and up[-1] is down[-1]:
            del up[-1], down[-1]
        charge_floats(PRODUCT * len(up + down) + INVERSE * bool(down))
        return product(inverse(_chained(down)), _chained(up))

    def _midp_adopt(self, child: Node) -> None:
        """Become the parent of a node, if that keeps the scene a tree."""
        if not child._midp_may_have_parent:
            raise IllegalArgumentException("a World cannot be inside another node")
        if child._midp_parent is not None:
            raise IllegalArgumentException("the node already has a parent")
        if child is self or (child._midp_children and child._midp_holds(self)):
            raise IllegalArgumentException("a node cannot be inside itself")
        child._midp_parent = self

    def _midp_bone_nodes(self) -> Iterable[Node]:
        """The descendants that must stay below this node, because they move its vertices."""
        return ()

    def _midp_references(self) -> Iterable[Object3D | None]:
        return *self._midp_tracks, *self._midp_children

    def _midp_duplicate(self) -> Self:
        copies = {id(node): node._midp_copy() for node in self._midp_descendants()}
        for copy in copies.values():
            copy._midp_relink(copies)
        root: Any = copies[id(self)]
        root._midp_parent = None
        return root  # type: ignore[no-any-return]

    def _midp_relink(self, copies: dict[int, Any]) -> None:
        """In a new copy, refer to the `copies` of nodes, which are by their originals' `id`."""
        self._midp_parent = copies.get(id(self._midp_parent))
        self._midp_children = [copies[id(each)] for each in self._midp_children]
        self._midp_z_aim, self._midp_y_aim = (
            _Aim(copies.get(id(reference), reference), target)
            for reference, target in (self._midp_z_aim, self._midp_y_aim)
        )

    def _midp_animate(self, property: int, value: list[float]) -> None:
        if property == AnimationTrack.ALPHA:
            self._midp_alpha = clamped(value[0], 0.0, 1.0)
        elif property == AnimationTrack.PICKABILITY:
            self._midp_pickable = value[0] >= 0.5
        elif property == AnimationTrack.VISIBILITY:
            self._midp_rendered = value[0] >= 0.5
        else:
            super()._midp_animate(property, value)


def _chained(nodes: list[Node]) -> Matrix:
    """The matrix that leads out of each of these nodes in turn."""
    matrix = IDENTITY
    for node in nodes:
        matrix = product(node._midp_composite(), matrix)
    return matrix


def enabled_nodes(
    root: Node, matrix: Matrix, picking: bool = False
) -> Iterator[tuple[Node, Matrix, float]]:
    """A node and its descendants, but not those that are hidden, or that cannot be picked.

    Each comes with its matrix, where that of `root` is `matrix`, and its inherited alpha factor.
    """
    pending = [(root, matrix, 1.0)]
    while pending:
        node, matrix, alpha = pending.pop()
        if node._midp_pickable if picking else node._midp_rendered:
            if node is not root:
                matrix = product(matrix, node._midp_composite())
            alpha *= node._midp_alpha
            charge_floats(PRODUCT)
            yield node, matrix, alpha
            pending += [(child, matrix, alpha) for child in reversed(node._midp_children)]
