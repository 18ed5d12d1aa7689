"""What `Loader` makes of valid files. Expectations are from the specification of the format."""

import io
import struct
import zlib

import pytest
from PIL import Image as Picture

from midp import m3g
from midp.lang import IndexOutOfBoundsException, Integer, NullPointerException
from midp.lcdui import Image
from midp.m3g import Loader
from tests.emulator.jvm.jars import OUT, main_files, write_jar
from tools import m3g_file as file

# Written out from sections 5 to 11, without our writer. Each section's checksum is added below.
BY_THE_BOOK = [
    """
    00 20000000 13000000
        00 0e000000  0100 00 b3010000 b3010000 6869 00
    """,
    """
    00 87010000 7a010000
        14 1a000000  00000000 00000000 00000000
                     01 03 01 0300  ff ff 00  02 00 00  ff 02 00
        15 30000000  00000000 00000000 00000000
                     ff8000ff  02000000  00000000 00000000 000000c0  00008040
                     00000000 00000000 00000000
        0b 16000000  00000000 00000000 00000000
                     01 00  01000000 03000000
        03 21000000  00000000 00000000 00000000
                     fe 00000000 00000000 00000000 00000000 00000000
        0e 30000000  2a000000 00000000 01000000 07000000 02000000 6f6b
                     00 00  01 00 ff ffffffff 00
                     03000000 01000000 04000000 05000000
        05 4f000000  00000000 00000000 00000000
                     01 00000000 00000000 00004040  0000803f 0000803f 0000803f
                        00000000 00000000 00000000 00000000  00
                     01 01 ff ffffffff 00
                     31 00000041 0000803f 0000803f 00002041
        04 28000000  00000000 00000000 00000000
                     0000ffff 00000000 20 20 00000000 00000000 00000000 00000000 01 01
        16 2a000000  00000000 00000000 00000000  00 00  01 01 ff ffffffff 00
                     02000000 06000000 07000000  07000000 08000000
    """,
]


def floats(getter, count):
    values = [0.0] * count
    getter(values)
    return values


def matrix(getter):
    transform = m3g.Transform()
    getter(transform)
    return floats(transform.get, 16)


def load(*items, **options):
    return Loader.load(file.write(*items, **options), 0)


def one(item):
    (loaded,) = load(item)
    assert type(loaded).__name__ == type(item).__name__
    return loaded


def read(loaded, getters):
    """The values of getters, which are named without their `get`."""
    names = [name if name.startswith("is") else f"get{name}" for name in getters.split()]
    return [getattr(loaded, name)() for name in names]


def colours(image, size):
    """The pixels that a sprite of the image shows over black, as 0xRRGGBB."""
    blending, appearance = m3g.CompositingMode(), m3g.Appearance()
    blending.setBlending(m3g.CompositingMode.ALPHA)
    appearance.setCompositingMode(blending)
    sprite, camera = m3g.Sprite3D(False, image, appearance), m3g.Camera()
    world = m3g.World()
    for node in sprite, camera:
        world.addChild(node)
    world.setActiveCamera(camera)
    return rendered(world, *size)


def rendered(world, width, height):
    target, g3d = Image.createImage(width, height), m3g.Graphics3D.getInstance()
    g3d.bindTarget(target.getGraphics())
    try:
        g3d.render(world)
    finally:
        g3d.releaseTarget()
    pixels = [0] * (width * height)
    target.getRGB(pixels, 0, width, 0, 0, width, height)
    return [pixel & 0xFFFFFF for pixel in pixels]


