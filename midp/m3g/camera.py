"""`Camera`, the node from which a scene is seen."""

import math
from collections.abc import MutableSequence
from typing import Any, overload

from midp.base.arguments import names_wrong_arguments
from midp.base.errors import ArithmeticException, IllegalArgumentException
from midp.m3g._checks import check_room, clamped, fill, required
from midp.m3g._matrices import IDENTITY, Matrix
from midp.m3g.animation_track import AnimationTrack
from midp.m3g.node import Node
from midp.m3g.transform import Transform, give_matrix

_JUST_ABOVE_0, _JUST_BELOW_180 = 2.0**-63, 180 - 2.0**-16
_PARAMETERS = {
    AnimationTrack.FIELD_OF_VIEW: 0,
    AnimationTrack.NEAR_DISTANCE: 2,
    AnimationTrack.FAR_DISTANCE: 3,
}


@names_wrong_arguments
class Camera(Node):
    """A point of view, which looks along its negative z axis with y up.

    Its projection is the identity at first. Only what lies between its near and far distances is
    drawn.
    """

    GENERIC = 48
    PARALLEL = 49
    PERSPECTIVE = 50
    """The kinds of projection."""

    _midp_animatable = *Node._midp_animatable, *_PARAMETERS
    _midp_kind = GENERIC
    _midp_generic = IDENTITY
    _midp_parameters: tuple[float, ...] = ()

    def setPerspective(self, fovy: float, aspectRatio: float, near: float, far: float) -> None:
        """See an angle of `fovy` from top to bottom, from the distance `near` to `far`.

        `aspectRatio` is the view's width over its height.

        Raises:
            IllegalArgumentException: If any is not positive, or `fovy` is 180 or more.
        """
        values = float(fovy), float(aspectRatio), float(near), float(far)
        if any(each <= 0 for each in values) or values[0] >= 180:
            raise IllegalArgumentException(
                f"all must be positive, and fovy below 180, but {_named(values)}"
            )
        self._midp_kind, self._midp_parameters = Camera.PERSPECTIVE, values

    def setParallel(self, fovy: float, aspectRatio: float, near: float, far: float) -> None:
        """See a box of the height `fovy`, from the distance `near` to `far`, with no perspective.

        `aspectRatio` is the box's width over its height.

        Raises:
            IllegalArgumentException: If `fovy` or `aspectRatio` is not positive.
        """
        values = float(fovy), float(aspectRatio), float(near), float(far)
        if values[0] <= 0 or values[1] <= 0:
            raise IllegalArgumentException(f"the first two must be positive, but {_named(values)}")
        self._midp_kind, self._midp_parameters = Camera.PARALLEL, values

    def setGeneric(self, transform: Transform) -> None:
        """Use a copy of `transform` as the projection."""
        self._midp_generic = required(transform, Transform, "transform")._midp_matrix
        self._midp_kind, self._midp_parameters = Camera.GENERIC, ()

    @overload
    def getProjection(self, transform: Transform | None, /) -> int: ...
    @overload
    def getProjection(self, params: MutableSequence[float], /) -> int: ...
    def getProjection(self, target: Any, /) -> int:
        """The kind of projection. Pass None to get nothing more.

        - `getProjection(transform)` also gives its matrix.
        - `getProjection(params)` also gives its four numbers, unless it is `GENERIC`.

        Raises:
            ArithmeticException: If the matrix is asked for, and near and far are equal.
            IllegalArgumentException: If `params` is too short.
        """
        if isinstance(target, Transform):
            give_matrix(target, self._midp_required_projection())
        elif target is not None:
            check_room(target, 4, "params")
            fill(target, self._midp_parameters, "params")
        return self._midp_kind

    def _midp_projection(self) -> Matrix | None:
        """The matrix from the camera's coordinates to clip space, or None if nothing is in view."""
        if self._midp_kind == Camera.GENERIC:
            return self._midp_generic
        size, aspect, near, far = self._midp_parameters
        parallel, depth = self._midp_kind == Camera.PARALLEL, far - near
        half = size / 2 if parallel else math.tan(math.radians(size) / 2)
        if depth == 0 or half * aspect == 0:
            return None
        middle = -(near + far) / depth
        z_row = (-2 / depth, middle) if parallel else (middle, -2 * near * far / depth)
        return (
            1 / (half * aspect), 0.0, 0.0, 0.0,
            0.0, 1 / half, 0.0, 0.0,
            0.0, 0.0, *z_row,
            0.0, 0.0, *((0.0, 1.0) if parallel else (-1.0, 0.0)),
        )  # fmt: skip

    def _midp_required_projection(self) -> Matrix:
        if (matrix := self._midp_projection()) is None:
            raise ArithmeticException("the camera's near and far distances are equal")
        return matrix

    def _midp_animate(self, property: int, value: list[float]) -> None:
        if property not in _PARAMETERS:
            super()._midp_animate(property, value)
        elif parameters := list(self._midp_parameters):
            is_size = property == AnimationTrack.FIELD_OF_VIEW
            in_perspective = self._midp_kind == Camera.PERSPECTIVE
            low = _JUST_ABOVE_0 if is_size or in_perspective else -math.inf
            high = _JUST_BELOW_180 if is_size and in_perspective else math.inf
            parameters[_PARAMETERS[property]] = clamped(value[0], low, high)
            self._midp_parameters = tuple(parameters)


def _named(values: tuple[float, ...]) -> str:
    return "fovy is {:g}, aspectRatio {:g}, near {:g} and far {:g}".format(*values)
