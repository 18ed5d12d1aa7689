"""`Group`, a node that holds others."""

from functools import cached_property
from typing import Any, overload

from midp.base.arguments import names_wrong_arguments, of_kind
from midp.base.errors import IllegalArgumentException
from midp.base.ints import i32
from midp.m3g._checks import index_within, required
from midp.m3g._picking import Sightline, first_hit
from midp.m3g.camera import Camera
from midp.m3g.node import Node
from midp.m3g.ray_intersection import RayIntersection


@names_wrong_arguments
class Group(Node):
    """A node that holds others, its children, which move with it."""

    @cached_property
    def _midp_children(self) -> list[Node]:  # type: ignore[override]
        return []  # Made on first use, so that a subclass need not call the constructor.

    def addChild(self, child: Node) -> None:
        """Add `child`, unless it is here already.

        Raises:
            IllegalArgumentException: If it is a `World`, has another parent, or is or holds this.
        """
        if required(child, Node, "child")._midp_parent is not self:
            self._midp_adopt(child)
            self._midp_children.append(child)

    def removeChild(self, child: Node | None) -> None:
        """Take `child` out, if it is here.

        Raises:
            IllegalArgumentException: If that would part a `SkinnedMesh` from one of its bones.
        """
        if of_kind(child, Node) is None or child is None or child._midp_parent is not self:
            return
        bones = (bone for above in self._midp_ancestry() for bone in above._midp_bone_nodes())
        if any(child._midp_holds(bone) for bone in bones):
            raise IllegalArgumentException("the node is or holds a bone of a SkinnedMesh")
        self._midp_children[:] = [each for each in self._midp_children if each is not child]
        child._midp_parent = None

    def getChildCount(self) -> int:
        """The number of children."""
        return len(self._midp_children)

    def getChild(self, index: int) -> Node:
        """The child at `index`, in the order in which they were added.

        Raises:
            IndexOutOfBoundsException: If there is none.
        """
        return self._midp_children[index_within(index, len(self._midp_children), "child")]

    @overload
    def pick(
        self, scope: int, x: float, y: float, camera: Camera, ri: RayIntersection | None, /
    ) -> bool: ...
    @overload
    def pick(
        self,
        scope: int,
        ox: float,
        oy: float,
        oz: float,
        dx: float,
        dy: float,
        dz: float,
        ri: RayIntersection | None,
        /,
    ) -> bool: ...
    def pick(self, scope: int, /, *rest: Any) -> bool:
        """Whether a ray meets anything in this group and in `scope`. The first is put in `ri`.

        - `pick(scope, x, y, camera, ri)` casts it from the camera's near plane to its far one and
          beyond. (0, 0) is the top left of the view, and (1, 1) the bottom right.
        - `pick(scope, ox, oy, oz, dx, dy, dz, ri)` casts it from a point in a direction, both in
          this group's coordinates. This form finds no sprites.

        Raises:
            IllegalArgumentException: If the direction is zero.
            IllegalStateException: If the camera is in another tree, or a mesh could not be drawn.
            ArithmeticException: If the camera's projection or transformation has no inverse.
        """
        if len(rest) == 4:
            x, y, camera, result = rest
            line = Sightline.through(float(x), float(y), required(camera, Camera, "camera"), self)
            ray = line.ray()
        else:
            ox, oy, oz, dx, dy, dz, result = rest
            line, ray = None, tuple(map(float, (ox, oy, oz, dx, dy, dz)))
            if not any(ray[3:]):
                raise IllegalArgumentException("the ray's direction must not be zero")
        of_kind(result, RayIntersection)
        hit = first_hit(self, i32(scope), ray, line)
        if hit and result:
            result._midp_hit, result._midp_ray = hit, ray
        return hit is not None