def test_a_file_written_out_from_the_specification():
    data = bytes.fromhex("ab 4a 53 52 31 38 34 bb 0d 0a 1a 0a")
    for text in BY_THE_BOOK:
        section = bytes.fromhex(text)
        data += section + struct.pack("<I", zlib.adler32(section))
    (world,) = Loader.load(data, 0)
    mesh = world.find(42)
    assert world.getChild(0) is mesh
    assert world.getChild(1) is world.getActiveCamera()
    assert read(mesh, "isRenderingEnabled isPickingEnabled Scope") == [True, False, -1]
    assert mesh.getAppearance(0).getLayer() == -2
    assert mesh.getUserObject().get(Integer(7)) == b"ok"
    # An orange triangle from (-4, -4) and (4, -4) to (0, 4), which fills the view's height.
    mesh.getVertexBuffer().setDefaultColor(mesh.getVertexBuffer().getDefaultColor() | 0xFF00)
    picture = "".join({0x0000FF: ".", 0xFFFF00: "#"}[each] for each in rendered(world, 4, 4))
    assert picture == "...." ".##." ".##." "####"  # fmt: skip


PICTURE = file.Image2D(format=m3g.Image2D.RGB, size=(2, 1), pixels=bytes(6))
POINTS = file.VertexArray(vertices=[(0, 0, 0), (1, 0, 0), (0, 1, 0)])
VERTICES = file.VertexBuffer(positions=POINTS, user_id=1)
STRIP = file.TriangleStripArray(lengths=[3], user_id=2)
SHEAR = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 0, 0, 0, 1]


@pytest.mark.parametrize(
    ("item", "getters", "expected"),
    [
        (
            file.AnimationController(weight=0.5, interval=(-3, 9), speed=2, world_time=7),
            "Speed Weight ActiveIntervalStart ActiveIntervalEnd RefWorldTime",
            [2, 0.5, -3, 9, 7],
        ),
        (
            file.Background(colour=0x11223344, image=PICTURE, modes=(33, 32), crop=(-1, 2, 3, 4)),
            "Color ImageModeX ImageModeY CropX CropY CropWidth CropHeight",
            [0x11223344, 33, 32, -1, 2, 3, 4],
        ),
        (
            file.Background(depth_clear=False),
            "isDepthClearEnabled isColorClearEnabled",
            [False, True],
        ),
        (
            file.CompositingMode(blending=66, threshold=51, depth_offset=(1.5, -2)),
            "Blending AlphaThreshold DepthOffsetFactor DepthOffsetUnits",
            [66, 0.2, 1.5, -2],
        ),
        *(
            (
                file.CompositingMode(**{off: False}),
                "isDepthTestEnabled isDepthWriteEnabled isColorWriteEnabled isAlphaWriteEnabled",
                [each != at for each in range(4)],
            )
            for at, off in enumerate(["depth_test", "depth_write", "colour_write", "alpha_write"])
        ),
        (
            file.Fog(colour=0x123456, mode=81, values=(2, 5)),
            "Color Mode NearDistance FarDistance",
            [0x123456, m3g.Fog.LINEAR, 2, 5],
        ),
        (file.Fog(mode=80, values=[0.25]), "Mode Density", [m3g.Fog.EXPONENTIAL, 0.25]),
        (
            file.PolygonMode(culling=161, shading=164, winding=169),
            "Culling Shading Winding",
            [161, 164, 169],
        ),
        *(
            (
                file.PolygonMode(**{on: True}),
                "isTwoSidedLightingEnabled isLocalCameraLightingEnabled"
                " isPerspectiveCorrectionEnabled",
                [each == at for each in range(3)],
            )
            for at, on in enumerate(["two_sided", "local_camera", "perspective"])
        ),
        (
            file.Light(attenuation=(1, 2, 3), colour=0x123456, mode=131, intensity=-4),
            "ConstantAttenuation LinearAttenuation QuadraticAttenuation Color Mode Intensity",
            [1, 2, 3, 0x123456, m3g.Light.SPOT, -4],
        ),
        (file.Light(spot_angle=30, spot_exponent=8), "SpotAngle SpotExponent", [30, 8]),
        (
            file.Texture2D(image=PICTURE, blend_colour=0x123456, blending=225, wrapping=(240, 241)),
            "BlendColor Blending WrappingS WrappingT",
            [0x123456, 225, 240, 241],
        ),
        (
            file.Texture2D(image=PICTURE, level_filter=210, image_filter=209),
            "LevelFilter ImageFilter",
            [210, 209],
        ),
        (
            file.Sprite3D(image=PICTURE, scaled=False, crop=(1, 2, -3, 4)),
            "isScaled CropX CropY CropWidth CropHeight",
            [False, 1, 2, -3, 4],
        ),
        (
            file.Image2D(format=98, size=(3, 5)),
            "Format Width Height isMutable",
            [m3g.Image2D.LUMINANCE_ALPHA, 3, 5, True],
        ),
        (
            file.Group(user_id=-5, rendering=False, alpha=51, scope=-256),
            "UserID isRenderingEnabled isPickingEnabled AlphaFactor Scope",
            [-5, False, True, 0.2, -256],
        ),
    ],
)
def test_plain_fields(item, getters, expected):
    assert read(one(item), getters) == pytest.approx(expected, rel=0, abs=1e-6)


