"""Damaged and huge files. The errors are those of section 9 of the format's specification."""

import math
import struct
import zlib
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from midp import m3g
from midp.io import IOException
from midp.lang import ArithmeticException, IllegalStateException
from midp.m3g import AnimationTrack, KeyframeSequence, Loader
from midp.m3g._file import limits
from tests.midp.m3g.test_loader import POINTS, STRIP, VERTICES, picture, rendered
from tools import m3g_file as file

(FOG,) = file.chunks(file.Fog())
GOOD = file.assemble([FOG])
BODY = file.join([FOG])
PNG = picture("RGB", [(1, 2, 3)] * 40)
BASE = bytes(12)
"""The data of an `Object3D` that has nothing."""


def refused(data, problem):
    with pytest.raises(IOException, match=problem):
        Loader.load(data, 0)


def each(cases):
    return pytest.mark.parametrize(("given", "problem"), cases, ids=[case[1] for case in cases])


def headed(data, compress=False, more=()):
    return file.IDENTIFIER + file.section([(0, data), *more], compress) + file.section([FOG])


def header(version=b"\1\0", references=b"\0", size=0, author=b"\0"):
    return version + references + struct.pack("<II", size, size) + author


def patched(item, at, data):
    """A file in which some bytes of the last object are replaced."""
    *others, (kind, body) = file.chunks(item)
    body = bytearray(body)
    body[at : at + len(data) or None] = data
    return file.assemble([*others, (kind, bytes(body))])


def sequence(components=1, **more):
    return file.KeyframeSequence(**{"duration": 1, "keyframes": {0: [0] * components}} | more)


@each([
    (b"x", "not an M3G, PNG or JPEG file: it starts with the bytes 78"),
    (GOOD.replace(b"\r\n", b"\n", 1), "line ends are changed"),
    (picture("L", [0], "GIF"), "not an M3G"),
    (headed(header(), compress=True), "header must not be compressed"),
    (headed(header(), more=[FOG]), "header and nothing else"),
    (file.IDENTIFIER + file.section([FOG]), "must hold the header"),
    (headed(header(version=b"\1\1")), "version is 1.1"),
    (headed(header(references=b"\2")), "boolean must be 0 or 1"),
    (headed(header(author=b"x")), "no zero byte"),
    (headed(header(author=b"\0x")), "1 bytes too many"),
    (headed(header(size=5)), "too small a size"),
    (headed(header(size=len(GOOD) - 1)), "cut short"),
    (headed(header(size=len(GOOD) + 1)), "cut short"),
    (file.with_header(file.section([])), "holds no objects"),
    (file.with_header(file.frame(2, BODY, len(BODY))), "compression scheme 2"),
    (file.with_header(bytes(13)), "only 0 bytes long"),
    (GOOD[:-1] + bytes([GOOD[-1] ^ 1]), "checksum is wrong"),
    (file.with_header(file.frame(0, BODY, len(BODY) + 1)), "does not hold the"),
    (file.with_header(file.frame(1, zlib.compress(BODY), len(BODY) - 1)), "does not hold the"),
    (file.with_header(file.frame(1, zlib.compress(BODY), len(BODY) + 1)), "does not hold the"),
    (file.with_header(file.frame(1, BODY, len(BODY))), "compressed data is damaged"),
    (file.with_header(file.frame(1, zlib.compress(BODY)[:-2], len(BODY))), "data is cut short"),
    (file.with_header(file.section([FOG]), has_references=True), "external references must"),
    (file.with_header(file.section([(255, b"a\0")])), "external references must"),
    (file.with_header(file.section([(255, b"a\0"), FOG]), True), "external references must"),
    (file.with_header(file.section([(255, b"a\0")]) * 2, True), "external references must"),
    (file.assemble([(255, b"\xff\0")]), "not in UTF-8"),
    (file.assemble([(23, b"")]), "object 2 cannot be of type 23"),
    (file.assemble([FOG, (0, header())]), "object 3 cannot be of type 0"),
    (file.assemble([(7, FOG[1] + b"\0")]), r"object 2 \(Fog\): it has 1 bytes too many"),
    (file.assemble([(7, FOG[1][:-1])]), "cut short"),
    (patched(file.Group(children=[None]), -4, b"\1\0\0\0"), "refers to object 1, which is not"),
    (patched(file.Group(children=[None]), -4, b"\2\0\0\0"), "refers to object 2, which is not"),
    (patched(file.Group(children=[None]), -4, b"\3\0\0\0"), "refers to object 3, which is not"),
    (file.assemble([(7, FOG[1][:-4] + struct.pack("<f", -0.0))]), "normal number, not -0.0"),
    (patched(POINTS, 14, b"\2"), "no encoding 2"),
    (patched(POINTS, 12, b"\3"), "VertexArray"),
    (patched(STRIP, 12, b"\x83"), "no encoding 131"),
    (patched(sequence(), 14, b"\3"), "no encoding 3"),
    (PNG[:20], "PNG: its header is missing"),
    (picture("L", [0]).replace(b"\1\x08\0\0\0\0", b"\1\x08\0\0\0\7"), "damaged PNG"),
    (PNG[:44], "PNG: its pixel data is cut short"),
    (picture("L", [0], "JPEG")[:30], "damaged JPEG"),
])  # fmt: skip
def test_a_malformed_file(given, problem):
    refused(given, problem)


