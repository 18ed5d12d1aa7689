"""Reads the data of the abstract classes `Object3D`, `Transformable` and `Node`.

That data comes first, but the object cannot be made until its own class's data has been read. So
each class here reads when it is constructed, and sets an object up later, in `apply`.
"""

from typing import TypeVar

from midp.base.arrays import signed_bytes
from midp.base.errors import ClassNotFoundException, IOException
from midp.lang.integers import Integer
from midp.m3g._file.limits import MAX_PARAMETERS, MAX_TRACKS, check_limit
from midp.m3g._file.table import ObjectReader
from midp.m3g.animation_track import AnimationTrack
from midp.m3g.node import Node
from midp.m3g.object3d import Object3D
from midp.m3g.transform import Transform
from midp.m3g.transformable import Transformable
from midp.runtime import phone
from midp.util.hashtable import Hashtable

AnyObject = TypeVar("AnyObject", bound=Object3D)
AnyTransformable = TypeVar("AnyTransformable", bound=Transformable)
AnyNode = TypeVar("AnyNode", bound=Node)


def read_matrix(data: ObjectReader) -> Transform:
    matrix = Transform()
    matrix.set(data.floats(16))
    return matrix


def _byte_array(data: bytes) -> object:
    """The program's own kind of `byte[]`, since nothing converts one that is inside a table."""
    try:
        java_array = phone.current().program.find_class("[B")
    except ClassNotFoundException:  # Only JARs and ports have that class.
        return bytearray(data)
    return java_array(signed_bytes(data))


class Object3DFields:
    """The user ID, animation tracks and user parameters."""

    def __init__(self, data: ObjectReader) -> None:
        self._user_id = data.int32()
        check_limit(count := data.count(), MAX_TRACKS, "tracks on one object")
        self._tracks = [data.required(AnimationTrack) for _ in range(count)]
        data.limits.numbers.take(sum(each._midp_sequence._midp_components for each in self._tracks))
        self._parameters: dict[int, bytes] = {}
        check_limit(count := data.count(), MAX_PARAMETERS, "user parameters on one object")
        for _ in range(count):
            if (key := data.int32()) in self._parameters:
                raise IOException(f"it has two user parameters with the ID {key}")
            self._parameters[key] = data.byte_array()

    def apply(self, made: AnyObject) -> AnyObject:
        made.setUserID(self._user_id)
        for track in self._tracks:
            made.addAnimationTrack(track)
        if self._parameters:
            table: Hashtable[Integer, object] = Hashtable()
            for key, value in self._parameters.items():
                table.put(Integer(key), _byte_array(value))
            made.setUserObject(table)
        return made


class TransformableFields:
    """The above, and the parts of a transformation."""

    def __init__(self, data: ObjectReader) -> None:
        self._inherited = Object3DFields(data)
        self._components = data.floats(10) if data.boolean() else None
        self._matrix = read_matrix(data) if data.boolean() else None

    def apply(self, made: AnyTransformable) -> AnyTransformable:
        if self._components:
            made.setTranslation(*self._components[:3])
            made.setScale(*self._components[3:6])
            made.setOrientation(*self._components[6:])
        if self._matrix is not None:
            made.setTransform(self._matrix)
        return self._inherited.apply(made)


class NodeFields:
    """The above, and a node's switches, alpha factor, scope and alignment."""

    def __init__(self, data: ObjectReader) -> None:
        self._inherited = TransformableFields(data)
        self._rendering, self._picking = data.boolean(), data.boolean()
        self._alpha, self._scope = data.fraction(), data.int32()
        self._alignment = None
        if data.boolean():
            z_target, y_target = data.byte(), data.byte()
            self._alignment = data.optional(Node), z_target, data.optional(Node), y_target

    def apply(self, made: AnyNode) -> AnyNode:
        made.setRenderingEnable(self._rendering)
        made.setPickingEnable(self._picking)
        made.setAlphaFactor(self._alpha)
        made.setScope(self._scope)
        if self._alignment:
            made.setAlignment(*self._alignment)
        return self._inherited.apply(made)
