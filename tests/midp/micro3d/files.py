"""Writes small MBAC, MTRA and BMP files. It shares no code with the loaders."""

import struct
from typing import NamedTuple

IDENTITY = (4096, 0, 0, 0, 0, 4096, 0, 0, 0, 0, 4096, 0)
TRAILER = bytes(20)
KEYED, HALF, ADD, SUB, TWO_SIDED, LIT, SHINY = 1, 2, 4, 6, 0x10, 0x20, 0x40
AXES = [(1, 0, 0), (0, 1, 0), (0, 0, 1), (-1, 0, 0), (0, -1, 0), (0, 0, -1)]


class Face(NamedTuple):
    """A polygon with a colour, as 0xRRGGBB, or else with a texel for each vertex."""

    vertices: tuple
    colour: int | None = None
    texels: tuple = ()
    flags: int = 0
    texture: int = 0
    pattern: int = 0


def bits(fields):
    """Pack pairs of a value and a width, lowest bit first, and pad to a whole byte."""
    text = "".join(f"{value % (1 << width):0{width}b}"[::-1] for value, width in fields)
    return bytes(int(text[at : at + 8][::-1], 2) for at in range(0, len(text), 8))


def shorts(*values):
    return struct.pack(f"<{len(values)}H", *(value % 65536 for value in values))


def flat(rows):
    return [value for row in rows for value in row]


def packed_vertices(vertices):
    for start in range(0, len(vertices), 64):
        block = flat(vertices[start : start + 64])
        width = next(w for w in (8, 10, 13, 16) if all(abs(v) < 1 << w - 1 for v in block))
        yield from [(len(block) // 3 - 1, 6), ((8, 10, 13, 16).index(width), 2)]
        yield from ((value, width) for value in block)


def packed_normals(normals):
    for normal in normals:
        if normal in AXES:
            yield from [(-64, 7), (AXES.index(normal), 3)]
        else:
            x, y, z = normal
            yield from [(round(x * 64), 7), (round(y * 64), 7), (int(z < 0), 1)]


def textured_fields(faces, texel_bits):
    for face in faces:
        yield face.flags, 7
        yield from ((vertex, 10) for vertex in face.vertices)
        yield from ((value, texel_bits) for value in flat(face.texels))


def plain_fields(faces, colours):
    yield from ((width, 8) for width in (6, 10, 8, 4, 0))
    yield from ((channel, 8) for colour in colours for channel in colour.to_bytes(3))
    for face in faces:
        yield face.flags >> 1, 6
        yield from ((vertex, 10) for vertex in face.vertices)
        yield colours.index(face.colour), 4


def sizes(faces):
    return [sum(len(face.vertices) == corners for face in faces) for corners in (3, 4)]


def mbac(vertices, faces, normals=None, bones=None, version=5, encodings=(2, 2, 3)):
    """A bone is its number of vertices, its parent and its matrix."""
    vertex_encoding, normal_encoding, polygon_encoding = encodings
    bones = [(len(vertices), -1, IDENTITY)] if bones is None else bones
    faces = sorted(faces, key=lambda face: (len(face.vertices), face.pattern, face.texture))
    plain = [face for face in faces if face.colour is not None]
    textured = [face for face in faces if face.colour is None]
    colours = sorted({face.colour for face in plain})

    data = b"MB" + shorts(version)
    if version > 3:
        data += bytes([vertex_encoding, normal_encoding if normals else 0, polygon_encoding, 1])
    data += shorts(len(vertices), *sizes(textured), len(bones))
    if polygon_encoding == 3:
        textures = max((face.texture + 1 for face in textured), default=0)
        patterns = max((face.pattern + 1 for face in faces), default=1)
        data += shorts(*sizes(plain), textures, patterns, len(colours))
        for pattern in range(patterns):
            data += shorts(*sizes([face for face in plain if face.pattern == pattern]))
            for texture in range(textures):
                own = [f for f in textured if (f.pattern, f.texture) == (pattern, texture)]
                data += shorts(*sizes(own))

    data += bits(packed_vertices(vertices)) if vertex_encoding == 2 else shorts(*flat(vertices))
    if normals and normal_encoding == 2:
        data += bits(packed_normals(normals))
    elif normals:
        data += shorts(*(round(value * 4096) for value in flat(normals)))

    if polygon_encoding == 1:
        for face in textured:
            flags = (len(face.vertices) == 4) | (face.flags & KEYED) << 1
            flags |= 4 if face.flags & TWO_SIDED else 0
            data += shorts(flags, *face.vertices) + bytes(flat(face.texels))
    elif polygon_encoding == 2:
        data += bits([(7, 8), (10, 8), *textured_fields(textured, 7)])
    else:
        fields = list(plain_fields(plain, colours)) if plain else []
        if textured:
            fields += [(7, 8), (10, 8), (8, 8), (0, 8), *textured_fields(textured, 8)]
        data += bits(fields)
    data += b"".join(shorts(count, parent, *matrix) for count, parent, matrix in bones)
    return data + (TRAILER if version > 3 else b"")


def keys(*rows):
    """Each key is its frame and then its values."""
    return shorts(len(rows), *flat(rows))


def track(kind, *parts):
    return bytes([kind]) + b"".join(parts)


STILL = track(1)


def action(frames, tracks, patterns=()):
    """`patterns` has pairs of a frame and a mask. It is None for version 4, which has none."""
    data = shorts(frames) + b"".join(tracks)
    if patterns is not None:
        data += keys(*((frame, mask, mask >> 16) for frame, mask in patterns))
    return data


def mtra(bone_count, *actions, version=5):
    return (
        b"MT" + shorts(version, len(actions), bone_count) + bytes(20) + b"".join(actions) + TRAILER
    )


def bmp(rows, palette, top_down=False, header=40, depth=8, compression=0):
    """`rows` has indices into `palette`, from the top."""
    width, height = len(rows[0]), len(rows)
    if header == 12:
        info = struct.pack("<I4H", 12, width, height, 1, depth)
    else:
        size = width, -height if top_down else height
        info = struct.pack("<IiiHHI12xI", header, *size, 1, depth, compression, len(palette))
    colours = b"".join(each.to_bytes(3 if header == 12 else 4, "little") for each in palette)
    pixels = b"".join(bytes(row) + bytes(-width % 4) for row in (rows if top_down else rows[::-1]))
    start = 14 + header + len(colours)
    opening = b"BM" + struct.pack("<I4xI", start + len(pixels), start)
    return opening + info.ljust(header, b"\0") + colours + pixels
