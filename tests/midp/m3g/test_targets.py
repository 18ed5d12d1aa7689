"""Drawing on a `Graphics` or an `Image2D`, by the specification of `Graphics3D`."""

import numpy as np
import pytest

from midp.lang import IllegalArgumentException, IllegalStateException
from midp.lcdui import Image
from midp.lcdui.game import GameCanvas
from midp.m3g import CompositingMode, Graphics3D, Image2D, Mesh, Sprite3D, Texture2D
from midp.nokia.ui import DirectUtils
from tests.midp.m3g.scenes import (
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
from tests.midp.midlets import BLUE, GREEN, RED, show

pytestmark = pytest.mark.usefixtures("idle_phone")

WHITE = 0xFFFFFF
QUARTERS = [[RED, GREEN], [BLUE, 0]]


def quarters():
    return square(texture=Texture2D(picture(QUARTERS)))


def test_the_viewport_starts_as_the_clip_and_counts_from_the_origin():
    image = Image.createImage(5, 4)
    g = image.getGraphics()
    g.translate(3, 1)
    g.setClip(-1, 1, 2, 2)
    with bound(g) as g3d:
        place = g3d.getViewportX(), g3d.getViewportY()
        assert (*place, g3d.getViewportWidth(), g3d.getViewportHeight()) == (-1, 1, 2, 2)
        g3d.render(quarters(), None)
    expected = np.full((4, 5), WHITE)
    expected[2:, 2:4] = QUARTERS
    assert pixels(image) == expected.tolist()


def test_the_clip_cuts_a_viewport_and_its_clearing_without_changing_the_projection():
    image = Image.createImage(4, 4)
    g = image.getGraphics()
    g.setClip(2, 0, 2, 4)
    g.translate(1, 2)
    with bound(g) as g3d:
        g.translate(50, 50)  # Too late to count.
        g3d.setViewport(-9, -2, 11, 1)
        g3d.clear(background(BLUE))
        g3d.setViewport(0, 0, 2, 2)
        g3d.render(quarters(), None)
    assert [row[1:] for row in pixels(image)] == [
        [WHITE, BLUE, WHITE],
        [WHITE, WHITE, WHITE],
        [WHITE, GREEN, WHITE],
        [WHITE, 0, WHITE],
    ]


@pytest.mark.parametrize("x", [-3, 7, 2**31 - 9, -(2**31)])
def test_a_viewport_gives_the_same_pixels_wherever_it_is(x):
    slanted = vertices([(-1, 1, 0), (0, -1, 0), (1, 0, 0)], coordinates=[(0, 0), (0, 3), (2, 1)])
    mesh = Mesh(slanted, strip(3), look(Texture2D(picture(QUARTERS))))
    image = Image.createImage(20, 9)
    with bound(image.getGraphics()) as g3d:
        g3d.setViewport(x, 0, 15, 9)
        g3d.render(mesh, None)
    expected = [
        [row[at - x] if 0 <= at - x < 15 else WHITE for at in range(20)]
        for row in rendered(mesh, 15, 9)
    ]
    assert pixels(image) == expected


def test_an_empty_clip_takes_no_drawing():
    image = Image.createImage(2, 2)
    g = image.getGraphics()
    g.setClip(1, 1, 0, 0)
    with bound(g, True, Graphics3D.DITHER) as g3d:
        g3d.clear(None)
        g3d.render(quarters(), None)
        g3d.render(Sprite3D(False, picture(QUARTERS), look()), None)
    assert pixels(image) == [[WHITE] * 2] * 2


def test_2d_and_3d_keep_their_order_even_while_the_target_is_bound():
    image = Image.createImage(4, 1)
    g = image.getGraphics()
    g.setColor(RED)
    with bound(g) as g3d:
        g.fillRect(0, 0, 4, 1)
        g3d.setViewport(1, 0, 3, 1)
        g3d.render(square(0xFF00FF00), None)
        g.fillRect(2, 0, 2, 1)
        g3d.setViewport(3, 0, 1, 1)
        g3d.render(square(0xFF0000FF, blending=CompositingMode.ALPHA_ADD), None)
    assert pixels(image) == [[RED, GREEN, RED, RED | BLUE]]


def test_a_flush_before_the_release_shows_the_drawing(phone):
    canvas = GameCanvas(False)
    show(phone, canvas)
    with bound(canvas.getGraphics()) as g3d:
        g3d.render(square(0xFF00FF00), None)
        canvas.flushGraphics()
        assert phone.pixel(80, 80) == GREEN


@pytest.mark.parametrize(("full_screen", "height"), [(False, 176), (True, 220)])
def test_on_a_game_canvas_the_viewport_starts_as_the_part_that_shows(phone, full_screen, height):
    canvas = GameCanvas(False)
    g = canvas.getGraphics()
    canvas.setFullScreenMode(full_screen)
    with bound(g) as g3d:
        assert (g3d.getViewportWidth(), g3d.getViewportHeight()) == (176, height)
    g.setClip(0, 200, 9, 9)
    with bound(g) as g3d:
        assert (g3d.getViewportY(), g3d.getViewportHeight()) == (200, 9)


def test_copying_an_area_of_a_bound_target_copies_the_3d_drawing():
    image = Image.createImage(2, 1)
    with bound(g := image.getGraphics()) as g3d:
        g3d.setViewport(0, 0, 1, 1)
        g3d.clear(background(RED))
        g.copyArea(0, 0, 1, 1, 1, 0, 0)
    assert pixels(image) == [[RED, RED]]


def test_an_images_cached_copies_follow_3d_drawing():
    image, copy = Image.createImage(2, 2), Image.createImage(2, 2)
    copy.getGraphics().drawRegion(image, 0, 0, 2, 2, 2, 0, 0, 0)
    with bound(image.getGraphics()) as g3d:
        g3d.render(quarters(), None)
    copy.getGraphics().drawRegion(image, 0, 0, 2, 2, 2, 0, 0, 0)
    assert pixels(copy) == [row[::-1] for row in QUARTERS]


def test_an_image_with_alpha_becomes_opaque_only_where_it_is_drawn_on():
    image, values = DirectUtils.createImage(2, 1, 0), [0, 0]
    with bound(image.getGraphics()) as g3d:
        g3d.setViewport(0, 0, 1, 1)
        g3d.clear(background(RED))
    image.getRGB(values, 0, 2, 0, 0, 2, 1)
    assert [each & 0xFFFFFFFF for each in values] == [0xFFFF0000, 0]


def alpha_of(image):
    """The alpha of a 1x1 image, by how much it darkens white when it is drawn as black."""
    texture = Texture2D(image)
    mesh = square(0xFF000000, texture=texture, blending=CompositingMode.ALPHA)
    return 255 - (rendered(mesh, 1, 1)[0][0] >> 16)


@pytest.mark.parametrize(
    ("blending", "writes", "alpha"),
    [
        (CompositingMode.REPLACE, True, 0x80),
        (CompositingMode.REPLACE, False, 0x40),
        (CompositingMode.ALPHA, True, 0x80 * 0.5 + 0x40 * 0.5),
        (CompositingMode.ALPHA_ADD, True, 0x80 * 0.5 + 0x40),
        (CompositingMode.MODULATE, True, 0x20),
        (CompositingMode.MODULATE_X2, True, 0x40),
    ],
)
def test_an_rgba_target_blends_its_alpha_too(blending, writes, alpha):
    target, mesh = Image2D(Image2D.RGBA, 1, 1), square(0x80FFFFFF, blending=blending)
    mesh.getAppearance(0).getCompositingMode().setAlphaWriteEnable(writes)
    with bound(target) as g3d:
        g3d.clear(background(0x40000000))
        g3d.render(mesh, None)
    assert alpha_of(target) == pytest.approx(alpha, abs=8)  # The display keeps 5 bits.


def test_an_image2d_target_keeps_what_it_had_and_is_the_right_way_up_as_a_texture():
    target = Image2D(Image2D.RGB, 2, 4)
    twin, mesh = target.duplicate(), square(texture=Texture2D(target))
    target.set(0, 3, 1, 1, bytes([0, 0, 255]))
    with bound(target) as g3d:
        g3d.setViewport(0, 0, 2, 2)
        g3d.render(quarters(), None)
    assert rendered(mesh, 2, 4) == [*QUARTERS, [WHITE, WHITE], [BLUE, WHITE]]
    assert rendered(square(texture=Texture2D(twin))) == [[WHITE] * 2] * 2


def test_a_backgrounds_image_must_have_the_targets_format():
    sky = background(0)
    sky.setImage(picture([[0xFF000080]], Image2D.RGBA))
    target = Image2D(Image2D.RGBA, 1, 1)
    with bound(target) as g3d:
        g3d.clear(sky)
    assert alpha_of(target) == pytest.approx(0x80, abs=8)
    with bound(Image2D(Image2D.RGB, 1, 1)) as g3d, pytest.raises(IllegalArgumentException):
        g3d.clear(sky)


def cleared(colour, hints):
    image = Image.createImage(8, 8)
    with bound(image.getGraphics(), True, hints) as g3d:
        g3d.clear(background(colour))
    return np.array(pixels(image))


def test_dithering_gives_on_average_a_colour_that_the_display_lacks():
    plain, dithered = cleared(0x464A46, 0), cleared(0x464A46, Graphics3D.DITHER)
    assert set(plain.flat) == {0x424942}
    means = [(dithered >> shift & 255).mean() for shift in (16, 8, 0)]
    assert means == pytest.approx([0x46, 0x4A, 0x46], abs=0.3)
    for exact in (0, 0x424942, 0x393C39, WHITE):
        assert set(cleared(exact, Graphics3D.DITHER).flat) == {exact}


def test_a_hint_that_is_not_supported_is_kept_and_changes_nothing():
    triangle = Mesh(vertices(colour=0xFF000000), strip(3), look())
    image, hints = Image.createImage(7, 5), Graphics3D.ANTIALIAS | Graphics3D.OVERWRITE
    with bound(image.getGraphics(), True, hints) as g3d:
        g3d.render(triangle, None)
        assert g3d.getHints() == hints
    assert not Graphics3D.getProperties().get("supportAntialiasing").booleanValue()
    assert pixels(image) == rendered(triangle, 7, 5)


def test_true_colour_keeps_steps_that_are_too_small_for_the_display():
    image = Image.createImage(1, 1)
    with bound(image.getGraphics(), True, Graphics3D.TRUE_COLOR) as g3d:
        g3d.clear(None)
        for _ in range(22):
            g3d.render(square(0xFF030000, blending=CompositingMode.ALPHA_ADD), None)
    assert pixels(image) == [[0x420000]]


def test_the_properties_meet_the_specifications_minimums_and_are_the_real_limits():
    table = Graphics3D.getProperties()
    least = {"maxLights": 8, "maxTransformsPerVertex": 2, "numTextureUnits": 1}
    least |= dict.fromkeys(("maxViewportWidth", "maxViewportHeight", "maxViewportDimension"), 256)
    least |= dict.fromkeys(("maxTextureDimension", "maxSpriteCropDimension"), 256)
    limits = {name: table.get(name).intValue() for name in least}
    assert all(limits[name] >= least[name] for name in least)
    for hint in ("TrueColor", "Dithering", "Mipmapping", "PerspectiveCorrection"):
        assert table.get(f"support{hint}").booleanValue()
    assert table.get("supportLocalCameraLighting").booleanValue()
    sprite, g3d = Sprite3D(True, picture([[0]]), None), Graphics3D.getInstance()
    uses = {
        "maxViewportWidth": lambda size: g3d.setViewport(0, 0, size, 1),
        "maxViewportHeight": lambda size: g3d.bindTarget(Image2D(Image2D.RGB, 1, size)),
        "maxTextureDimension": lambda size: Texture2D(Image2D(Image2D.RGB, size, 1)),
        "maxSpriteCropDimension": lambda size: sprite.setCrop(0, 0, 1, -size),
    }
    for name, use in uses.items():
        with pytest.raises(IllegalArgumentException):
            use(2 * limits[name])
        use(limits[name])


def test_a_failed_render_leaves_the_target_usable():
    image = Image.createImage(2, 2)
    with bound(image.getGraphics()) as g3d:
        with pytest.raises(IllegalStateException, match="vertex 4"):
            g3d.render(Mesh(vertices(), strip(5), look()), None)
        g3d.render(quarters(), None)
    assert pixels(image) == QUARTERS
