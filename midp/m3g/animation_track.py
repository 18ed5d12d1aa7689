"""`AnimationTrack`, which ties keyframes to the property that they change."""

import math
from collections.abc import Iterable

from midp.base.arguments import names_wrong_arguments, of_kind
from midp.base.construction import require_init
from midp.base.errors import IllegalArgumentException
from midp.base.objects import MaybeNone
from midp.m3g._checks import one_of, required
from midp.m3g.animation_controller import AnimationController
from midp.m3g.keyframe_sequence import KeyframeSequence
from midp.m3g.object3d import Object3D

_COMPONENTS = {
    "ALPHA": (1,), "AMBIENT_COLOR": (3,), "COLOR": (3,), "CROP": (2, 4), "DENSITY": (1,),
    "DIFFUSE_COLOR": (3,), "EMISSIVE_COLOR": (3,), "FAR_DISTANCE": (1,), "FIELD_OF_VIEW": (1,),
    "INTENSITY": (1,), "MORPH_WEIGHTS": (), "NEAR_DISTANCE": (1,), "ORIENTATION": (4,),
    "PICKABILITY": (1,), "SCALE": (1, 3), "SHININESS": (1,), "SPECULAR_COLOR": (3,),
    "SPOT_ANGLE": (1,), "SPOT_EXPONENT": (1,), "TRANSLATION": (3,), "VISIBILITY": (1,),
}  # fmt: skip
"""In the order of their constants, the sizes that each property's values may have. () is any."""


@names_wrong_arguments
class AnimationTrack(Object3D):
    """Gives the values of a `sequence` to one `property` of each object that it is added to.

    It does nothing until it has a controller.

    Raises:
        IllegalArgumentException: If the sequence has the wrong number of components.

    Examples:
        >>> from midp.m3g import AnimationController, AnimationTrack, Group, KeyframeSequence
        >>> rise = KeyframeSequence(2, 3, KeyframeSequence.LINEAR)
        >>> rise.setKeyframe(1, 1000, [0, 8, 0])
        >>> rise.setDuration(1000)
        >>> track = AnimationTrack(rise, AnimationTrack.TRANSLATION)
        >>> track.setController(AnimationController())
        >>> lift, place = Group(), [0.0] * 3
        >>> lift.addAnimationTrack(track)
        >>> lift.animate(250)
        0
        >>> lift.getTranslation(place)
        >>> place
        [0.0, 2.0, 0.0]
    """

    ALPHA = 256
    AMBIENT_COLOR = 257
    COLOR = 258
    CROP = 259
    DENSITY = 260
    DIFFUSE_COLOR = 261
    EMISSIVE_COLOR = 262
    FAR_DISTANCE = 263
    FIELD_OF_VIEW = 264
    INTENSITY = 265
    MORPH_WEIGHTS = 266
    NEAR_DISTANCE = 267
    ORIENTATION = 268
    PICKABILITY = 269
    SCALE = 270
    SHININESS = 271
    SPECULAR_COLOR = 272
    SPOT_ANGLE = 273
    SPOT_EXPONENT = 274
    TRANSLATION = 275
    VISIBILITY = 276
    """Properties. Most take one number, and a flag is on from 0.5. A colour takes red, green and
    blue from 0 to 1, `TRANSLATION` three numbers, `SCALE` one or three, `CROP` two or four,
    `ORIENTATION` a quaternion (x, y, z, w), and `MORPH_WEIGHTS` one for each target."""

    _midp_sequence: KeyframeSequence = require_init()
    _midp_property: int = require_init()
    _midp_controller: AnimationController | None = None

    def __init__(self, sequence: KeyframeSequence, property: int) -> None:
        self._midp_sequence = required(sequence, KeyframeSequence, "sequence")
        self._midp_property = one_of(property, AnimationTrack, " ".join(_COMPONENTS), "property")
        name, size = self._midp_property_name(), sequence._midp_components
        if _COMPONENTS[name] and size not in _COMPONENTS[name]:
            sizes = " or ".join(map(str, _COMPONENTS[name]))
            raise IllegalArgumentException(f"{name} needs {sizes} components, not {size}")

    def setController(self, controller: AnimationController | None) -> None:
        """Play by the timing of `controller`. None turns the track off."""
        self._midp_controller = of_kind(controller, AnimationController)

    def getController(self) -> AnimationController | MaybeNone:
        """The track's controller, or None."""
        return self._midp_controller

    def getKeyframeSequence(self) -> KeyframeSequence:
        """The track's keyframes."""
        return self._midp_sequence

    def getTargetProperty(self) -> int:
        """The property that the track changes."""
        return self._midp_property

    def _midp_property_name(self) -> str:
        return list(_COMPONENTS)[self._midp_property - AnimationTrack.ALPHA]

    def _midp_contribution(self, time: int) -> tuple[list[float] | None, float]:
        """The weighted value at a world time, if the track is active, and how long that holds."""
        if (controller := self._midp_controller) is None:
            return None, math.inf
        active, steady = controller._midp_activity(time)
        if not active:
            return None, steady
        sample = self._midp_sequence._midp_curve().at(controller._midp_position(time))
        if speed := controller._midp_speed:
            ahead = sample.steady_after if speed > 0 else sample.steady_before
            steady = min(steady, ahead / abs(speed))
        return [each * controller._midp_weight for each in sample.value], steady

    def _midp_references(self) -> Iterable[Object3D | None]:
        return self._midp_sequence, self._midp_controller
