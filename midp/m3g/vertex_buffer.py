"""`VertexBuffer`, which gathers the arrays that describe a mesh's vertices."""

from collections.abc import Iterable, MutableSequence, Sequence
from typing import NamedTuple

import numpy as np

from midp.base.arguments import names_wrong_arguments, of_kind
from midp.base.errors import IllegalArgumentException, IllegalStateException
from midp.base.ints import i32
from midp.base.limits import allocate
from midp.base.objects import MaybeNone
from midp.m3g._checks import fill, floats, index_within
from midp.m3g._colours import channels, with_channels
from midp.m3g._limits import TEXTURE_UNITS
from midp.m3g.animation_track import AnimationTrack
from midp.m3g.object3d import Object3D
from midp.m3g.vertex_array import VertexArray
from midp.raster3d.functions import Floats

POSITIONS, NORMALS, COLOURS, *COORDINATES = ROWS = (
    slice(0, 3),
    slice(3, 6),
    slice(6, 10),
    *(slice(10 + 3 * unit, 13 + 3 * unit) for unit in range(TEXTURE_UNITS)),
)
"""Where each attribute is in a "vertex table": an array of floats with a column for each vertex."""

_POSITIONS, _NORMALS, _COLOURS, _FIRST_COORDINATES = range(4)


class _Attribute(NamedTuple):
    array: VertexArray | None = None
    scale: float = 1.0
    bias: tuple[float, ...] = (0.0, 0.0, 0.0)


