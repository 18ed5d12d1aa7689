"""Writes `.m3g` files, for the samples' models and the tests of `Loader`.

Each class is one of the format's object types, with its fields in the format's order. Nothing is
checked, so a test can write a bad value. `write(World(children=[...]))` gives a file's bytes.
"""

from __future__ import annotations

import struct
import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, dataclass_transform

from midp import m3g

IDENTIFIER = b"\xabJSR184\xbb\r\n\x1a\n"

Vector = Sequence[float]
Chunk = tuple[int, bytes]
"""An object's type and its data."""


class Output:
    """The data of one object. `table` numbers the objects, and holds the finished ones."""

    def __init__(self, table: Table) -> None:
        self.data = bytearray()
        self._table = table

    def put(self, codes: str, *values: float) -> None:
        """Add values by their `struct` codes. Adding 0 turns a forbidden -0.0 into 0.0."""
        self.data += struct.pack(f"<{codes}", *(value + 0 for value in values))

    def floats(self, values: Iterable[float]) -> None:
        for value in values:
            self.put("f", value)

    def array(self, code: str, values: Sequence[int]) -> None:
        self.put(f"I{len(values)}{code}", len(values), *values)

    def rgb(self, colour: int) -> None:
        self.data += colour.to_bytes(3)

    def argb(self, colour: int) -> None:
        self.rgb(colour & 0xFFFFFF)
        self.put("B", colour >> 24)

    def refer(self, *others: Item | None) -> None:
        for other in others:
            self.put("I", 0 if other is None else self._table.index(other))

    def refer_to_list(self, others: Sequence[Item | None]) -> None:
        self.put("I", len(others))
        self.refer(*others)


class Table:
    """Puts objects in an order in which each comes after those that it refers to."""

    def __init__(self) -> None:
        self.chunks: list[Chunk] = []
        self._indices: dict[Item, int] = {}

    def index(self, item: Item) -> int:
        if item not in self._indices:
            out = Output(self)
            item.encode(out)
            self.chunks.append((item.TYPE, bytes(out.data)))
            self._indices[item] = len(self.chunks) + 1  # The header is object 1.
        return self._indices[item]


@dataclass_transform(kw_only_default=True, eq_default=False, field_specifiers=(field,))
class Item:
    """Anything that has an index in a file. Each subclass is a dataclass of keyword arguments."""

    TYPE: ClassVar[int]

    def __init_subclass__(cls) -> None:
        dataclass(cls, kw_only=True, eq=False)

    def encode(self, out: Output) -> None:
        raise NotImplementedError


class External(Item):
    """A reference to another file. Pass these to `write` first, before any other object."""

    TYPE = 255
    uri: str

    def encode(self, out: Output) -> None:
        out.data += self.uri.encode() + b"\0"


class Object3D(Item):
    user_id: int = 0
    tracks: Sequence[Item] = ()
    parameters: Sequence[tuple[int, bytes]] = ()

    def encode(self, out: Output) -> None:
        out.put("i", self.user_id)
        out.refer_to_list(self.tracks)
        out.put("I", len(self.parameters))
        for key, value in self.parameters:
            out.put("i", key)
            out.array("B", value)


class Transformable(Object3D):
    translation: Vector = (0, 0, 0)
    scale: Vector = (1, 1, 1)
    orientation: Vector = (0, 0, 0, 0)
    """An angle in degrees, and an axis."""
    matrix: Vector = ()

    def encode(self, out: Output) -> None:
        super().encode(out)
        components = [*self.translation, *self.scale, *self.orientation]
        for values in (
            components if components != [0, 0, 0, 1, 1, 1, 0, 0, 0, 0] else (),
            self.matrix,
        ):
            out.put("?", bool(values))
            out.floats(values)


class Node(Transformable):
    rendering: bool = True
    picking: bool = True
    alpha: int = 255
    scope: int = -1
    alignment: tuple[int, int, Item | None, Item | None] | None = None
    """The Z and Y targets, and then their reference nodes."""

    def encode(self, out: Output) -> None:
        super().encode(out)
        out.put("BBBiB", self.rendering, self.picking, self.alpha, self.scope, bool(self.alignment))
        if self.alignment:
            out.put("BB", *self.alignment[:2])
            out.refer(*self.alignment[2:])


