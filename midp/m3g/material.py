"""`Material`, which says how a surface answers to light."""

from midp.base.arguments import names_wrong_arguments
from midp.base.errors import IllegalArgumentException
from midp.base.ints import i32
from midp.m3g._checks import clamped, one_of, within
from midp.m3g._colours import RGB, channels, with_channels
from midp.m3g.animation_track import AnimationTrack
from midp.m3g.object3d import Object3D

_AMBIENT, _DIFFUSE, _EMISSIVE, _SPECULAR = _TARGETS = 1024, 2048, 4096, 8192
_ANIMATED = {
    AnimationTrack.ALPHA: _DIFFUSE,
    AnimationTrack.AMBIENT_COLOR: _AMBIENT,
    AnimationTrack.DIFFUSE_COLOR: _DIFFUSE,
    AnimationTrack.EMISSIVE_COLOR: _EMISSIVE,
    AnimationTrack.SPECULAR_COLOR: _SPECULAR,
}


@names_wrong_arguments
class Material(Object3D):
    """The colours of a lit surface, which at first is a matt grey. Without one, it is not lit."""

    AMBIENT = _AMBIENT
    DIFFUSE = _DIFFUSE
    EMISSIVE = _EMISSIVE
    SPECULAR = _SPECULAR
    """The colour in ambient light, in other light, of the surface's own glow, and of highlights.
    Only `DIFFUSE` has alpha."""

    _midp_animatable = *_ANIMATED, AnimationTrack.SHININESS
    _midp_colours: tuple[int, ...] = 0x333333, i32(0xFFCCCCCC), 0, 0
    _midp_shininess = 0.0
    _midp_tracking = False

    def setColor(self, target: int, ARGB: int) -> None:
        """Set to `ARGB` each colour in `target`, which combines the constants with `|`.

        Raises:
            IllegalArgumentException: If `target` has none of them, or has other bits.
        """
        target, colour = int(target), i32(ARGB)
        if not target or target & ~sum(_TARGETS):
            raise IllegalArgumentException(
                f"target must combine AMBIENT, DIFFUSE, EMISSIVE and SPECULAR, not be {target}"
            )
        self._midp_colours = tuple(
            old if not target & each else colour if each == _DIFFUSE else colour & RGB
            for each, old in zip(_TARGETS, self._midp_colours, strict=True)
        )

    def getColor(self, target: int) -> int:
        """The one colour that `target` names."""
        target = one_of(target, Material, "AMBIENT DIFFUSE EMISSIVE SPECULAR", "target")
        return self._midp_colours[_TARGETS.index(target)]

    def setShininess(self, shininess: float) -> None:
        """Set the `shininess`. A higher one makes highlights smaller.

        Raises:
            IllegalArgumentException: If it is outside 0 to 128.
        """
        self._midp_shininess = within(shininess, 0, 128, "shininess")

    def getShininess(self) -> float:
        """The shininess, which is 0 at first."""
        return self._midp_shininess

    def setVertexColorTrackingEnable(self, enable: bool) -> None:
        """If `enable`, use each vertex's own colour in place of `AMBIENT` and `DIFFUSE`."""
        self._midp_tracking = bool(enable)

    def isVertexColorTrackingEnabled(self) -> bool:
        """Whether vertices' own colours are used. At first they are not."""
        return self._midp_tracking

    def _midp_numbers(self) -> tuple[float, ...]:
        """Red, green, blue and alpha of each colour, as the constants go, and then shininess."""
        return *sum(map(channels, self._midp_colours), ()), self._midp_shininess

    def _midp_animate(self, property: int, value: list[float]) -> None:
        if target := _ANIMATED.get(property):
            Material.setColor(self, target, with_channels(Material.getColor(self, target), value))
        else:
            self._midp_shininess = clamped(value[0], 0.0, 128.0)
