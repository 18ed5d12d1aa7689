"""Polygons, translucent ink and images with alpha, by Nokia UI API 1.1."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from midp.lang import (
    ArrayIndexOutOfBoundsException,
    IllegalArgumentException,
    NullPointerException,
)
from midp.lcdui import Graphics, Image
from midp.lcdui.game import Sprite, TiledLayer
from midp.nokia.ui import DirectGraphics, DirectUtils
from tests.midp.lcdui.pixels import argb, box, canvas, drawn, inked, numbered
from tests.midp.nokia.helpers import BLACK, BLUE, RED, WHITE, context, near, picture

HALF_BLACK, GREY = 0x80000000, 0xFF7F7F7F
SMALL, ANY = st.integers(-6, 30), st.integers(-(2**31), 2**31 - 1)
INKED_CALLS = [
    ("fillRect", 2, 3, 9, 7),
    ("drawRect", 2, 3, 9, 7),
    ("drawRect", 2, 3, 0, 7),
    ("drawLine", -3, 1, 30, 17),
    ("drawRoundRect", 1, 1, 20, 15, 8, 8),
    ("fillRoundRect", 1, 1, 20, 15, 8, 8),
    ("drawArc", 1, 1, 20, 15, 10, 200),
    ("fillArc", -300, -300, 320, 320, 0, 360),
    ("fillTriangle", 1, 1, 20, 5, 8, 22),
    ("drawString", "Hi", 2, 2, 0),
]


def filled(xs, ys):
    image, _, dg = context(24, 24)
    dg.fillPolygon([99, *xs], 1, [99, 99, *ys], 2, len(xs), BLACK)
    return inked(image)


@given(st.tuples(*[SMALL] * 6))
def test_a_triangle_has_the_pixels_of_midps(corners):
    image, _, dg = context(24, 24)
    dg.fillTriangle(*corners, BLACK)
    closed = corners + corners[:2]
    assert inked(image) == filled(closed[::2], closed[1::2]) == drawn("fillTriangle", *corners)


def test_polygons_fill_by_the_even_odd_rule():
    ring = filled([0, 20, 20, 0, 0, 5, 15, 15, 5, 5], [0, 0, 20, 20, 0, 5, 5, 15, 15, 5])
    assert ring == box(0, 0, 21, 21) - box(6, 6, 9, 9)
    notched = filled([0, 4, 4, 10, 10, 14, 14, 0], [0, 0, 6, 6, 0, 0, 9, 9])
    assert notched == box(0, 0, 15, 10) - box(5, 0, 5, 6)


def test_a_rectangle_is_filled_alike_with_four_corners_or_more_but_a_bow_tie_is_not():
    wanted = box(2, 3, 8, 5)
    assert filled([2, 9, 9, 2], [3, 3, 7, 7]) == filled([2, 2, 9, 9], [3, 7, 7, 3]) == wanted
    assert filled([2, 5, 9, 9, 2], [3, 3, 3, 7, 7]) == wanted
    assert filled([2, 9, 2, 9], [3, 3, 7, 7]) < wanted
    assert filled([], []) == set()


@pytest.mark.parametrize("dotted", [False, True])
def test_an_outline_is_closed_has_the_stroke_and_is_blended_once(dotted):
    sides = ((2, 2, 20, 6), (20, 6, 7, 19), (7, 19, 2, 2))
    wanted = set().union(*(drawn("drawLine", *side, dotted=dotted) for side in sides))
    for call in (
        lambda dg: dg.drawTriangle(1, 0, 19, 4, 6, 17, HALF_BLACK),
        lambda dg: dg.drawPolygon([1, 19, 6], 0, [0, 4, 17], 0, 3, HALF_BLACK),
    ):
        image, g, dg = context(24, 24)
        g.setStrokeStyle(Graphics.DOTTED if dotted else Graphics.SOLID)
        g.translate(1, 2)
        call(dg)
        assert inked(image) == wanted
        assert all(near(each, GREY) for each in set(argb(image)) - {WHITE})


def test_a_figures_colour_does_not_become_the_current_one():
    image, g, dg = context(2, 1)
    g.setColor(0x0000FF)
    dg.fillTriangle(0, 0, 0, 0, 0, 0, HALF_BLACK)
    g.fillRect(1, 0, 1, 1)
    assert (g.getColor(), dg.getAlphaComponent()) == (0xFF, 255)
    assert all(map(near, argb(image), [GREY, BLUE]))


@pytest.mark.parametrize("method", ["drawPolygon", "fillPolygon"])
def test_points_must_lie_in_their_arrays(method):
    draw = getattr(context(2, 2)[2], method)
    with pytest.raises(NullPointerException):
        draw([0], 0, None, 0, 1, BLACK)
    for x_offset, y_offset in ((-1, 0), (0, 1)):
        with pytest.raises(ArrayIndexOutOfBoundsException):
            draw([0] * 3, x_offset, [0] * 3, y_offset, 3, BLACK)


@given(st.lists(st.tuples(ANY | SMALL, ANY | SMALL), min_size=1, max_size=6), ANY)
def test_any_polygon_stays_inside_the_clip(points, colour):
    image, g, dg = context(24, 24)
    g.setClip(3, 4, 10, 11)
    xs, ys = zip(*points, strict=True)
    dg.fillPolygon(xs, 0, ys, 0, len(xs), colour)
    dg.drawPolygon(xs, 0, ys, 0, len(xs), colour)
    assert inked(image) <= box(3, 4, 10, 11)


@pytest.mark.parametrize("call", INKED_CALLS, ids=lambda call: call[0])
@pytest.mark.parametrize(
    ("paper", "ink", "result"),
    [(WHITE, HALF_BLACK, GREY), (WHITE, 0x00FF0000, WHITE), (0, RED, RED), (0, *[0x800000FF] * 2)],
)
def test_the_alpha_of_the_colour_applies_to_graphics_too(call, paper, ink, result):
    image, g, dg = context(24, 24, paper)
    g.setClip(1, 1, 20, 20)
    dg.setARGBColor(ink)
    getattr(g, call[0])(*call[1:])
    points = drawn(*call, clip=(1, 1, 20, 20))
    wanted = [result if (at % 24, at // 24) in points else paper for at in range(24 * 24)]
    assert all(map(near, argb(image), wanted))


@pytest.mark.parametrize("call", [("setColor", 0), ("setColor", 0, 0, 0), ("setGrayScale", 0)])
def test_setting_a_colour_through_graphics_makes_it_opaque(call):
    image, g, dg = context(1, 1)
    dg.setARGBColor(0x40123456)
    assert (g.getColor(), DirectUtils.getDirectGraphics(g).getAlphaComponent()) == (0x123456, 0x40)
    getattr(g, call[0])(*call[1:])
    g.fillRect(0, 0, 1, 1)
    assert (dg.getAlphaComponent(), argb(image)) == (255, [BLACK])


def test_a_new_image_is_mutable_and_of_one_colour_with_its_alpha():
    for colour in (RED, 0x400000FF, 0):
        image = DirectUtils.createImage(2, 1, colour)
        assert (image.isMutable(), argb(image)) == (True, [colour] * 2)
    with pytest.raises(IllegalArgumentException):
        DirectUtils.createImage(0, 1, 0)
    with pytest.raises(NullPointerException):
        DirectUtils.getDirectGraphics(None)
    assert isinstance(context(1, 1)[2], DirectGraphics)


@pytest.mark.parametrize("alpha", [255, 0, 128])
def test_a_decoded_image_is_mutable_and_keeps_its_alpha(alpha, tmp_path):
    from PIL import Image as Picture

    Picture.new("RGBA", (2, 1), (0, 0, 255, alpha)).save(tmp_path / "a.png")
    data = b"??" + (tmp_path / "a.png").read_bytes()
    image = DirectUtils.createImage(data, 2, len(data) - 2)
    image.getGraphics().fillRect(0, 0, 1, 1)
    assert argb(image) == [BLACK, alpha << 24 | 0xFF]


@pytest.mark.parametrize(
    ("error", "args"),
    [
        (NullPointerException, (None, 0, 1)),
        (ArrayIndexOutOfBoundsException, (b"abc", 1, 3)),
        (IllegalArgumentException, (b"abc", 0, 3)),
    ],
)
def test_decoding_fails_as_midps_does(error, args):
    with pytest.raises(error):
        DirectUtils.createImage(*args)


def test_alpha_over_alpha_follows_porter_and_duff():
    image, g, _ = context(2, 1, 0x800000FF)
    g.drawImage(picture([[0x80FF0000]]), 0, 0, 0)
    g.drawRGB([0x80FF0000], 0, 1, 1, 0, 1, 1, True)
    assert all(near(each, 0xC0AA0055) for each in argb(image))


@pytest.mark.parametrize("alpha", [lambda at: 255, lambda at: at % 2 * 255, lambda at: at * 7])
def test_what_is_drawn_by_way_of_a_clear_image_looks_as_if_drawn_directly(alpha):
    sheet = numbered(8, 4, alpha)
    tiles, sprite = TiledLayer(2, 1, sheet, 4, 4), Sprite(sheet, 4, 4)
    tiles.fillCells(0, 0, 2, 1, 2)
    sprite.setPosition(9, 0)
    (direct, one), (clear, other, _) = canvas(16, 16), context(16, 16, 0)
    for g in (one, other):
        g.setClip(1, 1, 14, 14)
        tiles.paint(g)
        sprite.paint(g)
        g.drawImage(sheet, -1, 5, 0)
        g.drawRegion(sheet, 3, 1, 5, 3, 0, 9, 5, 0)
        g.drawRegion(sheet, 1, 1, 6, 3, Sprite.TRANS_ROT90, 2, 10, 0)
    for source in (clear, Image.createImage(clear)):
        result, g = canvas(16, 16)
        g.drawImage(source, 0, 0, 0)
        assert argb(result) == argb(direct)


def test_a_sprite_on_a_clear_image_collides_only_where_it_has_been_drawn_on():
    image, g, _ = context(4, 4, 0)
    sprite, dot = Sprite(image), numbered(1, 1)
    assert not sprite.collidesWith(dot, 2, 2, True)
    g.fillRect(2, 2, 1, 1)
    assert sprite.collidesWith(dot, 2, 2, True)
