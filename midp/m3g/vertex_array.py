"""`VertexArray`, the numbers of one attribute of some vertices."""

from array import array
from collections.abc import MutableSequence, Sequence
from typing import Any, Self

import numpy as np

from midp.base.arguments import names_wrong_arguments
from midp.base.arrays import fill_bytes
from midp.base.construction import require_init
from midp.base.errors import (
    IllegalArgumentException,
    IllegalStateException,
    IndexOutOfBoundsException,
    not_null,
)
from midp.base.limits import allocate
from midp.base.variants import variant
from midp.m3g._checks import check_room, fill, within
from midp.m3g._limits import MAX_VERTICES
from midp.m3g.object3d import Object3D
from midp.raster3d.functions import Ints


@names_wrong_arguments
class VertexArray(Object3D):
    """The positions, normals, colours or texture coordinates of `numVertices` vertices.

    Each vertex has `numComponents` whole numbers, of `componentSize` bytes. They start as zeros.
    A list of ints serves as either of Java's `byte[]` and `short[]`, and a byte may be written from
    -128 to 127 or from 0 to 255.

    Raises:
        IllegalArgumentException: Unless there are from 1 to 65,535 vertices, from 2 to 4
            components, and 1 or 2 bytes.
    """

    _midp_values: Ints = require_init()
    """A row for each vertex, of signed bytes or shorts."""
    _midp_version = 0

    def __init__(self, numVertices: int, numComponents: int, componentSize: int) -> None:
        count = int(within(int(numVertices), 1, MAX_VERTICES, "numVertices"))
        components = int(within(int(numComponents), 2, 4, "numComponents"))
        size = int(within(int(componentSize), 1, 2, "componentSize"))
        allocate(count * components * size)
        self._midp_values = np.zeros((count, components), f"i{size}")

    def getVertexCount(self) -> int:
        """The number of vertices."""
        return len(self._midp_values)

    def getComponentCount(self) -> int:
        """How many numbers each vertex has."""
        return int(self._midp_values.shape[1])

    def getComponentType(self) -> int:
        """The bytes in each number: 1 or 2."""
        return self._midp_values.itemsize

    def set(self, firstVertex: int, numVertices: int, values: Sequence[int]) -> None:
        """Copy the start of `values` to `numVertices` vertices, from `firstVertex` on.

        Raises:
            IllegalStateException: If `values` is bytes and this array is of shorts, or the reverse.
            IllegalArgumentException: If `numVertices` is negative, or `values` is too short or
                has a number that no short can hold.
            IndexOutOfBoundsException: If some of those vertices are not in the array.
        """
        self.__set(firstVertex, numVertices, values, _size_of(values))

    def get(self, firstVertex: int, numVertices: int, values: MutableSequence[int]) -> None:
        """Copy `numVertices` vertices, from `firstVertex` on, to the start of `values`.

        It raises as `set` does.
        """
        self.__get(firstVertex, numVertices, values, _size_of(values))

    @variant("set(II[B)")
    def __set_bytes(self, first: int, count: int, values: list[int]) -> None:
        self.__set(first, count, values, 1)

    @variant("set(II[S)")
    def __set_shorts(self, first: int, count: int, values: list[int]) -> None:
        self.__set(first, count, values, 2)

    @variant("get(II[B)")
    def __get_bytes(self, first: int, count: int, values: list[int]) -> None:
        self.__get(first, count, values, 1)

    @variant("get(II[S)")
    def __get_shorts(self, first: int, count: int, values: list[int]) -> None:
        self.__get(first, count, values, 2)

    def __set(self, first: int, count: int, values: Sequence[int], size: int | None) -> None:
        part = self.__part(first, count, values, size)
        try:
            given = np.array(array("h", iter(values[: len(part)])))
        except OverflowError:
            raise IllegalArgumentException("values must be from -32768 to 32767") from None
        except TypeError:
            raise TypeError(
                "VertexArray.set: values must be ints. For fractions, give the VertexBuffer a scale"
            ) from None
        if part.itemsize == 1 and ((given < -128) | (given > 255)).any():
            raise IllegalStateException("the array is of bytes, and some values need a short")
        part[:] = given.astype(part.dtype)
        self._midp_version += 1

    def __get(self, first: int, count: int, values: Any, size: int | None) -> None:
        part = self.__part(first, count, values, size)
        if size == 1:
            fill_bytes(values, 0, part.tobytes())
        else:
            fill(values, part.tolist(), "values")

    def __part(self, first: int, count: int, values: Sequence[int], size: int | None) -> Ints:
        """The numbers of some vertices. `size` is that of the elements of `values`, if known."""
        own, first, count = self._midp_values, int(first), int(count)
        not_null(values, "values")
        if size not in (None, own.itemsize):
            kinds = ("bytes", "shorts")[:: 1 if own.itemsize == 1 else -1]
            raise IllegalStateException("the array is of {}, and the values are {}".format(*kinds))
        within(count, 0, None, "numVertices")
        if first < 0 or first + count > len(own):
            raise IndexOutOfBoundsException(
                f"{count} vertices from {first} do not lie within the {len(own)} of the array"
            )
        check_room(values, count * own.shape[1], "values")
        return own[first : first + count].reshape(-1)

    def _midp_copy(self) -> Self:
        copy = super()._midp_copy()
        allocate(self._midp_values.nbytes)
        copy._midp_values = self._midp_values.copy()
        return copy


def _size_of(values: object) -> int | None:
    """The bytes in an element of a Python array, where its type tells."""
    if isinstance(values, bytes | bytearray):
        return 1
    size = getattr(values, "itemsize", None)
    return size if size in (1, 2) else None
