"""`Fog`, which fades surfaces to a colour with distance."""

import math

from midp.base.arguments import names_wrong_arguments
from midp.m3g._checks import clamped, one_of, within
from midp.m3g._colours import channels, with_channels
from midp.m3g.animation_track import AnimationTrack
from midp.m3g.object3d import Object3D
from midp.raster3d.batch import Haze


@names_wrong_arguments
class Fog(Object3D):
    """Fades what has it in its `Appearance`. At first it is black, and `LINEAR` from 0 to 1."""

    EXPONENTIAL = 80
    LINEAR = 81
    """Modes. At a distance `d` in front of the camera, a surface keeps `exp(-density * d)` of its
    colour, or a share that falls evenly from all at the near distance to none at the far one."""

    _midp_animatable = (
        AnimationTrack.COLOR,
        AnimationTrack.DENSITY,
        AnimationTrack.FAR_DISTANCE,
        AnimationTrack.NEAR_DISTANCE,
    )
    _midp_mode = LINEAR
    _midp_colour = 0
    _midp_near = 0.0
    _midp_far = _midp_density = 1.0

    def setMode(self, mode: int) -> None:
        """Set the `mode` to `LINEAR` or `EXPONENTIAL`."""
        self._midp_mode = one_of(mode, Fog, "EXPONENTIAL LINEAR", "mode")

    def getMode(self) -> int:
        """`LINEAR` or `EXPONENTIAL`."""
        return self._midp_mode

    def setLinear(self, near: float, far: float) -> None:
        """Set the distances `near` and `far`, at which `LINEAR` fog starts and is complete."""
        self._midp_near, self._midp_far = float(near), float(far)

    def getNearDistance(self) -> float:
        """Where `LINEAR` fog starts."""
        return self._midp_near

    def getFarDistance(self) -> float:
        """Where `LINEAR` fog is complete."""
        return self._midp_far

    def setDensity(self, density: float) -> None:
        """Set the `density` of `EXPONENTIAL` fog.

        Raises:
            IllegalArgumentException: If it is negative.
        """
        self._midp_density = within(density, 0, None, "density")

    def getDensity(self) -> float:
        """The density of `EXPONENTIAL` fog, which is 1 at first."""
        return self._midp_density

    def setColor(self, RGB: int) -> None:
        """Set the colour to `RGB`."""
        self._midp_colour = int(RGB) & 0xFFFFFF

    def getColor(self) -> int:
        """The colour, as 0xRRGGBB."""
        return self._midp_colour

    def _midp_haze(self) -> Haze:
        density = None if self._midp_mode == Fog.LINEAR else self._midp_density
        return Haze(channels(self._midp_colour)[:3], self._midp_near, self._midp_far, density)

    def _midp_animate(self, property: int, value: list[float]) -> None:
        if property == AnimationTrack.COLOR:
            self._midp_colour = with_channels(0, value)
        elif property == AnimationTrack.DENSITY:
            self._midp_density = clamped(value[0], 0.0, math.inf)
        elif property == AnimationTrack.FAR_DISTANCE:
            self._midp_far = value[0]
        else:
            self._midp_near = value[0]
