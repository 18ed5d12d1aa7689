"""`AffineTrans`, a matrix that turns, scales and moves points."""

from __future__ import annotations

from collections.abc import MutableSequence, Sequence
from operator import attrgetter
from typing import Any, overload

from midp.base.arguments import names_wrong_arguments
from midp.base.errors import IllegalArgumentException, not_null
from midp.base.ints import i32
from midp.base.objects import Object
from midp.micro3d._checks import required
from midp.micro3d._fixed_point import (
    ONE,
    Triple,
    cosine,
    inner_product,
    outer_product,
    rescaled,
    sine,
    unit,
)
from midp.micro3d.vector3d import Vector3D, components

IDENTITY = (ONE, 0, 0, 0, 0, ONE, 0, 0, 0, 0, ONE, 0)

_NAMES = [f"m{row}{column}" for row in range(3) for column in range(4)]
_fields = attrgetter(*_NAMES)


@names_wrong_arguments
class AffineTrans(Object):
    """A matrix of three rows and four columns of ints, which is applied to a column vector.

    In the first three columns, 4096 stands for 1. The fourth is a move, in the units of the points.
    Angles are in 4096ths of a turn, and results wrap to 32 bits.

    - `AffineTrans()` is all zeros, and not the identity.
    - `AffineTrans(a)` copies a matrix, a list of 12 ints, or a list of three rows.
    - `AffineTrans(a, offset)` takes 12 ints from a list, starting at `offset`.
    - `AffineTrans(m00, m01, m02, m03, m10, m11, m12, m13, m20, m21, m22, m23)` takes the elements
      row by row.

    Raises:
        NullPointerException: If `a` or one of its rows is None.
        IllegalArgumentException: If `a` has too few elements.

    Examples:
        >>> from midp.micro3d import AffineTrans, Vector3D
        >>> turn = AffineTrans()
        >>> turn.rotationZ(1024)
        >>> turn.m03 = 5
        >>> v = turn.transform(Vector3D(100, 0, 0))
        >>> v.x, v.y, v.z
        (5, 100, 0)
    """

    m00: int = 0
    m01: int = 0
    m02: int = 0
    m03: int = 0
    m10: int = 0
    m11: int = 0
    m12: int = 0
    m13: int = 0
    m20: int = 0
    m21: int = 0
    m22: int = 0
    m23: int = 0
    """The elements, by row and then column. A program may assign to them."""

    @overload
    def __init__(self) -> None: ...
    @overload
    def __init__(self, a: AffineTrans | Sequence[int] | Sequence[Sequence[int]], /) -> None: ...
    @overload
    def __init__(self, a: Sequence[int], offset: int, /) -> None: ...
    @overload
    def __init__(
        self,
        m00: int, m01: int, m02: int, m03: int,
        m10: int, m11: int, m12: int, m13: int,
        m20: int, m21: int, m22: int, m23: int,
        /,
    ) -> None: ...  # fmt: skip
    def __init__(self, *args: Any) -> None:
        if args:
            _store(self, _given(args))

    @overload
    def set(self, a: AffineTrans | Sequence[int] | Sequence[Sequence[int]], /) -> None: ...
    @overload
    def set(self, a: Sequence[int], offset: int, /) -> None: ...
    @overload
    def set(
        self,
        m00: int, m01: int, m02: int, m03: int,
        m10: int, m11: int, m12: int, m13: int,
        m20: int, m21: int, m22: int, m23: int,
        /,
    ) -> None: ...  # fmt: skip
    def set(self, *args: Any) -> None:
        """Set every element.

        - `set(a)` copies a matrix, a list of 12 ints, or a list of three rows.
        - `set(a, offset)` takes 12 ints from a list, starting at `offset`.
        - `set(m00, m01, m02, m03, m10, m11, m12, m13, m20, m21, m22, m23)` takes them row by row.

        Raises:
            NullPointerException: If `a` or one of its rows is None.
            IllegalArgumentException: If `a` has too few elements.
        """
        _store(self, _given(args))

    def get(self, a: MutableSequence[int], offset: int = 0) -> None:
        """Copy the 12 elements, row by row, into the list `a`, starting at `offset`.

        Raises:
            NullPointerException: If `a` is None.
            IllegalArgumentException: If they do not fit.
        """
        start = _start(a, offset, 12)
        for at, value in enumerate(elements(self, "this"), start):
            a[at] = value

    def setIdentity(self) -> None:
        """Become the matrix that changes nothing."""
        _store(self, IDENTITY)

    def transform(self, v: Vector3D) -> Vector3D:
        """A new vector: the point `v` after this transformation.

        Raises:
            NullPointerException: If `v` is None.
        """
        point, m = components(v, "v"), elements(self, "this")
        return Vector3D(*[rescaled(inner_product(m[at:], point)) + m[at + 3] for at in (0, 4, 8)])

    @overload
    def mul(self, a: AffineTrans, /) -> None: ...
    @overload
    def mul(self, a1: AffineTrans, a2: AffineTrans, /) -> None: ...
    def mul(self, *args: Any) -> None:
        """Become a product, which applies its right-hand matrix first.

        - `mul(a)` is this matrix times `a`.
        - `mul(a1, a2)` is `a1` times `a2`. Either may be this matrix.

        Raises:
            NullPointerException: If a matrix is None.
        """
        _multiply(self, args)

    def rotationX(self, r: int) -> None:
        """Become a turn by the angle `r` from the y axis towards z. The fourth column stays."""
        sin, cos = sine(r), cosine(r)
        _store_rotation(self, (ONE, 0, 0), (0, cos, -sin), (0, sin, cos))

    def rotationY(self, r: int) -> None:
        """Become a turn by the angle `r` from the z axis towards x. The fourth column stays."""
        sin, cos = sine(r), cosine(r)
        _store_rotation(self, (cos, 0, sin), (0, ONE, 0), (-sin, 0, cos))

    def rotationZ(self, r: int) -> None:
        """Become a turn by the angle `r` from the x axis towards y. The fourth column stays."""
        sin, cos = sine(r), cosine(r)
        _store_rotation(self, (cos, -sin, 0), (sin, cos, 0), (0, 0, ONE))

    def setRotation(self, v: Vector3D, r: int) -> None:
        """Become a turn by the angle `r` about the axis `v`. The fourth column stays.

        It is clockwise when seen along `v`, which may have any length.

        Raises:
            NullPointerException: If `v` is None.
        """
        x, y, z = unit(components(v, "v"))
        sin, cos = sine(r), cosine(r)
        xx, yy, zz, xy, xz, yz = (
            round(product * (ONE - cos) / ONE**2)
            for product in (x * x, y * y, z * z, x * y, x * z, y * z)
        )
        x, y, z = rescaled(x * sin), rescaled(y * sin), rescaled(z * sin)
        rows = (xx + cos, xy - z, xz + y), (xy + z, yy + cos, yz - x), (xz - y, yz + x, zz + cos)
        _store_rotation(self, *rows)

    def lookAt(self, pos: Vector3D, look: Vector3D, up: Vector3D) -> None:
        """Become the view from a camera at `pos`, which faces in the direction `look`.

        `look` is a direction, and not a point to look at. `up` will point up the screen, and need
        not be at right angles to it. In the view, x is right, y is down and z is ahead.

        Raises:
            NullPointerException: If a vector is None.
        """
        position, ahead = components(pos, "pos"), components(look, "look")
        right = outer_product(ahead, components(up, "up"))
        rows = unit(right), unit(outer_product(ahead, right)), unit(ahead)
        _store_rotation(self, *rows)
        self.m03, self.m13, self.m23 = (rescaled(-inner_product(row, position)) for row in rows)

    def transPoint(self, v: Vector3D) -> Vector3D:
        """The older name of `transform(v)`."""
        return self.transform(v)

    @overload
    def multiply(self, a: AffineTrans, /) -> None: ...
    @overload
    def multiply(self, a1: AffineTrans, a2: AffineTrans, /) -> None: ...
    def multiply(self, *args: Any) -> None:
        """The older name of `mul`, as `multiply(a)` or `multiply(a1, a2)`."""
        _multiply(self, args)

    def setRotationX(self, r: int) -> None:
        """The older name of `rotationX(r)`."""
        self.rotationX(r)

    def setRotationY(self, r: int) -> None:
        """The older name of `rotationY(r)`."""
        self.rotationY(r)

    def setRotationZ(self, r: int) -> None:
        """The older name of `rotationZ(r)`."""
        self.rotationZ(r)

    def rotationV(self, v: Vector3D, r: int) -> None:
        """The older name of `setRotation(v, r)`."""
        self.setRotation(v, r)

    def setViewTrans(self, pos: Vector3D, look: Vector3D, up: Vector3D) -> None:
        """The older name of `lookAt(pos, look, up)`."""
        self.lookAt(pos, look, up)


