"""`Transform`, a 4x4 matrix."""

from __future__ import annotations

from collections.abc import MutableSequence, Sequence
from typing import Any, overload

import numpy as np

from midp.base.arguments import names_wrong_arguments, of_kind
from midp.base.errors import IllegalArgumentException, not_null
from midp.base.objects import Object
from midp.m3g import _costs
from midp.m3g._checks import check_room, fill, floats, required, singles
from midp.m3g._costs import charge_floats
from midp.m3g._matrices import (
    IDENTITY,
    Matrix,
    applied_to_all,
    from_parts,
    inverse,
    product,
    transposed,
)
from midp.m3g._quaternions import NO_ROTATION, about_axis, unit
from midp.m3g.vertex_array import VertexArray

_ZEROS, _ONES = (0.0, 0.0, 0.0), (1.0, 1.0, 1.0)


@names_wrong_arguments
class Transform(Object):
    """A 4x4 matrix, which multiplies column vectors (x, y, z, w).

    - `Transform()` is the identity, which changes nothing.
    - `Transform(transform)` is a copy.

    Each `post` method adds a step that acts on a vector *before* those that are already there.

    Examples:
        >>> from midp.m3g import Transform
        >>> transform, point = Transform(), [1.0, 1.0, 1.0, 1.0]
        >>> transform.postTranslate(10, 0, 0)
        >>> transform.postScale(2, 2, 2)
        >>> transform.transform(point)
        >>> point
        [12.0, 2.0, 2.0, 1.0]
    """

    _midp_matrix = IDENTITY

    @overload
    def __init__(self) -> None: ...
    @overload
    def __init__(self, transform: Transform, /) -> None: ...
    def __init__(self, *original: Any) -> None:
        if original:
            (transform,) = original
            self._midp_matrix = required(transform, Transform, "transform")._midp_matrix

    def setIdentity(self) -> None:
        """Become the identity."""
        self._midp_matrix = IDENTITY

    @overload
    def set(self, transform: Transform, /) -> None: ...
    @overload
    def set(self, matrix: Sequence[float], /) -> None: ...
    def set(self, source: Any, /) -> None:
        """Replace the whole matrix.

        - `set(transform)` copies another.
        - `set(matrix)` takes 16 numbers, row after row.

        Raises:
            IllegalArgumentException: If there are fewer.
        """
        is_transform = isinstance(source, Transform)
        self._midp_matrix = source._midp_matrix if is_transform else floats(source, 16, "matrix")

    def get(self, matrix: MutableSequence[float]) -> None:
        """Put the 16 numbers in `matrix`, row after row.

        Raises:
            IllegalArgumentException: If it is too short.
        """
        fill(matrix, singles(self._midp_matrix), "matrix")

    def invert(self) -> None:
        """Become the matrix that undoes this one.

        Raises:
            ArithmeticException: If there is none.
        """
        charge_floats(_costs.INVERSE)
        self._midp_matrix = inverse(self._midp_matrix)

    def transpose(self) -> None:
        """Swap the rows with the columns."""
        self._midp_matrix = transposed(self._midp_matrix)

    def postMultiply(self, transform: Transform) -> None:
        """Multiply by `transform`, on the right."""
        self.__multiply(required(transform, Transform, "transform")._midp_matrix)

    def postTranslate(self, tx: float, ty: float, tz: float) -> None:
        """Add a step that moves by `tx`, `ty` and `tz`."""
        self.__multiply(from_parts((float(tx), float(ty), float(tz)), NO_ROTATION, _ONES))

    def postScale(self, sx: float, sy: float, sz: float) -> None:
        """Add a step that scales by `sx`, `sy` and `sz`."""
        self.__multiply(from_parts(_ZEROS, NO_ROTATION, (float(sx), float(sy), float(sz))))

    def postRotate(self, angle: float, ax: float, ay: float, az: float) -> None:
        """Add a step that turns by `angle`, clockwise as seen along the axis (`ax`, `ay`, `az`).

        Raises:
            IllegalArgumentException: If the axis is zero and the angle is not.
        """
        self.__multiply(from_parts(_ZEROS, about_axis(angle, ax, ay, az), _ONES))

    def postRotateQuat(self, qx: float, qy: float, qz: float, qw: float) -> None:
        """Add a step that turns by the quaternion (`qx`, `qy`, `qz`, `qw`), of any length.

        Raises:
            IllegalArgumentException: If all four are zero.
        """
        if not any(turn := (float(qx), float(qy), float(qz), float(qw))):
            raise IllegalArgumentException("the quaternion must not be zero")
        self.__multiply(from_parts(_ZEROS, unit(turn), _ONES))

    @overload
    def transform(self, vectors: MutableSequence[float], /) -> None: ...
    @overload
    def transform(self, source: VertexArray, out: MutableSequence[float], W: bool, /) -> None: ...
    def transform(self, first: Any, /, *rest: Any) -> None:
        """Multiply vectors by this matrix. Each result is four numbers, and is not divided by w.

        - `transform(vectors)` replaces each four numbers of the list.
        - `transform(source, out, W)` puts the results for a `VertexArray` in `out`. A missing z is
          0, and w is 1 if `W` is true and otherwise 0.

        Raises:
            IllegalArgumentException: If the length of `vectors` is not a multiple of 4, `source`
                has 4 components, or `out` is too short.
        """
        if rest:
            out, is_point = rest
            values = required(first, VertexArray, "the VertexArray")._midp_values
            check_room(out, 4 * len(values), "out")
            if values.shape[1] == 4:
                raise IllegalArgumentException("the VertexArray must have 2 or 3 components")
            vectors = np.zeros((4, len(values)))
            vectors[: values.shape[1]], vectors[3] = values.T, bool(is_point)
        else:
            out = not_null(first, "vectors")
            if len(out) % 4:
                raise IllegalArgumentException(f"{len(out)} numbers are not whole vectors of 4")
            vectors = np.array(singles(out)).reshape(-1, 4).T
        charge_floats(_costs.VECTOR * vectors.shape[1])
        with np.errstate(all="ignore"):
            results = applied_to_all(self._midp_matrix, vectors).T.astype(np.float32)
        fill(out, results.ravel().tolist(), "out")

    def __multiply(self, matrix: Matrix) -> None:
        charge_floats(_costs.PRODUCT)
        self._midp_matrix = product(self._midp_matrix, matrix)


def matrix_of(transform: Transform | None) -> Matrix:
    """The matrix of an argument for which None means the identity."""
    return IDENTITY if transform is None else of_kind(transform, Transform)._midp_matrix


def give_matrix(transform: Transform | None, matrix: Matrix) -> None:
    """Put a result in the argument that is to receive it."""
    required(transform, Transform, "transform")._midp_matrix = matrix