class AnimationController(Object3D):
    TYPE = 1
    speed: float = 1
    weight: float = 1
    interval: tuple[int, int] = (0, 0)
    sequence_time: float = 0
    world_time: int = 0

    def encode(self, out: Output) -> None:
        super().encode(out)
        out.put("ffii", self.speed, self.weight, *self.interval)
        out.put("fi", self.sequence_time, self.world_time)


class AnimationTrack(Object3D):
    TYPE = 2
    sequence: Item | None
    controller: Item | None = None
    target: int

    def encode(self, out: Output) -> None:
        super().encode(out)
        out.refer(self.sequence, self.controller)
        out.put("I", self.target)


class Appearance(Object3D):
    TYPE = 3
    layer: int = 0
    compositing: Item | None = None
    fog: Item | None = None
    polygons: Item | None = None
    material: Item | None = None
    textures: Sequence[Item | None] = ()

    def encode(self, out: Output) -> None:
        super().encode(out)
        out.put("b", self.layer)
        out.refer(self.compositing, self.fog, self.polygons, self.material)
        out.refer_to_list(self.textures)


class Background(Object3D):
    TYPE = 4
    colour: int = 0
    image: Item | None = None
    modes: tuple[int, int] = (m3g.Background.BORDER, m3g.Background.BORDER)
    crop: Sequence[int] = (0, 0, 0, 0)
    depth_clear: bool = True
    colour_clear: bool = True

    def encode(self, out: Output) -> None:
        super().encode(out)
        out.argb(self.colour)
        out.refer(self.image)
        out.put("BB4iBB", *self.modes, *self.crop, self.depth_clear, self.colour_clear)


class Camera(Node):
    TYPE = 5
    projection: int = m3g.Camera.PERSPECTIVE
    values: Vector = (60, 1, 1, 100)
    """The height or angle, aspect ratio, near and far; or the 16 numbers of a generic matrix."""

    def encode(self, out: Output) -> None:
        super().encode(out)
        out.put("B", self.projection)
        out.floats(self.values)


class CompositingMode(Object3D):
    TYPE = 6
    depth_test: bool = True
    depth_write: bool = True
    colour_write: bool = True
    alpha_write: bool = True
    blending: int = m3g.CompositingMode.REPLACE
    threshold: int = 0
    depth_offset: Vector = (0, 0)

    def encode(self, out: Output) -> None:
        super().encode(out)
        out.put("4B", self.depth_test, self.depth_write, self.colour_write, self.alpha_write)
        out.put("BBff", self.blending, self.threshold, *self.depth_offset)


class Fog(Object3D):
    TYPE = 7
    colour: int = 0
    mode: int = m3g.Fog.LINEAR
    values: Vector = (0, 1)
    """Near and far, or the density alone."""

    def encode(self, out: Output) -> None:
        super().encode(out)
        out.rgb(self.colour)
        out.put("B", self.mode)
        out.floats(self.values)


class PolygonMode(Object3D):
    TYPE = 8
    culling: int = m3g.PolygonMode.CULL_BACK
    shading: int = m3g.PolygonMode.SHADE_SMOOTH
    winding: int = m3g.PolygonMode.WINDING_CCW
    two_sided: bool = False
    local_camera: bool = False
    perspective: bool = False

    def encode(self, out: Output) -> None:
        super().encode(out)
        out.put("3B", self.culling, self.shading, self.winding)
        out.put("3B", self.two_sided, self.local_camera, self.perspective)


class Group(Node):
    TYPE = 9
    children: Sequence[Item | None] = ()

    def encode(self, out: Output) -> None:
        super().encode(out)
        out.refer_to_list(self.children)


class Image2D(Object3D):
    TYPE = 10
    format: int
    size: tuple[int, int]
    palette: bytes = b""
    pixels: bytes | None = None
    """None for a mutable image."""

    def encode(self, out: Output) -> None:
        super().encode(out)
        out.put("BBII", self.format, self.pixels is None, *self.size)
        if self.pixels is not None:
            out.array("B", self.palette)
            out.array("B", self.pixels)