def elements(a: AffineTrans | None, name: str) -> tuple[int, ...]:
    """The 12 elements of an argument. A Python program may have assigned floats to them."""
    return tuple(map(int, _fields(required(a, AffineTrans, name))))


def _store(target: AffineTrans, values: Sequence[int]) -> None:
    if min(values) < -(2**31) or max(values) >= 2**31:
        values = [i32(value) for value in values]
    vars(target).update(zip(_NAMES, values, strict=True))


def _store_rotation(target: AffineTrans, top: Triple, middle: Triple, bottom: Triple) -> None:
    target.m00, target.m01, target.m02 = top
    target.m10, target.m11, target.m12 = middle
    target.m20, target.m21, target.m22 = bottom


def _multiply(target: AffineTrans, args: tuple[Any, ...]) -> None:
    first, second = (target, *args) if len(args) == 1 else args
    left, right = elements(first, "a1"), elements(second, "a" if len(args) == 1 else "a2")
    columns = right[0::4], right[1::4], right[2::4], right[3::4]
    product = []
    for a, b, c, move in left[:4], left[4:8], left[8:]:
        product += [rescaled(a * x + b * y + c * z) for x, y, z in columns]
        product[-1] += move
    _store(target, product)


def _given(args: tuple[Any, ...]) -> Sequence[int]:
    """The 12 elements that the arguments of `set` stand for."""
    if len(args) == 12:
        return list(map(int, args))
    a, offset = (*args, 0) if len(args) == 1 else args
    if len(args) == 1 and isinstance(a, AffineTrans):
        return elements(a, "a")
    if len(args) == 1 and len(not_null(a, "a")) and (a[0] is None or hasattr(a[0], "__len__")):
        _start(a, 0, 3)
        return [value for row in a[:3] for value in _part(not_null(row, "a row of a"), 0, 4)]
    return _part(a, offset, 12)


def _part(a: Sequence[int], offset: int, count: int) -> list[int]:
    start = _start(a, offset, count)
    return list(map(int, a[start : start + count]))


def _start(a: Sequence[object] | None, offset: int, count: int) -> int:
    """Return `offset` as an int, once `a` is known to have `count` elements from there."""
    length, offset = len(not_null(a, "a")), int(offset)
    if not 0 <= offset <= length - count:
        raise IllegalArgumentException(
            f"an array of length {length} has no {count} elements from offset {offset}"
        )
    return offset
