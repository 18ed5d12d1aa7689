"""Makes vertex arrays, vertex buffers and triangle strips from their data (sections 11.27-29)."""

import numpy

from midp.base.errors import IOException
from midp.m3g._file.inherited import Object3DFields
from midp.m3g._file.table import ObjectReader
from midp.m3g.index_buffer import TriangleStripArray
from midp.m3g.vertex_array import VertexArray
from midp.m3g.vertex_buffer import VertexBuffer

_RAW, _DELTAS = 0, 1
_EXPLICIT = 128
_INDEX_CODES = {0: "I", 1: "B", 2: "H"}
"""The `struct` code of an index, by the low bits of a strip array's encoding."""


def read_vertex_array(data: ObjectReader) -> VertexArray:
    inherited = Object3DFields(data)
    size, components, encoding, count = data.byte(), data.byte(), data.byte(), data.uint16()
    if encoding not in (_RAW, _DELTAS):
        raise IOException(f"there is no encoding {encoding}")
    data.limits.numbers.take(count * components)
    array = VertexArray(count, components, size)
    values = numpy.frombuffer(data.take(count * components * size), f"<i{size}")
    if encoding == _DELTAS:  # The sums are meant to overflow.
        values = values.reshape(count, components).cumsum(axis=0, dtype=f"i{size}").ravel()
    array.set(0, count, values.tobytes() if size == 1 else values.tolist())
    return inherited.apply(array)


def read_vertex_buffer(data: ObjectReader) -> VertexBuffer:
    buffer = Object3DFields(data).apply(VertexBuffer())
    buffer.setDefaultColor(data.rgba())
    positions, bias, scale = data.optional(VertexArray), data.floats(3), data.float32()
    buffer.setPositions(positions, scale, bias)
    buffer.setNormals(data.optional(VertexArray))
    buffer.setColors(data.optional(VertexArray))
    for unit in range(data.count()):
        coordinates, bias, scale = data.required(VertexArray), data.floats(3), data.float32()
        # With two components the third bias should be 0, but exporters write other values.
        buffer.setTexCoords(unit, coordinates, scale, bias)
    data.limits.vertices.take(buffer.getVertexCount())
    return buffer


def read_strips(data: ObjectReader) -> TriangleStripArray:
    inherited = Object3DFields(data)
    encoding = data.byte()
    if (code := _INDEX_CODES.get(encoding & ~_EXPLICIT)) is None:
        raise IOException(f"there is no encoding {encoding}")
    if encoding & _EXPLICIT:
        return inherited.apply(TriangleStripArray(_array(data, code), _array(data, "i")))
    (first,), lengths = data.numbers(code, 1), _array(data, "i")
    data.limits.numbers.take(sum(map(abs, lengths)))
    return inherited.apply(TriangleStripArray(first, lengths))


def _array(data: ObjectReader, code: str) -> list[int]:
    count = data.uint32()
    data.limits.numbers.take(count)
    return data.numbers(code, count)
