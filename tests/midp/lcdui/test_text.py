"""Drawing text, and reading back the strings that an image shows."""

import pytest

from midp.lcdui.font import Font
from midp.lcdui.graphics import Graphics
from midp.lcdui.image import Image
from midp.raster.text.index import MAX_ENTRIES
from tests.midp.lcdui.pixels import TOP_LEFT, bounds, canvas, drawn, inked

SIZE = (80, 50)


@pytest.mark.parametrize("size", [Font.SIZE_SMALL, Font.SIZE_LARGE])
@pytest.mark.parametrize("horizontal", ["LEFT", "HCENTER", "RIGHT"])
@pytest.mark.parametrize("vertical", ["TOP", "BASELINE", "BOTTOM"])
def test_an_anchor_moves_text_by_the_fonts_metrics(size, horizontal, vertical):
    font = Font.getFont(Font.FACE_SYSTEM, Font.STYLE_PLAIN, size)
    width = font.stringWidth("Hgi")
    dx = {"LEFT": 0, "HCENTER": width // 2, "RIGHT": width}[horizontal]
    dy = {"TOP": 0, "BASELINE": font.getBaselinePosition(), "BOTTOM": font.getHeight()}[vertical]
    (anchored, g), (plain, h) = canvas(*SIZE), canvas(*SIZE)
    g.setFont(font)
    h.setFont(font)
    g.drawString("Hgi", 40, 25, getattr(Graphics, horizontal) | getattr(Graphics, vertical))
    h.drawString("Hgi", 40 - dx, 25 - dy, TOP_LEFT)
    assert inked(anchored) == inked(plain) != set()


def test_a_capital_stands_on_the_baseline():
    points = drawn("drawString", "H", 5, 30, Graphics.BASELINE | Graphics.LEFT, size=SIZE)
    assert bounds(points)[3] == 29


def test_every_way_to_draw_text_gives_the_same_pixels():
    expected = drawn("drawString", "b", 3, 2, TOP_LEFT)
    assert expected
    assert drawn("drawString", "b", 3, 2, 0) == expected
    assert drawn("drawSubstring", "abc", 1, 1, 3, 2, 0) == expected
    assert drawn("drawChars", ["a", "b", "c"], 1, 1, 3, 2, 0) == expected
    assert drawn("drawChar", "b", 3, 2, 0) == drawn("drawChar", 98, 3, 2, 0) == expected


def test_no_font_means_the_default_font():
    _, g = canvas(1, 1)
    g.setFont(Font.getFont(Font.FACE_MONOSPACE, Font.STYLE_BOLD, Font.SIZE_LARGE))
    g.setFont(None)
    assert g.getFont() is Font.getDefaultFont()


def test_a_number_given_as_text_is_told_to_use_str():
    with pytest.raises(TypeError, match=r"str\(\)"):
        drawn("drawString", 42, 0, 0, 0)


def test_visible_text_is_in_reading_order():
    image, g = canvas(*SIZE)
    for text, x, y in (("last", 0, 25), ("two", 45, 0), ("one", 0, 2), (" ", 60, 25)):
        g.drawString(text, x, y, 0)
    assert image._midp.visible_text() == ["one", "two", "last"]


@pytest.mark.parametrize("colour", [0xFFFFFF, 0x123456])
def test_text_that_was_painted_over_is_not_visible(colour):
    image, g = canvas(*SIZE)
    g.setColor(0x123456)
    g.drawString("gone", 0, 0, 0)
    g.drawString("kept", 0, 25, 0)
    g.setColor(colour)
    g.fillRect(0, 0, 80, 25)
    assert image._midp.visible_text() == ["kept"]


@pytest.mark.parametrize("shadow", [0, 0x808080])
def test_a_shadow_is_not_a_second_string(shadow):
    image, g = canvas(*SIZE)
    for colour, at in ((shadow, 3), (0, 2)):
        g.setColor(colour)
        g.drawString("Score", at, at, 0)
    assert image._midp.visible_text() == ["Score"]


def test_a_partial_repaint_keeps_text_visible_once():
    image, g = canvas(*SIZE)
    for clip in ((0, 0, 80, 50), (0, 0, 12, 50), (70, 0, 10, 50)):
        g.setClip(*clip)
        g.drawString("Menu", 2, 2, 0)
    assert image._midp.visible_text() == ["Menu"]


def test_text_outside_its_clip_is_not_visible():
    image, g = canvas(*SIZE)
    g.setClip(60, 0, 20, 50)
    g.drawString("out", 0, 0, 0)
    assert image._midp.visible_text() == []


def test_text_travels_with_images_regions_and_copied_areas():
    (buffer, pen), (image, g) = canvas(40, 40), canvas(*SIZE)
    pen.drawString("up", 0, 0, 0)
    pen.drawString("low", 0, 20, 0)
    g.drawImage(Image.createImage(buffer), 40, 5, 0)
    g.drawRegion(buffer, 0, 20, 40, 20, 0, 0, 5, 0)
    g.copyArea(40, 5, 40, 20, 0, 25, 0)
    assert image._midp.visible_text() == ["low", "up", "up", "low"]


def test_a_back_buffer_brings_its_text_as_it_was_when_drawn():
    (buffer, pen), (image, g) = canvas(*SIZE), canvas(*SIZE)
    g.drawString("old", 0, 25, 0)
    pen.drawString("shown", 0, 0, 0)
    g.drawImage(buffer, 0, 0, 0)
    pen.drawString("later", 0, 0, 0)
    assert image._midp.visible_text() == ["shown"]


def test_a_moving_string_neither_grows_the_notes_nor_evicts_a_label():
    image, g = canvas(1000, 50)
    g.drawString("label", 0, 0, 0)
    for x in range(900):
        g.setColor(0xFFFFFF)
        g.fillRect(0, 25, 1000, 25)
        g.setColor(0)
        g.drawString("ticker", x, 25, 0)
    assert len(image._midp.text_index) <= MAX_ENTRIES
    assert image._midp.visible_text() == ["label", "ticker"]
