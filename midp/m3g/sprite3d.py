"""`Sprite3D`, a flat picture at a point in a scene."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from midp.base.arguments import names_wrong_arguments, of_kind
from midp.base.construction import require_init
from midp.base.errors import IllegalArgumentException
from midp.base.ints import i32
from midp.base.objects import MaybeNone
from midp.m3g._checks import animated_crop, required
from midp.m3g._limits import MAX_SPRITE_CROP
from midp.m3g._matrices import Matrix, applied, projected
from midp.m3g.animation_track import AnimationTrack
from midp.m3g.appearance import Appearance
from midp.m3g.image2d import Image2D
from midp.m3g.node import Node
from midp.m3g.object3d import Object3D


class Placement(NamedTuple):
    """Where a sprite's centre is in the view, which runs from -1 to 1, and its size if scaled."""

    x: float
    y: float
    z: float
    width: float
    height: float
    distance: float
    """How far in front of the camera it is."""


@names_wrong_arguments
class Sprite3D(Node):
    """An `image` that always faces the screen, centred on the node's origin.

    If it is `scaled`, it is a square of side 1 in the node's coordinates, and otherwise it keeps
    its size in pixels. Of its `appearance` it uses only the layer, fog and compositing mode, and
    with None it is not drawn.
    """

    _midp_animatable = *Node._midp_animatable, AnimationTrack.CROP
    _midp_scaled: bool = require_init()
    _midp_image: Image2D = require_init()
    _midp_crop: tuple[int, ...] = require_init()
    _midp_appearance: Appearance | None = None

    def __init__(self, scaled: bool, image: Image2D, appearance: Appearance | None) -> None:
        self._midp_scaled = bool(scaled)
        Sprite3D.setImage(self, image)
        self._midp_appearance = of_kind(appearance, Appearance)

    def isScaled(self) -> bool:
        """Whether the sprite shrinks with distance. Only such a one can be picked."""
        return self._midp_scaled

    def setAppearance(self, appearance: Appearance | None) -> None:
        """Be drawn with `appearance`, or with None, not at all."""
        self._midp_appearance = of_kind(appearance, Appearance)

    def getAppearance(self) -> Appearance | MaybeNone:
        """The appearance, or None."""
        return self._midp_appearance

    def setImage(self, image: Image2D) -> None:
        """Show all of `image`, or as much as a crop can."""
        _, height, width = required(image, Image2D, "image")._midp_pixels.shape
        self._midp_image = image
        self._midp_crop = 0, 0, min(width, MAX_SPRITE_CROP), min(height, MAX_SPRITE_CROP)

    def getImage(self) -> Image2D:
        """The image."""
        return self._midp_image

    def setCrop(self, cropX: int, cropY: int, width: int, height: int) -> None:
        """Show the `width` by `height` pixels at (`cropX`, `cropY`). A negative size mirrors them.

        Raises:
            IllegalArgumentException: If a side is over 1,024.
        """
        crop = i32(cropX), i32(cropY), i32(width), i32(height)
        if max(map(abs, crop[2:])) > MAX_SPRITE_CROP:
            raise IllegalArgumentException(f"a side of {width}x{height} is over {MAX_SPRITE_CROP}")
        self._midp_crop = crop

    def getCropX(self) -> int:
        """The left of the part that is shown."""
        return self._midp_crop[0]

    def getCropY(self) -> int:
        """The top of the part that is shown."""
        return self._midp_crop[1]

    def getCropWidth(self) -> int:
        """The width of the part that is shown."""
        return self._midp_crop[2]

    def getCropHeight(self) -> int:
        """The height of the part that is shown."""
        return self._midp_crop[3]

    def _midp_placement(self, to_camera: Matrix, projection: Matrix) -> Placement | None:
        """Where the sprite is, by the specification's formula, or None if it cannot show."""
        x, y, z = origin = projected(to_camera[3::4])
        centre = applied(projection, x, y, z, 1)
        if not (centre[3] > 0 and all(self._midp_crop[2:])):
            return None
        across = math.dist(origin, projected(applied(to_camera, 1, 0, 0, 1)))
        up = math.dist(origin, projected(applied(to_camera, 0, 1, 0, 1)))
        middle = projected(centre)
        width = math.dist(middle, projected(applied(projection, x + across, y, z, 1)))
        height = math.dist(middle, projected(applied(projection, x, y + up, z, 1)))
        placement = Placement(middle[0], middle[1], middle[2], width, height, -z)
        return placement if all(map(math.isfinite, placement)) else None

    def _midp_references(self) -> Iterable[Object3D | None]:
        return *self._midp_tracks, self._midp_image, self._midp_appearance

    def _midp_animate(self, property: int, value: list[float]) -> None:
        if property == AnimationTrack.CROP:
            most = MAX_SPRITE_CROP
            self._midp_crop = animated_crop(self._midp_crop, value, -most, most)
        else:
            super()._midp_animate(property, value)
