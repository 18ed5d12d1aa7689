"""`Math`, the numeric functions of CLDC 1.1, with Java's results for NaN and signed zeros."""

import math
from typing import TYPE_CHECKING, TypeVar

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments
from midp.base.ints import i32, i64
from midp.base.objects import Object
from midp.base.variants import variant

if TYPE_CHECKING:
    N = TypeVar("N", int, float)
else:
    N = float  # The error for a wrong argument is worded from the annotations at run time.


class Math(Object):
    """Static numeric functions. Where Python's `math` would raise, they return NaN as Java's do.

    CLDC has no `pow`, `atan2`, `round` or `random`. Use Python's `math`, and `midp.util.Random`.
    """

    E = math.e
    PI = math.pi
    """The base of natural logarithms, and π."""

    @staticmethod
    def abs(a: N) -> N:
        """The absolute value of `a`. Unlike Java's, it does not overflow for the lowest integer."""
        try:
            return abs(a)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Math.abs, a)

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
        """The greater of `a` and `b`, or NaN if either is NaN. 0.0 is greater than -0.0."""
        try:
            if a == b == 0:
                return b if math.copysign(1, a) < 0 else a
            return a if a >= b or a != a else b
        except ARGUMENT_ERRORS:
            raise_for_arguments(Math.max, a, b)

    @staticmethod
    def min(a: N, b: N) -> N:
        """The lesser of `a` and `b`, or NaN if either is NaN. -0.0 is less than 0.0."""
        try:
            if a == b == 0:
                return a if math.copysign(1, a) < 0 else b
            return a if a <= b or a != a else b
        except ARGUMENT_ERRORS:
            raise_for_arguments(Math.min, a, b)

    @staticmethod
    def ceil(a: float) -> float:
        """`a` rounded up to a whole number, as a `float`."""
        try:
            return math.copysign(math.ceil(a), a) if math.isfinite(a) else a
        except ARGUMENT_ERRORS:
            raise_for_arguments(Math.ceil, a)

    @staticmethod
    def floor(a: float) -> float:
        """`a` rounded down to a whole number, as a `float`."""
        try:
            return math.copysign(math.floor(a), a) if math.isfinite(a) else a
        except ARGUMENT_ERRORS:
            raise_for_arguments(Math.floor, a)

    @staticmethod
    def sqrt(a: float) -> float:
        """The square root of `a`, or NaN if it is negative."""
        try:
            return math.sqrt(a) if a >= 0 else math.nan
        except ARGUMENT_ERRORS:
            raise_for_arguments(Math.sqrt, a)

    @staticmethod
    def sin(a: float) -> float:
        """The sine of the angle `a`, in radians."""
        try:
            return math.sin(a) if math.isfinite(a) else math.nan
        except ARGUMENT_ERRORS:
            raise_for_arguments(Math.sin, a)

    @staticmethod
    def cos(a: float) -> float:
        """The cosine of the angle `a`, in radians."""
        try:
            return math.cos(a) if math.isfinite(a) else math.nan
        except ARGUMENT_ERRORS:
            raise_for_arguments(Math.cos, a)

    @staticmethod
    def tan(a: float) -> float:
        """The tangent of the angle `a`, in radians."""
        try:
            return math.tan(a) if math.isfinite(a) else math.nan
        except ARGUMENT_ERRORS:
            raise_for_arguments(Math.tan, a)

    @staticmethod
    def toDegrees(angrad: float) -> float:
        """The angle `angrad`, converted from radians to degrees."""
        try:
            return math.degrees(angrad)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Math.toDegrees, angrad)

    @staticmethod
    def toRadians(angdeg: float) -> float:
        """The angle `angdeg`, converted from degrees to radians."""
        try:
            return math.radians(angdeg)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Math.toRadians, angdeg)
