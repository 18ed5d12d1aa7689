"""`FigureLayout`, which says where on the screen a model appears."""

from collections.abc import Sequence
from typing import Any, overload

from midp.base.arguments import names_wrong_arguments, of_kind
from midp.base.errors import not_null
from midp.base.ints import i32
from midp.base.objects import Object
from midp.base.variants import variant
from midp.micro3d._checks import item_at, required
from midp.micro3d._drawing import projection
from midp.micro3d.affine_trans import IDENTITY, AffineTrans

_DEFAULT_SCALE = 512


@names_wrong_arguments
class FigureLayout(Object):
    """The matrix that takes a model into the view, and the projection from there to the screen.

    In the view, x is right, y is down and z is ahead. Of `setScale`, `setParallelSize` and
    `setPerspective`, the last one called decides the projection.

    - `FigureLayout()` has no transformation, a scale of 512, and its centre at (0, 0).
    - `FigureLayout(trans, sx, sy, cx, cy)` is as after `setAffineTrans(trans)`, `setScale(sx, sy)`
      and `setCenter(cx, cy)`.
    """

    _midp_choices: Sequence[AffineTrans] = ()
    _midp_size = (0, 0)

    @overload
    def __init__(self) -> None: ...
    @overload
    def __init__(
        self, trans: AffineTrans | None, sx: int, sy: int, cx: int, cy: int, /
    ) -> None: ...
    def __init__(self, *args: Any) -> None:
        trans, sx, sy, cx, cy = args or (None, _DEFAULT_SCALE, _DEFAULT_SCALE, 0, 0)
        self._midp_trans = _or_identity(trans)
        self._midp_scale, self._midp_centre = _pair(sx, sy), _pair(cx, cy)
        self._midp_projection = projection.scaled(*self._midp_scale)

    def getAffineTrans(self) -> AffineTrans:
        """The matrix in use, which is an identity if none was set."""
        return self._midp_trans

    def setAffineTrans(self, trans: AffineTrans | Sequence[AffineTrans] | None) -> None:
        """Use the matrix `trans`, or with None no transformation.

        A list of matrices is only kept, for `selectAffineTrans` and `COMMAND_AFFINE_INDEX` to
        choose from. Nothing is copied, so later changes to a matrix or the list count.

        Raises:
            NullPointerException: If an item of the list is None.
        """
        if trans is None or isinstance(trans, AffineTrans):
            self._midp_trans = _or_identity(trans)
        else:
            self._midp_set_choices(trans)

    def setAffineTransArray(self, trans: Sequence[AffineTrans]) -> None:
        """The older name of `setAffineTrans(trans)`, for a list.

        Raises:
            NullPointerException: If `trans` or an item of it is None.
        """
        self._midp_set_choices(trans)

    @variant("setAffineTrans([Lcom/mascotcapsule/micro3d/v3/AffineTrans;)")
    def _midp_set_choices(self, trans: Sequence[AffineTrans]) -> None:
        for at in range(len(not_null(trans, "trans"))):
            required(trans[at], AffineTrans, f"trans[{at}]")
        self._midp_choices = trans

    def selectAffineTrans(self, idx: int) -> None:
        """Use the matrix at index `idx` of the list that `setAffineTrans` was given.

        Raises:
            IllegalArgumentException: If there is no such matrix.
        """
        self._midp_trans = _or_identity(item_at(self._midp_choices, idx, "AffineTrans"))

    def getCenterX(self) -> int:
        """The x that `setCenter` was given."""
        return self._midp_centre[0]

    def getCenterY(self) -> int:
        """The y that `setCenter` was given."""
        return self._midp_centre[1]

    def setCenter(self, cx: int, cy: int) -> None:
        """Put the view's z axis at the pixel (`cx`, `cy`)."""
        self._midp_centre = _pair(cx, cy)

    def getScaleX(self) -> int:
        """The scale across that `setScale` was given."""
        return self._midp_scale[0]

    def getScaleY(self) -> int:
        """The scale down that `setScale` was given."""
        return self._midp_scale[1]

    def setScale(self, sx: int, sy: int) -> None:
        """Project in parallel, with 4096 units taking `sx` pixels across and `sy` pixels down."""
        self._midp_scale = _pair(sx, sy)
        self._midp_projection = projection.scaled(*self._midp_scale)

    def getParallelWidth(self) -> int:
        """The width that `setParallelSize` was given, or 0."""
        return self._midp_size[0]

    def getParallelHeight(self) -> int:
        """The height that `setParallelSize` was given, or 0."""
        return self._midp_size[1]

    def setParallelSize(self, w: int, h: int) -> None:
        """Project in parallel, with `w` by `h` units filling the canvas or image that is drawn on.

        Raises:
            IllegalArgumentException: If either is negative.
        """
        size = _pair(w, h)
        self._midp_projection, self._midp_size = projection.parallel(*size), size

    @overload
    def setPerspective(self, zNear: int, zFar: int, angle: int, /) -> None: ...
    @overload
    def setPerspective(self, zNear: int, zFar: int, width: int, height: int, /) -> None: ...
    def setPerspective(self, *args: int) -> None:
        """Project in perspective, and draw only what is from `zNear` to `zFar` ahead.

        - `setPerspective(zNear, zFar, angle)` gives the angle, in 4096ths of a turn, that fills the
          width of the canvas or image that is drawn on.
        - `setPerspective(zNear, zFar, width, height)` gives the size that fills it at the distance
          `zNear`, in 4096ths of a unit.

        Raises:
            IllegalArgumentException: Unless 1 <= `zNear` < `zFar` <= 32767, `angle` is from 1 to
                2047, and neither `width` nor `height` is negative.
        """
        if len(args) == 3:
            self._midp_projection = projection.by_angle(*args)
        else:
            self._midp_projection = projection.by_near_size(*args)


def _or_identity(trans: AffineTrans | None) -> AffineTrans:
    return of_kind(trans, AffineTrans) or AffineTrans(IDENTITY)


def _pair(x: int, y: int) -> tuple[int, int]:
    return i32(int(x)), i32(int(y))