def test_a_controller_keeps_its_reference_point():
    controller = one(file.AnimationController(speed=2, sequence_time=1.5, world_time=10))
    assert controller.getPosition(14) == 9.5


def test_a_material():
    colours = {"ambient": 0x010203, "diffuse": 0x04050607, "emissive": 0x08090A, "specular": 0x0B}
    material = one(file.Material(**colours, shininess=12, vertex_colours=True))
    for name, colour in colours.items():
        assert material.getColor(getattr(m3g.Material, name.upper())) == colour
    assert read(material, "Shininess isVertexColorTrackingEnabled") == [12, True]


def test_an_appearance_and_what_shares_its_parts():
    texture = file.Texture2D(image=PICTURE, user_id=5)
    parts = {
        "compositing": file.CompositingMode(user_id=1),
        "fog": file.Fog(user_id=2),
        "polygons": file.PolygonMode(user_id=3),
        "material": file.Material(user_id=4),
    }
    appearance = file.Appearance(layer=-63, textures=[None, texture], **parts)
    sprite, background = load(
        file.Sprite3D(image=PICTURE, appearance=appearance, crop=(0, 0, 1, 1)),
        file.Background(image=PICTURE),
    )
    loaded = sprite.getAppearance()
    found = [*read(loaded, "CompositingMode Fog PolygonMode Material"), loaded.getTexture(1)]
    assert [each.getUserID() for each in found] == [1, 2, 3, 4, 5]
    assert (loaded.getLayer(), loaded.getTexture(0)) == (-63, None)
    assert sprite.getImage() is background.getImage() is loaded.getTexture(1).getImage()


@pytest.mark.parametrize(("kind", "more"), [(file.Group, {}), (file.Texture2D, {"image": PICTURE})])
def test_transformations(kind, more):
    parts = {"translation": (1, 2, 3), "scale": (4, 5, 6), "orientation": (90, 0, 1, 0)}
    loaded = one(kind(**parts, matrix=SHEAR, **more))
    assert floats(loaded.getTranslation, 3) == [1, 2, 3]
    assert floats(loaded.getScale, 3) == [4, 5, 6]
    assert floats(loaded.getOrientation, 4) == pytest.approx([90, 0, 1, 0], abs=1e-4)
    assert matrix(loaded.getTransform) == SHEAR
    assert matrix(one(kind(**more)).getCompositeTransform) == floats(m3g.Transform().get, 16)


def test_alignment():
    target = file.Group()
    alignment = m3g.Node.ORIGIN, m3g.Node.X_AXIS, target, None
    group = one(file.Group(children=[target, file.Group(alignment=alignment)]))
    aligned, axes = group.getChild(1), (m3g.Node.Z_AXIS, m3g.Node.Y_AXIS)
    assert [aligned.getAlignmentTarget(axis) for axis in axes] == list(alignment[:2])
    assert [aligned.getAlignmentReference(axis) for axis in axes] == [group.getChild(0), None]