@names_wrong_arguments
class VertexBuffer(Object3D):
    """The positions of some vertices, and perhaps their normals, colours and texture coordinates.

    Each is a `VertexArray`, or None, as all are at first. A setter raises
    `IllegalArgumentException` for an array with the wrong number of components, or with another
    number of vertices than the rest.
    """

    _midp_animatable = AnimationTrack.ALPHA, AnimationTrack.COLOR
    _midp_attributes = (_Attribute(),) * len(ROWS)
    _midp_colour = -1
    _midp_cached: tuple[object, Floats] | None = None
    """The vertex table, after the state that it was made from."""

    def getVertexCount(self) -> int:
        """The number of vertices, which is 0 while there are no arrays."""
        return next((len(each._midp_values) for each in self._midp_arrays() if each), 0)

    def setPositions(
        self, positions: VertexArray | None, scale: float, bias: Sequence[float] | None
    ) -> None:
        """Set the `positions`: x, y and z, which are multiplied by `scale` and added to `bias`."""
        self.__set(_POSITIONS, positions, (3,), scale, bias)

    def getPositions(self, scaleBias: MutableSequence[float] | None) -> VertexArray | MaybeNone:
        """The positions. The scale and then the bias are put in `scaleBias`, unless it is None."""
        return self.__get(_POSITIONS, scaleBias)

    def setNormals(self, normals: VertexArray | None) -> None:
        """Set the `normals`, which lighting needs: x, y and z, at any length."""
        self.__set(_NORMALS, normals, (3,))

    def getNormals(self) -> VertexArray | MaybeNone:
        """The normals, or None."""
        return self._midp_attributes[_NORMALS].array

    def setColors(self, colors: VertexArray | None) -> None:
        """Set the `colors`: red, green, blue and perhaps alpha, from 0 to 255.

        Raises:
            IllegalArgumentException: If the array is not of bytes.
        """
        if of_kind(colors, VertexArray) and colors and colors._midp_values.itemsize != 1:
            raise IllegalArgumentException("colours must be bytes, not shorts")
        self.__set(_COLOURS, colors, (3, 4))

    def getColors(self) -> VertexArray | MaybeNone:
        """The colours, or None."""
        return self._midp_attributes[_COLOURS].array

    def setTexCoords(
        self, index: int, texCoords: VertexArray | None, scale: float, bias: Sequence[float] | None
    ) -> None:
        """Set the `texCoords` of the texture unit `index`, with a `scale` and `bias` as above.

        They are s, t and perhaps r. A texture runs from (0, 0) at its top left to (1, 1).

        Raises:
            IndexOutOfBoundsException: If `index` is not 0 or 1.
        """
        unit = index_within(index, TEXTURE_UNITS, "texture unit")
        self.__set(_FIRST_COORDINATES + unit, texCoords, (2, 3), scale, bias)

    def getTexCoords(
        self, index: int, scaleBias: MutableSequence[float] | None
    ) -> VertexArray | MaybeNone:
        """The coordinates of the texture unit `index`. `scaleBias` is as in `getPositions`."""
        unit = index_within(index, TEXTURE_UNITS, "texture unit")
        return self.__get(_FIRST_COORDINATES + unit, scaleBias)

    def setDefaultColor(self, ARGB: int) -> None:
        """Give all vertices the colour `ARGB` while they have no array. It starts white."""
        self._midp_colour = i32(ARGB)

    def getDefaultColor(self) -> int:
        """The colour of vertices that have none of their own."""
        return self._midp_colour

    def __set(
        self,
        role: int,
        array: VertexArray | None,
        sizes: tuple[int, ...],
        scale: float = 1,
        bias: Sequence[float] | None = None,
    ) -> None:
        attributes, new = list(self._midp_attributes), _Attribute()
        if of_kind(array, VertexArray) and array:
            count, size = array._midp_values.shape
            if size not in sizes:
                wanted = " or ".join(map(str, sizes))
                raise IllegalArgumentException(f"the array needs {wanted} components, not {size}")
            for other_role, other in enumerate(self._midp_arrays()):
                if other and other_role != role and (theirs := len(other._midp_values)) != count:
                    raise IllegalArgumentException(
                        f"the array has {count} vertices, and the buffer's others have {theirs}"
                    )
            offsets = () if bias is None else floats(bias, size, "bias")
            new = _Attribute(array, float(scale), (offsets + new.bias)[:3])
        attributes[role] = new
        self._midp_attributes, self._midp_cached = tuple(attributes), None

    def __get(self, role: int, target: MutableSequence[float] | None) -> VertexArray | None:
        array, scale, bias = self._midp_attributes[role]
        if target is not None and (array or role == _POSITIONS):
            fill(target, [scale, *bias[: array._midp_values.shape[1] if array else 3]], "scaleBias")
        return array

    def _midp_arrays(self) -> list[VertexArray | None]:
        return [each.array for each in self._midp_attributes]

    def _midp_table(self) -> Floats:
        """The vertex table, which the caller must not change."""
        arrays = self._midp_arrays()
        state = self._midp_colour, [each and each._midp_version for each in arrays]
        if self._midp_cached is None or self._midp_cached[0] != state:
            self._midp_cached = state, self._midp_table_of(self._midp_numbers())
        return self._midp_cached[1]

    def _midp_numbers(self) -> list[Floats | None]:
        """The numbers of each array, with a row for each component, and last the default colour."""
        numbers = [each._midp_values.T if each else None for each in self._midp_arrays()]
        if (colours := numbers[_COLOURS]) is not None:
            numbers[_COLOURS] = colours.view(np.uint8)
        return [*numbers, np.array(channels(self._midp_colour))[:, None]]

    def _midp_table_of(self, numbers: list[Floats | None]) -> Floats:
        """The vertex table for such numbers, with this buffer's scales and biases."""
        if (positions := numbers[_POSITIONS]) is None:
            raise IllegalStateException("a VertexBuffer has no positions: call setPositions")
        shape = ROWS[-1].stop, positions.shape[1]
        allocate(4 * shape[0] * shape[1])
        table = np.zeros(shape, np.float32)
        table[NORMALS][2] = 1
        table[COLOURS] = numbers[-1] if numbers[_COLOURS] is None else 1
        with np.errstate(all="ignore"):
            for rows, values, (_, scale, bias) in zip(
                ROWS, numbers, self._midp_attributes, strict=False
            ):
                if values is None:
                    continue
                if rows is NORMALS:  # The range of the numbers is centred on -0.5.
                    table[rows] = values + 0.5
                elif rows is COLOURS:
                    table[rows][: len(values)] = values / 255
                else:
                    offsets = np.array(bias[: len(values)])[:, None]
                    table[rows][: len(values)] = values * scale + offsets
        return table

    def _midp_references(self) -> Iterable[Object3D | None]:
        return *self._midp_tracks, *self._midp_arrays()

    def _midp_animate(self, property: int, value: list[float]) -> None:
        self._midp_colour = with_channels(self._midp_colour, value)
