"""`Light`, a node that lights meshes which have a `Material`."""

import math

from midp.base.arguments import names_wrong_arguments
from midp.base.errors import IllegalArgumentException
from midp.m3g._checks import clamped, one_of, within
from midp.m3g._colours import RGB, channels, with_channels
from midp.m3g._lighting import Lamp
from midp.m3g._matrices import Matrix, projected
from midp.m3g.animation_track import AnimationTrack
from midp.m3g.node import Node


@names_wrong_arguments
class Light(Node):
    """A source of light, which at first is white, `DIRECTIONAL` and of intensity 1.

    A mesh is lit by the first eight lights in its scope, besides any number of ambient ones. A
    setter raises `IllegalArgumentException` for a value outside its range.
    """

    AMBIENT = 128
    DIRECTIONAL = 129
    OMNI = 130
    SPOT = 131
    """Modes: light from all round, along the negative z axis, from the node's origin, or in a cone
    from its origin along that axis."""

    _midp_how_to_get = "Use the Light of midp.m3g"
    _midp_animatable = (
        *Node._midp_animatable,
        AnimationTrack.COLOR,
        AnimationTrack.INTENSITY,
        AnimationTrack.SPOT_ANGLE,
        AnimationTrack.SPOT_EXPONENT,
    )
    _midp_mode = DIRECTIONAL
    _midp_colour = RGB
    _midp_intensity = 1.0
    _midp_attenuation = 1.0, 0.0, 0.0
    _midp_angle = 45.0
    _midp_exponent = 0.0

    def setMode(self, mode: int) -> None:
        """Set the kind of light to `mode`."""
        self._midp_mode = one_of(mode, Light, "AMBIENT DIRECTIONAL OMNI SPOT", "mode")

    def getMode(self) -> int:
        """The kind of light."""
        return self._midp_mode

    def setColor(self, RGB: int) -> None:
        """Set the colour to `RGB`."""
        self._midp_colour = int(RGB) & 0xFFFFFF

    def getColor(self) -> int:
        """The colour, as 0xRRGGBB."""
        return self._midp_colour

    def setIntensity(self, intensity: float) -> None:
        """Multiply the colour by `intensity`, which may be over 1, or negative."""
        self._midp_intensity = float(intensity)

    def getIntensity(self) -> float:
        """What the colour is multiplied by."""
        return self._midp_intensity

    def setSpotAngle(self, angle: float) -> None:
        """Set the `angle` from a spot's axis to the edge of its cone, from 0 to 90."""
        self._midp_angle = within(angle, 0, 90, "angle")

    def getSpotAngle(self) -> float:
        """The angle from a spot's axis to the edge of its cone, which is 45 at first."""
        return self._midp_angle

    def setSpotExponent(self, exponent: float) -> None:
        """Gather a spot's light towards its axis by `exponent`, from 0 to 128."""
        self._midp_exponent = within(exponent, 0, 128, "exponent")

    def getSpotExponent(self) -> float:
        """How much a spot's light is gathered towards its axis, which is 0 at first."""
        return self._midp_exponent

    def setAttenuation(self, constant: float, linear: float, quadratic: float) -> None:
        """Divide an `OMNI` or `SPOT` light by `constant + linear * d + quadratic * d * d`.

        `d` is the distance. At first the three are 1, 0 and 0.

        Raises:
            IllegalArgumentException: If any is negative, or all are 0.
        """
        terms = float(constant), float(linear), float(quadratic)
        if any(each < 0 for each in terms) or not any(terms):
            raise IllegalArgumentException(f"of {terms}, none may be negative, nor all zero")
        self._midp_attenuation = terms

    def getConstantAttenuation(self) -> float:
        """The first term of the attenuation."""
        return self._midp_attenuation[0]

    def getLinearAttenuation(self) -> float:
        """The second term of the attenuation."""
        return self._midp_attenuation[1]

    def getQuadraticAttenuation(self) -> float:
        """The third term of the attenuation."""
        return self._midp_attenuation[2]

    def _midp_lamp(self, to_camera: Matrix) -> Lamp:
        mode = self._midp_mode
        return Lamp(
            tuple([each * self._midp_intensity for each in channels(self._midp_colour)[:3]]),
            projected(to_camera[3::4]) if mode in (Light.OMNI, Light.SPOT) else None,
            (-to_camera[2], -to_camera[6], -to_camera[10])
            if mode in (Light.DIRECTIONAL, Light.SPOT)
            else None,
            self._midp_attenuation,
            math.cos(math.radians(self._midp_angle)),
            self._midp_exponent,
        )

    def _midp_animate(self, property: int, value: list[float]) -> None:
        if property == AnimationTrack.COLOR:
            self._midp_colour = with_channels(0, value)
        elif property == AnimationTrack.INTENSITY:
            self._midp_intensity = value[0]
        elif property == AnimationTrack.SPOT_ANGLE:
            self._midp_angle = clamped(value[0], 0.0, 90.0)
        elif property == AnimationTrack.SPOT_EXPONENT:
            self._midp_exponent = clamped(value[0], 0.0, 128.0)
        else:
            super()._midp_animate(property, value)
