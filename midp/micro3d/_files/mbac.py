"""Reads a figure from an MBAC file.

A header is followed by the vertices, their normals, the polygons and the bones. From version 4, the
header says which of several encodings each of those has.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from midp.base.limits import allocate
from midp.micro3d._drawing.animation import scaled_matrix
from midp.micro3d._drawing.looks import Attribute
from midp.micro3d._drawing.model import Bone, ModelPolygon, PosedModel
from midp.micro3d._files.reader import BitReader
from midp.raster3d.functions import Floats

MAX_TRIANGLES = 1 << 15
MAX_BONES = 1024
MAX_PATTERNS = 33
MAX_TEXTURES = 256

_VERTEX_BYTES, _TRIANGLE_BYTES = 200, 200
"""About what each takes of the host's memory, once loaded."""

_COORDINATE_BITS = (8, 10, 13, 16)
_AXES = ((1, 0, 0), (0, 1, 0), (0, 0, 1), (-1, 0, 0), (0, -1, 0), (0, 0, -1))
_PACKED_ONE = 64
"""The length of a packed normal. An x of minus this says that one of `_AXES` follows."""

_DOUBLE_SIDED = 0x10
_ATTRIBUTES = {
    0x01: Attribute.COLOUR_KEY,
    0x02: Attribute.BLEND_HALF,
    0x04: Attribute.BLEND_ADD,
    0x20: Attribute.LIGHTING,
    0x40: Attribute.SPHERE_MAP,
}
"""What each of a polygon's other flags means."""


class _Run(NamedTuple):
    """Polygons that follow each other in the file. `texture` is None if they have plain colours."""

    texture: int | None
    corners: int
    pattern: int
    length: int


class _Contents(NamedTuple):
    """What the header says of the polygons."""

    runs: list[_Run]
    patterns: int = 1
    textures: int = 1
    colours: int = 0


def read_model(file: BitReader) -> PosedModel:
    file.expect(b"MB")
    (version,) = file.unpack("H")
    if version not in (3, 4, 5):
        raise file.error(f"it has version {version}, and not 3, 4 or 5")
    encodings = file.unpack("4B") if version > 3 else (1, 0, 1, 1)
    known = {"vertices": (1, 2), "normals": (0, 1, 2), "polygons": (1, 2, 3), "bones": (1,)}
    for encoding, (things, allowed) in zip(encodings, known.items(), strict=True):
        if encoding not in allowed:
            raise file.error(f"its {things} have the unknown encoding {encoding}")
    vertex_encoding, normal_encoding, polygon_encoding, _ = encodings

    vertex_count, triangles, quads, bone_count = file.unpack("4H")
    if polygon_encoding == 3:
        contents = _read_patterns(file, triangles, quads)
    else:
        contents = _Contents([_Run(0, 3, 0, triangles), _Run(0, 4, 0, quads)])
    triangle_count = sum(run.length * (run.corners - 2) for run in contents.runs)
    file.limit(triangle_count, MAX_TRIANGLES, "triangles")
    file.limit(bone_count, MAX_BONES, "bones")
    allocate(vertex_count * _VERTEX_BYTES + triangle_count * _TRIANGLE_BYTES)

    vertices = (_plain_vectors, _packed_vertices)[vertex_encoding - 1](file, vertex_count)
    normals = None
    if normal_encoding:
        normals = (_plain_vectors, _packed_normals)[normal_encoding - 1](file, vertex_count)
    file.align()
    read_polygons = (_plain_polygons, _packed_polygons, _patterned_polygons)[polygon_encoding - 1]
    polygons = list(read_polygons(file, contents))
    if (last := max((max(each.vertices) for each in polygons), default=-1)) >= vertex_count:
        raise file.error(f"a polygon uses vertex {last}, but there are {vertex_count}")
    bones = _read_bones(file, bone_count, vertex_count)
    if version == 5:
        file.skip_trailer()
    return PosedModel(vertices, normals, polygons, bones, contents.patterns, contents.textures)


def _read_patterns(file: BitReader, triangles: int, quads: int) -> _Contents:
    """Read the table that counts each pattern's plain polygons, and those of each texture."""
    plain_triangles, plain_quads, textures, patterns, colours = file.unpack("5H")
    file.limit(patterns, MAX_PATTERNS, "patterns")
    file.limit(textures, MAX_TEXTURES, "textures")
    kinds: list[list[_Run]] = [[], [], [], []]
    for pattern in range(patterns):
        for texture in (None, *range(textures)):
            lists = kinds[:2] if texture is None else kinds[2:]
            for runs, corners, length in zip(lists, (3, 4), file.unpack("2H"), strict=True):
                runs.append(_Run(texture, corners, pattern, length))
    totals = [sum(run.length for run in runs) for runs in kinds]
    if totals != [plain_triangles, plain_quads, triangles, quads]:
        raise file.error("its patterns do not add up to its number of polygons")
    runs = [run for runs in kinds for run in runs if run.length]
    return _Contents(runs, patterns, textures, colours)


