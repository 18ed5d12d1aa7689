"""`PolygonMode`, which says which sides of triangles are drawn, and how they are shaded."""

from typing import NamedTuple

from midp.base.arguments import names_wrong_arguments
from midp.m3g._checks import one_of
from midp.m3g.object3d import Object3D
from midp.raster3d.functions import Flags

_CULL_BACK, _CULL_FRONT, _CULL_NONE = 160, 161, 162


class Faces(NamedTuple):
    """The settings of a `PolygonMode` that change the picture."""

    culling: int = _CULL_BACK
    clockwise: bool = False
    flat: bool = False
    two_sided: bool = False
    local_camera: bool = False

    def are_shown(self, anticlockwise: Flags) -> Flags:
        """Which triangles are not culled, given which way each one's corners go round."""
        if self.culling == _CULL_NONE:
            return anticlockwise | True
        return ~anticlockwise if self.clockwise == (self.culling == _CULL_BACK) else anticlockwise


@names_wrong_arguments
class PolygonMode(Object3D):
    """How triangles are culled and shaded.

    At first it is `CULL_BACK`, `WINDING_CCW` and `SHADE_SMOOTH`, with every flag off. That is also
    what an `Appearance` with none has.
    """

    CULL_BACK = _CULL_BACK
    CULL_FRONT = _CULL_FRONT
    CULL_NONE = _CULL_NONE
    """Which side of a triangle is left undrawn."""

    SHADE_FLAT = 164
    SHADE_SMOOTH = 165
    """Whether a triangle has the colour of its last vertex, or a blend of all three."""

    WINDING_CCW = 168
    WINDING_CW = 169
    """Whether the vertices go anticlockwise or clockwise, as seen from a triangle's front."""

    _midp_faces = Faces()
    _midp_perspective = False

    def setCulling(self, mode: int) -> None:
        """Set which side is left undrawn to `mode`."""
        culling = one_of(mode, PolygonMode, "CULL_BACK CULL_FRONT CULL_NONE", "mode")
        self._midp_faces = self._midp_faces._replace(culling=culling)

    def getCulling(self) -> int:
        """Which side is left undrawn."""
        return self._midp_faces.culling

    def setWinding(self, mode: int) -> None:
        """Set which side is the front to `mode`."""
        mode = one_of(mode, PolygonMode, "WINDING_CCW WINDING_CW", "mode")
        self._midp_faces = self._midp_faces._replace(clockwise=mode == PolygonMode.WINDING_CW)

    def getWinding(self) -> int:
        """Which side is the front."""
        return PolygonMode.WINDING_CW if self._midp_faces.clockwise else PolygonMode.WINDING_CCW

    def setShading(self, mode: int) -> None:
        """Set the shading to `mode`."""
        mode = one_of(mode, PolygonMode, "SHADE_FLAT SHADE_SMOOTH", "mode")
        self._midp_faces = self._midp_faces._replace(flat=mode == PolygonMode.SHADE_FLAT)

    def getShading(self) -> int:
        """`SHADE_FLAT` or `SHADE_SMOOTH`."""
        return PolygonMode.SHADE_FLAT if self._midp_faces.flat else PolygonMode.SHADE_SMOOTH

    def setTwoSidedLightingEnable(self, enable: bool) -> None:
        """If `enable`, light a triangle's back by its reversed normals, and not as its front."""
        self._midp_faces = self._midp_faces._replace(two_sided=bool(enable))

    def isTwoSidedLightingEnabled(self) -> bool:
        """Whether the back of a triangle is lit separately."""
        return self._midp_faces.two_sided

    def setLocalCameraLightingEnable(self, enable: bool) -> None:
        """If `enable`, place highlights by where the camera is, and not only by where it points."""
        self._midp_faces = self._midp_faces._replace(local_camera=bool(enable))

    def isLocalCameraLightingEnabled(self) -> bool:
        """Whether highlights depend on where the camera is."""
        return self._midp_faces.local_camera

    def setPerspectiveCorrectionEnable(self, enable: bool) -> None:
        """Set the hint `enable`, for textures in true perspective. Here they always are."""
        self._midp_perspective = bool(enable)

    def isPerspectiveCorrectionEnabled(self) -> bool:
        """The hint as it was set."""
        return self._midp_perspective
