"""`CompositingMode`, which says how a surface's pixels join those already drawn."""

from midp.base.arguments import names_wrong_arguments
from midp.m3g._checks import one_of, within
from midp.m3g.object3d import Object3D
from midp.raster3d.batch import Blend, DrawStyle


@names_wrong_arguments
class CompositingMode(Object3D):
    """How pixels are tested, and blended with those under them.

    At first it is `REPLACE`, with every flag on and every number 0. That is also what an
    `Appearance` with none has.
    """

    ALPHA = 64
    ALPHA_ADD = 65
    MODULATE = 66
    MODULATE_X2 = 67
    REPLACE = 68
    """Ways to blend a new colour `s`, of alpha `a`, with the old one `d`. In order, the results are
    `s*a + d*(1-a)`, `s*a + d`, `s*d`, `2*s*d` and `s`."""

    _midp_style = DrawStyle(alpha_threshold=0.0, depth_offset=(0.0, 0.0))

    def setBlending(self, mode: int) -> None:
        """Blend by `mode`."""
        mode = one_of(mode, CompositingMode, "ALPHA ALPHA_ADD MODULATE MODULATE_X2 REPLACE", "mode")
        self._midp_style = self._midp_style._replace(blend=_BLENDS[mode - CompositingMode.ALPHA])

    def getBlending(self) -> int:
        """The way of blending."""
        return CompositingMode.ALPHA + _BLENDS.index(self._midp_style.blend)

    def setAlphaThreshold(self, threshold: float) -> None:
        """Leave out each pixel whose alpha is below `threshold`.

        Raises:
            IllegalArgumentException: If it is outside 0 to 1.
        """
        threshold = within(threshold, 0, 1, "threshold")
        self._midp_style = self._midp_style._replace(alpha_threshold=threshold)

    def getAlphaThreshold(self) -> float:
        """The least alpha that is drawn."""
        return self._midp_style.alpha_threshold

    def setAlphaWriteEnable(self, enable: bool) -> None:
        """Let the target's alpha change, or not, by `enable`."""
        self._midp_style = self._midp_style._replace(alpha_write=bool(enable))

    def isAlphaWriteEnabled(self) -> bool:
        """Whether the target's alpha may change."""
        return self._midp_style.alpha_write

    def setColorWriteEnable(self, enable: bool) -> None:
        """Let the target's red, green and blue change, or not, by `enable`."""
        self._midp_style = self._midp_style._replace(colour_write=bool(enable))

    def isColorWriteEnabled(self) -> bool:
        """Whether the target's red, green and blue may change."""
        return self._midp_style.colour_write

    def setDepthTestEnable(self, enable: bool) -> None:
        """If `enable`, leave out each pixel that is behind one already drawn."""
        self._midp_style = self._midp_style._replace(depth_test=bool(enable))

    def isDepthTestEnabled(self) -> bool:
        """Whether pixels are hidden by nearer ones."""
        return self._midp_style.depth_test

    def setDepthWriteEnable(self, enable: bool) -> None:
        """If `enable`, record the depth of each pixel drawn, so that it can hide later ones."""
        self._midp_style = self._midp_style._replace(depth_write=bool(enable))

    def isDepthWriteEnabled(self) -> bool:
        """Whether depths are recorded."""
        return self._midp_style.depth_write

    def setDepthOffset(self, factor: float, units: float) -> None:
        """Add to depths `factor` times the triangle's slope, and `units` steps of the buffer.

        Negative values keep a marking in front of the surface that it lies on.
        """
        self._midp_style = self._midp_style._replace(depth_offset=(float(factor), float(units)))

    def getDepthOffsetFactor(self) -> float:
        """The part of the depth offset that goes by slope."""
        return self._midp_style.depth_offset[0]

    def getDepthOffsetUnits(self) -> float:
        """The constant part of the depth offset."""
        return self._midp_style.depth_offset[1]


_BLENDS = Blend.ALPHA, Blend.ADD, Blend.MULTIPLY, Blend.MULTIPLY_TWICE, Blend.REPLACE
"""In the order of the constants."""