class TriangleStripArray(Object3D):
    TYPE = 11
    index_bytes: int = 2
    indices: int | Sequence[int] = 0
    """The indices, or the first of a run."""
    lengths: Sequence[int]

    def encode(self, out: Output) -> None:
        super().encode(out)
        encoding, code = {4: (0, "I"), 1: (1, "B"), 2: (2, "H")}[self.index_bytes]
        if isinstance(self.indices, int):
            out.put(f"B{code}", encoding, self.indices)
        else:
            out.put("B", 128 + encoding)
            out.array(code, self.indices)
        out.array("I", self.lengths)


class Light(Node):
    TYPE = 12
    attenuation: Vector = (1, 0, 0)
    colour: int = 0xFFFFFF
    mode: int = m3g.Light.DIRECTIONAL
    intensity: float = 1
    spot_angle: float = 45
    spot_exponent: float = 0

    def encode(self, out: Output) -> None:
        super().encode(out)
        out.floats(self.attenuation)
        out.rgb(self.colour)
        out.put("Bfff", self.mode, self.intensity, self.spot_angle, self.spot_exponent)


class Material(Object3D):
    TYPE = 13
    ambient: int = 0x333333
    diffuse: int = 0xFFCCCCCC
    emissive: int = 0
    specular: int = 0
    shininess: float = 0
    vertex_colours: bool = False

    def encode(self, out: Output) -> None:
        super().encode(out)
        out.rgb(self.ambient)
        out.argb(self.diffuse)
        out.rgb(self.emissive)
        out.rgb(self.specular)
        out.put("fB", self.shininess, self.vertex_colours)


class Mesh(Node):
    TYPE = 14
    vertices: Item | None
    submeshes: Sequence[tuple[Item | None, Item | None]]
    """Each index buffer, with its appearance."""

    def encode(self, out: Output) -> None:
        super().encode(out)
        out.refer(self.vertices)
        out.put("I", len(self.submeshes))
        for submesh in self.submeshes:
            out.refer(*submesh)


class MorphingMesh(Mesh):
    TYPE = 15
    targets: Sequence[tuple[Item | None, float]]
    """Each vertex buffer, with its weight."""

    def encode(self, out: Output) -> None:
        super().encode(out)
        out.put("I", len(self.targets))
        for target, weight in self.targets:
            out.refer(target)
            out.put("f", weight)


class SkinnedMesh(Mesh):
    TYPE = 16
    skeleton: Item | None
    bones: Sequence[tuple[Item | None, int, int, int]] = ()
    """Each bone, with its first vertex, its number of vertices and its weight."""

    def encode(self, out: Output) -> None:
        super().encode(out)
        out.refer(self.skeleton)
        out.put("I", len(self.bones))
        for bone, first, count, weight in self.bones:
            out.refer(bone)
            out.put("IIi", first, count, weight)


class Texture2D(Transformable):
    TYPE = 17
    image: Item | None
    blend_colour: int = 0
    blending: int = m3g.Texture2D.FUNC_MODULATE
    wrapping: tuple[int, int] = (m3g.Texture2D.WRAP_REPEAT, m3g.Texture2D.WRAP_REPEAT)
    level_filter: int = m3g.Texture2D.FILTER_BASE_LEVEL
    image_filter: int = m3g.Texture2D.FILTER_NEAREST

    def encode(self, out: Output) -> None:
        super().encode(out)
        out.refer(self.image)
        out.rgb(self.blend_colour)
        out.put("5B", self.blending, *self.wrapping, self.level_filter, self.image_filter)


class Sprite3D(Node):
    TYPE = 18
    image: Item | None
    appearance: Item | None = None
    scaled: bool = True
    crop: Sequence[int]

    def encode(self, out: Output) -> None:
        super().encode(out)
        out.refer(self.image, self.appearance)
        out.put("B4i", self.scaled, *self.crop)


