"""Making, copying and drawing images, where the recorded vectors have no case."""

import struct
import subprocess
import sys
import zlib

import PIL.Image
import pytest

from midp.base import errors
from midp.lcdui.graphics import Graphics
from midp.lcdui.image import Image
from midp.raster.colour import bytes_to_888
from tests.midp.lcdui.pixels import TOP_LEFT, argb, box, canvas, drawn, inked, numbered, shown

ROT90, MIRROR = 5, 2


def test_the_anchor_of_a_turned_region_belongs_to_its_turned_size():
    source = numbered(6, 2)
    for anchor, corner in (
        (Graphics.RIGHT | Graphics.BOTTOM, (8, 4)),
        (Graphics.HCENTER | Graphics.VCENTER, (9, 7)),
    ):
        assert drawn("drawRegion", source, 0, 0, 6, 2, ROT90, 10, 10, anchor) == box(*corner, 2, 6)


@pytest.mark.parametrize("transform", [0, ROT90])
def test_baseline_is_no_anchor_for_a_region(transform):
    with pytest.raises(errors.IllegalArgumentException, match="anchor 84"):
        drawn("drawRegion", numbered(2, 2), 0, 0, 2, 2, transform, 0, 0, TOP_LEFT | 64)


@pytest.mark.parametrize("transform", range(8))
@pytest.mark.parametrize("size", [(0, 3), (3, 0), (0, 0)])
def test_an_empty_region_draws_nothing_and_throws_nothing(transform, size):
    assert drawn("drawRegion", numbered(4, 4), 1, 1, *size, transform, 2, 2, TOP_LEFT) == set()


@pytest.mark.parametrize("transform", range(8))
def test_a_region_too_large_to_cache_is_turned_like_a_small_one(transform):
    source = numbered(300, 250)
    (direct, g), (indirect, h) = canvas(20, 20), canvas(20, 20)
    g.drawRegion(source, 3, 5, 290, 240, transform, -40, -70, 0)
    h.drawImage(Image.createImage(source, 3, 5, 290, 240, transform), -40, -70, 0)
    assert argb(direct) == argb(indirect)


@pytest.mark.parametrize(("offset", "scan"), [(6, -3), (0, 1), (2, 0), (4, -2)])
def test_draw_rgb_takes_any_scan_length(offset, scan):
    values = [shown(8 * i, 0, 0) for i in range(9)]
    image, g = canvas(3, 3)
    g.drawRGB(values, offset, scan, 0, 0, 3, 3, False)
    assert argb(image) == [values[offset + x + y * scan] for y in range(3) for x in range(3)]


def test_pixels_may_be_signed_or_unsigned_and_come_back_signed():
    out = [0, 0]
    Image.createRGBImage([0xFFFF0000, -65536], 2, 1, True).getRGB(out, 0, 2, 0, 0, 2, 1)
    assert out == [-65536, -65536]


def test_get_rgb_that_would_overrun_its_first_row_changes_nothing():
    out = [7] * 8
    with pytest.raises(errors.ArrayIndexOutOfBoundsException):
        numbered(4, 2).getRGB(out, 5, -4, 0, 0, 4, 2)
    assert out == [7] * 8


def test_no_opaque_colour_is_mistaken_for_transparency():
    for count in (3, 0x10000):
        colours = [shown(i >> 8 & 0xF8, i >> 3 & 0xFC, i << 3 & 0xF8) for i in range(count)]
        values = colours + [0] * (256 * 257 - count)
        image, g = canvas(256, 257)
        g.drawImage(Image.createRGBImage(values, 256, 257, True), 0, 0, 0)
        assert argb(image) == [value or 0xFFFFFFFF for value in values]


def test_a_turned_region_follows_its_mutable_source():
    (source, pen), (image, g) = canvas(4, 1), canvas(4, 1)
    for x in range(3):
        pen.fillRect(x, 0, 1, 1)
        g.drawRegion(source, 0, 0, 4, 1, MIRROR, 0, 0, 0)
        assert inked(image) == box(3 - x, 0, x + 1, 1)


def test_a_mask_holds_only_fully_opaque_pixels():
    mask = numbered(4, 1, [0, 128, 254, 255].__getitem__)._midp.mask(0, 0, 4, 1, MIRROR)
    assert [mask.get_at((x, 0)) for x in range(4)] == [1, 0, 0, 0]


def test_two_graphics_of_one_image_keep_their_own_clips():
    image, g = canvas(6, 6)
    other = image.getGraphics()
    g.setClip(0, 0, 2, 6)
    other.setClip(4, 0, 2, 6)
    for y, pen in enumerate([g, other, g]):
        pen.drawLine(0, y, 5, y)
    assert inked(image) == box(0, 0, 2, 1) | box(4, 1, 2, 1) | box(0, 2, 2, 1)


def test_copy_area_is_refused_on_the_display():
    _, g = canvas(4, 4)
    g._midp.on_screen = True
    with pytest.raises(errors.IllegalStateException):
        g.copyArea(0, 0, 1, 1, 2, 2, 0)


def test_every_565_value_widens_by_repeating_its_top_bits():
    expected = b"".join(
        shown(i >> 8 & 0xF8, i >> 3 & 0xFC, i << 3 & 0xF8, 0).to_bytes(3) for i in range(0x10000)
    )
    assert bytes_to_888(struct.pack("<65536H", *range(0x10000))) == expected


def test_the_hash_and_the_screenshot_of_an_odd_width_have_no_padding(tmp_path):
    image, g = canvas(3, 2)
    g.setColor(0x123456)
    g.fillRect(0, 1, 3, 1)
    assert image._midp.crc32() == zlib.crc32(b"\xff\xff" * 3 + b"\xaa\x11" * 3)
    assert image._midp.pixel(2, 1) == 0x103452
    image._midp.save_png(tmp_path / "shot.png")
    with PIL.Image.open(tmp_path / "shot.png") as saved:
        assert saved.convert("RGB").tobytes() == b"\xff" * 9 + b"\x10\x34\x52" * 3


@pytest.mark.parametrize("size", [(2**31 - 1, 2**31 - 1), (16385, 1), (2049, 2048)])
def test_an_image_past_the_limit_is_out_of_memory(size):
    with pytest.raises(errors.OutOfMemoryError, match="limit"):
        Image.createImage(*size)


def python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)


def test_drawing_prints_nothing_and_needs_no_display_handset_or_numpy():
    done = python(
        "import os, sys; os.environ.pop('PYGAME_HIDE_SUPPORT_PROMPT', None)\n"
        "from midp.lcdui.image import Image\n"
        "image = Image.createImage(9, 9); image.getGraphics().fillArc(0, 0, 8, 8, 0, 90)\n"
        "image._midp.rgb_bytes()\n"
        "import pygame; print(pygame.display.get_init(), 'numpy' in sys.modules)"
    )
    assert (done.stdout, done.stderr) == ("False False\n", "")


def test_the_original_pygame_is_refused_with_the_fix():
    done = python(
        "import sys, types; sys.modules['pygame'] = types.ModuleType('pygame'); import midp.raster"
    )
    assert "pip install pygame-ce" in done.stderr
