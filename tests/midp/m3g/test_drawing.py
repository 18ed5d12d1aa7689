"""What the recorded frames do not cover, by the specification and OpenGL's equations."""

import math
import random

import numpy as np
import pytest

from midp import m3g
from midp.lang import IllegalStateException
from midp.lcdui import Image
from midp.m3g import CompositingMode, Light, Material, Texture2D, Transform
from tests.midp.m3g.scenes import (
    WHOLE_VIEW,
    array,
    background,
    bound,
    look,
    picture,
    pixels,
    rendered,
    square,
    strip,
    vertices,
)
from tests.midp.midlets import BLUE, GREEN, RED

pytestmark = pytest.mark.usefixtures("idle_phone")

WHITE = 0xFFFFFF
TOWARDS, SIDEWAYS = [(0, 0, 9999)] * 4, [(9999, 0, 0)] * 4


def greens(rows):
    """Each pixel's green, which has the most bits, from 0 to 1."""
    return (np.array(rows) >> 8 & 255) / 255


def matt():
    material = Material()
    material.setColor(Material.DIFFUSE, 0xFFFFFFFF)
    return material


def striped(level_filter, repeats):
    """A texture whose first mipmap has stripes of a half, and whose next has a quarter all over."""
    texture = Texture2D(picture([[WHITE, 0, 0, 0]] * 4))
    texture.setFiltering(level_filter, Texture2D.FILTER_NEAREST)
    texture.setScale(repeats, 0.01, 1)
    texture.setTranslation(-repeats / 8 + 1 / 64, 0, 0)  # The first pixel falls on the white.
    return greens(rendered(square(texture=texture), 4, 1))[0, 0]


@pytest.mark.parametrize(
    ("level_filter", "texels_in_a_pixel", "grey"),
    [
        (Texture2D.FILTER_BASE_LEVEL, 4, 1),
        (Texture2D.FILTER_NEAREST, 0.5, 1),
        (Texture2D.FILTER_NEAREST, 1.4, 1),
        (Texture2D.FILTER_NEAREST, 1.5, 0.5),
        (Texture2D.FILTER_NEAREST, 4, 0.25),
        (Texture2D.FILTER_NEAREST, 64, 0.25),
        (Texture2D.FILTER_LINEAR, 2**0.25, 0.875),
        (Texture2D.FILTER_LINEAR, 2**1.5, 0.375),
    ],
)
def test_the_mipmap_goes_by_the_texels_in_a_pixel(level_filter, texels_in_a_pixel, grey):
    assert striped(level_filter, texels_in_a_pixel) == pytest.approx(grey, abs=0.02)


def test_mipmaps_follow_a_change_to_an_image_that_is_not_square():
    image = m3g.Image2D(m3g.Image2D.LUMINANCE, 1, 8)
    texture = Texture2D(image)
    texture.setFiltering(Texture2D.FILTER_NEAREST, Texture2D.FILTER_LINEAR)
    assert rendered(square(texture=texture), 1, 1) == [[WHITE]]
    image.set(0, 0, 1, 2, bytes(2))
    assert greens(rendered(square(texture=texture), 1, 1)) == pytest.approx(0.75, abs=0.02)


@pytest.mark.parametrize("local", [False, True])
def test_a_highlight_depends_on_the_cameras_place_only_with_local_lighting(local):
    material, faces = Material(), m3g.PolygonMode()
    material.setColor(Material.DIFFUSE, 0xFF000000)
    material.setColor(Material.SPECULAR, WHITE)
    material.setShininess(4)
    faces.setLocalCameraLightingEnable(local)
    points = [(x, y, -1) for x, y, _ in WHOLE_VIEW]
    mesh = m3g.Mesh(vertices(points, normals=TOWARDS), strip(), look(material=material))
    mesh.getAppearance(0).setPolygonMode(faces)
    # Each corner is seen from acos(1 / sqrt(3)) off its normal, and the halfway vector is at half.
    expected = math.cos(math.acos(3**-0.5) / 2) ** 4 if local else 1
    assert greens(rendered(mesh, light=Light())) == pytest.approx(expected, abs=0.02)


def test_only_eight_lights_count_besides_the_ambient_ones():
    material, image = matt(), Image.createImage(1, 1)
    material.setColor(Material.AMBIENT, WHITE)
    with bound(image.getGraphics()) as g3d:
        for mode in [Light.DIRECTIONAL] * 12 + [Light.AMBIENT]:
            light = Light()
            light.setMode(mode)
            light.setIntensity(0.05)
            g3d.addLight(light, None)
        g3d.render(vertices(normals=TOWARDS), strip(), look(material=material), None)
    assert greens(pixels(image)) == pytest.approx(0.45, abs=0.02)


def target(**arrays):
    made = m3g.VertexBuffer()
    made.setNormals(arrays.get("normals"))
    made.setTexCoords(0, arrays.get("coordinates"), 99, [99, 99])  # Its scale and bias are ignored.
    return made