class KeyframeSequence(Object3D):
    TYPE = 19
    interpolation: int = m3g.KeyframeSequence.LINEAR
    repeat: int = m3g.KeyframeSequence.LOOP
    value_bytes: int = 4
    """4 for floats, or 1 or 2 to quantize the values."""
    duration: int
    valid_range: tuple[int, int] | None = None
    keyframes: Mapping[int, Vector]
    """The value at each time."""

    def encode(self, out: Output) -> None:
        super().encode(out)
        count, columns = len(self.keyframes), list(zip(*self.keyframes.values(), strict=True))
        out.put("3B", self.interpolation, self.repeat, self.value_bytes % 4)
        out.put("5I", self.duration, *(self.valid_range or (0, count - 1)), len(columns), count)
        biases = [min(column) for column in columns]
        scales = [max(column) - min(column) for column in columns]
        if self.value_bytes != 4:
            out.floats([*biases, *scales])
        for time, value in self.keyframes.items():
            out.put("I", time)
            if self.value_bytes == 4:
                out.floats(value)
                continue
            code, whole = ("B", 0xFF) if self.value_bytes == 1 else ("H", 0xFFFF)
            for each, bias, scale in zip(value, biases, scales, strict=True):
                out.put(code, round((each - bias) / scale * whole) if scale else 0)


class VertexArray(Object3D):
    TYPE = 20
    size: int = 2
    deltas: bool = False
    vertices: Sequence[Sequence[int]]

    def encode(self, out: Output) -> None:
        super().encode(out)
        previous: Sequence[int] = [0] * len(self.vertices[0])
        out.put("BBBH", self.size, len(previous), self.deltas, len(self.vertices))
        for vertex in self.vertices:
            for value, before in zip(vertex, previous, strict=True):
                out.data += ((value - before) % 256**self.size).to_bytes(self.size, "little")
            if self.deltas:
                previous = vertex


class VertexBuffer(Object3D):
    TYPE = 21
    default_colour: int = 0xFFFFFFFF
    positions: Item | None = None
    bias: Vector = (0, 0, 0)
    scale: float = 1
    normals: Item | None = None
    colours: Item | None = None
    coordinates: Sequence[tuple[Item | None, Vector, float]] = ()
    """Each array of texture coordinates, with its bias and scale."""

    def encode(self, out: Output) -> None:
        super().encode(out)
        out.argb(self.default_colour)
        out.refer(self.positions)
        out.floats([*self.bias, self.scale])
        out.refer(self.normals, self.colours)
        out.put("I", len(self.coordinates))
        for array, bias, scale in self.coordinates:
            out.refer(array)
            out.floats([*bias, scale])


class World(Group):
    TYPE = 22
    camera: Item | None = None
    background: Item | None = None

    def encode(self, out: Output) -> None:
        super().encode(out)
        out.refer(self.camera, self.background)


def chunks(*items: Item) -> list[Chunk]:
    """The data of these objects, and of all that they refer to."""
    table = Table()
    for item in items:
        table.index(item)
    return table.chunks


def join(objects: Iterable[Chunk]) -> bytes:
    """What a section holds, before it is compressed."""
    return b"".join(struct.pack("<BI", kind, len(data)) + data for kind, data in objects)


def frame(scheme: int, stored: bytes, length: int) -> bytes:
    """A section around bytes that are already compressed, if they are to be."""
    start = struct.pack("<BII", scheme, len(stored) + 13, length) + stored
    return start + struct.pack("<I", zlib.adler32(start))


def section(objects: Iterable[Chunk], compress: bool = False) -> bytes:
    data = join(objects)
    return frame(compress, zlib.compress(data, 9) if compress else data, len(data))


def with_header(sections: bytes, has_references: bool = False, author: str = "") -> bytes:
    """A whole file, from the sections that follow its header."""

    def header(size: int) -> bytes:
        data = struct.pack("<BB?II", 1, 0, has_references, size, size) + author.encode() + b"\0"
        return IDENTIFIER + section([(0, data)])

    return header(len(header(0)) + len(sections)) + sections


def assemble(objects: Sequence[Chunk], compress: bool = False, author: str = "") -> bytes:
    """A whole file, with one section of any external references and one of the other objects."""
    references = [chunk for chunk in objects if chunk[0] == External.TYPE]
    parts = filter(None, [references, objects[len(references) :]])
    return with_header(
        b"".join(section(part, compress) for part in parts), bool(references), author
    )


def write(*items: Item, compress: bool = False, author: str = "") -> bytes:
    """A file of these objects, and of all that they refer to."""
    return assemble(chunks(*items), compress, author)
