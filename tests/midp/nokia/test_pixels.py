"""drawImage, drawPixels and getPixels, by Nokia UI API 1.1."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from midp.base.variants import find_variant
from midp.lang import (
    ArrayIndexOutOfBoundsException,
    IllegalArgumentException,
    NullPointerException,
)
from midp.lcdui import Graphics
from midp.nokia.ui import DirectGraphics as DG
from tests.midp.lcdui.pixels import argb, bounds, inked, numbered
from tests.midp.nokia.helpers import BLACK, BLUE, GREEN, RED, WHITE, context, grid, near, picture

MANIPULATIONS = [
    sum(parts)
    for parts in product((0, 90, 180, 270), (0, DG.FLIP_VERTICAL), (0, DG.FLIP_HORIZONTAL))
]
BYTE_FORMATS, WIDE_FORMATS = (1, -1, 2, 4, 8, 332), (4444, 444, 555, 1555, 565, 888, 8888)


def manipulated(rows, manipulation):
    """Rotate anticlockwise, then flip vertically, then horizontally."""
    for _ in range((manipulation & 0x1FF) // 90):
        rows = [list(column) for column in zip(*rows, strict=True)][::-1]
    if manipulation & DG.FLIP_VERTICAL:
        rows = rows[::-1]
    return [row[::-1] for row in rows] if manipulation & DG.FLIP_HORIZONTAL else rows


@pytest.mark.parametrize("manipulation", MANIPULATIONS)
def test_rotation_is_anticlockwise_and_comes_before_the_flips_and_the_anchor(manipulation):
    source = numbered(5, 3)
    wanted = manipulated(grid(source), manipulation)
    size = len(wanted[0]), len(wanted)
    image, _, dg = context(*size)
    dg.drawImage(source, *size, Graphics.BOTTOM | Graphics.RIGHT, manipulation)
    assert grid(image) == wanted
    image, _, dg = context(*size)
    dg.drawPixels(argb(source), True, 0, 5, 0, 0, 5, 3, manipulation, DG.TYPE_INT_8888_ARGB)
    assert grid(image) == wanted


@pytest.mark.parametrize("manipulation", [1, 45, 360, -90, 0x8000, 0x2000 | 91])
def test_any_other_manipulation_is_refused(manipulation):
    dg = context(2, 2)[2]
    with pytest.raises(IllegalArgumentException, match="manipulation"):
        dg.drawImage(numbered(1, 1), 0, 0, 0, manipulation)
    with pytest.raises(IllegalArgumentException, match="manipulation"):
        dg.drawPixels([0], True, 0, 1, 0, 0, 1, 1, manipulation, 8888)


@pytest.mark.parametrize("manipulation", [0, 90])
def test_draw_image_refuses_null_and_a_bad_anchor(manipulation):
    dg = context(2, 2)[2]
    with pytest.raises(NullPointerException):
        dg.drawImage(None, 0, 0, 0, manipulation)
    with pytest.raises(IllegalArgumentException, match="anchor"):
        dg.drawImage(numbered(1, 1), 0, 0, Graphics.BASELINE | Graphics.LEFT, manipulation)


@pytest.mark.parametrize(
    ("form", "values"),
    [
        (DG.TYPE_USHORT_4444_ARGB, [-0x100, -0xF10, -0xFF1]),
        (DG.TYPE_USHORT_444_RGB, [0xF00, 0x0F0, 0x00F]),
        (DG.TYPE_USHORT_555_RGB, [0x7C00, 0x03E0, 0x001F]),
        (DG.TYPE_USHORT_1555_ARGB, [-0x400, -0x7C20, -0x7FE1]),
        (DG.TYPE_USHORT_565_RGB, [-0x800, 0x07E0, 0x001F]),
        (DG.TYPE_INT_888_RGB, [0xFF0000, 0xFF00, 0xFF]),
        (DG.TYPE_INT_8888_ARGB, [-0x10000, -0xFF0100, -0xFFFF01]),
    ],
)
def test_red_green_and_blue_in_each_format_of_shorts_and_ints(form, values):
    image, _, dg = context(3, 1)
    dg.drawPixels(values, True, 0, 3, 0, 0, 3, 1, 0, form)
    assert argb(image) == [RED, GREEN, BLUE]
    read = [7] * 5
    dg.getPixels(read, 1, 3, 0, 0, 3, 1, form)
    assert read == [7, *values, 7]


@pytest.mark.parametrize(
    ("form", "data", "wanted"),
    [
        (DG.TYPE_BYTE_1_GRAY, [0b1011_0000], [BLACK, WHITE, BLACK, BLACK]),
        (DG.TYPE_BYTE_2_GRAY, [0b00_01_10_11], [BLACK, 0xFF555555, 0xFFAAAAAA, WHITE]),
        (DG.TYPE_BYTE_4_GRAY, [0x0F, 0x84], [BLACK, WHITE, 0xFF888888, 0xFF444444]),
        (DG.TYPE_BYTE_8_GRAY, [0, 255, 0x82, 0], [BLACK, WHITE, 0xFF828282, BLACK]),
        (DG.TYPE_BYTE_332_RGB, [0xE0, 0x1C, 0x03, 0xFF], [RED, GREEN, BLUE, WHITE]),
    ],
)
def test_bytes_hold_their_pixels_from_the_left(form, data, wanted):
    image, _, dg = context(4, 1, RED)
    dg.drawPixels(bytes(data), None, 0, 4, 0, 0, 4, 1, 0, form)
    assert all(map(near, argb(image), wanted))
    read = bytearray(len(data))
    dg.getPixels(read, None, 0, 4, 0, 0, 4, 1, form)
    assert list(read) == data


def test_every_565_value_is_drawn_and_read_back_exactly():
    values, dg, read = list(range(-0x8000, 0x8000)), context(256, 256)[2], [0] * 0x10000
    dg.drawPixels(values, False, 0, 256, 0, 0, 256, 256, 0, 565)
    dg.getPixels(read, 0, 256, 0, 0, 256, 256, 565)
    assert read == values


def test_the_specifications_letter_n_in_both_one_bit_formats():
    across = bytes.fromhex("C1 F0 FC 7F 3D DE 7F 1F 87 C1 80")
    down = bytes.fromhex("FF FF 0E 1C 38 70 E0 FF FF 01 01 00 00 00 00 00 01 01")
    for form, data in ((1, across), (-1, down)):
        dg = context(9, 9)[2]
        dg.drawPixels(data, None, 0, 9, 0, 0, 9, 9, 0, form)
        one, other = bytearray(11), bytearray(18)
        dg.getPixels(one, None, 0, 9, 0, 0, 9, 9, DG.TYPE_BYTE_1_GRAY)
        dg.getPixels(other, None, 0, 9, 0, 0, 9, 9, DG.TYPE_BYTE_1_GRAY_VERTICAL)
        assert (one, other) == (across, down)


def test_the_specifications_vertical_example_with_an_offset():
    _, g, dg = context(10, 13)
    g.fillRect(4, 4, 5, 9)
    read = [0] * 30
    dg.getPixels(read, None, 16, 15, 4, 4, 5, 9, DG.TYPE_BYTE_1_GRAY_VERTICAL)
    assert read == [0, *[-2] * 5, *[0] * 10, *[3] * 5, *[0] * 9]


def test_other_bits_of_a_byte_are_left_unchanged():
    dg, across, down = context(3, 2)[2], bytearray(b"\xff"), bytearray(b"\xff\xff")
    dg.getPixels(across, None, 1, 3, 0, 0, 2, 2, DG.TYPE_BYTE_1_GRAY)
    dg.getPixels(down, None, 0, 2, 0, 0, 1, 2, DG.TYPE_BYTE_1_GRAY_VERTICAL)
    assert (list(across), list(down)) == ([0b1001_0011], [0b1111_1100, 0xFF])


@pytest.mark.parametrize(
    ("form", "values"), [(8888, [0, 0x88000000, BLACK]), (4444, [0, 0x8000, 0xF000])]
)
def test_alpha_counts_only_if_transparency_is_asked_for(form, values):
    image, _, dg = context(3, 2)
    dg.drawPixels(values, True, 0, 3, 0, 0, 3, 1, 0, form)
    dg.drawPixels(values, False, 0, 3, 0, 1, 3, 1, 0, form)
    assert all(map(near, argb(image), [WHITE, 0xFF777777, BLACK, BLACK, BLACK, BLACK]))


def test_a_mask_is_as_wide_as_its_pixels_and_turns_with_them():
    image, _, dg = context(2, 3, RED)
    dg.drawPixels(b"\xff", b"\x80", 0, 3, 0, 0, 3, 1, 90, DG.TYPE_BYTE_1_GRAY)
    dg.drawPixels(b"\0", bytes([0b11_01_00_00]), 0, 3, 1, 0, 3, 1, 90, DG.TYPE_BYTE_2_GRAY)
    assert all(map(near, argb(image), [RED, RED, RED, 0xFFAA0000, BLACK, BLACK]))


def test_alpha_is_read_back_and_only_a_clear_pixel_reads_as_clear():
    _, g, dg = context(4, 1, 0)
    g.drawImage(picture([[0, 0x01FFFFFF, 0x80FFFFFF, WHITE]]), 0, 0, 0)
    mask, shorts = bytearray(1), [0] * 4
    dg.getPixels(bytearray(1), mask, 0, 4, 0, 0, 4, 1, DG.TYPE_BYTE_2_GRAY)
    dg.getPixels(shorts, 0, 4, 0, 0, 4, 1, dg.getNativePixelFormat())
    assert mask[0] == 0b00_01_10_11
    assert [each & 0xFFFF for each in shorts] == [0, 0x1FFF, 0x8FFF, 0xFFFF]


@given(
    st.sampled_from(BYTE_FORMATS + WIDE_FORMATS),
    st.sampled_from(MANIPULATIONS),
    st.tuples(*[st.integers(0, 9)] * 4),
    st.binary(min_size=90, max_size=90),
)
def test_drawing_follows_the_origin_and_a_clip_only_masks_it(form, manipulation, clip, data):
    alpha = data[::-1] if form in BYTE_FORMATS else False
    whole, _, dg = context(12, 12)
    dg.drawPixels(data, alpha, 3, 10, 1, 2, 9, 7, manipulation, form)
    part, g, dg = context(12, 12)
    g.setClip(*clip)
    g.translate(5, -4)
    dg.drawPixels(data, alpha, 3, 10, -4, 6, 9, 7, manipulation, form)
    left, top, width, height = clip
    assert grid(part) == [
        [each if 0 <= x - left < width and 0 <= y - top < height else WHITE for x, each in row]
        for y, row in enumerate(map(enumerate, grid(whole)))
    ]


def test_reading_follows_the_origin_ignores_the_clip_and_stops_at_the_edge():
    _, g, dg = context(3, 2)
    g.drawImage(picture([[BLACK, RED, GREEN], [BLACK, BLUE, WHITE]]), 0, 0, 0)
    g.translate(1, 0)
    g.setClip(0, 0, 0, 0)
    read = [7] * 6
    dg.getPixels(read, 3, -3, 0, 0, 3, 2, DG.TYPE_INT_888_RGB)
    assert read == [0xFF, 0xFFFFFF, 7, 0xFF0000, 0xFF00, 7]


@pytest.mark.parametrize("manipulation", [0, 270])
def test_only_what_the_clip_shows_is_converted(manipulation):
    image, _, dg = context(4, 4)
    dg.drawPixels([BLACK] * 2, True, 0, 0, 0, 0, 2, 2**31 - 1, manipulation, 8888)
    assert bounds(inked(image)) == ((0, 0, 3, 1) if manipulation else (0, 0, 1, 3))


@pytest.mark.parametrize(
    ("error", "pixels", "offset", "width", "form"),
    [
        (NullPointerException, None, 0, 2, 565),
        (ArrayIndexOutOfBoundsException, [7] * 3, 0, 2, 565),
        (ArrayIndexOutOfBoundsException, [7] * 4, -1, 2, 8888),
        (IllegalArgumentException, [7] * 4, 0, -1, 565),
        (IllegalArgumentException, [7] * 4, 0, 2, 332),
        (IllegalArgumentException, [7] * 4, 0, 2, 666),
    ],
)
def test_bad_arguments_throw_and_change_nothing(error, pixels, offset, width, form):
    image, _, dg = context(2, 2)
    with pytest.raises(error):
        dg.drawPixels(pixels, False, offset, 2, 0, 0, width, 2, 0, form)
    with pytest.raises(error):
        dg.getPixels(pixels, offset, 2, 0, 0, width, 2, form)
    assert not inked(image)
    assert set(pixels or [7]) == {7}


@pytest.mark.parametrize(("form", "size"), [(1, 11), (-1, 18), (2, 21), (4, 41), (8, 81)])
def test_bytes_and_their_mask_must_both_be_long_enough(form, size):
    dg = context(9, 9)[2]
    dg.getPixels(bytearray(size), bytearray(size), 0, 9, 0, 0, 9, 9, form)
    for pixels, mask, offset in ((size - 1, size, 0), (size, size - 1, 0), (size, size, -1)):
        arrays = bytearray(pixels), bytearray(mask)
        with pytest.raises(ArrayIndexOutOfBoundsException):
            dg.getPixels(*arrays, offset, 9, 0, 0, 9, 9, form)
        with pytest.raises(ArrayIndexOutOfBoundsException):
            dg.drawPixels(*arrays, offset, 9, 0, 0, 9, 9, 0, form)
        assert not any(arrays[0] + arrays[1])


def test_reading_refuses_a_negative_corner_and_bytes_refuse_wider_formats():
    dg = context(2, 2)[2]
    with pytest.raises(IllegalArgumentException, match="corner"):
        dg.getPixels([0], 0, 1, -1, 0, 1, 1, 8888)
    with pytest.raises(IllegalArgumentException, match="bytes"):
        dg.getPixels([0], None, 0, 1, 0, 0, 1, 1, 565)
    with pytest.raises(IllegalArgumentException, match="scan length"):
        dg.drawPixels([0], None, 0, 0, 0, 0, 1, 1, 0, DG.TYPE_BYTE_1_GRAY_VERTICAL)


@pytest.mark.parametrize(("array", "own", "other"), [("[S", 444, 888), ("[I", 888, 444)])
def test_a_jars_overload_takes_only_formats_of_its_own_element(array, own, other):
    draw = find_variant(DG, "drawPixels", f"({array}ZIIIIIIII)V")
    get = find_variant(DG, "getPixels", f"({array}IIIIIII)V")
    dg, read = context(1, 1)[2], [7]
    draw(dg, [0], False, 0, 1, 0, 0, 1, 1, 0, own)
    get(dg, read, 0, 1, 0, 0, 1, 1, own)
    assert read == [0]
    with pytest.raises(IllegalArgumentException):
        draw(dg, [0], False, 0, 1, 0, 0, 1, 1, 0, other)
    with pytest.raises(IllegalArgumentException):
        get(dg, read, 0, 1, 0, 0, 1, 1, other)