def test_cameras():
    for projection in m3g.Camera.PARALLEL, m3g.Camera.PERSPECTIVE:
        values = [0.0] * 4
        camera = one(file.Camera(projection=projection, values=(40, 2, 3, 4)))
        assert (camera.getProjection(values), values) == (projection, [40, 2, 3, 4])
    generic = one(file.Camera(projection=m3g.Camera.GENERIC, values=range(16)))
    assert matrix(generic.getProjection) == list(range(16))


def test_a_world_may_lack_a_camera_and_a_background():
    assert read(one(file.World()), "ActiveCamera Background ChildCount") == [None, None, 0]


def test_user_parameters():
    table = one(file.Fog(parameters=[(-1, b"\xff\0"), (2, b"")])).getUserObject()
    assert {key.intValue(): table.get(key) for key in table} == {-1: b"\xff\0", 2: b""}
    assert one(file.Fog()).getUserObject() is None


def test_a_jar_gets_user_parameters_as_its_own_byte_arrays(phone, tmp_path, capsys):
    object3d = "javax/microedition/m3g/Object3D"
    code = f"""
        {OUT} | ldc S /a.m3g
        invokestatic javax/microedition/m3g/Loader load (Ljava/lang/String;)[L{object3d};
        iconst_0 | aaload | invokevirtual {object3d} getUserObject ()Ljava/lang/Object;
        checkcast java/util/Hashtable
        new java/lang/Integer | dup | iconst_2 | invokespecial java/lang/Integer <init> (I)V
        invokevirtual java/util/Hashtable get (Ljava/lang/Object;)Ljava/lang/Object;
        checkcast [B | iconst_0 | baload | invokevirtual java/io/PrintStream print (I)V | return
    """
    scene = file.write(file.Fog(parameters=[(2, b"\xfe")]))
    phone.launch(write_jar(tmp_path, main_files(code) | {"a.m3g": scene}))
    assert capsys.readouterr().out == "-2"


@pytest.mark.parametrize("deltas", [False, True])
@pytest.mark.parametrize("size", [1, 2])
def test_vertex_arrays(size, deltas):
    limit = 256**size // 2
    vertices = [(limit - 1, -limit), (-limit, limit - 1), (5, -6)]  # The differences overflow.
    array, values = one(file.VertexArray(size=size, deltas=deltas, vertices=vertices)), [0] * 6
    array.get(0, 3, values)
    assert read(array, "ComponentType ComponentCount VertexCount") == [size, 2, 3]
    assert values == [each for vertex in vertices for each in vertex]


def test_a_vertex_buffer():
    normals, colours, flat, deep = (
        file.VertexArray(user_id=at, size=1, vertices=[[0] * count] * 3)
        for at, count in enumerate((3, 4, 2, 3), 1)
    )
    arrays = {"positions": POINTS, "normals": normals, "colours": colours}
    # The third bias of two components should be 0, but real files have others.
    coordinates = [(flat, (5, 6, 0.5), 7), (deep, (8, 9, 10), 11)]
    buffer = one(
        file.VertexBuffer(
            default_colour=0x12345678, bias=(1, 2, 3), scale=4, coordinates=coordinates, **arrays
        )
    )
    assert buffer.getDefaultColor() == 0x12345678
    assert floats(buffer.getPositions, 4) == [4, 1, 2, 3]
    assert floats(lambda values: buffer.getTexCoords(0, values), 3) == [7, 5, 6]
    assert floats(lambda values: buffer.getTexCoords(1, values), 4) == [11, 8, 9, 10]
    found = *read(buffer, "Normals Colors"), *(buffer.getTexCoords(unit, None) for unit in (0, 1))
    assert [each.getUserID() for each in found] == [1, 2, 3, 4]


@pytest.mark.parametrize("index_bytes", [1, 2, 4])
@pytest.mark.parametrize("explicit", [False, True])
def test_triangle_strips(index_bytes, explicit):
    first = 200 if index_bytes == 1 else 40_000
    indices = list(range(first + 6, first - 1, -1) if explicit else range(first, first + 7))
    item = file.TriangleStripArray(
        index_bytes=index_bytes, indices=indices if explicit else first, lengths=[4, 3]
    )
    found = floats(one(item).getIndices, 9)
    triangles = sorted(sorted(found[at : at + 3]) for at in (0, 3, 6))
    assert triangles == sorted(sorted(indices[at : at + 3]) for at in (0, 1, 4))


