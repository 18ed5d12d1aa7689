"""Works out where an action puts each bone at a given time."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from midp.micro3d._fixed_point import ONE, RADIANS_PER_UNIT

FRAME = 65536
"""The length of a frame in the API's unit of time."""

BoneMatrix: TypeAlias = Sequence[float]
"""Three rows of four, end to end, in which 1 stands for 1."""

KeyList: TypeAlias = Sequence[tuple[int, ...]]
"""Keys in order of time. Each is its frame, followed by its values."""

UNCHANGED: BoneMatrix = (1.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0)

_frame_of = itemgetter(0)


def scaled_matrix(elements: Sequence[int]) -> BoneMatrix:
    """The matrix whose elements are given as an `AffineTrans` has them."""
    return [value / (1 if at % 4 == 3 else ONE) for at, value in enumerate(elements)]


def matrix_product(left: BoneMatrix, right: BoneMatrix) -> BoneMatrix:
    if right is UNCHANGED:
        return left
    columns = right[0::4], right[1::4], right[2::4], right[3::4]
    product: list[float] = []
    for a, b, c, move in left[:4], left[4:8], left[8:]:
        product += [a * x + b * y + c * z for x, y, z in columns]
        product[-1] += move
    return product


@dataclass(frozen=True)
class BoneKeys:
    """How a bone differs from its rest position over time.

    It is scaled, rolled about its z axis, turned so that this axis points along `aim`, and moved.
    """

    move: KeyList = ()
    scale: KeyList = ()
    aim: KeyList = ()
    roll: KeyList = ()

    def matrix(self, time: float) -> BoneMatrix:
        moves = _value_at(self.move, time, (0, 0, 0))
        sx, sy, sz = _value_at(self.scale, time, (ONE, ONE, ONE))
        angle = _value_at(self.roll, time, (0,))[0] * RADIANS_PER_UNIT
        sin, cos = math.sin(angle) / ONE, math.cos(angle) / ONE
        rows = _shortest_turn(*_value_at(self.aim, time, (0, 0, ONE)))
        matrix: list[float] = []
        for (a, b, c), move in zip(rows, moves, strict=True):
            matrix += (a * cos + b * sin) * sx, (b * cos - a * sin) * sy, c * sz / ONE, move
        return matrix


class BoneAction(NamedTuple):
    """One animation: a track for each bone, and the times at which its patterns change."""

    frames: int
    tracks: list[BoneKeys | BoneMatrix]
    pattern_keys: KeyList

    def matrices(self, time: float) -> list[BoneMatrix]:
        """For each bone, the change from its rest position. `time` is in frames."""
        return [each.matrix(time) if isinstance(each, BoneKeys) else each for each in self.tracks]

    def patterns(self, time: float) -> int | None:
        """The patterns that show, as `Figure.setPattern` takes them, or None before any key."""
        passed = bisect_right(self.pattern_keys, max(time, 0), key=_frame_of)
        # Unlike `setPattern`, a key sets its lowest bit aside for the pattern that always shows.
        return self.pattern_keys[passed - 1][1] >> 1 if passed else None


def _value_at(keys: KeyList, time: float, default: Sequence[float]) -> Sequence[float]:
    """The values on a straight line between the keys on either side of `time`."""
    if not keys:
        return default
    passed = bisect_right(keys, time, key=_frame_of)
    if passed in (0, len(keys)):
        return keys[max(passed - 1, 0)][1:]
    before, after = keys[passed - 1], keys[passed]
    share = (time - before[0]) / (after[0] - before[0])
    return [a + (b - a) * share for a, b in zip(before[1:], after[1:], strict=True)]


def _shortest_turn(x: float, y: float, z: float) -> Sequence[tuple[float, float, float]]:
    """The rows of the smallest rotation that takes the z axis to a direction."""
    if x == y == 0:  # Straight back, any axis would do. This takes the x axis.
        sign = -1 if z < 0 else 1
        return (1, 0, 0), (0, sign, 0), (0, 0, sign)
    length = math.sqrt(x * x + y * y + z * z)
    x, y, z = x / length, y / length, z / length
    k = (1 - z) / (x * x + y * y)
    return (1 - k * x * x, -k * x * y, x), (-k * x * y, 1 - k * y * y, y), (-x, -y, z)
