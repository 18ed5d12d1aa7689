"""`AnimationController`, which starts, stops, speeds up and mixes animations."""

import math

from midp.base.arguments import names_wrong_arguments
from midp.base.errors import IllegalArgumentException
from midp.base.ints import i32
from midp.m3g._checks import singles, within
from midp.m3g.object3d import Object3D


@names_wrong_arguments
class AnimationController(Object3D):
    """Turns the "world time" that `animate` is given into the "sequence time" of some tracks.

    At first the two are equal, the controller is always active, and its weight is 1.
    """

    _midp_start = _midp_end = _midp_world_time = 0
    _midp_sequence_time = 0.0
    _midp_speed = _midp_weight = 1.0

    def setActiveInterval(self, start: int, end: int) -> None:
        """Be active from the world time `start` until just before `end`, or always if they match.

        Raises:
            IllegalArgumentException: If `start` is after `end`.
        """
        start, end = i32(start), i32(end)
        if start > end:
            raise IllegalArgumentException(f"the start, {start}, is after the end, {end}")
        self._midp_start, self._midp_end = start, end

    def getActiveIntervalStart(self) -> int:
        """The first world time at which this is active."""
        return self._midp_start

    def getActiveIntervalEnd(self) -> int:
        """The world time at which this stops being active."""
        return self._midp_end

    def setSpeed(self, speed: float, worldTime: int) -> None:
        """Play at `speed`, with no jump at `worldTime`. 0 pauses, and a negative one reverses."""
        speed, worldTime = float(speed), i32(worldTime)
        self._midp_sequence_time = self._midp_position(worldTime)
        self._midp_speed, self._midp_world_time = speed, worldTime

    def getSpeed(self) -> float:
        """How much sequence time passes in a unit of world time."""
        return self._midp_speed

    def setPosition(self, sequenceTime: float, worldTime: int) -> None:
        """Be at `sequenceTime` when the world is at `worldTime`."""
        self._midp_sequence_time, self._midp_world_time = float(sequenceTime), i32(worldTime)

    def getPosition(self, worldTime: int) -> float:
        """The sequence time at `worldTime`."""
        return singles([self._midp_position(i32(worldTime))])[0]

    def getRefWorldTime(self) -> int:
        """The world time that `setPosition` or `setSpeed` was last given."""
        return self._midp_world_time

    def setWeight(self, weight: float) -> None:
        """Multiply the tracks' values by `weight` before they are added up. 0 turns them off.

        Raises:
            IllegalArgumentException: If `weight` is negative.
        """
        self._midp_weight = within(weight, 0, None, "weight")

    def getWeight(self) -> float:
        """What the tracks' values are multiplied by."""
        return self._midp_weight

    def _midp_position(self, time: int) -> float:
        return self._midp_sequence_time + self._midp_speed * (time - self._midp_world_time)

    def _midp_activity(self, time: int) -> tuple[bool, float]:
        """Whether this is active at a world time, and how long that will remain so."""
        start, end = self._midp_start, self._midp_end
        if self._midp_weight == 0 or start < end <= time:
            return False, math.inf
        if start == end:
            return True, math.inf
        return (False, start - time) if time < start else (True, end - time)
