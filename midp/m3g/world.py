"""`World`, the root of a whole scene."""

from collections.abc import Iterable
from typing import Any

from midp.base.arguments import names_wrong_arguments, of_kind
from midp.base.objects import MaybeNone
from midp.m3g._checks import required
from midp.m3g.background import Background
from midp.m3g.camera import Camera
from midp.m3g.group import Group
from midp.m3g.object3d import Object3D


@names_wrong_arguments
class World(Group):
    """A group that has a background and a camera, so that one `Graphics3D.render` draws it all.

    It cannot be inside another node, and its own transformation is not used in drawing.
    """

    _midp_how_to_get = (
        "Take it from the list that Loader.load returns. Another node is drawn with a transform,"
        " as in render(node, None)"
    )
    _midp_may_have_parent = False
    _midp_camera: Camera | None = None
    _midp_background: Background | None = None

    def setActiveCamera(self, camera: Camera) -> None:
        """Be seen through `camera`, which must also be added to this world or a group in it."""
        self._midp_camera = required(camera, Camera, "camera")

    def getActiveCamera(self) -> Camera | MaybeNone:
        """The camera, or None until one is set."""
        return self._midp_camera

    def setBackground(self, background: Background | None) -> None:
        """Clear the view with `background` before drawing, or with None, to black."""
        self._midp_background = of_kind(background, Background)

    def getBackground(self) -> Background | MaybeNone:
        """The background, or None."""
        return self._midp_background

    def _midp_references(self) -> Iterable[Object3D | None]:
        return *super()._midp_references(), self._midp_camera, self._midp_background

    def _midp_relink(self, copies: dict[int, Any]) -> None:
        super()._midp_relink(copies)
        self._midp_camera = copies.get(id(self._midp_camera), self._midp_camera)