LIGHT = file.Light()


@each([
    (file.Fog(values=(math.nan, 1)), "normal number, not nan"),
    (file.Fog(values=(math.inf, 1)), "normal number, not inf"),
    (file.Fog(values=(1e-40, 1)), "normal number, not 9.9"),
    (file.Fog(parameters=[(1, b"a"), (1, b"b")]), "two user parameters"),
    (file.Group(rendering=2), "boolean"),
    (file.Appearance(material=file.Fog()), "class Fog, where it needs one of class Material"),
    (file.Mesh(vertices=None, submeshes=[(STRIP, None)]), "lacks its VertexBuffer"),
    (file.Camera(projection=7), "no projection type 7"),
])  # fmt: skip
def test_an_invalid_value(given, problem):
    refused(file.write(given), problem)


@pytest.mark.parametrize(
    "item",
    [
        file.AnimationController(weight=-1),
        file.AnimationTrack(sequence=sequence(), target=AnimationTrack.ORIENTATION),
        file.Appearance(layer=64),
        file.Appearance(textures=[None] * 9),
        file.Background(modes=(0, 0)),
        file.Camera(values=(180, 1, 1, 2)),
        file.CompositingMode(blending=0),
        file.Fog(mode=0),
        file.Fog(tracks=[file.AnimationTrack(sequence=sequence(), target=AnimationTrack.SCALE)]),
        file.Group(children=[file.World()]),
        file.Group(children=[file.Group(children=[LIGHT]), LIGHT]),
        file.Group(matrix=[1] * 16),
        file.Group(alignment=(0, 0, None, None)),
        file.Image2D(format=99, size=(2, 2), pixels=bytes(11)),
        file.Image2D(format=0, size=(1, 1)),
        file.Light(attenuation=(0, 0, 0)),
        file.Material(shininess=129),
        file.Mesh(vertices=VERTICES, submeshes=[]),
        file.MorphingMesh(vertices=VERTICES, submeshes=[(STRIP, None)], targets=[]),
        file.SkinnedMesh(
            vertices=VERTICES,
            submeshes=[(STRIP, None)],
            skeleton=file.Group(),
            bones=[(LIGHT, 0, 1, 1)],
        ),
        file.PolygonMode(winding=0),
        file.Texture2D(image=file.Image2D(format=99, size=(3, 1))),
        file.TriangleStripArray(lengths=[2]),
        file.TriangleStripArray(index_bytes=4, indices=[0, 1, 2**32 - 1], lengths=[3]),
        file.VertexBuffer(colours=POINTS),
        sequence(duration=0),
        sequence(valid_range=(0, 1)),
        sequence(keyframes={2**31: [0]}),
    ],
    ids=lambda item: type(item).__name__,
)
def test_what_the_api_would_refuse(item):
    refused(file.write(item), rf"object \d+ \({type(item).__name__}\)")


def test_what_fails_only_when_it_is_drawn_is_loaded():
    mesh = file.Mesh(vertices=file.VertexBuffer(), submeshes=[(STRIP, file.Appearance())])
    camera = file.Camera()
    (world,) = Loader.load(file.write(file.World(children=[mesh, camera], camera=camera)), 0)
    with pytest.raises(IllegalStateException):
        rendered(world, 1, 1)


def test_a_file_that_ends_anywhere_too_soon():
    for size in range(1, len(GOOD)):
        refused(GOOD[:size], "cut short|not an M3G")