def test_meshes():
    submeshes = [(STRIP, None), (STRIP, file.Appearance(user_id=3))]
    bone = file.Group(user_id=4, translation=(0, 2, 0))
    skeleton = file.Group(children=[bone])
    target = file.VertexBuffer(positions=POINTS, user_id=5)
    parts = {"vertices": VERTICES, "submeshes": submeshes}
    _, morphing, skinned = meshes = load(
        file.Mesh(**parts),
        file.MorphingMesh(**parts, targets=[(VERTICES, 0.25), (target, -2)]),
        file.SkinnedMesh(**parts, skeleton=skeleton, bones=[(bone, 1, 2, 3), (skeleton, 2, 1, 1)]),
    )
    for mesh in meshes:
        found = mesh.getVertexBuffer(), mesh.getIndexBuffer(1), mesh.getAppearance(1)
        assert [each.getUserID() for each in found] == [1, 2, 3]
        assert (mesh.getSubmeshCount(), mesh.getAppearance(0)) == (2, None)
    assert morphing.getMorphTarget(1).getUserID() == 5
    assert floats(morphing.getWeights, 2) == [0.25, -2]
    bone, indices, weights = skinned.getSkeleton().getChild(0), [0, 0], [0.0, 0.0]
    assert skinned.getBoneVertices(bone, indices, weights) == 2
    assert dict(zip(indices, weights, strict=True)) == pytest.approx({1: 1, 2: 0.75}, abs=0.01)
    assert matrix(lambda transform: skinned.getBoneTransform(bone, transform))[7] == -2


@pytest.mark.parametrize("value_bytes", [1, 2, 4])
def test_keyframes_and_tracks(value_bytes):
    keyframes = {0: (-1, 7, 0), 10: (0, 7, 510), 30: (4, 7, 204)}  # Each is a whole step.
    sequence = file.KeyframeSequence(
        interpolation=178, repeat=192, value_bytes=value_bytes, duration=40, keyframes=keyframes
    )
    sequence.valid_range = 1, 2
    controller = file.AnimationController(user_id=9)
    moves = file.AnimationTrack(sequence=sequence, controller=controller, target=275)
    track = one(file.Group(tracks=[moves])).getAnimationTrack(0)
    assert track.getTargetProperty() == m3g.AnimationTrack.TRANSLATION
    assert track.getController().getUserID() == 9
    loaded = track.getKeyframeSequence()
    getters = "InterpolationType RepeatMode Duration ValidRangeFirst ValidRangeLast"
    assert read(loaded, getters) == [178, 192, 40, 1, 2]
    for at, (time, expected) in enumerate(keyframes.items()):
        value = [0.0] * 3
        assert (loaded.getKeyframe(at, value), value) == (time, pytest.approx(expected))


def test_quantized_keyframes_written_out_from_the_specification():
    start = bytes.fromhex("00000000 00000000 00000000  b0 c0")
    counts = bytes.fromhex("09000000 00000000 00000000 01000000 01000000  00000040 00002041")
    for encoding, value in (1, "33"), (2, "3333"):
        data = start + bytes([encoding]) + counts + bytes.fromhex(f"05000000 {value}")
        (sequence,), found = Loader.load(file.assemble([(19, data)]), 0), [0.0]
        assert (sequence.getKeyframe(0, found), found) == (5, [4])  # 2 + 10 / 5


def test_images_with_and_without_a_palette():
    red_blue = bytes([255, 0, 0, 0, 0, 255])
    plain = file.Image2D(format=99, size=(2, 1), pixels=red_blue)
    indexed = file.Image2D(format=99, size=(2, 1), palette=red_blue, pixels=b"\1\0")
    assert not one(plain).isMutable()
    assert colours(one(plain), (2, 1)) == [0xFF0000, 0x0000FF]
    assert colours(one(indexed), (2, 1)) == [0x0000FF, 0xFF0000]


