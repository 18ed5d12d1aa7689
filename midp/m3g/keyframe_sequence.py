"""`KeyframeSequence`, the values that an animation passes through."""

from collections.abc import MutableSequence, Sequence
from itertools import pairwise
from typing import Self

from midp.base.arguments import names_wrong_arguments
from midp.base.construction import require_init
from midp.base.errors import IllegalArgumentException, IllegalStateException
from midp.base.ints import i32
from midp.base.limits import check_length
from midp.m3g import _interpolation
from midp.m3g._checks import fill, floats, index_within, one_of, singles, within
from midp.m3g._interpolation import Curve, Values
from midp.m3g._quaternions import unit
from midp.m3g.object3d import Object3D


@names_wrong_arguments
class KeyframeSequence(Object3D):
    """A list of "keyframes", each a time and a value, and a rule for the values in between.

    It has `numKeyframes` of them, which start as zeros, and each value is `numComponents` numbers.
    `interpolation` is the rule. To be valid when it is used, a sequence needs a duration, and times
    that never fall and never pass that duration.

    Raises:
        IllegalArgumentException: If either count is less than 1, or the rule is for rotations and
            `numComponents` is not 4.
    """

    LINEAR = _interpolation.LINEAR
    SLERP = _interpolation.SLERP
    SPLINE = _interpolation.SPLINE
    SQUAD = _interpolation.SQUAD
    STEP = _interpolation.STEP
    """Rules of interpolation. `LINEAR` goes straight from one value to the next, `SPLINE` curves
    through them, and `STEP` jumps. `SLERP` and `SQUAD` are the first two for quaternions."""

    CONSTANT = 192
    LOOP = 193
    """Repeat modes: hold the first and last values outside the sequence, or repeat it."""

    _midp_components: int = require_init()
    _midp_interpolation: int = require_init()
    _midp_keyframes: list[tuple[int, Values]] = require_init()
    _midp_range: tuple[int, int] = require_init()
    _midp_duration = 0
    _midp_repeat = CONSTANT
    _midp_checked: Curve | None = None
    """The keyframes in use, once they have been found valid."""

    def __init__(self, numKeyframes: int, numComponents: int, interpolation: int) -> None:
        count = int(within(int(numKeyframes), 1, None, "numKeyframes"))
        size = self._midp_components = int(within(int(numComponents), 1, None, "numComponents"))
        rules = "LINEAR SLERP SPLINE SQUAD STEP"
        self._midp_interpolation = one_of(interpolation, KeyframeSequence, rules, "interpolation")
        if self.__has_quaternions() and size != 4:
            raise IllegalArgumentException(f"SLERP and SQUAD need 4 components, not {size}")
        check_length(count * size)
        self._midp_keyframes, self._midp_range = [(0, (0.0,) * size)] * count, (0, count - 1)

    def getKeyframeCount(self) -> int:
        """The number of keyframes, in use or not."""
        return len(self._midp_keyframes)

    def getComponentCount(self) -> int:
        """How many numbers a value has."""
        return self._midp_components

    def getInterpolationType(self) -> int:
        """The rule for values between keyframes."""
        return self._midp_interpolation

    def setKeyframe(self, index: int, time: int, value: Sequence[float]) -> None:
        """Give the keyframe at `index` a `time` and a `value`. A quaternion is normalised.

        Raises:
            IndexOutOfBoundsException: If there is no such keyframe.
            IllegalArgumentException: If `time` is negative, or `value` is too short.
        """
        values = floats(value, self._midp_components, "value")
        index, time = self.__index(index), int(within(i32(time), 0, None, "time"))
        self._midp_keyframes[index] = time, unit(values) if self.__has_quaternions() else values
        self._midp_checked = None

    def getKeyframe(self, index: int, value: MutableSequence[float] | None) -> int:
        """The time of the keyframe at `index`. Its numbers are put in `value`, unless that is None.

        Raises:
            IndexOutOfBoundsException: If there is no such keyframe.
            IllegalArgumentException: If `value` is too short.
        """
        time, values = self._midp_keyframes[self.__index(index)]
        if value is not None:
            fill(value, singles(values), "value")
        return time

    def setValidRange(self, first: int, last: int) -> None:
        """Use only the keyframes from `first` to `last`. The range may wrap round past the end.

        Raises:
            IndexOutOfBoundsException: If either is not a keyframe's index.
        """
        self._midp_range, self._midp_checked = (self.__index(first), self.__index(last)), None

    def getValidRangeFirst(self) -> int:
        """The index of the first keyframe in use."""
        return self._midp_range[0]

    def getValidRangeLast(self) -> int:
        """The index of the last keyframe in use."""
        return self._midp_range[1]

    def setDuration(self, duration: int) -> None:
        """Set the length of the sequence, and so of one loop, to `duration`.

        Raises:
            IllegalArgumentException: If it is not positive.
        """
        self._midp_duration = int(within(i32(duration), 1, None, "duration"))
        self._midp_checked = None

    def getDuration(self) -> int:
        """The length of the sequence, or 0 until that is set."""
        return self._midp_duration

    def setRepeatMode(self, mode: int) -> None:
        """Set the `mode` to `CONSTANT`, as it is at first, or to `LOOP`."""
        self._midp_repeat = one_of(mode, KeyframeSequence, "CONSTANT LOOP", "mode")
        self._midp_checked = None

    def getRepeatMode(self) -> int:
        """`CONSTANT` or `LOOP`."""
        return self._midp_repeat

    def _midp_curve(self) -> Curve:
        if self._midp_checked is None:
            (first, last), keys, duration = (
                self._midp_range,
                self._midp_keyframes,
                self._midp_duration,
            )
            keys = keys[first : last + 1] if first <= last else keys[first:] + keys[: last + 1]
            times = [time for time, _ in keys]
            if not duration:
                raise IllegalStateException("a KeyframeSequence has no duration: call setDuration")
            if any(a > b for a, b in pairwise([*times, duration])):
                raise IllegalStateException(
                    f"keyframes' times must be in order, and none past the duration of {duration}"
                )
            period = duration if self._midp_repeat == KeyframeSequence.LOOP else None
            values = [value for _, value in keys]
            self._midp_checked = Curve(times, values, self._midp_interpolation, period)
        return self._midp_checked

    def _midp_copy(self) -> Self:
        copy = super()._midp_copy()
        check_length(len(self._midp_keyframes))
        copy._midp_keyframes = self._midp_keyframes.copy()
        return copy

    def __index(self, index: int) -> int:
        return index_within(index, len(self._midp_keyframes), "keyframe")

    def __has_quaternions(self) -> bool:
        return self._midp_interpolation in (KeyframeSequence.SLERP, KeyframeSequence.SQUAD)