def nested(depth):
    """Groups inside each other, written without recursion."""
    ((kind, empty),) = file.chunks(file.Group())
    parents = [(kind, empty[:-4] + struct.pack("<II", 1, at)) for at in range(2, depth + 1)]
    return file.assemble([(kind, empty), *parents])


LONG_STRIP = file.TriangleStripArray(lengths=[65535])
TRACKS = [file.AnimationTrack(sequence=sequence(), target=AnimationTrack.ALPHA)] * 129
BONES = [file.Group() for _ in range(limits.MAX_BONES + 1)]
MANY_BONES = file.SkinnedMesh(
    vertices=VERTICES,
    submeshes=[(STRIP, None)],
    skeleton=file.Group(children=BONES),
    bones=[(bone, 0, 1, 1) for bone in BONES],
)
MANY_POINTS = file.VertexArray(vertices=[(0, 0, 0)] * 1000)
WEIGHTS = file.KeyframeSequence(keyframes={0: [0] * 2000}, duration=1)
WEIGHTY = {
    "vertices": VERTICES,
    "submeshes": [(STRIP, None)],
    "targets": [(VERTICES, 0)],
    "tracks": [file.AnimationTrack(sequence=WEIGHTS, target=266) for _ in range(128)],
}
BYTES, NUMBERS = f"{limits.MAX_BYTES:,} bytes", f"{limits.MAX_NUMBERS:,} numbers"
ENTRIES = f"{limits.MAX_ENTRIES:,} list entries"


@each([
    (file.with_header(file.frame(1, zlib.compress(bytes(1000)), 2**32 - 1)), BYTES),
    (file.write(file.Image2D(format=100, size=(2**32 - 1, 2**32 - 1))), BYTES),
    (file.write(*(file.Image2D(format=96, size=(512, 512)) for _ in range(17))), BYTES),
    (PNG[:16] + struct.pack(">II", 9999, 9999) + PNG[24:], BYTES),
    (file.assemble([FOG] * limits.MAX_OBJECTS, compress=True), f"{limits.MAX_OBJECTS:,} objects"),
    (patched(file.Group(), -4, b"\xff" * 4), ENTRIES),
    (patched(sequence(), 31, b"\xff" * 4), ENTRIES),
    (patched(sequence(), 27, struct.pack("<II", 40_000, 40_000)), NUMBERS),
    (file.write(file.TriangleStripArray(lengths=[2**31 - 1])), NUMBERS),
    (file.assemble([(11, BASE + b"\x81" + b"\xff" * 4)]), NUMBERS),
    (file.write(file.Mesh(vertices=VERTICES, submeshes=[(LONG_STRIP, None)] * 6)), NUMBERS),
    (file.write(file.Group(tracks=TRACKS)), f"{limits.MAX_TRACKS} tracks"),
    (file.write(file.Fog(parameters=[(at, b"") for at in range(129)])), "128 user parameters"),
    (file.write(*(file.VertexBuffer(positions=MANY_POINTS) for _ in range(501))), "500,000 vert"),
    (file.write(*(file.Light() for _ in range(257))), "256 lights"),
    (file.write(*(file.MorphingMesh(**WEIGHTY) for _ in range(4))), NUMBERS),
    (file.write(MANY_BONES), f"{limits.MAX_BONES} bones"),
    (nested(2000), f"{limits.MAX_TREE_DEPTH} levels"),
])  # fmt: skip
def test_a_huge_file(given, problem):
    refused(given, f"over the limit of {problem}")


def test_the_deepest_tree_can_be_used():
    (group,) = Loader.load(nested(limits.MAX_TREE_DEPTH), 0)
    world, camera = m3g.World(), m3g.Camera()
    for node in group, group.duplicate(), camera:
        world.addChild(node)
    world.setActiveCamera(camera)
    world.animate(0)
    assert (world.find(1), rendered(world, 1, 1)) == (None, [0])