def test_normals_morph_before_they_are_normalised():
    targets = [target(normals=array(SIDEWAYS))]
    mesh = m3g.MorphingMesh(vertices(normals=TOWARDS), targets, strip(), look(material=matt()))
    mesh.setWeights([0.75])
    expected = 0.25 / math.hypot(0.25, 0.75)
    assert greens(rendered(mesh, light=Light())) == pytest.approx(expected, abs=0.02)


def test_texture_coordinates_and_the_default_colour_morph():
    base = vertices(coordinates=None)
    base.setTexCoords(0, array([(1, 0)] * 4), 1 / 8, None)
    other = target(coordinates=array([(9, 0)] * 4))
    other.setDefaultColor(0xFFFF0000)
    texture = Texture2D(picture([[0, BLUE, 0xFFFF00, RED]]))
    mesh = m3g.MorphingMesh(base, [other], strip(), look(texture))
    mesh.setWeights([0.5])
    assert rendered(mesh, 1, 1) == [[0xFF8200]]


@pytest.mark.parametrize("normals", [array(SIDEWAYS[:3]), array([(1, 0, 0)] * 4, 1), None])
def test_targets_that_are_unlike_are_refused_when_drawn(normals):
    targets = [target(normals=array(SIDEWAYS)), target(normals=normals)]
    with pytest.raises(IllegalStateException, match="same kinds"):
        rendered(m3g.MorphingMesh(vertices(normals=TOWARDS), targets, strip(), look()))


def test_a_vertex_with_no_bone_keeps_its_normal_and_one_with_a_bone_turns():
    skeleton = m3g.Group()
    both = vertices(WHOLE_VIEW * 2, normals=TOWARDS * 2, coordinates=None)
    submeshes = [m3g.TriangleStripArray(first, [4]) for first in (0, 4)]
    mesh = m3g.SkinnedMesh(both, submeshes, [look(material=matt()), None], skeleton)
    mesh.addTransform(skeleton, 1, 4, 4)
    skeleton.setOrientation(60, 0, 1, 0)
    assert rendered(mesh, 1, 1, Light()) == [[WHITE]]
    mesh.setAppearance(1, mesh.getAppearance(0))
    mesh.setAppearance(0, None)
    assert greens(rendered(mesh, 1, 1, Light())) == pytest.approx(0.5, abs=0.02)


ODD = [[RED, GREEN, BLUE], [0, RED | BLUE, RED | GREEN]]


@pytest.mark.parametrize("size", [(3, 2), (4, 3), (7, 5), (6, 6)])
def test_an_unscaled_sprite_of_any_size_has_one_pixel_for_each_texel(size):
    rows = np.array(rendered(m3g.Sprite3D(False, picture(ODD), look()), *size))
    ys, xs = np.nonzero(rows != WHITE)
    assert rows[ys.min() : ys.max() + 1, xs.min() : xs.max() + 1].tolist() == ODD
    assert abs(xs.mean() + 0.5 - size[0] / 2) <= 0.5 >= abs(ys.mean() + 0.5 - size[1] / 2)


def test_a_scaled_sprite_of_any_size_is_mirrored_and_cut_by_its_crop():
    sprite, group = m3g.Sprite3D(True, picture(ODD), look()), m3g.Group()
    sprite.setScale(2, 2, 2)
    sprite.setCrop(1, 0, -3, 2)
    group.addChild(sprite)
    assert rendered(group, 6, 2) == [[WHITE] * 2 + [row[2]] * 2 + [row[1]] * 2 for row in ODD]


def test_a_background_of_any_size_is_stretched_and_repeats():
    sky, image = background(WHITE), Image.createImage(8, 3)
    sky.setImage(picture(ODD))
    sky.setImageMode(m3g.Background.REPEAT, m3g.Background.BORDER)
    sky.setCrop(-1, 0, 4, 3)
    with bound(image.getGraphics()) as g3d:
        g3d.clear(sky)
    expected = [[row[at] for at in (2, 2, 0, 0, 1, 1, 2, 2)] for row in ODD]
    assert pixels(image) == [*expected, [WHITE] * 8]


def test_an_images_pixels_are_converted_to_each_format():
    values = [0x80FF0000 - 2**32]
    fixed, drawable = Image.createRGBImage(values, 1, 1, True), Image.createImage(1, 1)
    drawable.getGraphics().setColor(RED)

    def channels(format, image):
        return m3g.Image2D(format, image)._midp_pixels.ravel().tolist()

    assert channels(m3g.Image2D.ALPHA, fixed) == [255, 255, 255, 128]
    assert channels(m3g.Image2D.LUMINANCE, fixed) == [85, 85, 85, 255]
    assert channels(m3g.Image2D.LUMINANCE_ALPHA, fixed) == [85, 85, 85, 128]
    assert channels(m3g.Image2D.RGB, fixed) == [255, 0, 0, 255]
    drawable.getGraphics().fillRect(0, 0, 1, 1)
    assert channels(m3g.Image2D.ALPHA, drawable) == [255, 255, 255, 0]


