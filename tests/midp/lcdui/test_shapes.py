"""Rules of the specification that the recorded vectors leave out."""

import math

import pytest

from midp.raster import colour
from tests.midp.lcdui.pixels import bounds, box, canvas, drawn, inked, pixels


@pytest.mark.parametrize("clip", [(0, 0, 8, 24), (0, 0, 24, 8), (0, 7, 24, 2), (2, 2, 6, 6)])
def test_a_rectangle_stays_inside_the_clip(clip):
    outline = box(2, 2, 7, 7) - box(3, 3, 5, 5)
    assert drawn("drawRect", 2, 2, 6, 6, clip=clip) == outline & box(*clip)


def test_a_rectangle_of_height_two_has_sides():
    assert drawn("drawRect", 1, 1, 5, 2) == box(1, 1, 6, 3) - box(2, 2, 4, 1)


@pytest.mark.parametrize("diameter", [2, 3])
def test_a_round_rectangle_with_tiny_corners_fills_its_whole_size(diameter):
    assert drawn("fillRoundRect", 1, 2, 9, 7, diameter, diameter) == box(1, 2, 9, 7)


@pytest.mark.parametrize("size", [(0, 9), (9, 0)])
@pytest.mark.parametrize("extent", [90, 360])
def test_a_filled_arc_with_no_width_or_height_draws_nothing(size, extent):
    assert drawn("fillArc", 2, 2, *size, 0, extent) == set()


@pytest.mark.parametrize("thin", range(5))
@pytest.mark.parametrize("long", [1, 2, 39, 60])
def test_a_thin_ellipse_reaches_its_bounding_box(thin, long):
    for width, height in ((thin, long), (long, thin)):
        outline = drawn("drawArc", 1, 1, width, height, 0, 360, size=(64, 64))
        assert bounds(outline) == (1, 1, 1 + width, 1 + height)
        filled = drawn("fillArc", 1, 1, width + 1, height + 1, 0, 360, size=(64, 64))
        assert bounds(filled) == bounds(outline)


@pytest.mark.parametrize("start", [0, -1, -2, -3_000_001])
def test_clipping_keeps_the_phase_of_a_dotted_line(start):
    expected = {(x, 3) for x in range(4, 20) if (x - start) % 3 != 2}
    assert drawn("drawLine", start, 3, 30, 3, clip=(4, 0, 16, 9), dotted=True) == expected


def test_clipping_keeps_the_flat_bottom_row_of_a_triangle():
    assert drawn("fillTriangle", 6, 0, 1, 9, 12, 9, clip=(0, 9, 24, 1)) == box(1, 9, 12, 1)


def angle(point):
    return math.degrees(math.atan2(20 - point[1], point[0] - 20)) % 360


@pytest.mark.parametrize("method", ["drawArc", "fillArc"])
@pytest.mark.parametrize("base", [0, 90, 180, 270])
def test_an_arc_going_the_long_way_round_one_quadrant_has_a_gap(method, base):
    points = drawn(method, 0, 0, 40, 40, base + 60, 330, size=(41, 41))
    angles = {(angle(p) - base) % 360 for p in points if math.dist(p, (20, 20)) > 12}
    assert not any(35 < a < 55 for a in angles)
    assert {int(a // 30) for a in angles} >= set(range(12)) - {1}


@pytest.mark.parametrize("base", [0, 90, 180, 270])
def test_a_wedge_inside_one_quadrant_fills_its_sector(base):
    points = drawn("fillArc", 0, 0, 40, 40, base + 20, 45, size=(41, 41))
    ring = {p for p in box(0, 0, 41, 41) if 10 < math.dist(p, (20, 20)) < 19}
    assert {p for p in ring if 26 < angle(p) - base < 59} <= points
    assert all(14 < angle(p) - base < 71 for p in points & ring)


@pytest.mark.parametrize("method", ["drawArc", "fillArc"])
def test_a_negative_angle_sweeps_clockwise(method):
    assert drawn(method, 1, 1, 20, 15, 100, -130) == drawn(method, 1, 1, 20, 15, 330, 130)


@pytest.mark.parametrize(
    "call", [("drawArc", 0, 360), ("drawArc", 10, 250), ("drawRoundRect", 12, 12)], ids=str
)
def test_a_dotted_curve_is_about_two_thirds_of_the_solid_one(call):
    args = (call[0], 1, 1, 40, 30, *call[1:])
    solid, dotted = drawn(*args, size=(44, 44)), drawn(*args, size=(44, 44), dotted=True)
    assert dotted < solid
    assert 0.55 < len(dotted) / len(solid) < 0.8


def test_sums_that_overflow_32_bits_do_not_wrap():
    most = 2**31 - 1
    assert drawn("fillRect", 3, 4, most, most) == box(3, 4, 21, 20)
    assert drawn("drawRect", 3, 4, most, most) == box(3, 4, 21, 20) - box(4, 5, 20, 19)
    assert drawn("drawLine", -most, -most, most, most) == {(i, i) for i in range(24)}
    below = {(x, y) for x, y in box(0, 0, 24, 24) if x <= y}
    assert drawn("fillTriangle", -most, -most, most, most, -most, most) == below


@pytest.mark.parametrize("radius", [400, 3000, 10**9])
@pytest.mark.parametrize("degrees", [0, 20, 45, 80, 90])
@pytest.mark.parametrize("extent", [359, 360])
def test_a_huge_circle_follows_the_true_curve_without_gaps(radius, degrees, extent):
    turn = math.radians(degrees)
    centre = (12 - round(radius * math.cos(turn)), 12 + round(radius * math.sin(turn)))
    args = (centre[0] - radius, centre[1] - radius, 2 * radius, 2 * radius, 200, extent)
    off = {p: math.dist(p, centre) - radius for p in box(0, 0, 24, 24)}
    outline, filled = drawn("drawArc", *args), drawn("fillArc", *args)
    assert {p for p in off if abs(off[p]) < 0.2} <= outline <= {p for p in off if abs(off[p]) < 1}
    assert {p for p in off if off[p] < -1.5} <= filled <= {p for p in off if off[p] < 1}


def test_a_float_is_cut_towards_zero():
    assert drawn("fillRect", -0.9, 1.9, 7 / 2, 2.5) == box(0, 1, 3, 2)


@pytest.mark.parametrize("clip", [(0, 0, 40, 60), (0, 7, 40, 45), (0, 7, 40, 9), (1, 0, 39, 60)])
def test_clearing_in_many_colours_fills_the_clip_and_no_more(clip):
    image, g = canvas(40, 60)
    g.setClip(*clip)
    for blue in [*range(20), 0]:
        g.setColor(blue << 3)
        g.fillRect(-5, -5, 99, 99)
        assert inked(image) == box(*clip)
        assert set(pixels(image).values()) - {0xFFFF} == {blue}


def test_an_arc_is_the_same_on_each_image_and_under_each_clip_in_turn():
    whole = drawn("fillArc", 1, 1, 20, 20, 10, 250)
    for edge in range(24):
        clip = edge, edge // 2, 9, 9
        assert drawn("fillArc", 1, 1, 20, 20, 10, 250, clip=clip) == whole & box(*clip)


def test_colours_are_remembered_within_a_bound():
    _, g = canvas(1, 1)
    for rgb in range(2 * colour.MAX_CACHED_COLOURS):
        g.setColor(rgb)
    assert 0 < len(colour.cached_565) <= colour.MAX_CACHED_COLOURS