def everything():
    """A small scene that uses every type of object."""
    clock = file.AnimationController()

    def tracks(target, interpolation, first, second, value_bytes=4):
        keyframes = file.KeyframeSequence(
            interpolation=interpolation,
            value_bytes=value_bytes,
            duration=20,
            keyframes={0: first, 10: second},
        )
        return [file.AnimationTrack(sequence=keyframes, controller=clock, target=target)]

    image = file.Image2D(format=99, size=(2, 1), palette=b"red_\xff_", pixels=b"\0\1")
    small = file.VertexArray(size=1, deltas=True, vertices=[(9, 0, 99), (0, 9, 99), (99, 9, 9)])
    vertices = file.VertexBuffer(
        positions=POINTS, normals=small, colours=small, coordinates=[(POINTS, (0, 0, 0), 1)]
    )
    appearance = file.Appearance(
        compositing=file.CompositingMode(blending=m3g.CompositingMode.ALPHA),
        fog=file.Fog(mode=m3g.Fog.EXPONENTIAL, values=[0.1]),
        polygons=file.PolygonMode(perspective=True),
        material=file.Material(specular=0xFFFFFF, shininess=4),
        textures=[file.Texture2D(image=image, scale=(2, 2, 1), image_filter=209)],
    )
    strips = file.TriangleStripArray(indices=[0, 1, 2], lengths=[3])
    parts = {"vertices": vertices, "submeshes": [(STRIP, appearance), (strips, file.Appearance())]}
    turns = tracks(AnimationTrack.ORIENTATION, KeyframeSequence.SQUAD, (0, 0, 0, 1), (0, 0, 1, 0))
    morphs = tracks(AnimationTrack.MORPH_WEIGHTS, KeyframeSequence.SPLINE, [0], [1], 1)
    bone, camera = file.Group(tracks=turns), file.Camera(translation=(0, 0, 2))
    children = [
        camera,
        file.Light(mode=m3g.Light.SPOT, translation=(0, 0, 1)),
        file.Mesh(**parts, alignment=(m3g.Node.ORIGIN, m3g.Node.NONE, camera, None)),
        file.MorphingMesh(**parts, targets=[(VERTICES, 0.5)], tracks=morphs),
        file.SkinnedMesh(**parts, skeleton=bone, bones=[(bone, 0, 2, 1)], parameters=[(1, b"a")]),
        file.Sprite3D(image=image, appearance=appearance, crop=(0, 0, 2, 1)),
    ]
    background = file.Background(colour=0xFF, image=image, crop=(0, 0, 4, 4))
    return file.World(children=children, camera=camera, background=background)


SCENE = file.chunks(everything())
EXTREMES = [struct.pack("<f", value) for value in (0, -1, 3e38, -3e38, 2e-38, 1e9)]
EXTREMES += [struct.pack("<i", value) for value in (1, 3, 65535, 2**31 - 1, -(2**31), -1)]


def play(data):
    """Load a file, and animate and draw any world in it. Only Java's own refusals are let off."""
    try:
        roots = Loader.load(data, 0)
    except IOException:
        return
    assert roots
    assert all(isinstance(root, m3g.Object3D) for root in roots)
    for root in roots:
        with suppress(IllegalStateException):
            root.animate(7)
        if isinstance(root, m3g.World):
            with suppress(IllegalStateException, ArithmeticException):
                root.align(None)
            with suppress(IllegalStateException, ArithmeticException):
                rendered(root, 8, 8)


def test_the_scene_that_is_mutated_has_every_type_and_draws():
    assert {kind for kind, _ in SCENE} == set(range(1, 23))
    (world,) = Loader.load(file.assemble(SCENE), 0)
    world.animate(7)
    world.align(None)
    assert len(set(rendered(world, 8, 8))) > 3


def mutated(data, chance):
    at = chance.randrange(len(data))
    new = chance.choice([chance.choice(EXTREMES), chance.randbytes(1), bytes([data[at] ^ 1])])
    if chance.random() < 0.1:  # Change the length too.
        return data[:at] + new + data[at + chance.randrange(8) :]
    return (data[:at] + new + data[at + len(new) :])[: len(data)]


@pytest.mark.filterwarnings("error")
@given(st.randoms(use_true_random=True))
def test_mutated_objects_give_a_usable_scene_or_an_ioexception(chance):
    objects = list(SCENE)
    for at in chance.sample(range(len(objects)), chance.randint(1, 2)):
        objects[at] = objects[at][0], mutated(objects[at][1], chance)
    play(file.assemble(objects, compress=chance.random() < 0.2))


@given(st.randoms(use_true_random=True))
def test_mutated_sections_and_pictures_give_objects_or_an_ioexception(chance):
    body = file.join(SCENE)
    play(file.with_header(file.frame(0, mutated(body, chance), len(body))))
    play(file.with_header(file.frame(1, mutated(zlib.compress(body), chance), len(body))))
    play(mutated(chance.choice([GOOD, PNG, picture("L", [0] * 9, "JPEG")]), chance))