def _plain_vectors(file: BitReader, count: int) -> Floats:
    return np.frombuffer(file.take(count * 6), "<i2").reshape(-1, 3).T.astype(float)


def _packed_vertices(file: BitReader, count: int) -> Floats:
    """Read blocks of up to 64 vertices. Each block says how many bits its coordinates have."""
    numbers: list[int] = []
    while len(numbers) < count * 3:
        length, bits = file.unsigned(6) + 1, _COORDINATE_BITS[file.unsigned(2)]
        numbers += [file.signed(bits) for _ in range(length * 3)]
    if len(numbers) > count * 3:
        raise file.error(f"it has more than the {count} vertices that its header gives")
    return np.array(numbers, float).reshape(-1, 3).T


def _packed_normals(file: BitReader, count: int) -> Floats:
    """Read normals that are each an axis, or x, y and the sign of z."""
    file.align()
    normals: list[tuple[float, float, float]] = []
    for _ in range(count):
        if (x := file.signed(7)) != -_PACKED_ONE:
            y = file.signed(7)
            z = math.sqrt(max(_PACKED_ONE**2 - x * x - y * y, 0))
            normals.append((x, y, -z if file.unsigned(1) else z))
        elif (axis := file.unsigned(3)) < len(_AXES):
            normals.append(_AXES[axis])
        else:
            raise file.error(f"a normal lies along the unknown axis {axis}")
    return np.array(normals, float).reshape(-1, 3).T


def _plain_polygons(file: BitReader, contents: _Contents) -> Iterator[ModelPolygon]:
    """Read encoding 1, whose only flags are 2 for a colour key and 4 for two sides."""
    for run in contents.runs:
        for flags, *rest in file.records(f"H{run.corners}H{run.corners * 2}B", run.length):
            flags = flags >> 1 & 1 | (_DOUBLE_SIDED if flags & 4 else 0)
            yield _polygon(run, flags, rest[: run.corners], rest[run.corners :])


def _packed_polygons(file: BitReader, contents: _Contents) -> Iterator[ModelPolygon]:
    """Read encoding 2, whose textures are always 128 pixels square."""
    flag_bits, vertex_bits = file.field_width(), file.field_width()
    return _textured(file, contents.runs, flag_bits, vertex_bits, 7)


def _patterned_polygons(file: BitReader, contents: _Contents) -> Iterator[ModelPolygon]:
    """Read encoding 3, in which polygons of plain colours come before the textured ones."""
    if plain := [run for run in contents.runs if run.texture is None]:
        flag_bits, vertex_bits, channel_bits, colour_bits = (file.field_width() for _ in range(4))
        file.unsigned(8)  # Its meaning is unknown, as is that of the last byte below.
        full = (1 << channel_bits) - 1 or 1
        palette = [
            [file.unsigned(channel_bits) / full for _ in "rgb"] for _ in range(contents.colours)
        ]
        for run in plain:
            for _ in range(run.length):
                flags = file.unsigned(flag_bits) << 1  # There is no flag for a colour key.
                vertices = [file.unsigned(vertex_bits) for _ in range(run.corners)]
                if (colour := file.unsigned(colour_bits)) >= len(palette):
                    raise file.error(f"a polygon has colour {colour}, of {len(palette)}")
                yield _polygon(run, flags, vertices, palette[colour] * run.corners)
    if textured := contents.runs[len(plain) :]:
        flag_bits, vertex_bits, texel_bits = (file.field_width() for _ in range(3))
        file.unsigned(8)
        yield from _textured(file, textured, flag_bits, vertex_bits, texel_bits)


def _textured(
    file: BitReader, runs: list[_Run], flag_bits: int, vertex_bits: int, texel_bits: int
) -> Iterator[ModelPolygon]:
    for run in runs:
        for _ in range(run.length):
            flags = file.unsigned(flag_bits)
            vertices = [file.unsigned(vertex_bits) for _ in range(run.corners)]
            texels: list[float] = [file.unsigned(texel_bits) for _ in range(run.corners * 2)]
            yield _polygon(run, flags, vertices, texels)


def _polygon(run: _Run, flags: int, vertices: list[int], paint: list[float]) -> ModelPolygon:
    attributes = sum(meaning for flag, meaning in _ATTRIBUTES.items() if flags & flag)
    two_sided = bool(flags & _DOUBLE_SIDED)
    return ModelPolygon(run.texture, attributes, two_sided, run.pattern, vertices, paint)


def _read_bones(file: BitReader, count: int, vertex_count: int) -> list[Bone]:
    bones: list[Bone] = []
    for owned, parent, *matrix in file.records("Hh12h", count):
        if not -1 <= parent < len(bones):
            raise file.error(f"the parent of bone {len(bones)} is {parent}, not an earlier bone")
        bones.append(Bone(owned, parent, scaled_matrix(matrix)))
    if (total := sum(bone.vertex_count for bone in bones)) != vertex_count:
        raise file.error(f"its bones have {total} vertices, but there are {vertex_count}")
    return bones