def test_each_render_uses_things_as_they_were_when_it_was_called():
    texels, colours = m3g.Image2D(m3g.Image2D.RGB, 1, 1), array([(255, 255, 255)] * 4, 1)
    points, place, image = vertices(), Transform(), Image.createImage(3, 1)
    appearance = look(Texture2D(texels))
    points.setColors(colours)
    place.postScale(1 / 3, 1, 1)
    place.postTranslate(-2, 0, 0)
    with bound(image.getGraphics()) as g3d:
        for change in (
            lambda: texels.set(0, 0, 1, 1, [-1, -1, 0]),
            lambda: colours.set(0, 4, [0, 255, 255] * 4),
            lambda: appearance.setMaterial(Material()),
        ):
            g3d.render(points, strip(), appearance, place)
            place.postTranslate(2, 0, 0)
            change()
    assert pixels(image) == [[WHITE, RED | GREEN, GREEN]]


def random_mesh(dice):
    points = [[dice.randint(-2, 2) for _ in "xyz"] for _ in range(5)]
    normals = [[dice.randint(-99, 99) for _ in "xyz"] for _ in points]
    buffer = vertices(points, dice.getrandbits(32), normals, [each[:2] for each in points])
    blending = dice.choice([*range(64, 68), *[CompositingMode.REPLACE] * 6])
    texture = dice.choice([None, Texture2D(picture([[dice.getrandbits(24), WHITE]]))])
    appearance = look(texture, dice.choice([None, Material()]), blending)
    mode = appearance.getCompositingMode()
    for setter in mode.setDepthTestEnable, mode.setDepthWriteEnable, mode.setColorWriteEnable:
        setter(dice.random() < 0.85)
    mode.setAlphaThreshold(dice.choice([0, 0, 0.5]))
    return m3g.Mesh(buffer, strip(5), appearance)


@pytest.mark.parametrize("seed", range(6))
def test_drawing_many_meshes_at_once_gives_what_drawing_each_in_turn_does(seed):
    dice = random.Random(seed)
    meshes, results = [random_mesh(dice) for _ in range(25)], []
    for in_turn in False, True:
        target = m3g.Image2D(m3g.Image2D.RGBA, 16, 16)
        with bound(target) as g3d:
            g3d.addLight(Light(), None)
            for mesh in meshes:
                g3d.render(mesh, None)
                if in_turn:  # Clearing first draws all that waits, even if it clears no pixel.
                    g3d.setViewport(99, 99, 1, 1)
                    g3d.clear(None)
                    g3d.setViewport(0, 0, 16, 16)
        results.append(target._midp_pixels)
    assert len(np.unique(results[0])) > 30
    assert (results[0] == results[1]).all()


def test_a_mesh_of_more_triangles_than_are_worked_on_at_once_is_drawn_whole():
    steps = 5000
    points = [(x - steps // 2, y, 0) for x in range(steps + 1) for y in (steps, -steps)]
    buffer = vertices(points, 0xFF00FF00, coordinates=None)
    buffer.setPositions(buffer.getPositions(None), 2 / steps, None)
    assert rendered(m3g.Mesh(buffer, strip(len(points)), look()), 50, 1) == [[GREEN] * 50]


def test_a_depth_offset_keeps_a_marking_in_front_of_its_slanted_surface():
    slope = vertices([(-9, 9, -8), (-9, -9, -1), (9, 9, 1), (9, -9, 8)], 0xFFFF0000)
    marking = vertices([(-9, 9, -8), (0, -18, 7), (18, 0, 9)], 0xFF00FF00, coordinates=None)
    appearance, place = look(blending=CompositingMode.REPLACE), Transform()
    appearance.getCompositingMode().setDepthOffset(-1, -1)
    place.postScale(0.11, 0.11, 0.07)
    seen = []
    for order in slice(None), slice(None, None, -1):
        image = Image.createImage(20, 20)
        with bound(image.getGraphics()) as g3d:
            for call in [(slope, strip(), look()), (marking, strip(3), appearance)][order]:
                g3d.render(*call, place)
        seen.append(pixels(image))
    assert seen[0] == seen[1]
    assert seen[0][10][10] == GREEN


def test_a_camera_with_no_depth_draws_nothing_and_checks_nothing():
    image, camera = Image.createImage(1, 1), m3g.Camera()
    camera.setParallel(2, 1, 0, 0)
    with bound(image.getGraphics()) as g3d:
        g3d.setCamera(camera, None)
        g3d.render(m3g.VertexBuffer(), strip(), look(), None)
        g3d.render(square(0xFF000000), None)
    assert pixels(image) == [[WHITE]]