def picture(mode, pixels, kind="PNG", **options):
    image, out = Picture.new(mode, (len(pixels), 1)), io.BytesIO()
    if mode == "P":
        image.putpalette([255, 0, 0, 0, 0, 255])
    image.putdata(pixels)
    image.save(out, kind, **options)
    return out.getvalue()


@pytest.mark.parametrize(
    ("mode", "pixels", "clear", "expected", "shown"),
    [
        ("L", [255, 0], None, "LUMINANCE", [0xFFFFFF, 0]),
        ("L", [255, 254], 254, "LUMINANCE_ALPHA", [0xFFFFFF, 0]),
        ("L", [255, 0], 7, "LUMINANCE_ALPHA", [0xFFFFFF, 0]),
        ("RGB", [(255, 0, 0), (0, 0, 255)], None, "RGB", [0xFF0000, 0xFF]),
        ("RGB", [(255, 0, 0), (0, 0, 255)], (255, 0, 0), "RGBA", [0, 0xFF]),
        ("P", [0, 1], None, "RGB", [0xFF0000, 0xFF]),
        ("P", [0, 1], 1, "RGBA", [0xFF0000, 0]),
        ("LA", [(255, 0), (255, 255)], None, "LUMINANCE_ALPHA", [0, 0xFFFFFF]),
        ("RGBA", [(0, 255, 0, 255), (0, 255, 0, 0)], None, "RGBA", [0xFF00, 0]),
    ],
)
def test_a_png_has_the_format_of_its_colour_type(mode, pixels, clear, expected, shown):
    options = {} if clear is None else {"transparency": clear}
    (image,) = Loader.load(picture(mode, pixels, **options), 0)
    assert read(image, "Format isMutable") == [getattr(m3g.Image2D, expected), False]
    assert colours(image, (2, 1)) == shown


def test_a_jpeg():
    (image,) = Loader.load(picture("RGB", [(255, 255, 255)] * 2, "JPEG"), 0)
    assert read(image, "Format isMutable") == [m3g.Image2D.RGB, False]
    assert colours(image, (2, 1)) == [0xFFFFFF] * 2


def test_sections_may_be_many_compressed_or_empty():
    first, second, third = file.chunks(file.Fog(), file.Group(children=[file.Light()]))
    sections = [file.section([first], True), file.section([]), file.section([second])]
    sections += [file.frame(1, b"ignored", 0), file.section([third], True)]
    fog, group = Loader.load(file.with_header(b"".join(sections), author="Zoë"), 0)
    assert (type(fog), type(group.getChild(0))) == (m3g.Fog, m3g.Light)


def signed(data):
    return [byte - 256 * (byte > 127) for byte in data]


@pytest.mark.parametrize("array", [bytes, bytearray, signed])
def test_a_file_may_lie_anywhere_in_an_array(array):
    (fog,) = Loader.load(array(b"abc" + file.write(file.Fog(user_id=200)) + b"more"), 3)
    assert fog.getUserID() == 200


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ((None,), NullPointerException, "name"),
        ((None, 0), NullPointerException, "data"),
        ((b"abc", -1), IndexOutOfBoundsException, "offset -1"),
        ((b"abc", 3), IndexOutOfBoundsException, "offset 3"),
        ((b"abc",), TypeError, r"Loader.load\(name\): name must be a str"),
        (("/a.m3g", 0), TypeError, r"Loader.load\(data, offset\): data must be"),
        ((), TypeError, "Loader.load takes"),
    ],
)
def test_wrong_arguments(arguments, error, message):
    with pytest.raises(error, match=message):
        Loader.load(*arguments)


def test_a_fraction_that_is_stored_as_a_byte_is_one_of_javas_floats():
    (group,) = m3g.Loader.load(file.write(file.Group(alpha=128)), 0)
    assert group.getAlphaFactor() == struct.unpack("f", struct.pack("f", 128 / 255))[0]
