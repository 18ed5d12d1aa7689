"""`Math`."""

import math
from typing import TypeVar

from midp.base.ints import i32, i64
from midp.base.objects import Object
from midp.base.variants import variant

N = TypeVar("N", int, float)


class Math(Object):
    """Where Python's `math` raises, these return NaN as Java does."""

    E = math.e
    PI = math.pi

    @staticmethod
    def abs(a: N) -> N:
        return abs(a)

    @staticmethod
    @variant("abs(I)")
    def __abs_int(a: int) -> int:
        return i32(abs(a))

    @staticmethod
    @variant("abs(J)")
    def __abs_long(a: int) -> int:
        return i64(abs(a))

    @staticmethod
    def max(a: N, b: N) -> N:
        if a == b == 0:
            return b if math.copysign(1, a) < 0 else a
        return a if a >= b or a != a else b

    @staticmethod
    def min(a: N, b: N) -> N:
        if a == b == 0:
            return a if math.copysign(1, a) < 0 else b
        return a if a <= b or a != a else b

    @staticmethod
    def ceil(a: float) -> float:
        return math.copysign(math.ceil(a), a) if math.isfinite(a) else a

    @staticmethod
    def floor(a: float) -> float:
        return math.copysign(math.floor(a), a) if math.isfinite(a) else a

    @staticmethod
    def sqrt(a: float) -> float:
        return math.sqrt(a) if a >= 0 else math.nan

    @staticmethod
    def sin(a: float) -> float:
        return math.sin(a) if math.isfinite(a) else math.nan

    @staticmethod
    def cos(a: float) -> float:
        return math.cos(a) if math.isfinite(a) else math.nan

    @staticmethod
    def tan(a: float) -> float:
        return math.tan(a) if math.isfinite(a) else math.nan

    @staticmethod
    def toDegrees(angrad: float) -> float:
        return math.degrees(angrad)

    @staticmethod
    def toRadians(angdeg: float) -> float:
        return math.radians(angdeg)
