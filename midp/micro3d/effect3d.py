"""`Effect3D`, the lighting, shading and blending that a drawing call uses."""

from typing import Any, overload

from midp.base.arguments import names_wrong_arguments, of_kind
from midp.base.objects import Object
from midp.micro3d._checks import in_range
from midp.micro3d._drawing.looks import ToonLevels, toon_levels
from midp.micro3d.light import Light
from midp.micro3d.texture import Texture, checked_texture


@names_wrong_arguments
class Effect3D(Object):
    """The effects that are switched on for a drawing call. A polygon gets only those it asks for.

    Toon shading and the sphere map work only while there is a light.

    - `Effect3D()` has no light, normal shading, blending switched on, and no sphere map.
    - `Effect3D(light, shading, isEnableTrans, tex)` sets those four. `light` and `tex` may be None.

    Raises:
        IllegalArgumentException: If `shading` is unknown, or `tex` was made for a model.
    """

    NORMAL_SHADING = 0
    TOON_SHADING = 1
    """Brightness that varies smoothly, or that has only the two levels of `setToonParams`."""

    _midp_toon = ToonLevels(0, 0, 0)

    @overload
    def __init__(self) -> None: ...
    @overload
    def __init__(
        self, light: Light | None, shading: int, isEnableTrans: bool, tex: Texture | None, /
    ) -> None: ...
    def __init__(self, *args: Any) -> None:
        light, shading, blends, sphere = args or (None, self.NORMAL_SHADING, True, None)
        self._midp_light: Light | None = of_kind(light, Light)
        self._midp_shading = in_range(shading, 0, 1, "shading")
        self._midp_blends = bool(blends)
        self._midp_sphere = _checked_sphere(sphere)

    def getLight(self) -> Light | None:
        """The light, or None."""
        return self._midp_light

    def setLight(self, light: Light | None) -> None:
        """Use `light`, or with None draw everything at its full brightness."""
        self._midp_light = of_kind(light, Light)

    def getShadingType(self) -> int:
        """`NORMAL_SHADING` or `TOON_SHADING`."""
        return self._midp_shading

    def setShadingType(self, shading: int) -> None:
        """Set the `shading` to `NORMAL_SHADING` or `TOON_SHADING`.

        Raises:
            IllegalArgumentException: If it is neither.
        """
        self._midp_shading = in_range(shading, 0, 1, "shading")

    def getToonThreshold(self) -> int:
        """The brightness at which toon shading changes from its low level to its high one."""
        return self._midp_toon.threshold

    def getToonHigh(self) -> int:
        """Toon shading's high level."""
        return self._midp_toon.high

    def getToonLow(self) -> int:
        """Toon shading's low level."""
        return self._midp_toon.low

    def setToonParams(self, threshold: int, high: int, low: int) -> None:
        """Have toon shading draw a brightness below `threshold` as `low`, and any other as `high`.

        255 is full brightness. All three start as 0.

        Raises:
            IllegalArgumentException: If a value is outside 0 to 255.
        """
        self._midp_toon = toon_levels(threshold, high, low)

    def isTransparency(self) -> bool:
        """Whether polygons are blended, if they ask to be."""
        return self._midp_blends

    def setTransparency(self, isEnable: bool) -> None:
        """Allow half, additive and subtractive blending if `isEnable`. Colour keys always work."""
        self._midp_blends = bool(isEnable)

    def getSphereTexture(self) -> Texture | None:
        """The sphere map, or None."""
        return self._midp_sphere

    def setSphereTexture(self, tex: Texture | None) -> None:
        """Use `tex`, a picture of a mirror ball, as the reflection that is added to shiny polygons.

        Raises:
            IllegalArgumentException: If it was made for a model.
        """
        self._midp_sphere = _checked_sphere(tex)

    def getShading(self) -> int:
        """The older name of `getShadingType()`."""
        return self._midp_shading

    def setShading(self, shading: int) -> None:
        """The older name of `setShadingType(shading)`."""
        self.setShadingType(shading)

    def getThreshold(self) -> int:
        """The older name of `getToonThreshold()`."""
        return self._midp_toon.threshold

    def getThresholdHigh(self) -> int:
        """The older name of `getToonHigh()`."""
        return self._midp_toon.high

    def getThresholdLow(self) -> int:
        """The older name of `getToonLow()`."""
        return self._midp_toon.low

    def setThreshold(self, threshold: int, high: int, low: int) -> None:
        """The older name of `setToonParams(threshold, high, low)`."""
        self.setToonParams(threshold, high, low)

    def isSemiTransparentEnabled(self) -> bool:
        """The older name of `isTransparency()`."""
        return self._midp_blends

    def setSemiTransparentEnabled(self, isEnable: bool) -> None:
        """The older name of `setTransparency(isEnable)`."""
        self.setTransparency(isEnable)

    def getSphereMap(self) -> Texture | None:
        """The older name of `getSphereTexture()`."""
        return self._midp_sphere

    def setSphereMap(self, tex: Texture | None) -> None:
        """The older name of `setSphereTexture(tex)`."""
        self.setSphereTexture(tex)


def _checked_sphere(tex: Texture | None) -> Texture | None:
    return None if tex is None else checked_texture(tex, for_model=False)
