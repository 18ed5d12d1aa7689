"""Works out the turn that points a node's z and y axes at their targets."""

import math
from collections.abc import Sequence

from midp.m3g._matrices import applied, from_parts
from midp.m3g._quaternions import NO_ROTATION, Quaternion, about_axis, compose, length, opposite


def aligned(z_target: Sequence[float] | None, y_target: Sequence[float] | None) -> Quaternion:
    """The shortest turn that points z along its target, and then y as near to its own as it can."""
    if z_target is None:
        x, y, z = y_target or (0, 1, 0)
        return _towards(y, (z, 0, -x), (0, 0, 1))
    x, y, z = z_target
    turn = _towards(z, (-y, x, 0), (0, 1, 0))
    if y_target is None:
        return turn
    x, y, z, _ = applied(from_parts((0, 0, 0), opposite(turn), (1, 1, 1)), *(*y_target, 0))
    if length((x, y)) <= 1e-9 * abs(z):  # Every direction of y is as far from its target.
        return turn
    return compose(turn, _towards(y, (0, 0, -x), (0, 0, 1)))


def _towards(along: float, axis: Sequence[float], if_opposite: Sequence[float]) -> Quaternion:
    """The turn from one vector to another, given their dot product and their cross product."""
    if (across := length(axis)) > 0:
        return about_axis(math.degrees(math.atan2(across, along)), *axis)
    return about_axis(180, *if_opposite) if along < 0 else NO_ROTATION
