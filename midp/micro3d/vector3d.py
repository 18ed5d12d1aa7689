"""`Vector3D`, a point or a direction."""

from __future__ import annotations

from collections.abc import Callable
from types import MethodType
from typing import Any, overload

from midp.base.arguments import ARGUMENT_ERRORS, names_wrong_arguments, raise_for_arguments
from midp.base.ints import i32
from midp.base.objects import Object
from midp.base.variants import variant
from midp.micro3d._checks import required
from midp.micro3d._fixed_point import Triple, inner_product, outer_product, unit, wrapped

_VECTOR = "Lcom/mascotcapsule/micro3d/v3/Vector3D;"


class _InPlaceOrStatic:
    """Gives one name both of Java's meanings of `outerProduct`, by how it is reached.

    On the class it is the function itself, which returns a new vector. On a vector, it stores
    that result in the vector.
    """

    def __init__(self, function: Callable[[Vector3D, Vector3D], Vector3D]) -> None:
        self._function = function

    @overload
    def __get__(self, instance: None, owner: type) -> Callable[[Vector3D, Vector3D], Vector3D]: ...
    @overload
    def __get__(self, instance: Vector3D, owner: type) -> Callable[[Vector3D], None]: ...
    def __get__(self, instance: Vector3D | None, owner: type) -> Any:
        if instance is None:
            return self._function
        return MethodType(Vector3D._midp_outer_product, instance)


@names_wrong_arguments
class Vector3D(Object):
    """Three ints, `x`, `y` and `z`. A direction's usual length is 4096, which stands for 1.

    - `Vector3D()` is zero.
    - `Vector3D(v)` is a copy of another.
    - `Vector3D(x, y, z)` has those components.

    Results wrap to 32 bits, as in Java.

    Raises:
        NullPointerException: If `v` is None.

    Examples:
        >>> from midp.micro3d import Vector3D
        >>> v = Vector3D(0, 30, 40)
        >>> v.unit()
        >>> v.x, v.y, v.z
        (0, 2457, 3276)
    """

    x: int = 0
    y: int = 0
    z: int = 0
    """The components, which a program may assign to."""

    @overload
    def __init__(self) -> None: ...
    @overload
    def __init__(self, v: Vector3D, /) -> None: ...
    @overload
    def __init__(self, x: int, y: int, z: int, /) -> None: ...
    def __init__(self, *args: Any) -> None:
        if args:
            self.x, self.y, self.z = _given(args)

    @overload
    def set(self, v: Vector3D, /) -> None: ...
    @overload
    def set(self, x: int, y: int, z: int, /) -> None: ...
    def set(self, *args: Any) -> None:
        """Set all three components.

        - `set(v)` copies those of another vector.
        - `set(x, y, z)` takes them one by one.

        Raises:
            NullPointerException: If `v` is None.
        """
        self.x, self.y, self.z = _given(args)

    def getX(self) -> int:
        """The x component."""
        return self.x

    def getY(self) -> int:
        """The y component."""
        return self.y

    def getZ(self) -> int:
        """The z component."""
        return self.z

    def setX(self, x: int) -> None:
        """Set the `x` component."""
        self.x = i32(int(x))

    def setY(self, y: int) -> None:
        """Set the `y` component."""
        self.y = i32(int(y))

    def setZ(self, z: int) -> None:
        """Set the `z` component."""
        self.z = i32(int(z))

    def unit(self) -> None:
        """Make the length 4096, and keep the direction. A zero vector stays as it is."""
        self.x, self.y, self.z = unit(components(self, "this"))

    def innerProduct(self, v: Vector3D) -> int:
        """The dot product with `v`. It is not divided by 4096.

        It is also static, as in `Vector3D.innerProduct(v1, v2)`.

        Raises:
            NullPointerException: If a vector is None.
        """
        return i32(inner_product(components(self, "v1"), components(v, "the other vector")))

    @_InPlaceOrStatic
    def outerProduct(self, v: Vector3D) -> Vector3D:
        """Work out the cross product with `v`. It is not divided by 4096.

        `v1.outerProduct(v2)` stores it in `v1`, and returns nothing. The static form,
        `Vector3D.outerProduct(v1, v2)`, returns it as a new vector and changes neither.

        Raises:
            NullPointerException: If a vector is None.
        """
        try:
            first, second = components(self, "v1"), components(v, "the other vector")
        except ARGUMENT_ERRORS:
            raise_for_arguments(Vector3D.outerProduct, v)
        return Vector3D(*outer_product(first, second))

    @variant(f"outerProduct({_VECTOR})")
    def _midp_outer_product(self, v: Vector3D) -> None:
        product = Vector3D.outerProduct(self, v)
        self.x, self.y, self.z = product.x, product.y, product.z


def components(v: Vector3D | None, name: str) -> Triple:
    """The x, y and z of an argument. A Python program may have assigned floats to them."""
    v = required(v, Vector3D, name)
    return int(v.x), int(v.y), int(v.z)


def _given(args: tuple[Any, ...]) -> Triple:
    return wrapped(*(components(args[0], "v") if len(args) == 1 else args))
