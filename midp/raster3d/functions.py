"""Functions of arrays that give the same bits on every computer, to about seven digits."""

import math
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[Any]
Ints: TypeAlias = NDArray[Any]
Flags: TypeAlias = NDArray[np.bool_]

LN2 = 0.6931471805599453
_EXP_TERMS = [1 / math.factorial(n) for n in range(7, -1, -1)]
_LOG_TERMS = [2 / LN2 / n for n in range(13, 0, -2)]
_TINY = 1e-30


def _polynomial(terms: list[float], x: Floats) -> Floats:
    result = x * terms[0] + terms[1]
    for term in terms[2:]:
        result *= x
        result += term
    return result


def limited(x: Floats, low: Any, high: Any) -> Floats:
    """`x` brought within two bounds. NaN becomes `low`, since as an integer it varies by CPU."""
    result: Floats = x.clip(low, high)
    np.copyto(result, low, where=np.isnan(result))
    return result


def exp2(x: Floats) -> Floats:
    """2 to the power `x`."""
    x = limited(x, -100, 100)
    whole = np.rint(x)
    result: Floats = np.ldexp(_polynomial(_EXP_TERMS, (x - whole) * LN2), whole.astype(np.intc))
    return result


def log2(x: Floats) -> Floats:
    """The logarithm to base 2. That of zero or less is about -100."""
    fraction, exponent = np.frexp(limited(x, _TINY, 1 / _TINY))
    ratio = (2 * fraction - 1) / (2 * fraction + 1)
    result: Floats = ratio * _polynomial(_LOG_TERMS, ratio * ratio) + (exponent - 1)
    return result


def power(x: Floats, exponent: Floats | float) -> Floats:
    """`x`, with anything negative taken as 0, to a power. 0 to the power 0 is 1."""
    return np.where(x > 0, exp2(log2(x) * exponent), exponent == 0)


def dot(a: Any, b: Any) -> Floats:
    """The dot products of vectors whose first three rows are x, y and z."""
    result: Floats = a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
    return result


def cross(a: Any, b: Any) -> Floats:
    """The cross products of such vectors."""
    return np.array([a[j] * b[k] - a[k] * b[j] for j, k in ((1, 2), (2, 0), (0, 1))])


def normalised(vectors: Floats) -> Floats:
    """The vectors at a length of 1. A zero vector stays as it is."""
    result: Floats = vectors / np.fmax(np.sqrt(dot(vectors, vectors)), 1e-150)
    return result
