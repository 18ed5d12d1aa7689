"""`RayIntersection`, the result of picking."""

from collections.abc import MutableSequence
from typing import NamedTuple

from midp.base.arguments import names_wrong_arguments
from midp.base.objects import MaybeNone, Object
from midp.m3g._checks import fill, index_within, singles
from midp.m3g._limits import TEXTURE_UNITS
from midp.m3g.node import Node


class Hit(NamedTuple):
    """Where a ray meets a node. `coordinates` has s and t for each texture unit in turn."""

    node: Node | None = None
    distance: float = 0
    submesh: int = 0
    normal: tuple[float, ...] = (0, 0, 1)
    coordinates: tuple[float, ...] = (0, 0) * TEXTURE_UNITS


@names_wrong_arguments
class RayIntersection(Object):
    """What `Group.pick` has found. A pick that finds nothing leaves it as it was."""

    _midp_hit = Hit()
    _midp_ray: tuple[float, ...] = 0, 0, 0, 0, 0, 1

    def getIntersected(self) -> Node | MaybeNone:
        """The `Mesh` or `Sprite3D` that was hit, or None at first."""
        return self._midp_hit.node

    def getRay(self, ray: MutableSequence[float]) -> None:
        """Put the ray's origin and then its direction in `ray`, in the group's coordinates.

        Raises:
            IllegalArgumentException: If it has fewer than 6 elements.
        """
        fill(ray, singles(self._midp_ray), "ray")

    def getDistance(self) -> float:
        """How far along the ray the hit is, in lengths of its direction."""
        return singles([self._midp_hit.distance])[0]

    def getSubmeshIndex(self) -> int:
        """Which submesh was hit, or 0 for a sprite."""
        return self._midp_hit.submesh

    def getTextureS(self, index: int) -> float:
        """How far across the texture of the unit `index`, or across a sprite, the hit is."""
        return self.__coordinates(index)[0]

    def getTextureT(self, index: int) -> float:
        """How far down the texture of the unit `index`, or down a sprite, the hit is."""
        return self.__coordinates(index)[1]

    def getNormalX(self) -> float:
        """The x of the normal at the hit, in the node's own coordinates and at a length of 1."""
        return singles(self._midp_hit.normal)[0]

    def getNormalY(self) -> float:
        """The y of the normal."""
        return singles(self._midp_hit.normal)[1]

    def getNormalZ(self) -> float:
        """The z of the normal."""
        return singles(self._midp_hit.normal)[2]

    def __coordinates(self, unit: int) -> list[float]:
        at = 2 * index_within(unit, TEXTURE_UNITS, "texture unit")
        return singles(self._midp_hit.coordinates[at : at + 2])
